#include "cli/sudoku/sudoku_text.h"

#include <stdio.h>
#include <string.h>

bool has_only_clues(const grid_style *style, const uint32_t *puzzle)
{
    bool has_only = true;
    for (uint32_t cell = 0; cell < style->cells; cell++) {
        const int candidates = __builtin_popcount(puzzle[cell]);
        has_only &= candidates == 1 || (uint32_t)candidates == style->side;
    }
    return has_only;
}

static char *format_digit(char *to, const grid_style *style, uint8_t digit, int width)
{
    if (digit > 0 && !style->alphabet[0])
        return to + sprintf(to, "%*u", width, digit);
    if (width > 1)
        *to++ = ' ';
    *to = (char)(digit > 0 ? style->alphabet[digit - 1] : '.');
    return to + 1;
}

char *format_line(char *to, const grid_style *style, const uint8_t *digits)
{
    const uint32_t cells = style->cells;
    if (style->alphabet[0]) {
        /* A branch on each blank would cost as much as a canonical form. */
        char symbols[1 + POLYA_MAX_SUDOKU_SIDE] = ".";
        memcpy(symbols + 1, style->alphabet, style->side);
#pragma GCC unroll 9
        for (uint32_t cell = 0; cell < cells; cell++)
            to[cell] = symbols[digits[cell]];
        return to + cells;
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        if (cell > 0)
            *to++ = ' ';
        to = format_digit(to, style, digits[cell], 1);
    }
    return to;
}

static char *format_rule(char *to, uint32_t boxes, uint32_t box_width)
{
    for (uint32_t i = 0; i <= boxes * box_width; i++)
        *to++ = i % box_width == 0 ? '+' : '-';
    return stpcpy(to, "\n");
}

char *format_frame(char *to, const grid_style *style, const uint8_t *digits)
{
    const uint32_t width = style->alphabet[0] ? 1 : 2;
    for (uint32_t row = 0;; row++) {
        if (row % style->box_rows == 0)
            to = format_rule(to, style->box_rows, style->box_columns * (width + 1) + 2);
        if (row == style->side)
            return to;
        for (uint32_t column = 0; column < style->side; column++) {
            to = stpcpy(to, column % style->box_columns == 0 ? "| " : "");
            to = stpcpy(format_digit(to, style, digits[row * style->side + column], (int)width),
                        " ");
        }
        to = stpcpy(to, "|\n");
    }
}

char *format_sukaku(char *to, const grid_style *style, const uint32_t *puzzle)
{
    for (uint32_t i = 0; i < style->cells * style->side; i++)
        *to++ =
            (char)(puzzle[i / style->side] >> i % style->side & 1 ? '1' + i % style->side : '.');
    return to;
}

char *format_clues(char *to, const grid_style *style, const uint32_t *puzzle)
{
    uint8_t digits[POLYA_MAX_SUDOKU_CELLS] = {0};
    for (uint32_t cell = 0; cell < style->cells; cell++)
        digits[cell] =
            (uint8_t)(__builtin_popcount(puzzle[cell]) == 1 ? 1 + __builtin_ctz(puzzle[cell]) : 0);
    return format_line(to, style, digits);
}

char *format_puzzle(char *to, const grid_style *style, const uint32_t *puzzle)
{
    return (has_only_clues(style, puzzle) ? format_clues : format_sukaku)(to, style, puzzle);
}

char *format_pencilmarks(char *to, const uint32_t *puzzle, uint32_t renamed)
{
    int width = 1;
    for (uint32_t cell = 0; cell < 81; cell++)
        width = __builtin_popcount(puzzle[cell]) > width ? __builtin_popcount(puzzle[cell]) : width;
    const char *letters = __builtin_popcount(renamed) > 3 ? "wxyz" : "xyz";
    for (uint32_t cell = 0;; cell++) {
        if (cell % 27 == 0)
            to = format_rule(to, 3, 3 * ((uint32_t)width + 1) + 2);
        if (cell == 81)
            return to;
        char group[10] = "";
        size_t length = 0;
        for (uint32_t rest = puzzle[cell] & renamed; rest; rest &= rest - 1)
            group[length++] = letters[__builtin_popcount(renamed & ((rest & -rest) - 1))];
        for (uint32_t rest = puzzle[cell] & ~renamed; rest; rest &= rest - 1)
            group[length++] = (char)('1' + __builtin_ctz(rest));
        to += sprintf(to, "%s%-*s %s", cell % 3 == 0 ? "| " : "", width, group,
                      cell % 9 == 8 ? "|\n" : "");
    }
}
