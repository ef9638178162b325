/* A stabiliser chain of a permutation group, by the Schreier-Sims algorithm. It gives the group's
 * order, and its elements as products of one permutation from each level. It is always proved
 * complete: either every Schreier generator was sifted, or the chain has reached an order that was
 * proved before.
 *
 * Level b stands for the subgroup that fixes the points below b. Each element of that subgroup is
 * uniquely t * h: h fixes b too and is applied first, and t is the level's transversal element
 * for the image of b. Only levels that move their point exist. */
#ifndef POLYA_GROUP_CHAIN_H
#define POLYA_GROUP_CHAIN_H

#include "base/context.h"
#include "group/permutations.h"

typedef struct chain chain;

/* `order` is that of the generated group, or 0 or NULL if that is not known. */
polya_status chain_build(polya_context *ctx, chain **built, const permutations *generators,
                         mpz_srcptr order);

/* The same for an unknown order, but it leaves `built` alone if that takes more work than
 * multiplying so many points. */
polya_status chain_build_within(polya_context *ctx, chain **built, const permutations *generators,
                                uint64_t most_work);

/* The same for a group whose order is at most `bound`. It leaves `built` alone unless random
 * elements reach that. */
polya_status chain_build_to_bound(polya_context *ctx, chain **built, const permutations *generators,
                                  mpz_srcptr bound);
void chain_free(chain *self);

/* The chain of the trivial group, to be grown by chain_absorb(). */
polya_status chain_new(polya_context *ctx, chain **made, uint32_t degree);

/* Grows the chain until it holds `element`, which is overwritten. That proves nothing: the caller
 * must go on until chain_order() is the group's. */
polya_status chain_absorb(chain *self, uint16_t *element);

mpz_srcptr chain_order(const chain *self);
uint32_t chain_degree(const chain *self);
uint64_t chain_bytes(const chain *self);

/* How many images the level's point has; 1 if there is no such level. */
uint32_t chain_orbit_size(const chain *self, uint32_t base);

/* A uniform one. */
void chain_random_element(const chain *self, uint16_t *element, uint64_t *random_state);

/* Replaces `element` by the lexicographically least member of element * (level `base`). */
void chain_minimize(const chain *self, uint16_t *element, uint32_t base);

/* The least element of the level that sends `base` to `image`, which depends only on the group.
 * Returns false if there is none. */
bool chain_transversal(const chain *self, uint16_t *element, uint32_t base, uint32_t image);

/* Generators of the level `base`. Each is the least in its coset, so in a direct product each
 * moves the points of one factor only. */
polya_status chain_generators(fault *why, permutations **generators, const chain *self,
                              uint32_t base);

#endif
