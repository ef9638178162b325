/* Every way to put one piece on the free cells of a figure, and the symmetries among those ways.
 * An optional cell that stays empty is filled by one more kind of piece, the hole. */
#ifndef POLYA_PACKING_PLACEMENTS_H
#define POLYA_PACKING_PLACEMENTS_H

#include "base/tally.h"
#include "packing/puzzle.h"

#include "packing/packing_layout.h"

enum { MAX_KINDS = POLYA_MAX_PIECE_SHAPES + 1, NO_ITEM = UINT16_MAX, KEY_TAIL = 2 };

typedef struct {
    uint32_t least, most; /* Beyond those that are pre-placed. */
    uint16_t item;        /* NO_ITEM if it is not used, or if the volume alone decides how often. */
} piece_kind;

/* Items are numbered as in kernels/packing/packing_layout.h. */
typedef struct {
    const polya_puzzle *puzzle;
    uint16_t cell_items[POLYA_MAX_FIGURE_CELLS]; /* NO_ITEM for a pre-placed one. */
    uint16_t item_cells[POLYA_MAX_FIGURE_CELLS];
    uint32_t cell_count, item_count, counter_count;
    piece_kind kinds[MAX_KINDS]; /* The puzzle's shapes, and then the hole. */
    uint32_t hole;
    uint32_t optional_handicap; /* In the choice of where to branch; see pruning.h. */

    /* A key is the sorted cells, the paint and the kind. Placements are in the order of their first
     * cell. A paint numbers, from 1, the colours that a piece has on those cells; 0 is none. So two
     * placements may differ in nothing else. */
    tally placements;
    tally paints;

    uint32_t symmetry_count, rotation_count;
    uint32_t
        *images; /* Of each placement under each symmetry; the identity, rotations, the rest. */
    packing_root *roots;
    size_t root_count, root_capacity;
} placement_set;

typedef struct {
    const uint16_t *cells;
    uint32_t size, kind, paint;
} placement;

/* Without symmetries or roots. The puzzle must outlive it. Clear it even if this fails. */
polya_status placements_find(polya_context *ctx, placement_set *all, const polya_puzzle *puzzle);
void placements_clear(placement_set *all);

static inline placement placement_at(const placement_set *all, size_t number)
{
    const uint16_t *key = tally_key(&all->placements, number);
    const uint32_t size = (uint32_t)all->placements.entries[number].length - KEY_TAIL;
    return (placement){key, size, key[size + 1], key[size]};
}

/* Of the piece, on the placement's cell of that index. */
static inline uint16_t placement_color(const placement_set *all, placement of, uint32_t index)
{
    return of.paint > 0 ? tally_key(&all->paints, of.paint - 1)[index] : 0;
}

static inline uint32_t placement_image(const placement_set *all, uint32_t symmetry, size_t number)
{
    return all->images[symmetry * all->placements.count + number];
}

/* Writes its cells and its kind's item, if there is one, and returns how many. */
uint32_t placement_items(uint16_t *items, const placement_set *all, size_t number);

/* The number of the placement of a kind on those cells, which are in any order; or the number of
 * placements. An entry is a cell's item, times 2^16, plus the piece's colour there. It sorts them.
 */
size_t placement_find(const placement_set *all, uint32_t *entries, uint32_t size, uint32_t kind);

#endif
