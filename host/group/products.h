/* Recognises a transitive group as a wreath product, or a product on a grid, from its blocks. */
#ifndef POLYA_GROUP_PRODUCTS_H
#define POLYA_GROUP_PRODUCTS_H

#include "group/chain.h"
#include "group/group.h"
#include "group/partition.h"

typedef polya_status order_finder(polya_context *ctx, mpz_t order, const polya_group *group);

/* The parts of `product` are generated groups of known order. Leaves it NULL if none is found. */
polya_status products_recognize(polya_context *ctx, polya_group **product,
                                const permutations *generators, const chain *stabilisers,
                                order_finder *find_order);

#endif
