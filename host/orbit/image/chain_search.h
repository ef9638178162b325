/* Searches a stabiliser chain, on the host, for an element that makes a colouring greater. It
 * follows only the choices that keep the colours so far, the deepest subgroup first. It skips those
 * that the colouring's own symmetries make equivalent to another (McKay, "Practical graph
 * isomorphism", 1981), and those that swaps.h rules out. */
#ifndef POLYA_ORBIT_IMAGE_CHAIN_SEARCH_H
#define POLYA_ORBIT_IMAGE_CHAIN_SEARCH_H

#include "orbit/image/chain_tables.h"

typedef struct chain_search chain_search;

/* Once a request to cancel is waiting in `ctx`, searches end early and their answers mean nothing.
 * Free it even if this fails. */
polya_status chain_search_new(polya_context *ctx, chain_search **made, const chain *stabilisers);
void chain_search_free(chain_search *self);

const chain_tables *chain_search_tables(const chain_search *self);

/* If it is, and `symmetries` is not NULL, multiplies that by the number of elements that keep it.
 */
bool chain_search_is_greatest(chain_search *self, const uint16_t *colors, mpz_ptr symmetries);

/* Replaces the colouring by its greatest image. */
void chain_search_raise(chain_search *self, uint16_t *colors);

#endif
