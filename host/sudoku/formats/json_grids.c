#include "sudoku/formats/json_grids.h"

#include "base/array.h"
#include "sudoku/formats/fields.h"

#include <stdio.h>
#include <string.h>

enum { FEWEST_ROWS = 3 };

static bool is_cell(const grid_scan *scan, const json_t *value)
{
    if (json_is_string(value))
        return json_string_length(value) < WORD_SIZE &&
               !looks_like_grid(scan, json_string_value(value));
    return !json_is_array(value) && !json_is_object(value);
}

bool json_is_row(const grid_scan *scan, const json_t *value)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!is_cell(scan, json_array_get(value, i)))
            return false;
    return json_array_size(value) > 0;
}

/* A cell's pencilmarks, as a list of digits. */
static bool is_digit_list(const json_t *value)
{
    for (size_t i = 0; i < json_array_size(value); i++) {
        const double digit = json_number_value(json_array_get(value, i));
        if (digit < 1 || digit > 9 || digit != (int)digit)
            return false;
    }
    return json_is_array(value) && json_array_size(value) <= 9;
}

/* Lists of digits are pencilmarks if their lengths differ, and otherwise the rows of solved grids.
 */
static bool has_pencilmarks(const grid_scan *scan, const json_t *value, bool is_flat)
{
    const size_t rows = is_flat ? 1 : json_array_size(value);
    size_t first_length = SIZE_MAX;
    bool differs = false;
    for (size_t i = 0; i < rows; i++) {
        const json_t *row = is_flat ? value : json_array_get(value, i);
        if (json_array_size(row) != (is_flat ? NINE_BY_NINE : rows))
            return false;
        for (size_t j = 0; j < json_array_size(row); j++) {
            const json_t *cell = json_array_get(row, j);
            if (!is_cell(scan, cell) && !is_digit_list(cell))
                return false;
            first_length = i + j == 0 ? json_array_size(cell) : first_length;
            differs |= json_array_size(cell) != first_length;
        }
    }
    return differs;
}

static bool is_row_of_grid(const grid_scan *scan, const json_t *row, size_t rows)
{
    const size_t cells = (size_t)scan->height * scan->width;
    if (json_is_string(row))
        return json_string_length(row) >= (scan->width > 0 ? scan->width : larger(rows, 4)) &&
               !looks_like_grid(scan, json_string_value(row)) &&
               !strpbrk(json_string_value(row), "abcdefghijklmnopqrstuv");
    return json_is_row(scan, row) && json_array_size(row) <= POLYA_MAX_SUDOKU_SIDE + 1 &&
           (json_array_size(row) != cells || scan->height == 1);
}

/* Most of its rows must be good, so that one bad row makes one bad grid. */
static bool has_rows(const grid_scan *scan, const json_t *value)
{
    const size_t count = json_array_size(value);
    size_t good = 0;
    for (size_t i = 0; i < count; i++)
        good += is_row_of_grid(scan, json_array_get(value, i), count);
    const bool has_strings = json_is_string(json_array_get(value, 0));
    if (has_strings && count > POLYA_MAX_SUDOKU_SIDE)
        return false;
    if (good > 0 && good < count && has_strings && count == 16)
        return json_string_length(json_array_get(value, 0)) == count && good > 1;
    return (2 * good > count && (count >= FEWEST_ROWS || count == scan->height)) ||
           has_pencilmarks(scan, value, false);
}

/* A column of a table may be as long as a grid: an index, or counts that are all beyond a digit. */
static bool is_column_of_numbers(const json_t *value)
{
    const size_t count = json_array_size(value);
    const double first = json_number_value(json_array_get(value, 0));
    bool is_index = count >= 16;
    bool has_counts = count >= 16 && count <= NINE_BY_NINE;
    for (size_t i = 0; i < count; i++) {
        const double number = json_number_value(json_array_get(value, i));
        is_index &= number == first + (double)i;
        has_counts &= number > 9 && number <= NINE_BY_NINE;
    }
    return is_index || has_counts;
}

static bool is_grid(const grid_scan *scan, const json_t *value)
{
    const size_t count = json_array_size(value);
    if (json_is_string(value))
        return looks_like_grid(scan, json_string_value(value));
    if (json_is_row(scan, value) && !is_column_of_numbers(value) &&
        (count == 16 || count == NINE_BY_NINE || count == 256 || count == 625 ||
         count == (size_t)scan->height * scan->width || (scan->is_for_patterns && count == 27)))
        return true;
    return has_rows(scan, value) || has_pencilmarks(scan, value, true);
}

bool json_holds_grid(const grid_scan *scan, json_t *value)
{
    if (is_grid(scan, value))
        return true;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (json_holds_grid(scan, json_array_get(value, i)))
            return true;
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        if (json_holds_grid(scan, json_object_iter_value(at)))
            return true;
    return false;
}

/* Whether it is a grid, a row or a cell without a blank. */
static bool is_solved(const json_t *value)
{
    if (json_is_string(value))
        return json_string_length(value) > 0 && !strpbrk(json_string_value(value), ".0_*xX?- ");
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!is_solved(json_array_get(value, i)))
            return false;
    return json_array_size(value) > 0 || json_number_value(value) > 0;
}

/* Numbered members are the entries of a list, and so each is in the place of a grid. */
static unsigned member_claim(const grid_scan *scan, void *member)
{
    const char *key = json_object_iter_key(member);
    json_t *value = json_object_iter_value(member);
    return field_claim(rank_of_name(key), is_whole_number(key) || json_holds_grid(scan, value),
                       json_is_number(value));
}

/* The members with the strongest claim are read. */
static bool gather_members(json_t *grids, grid_scan *scan, json_t *object)
{
    unsigned strongest = 0;
    const char *name = NULL;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const unsigned claim = member_claim(scan, at);
        name = claim > strongest ? json_object_iter_key(at) : name;
        strongest = claim > strongest ? claim : strongest;
    }
    if (!name)
        return json_array_append(grids, object) == 0;
    if (rank_of_name(name) == NAMED_SOLUTION)
        note_choice_of_field(scan, name, NULL);
    bool has_memory = true;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        const unsigned claim = member_claim(scan, at);
        const bool holds_puzzle = claim >= field_claim(NAMED_OTHERWISE, true, false);
        if (claim == strongest && holds_puzzle && !is_whole_number(key) &&
            is_solved(json_object_iter_value(at)) != is_solved(json_object_get(object, name)))
            scan_note(scan, NOTE_RECORD, "both '%.40s' and '%.40s' are read, though one is solved",
                      name, key);
        if (key == name || (claim == strongest && holds_puzzle))
            has_memory &= json_gather_grids(grids, scan, json_object_iter_value(at));
        else if (holds_puzzle)
            note_choice_of_field(scan, name, key);
    }
    return has_memory;
}

/* Grids may follow each other in one list of rows. */
static bool gather_rows(json_t *grids, const grid_scan *scan, json_t *rows)
{
    const size_t count = json_array_size(rows);
    const size_t height =
        scan->height > 0 ? scan->height : json_array_size(json_array_get(rows, 0));
    if (height < 4 || count <= height || count % height != 0 ||
        !json_is_array(json_array_get(rows, 0)) || !has_rows(scan, rows))
        return json_array_append(grids, rows) == 0;
    for (size_t i = 0; i < count; i++)
        if ((i % height == 0 && json_array_append_new(grids, json_array()) != 0) ||
            json_array_append(json_array_get(grids, json_array_size(grids) - 1),
                              json_array_get(rows, i)) != 0)
            return false;
    return true;
}

/* A record of a table has one unsolved grid, and its solution or a number beside it. Returns that
 * grid, or NULL for any other list. */
static json_t *find_puzzle_of_record(const grid_scan *scan, const json_t *list)
{
    json_t *puzzle = NULL;
    size_t solutions = 0;
    bool has_number = false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *field = json_array_get(list, i);
        if (!is_grid(scan, field) && (json_is_array(field) || json_is_object(field)))
            return NULL;
        if (!is_grid(scan, field))
            has_number |= json_is_number(field);
        else if (is_solved(field))
            solutions++;
        else if (puzzle)
            return NULL;
        else
            puzzle = field;
    }
    return solutions == 1 || (solutions == 0 && has_number) ? puzzle : NULL;
}

bool json_gather_grids(json_t *grids, grid_scan *scan, json_t *value)
{
    if (json_is_object(value))
        return gather_members(grids, scan, value);
    if (!json_is_array(value) || json_is_row(scan, value) || is_grid(scan, value))
        return gather_rows(grids, scan, value);
    json_t *puzzle = find_puzzle_of_record(scan, value);
    if (puzzle) {
        scan_note(
            scan, NOTE_RECORD,
            "a list with one unsolved grid is read as a record, and its other entries as remarks");
        return gather_rows(grids, scan, puzzle);
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!json_gather_grids(grids, scan, json_array_get(value, i)))
            return false;
    return true;
}

/* What is no cell gets a text that every reader refuses. */
static void add_cell(split_line *cells, const json_t *value)
{
    char text[2 * WORD_SIZE] = "";
    if (json_is_string(value))
        snprintf(text, sizeof text, "%s", json_string_value(value));
    else if (json_is_number(value))
        snprintf(text, sizeof text, "%.15g", json_number_value(value));
    else if (json_is_boolean(value))
        text[0] = json_is_true(value) ? 'x' : '.';
    else if (!json_is_null(value) && !is_digit_list(value))
        strcpy(text, "...?");
    for (size_t i = 0; is_digit_list(value) && i < json_array_size(value); i++)
        text[i] = (char)('0' + (int)json_number_value(json_array_get(value, i)));
    split_add_field(cells, text);
}

static void add_row(split_line *cells, const json_t *row, bool has_numbers)
{
    if (json_is_string(row))
        split_add_row(cells, json_string_value(row), has_numbers);
    for (size_t i = 0; i < json_array_size(row); i++)
        add_cell(cells, json_array_get(row, i));
}

void json_take_row(grid_scan *scan, const json_t *row)
{
    split_start(&scan->cells, LINE_ROW);
    add_row(&scan->cells, row, false);
    scan->kind = ITEM_LINE;
}

void json_take_grid(grid_scan *scan, const json_t *grid)
{
    if (json_is_string(grid)) {
        scan_take_field(scan, json_string_value(grid));
        return;
    }
    if (!json_is_array(grid)) {
        SCAN_REFUSE(scan, "there is no %s here", scan_noun(scan));
        return;
    }
    split_start(&scan->cells, LINE_PUZZLE);
    scan->kind = ITEM_GRID;
    scan->rows = has_rows(scan, grid) ? json_array_size(grid) : 0;
    if (scan->rows == 0)
        add_row(&scan->cells, grid, false);
    for (size_t i = 0, width = 0; i < scan->rows && scan->kind == ITEM_GRID; i++) {
        add_row(&scan->cells, json_array_get(grid, i), scan->rows > 9);
        width = i == 0 ? scan->cells.count : width;
        if (scan->cells.count != (i + 1) * width)
            SCAN_REFUSE(scan, "row %zu of this list has %zu cells, and the first has %zu", i + 1,
                        scan->cells.count - i * width, width);
    }
}
