/* Eliminations in 9x9 grids, one grid to a lane and without a branch.
 *
 * A triad is the three cells that a line shares with a box. In a band, a digit lies in three triads
 * of different lines and boxes, so a triad keeps a digit only if it is part of such a choice. And a
 * triad has exactly three digits. With the rules within a triad, these subsume naked and hidden
 * singles and locked candidates. */
#ifndef POLYA_KERNELS_SUDOKU_NINES_RULES_H
#define POLYA_KERNELS_SUDOKU_NINES_RULES_H

#include "common/portable.h"

#ifdef HAS_VECTOR_REGISTERS
typedef ushort16 lanes;
#define LANE_COUNT 16
#define WHERE(condition) as_ushort16(condition)
#define UNROLLED _Pragma("unroll")
#else
typedef ushort lanes;
#define LANE_COUNT 1
#define WHERE(condition) ((ushort) - (condition))
#define UNROLLED
#endif

#define ALL_DIGITS ((lanes)(0x1FF))
#define NONE ((lanes)(0))
#define INLINE static inline __attribute__((always_inline))

INLINE lanes without_least(lanes set)
{
    return set & (lanes)(set - (lanes)(1));
}

INLINE lanes if_single(lanes set)
{
    return set & WHERE(without_least(set) == NONE);
}

/* The triad's digits are among `possible`, and include `certain`. */
INLINE void settle_triad(__global lanes *first, size_t along, lanes possible, lanes certain)
{
    possible &= certain | WHERE(without_least(without_least(certain)) == NONE);
    lanes cells[3];
    lanes singles[3];
    UNROLLED for (uint k = 0; k < 3; k++)
    {
        cells[k] = first[k * along] & possible;
        singles[k] = if_single(cells[k]);
    }
    UNROLLED for (uint k = 0; k < 3; k++)
    {
        const lanes hidden = certain & ~(cells[(k + 1) % 3] | cells[(k + 2) % 3]);
        const lanes taken = singles[(k + 1) % 3] | singles[(k + 2) % 3];
        first[k * along] = cells[k] & ~taken & (hidden | WHERE(hidden == NONE));
    }
}

/* A band's lines are `across` apart, and their cells `along`. Returns the digits that have a place.
 */
INLINE lanes sweep_band(__global lanes *band, size_t across, size_t along)
{
    lanes has[3][3];
    lanes sure[3][3];
    UNROLLED for (uint i = 0; i < 9; i++)
    {
        __global const lanes *first = band + i / 3 * across + i % 3 * (3 * along);
        const lanes all = first[0] | first[along] | first[2 * along];
        const lanes has_only_three =
            WHERE(without_least(without_least(without_least(all))) == NONE);
        has[i / 3][i % 3] = all;
        sure[i / 3][i % 3] = if_single(first[0]) | if_single(first[along]) |
                             if_single(first[2 * along]) | (all & has_only_three);
    }
    /* Clearing the rest of the line is enough: the choices below then clear the box. */
    UNROLLED for (uint i = 0; i < 9; i++) has[i / 3][i % 3] &=
        ~(sure[i / 3][(i + 1) % 3] | sure[i / 3][(i + 2) % 3]);

    lanes placed = NONE;
    UNROLLED for (uint line = 0; line < 3; line++)
    {
        const lanes *second = has[(line + 1) % 3];
        const lanes *third = has[(line + 2) % 3];
        lanes possible[3];
        UNROLLED for (uint box = 0; box < 3; box++) possible[box] =
            has[line][box] & ((second[(box + 1) % 3] & third[(box + 2) % 3]) |
                              (second[(box + 2) % 3] & third[(box + 1) % 3]));
        placed = possible[0] | possible[1] | possible[2];
        UNROLLED for (uint box = 0; box < 3; box++)
            settle_triad(band + line * across + box * (3 * along), along, possible[box],
                         possible[box] & ~(possible[(box + 1) % 3] | possible[(box + 2) % 3]));
    }
    return placed;
}

/* Sweeps the bands, and then the stacks. Returns the digits that have a place in all. */
static lanes sweep_grid(__global lanes *cells)
{
    lanes placed = ALL_DIGITS;
    for (size_t band = 0; band < 3; band++)
        placed &= sweep_band(cells + 27 * band, 9, 1);
    for (size_t stack = 0; stack < 3; stack++)
        placed &= sweep_band(cells + 3 * stack, 1, 9);
    return placed;
}

enum { CELL_BITS = 7, SOLVED_KEY = 0x8000 };

typedef struct {
    lanes sum;   /* Of the cells: it falls with every elimination. */
    lanes least; /* Of the cells: 0 if one is empty. */
    lanes key;   /* The cell to guess in, in its low bits; at least SOLVED_KEY if there is none. */
} survey;

/* Prefers a cell with two candidates whose row and column are the emptiest. */
static survey survey_grid(__global const lanes *cells)
{
    survey seen = {NONE, ALL_DIGITS, (lanes)(0xFFFF)};
    lanes columns[9] = {NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE};
    lanes rows[9];
    for (uint row = 0; row < 9; row++) {
        rows[row] = NONE;
        UNROLLED for (uint column = 0; column < 9; column++)
        {
            const lanes cell = cells[9 * row + column];
            const lanes is_filled = WHERE(without_least(cell) == NONE);
            rows[row] -= is_filled;
            columns[column] -= is_filled;
            seen.sum += cell;
            seen.least = min(seen.least, cell);
        }
    }
    for (uint row = 0; row < 9; row++) {
        const lanes of_row = (lanes)(rows[row] << CELL_BITS) + (lanes)((ushort)(9 * row));
        UNROLLED for (uint column = 0; column < 9; column++)
        {
            const lanes rest = without_least(cells[9 * row + column]);
            const lanes rank = (WHERE(rest == NONE) & (lanes)(SOLVED_KEY)) |
                               (~WHERE(without_least(rest) == NONE) & (lanes)(0x2000));
            seen.key = min(seen.key, (lanes)(rank + of_row + (lanes)(columns[column] << CELL_BITS) +
                                             (lanes)((ushort)column)));
        }
    }
    return seen;
}

#endif
