/* A stabiliser chain, by the deterministic Schreier-Sims algorithm: every Schreier generator is
 * sifted, so the chain is proved complete.
 *
 * Level b stands for the subgroup that fixes the points below b. Each element of that subgroup is
 * uniquely t * h: h fixes b too and is applied first, and t is the level's transversal element
 * for the image of b. Only levels that move their point exist. */
#ifndef POLYA_GROUP_CHAIN_H
#define POLYA_GROUP_CHAIN_H

#include "base/context.h"
#include "group/group.h"

typedef struct chain chain;

/* Gives POLYA_ELIMIT as soon as the order is known to be 2^max_order_bits or more. */
polya_status chain_build(polya_context *ctx, chain **built, const polya_group *group,
                         size_t max_order_bits);
void chain_free(chain *self);

/* How many images the level's point has; 1 if there is no such level. */
uint32_t chain_orbit_size(const chain *self, uint32_t base);

/* Writes the level's transversal in a form that depends only on the group: by the image of `base`,
 * the lexicographically least element that gives it. */
void chain_write_transversal(const chain *self, uint16_t *permutations, uint32_t base);

#endif
