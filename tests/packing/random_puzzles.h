/* Small random puzzles under all the rules, for the naive packer and for the library. */
#ifndef POLYA_TESTS_PACKING_RANDOM_PUZZLES_H
#define POLYA_TESTS_PACKING_RANDOM_PUZZLES_H

#include "packing/naive_packings.h"

#include <polya/packing.h>

/* Its volumes need not match. Rules are often symmetric, so that symmetries survive them. */
naive_puzzle random_ruled_puzzle(void);

/* Through the public API. */
polya_puzzle *puzzle_from_naive(const naive_puzzle *plain);

#endif
