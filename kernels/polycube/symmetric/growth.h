/* Redelmeier's search ("Counting polyominoes: yet another attack", 1981), one node to a lane.
 *
 * An item is a connected set of cells, each with the sites that it was the first to offer and that
 * are still untried. A step takes one such site and puts the item back without it. The child has a
 * cell on that site, and inherits the other untried ones, so each connected set arises once. Every
 * lane makes exactly one child in a step, and a queue holds the items of one size. */
#ifndef POLYA_KERNELS_POLYCUBE_SYMMETRIC_GROWTH_H
#define POLYA_KERNELS_POLYCUBE_SYMMETRIC_GROWTH_H

#include "common/digits.h"
#include "growth_layout.h"
#include "polycube/points.h"

typedef struct {
    lanes cells[MOST_GROWN]; /* One word each, so there are at most four axes. */
    lanes untried[MOST_GROWN];
    lanes state; /* The kernel's own. */
    lanes digits;
    uint size;
} growth;

INLINE void push_growth(const team *self, uint queue, const growth *item, condition keep)
{
    if (!any_lane(keep))
        return;
    writer to = push(self, queue, keep);
    put(&to, item->state);
    put(&to, item->digits);
    for (uint i = 0; i < item->size; i++) {
        put(&to, item->cells[i]);
        put(&to, item->untried[i]);
    }
}

/* Takes an item and its next site, of the last cell that has one among `site_bits`. Returns the
 * number of that bit, and sets `anchor` to the cell. */
INLINE lanes take_next_site(growth *item, lanes *anchor, const team *self, reader from,
                            uint site_bits)
{
    item->size = self->work.size;
    item->state = take(&from);
    item->digits = take(&from);
    lanes bearer = 0;
    lanes offered = 0;
    *anchor = 0;
    for (uint i = 0; i < item->size; i++) {
        item->cells[i] = take(&from);
        item->untried[i] = take(&from);
        const condition has_site = (item->untried[i] & site_bits) != 0;
        bearer = choose(has_site, i, bearer);
        offered = choose(has_site, item->untried[i], offered);
        *anchor = choose(has_site, item->cells[i], *anchor);
    }
    const lanes site = lowest_bit(offered & site_bits);
    lanes left = 0;
    for (uint i = 0; i < item->size; i++) {
        item->untried[i] ^= only(bearer == i, site);
        left |= item->untried[i];
    }
    push_growth(self, self->work.queue ^ 1, item, (left & site_bits) != 0);
    return bit_number(site);
}

INLINE point point_of_word(lanes cell, __global const uint *form)
{
    return point_at((place){{cell}}, form);
}

#endif
