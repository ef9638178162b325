#include "sudoku/formats/column_labels.h"

#include "sudoku/formats/labelled_rows.h"
#include "sudoku/formats/labels.h"
#include "sudoku/formats/rows_ahead.h"

#include <string.h>

static bool is_usual_side(const grid_scan *scan, size_t side)
{
    return scan->width > 0 ? side == scan->width
                           : side == 4 || side == 9 || side == 16 || side == 25;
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
    const rows_ahead rows = count_rows_ahead(window, scan, next, side);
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

bool take_column_labels(line_window *window, bool *has_heading, grid_scan *scan, bool follows_rows)
{
    const char *text = window->lines[0].text;
    const label_run labels = labels_of_heading(text);
    if (!is_usual_side(scan, labels.count) || window->lines[0].beside > 0)
        return false;
    const bool had_heading = *has_heading;
    const size_t next = window_skip_gaps(window, scan, 1);
    *has_heading =
        (window_text(window, scan, next) && take_labelled_rows(window, scan, next, labels.count)) ||
        (!is_record(text) && is_heading(window, scan, labels, next));
    if (*has_heading)
        return true;
    if (!follows_rows || (is_record(text) && !had_heading) ||
        !is_footing(window, scan, labels.count, next))
        return false;
    if (!had_heading && labels.first.kind == LABEL_NUMBER)
        scan_note(scan, NOTE_HEADING, "this row counts the columns, and is read as their labels");
    return true;
}
