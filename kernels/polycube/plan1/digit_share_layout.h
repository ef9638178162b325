/* A unit's share of a search tree; see digit_share.h. */
#ifndef POLYA_KERNELS_POLYCUBE_PLAN1_DIGIT_SHARE_LAYOUT_H
#define POLYA_KERNELS_POLYCUBE_PLAN1_DIGIT_SHARE_LAYOUT_H

#include "common/portable.h"

typedef struct {
    uint32_t digits;
    uint32_t levels; /* levels * digit_bits < 32 */
    uint32_t digit_bits;
} digit_share;

#endif
