/* Orbits and orders by brute force, with neither chains nor Burnside's lemma. */
#ifndef POLYA_TESTS_GROUP_NAIVE_ORBITS_H
#define POLYA_TESTS_GROUP_NAIVE_ORBITS_H

#include <stddef.h>
#include <stdint.h>

/* Floods all colors^degree colourings with the generators. */
uint64_t naive_orbit_count(const uint32_t *images, size_t generators, uint32_t degree,
                           uint32_t colors);

/* Multiplies generators until nothing new appears. The degree is at most 7. */
uint64_t naive_order(const uint32_t *images, size_t generators, uint32_t degree);

#endif
