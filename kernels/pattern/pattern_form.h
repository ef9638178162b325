/* The canonical form of a Sudoku clue pattern: its lexicographically least image under the grid's
 * symmetries. The host compiles this too.
 *
 * For each order of the stacks, rows are chosen one by one. The order of the columns then needs no
 * search: each row puts its blanks first among the columns that the rows above have left tied. */
#ifndef POLYA_KERNELS_PATTERN_PATTERN_FORM_H
#define POLYA_KERNELS_PATTERN_PATTERN_FORM_H

#include "pattern_layout.h"

#ifdef __OPENCL_C_VERSION__
#include "common/bits.h"
#else
#include <stdbool.h>
#define lowest(set) ((uint32_t)__builtin_ctz(set))
#endif

/* `ties` has a byte for each stack's ranking. */
static inline uint32_t least_row(DEVICE_MEMORY const pattern_frame *frame, uint32_t order,
                                 uint32_t row, uint32_t *ties)
{
    uint32_t image = 0;
    uint32_t finer = 0;
    for (uint32_t stack = 0; stack < frame->stacks; stack++) {
        const uint32_t bits =
            row >> frame->shifts[order][stack] & ((1U << frame->stack_columns) - 1);
        const uint32_t entry = frame->refined[*ties >> 8 * stack & 0xFF][bits];
        image = image << frame->stack_columns | (entry & 15);
        finer |= entry >> 4 << 8 * stack;
    }
    *ties = finer;
    return image;
}

/* Sets of rows are bits. */
typedef struct {
    uint32_t ties;
    uint16_t unused, band, options;
} row_choice;

/* Searches the images of the first `known` rows that start with one of `firsts`, for one below
 * `best`. If `improves`, each becomes `best` and the search goes on; otherwise it stops, and
 * returns true. Subtracts its steps. */
static inline bool find_lesser(DEVICE_MEMORY const pattern_frame *frame, uint32_t order,
                               const uint16_t *rows, uint32_t known, uint32_t firsts,
                               uint16_t *best, bool improves, int32_t *steps)
{
    row_choice path[PATTERN_LINES];
    path[0] = (row_choice){0, (uint16_t)((1U << known) - 1), 0, (uint16_t)firsts};
    for (uint32_t depth = 0; depth > 0 || path[0].options; --*steps) {
        row_choice *at = &path[depth];
        if (!at->options) {
            depth--;
            continue;
        }
        const uint32_t row = lowest((uint32_t)at->options);
        at->options &= (uint16_t)(at->options - 1);
        uint32_t ties = at->ties;
        const uint32_t image = least_row(frame, order, rows[row], &ties);
        if (image < best[depth] && !improves)
            return true;
        for (uint32_t later = known - 1; image < best[depth]; later--)
            best[later] = later == depth ? (uint16_t)image : 0xFFFF;
        if (image > best[depth] || depth + 1 == known)
            continue;
        const uint32_t band = at->band ? at->band : frame->bands[row];
        for (uint32_t rest = at->options & band; rest; rest &= rest - 1)
            at->options ^= (uint16_t)(rows[lowest(rest)] == rows[row] ? rest & -rest : 0);
        const uint32_t unused = at->unused ^ 1U << row;
        const uint32_t band_left = band ^ 1U << row;
        path[++depth] = (row_choice){ties, (uint16_t)unused, (uint16_t)band_left,
                                     (uint16_t)(band_left ? unused & band_left : unused)};
    }
    return false;
}

static inline void transpose_rows(uint16_t *columns, const uint16_t *rows, uint32_t side)
{
    for (uint32_t row = 0; row < side; row++)
        for (uint32_t column = 0; column < PATTERN_LINES; column++)
            columns[column] = (uint16_t)((uint32_t)columns[column] << 1 |
                                         ((uint32_t)rows[row] << column >> (side - 1) & 1));
}

/* The same over all symmetries, or those that the known rows allow. */
static inline bool has_lesser_image(DEVICE_MEMORY const pattern_frame *frame, const uint16_t *rows,
                                    uint32_t known, uint16_t *best, bool improves, int32_t *steps)
{
    const uint32_t ways = frame->transposes && known == frame->height ? 2 : 1;
    uint16_t columns[PATTERN_LINES] = {0};
    if (ways == 2)
        transpose_rows(columns, rows, known);
    uint32_t firsts[2] = {0, 0};
    for (uint32_t way = 0; way < ways; way++) {
        for (uint32_t row = 0; row < known; row++) {
            const uint32_t least = frame->least_alone[(way ? columns : rows)[row]];
            if (least < best[0] && !improves)
                return true;
            firsts[way] |= (uint32_t)(least <= best[0]) << row;
        }
    }
    /* The search below the pattern's own first row is the longest, and the last to succeed. */
    for (uint32_t way = ways; way-- > 0;)
        for (uint32_t order = frame->order_count; firsts[way] && order-- > 0;)
            if (find_lesser(frame, order, way ? columns : rows, known, firsts[way], best, improves,
                            steps))
                return true;
    return false;
}

#endif
