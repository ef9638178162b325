/* Helpers for plain C arrays. */
#ifndef POLYA_BASE_ARRAY_H
#define POLYA_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* Returns `items` with room for `needed` items, doubling as it grows. When memory runs out it
 * returns NULL, and `items` stays valid. */
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

/* For qsort. */
int compare_uint16(const void *left, const void *right);
int compare_uint32(const void *left, const void *right);
int compare_uint64(const void *left, const void *right);

static inline uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static inline uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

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
