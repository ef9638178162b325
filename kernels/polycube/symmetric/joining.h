/* Adds an orbit to a shape of count_invariant.cl, and follows how near its copies are to joining.
 *
 * The copies join up once the elements that map a kept cell onto or beside another generate the
 * group: that is, once no maximal subgroup holds them all. Until then, an element is wanted if it
 * lies outside one of those that do, and a cell's gap is its distance from the wanted copies. When
 * fewer come to be wanted the old gaps stay, and are then only lower bounds. */
#ifndef POLYA_KERNELS_POLYCUBE_SYMMETRIC_JOINING_H
#define POLYA_KERNELS_POLYCUBE_SYMMETRIC_JOINING_H

#include "orbits.h"

enum { SITE_BITS = FACES_MASK | FACES_MASK << SHORT_SHIFT, NO_GAP = UCHAR_MAX };

INLINE lanes cells_of(const growth *item)
{
    return item->state & 0xFF;
}

INLINE lanes root_rank_of(const growth *item)
{
    return item->state >> RANK_SHIFT & RANK_MASK;
}

INLINE condition is_joined(const growth *item)
{
    return (item->state & APART_MASK << APART_SHIFT) == 0;
}

/* The cells that can still be added. A root in a full orbit allows no short one. */
INLINE lanes room_in(search in, const growth *item)
{
    const uint most = in.tables->most_cells;
    return choose(root_rank_of(item) > SHORT_RANK, most - most % in.order, most) - cells_of(item);
}

/* A path to a wanted copy that starts at a site has at least `length` cells. They lie in as many
 * orbits, unless the path runs from a cell to its own image. Then it needs that stretch, which is
 * no shorter than the root's displacement, and only half of the rest. */
INLINE choice of_nearest_sites(search in, const growth *item)
{
    choice found = {0, 0};
    lanes shortest = NO_GAP;
    for (uint i = 0; i < item->size; i++) {
        const lanes offered = item->untried[i] & SITE_BITS;
        const lanes towards = item->untried[i] >> TOWARDS_SHIFT & FACES_MASK;
        const lanes nearer = offered & (in.order == 2 ? towards : towards | towards << SHORT_SHIFT);
        const lanes length = (item->untried[i] >> GAP_SHIFT) - only(nearer != 0, 1);
        const condition is_best = (offered != 0) & (length <= shortest);
        shortest = choose(is_best, length, shortest);
        found = (choice){choose(is_best, i, found.bearer),
                         choose(is_best, choose(nearer != 0, nearer, offered), found.sites)};
    }
    const lanes rank = root_rank_of(item);
    const lanes stretch = greatest(rank, SHORT_RANK + 1) - SHORT_RANK;
    const lanes orbits = least(shortest, (shortest + stretch) / 2);
    found.sites = only(orbits * size_at_rank(in, rank) <= room_in(in, item), found.sites);
    return found;
}

INLINE lanes with_image_at(lanes untried, lanes gap, lanes faces_towards)
{
    const lanes known = untried >> GAP_SHIFT;
    untried = choose(gap < known, (untried & SITE_BITS) | gap << GAP_SHIFT, untried);
    return untried | only(gap <= known, faces_towards << TOWARDS_SHIFT);
}

INLINE bool follows_gaps(search in)
{
    return in.is_apart && is_guided(in);
}

/* The maximal subgroups that keep the copies apart and lack g, in their place in a state. */
INLINE lanes lacking(search in, const growth *item, uint g)
{
    return item->state & (APART_MASK & ~in.group->elements[g].within) << APART_SHIFT;
}

/* How the kept cells lie to one cell of a new orbit. */
typedef struct {
    lanes gap, nearest; /* The distance to the nearest ones, and the heading to them. */
    lanes blocked;      /* The heading to the sites that they fill or touch. */
} relation;

INLINE void note_gap(relation *from, way to_kept)
{
    from->nearest = only(from->gap <= to_kept.length, from->nearest) |
                    only(to_kept.length <= from->gap, to_kept.forth);
    from->gap = least(from->gap, to_kept.length);
}

INLINE lanes heading_blocked(way to_kept)
{
    return only(to_kept.length <= 2, to_kept.forth);
}

/* Also narrows the gaps of the kept cells. */
INLINE relation meet_image(search in, growth *item, uint g, lanes cell, lanes image)
{
    const lanes unwanted = in.order == 2 ? 0 : only(lacking(in, item, g) == 0, NO_GAP);
    relation from = {NO_GAP, 0, 0};
    for (uint i = 0; i < item->size; i++) {
        const way to_kept = way_between(in.is_centered, image, item->cells[i]);
        from.blocked |= heading_blocked(to_kept);
        note_gap(&from, to_kept);
        if (follows_gaps(in))
            item->untried[i] = with_image_at(item->untried[i], to_kept.length | unwanted,
                                             faces_of(in.is_centered, to_kept.back));
    }
    note_gap(&from, way_between(in.is_centered, image, cell));
    return from;
}

/* Returns the distance to the cell's farthest image. */
INLINE lanes add_orbit(search in, growth *item, lanes cell)
{
    lanes blocked = 0;
    for (uint i = 0; i < item->size; i++)
        blocked |= heading_blocked(way_between(in.is_centered, cell, item->cells[i]));
    blocked = faces_of(in.is_centered, blocked);

    surroundings around = surroundings_before_images(in, cell);
    lanes gap_word = follows_gaps(in) ? (uint)NO_GAP << GAP_SHIFT : 0;
    lanes farthest = 0;
    FOR_EACH_IMAGE (g, in) {
        const lanes image = image_of(in, g, cell);
        const relation from = meet_image(in, item, g, cell, image);
        note_images(&around, in, g, image);
        farthest = greatest(farthest, way_between(in.is_centered, cell, image).length);
        blocked |= faces_before(in, g, from.blocked);
        if (in.is_apart)
            item->state ^= only(from.gap <= 1, lacking(in, item, g));
        if (follows_gaps(in))
            gap_word = with_image_at(gap_word, choose(lacking(in, item, g) != 0, from.gap, NO_GAP),
                                     faces_before(in, g, from.nearest));
    }
    const lanes untried = faces_to_offer(in, &around, item->cells[0], root_rank_of(item)) &
                          ~(blocked | blocked << SHORT_SHIFT);
    const uint last = item->size++;
    item->cells[last] = cell;
    item->untried[last] = untried | gap_word;
    item->any_untried |= untried;
    item->state += size_at_rank(in, rank_by_size(around.own));
    return farthest;
}

#endif
