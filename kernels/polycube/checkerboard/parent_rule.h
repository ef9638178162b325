/* Which cell a skeleton loses to become its parent. The rule sees only distances and the graph, so
 * it commutes with the lattice's symmetries; cells that tie share the weight.
 *
 * A skeleton with leaves loses one of those. A core loses a cell that is no cut cell, leaves the
 * fewest leaves, and then has few neighbours. So a core's parent is a core, has one leaf, or is a
 * path, and few skeletons can be parents of the largest cores.
 *
 * The newest cell is cell 0, and so the cells from any one on are connected. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_PARENT_RULE_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_PARENT_RULE_H

#include "skeleton.h"

enum { NEWEST = 1 }; /* As a set. */

/* The cells without which the rest stay connected. A cell's outlets are the later cells that it
 * reaches through earlier ones. The later cells are connected, so a cut cell is just one that is
 * some cell's only outlet; but the last is the only outlet of the one before it in any case. */
INLINE lanes removable_cells(const skeleton *shape)
{
    lanes outlets[MOST_BLACKS] = {0};
    lanes cut = 0;
    FOR_EACH_CELL (i, shape->size - 2) {
        lanes reached = shape->neighbors[i];
        FOR_EACH_CELL (j, i)
            reached |= only(has_bit(outlets[j], i), outlets[j]);
        outlets[i] = reached & ~1U << i;
        cut |= only(is_single(outlets[i]), outlets[i]);
    }
    return all_cells(shape) & ~cut;
}

/* A hanging triangle is two neighbours that touch one third cell, and nothing else. Returns those
 * pairs: the links that have the same set of themselves and their neighbours as another. */
INLINE lanes hanging_cells(const skeleton *shape, cells_by_degree of)
{
    lanes hanging = 0;
    FOR_EACH_CELL (i, shape->size) {
        lanes mates = 0;
        FOR_EACH_CELL (j, i)
            mates |=
                only((shape->neighbors[i] | 1U << i) == (shape->neighbors[j] | 1U << j), 1U << j);
        hanging |= mates | only(mates != 0, 1U << i);
    }
    return hanging & of.links;
}

/* The cells whose loss would make at least one leaf, and at least two. */
INLINE void find_cells_beside_links(lanes beside[2], const skeleton *shape, cells_by_degree of)
{
    beside[0] = beside[1] = 0;
    FOR_EACH_CELL (i, shape->size) {
        const lanes around = only(has_bit(of.links, i), shape->neighbors[i]);
        beside[1] |= beside[0] & around;
        beside[0] |= around;
    }
}

INLINE condition is_path(const skeleton *shape, cells_by_degree of)
{
    return (of.leaves != 0) & ((of.leaves | of.links) == all_cells(shape));
}

/* A cell that makes this skeleton a core, and is the one that the core loses, touches the newest
 * cell if that is a leaf, and at least one of the cells returned. */
INLINE lanes cells_to_close_on(const skeleton *shape, cells_by_degree of, bool makes_largest)
{
    /* The largest cores with hanging triangles are counted elsewhere. */
    const lanes hanging = makes_largest ? hanging_cells(shape, of) : 0;
    const lanes cells = only(of.leaves == 0, choose(hanging != 0, hanging, all_cells(shape))) |
                        only(is_path(shape, of), of.leaves ^ NEWEST);
    const condition has_one_leaf = (of.leaves == NEWEST) & (hanging == 0);
    if (!any_lane(has_one_leaf))
        return cells;

    /* Losing the new cell bares the leaf. A cell that bares none comes first, unless the new one
     * touches only it and the leaf. */
    lanes beside_links[2];
    find_cells_beside_links(beside_links, shape, of);
    const lanes rivals = removable_cells(shape) & ~of.leaves & ~beside_links[0];
    return cells | only(has_one_leaf,
                        choose(rivals == 0, all_cells(shape), only(is_single(rivals), rivals)));
}

INLINE lanes preferring(lanes cells, lanes preferred)
{
    return choose((cells & preferred) != 0, cells & preferred, cells);
}

/* Of the cells that a core may lose, those that its graph puts first. */
INLINE lanes first_in_core(const skeleton *shape, cells_by_degree of)
{
    lanes beside_links[2];
    find_cells_beside_links(beside_links, shape, of);
    lanes cells = removable_cells(shape);
    cells = preferring(preferring(cells, ~beside_links[0]), ~beside_links[1]);
    return preferring(preferring(cells, of.links), of.forks);
}

/* The cells with the top score so far. */
typedef struct {
    lanes cells, score;
} leaders;

INLINE leaders with_score(leaders best, uint cell, lanes score, lanes among)
{
    const condition leads = has_bit(among, cell) & (score >= best.score);
    const lanes cells = only(score == best.score, best.cells) | 1U << cell;
    return (leaders){choose(leads, cells, best.cells), choose(leads, score, best.score)};
}

INLINE condition is_newest_tied(lanes cells)
{
    return (cells != NEWEST) & ((cells & NEWEST) != 0);
}

/* The offsets are from the centroid, times the size. Their products with the third moment may wrap.
 * Few cells tie this far, so the loops stay rolled, on a copy. */
static lanes first_by_skew(skeleton shape, lanes cells, const lanes *sums)
{
    lanes offsets[MOST_BLACKS][AXES];
    lanes moment[AXES] = {0};
    ROLLED (i, shape.size) {
        lanes square = 0;
        UNROLL (axis, AXES) {
            offsets[i][axis] = shape.size * coordinate(shape.places[i], axis) - sums[axis];
            square += offsets[i][axis] * offsets[i][axis];
        }
        UNROLL (axis, AXES)
            moment[axis] += offsets[i][axis] * square;
    }
    leaders best = {0, 0};
    ROLLED (i, shape.size) {
        lanes skew = 0;
        UNROLL (axis, AXES)
            skew += offsets[i][axis] * moment[axis];
        best = with_score(best, i, skew, cells);
    }
    return best.cells;
}

/* Breaks ties by the distance from the centroid, and then by skew. It may leave the cells as they
 * are where the newest is not among them. */
INLINE lanes first_in_space(const skeleton *shape, lanes cells)
{
    if (!any_lane(is_newest_tied(cells)))
        return cells;
    lanes even[CELL_WORDS] = {0}; /* Two sums of coordinates to a word. */
    lanes odd[CELL_WORDS] = {0};
    FOR_EACH_CELL (i, shape->size) {
        UNROLL (word, CELL_WORDS) {
            even[word] += shape->places[i].words[word] & 0x00FF00FF;
            odd[word] += shape->places[i].words[word] >> 8 & 0x00FF00FF;
        }
    }
    lanes sums[AXES];
    UNROLL (axis, AXES)
        sums[axis] = (axis % 2 ? odd : even)[axis / AXES_PER_WORD] >> axis / 2 % 2 * 16 & 0xFFFF;

    leaders best = {0, 0};
    FOR_EACH_CELL (i, shape->size) {
        lanes remoteness = 1U << 31; /* Grows with the distance, and never wraps. */
        UNROLL (axis, AXES) {
            const lanes at = coordinate(shape->places[i], axis);
            remoteness += at * (shape->size * at - 2 * sums[axis]);
        }
        best = with_score(best, i, remoteness, cells);
    }
    return any_lane(is_newest_tied(best.cells)) ? first_by_skew(*shape, best.cells, sums)
                                                : best.cells;
}

#endif
