/* Eliminations in the bands of 9x9 grids, several bands at once and without a branch.
 *
 * A triad is the three cells that a line shares with a box. In a band, a digit lies in three triads
 * of different lines and boxes, so a triad keeps a digit only if it is part of such a choice. And a
 * triad has exactly three digits. With the rules within a triad, these subsume naked and hidden
 * singles and locked candidates. */
#ifndef POLYA_KERNELS_SUDOKU_NINES_RULES_H
#define POLYA_KERNELS_SUDOKU_NINES_RULES_H

#ifdef __OPENCL_C_VERSION__
#include "common/simd.h"
#endif
#include "lane_round.h"

/* A `digit_sets` holds a set of digits for each band that is worked on. where_empty() has all nine
 * digits in place of an empty set, and none in place of any other. Bits beyond them mean nothing.
 */
#ifdef HAS_VECTOR_REGISTERS
typedef ushort16 digit_sets; /* Of the same band in 16 grids. */
#define GRID_MEMORY __global
#define ALL_DIGITS ((digit_sets)(0x1FF))

INLINE digit_sets without_least(digit_sets set)
{
    return set & (digit_sets)(set - (digit_sets)(1));
}

INLINE digit_sets where_empty(digit_sets set)
{
    return as_ushort16(set == (digit_sets)(0));
}
#else
typedef uint digit_sets; /* Of the three bands of one grid, in fields of ten bits. */
#define GRID_MEMORY __private
enum { FIELD_BITS = 10, EACH_FIELD = 1 | 1 << FIELD_BITS | 1 << 2 * FIELD_BITS };
#define ALL_DIGITS (0x1FFU * EACH_FIELD)

/* Adding 0x1FF takes 1 from a set, and carries into its tenth bit unless it is empty. */
INLINE digit_sets without_least(digit_sets set)
{
    return set & (set + ALL_DIGITS);
}

INLINE uint one_unless_empty(digit_sets set)
{
    return (set + ALL_DIGITS) >> 9 & EACH_FIELD;
}

INLINE digit_sets where_empty(digit_sets set)
{
    return ALL_DIGITS + one_unless_empty(set);
}
#endif

#define NO_DIGITS ((digit_sets)(0))

INLINE digit_sets if_single(digit_sets set)
{
    return set & where_empty(without_least(set));
}

/* The triad's digits are among `possible`, and include `certain`. */
INLINE void settle_triad(GRID_MEMORY digit_sets *first, size_t along, digit_sets possible,
                         digit_sets certain)
{
    possible &= certain | where_empty(without_least(without_least(certain)));
    digit_sets cells[3];
    digit_sets singles[3];
    UNROLL (k, 3) {
        cells[k] = first[k * along] & possible;
        singles[k] = if_single(cells[k]);
    }
    UNROLL (k, 3) {
        const digit_sets hidden = certain & ~(cells[(k + 1) % 3] | cells[(k + 2) % 3]);
        const digit_sets taken = singles[(k + 1) % 3] | singles[(k + 2) % 3];
        first[k * along] = cells[k] & ~taken & (hidden | where_empty(hidden));
    }
}

/* A band's lines are `across` apart, its boxes `between`, and a triad's cells `along`. Returns the
 * digits that have a place. */
INLINE digit_sets sweep_band(GRID_MEMORY digit_sets *band, size_t across, size_t between,
                             size_t along)
{
    digit_sets has[3][3];
    digit_sets sure[3][3];
    UNROLL (i, 9) {
        GRID_MEMORY const digit_sets *first = band + i / 3 * across + i % 3 * between;
        const digit_sets all = first[0] | first[along] | first[2 * along];
        const digit_sets has_only_three =
            where_empty(without_least(without_least(without_least(all))));
        has[i / 3][i % 3] = all;
        sure[i / 3][i % 3] = if_single(first[0]) | if_single(first[along]) |
                             if_single(first[2 * along]) | (all & has_only_three);
    }
    /* Clearing the rest of the line is enough: the choices below then clear the box. */
    UNROLL (i, 9)
        has[i / 3][i % 3] &= ~(sure[i / 3][(i + 1) % 3] | sure[i / 3][(i + 2) % 3]);

    digit_sets placed = NO_DIGITS;
    UNROLL (line, 3) {
        const digit_sets *second = has[(line + 1) % 3];
        const digit_sets *third = has[(line + 2) % 3];
        digit_sets possible[3];
        UNROLL (box, 3)
            possible[box] = has[line][box] & ((second[(box + 1) % 3] & third[(box + 2) % 3]) |
                                              (second[(box + 2) % 3] & third[(box + 1) % 3]));
        placed = possible[0] | possible[1] | possible[2];
        UNROLL (box, 3)
            settle_triad(band + line * across + box * between, along, possible[box],
                         possible[box] & ~(possible[(box + 1) % 3] | possible[(box + 2) % 3]));
    }
    return placed;
}

/* The cell to guess in has the least key: one with two candidates if there is any, and then with
 * the fewest filled cells in its row and column. A key's low bits are its cell. */
enum { CELL_BITS = 7 };

#endif
