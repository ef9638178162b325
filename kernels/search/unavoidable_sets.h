/* Finds the small unavoidable sets of a solution grid: cells whose digits can be rearranged into
 * another solution. A puzzle has a clue in each, so these rule out most placements of a pattern at
 * once, and without solving.
 *
 * They come from swapping parts of two strands: two rows of a band, two columns of a stack, or two
 * digits. Each cell of one strand swaps with the other's cell of the same place, which is its
 * column or row. That forces a swap at the place where the other strand has the cell's key: its
 * digit in a line; or its column, and its box, for a digit. The places that force each other give
 * one set. */
#ifndef POLYA_KERNELS_SEARCH_UNAVOIDABLE_SETS_H
#define POLYA_KERNELS_SEARCH_UNAVOIDABLE_SETS_H

#include "lane_view.h"

enum { STRAND_CELL_BITS = 7, STRAND_KEY_BITS = 4 };

INLINE uint strand_cell(ulong cells, uint place)
{
    return cells >> STRAND_CELL_BITS * place & ((1 << STRAND_CELL_BITS) - 1);
}

INLINE uint strand_field(ulong fields, uint place)
{
    return fields >> STRAND_KEY_BITS * place & ((1 << STRAND_KEY_BITS) - 1);
}

INLINE void strand_add(strand *to, uint place, uint cell, uint key, uint second_key)
{
    to->cells |= (ulong)cell << STRAND_CELL_BITS * place;
    to->keys[0] |= (ulong)key << STRAND_KEY_BITS * place;
    to->keys[1] |= (ulong)second_key << STRAND_KEY_BITS * place;
    to->places[0] |= (ulong)place << STRAND_KEY_BITS * key;
    to->places[1] |= (ulong)place << STRAND_KEY_BITS * second_key;
}

/* Writes the rows, the columns, and then the digits. */
INLINE void find_strands(lane_view view, uint box_rows, uint box_columns)
{
    const uint side = view.side;
    __global strand *strands = view.state->strands;
    ROLLED (line, 2 * side) {
        strand made = {0};
        UNROLL_UP_TO (place, side, MOST_SIDE) {
            const uint cell = line < side ? line * side + place : place * side + line - side;
            const uint digit = view.state->solution[cell] - 1;
            strand_add(&made, place, cell, digit, digit);
        }
        strands[line] = made;
    }
    ROLLED (digit, side) {
        strand made = {0};
        UNROLL_UP_TO (row, side, MOST_SIDE) {
            const uint column = strand_field(strands[row].places[0], digit);
            strand_add(&made, row, row * side + column, column,
                       row / box_rows * box_rows + column / box_columns);
        }
        strands[2 * side + digit] = made;
    }
}

/* The placements that have a clue in each set of these two strands. */
INLINE ulong2 hitting_pair(strand one, strand other, __global const ulong2 *covers, uint side)
{
    ulong2 hitting_all = ULONG_MAX;
    ulong2 hitting = 0;
    uint unseen = first_digits(side);
    uint forced = 0;
    UNROLL_UP_TO (step, side, MOST_SIDE) {
        const uint place = lowest(forced ? forced : unseen);
        hitting |= covers[strand_cell(one.cells, place)] | covers[strand_cell(other.cells, place)];
        unseen ^= 1U << place;
        UNROLL (key, 2)
            forced |= 1U << strand_field(other.places[key], strand_field(one.keys[key], place));
        forced &= unseen;
        const ulong2 is_unfinished = forced ? ULONG_MAX : 0;
        hitting_all &= hitting | is_unfinished;
        hitting &= is_unfinished;
    }
    return hitting_all;
}

/* Keeps those of `placements` that hit all such sets of the lane's solution. */
INLINE ulong2 hitting_small_sets(lane_view view, ulong2 placements, __global const ulong2 *covers)
{
    const uint side = view.side;
    const uint box_rows = side == 9 ? 3 : view.tables->box_rows;
    const uint box_columns = side == 9 ? 3 : view.tables->box_columns;
    find_strands(view, box_rows, box_columns);
    __global const strand *strands = view.state->strands;
    for (uint first = 0, size = 0; first < 3 * side; first += size) {
        size = first < side ? box_rows : box_columns;
        size = first < 2 * side ? size : side;
        for (uint one = first; one < first + size && (placements.x | placements.y); one++)
            for (uint other = first; other < one; other++)
                placements &= hitting_pair(strands[one], strands[other], covers, side);
    }
    return placements;
}

#endif
