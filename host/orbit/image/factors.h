/* Takes a group apart, as far as a colouring's greatest image follows from those under the parts.
 * Unlike group/structure.h this keeps the points, and a wreath product must suit their order. Each
 * finding is proved: the group lies within the product, and has its order. */
#ifndef POLYA_ORBIT_IMAGE_FACTORS_H
#define POLYA_ORBIT_IMAGE_FACTORS_H

#include "orbit/image/chain_search.h"

typedef enum {
    FACTOR_SEARCHED,
    FACTOR_TRIVIAL,
    FACTOR_SYMMETRIC,
    FACTOR_ALTERNATING,
    FACTOR_DIRECT,
    FACTOR_WREATH /* The first part acts on each block, and the second on the blocks. */
} factor_kind;

typedef struct factor factor;
struct factor {
    factor_kind kind;
    uint32_t degree;
    chain_search *search;
    size_t part_count;
    factor *parts;

    /* Of a product: those of each part or block in turn, in order. */
    uint16_t *points;
    bool is_interleaved; /* Its blocks are no runs of points. The group on them is symmetric. */
    uint16_t *scratch;   /* Room for two colourings. */
};

/* `self` starts as zeros. Clear it even after a failure. */
polya_status factor_find(polya_context *ctx, factor *self, const permutations *generators,
                         mpz_srcptr order);
void factor_clear(factor *self);

#endif
