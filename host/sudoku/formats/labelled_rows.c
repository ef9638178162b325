#include "sudoku/formats/labelled_rows.h"

#include "base/array.h"
#include "sudoku/formats/labels.h"

#include <stdlib.h>
#include <string.h>

enum { LEFT = 1, RIGHT = 2 };

/* A sparse row of a larger grid may look like one of these, so they must fit exactly. */
enum { SMALLEST_SIDE = 4 };

/* One way to read the lines. */
typedef struct {
    size_t first, side;
    char delimiter; /* 0 for free text. */
    unsigned ends;  /* At which the labels stand. */
} layout;

typedef struct {
    label_run left, right;
    size_t end;                /* The line after the last row. */
    size_t misfit, its_length; /* The first line with too few or too many cells; or 0. */
    size_t odd_cells;          /* One is a slip, which is refused by its place. */
    bool fills_far_column;     /* The one opposite the labels has a cell that is not empty. */
    bool repeats_label;        /* Some row has its number as a clue too. */
    size_t shortest, longest;  /* Of the rows, before any is filled up. */
} reading;

static bool add_label(label_run *run, const char *word, size_t side)
{
    grid_label label;
    const size_t length = label_read(&label, word);
    return length > 0 && !word[length] && label_run_add(run, label, side);
}

/* These two leave a row's cells in the window, without its labels. */
static bool split_fields(reading *found, line_window *window, const char *text, layout how)
{
    split_line *row = &window->row;
    if (!window_split_fields(window, text, how.delimiter) || row->count == 0)
        return false;
    if (how.ends & RIGHT && !add_label(&found->right, row->words[--row->count].text, how.side))
        return false;
    if (how.ends & LEFT) {
        if (row->count == 0 || !add_label(&found->left, row->words[0].text, how.side))
            return false;
        memmove(row->words, row->words + 1, --row->count * sizeof *row->words);
    }
    while (how.side > SMALLEST_SIDE && row->count > how.side && !*row->words[row->count - 1].text)
        row->count--;
    found->shortest = smaller(found->shortest, row->count);
    found->longest = larger(found->longest, row->count);
    /* Editors trim the tabs at the end of a line. */
    const bool may_be_trimmed =
        how.delimiter == '\t' && how.ends == LEFT && how.side > SMALLEST_SIDE;
    while (may_be_trimmed && row->count < how.side)
        row->words[row->count++] = (cell_word){""};
    return true;
}

static bool split_text(reading *found, line_window *window, const char *text, layout how)
{
    char cells[WINDOW_LINE_BYTES];
    text += strspn(text, " \t");
    if (how.ends & LEFT) {
        grid_label label;
        const size_t length = label_read(&label, text);
        if (length == 0 || !label_run_add(&found->left, label, how.side))
            return false;
        text += length;
    }
    if (strstr(text, "\t\t") || strstr(text, ",,") || strstr(text, ";;"))
        return false; /* Free text has no empty cells. */
    size_t end = strlen(text);
    memcpy(cells, text, end + 1);
    if (how.ends & RIGHT) {
        while (end > 0 && strchr(" \t", cells[end - 1]))
            cells[--end] = '\0';
        while (end > 0 && !strchr(" \t|!", cells[end - 1]))
            end--;
        if (!add_label(&found->right, cells + end, how.side))
            return false;
        cells[end] = '\0';
    }
    line_split(&window->row, cells, (uint32_t)how.side);
    return window->row.kind == LINE_ROW ||
           line_split_dashes(&window->row, cells, (uint32_t)how.side);
}

static void add_row(reading *found, grid_scan *scan, const split_line *row, layout how)
{
    if (row->count != how.side) {
        found->its_length = found->misfit > 0 ? found->its_length : row->count;
        found->misfit = found->misfit > 0 ? found->misfit : found->end;
        return;
    }
    const label_run *labels = how.ends & LEFT ? &found->left : &found->right;
    for (size_t i = 0; i < how.side; i++) {
        const char *word = row->words[i].text;
        split_add_field(&scan->cells, word);
        found->odd_cells += !is_plain_cell(word, how.side);
        found->repeats_label |=
            labels->first.value > 0 && strtoul(word, NULL, 10) == labels->last.value;
    }
    const char *far = row->words[how.ends == LEFT ? how.side - 1 : 0].text;
    found->fills_far_column |= *far && is_plain_cell(far, how.side);
}

/* Leaves the grid in the scan's cells. The first row must fit, so that no line is awaited in vain.
 */
static bool read_rows(reading *found, line_window *window, grid_scan *scan, layout how)
{
    const split_line *row = &window->row;
    *found = (reading){.end = how.first, .shortest = how.side};
    split_start(&scan->cells, LINE_PUZZLE);
    for (size_t rows = 0; rows < how.side; rows++, found->end++) {
        if (rows > 0)
            found->end = window_skip_gaps(window, scan, found->end);
        const char *text = window_text(window, scan, found->end);
        if (!text || !(how.delimiter ? split_fields : split_text)(found, window, text, how) ||
            ((rows == 0 || how.side == SMALLEST_SIDE) && row->count != how.side))
            return false;
        add_row(found, scan, row, how);
        if (found->odd_cells > (how.side > SMALLEST_SIDE))
            return false;
    }
    return true;
}

/* Whether a heading stands over the cells, with an empty field over labels on the left. */
static bool is_under_heading(line_window *window, layout how)
{
    return how.first > 0 && how.delimiter &&
           window_split_fields(window, window->lines[0].text, how.delimiter) &&
           !*window->row.words[0].text == (how.ends == LEFT);
}

/* The labels may be the outer column of a grid, if the column opposite them is empty. */
static bool may_be_cells(const reading *found, layout how)
{
    const label_kind kind = (how.ends == LEFT ? found->left : found->right).first.kind;
    return how.ends != (LEFT | RIGHT) && !found->fills_far_column &&
           (kind == LABEL_NUMBER || (kind == LABEL_LETTER && how.side > 9));
}

/* They are cells if the rows have room for no more, or if no clue repeats them. */
static bool are_cells(grid_scan *scan, const reading *found, layout how)
{
    if (how.first > 0 || (found->longest < how.side && found->shortest == found->longest))
        return true;
    scan_note(scan, NOTE_LABELS, "a column counts the rows, and is read as %s",
              found->repeats_label ? "their labels" : "cells; if it holds their labels, remove it");
    return !found->repeats_label;
}

/* The heading of a table may serve the records after this grid too. */
static bool table_goes_on(line_window *window, grid_scan *scan, layout how, size_t end)
{
    if (how.first == 0 || !how.delimiter || how.delimiter == '|')
        return false;
    const size_t line = window_skip_gaps(window, scan, end);
    const char *next = window_text(window, scan, line);
    if (next && !strchr(next, how.delimiter)) /* A title may part its grids. */
        next = window_text(window, scan, window_skip_gaps(window, scan, line + 1));
    return next && labels_of_heading(next).count == 0 &&
           window_split_fields(window, next, how.delimiter) && window->row.count > how.side;
}

typedef enum { NO_FIT, TAKEN, LEFT_TO_OTHERS } outcome;

static outcome try_layout(line_window *window, grid_scan *scan, layout how)
{
    reading found;
    layout mirrored = how;
    mirrored.ends = RIGHT;
    const bool fits_mirrored =
        how.ends == LEFT && read_rows(&found, window, scan, mirrored) && found.misfit == 0;
    if (!read_rows(&found, window, scan, how))
        return NO_FIT;
    const bool is_certain = is_under_heading(window, how);
    if ((!is_certain && may_be_cells(&found, how) && are_cells(scan, &found, how)) ||
        table_goes_on(window, scan, how, found.end))
        return LEFT_TO_OTHERS;
    window->taken = found.end;
    scan->kind = ITEM_GRID;
    scan->rows = how.side;
    if (fits_mirrored && !is_certain) {
        SCAN_REFUSE(scan, "the first and the last column both count the rows, and only one holds "
                          "their labels; remove that one");
    } else if (found.misfit > 0) {
        scan->line += found.misfit;
        SCAN_REFUSE(scan, "this row has %zu cells beside its label, in a grid of %zu columns",
                    found.its_length, how.side);
    } else if (found.shortest < how.side) {
        scan_note(scan, NOTE_SHORT_ROWS, SHORT_ROWS_NOTE);
    }
    return TAKEN;
}

static outcome try_side(line_window *window, grid_scan *scan, size_t first, size_t side)
{
    static const char delimiters[] = {'\t', ';', ',', '|', 0};
    const char *text = window->lines[first].text;
    outcome result = NO_FIT;
    const bool is_table = first > 0 && is_record(window->lines[0].text);
    for (size_t i = 0; result == NO_FIT && i < LENGTH(delimiters) - is_table; i++) {
        /* Of an empty row whose tabs were trimmed, only the label is left. */
        const bool may_fit = strchr(text, delimiters[i]) ||
                             (delimiters[i] == '\t' && strlen(text) < sizeof "Row 1:");
        for (unsigned ends = LEFT; may_fit && result == NO_FIT && ends <= (LEFT | RIGHT); ends++)
            result = try_layout(window, scan, (layout){first, side, delimiters[i], ends});
    }
    return result;
}

/* Most lines have no label at either end, and this spares them all the layouts. */
static bool may_have_label(const char *text)
{
    size_t end = strlen(text);
    while (end > 0 && strchr(CELL_SEPARATORS, text[end - 1]))
        end--;
    while (end > 0 && !strchr(CELL_SEPARATORS, text[end - 1]))
        end--;
    grid_label label;
    return label_read(&label, text + strspn(text, CELL_SEPARATORS)) > 0 ||
           label_read(&label, text + end) > 0;
}

bool take_labelled_rows(line_window *window, grid_scan *scan, size_t first, size_t columns)
{
    static const size_t usual_sides[] = {9, 16, 25, 4};
    const size_t known = columns > 0 ? columns : scan->width;
    if (!may_have_label(window->lines[first].text))
        return false;
    if (known > 0)
        return try_side(window, scan, first, known) == TAKEN;
    outcome result = NO_FIT;
    for (size_t i = 0; result == NO_FIT && i < LENGTH(usual_sides); i++)
        result = try_side(window, scan, first, usual_sides[i]);
    return result == TAKEN;
}
