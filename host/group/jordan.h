/* Recognises the symmetric and alternating groups, without a stabiliser chain. */
#ifndef POLYA_GROUP_JORDAN_H
#define POLYA_GROUP_JORDAN_H

#include "group/permutations.h"

#include <gmp.h>

/* A transitive group with a cycle of prime length p, n/2 < p < n - 2, is primitive, and so
 * contains A_n by Jordan's theorem. Sets `is_found`, which starts as false, if it meets one. */
polya_status jordan_seek_cycle(fault *why, bool *is_found, const permutations *generators);

/* 1 if the order is that of the symmetric group, 2 if it is half of that, and else 0. */
unsigned symmetric_index(mpz_srcptr order, uint32_t degree);

#endif
