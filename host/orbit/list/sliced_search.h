/* Tells at once which of 128 colourings are the greatest of their orbits, by bit slicing. Each
 * colouring has a lane, and a slice holds one bit of one place's colour in all lanes. One search of
 * the stabiliser chain serves them all, so it pays where they differ in a few places only, and
 * where few of them have many symmetries. */
#ifndef POLYA_ORBIT_LIST_SLICED_SEARCH_H
#define POLYA_ORBIT_LIST_SLICED_SEARCH_H

#include "orbit/image/chain_tables.h"

enum { SLICE_LANES = 128, MOST_SLICES = 256 };

/* Every processor has registers of this size. Wider ones gain a quarter. */
typedef uint64_t slice __attribute__((vector_size(SLICE_LANES / 8)));

static inline bool slice_is_empty(slice lanes)
{
    return (lanes[0] | lanes[1]) == 0;
}

/* The chain as it acts on slices. Those of a place lie together, with its highest bit first. */
typedef struct {
    uint32_t slice_count, level_count;
    coloring_level levels[MOST_SLICES];
    uint8_t images[];
} sliced_chain;

/* For colours of `bits` bits. Released by free(); NULL when memory runs out. */
sliced_chain *sliced_chain_new(const chain_tables *tables, uint32_t bits);

/* Those of `lanes` that have no greater image. Once `stop` is set, the answer means nothing. */
slice sliced_keep_greatest(const sliced_chain *stabilisers, const slice *colorings, slice lanes,
                           const atomic_bool *stop);

#endif
