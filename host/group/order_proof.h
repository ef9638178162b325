/* The order of a generated group, by the cheapest proof at hand. Schreier and Sims's proof grows
 * with about the fourth power of a chain's length, so a long chain is first tried by theory. */
#ifndef POLYA_GROUP_ORDER_PROOF_H
#define POLYA_GROUP_ORDER_PROOF_H

#include "group/products.h"

/* `find_order` is asked for the orders of smaller groups. */
polya_status order_prove(polya_context *ctx, mpz_t order, const permutations *generators,
                         order_finder *find_order);

/* The same by theory alone. The order is 0 if that does not settle it. */
polya_status order_deduce(polya_context *ctx, mpz_t order, const permutations *generators,
                          order_finder *find_order);

#endif
