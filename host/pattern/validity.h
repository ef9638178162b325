/* Finds the invalid clue patterns of one band of a 9x9 grid: those for which no choice of clues has
 * a unique solution, even if the other two bands are given. Here a pattern has cell c as bit 26 -
 * c. */
#ifndef POLYA_PATTERN_VALIDITY_H
#define POLYA_PATTERN_VALIDITY_H

#include "pattern/question.h"

typedef struct {
    uint32_t *all; /* Sorted. */
    size_t count, capacity;
    uint32_t *least; /* Of each orbit. */
    size_t orbit_count, orbit_capacity;
} invalid_bands;

/* Clear it even if this fails. */
polya_status invalid_bands_find(fault *why, invalid_bands *found, bool bars_full_units);
void invalid_bands_clear(invalid_bands *found);

/* The orbits with so many clues, and that map unless it is NULL. */
uint32_t invalid_bands_count(const invalid_bands *found, uint32_t clues, const box_map *map);

#endif
