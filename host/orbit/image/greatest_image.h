/* The representative of a colouring's orbit: its lexicographically greatest image. Colourings are
 * held by place, which is a point's number in the order of group/point_order.h. It all runs on the
 * host, on one thread at a time, and a request to cancel ends a search. */
#ifndef POLYA_ORBIT_IMAGE_GREATEST_IMAGE_H
#define POLYA_ORBIT_IMAGE_GREATEST_IMAGE_H

#include "group/group.h"
#include "orbit/image/factors.h"

typedef struct {
    polya_context *ctx;
    uint32_t degree;
    mpz_t order;
    uint16_t places[POLYA_MAX_DEGREE];   /* Point p has the place places[p]. */
    uint16_t ceilings[POLYA_MAX_DEGREE]; /* As factor_find_ceilings() gives them. */
    const chain_tables *tables;          /* NULL if the group was taken apart. */
    factor whole;
} image_finder;

/* Free it even if this fails. `ctx` must outlive it. */
polya_status image_finder_new(polya_context *ctx, image_finder **made, const polya_group *group);
void image_finder_free(image_finder *self);

polya_status image_is_greatest(fault *why, bool *is_greatest, const image_finder *self,
                               const uint8_t *colors);

/* Replaces the colouring by its representative. */
polya_status image_raise(fault *why, uint8_t *colors, const image_finder *self);

/* How many elements keep a representative. */
polya_status image_count_symmetries(fault *why, mpz_t symmetries, const image_finder *self,
                                    const uint8_t *colors);

#endif
