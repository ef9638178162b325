/* The animals of a lattice, by visiting each fixed one. A lattice here is a set of points in
 * Euclidean space, whose nearest pairs are neighbours; diamond has its usual three axes. A shape's
 * symmetries are found by turning its points about their centroid. */
#ifndef POLYA_TESTS_POLYCUBE_NAIVE_ANIMALS_H
#define POLYA_TESTS_POLYCUBE_NAIVE_ANIMALS_H

#include <stdint.h>

enum { NAIVE_MOST_AXES = 7, NAIVE_MOST_ANIMAL_CELLS = 12 };

typedef enum { ALL_POINTS, BODY_CENTERED_POINTS, DIAMOND_POINTS } naive_lattice;

typedef struct {
    uint64_t kinds[4]; /* Fixed, one-sided, free and achiral; above four axes, just the first. */
    uint64_t proper[NAIVE_MOST_AXES + 1]; /* The fixed ones that span exactly so many first axes. */
} naive_animal_counts;

/* Fills the counts for 1 to `cells` cells, from index 1. */
void naive_animals(naive_animal_counts *counts, naive_lattice lattice, int axes, int cells);

#endif
