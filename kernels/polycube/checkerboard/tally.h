/* TALLY_STAGE of fixed_search.h: for a batch of nodes, multiplies each one's series by the factors
 * of the leaves that were counted on it, and adds the result to the totals by black and white
 * cells.
 *
 * A term counts sets of at most 16 of at most 76 whites on the cubic lattice, and is below 2^54. A
 * row sums terms times scaled weights, and is below 2^27 times the number of fixed polycubes of its
 * size, which for 31 cells is below 2^101 (Barequet and Shalah, 2022). */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_TALLY_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_TALLY_H

#include "polycube/checkerboard/sweep/sweep.h"
#include "search.h"

/* Takes a node's fields from its weight on, and returns the weight. */
INLINE lanes take_series(long_lanes *series, search in, reader *from, uint size)
{
    const lanes weight = take(from);
    for (uint i = 0; i < in.tables->sweep.levels[size].terms; i++)
        series[i] = take_long(from);
    return weight;
}

/* For low + 2^64 high skeletons that are a node and this addition. */
static void add_extended(search in, uint size, const long_lanes *series,
                         __global const addition *added, long_lanes low, long_lanes high)
{
    const uint blacks = size + added->cells;
    for (uint whites = blacks - 1; blacks + whites <= 2 * in.largest + 1; whites++) {
        long_lanes term = 0;
        for (uint i = 0; i <= min(whites, added->degree); i++)
            term += series[whites - i] * added->factor[i];
        add_colorings(in.team, blacks, whites, low, high, term);
    }
}

/* Also clears the ways, for the next batch. */
STAGE void tally_nodes(search in, uint item)
{
    const uint size = in.team->work.size;
    __global const search_level *level = level_of(in, size);
    __global const addition *additions =
        TABLE_AT(addition, in.tables, additions) + level->first_addition;
    reader from = read_nodes(in, size, item, is_live(in.team, item));
    skip_fields(&from, size * CELL_FIELDS + 1);
    long_lanes series[MOST_TERMS_IN_X];
    const long_lanes weight = widen(take_series(series, in, &from, size));

    for (uint code = 0; code < level->code_count; code++) {
        __global uint *low = team_memory(in.team, level->ways) + (size_t)code * level->batch + item;
        __global uint *high = low + (size_t)level->code_count * level->batch;
        if (size + additions[code].cells > in.largest ||
            !any_lane((load_lanes(low) | load_lanes(high)) != 0))
            continue;
        const long_lanes ways = widen(load_lanes(high)) << 32 | widen(load_lanes(low));
        store_lanes(low, 0);
        store_lanes(high, 0);
        add_extended(in, size, series, &additions[code], ways * weight, high_product(ways, weight));
    }
}

#endif
