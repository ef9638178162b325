/* The unit in which methods are compared. Work is about the nanoseconds of one core, but no clock
 * is read: it follows from the puzzle by integer arithmetic, so every machine makes the same
 * choice. */
#ifndef POLYA_PACKING_MEMO_WORK_H
#define POLYA_PACKING_MEMO_WORK_H

#include "base/array.h"

/* What it takes to open a device. */
#define DEVICE_WORK UINT64_C(100000000)

#endif
