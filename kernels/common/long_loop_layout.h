/* What the host and run_long_loop.cl exchange. */
#ifndef POLYA_KERNELS_COMMON_LONG_LOOP_LAYOUT_H
#define POLYA_KERNELS_COMMON_LONG_LOOP_LAYOUT_H

#include "receipt_layout.h"

/* A turn takes `value` to LOOP_FACTOR * value + 1, which has the full period of 2^32. */
enum { LOOP_FACTOR = 5 };

typedef struct {
    launch_receipt receipt;
    uint32_t turns;
    uint32_t value;
} long_loop;

#endif
