/* The unit in which methods are compared. Work is about the nanoseconds of one core, but no clock
 * is read: it follows from the puzzle by integer arithmetic, so every machine makes the same
 * choice. */
#ifndef POLYA_PACKING_MEMO_WORK_H
#define POLYA_PACKING_MEMO_WORK_H

#include <stdint.h>

/* What it takes to open a device. */
#define DEVICE_WORK UINT64_C(100000000)

/* Both stop at UINT64_MAX. */
static inline uint64_t capped_product(uint64_t one, uint64_t other)
{
    return other > 0 && one > UINT64_MAX / other ? UINT64_MAX : one * other;
}

static inline uint64_t capped_sum(uint64_t one, uint64_t other)
{
    return one > UINT64_MAX - other ? UINT64_MAX : one + other;
}

#endif
