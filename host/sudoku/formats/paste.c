#include "sudoku/formats/paste.h"

#include "base/array.h"
#include "sudoku/formats/fields.h"
#include "sudoku/formats/labelled_rows.h"
#include "sudoku/formats/labels.h"
#include "sudoku/formats/trimmed_rows.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* The rows of one length that come next. */
typedef struct {
    size_t count, end; /* `end` is the line after the last. */
    size_t band;       /* The rows between gaps; or 0. */
    bool has_digit;
    bool has_column_number; /* Some clue is the number of its column. */
} rows_ahead;

static bool is_usual_side(const grid_scan *scan, size_t side)
{
    return scan->width > 0 ? side == scan->width
                           : side == 4 || side == 9 || side == 16 || side == 25;
}

/* Leaves its cells in the window. */
static bool is_row_of(line_window *window, const grid_scan *scan, const char *text, size_t side)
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

/* Counts up to `side` rows from line `first` on, as long as their gaps fit one grid. */
static rows_ahead count_rows(line_window *window, grid_scan *scan, size_t first, size_t side)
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

/* The row that goes on after these, as the next of a grid would; or NULL. */
static const char *row_after(line_window *window, grid_scan *scan, rows_ahead rows, size_t side)
{
    const size_t line = rows.band == 1 ? window_skip_gaps(window, scan, rows.end) : rows.end;
    const char *text = window_text(window, scan, line);
    return text && (window_split_text(window, scan, text) || is_row_of(window, scan, text, side))
               ? text
               : NULL;
}

/* A line that counts the columns is a row of cells too, and many solved grids start with it. It is
 * a heading if it is unlike the rows, or if they make a grid without it. */
static bool is_heading(line_window *window, grid_scan *scan, label_run labels, size_t next)
{
    const size_t side = labels.count;
    const char *first_row = window_text(window, scan, next);
    if (!first_row || !is_row_of(window, scan, first_row, side))
        return false;
    if (labels.first.kind == LABEL_NAMED ||
        (next > 1 && strpbrk(first_row, "|!") && !strpbrk(window->lines[0].text, "|!")))
        return true;
    const rows_ahead rows = count_rows(window, scan, next, side);
    if (labels.first.kind == LABEL_LETTER && side <= 9 && rows.has_digit)
        return true;
    if (rows.count < side)
        return false;
    const char *after = row_after(window, scan, rows, side);
    const bool clashes =
        rows.has_column_number && labels_of_heading(window->lines[rows.end - 1].text).count == 0;
    if (!after || (clashes && labels_of_heading(after).count == side)) {
        scan_note(scan, NOTE_HEADING, HEADING_NOTE);
        return true;
    }
    if (clashes)
        scan_note(scan, NOTE_HEADING, NO_HEADING_NOTE);
    return false;
}

/* Below a grid, it starts no other: no row follows, or the next heading does. */
static bool is_footing(line_window *window, grid_scan *scan, size_t side, size_t next)
{
    const char *text = window_text(window, scan, next);
    return !text || (next > 1 && labels_of_heading(text).count == side) ||
           !(window_split_text(window, scan, text) || is_row_of(window, scan, text, side));
}

/* A spreadsheet sees to its own heading, unless its rows have labels. */
static bool take_column_labels(paste_reader *self, grid_scan *scan, paste_place place)
{
    line_window *window = &self->window;
    const char *text = window->lines[0].text;
    const label_run labels = labels_of_heading(text);
    if (!is_usual_side(scan, labels.count) || window->lines[0].beside > 0)
        return false;
    const bool had_heading = self->had_heading;
    const size_t next = window_skip_gaps(window, scan, 1);
    self->had_heading =
        (window_text(window, scan, next) && take_labelled_rows(window, scan, next, labels.count)) ||
        (!is_record(text) && is_heading(window, scan, labels, next));
    if (self->had_heading)
        return true;
    if (!place.follows_rows || (is_record(text) && !had_heading) ||
        !is_footing(window, scan, labels.count, next))
        return false;
    if (!had_heading && labels.first.kind == LABEL_NUMBER)
        scan_note(scan, NOTE_HEADING, "this row counts the columns, and is read as their labels");
    return true;
}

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
    const rows_ahead rows = count_rows(window, scan, 0, side);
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
    if (place.is_within_grid)
        return line_is_frame(text) || is_row_of(window, scan, text, 9);
    return is_row_of(window, scan, text, 9) && count_rows(window, scan, 0, 9).count == 9;
}

static bool take_grid(paste_reader *self, grid_scan *scan, paste_place place)
{
    line_window *window = &self->window;
    const uint64_t number = scan->line;
    const size_t blanks = self->after_blanks == number ? number - self->first_blank : 0;
    const bool has_labels = !place.is_under_header && (take_column_labels(self, scan, place) ||
                                                       take_labelled_rows(window, scan, 0, 0));
    if (!has_labels && (place.has_other_columns || !take_trimmed_rows(window, scan, blanks)))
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
