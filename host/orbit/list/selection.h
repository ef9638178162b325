/* What a colour group, or a request for aperiodic orbits, leaves of a list of representatives. */
#ifndef POLYA_ORBIT_LIST_SELECTION_H
#define POLYA_ORBIT_LIST_SELECTION_H

#include "orbit/list/scope.h"

typedef struct {
    list_scope scope; /* Of the whole list. */
    bool is_aperiodic;
    permutations *recolorings; /* All elements of the colour group, or NULL. */
} selection;

/* Of the representatives in scope that the colour group joins, it keeps the greatest. */
polya_status selection_keeps(fault *why, bool *is_kept, const selection *self,
                             const uint8_t *colors);

/* How many colourings in scope a kept one stands for. */
polya_status selection_orbit_size(fault *why, mpz_t size, const selection *self,
                                  const uint8_t *colors);

#endif
