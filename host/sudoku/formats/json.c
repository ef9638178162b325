#include "sudoku/formats/json.h"

#include "sudoku/formats/json_grids.h"
#include "sudoku/formats/json_text.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_LEAD = 100, USUAL_ELEMENT_BYTES = 4096, FEWEST_CELLS = 4 };

/* 0 from the end of the line on. Call it for each offset in turn. */
static char byte_of_line(input *from, size_t offset)
{
    const uint8_t *bytes = NULL;
    const char byte = (char)(input_peek(from, &bytes, offset + 1) > offset ? bytes[offset] : 0);
    return (char)(byte == '\n' || byte == '\r' ? 0 : byte);
}

/* Where a value starts: after spaces, or a lead such as `grid = np.array(`. SIZE_MAX for none. */
static size_t find_start(const json_reader *self, const grid_scan *scan)
{
    bool is_bare = true;
    bool is_assigned = false;
    for (size_t offset = 0; offset < LONGEST_LEAD; offset++) {
        const char byte = byte_of_line(scan->from, offset);
        const bool is_gap = byte == ' ' || byte == '\t' || (byte == ',' && self->is_within_line);
        if ((byte == '[' || byte == '{') && (is_bare || is_assigned))
            return offset;
        if (is_bare && (byte == '(' || (byte == '"' && scan->format == FORMAT_JSON)))
            return offset;
        is_assigned |= !is_bare && (byte == '=' || byte == '(');
        if (!is_gap && !isalpha((unsigned char)byte) &&
            (is_bare || !byte || !(isdigit((unsigned char)byte) || strchr("=(._:", byte))))
            break;
        is_bare &= is_gap;
    }
    return SIZE_MAX;
}

static bool ends_line(input *from, size_t offset)
{
    for (char byte; (byte = byte_of_line(from, offset)) && byte != '#' && byte != '/'; offset++)
        if (!strchr(" \t,;)]}", byte) || offset > MAX_VALUE_BYTES)
            return false;
    return true;
}

static void refuse_syntax(grid_scan *scan, const json_ahead *found, bool goes_on)
{
    if (input_status(scan->from) != POLYA_OK) {
        scan->has_ended = true;
    } else if (found->is_too_deep) {
        SCAN_GIVE_UP(scan, "JSON may be nested %d deep", MAX_NESTING);
    } else if (found->is_too_long) {
        SCAN_GIVE_UP(scan, "a string of JSON may have %dK", MAX_VALUE_BYTES >> 10);
    } else if (goes_on) {
        SCAN_REFUSE(scan, "this JSON is damaged: %s", found->error.text);
    } else {
        scan->line += (uint64_t)(found->error.line > 1 ? found->error.line - 1 : 0);
        SCAN_GIVE_UP(scan, "this JSON is damaged, and is read no further: %s", found->error.text);
    }
}

static bool try_entering(json_reader *self, grid_scan *scan, const json_ahead *found, size_t start,
                         json_level level)
{
    if (found->value || !found->is_too_long || self->depth == MAX_NESTING)
        return false;
    input_skip_text(scan->from, start);
    const char opener = json_skip_space(scan->from);
    if (opener != '[' && opener != '{')
        return false;
    input_skip_text(scan->from, 1);
    level.closer = opener == '[' ? ']' : '}';
    self->levels[self->depth++] = level;
    return true;
}

static void gather(json_reader *self, grid_scan *scan, json_t *value)
{
    self->line = scan->line;
    self->grids = self->grids ? self->grids : json_array();
    if (!self->grids || !json_gather_grids(self->grids, scan, value))
        scan_fail(scan, OUT_OF_MEMORY(&scan->why));
}

/* A row alone is one of several, unless more follows it, as in [123] [45]. */
static bool take_first_value(json_reader *self, grid_scan *scan, const json_ahead *found)
{
    json_t *value = found->value;
    const size_t count = json_array_size(value);
    const bool holds_grid = json_holds_grid(scan, value);
    const bool is_row = json_is_row(scan, value) && count <= POLYA_MAX_SUDOKU_SIDE + 1 &&
                        (!holds_grid || count == 16);
    if (scan->format != FORMAT_JSON &&
        (is_row ? count < FEWEST_CELLS || !ends_line(scan->from, found->bytes)
                : !holds_grid && !found->is_surely_json && !json_is_row(scan, value)))
        return false;
    input_skip_text(scan->from, found->bytes);
    self->is_within_line = true;
    self->entries = 0;
    if (is_row)
        json_take_row(scan, value);
    else if (holds_grid || self->has_found_any || !found->is_surely_json)
        gather(self, scan, value);
    else
        refuse_for_lack_of_grids(scan, "JSON");
    self->has_found_any = true;
    return true;
}

/* In JSON Lines the next line starts as the damaged one does, and reading goes on there. */
static void refuse_first_value(grid_scan *scan, const json_ahead *found)
{
    const char opener = byte_of_line(scan->from, 0);
    size_t length = 0;
    while (length < MAX_VALUE_BYTES && byte_of_line(scan->from, length))
        length++;
    const uint8_t *bytes = NULL;
    const size_t available = input_peek(scan->from, &bytes, length + 3);
    const size_t next =
        length +
        (available > length + 1 && bytes[length] == '\r' && bytes[length + 1] == '\n' ? 2 : 1);
    const bool goes_on = length > 2 && next < available && (char)bytes[next] == opener &&
                         bytes[length - 1] != ',' && found->error.line <= 2;
    refuse_syntax(scan, found, goes_on);
    if (goes_on)
        input_skip_text(scan->from, next);
}

/* What only looks like a list, such as [[5 3 0] or [Puzzle], is left to the reader of text. */
static bool start_value(json_reader *self, grid_scan *scan)
{
    const size_t start = scan->line > self->text_until ? find_start(self, scan) : SIZE_MAX;
    if (start == SIZE_MAX)
        return false;
    json_ahead found;
    json_look_ahead(&found, scan->from, start, MAX_NESTING);
    bool is_taken = true;
    if (found.value) {
        is_taken = take_first_value(self, scan, &found);
    } else if (try_entering(self, scan, &found, start, (json_level){.rank = NAMED_OTHERWISE})) {
        self->entries = 0;
    } else if (found.is_surely_json || found.is_too_deep || scan->format == FORMAT_JSON) {
        refuse_first_value(scan, &found);
    } else {
        self->text_until = scan->line + (uint64_t)found.error.line - 1;
        is_taken = false;
    }
    json_decref(found.value);
    return is_taken;
}

/* Takes a member's name and its colon. */
static json_t *take_key(grid_scan *scan)
{
    json_ahead found;
    json_look_ahead(&found, scan->from, 0, 0);
    if (json_is_string(found.value)) {
        input_skip_text(scan->from, found.bytes);
        if (json_skip_space(scan->from) == ':') {
            input_skip_text(scan->from, 1);
            json_skip_space(scan->from);
            return found.value;
        }
    }
    json_decref(found.value);
    refuse_syntax(scan, &(json_ahead){.error.text = "a name and a colon are expected"}, false);
    return NULL;
}

/* Members come one at a time here, so solutions never stand in for puzzles, and the first member
 * that is named as a puzzle shuts out the later ones of other names. */
static void take_element(json_reader *self, grid_scan *scan, const char *key)
{
    json_level *level = &self->levels[self->depth - 1];
    const name_rank rank = key ? rank_of_name(key) : level->rank;
    const bool is_ignored =
        level->is_ignored ||
        (key && (rank == NAMED_SOLUTION || (level->has_puzzle_member && rank != NAMED_PUZZLE)));
    json_ahead found;
    json_look_ahead(&found, scan->from, 0, MAX_NESTING - self->depth);
    const bool is_entered =
        try_entering(self, scan, &found, 0, (json_level){.rank = rank, .is_ignored = is_ignored});
    if (!is_entered && !found.value) {
        refuse_syntax(scan, &found, false);
        return;
    }
    const bool holds_grid = is_entered || json_holds_grid(scan, found.value);
    if (key && holds_grid && is_ignored && rank != NAMED_SOLUTION && !level->is_ignored)
        scan_note(scan, NOTE_OTHER_GRID, "'%.40s' is not read; to read it, take it out on its own",
                  key);
    level->has_puzzle_member |= key && holds_grid && rank == NAMED_PUZZLE;
    if (is_entered)
        return;
    input_skip_text(scan->from, found.bytes);
    const bool is_expected = (!key || is_whole_number(key)) &&
                             (level->has_grids || self->depth == 1 || level->rank == NAMED_PUZZLE ||
                              json_is_object(found.value));
    if (!is_ignored && json_is_row(scan, found.value) && !key && !holds_grid && is_expected)
        json_take_row(scan, found.value);
    else if (!is_ignored && (holds_grid || is_expected))
        gather(self, scan, found.value);
    level->has_grids |= holds_grid;
    self->has_found_any |= !is_ignored && (holds_grid || scan->kind == ITEM_LINE);
    json_decref(found.value);
}

static void step_within(json_reader *self, grid_scan *scan)
{
    json_level *level = &self->levels[self->depth - 1];
    char next = json_skip_space(scan->from);
    const bool has_comma = level->has_elements && next == ',';
    if (has_comma) {
        input_skip_text(scan->from, 1);
        next = json_skip_space(scan->from);
    }
    scan->line = input_line_number(scan->from) + 1;
    if (next == level->closer) {
        input_skip_text(scan->from, 1);
        self->is_within_line = --self->depth == 0;
        if (self->depth == 0 && !self->has_found_any)
            refuse_for_lack_of_grids(scan, "JSON");
    } else if (!next || (level->has_elements && !has_comma)) {
        refuse_syntax(scan, &(json_ahead){.error.text = "a comma or a bracket is expected"}, false);
    } else {
        level->has_elements = true;
        json_t *key = level->closer == '}' ? take_key(scan) : NULL;
        if (!scan->has_ended)
            take_element(self, scan, json_string_value(key));
        json_decref(key);
    }
}

static void give_grid(json_reader *self, grid_scan *scan)
{
    const size_t count = json_array_size(self->grids);
    scan->line = self->line;
    scan->entry = count > 1 || self->depth > 0 ? ++self->entries : 0;
    json_take_grid(scan, json_array_get(self->grids, self->given++));
    if (self->given == count) {
        json_array_clear(self->grids);
        self->given = 0;
    }
}

bool json_reader_step(json_reader *self, grid_scan *scan)
{
    if (self->grids && json_array_size(self->grids) > 0) {
        give_grid(self, scan);
        return true;
    }
    if (self->depth > 0) {
        step_within(self, scan);
        return true;
    }
    const uint8_t *bytes = NULL;
    const bool starts_with_cell =
        input_peek_text(scan->from, &bytes, 1) > 0 && *bytes >= '.' && *bytes <= '9';
    return !starts_with_cell && start_value(self, scan);
}

bool json_reader_is_ready(const json_reader *self, const grid_scan *scan)
{
    const uint8_t *bytes = NULL;
    return self->grids &&
           (json_array_size(self->grids) > 0 ||
            (self->depth > 0 && input_peek(scan->from, &bytes, 0) >= USUAL_ELEMENT_BYTES));
}

void json_reader_free(json_reader *self)
{
    json_decref(self->grids);
}
