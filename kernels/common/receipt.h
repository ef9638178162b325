/* Every work-item of every kernel ends with sign_receipt(), and the host believes nothing from a
 * launch that lacks a signature.
 *
 * That exposes a work-item that never ran, or was stopped. The signature is made in a loop, since
 * Mesa's llvmpipe allows a work-item 65,535 turns of all its loops together, and from then on ends
 * each loop after one turn, with no error. */
#ifndef POLYA_KERNELS_COMMON_RECEIPT_H
#define POLYA_KERNELS_COMMON_RECEIPT_H

#include "receipt_layout.h"

/* The bound is read anew in each turn, so that no compiler can do without the loop. */
static void sign_receipt(volatile __global launch_receipt *receipt)
{
    uint turns = 0;
    while (turns < receipt->turns_each)
        turns++;
    atomic_add(&receipt->turns_taken, turns);
}

#endif
