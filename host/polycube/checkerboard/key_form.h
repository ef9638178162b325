/* A perfect hash for the short vectors of a lattice. It is a linear form in the coordinates, so a
 * kernel gets the key of the vector between two cells by subtracting their own keys. */
#ifndef POLYA_POLYCUBE_CHECKERBOARD_KEY_FORM_H
#define POLYA_POLYCUBE_CHECKERBOARD_KEY_FORM_H

#include "polycube/checkerboard/bipartite.h"

/* The sums of steps that are no longer than `length` along the axes. NULL when memory runs out. */
lattice_vector *key_vectors_within(size_t *count, const lattice_vector *steps, uint32_t step_count,
                                   uint32_t length);

/* Changes the form until the vectors have different keys modulo the result, a power of two from 32.
 * Keys modulo `kept_slots`, an earlier result or 1, stay. Returns 0 when memory runs out. */
uint32_t key_form_refine(uint32_t form[MAX_AXES], uint32_t kept_slots,
                         const lattice_vector *vectors, size_t count);

uint32_t key_slot(const uint32_t form[MAX_AXES], uint32_t slots, lattice_vector of);

#endif
