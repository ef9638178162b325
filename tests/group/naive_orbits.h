/* Orbits and orders by brute force, with neither chains nor Burnside's lemma. */
#ifndef POLYA_TESTS_GROUP_NAIVE_ORBITS_H
#define POLYA_TESTS_GROUP_NAIVE_ORBITS_H

#include "group/permutations.h"

/* A colouring is a number in base `colors`, with point 0 as its highest digit. Returns, for each,
 * the greatest of its orbit, by flooding with the generators. The caller frees the array. */
uint32_t *naive_greatest(size_t *count, const permutations *generators, uint32_t colors);

/* Writes the colour of each point of such a number, and returns `coloring`. */
uint8_t *naive_coloring(uint8_t *coloring, size_t number, uint32_t degree, uint32_t colors);

uint64_t naive_orbit_count(const permutations *generators, uint32_t colors);

/* The degree is at most 7. */
uint64_t naive_order(const permutations *generators);

#endif
