/* The first member of what the host and any kernel exchange in a launch; see receipt.h. */
#ifndef POLYA_KERNELS_COMMON_RECEIPT_LAYOUT_H
#define POLYA_KERNELS_COMMON_RECEIPT_LAYOUT_H

#include "portable.h"

typedef struct {
    uint32_t turns_each;  /* Given. */
    uint32_t turns_taken; /* By all work-items, which are far fewer than 2^32 / turns_each. */
} launch_receipt;

#endif
