/* Polycubes by brute force: all fixed ones are stored, and each is turned in all 48 ways. */
#ifndef POLYA_TESTS_POLYCUBE_NAIVE_POLYCUBES_H
#define POLYA_TESTS_POLYCUBE_NAIVE_POLYCUBES_H

#include <stdint.h>

enum { NAIVE_MAX_CELLS = 8 };

/* Fills counts[n] with the fixed, one-sided, free and achiral counts, for n from 1. */
void naive_polycube_counts(uint64_t counts[NAIVE_MAX_CELLS + 1][4]);

#endif
