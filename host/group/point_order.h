/* Reorders a group's points, so that a search for a greater image of a colouring can compare points
 * early, and so prune soon. */
#ifndef POLYA_GROUP_POINT_ORDER_H
#define POLYA_GROUP_POINT_ORDER_H

#include "group/chain.h"

/* Writes each point's place. Each next point is the least in a smallest orbit of the stabiliser of
 * those before, and is followed by all that become fixed with it. The natural order is kept where
 * a search is short anyway, and where the stabilisers would be too many to find. */
polya_status point_order_choose(polya_context *ctx, uint16_t *places,
                                const permutations *generators, mpz_srcptr order);

#endif
