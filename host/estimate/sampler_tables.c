#include "estimate/sampler_tables.h"

#include "base/array.h"
#include "base/binomial.h"

#include <math.h>

enum {
    /* A task's value is 2 to this power if all sets of its clues are minimal puzzles; in a total,
     * of a third of the cells. Fewer than one in 16 are on a 4x4 grid, and 10^-6 on a 9x9 grid. */
    ALL_SUBSETS_BITS = 60,
    MOST_WEIGHT_BITS = 44, /* Of a draw, whose open cells have fewer than 2^20 fillings. */
    ROOT_MARGIN = 10,
    MOST_OPEN_CELLS = 6
};

/* A model of deletions, fitted to 9x9 grids. Each makes another redundant clue needed with a chance
 * that is TYPICAL_LOSS when a third of the cells are clues, and falls with a power of their number.
 * The chance varies between deletions, by a beta distribution with LOSS_SHAPE as first parameter.
 */
static const double TYPICAL_LOSS = 0.22;
static const double LOSS_POWER = 6;
static const double MOST_LOSS = 0.7;
static const double LOSS_SHAPE = 2;

/* Priorities follow the model's values only to this power, or its mistakes would make heavy tails.
 */
static const double TRUST = 0.6;

/* Generations far above the puzzles cost the most and decide the least, so they are smaller. */
enum { FULL_GENERATIONS = 3 };
static const double NODES_A_CELL = 1.5;
static const double SHRINKAGE = 0.75;
static const double LEAST_SHARE = 0.2;

/* Going up from 1 clue, `values` has what a path is worth by its node's redundant clues. */
static void fill_priorities(deletion_tables *tables, uint32_t cells)
{
    double values[MOST_ROOT_CLUES + 1] = {0};
    for (uint32_t clues = 1; clues <= tables->root_clues; clues++) {
        const double loss = fmin(TYPICAL_LOSS * pow(cells / 3.0 / clues, LOSS_POWER), MOST_LOSS);
        const double keep_shape = LOSS_SHAPE * (1 - loss) / loss;
        for (uint32_t others = clues; others-- > 0;) {
            double chance = 1; /* That so many of the others are left, from none up. */
            for (uint32_t i = 0; i < others; i++)
                chance *= (LOSS_SHAPE + i) / (LOSS_SHAPE + keep_shape + i);
            const double if_minimal = chance * tables->path_values[clues - 1];
            double if_not = 0;
            for (uint32_t left = 1; left <= others; left++) {
                chance *= (others - left + 1) * (keep_shape + left - 1) /
                          (left * (LOSS_SHAPE + others - left));
                if_not += chance * values[left];
            }
            values[others + 1] = (others + 1) * (if_minimal + if_not);
            tables->priorities[clues][others + 1] =
                (int16_t)(if_not > 0 ? lround(TRUST * PRIORITY_STEPS * log2(if_not)) : NO_PRIORITY);
        }
        tables->priorities[clues][0] = NO_PRIORITY;
    }
}

double fill_deletion_tables(deletion_tables *tables, const polya_sudoku_estimate *request)
{
    const uint32_t cells = grid_cells(request->box);
    const uint32_t aim = request->clues > 0 ? request->clues : cells / 3;
    const uint32_t root =
        (uint32_t)smaller(cells, larger(aim + ROOT_MARGIN, MOST_MINIMAL_CLUES + 1));
    tables->root_clues = root;
    for (uint32_t clues = 0; clues <= root; clues++) {
        const double share = pow(SHRINKAGE, fmax((double)clues - aim - FULL_GENERATIONS, 0));
        tables->populations[clues] = (uint32_t)(NODES_A_CELL * cells * fmax(share, LEAST_SHARE));
    }
    const double unit = ldexp(binomial(cells, aim), -ALL_SUBSETS_BITS);
    double value = binomial(cells, root) / tables->populations[root] / unit;
    for (uint32_t clues = root - 1; clues > 0; clues--) {
        value /= cells - clues;
        if (clues == request->clues || (request->clues == 0 && clues <= MOST_MINIMAL_CLUES))
            tables->path_values[clues] = (float)value;
    }
    fill_priorities(tables, cells);
    return unit;
}

double fill_filling_tables(filling_tables *tables, const polya_sudoku_estimate *request)
{
    const box_shape box = request->box;
    const uint32_t side = grid_side(box);
    const uint32_t cells = grid_cells(box);
    for (uint32_t cell = 0; cell < cells; cell++) {
        if (!request->pattern[cell])
            continue;
        for (uint32_t kind = 0; kind < UNIT_KINDS; kind++)
            tables->units[tables->clue_count][kind] = (uint8_t)grid_unit(box, cell, kind);
        tables->cells[tables->clue_count++] = (uint8_t)cell;
        tables->pattern.words[cell / 32] |= 1U << cell % 32;
    }
    /* With more clues, more draws have no solution, which the open cells notice early. */
    const double surplus = tables->clue_count - cells / 4.0;
    const uint32_t open = (uint32_t)fmin(fmax(ceil(surplus / 2), 1), MOST_OPEN_CELLS);
    tables->drawn_count = tables->clue_count - open;
    /* A task takes milliseconds, and each open cell makes a draw about four times as long. */
    tables->draws = (uint32_t)larger(cells * cells * side / 8 >> 2 * open, 1);
    const int exponent = MOST_WEIGHT_BITS - (int)ceil(tables->drawn_count * log2(side));
    tables->first_weight = ldexpf(1, exponent);
    return ldexp(1, -exponent) / tables->draws;
}
