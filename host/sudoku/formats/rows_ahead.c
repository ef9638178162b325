#include "sudoku/formats/rows_ahead.h"

#include <string.h>

bool is_row_of(line_window *window, const grid_scan *scan, const char *text, size_t side)
{
    const split_line *row = &window->row;
    if (window_split_text(window, scan, text) && row->count == side)
        return true;
    for (const char *delimiter = "\t;,|"; *delimiter; delimiter++) {
        if (!strchr(text, *delimiter) || !window_split_fields(window, text, *delimiter))
            continue;
        bool fits = row->count >= side;
        for (size_t i = 0; fits && i < row->count; i++)
            fits = i < side ? is_plain_cell(row->words[i].text, side) : !*row->words[i].text;
        if (fits)
            return true;
    }
    return false;
}

rows_ahead count_rows_ahead(line_window *window, grid_scan *scan, size_t first, size_t side)
{
    rows_ahead rows = {.end = first};
    for (; rows.count < side; rows.count++) {
        const char *text = window_text(window, scan, rows.end);
        size_t line = rows.end;
        if (text && !is_row_of(window, scan, text, side)) {
            rows.band = rows.band == 0 ? rows.count : rows.band;
            if (rows.band > 0 && (side % rows.band != 0 || rows.count % rows.band != 0))
                break;
            line = window_skip_gaps(window, scan, line);
            text = window_text(window, scan, line);
        }
        if (!text || !is_row_of(window, scan, text, side))
            break;
        for (size_t i = 0; i < side; i++) {
            const char *word = window->row.words[i].text;
            rows.has_digit |= *word >= '1' && *word <= '9';
            rows.has_column_number |= *word == (char)('1' + i) && !word[1];
        }
        rows.end = line + 1;
    }
    return rows;
}

const char *row_after(line_window *window, grid_scan *scan, rows_ahead rows, size_t side)
{
    const size_t line = rows.band == 1 ? window_skip_gaps(window, scan, rows.end) : rows.end;
    const char *text = window_text(window, scan, line);
    return text && (window_split_text(window, scan, text) || is_row_of(window, scan, text, side))
               ? text
               : NULL;
}
