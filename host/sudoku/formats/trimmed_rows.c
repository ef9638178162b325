#include "sudoku/formats/trimmed_rows.h"

#include "base/array.h"
#include "sudoku/formats/labels.h"

#include <stdlib.h>
#include <string.h>

enum { NO_ROW = -1, MOST_EMPTY_LINES = 2 };

typedef struct {
    line_window *window;
    grid_scan *scan;
    size_t first, side;       /* Lines count from the window's `first`. */
    int fields[WINDOW_LINES]; /* Of each line: 0 if it is blank, or NO_ROW. */
    size_t known;             /* The lines whose fields are counted. */
} sheet_lines;

/* Where blanks have a mark, a short row has lost cells. */
static int count_fields(line_window *window, const char *text)
{
    const split_line *row = &window->row;
    if (!text || (!strchr(text, '\t') && strlen(text) > 2 && text[strspn(text, " ")]) ||
        !window_split_fields(window, text, '\t'))
        return NO_ROW;
    for (size_t i = 0; i < row->count; i++) {
        const char *word = row->words[i].text;
        if (is_blank_mark(*word) || !(is_plain_cell(word, 9) || is_plain_cell(word, 25)))
            return NO_ROW;
    }
    return (int)row->count;
}

static const char *text_of(const sheet_lines *self, size_t line)
{
    return window_text(self->window, self->scan, self->first + line);
}

static int fields_of(sheet_lines *self, size_t line)
{
    for (; self->known <= line && self->known < WINDOW_LINES; self->known++) {
        const bool has_ended = self->known > 0 && self->fields[self->known - 1] == NO_ROW;
        self->fields[self->known] =
            has_ended ? NO_ROW : count_fields(self->window, text_of(self, self->known));
    }
    return line < WINDOW_LINES ? self->fields[line] : NO_ROW;
}

/* Whether the lines start with a grid of whole rows. It waits for no line beyond that grid. */
static bool starts_whole(sheet_lines *self)
{
    const int width = fields_of(self, 0);
    const size_t usual = width == 4 ? 4 : 9;
    for (size_t line = 1; line < (self->scan->height > 0 ? self->scan->height : usual); line++)
        if (fields_of(self, line) != width)
            return false;
    return width <= 9 || self->scan->height > 0;
}

/* The least usual side that holds the first rows; 0 if it would leave many columns empty. */
static size_t choose_side(sheet_lines *self)
{
    size_t side = self->scan->width > 0 ? self->scan->width : 9;
    size_t widest = 0;
    for (size_t line = 0; line < side && fields_of(self, line) != NO_ROW; line++) {
        widest = larger(widest, (size_t)fields_of(self, line));
        if (self->scan->width == 0 && widest > side)
            side = widest > 16 ? 25 : 16;
    }
    return widest <= side && widest + MOST_EMPTY_LINES >= side ? side : 0;
}

/* The lines of a grid that has blank lines after each row or each band; 0 for any other. */
static size_t span_with_gaps(sheet_lines *self)
{
    size_t band = 0;
    size_t line = 0;
    for (size_t rows = 0; rows < self->side; rows++, line++) {
        const bool has_gap = fields_of(self, line) == 0;
        band = band == 0 && has_gap ? rows : band;
        while (fields_of(self, line) == 0)
            line++;
        if (fields_of(self, line) == NO_ROW ||
            (band > 0 && (self->side % band != 0 || has_gap != (rows % band == 0))))
            return 0;
    }
    return band > 0 ? line : 0;
}

/* The most lines, up to a grid's, that end with a row and have none next. If the rows go on without
 * a break, it is all of them. */
static size_t span_of_rows(sheet_lines *self, size_t most)
{
    for (size_t span = most; span > 0; span--)
        if (fields_of(self, span - 1) > 0 && fields_of(self, span) <= 0)
            return span;
    size_t span = 0;
    while (fields_of(self, span) > 0)
        span++;
    return span;
}

static bool ends_in_tab(const sheet_lines *self, size_t line)
{
    const char *text = text_of(self, line);
    return *text && text[strlen(text) - 1] == '\t';
}

/* If a line keeps its last tab, only the end of the text was trimmed. Another row that is short may
 * then have lost its first cells as well as its last. */
static bool are_trimmed(sheet_lines *self, size_t span, bool fills_grid)
{
    bool keeps_tabs = false;
    bool has_bare_tabs = false;
    size_t blank_lines = 0;
    bool is_ragged = false;
    bool has_short_inner_row = false;
    for (size_t line = 0; line < span && fields_of(self, line) != NO_ROW; line++) {
        const size_t fields = (size_t)self->fields[line];
        keeps_tabs |= ends_in_tab(self, line);
        blank_lines += fields == 0;
        has_bare_tabs |= fields > 0 && line_is_frame(text_of(self, line));
        is_ragged |= fields > 0 && self->fields[line] != self->fields[0];
        has_short_inner_row |=
            fields > 0 && fields < self->side && line + 1 < span && fields_of(self, line + 1) > 0;
        if (fields > self->side)
            return false;
    }
    if (keeps_tabs && has_short_inner_row)
        return false;
    /* Among whole rows, blank lines are more likely space. */
    return is_ragged || (fills_grid && keeps_tabs && !has_bare_tabs && blank_lines > 0 &&
                         blank_lines <= MOST_EMPTY_LINES);
}

static void add_row(sheet_lines *self, const char *text)
{
    const split_line *row = &self->window->row;
    window_split_fields(self->window, text, '\t');
    for (size_t i = 0; i < self->side; i++)
        split_add_field(&self->scan->cells, i < row->count ? row->words[i].text : "");
}

/* The grid is `above` empty rows, the lines up to `end`, and empty rows for the rest. */
static void take_grid(sheet_lines *self, size_t above, size_t end, bool skips_gaps)
{
    grid_scan *scan = self->scan;
    bool has_empty_row = end < self->side;
    split_start(&scan->cells, LINE_PUZZLE);
    for (size_t row = 0; row < above; row++)
        add_row(self, "");
    for (size_t line = 0; line < end; line++) {
        has_empty_row |= !skips_gaps && self->fields[line] == 0;
        if (!skips_gaps || self->fields[line] > 0)
            add_row(self, text_of(self, line));
    }
    for (self->window->taken = self->first + end; scan->cells.count < self->side * self->side;
         self->window->taken++)
        add_row(self, "");
    scan->kind = ITEM_GRID;
    scan->rows = self->side;
    if (has_empty_row)
        scan_note(scan, NOTE_EMPTY_ROWS,
                  "a blank line is read as an empty row, and a short row as ending in blanks; to "
                  "be sure of their places, write 0 for each blank");
    else
        scan_note(scan, NOTE_SHORT_ROWS, SHORT_ROWS_NOTE);
}

/* The rows that it lacks are blank lines around it, if they can lie in just one way. */
static void take_short_grid(sheet_lines *self, size_t span, size_t blanks_before)
{
    const size_t missing = self->side - span;
    size_t blanks_after = 0;
    while (blanks_after < missing && fields_of(self, span + blanks_after) == 0)
        blanks_after++;
    const size_t above = smaller(blanks_before, missing);
    self->window->taken = self->first + span;
    if (above + blanks_after == missing)
        take_grid(self, above, span, false);
    else
        SCAN_REFUSE(self->scan,
                    "these cells fill %zu of %zu rows, and the empty rows may lie above or below "
                    "them; write 0 for each blank",
                    span, self->side);
}

static bool take_rows(sheet_lines *self, size_t blanks_before)
{
    if (fields_of(self, 0) <= 0 || starts_whole(self))
        return false;
    const size_t side = self->side = choose_side(self);
    if (side == 0)
        return false;
    const size_t gapped = span_with_gaps(self);
    const size_t span = gapped > 0 ? gapped : span_of_rows(self, side);
    if (2 * span <= side ||
        !are_trimmed(self, gapped > 0 ? gapped : smaller(span, side), gapped == 0 && span == side))
        return false;
    if (gapped > 0) {
        take_grid(self, 0, gapped, true);
    } else if (span <= side) {
        take_short_grid(self, span, blanks_before);
    } else if (span % side == 0 || self->first + span == WINDOW_LINES) {
        take_grid(self, 0, side, false);
    } else {
        self->window->taken = self->first + span;
        SCAN_REFUSE(self->scan, "these %zu rows of cells make no whole grids of %zu rows", span,
                    side);
    }
    return true;
}

/* Numbers that count the columns are cells, unless the grid is whole without them or they repeat a
 * clue of their column. */
static bool is_heading(sheet_lines *self, label_run labels)
{
    if (labels.first.kind == LABEL_NAMED ||
        (labels.first.kind == LABEL_LETTER && labels.count <= 9))
        return true;
    if (span_of_rows(self, labels.count + 1) == labels.count + 1)
        return true;
    const split_line *row = &self->window->row;
    for (size_t line = 1; line < labels.count && fields_of(self, line) != NO_ROW; line++) {
        window_split_fields(self->window, text_of(self, line), '\t');
        for (size_t i = 0; i < row->count; i++)
            if (strtoul(row->words[i].text, NULL, 10) == i + 1)
                return true;
    }
    return false;
}

bool take_trimmed_rows(line_window *window, grid_scan *scan, size_t blanks_before)
{
    sheet_lines self = {.window = window, .scan = scan};
    const char *top = window->lines[0].text;
    const label_run labels = strchr(top, '\t') ? labels_of_heading(top) : (label_run){0};
    const bool counts = labels.count >= (scan->width > 0 ? scan->width : 9);
    const bool has_heading = counts && is_heading(&self, labels);
    if (has_heading) {
        blanks_before = 0;
        while (count_fields(window, text_of(&self, 1 + blanks_before)) == 0)
            blanks_before++;
        self = (sheet_lines){.window = window, .scan = scan, .first = 1 + blanks_before};
    }
    /* Labels that stand over other columns than the grid's are no plain heading. */
    if ((counts && *top == '\t') || !take_rows(&self, blanks_before))
        return false;
    if (counts && labels.first.kind == LABEL_NUMBER)
        scan_note(scan, NOTE_HEADING, "%s", has_heading ? HEADING_NOTE : NO_HEADING_NOTE);
    return true;
}
