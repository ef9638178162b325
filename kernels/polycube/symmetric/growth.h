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
#include "polycube/checkerboard/points.h"

typedef struct {
    lanes cells[MOST_GROWN]; /* One word each, so there are at most four axes. */
    lanes untried[MOST_GROWN];
    lanes any_untried; /* Their union, from take_site() on. */
    lanes state;       /* The kernel's own. */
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

INLINE void take_growth(growth *item, const team *self, uint number)
{
    reader from = read_item(self, number);
    item->size = self->work.size;
    item->state = take(&from);
    item->digits = take(&from);
    for (uint i = 0; i < item->size; i++) {
        item->cells[i] = take(&from);
        item->untried[i] = take(&from);
    }
}

/* The sites of one cell, of which the lowest is to be tried next. */
typedef struct {
    lanes bearer, sites;
} choice;

/* `site_bits` are the bits of an untried word that stand for sites. */
INLINE choice of_last_bearer(const growth *item, uint site_bits)
{
    choice found = {0, 0};
    for (uint i = 0; i < item->size; i++) {
        const lanes offered = item->untried[i] & site_bits;
        found = (choice){choose(offered != 0, i, found.bearer),
                         choose(offered != 0, offered, found.sites)};
    }
    return found;
}

/* Returns the number of the site's bit, and sets `anchor` to its cell. Puts the item back without
 * it, unless there was none to choose. */
INLINE lanes take_site(growth *item, lanes *anchor, const team *self, choice next, uint site_bits)
{
    const lanes site = lowest_bit(next.sites);
    lanes left = 0;
    *anchor = 0;
    for (uint i = 0; i < item->size; i++) {
        item->untried[i] ^= only(next.bearer == i, site);
        *anchor = choose(next.bearer == i, item->cells[i], *anchor);
        left |= item->untried[i];
    }
    item->any_untried = left;
    push_growth(self, self->work.queue ^ 1, item, (site != 0) & ((left & site_bits) != 0));
    return bit_number(site);
}

#endif
