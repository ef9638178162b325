#include "sudoku/formats/paste.h"

#include "sudoku/formats/column_labels.h"
#include "sudoku/formats/fields.h"
#include "sudoku/formats/labelled_rows.h"
#include "sudoku/formats/rows_ahead.h"
#include "sudoku/formats/trimmed_rows.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

size_t lead_length(bool *names_puzzle, const char *line)
{
    const size_t length = strcspn(line, ":=");
    *names_puzzle = false;
    if (!line[length] || length >= NINE_BY_NINE || !(isalpha((unsigned char)*line) || *line & 0x80))
        return 0;
    for (size_t at = 0, letters = 0; at < length; at += letters + 1) {
        for (letters = 0; isalpha((unsigned char)line[at + letters]);)
            letters++;
        char word[WORD_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)letters, line + at);
        *names_puzzle |= rank_of_name(word) == NAMED_PUZZLE;
    }
    return length + 1;
}

/* After "Puzzle:" a date or a number may look like a row. It is one if the grid needs it. Returns
 * the length of the lead in that case, and otherwise 0. */
static size_t find_first_row(line_window *window, grid_scan *scan)
{
    const size_t side = scan->width > 0 ? scan->width : 9;
    char *text = window->lines[0].text;
    bool names_puzzle = false;
    const size_t lead = lead_length(&names_puzzle, text);
    if (!names_puzzle || strchr(text, '[') || !is_row_of(window, scan, text + lead, side))
        return 0;
    memset(text, ' ', lead);
    const rows_ahead rows = count_rows_ahead(window, scan, 0, side);
    if (rows.count < side || row_after(window, scan, rows, side))
        return 0;
    scan_note(scan, NOTE_WITHIN_LINE, "the cells at the end of this line are read as a first row");
    return strcspn(window->lines[0].raw, ":=") + 1;
}

static void keep_beside(paste_reader *self, uint64_t number, window_line *line)
{
    waiting_line *kept = &self->waiting[self->waiting_count++];
    kept->number = number;
    memmove(kept->text, line->raw + line->beside, sizeof line->raw - line->beside);
    line->raw[line->beside - (line->raw[line->beside - 1] != '|')] = '\0';
}

/* Numbers before a puzzle may look like a row. They are one if they are part of a grid. */
static bool is_beside_grid(paste_reader *self, grid_scan *scan, paste_place place)
{
    line_window *window = &self->window;
    const char *text = window->lines[0].text;
    if (window->lines[0].beside == 0 || self->waiting_count == MOST_WAITING_LINES)
        return false;
    if (place.is_within_grid || place.follows_empty_rows)
        return line_is_frame(text) || is_row_of(window, scan, text, 9);
    return is_row_of(window, scan, text, 9) && count_rows_ahead(window, scan, 0, 9).count == 9;
}

static bool take_grid(paste_reader *self, grid_scan *scan, paste_place place)
{
    line_window *window = &self->window;
    const uint64_t number = scan->line;
    const size_t blanks = self->after_blanks == number ? number - self->first_blank : 0;
    const bool has_labels =
        !place.is_under_header &&
        (take_column_labels(window, &self->had_heading, scan, place.follows_rows) ||
         take_labelled_rows(window, scan, 0, 0));
    if (!has_labels && (place.has_other_columns || place.follows_empty_rows ||
                        !take_trimmed_rows(window, scan, blanks)))
        return false;
    for (size_t i = 0; i < window->taken; i++)
        if (window->lines[i].beside > 0)
            keep_beside(self, number + i, &window->lines[i]);
    if (window->taken > 1)
        input_skip_text(scan->from, window->lines[window->taken - 1].end);
    return true;
}

char *paste_take_line(paste_reader *self, grid_scan *scan, char *line, paste_place place)
{
    line_window *window = &self->window;
    if (!line[strspn(line, " ")]) {
        self->first_blank = self->after_blanks == scan->line ? self->first_blank : scan->line;
        self->after_blanks = scan->line + 1;
        return line;
    }
    if (scan->height != scan->width || line_is_comment(line) ||
        (place.is_within_grid && !find_line_of_cells(line)) || !window_start(window, line))
        return line;
    if (find_line_of_cells(window->lines[0].text))
        return line;
    const bool may_start_grid = !place.is_within_grid && self->waiting_count == 0;
    if (may_start_grid && take_grid(self, scan, place))
        return NULL;
    if (!place.is_under_header && is_beside_grid(self, scan, place))
        keep_beside(self, scan->line, &window->lines[0]);
    return window->lines[0].raw + (may_start_grid ? find_first_row(window, scan) : 0);
}

char *paste_next_waiting(paste_reader *self, grid_scan *scan)
{
    if (self->waiting_count == 0)
        return NULL;
    waiting_line *next = &self->waiting[self->given++];
    if (self->given == self->waiting_count)
        self->given = self->waiting_count = 0;
    scan->line = next->number;
    return next->text;
}
