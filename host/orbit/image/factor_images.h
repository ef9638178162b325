/* The greatest image of a colouring under a group that factors.h has taken apart. */
#ifndef POLYA_ORBIT_IMAGE_FACTOR_IMAGES_H
#define POLYA_ORBIT_IMAGE_FACTOR_IMAGES_H

#include "orbit/image/factors.h"

/* As in chain_search.h. */
bool factor_is_greatest(const factor *self, const uint16_t *colors, mpz_ptr symmetries);
void factor_raise(const factor *self, uint16_t *colors);

/* For each point, an earlier one that has no lesser colour in any greatest colouring; or itself. */
void factor_find_ceilings(const factor *self, uint16_t *ceilings);

#endif
