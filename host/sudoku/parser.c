#include "sudoku/parser.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MAX_LINE_BYTES = 1 << 16, NINE_CELLS = 81, SMALL_CELLS = 16 };

static void refuse(const puzzle_parser *self, parsed_puzzle *next, uint64_t line)
{
    const fault cause = next->why;
    fault_set(&next->why, "%s:%" PRIu64 ": %.999s", input_name(self->from), line, cause.text);
    next->kind = PARSED_ERROR;
}

static polya_status choose_box(const puzzle_parser *self, parsed_puzzle *next, uint32_t side)
{
    const uint32_t root = (uint32_t)sqrt(side);
    next->box = self->box.rows > 0 ? self->box : (box_shape){root, root};
    if (side > POLYA_MAX_SUDOKU_SIDE)
        return FAIL(&next->why, POLYA_ELIMIT, "a grid may be 25x25, and this one is %ux%u", side,
                    side);
    if (grid_side(next->box) == side && side > 1)
        return POLYA_OK;
    if (self->box.rows > 0)
        return FAIL(&next->why, POLYA_EINPUT, "a %ux%u grid does not have boxes of %ux%u", side,
                    side, self->box.rows, self->box.columns);
    return FAIL(
        &next->why, POLYA_EINPUT,
        "this is a %ux%u grid, or a damaged one; give the shape of its boxes with " BOX_SETTING
        " RxC",
        side, side);
}

static void finish(puzzle_parser *self, parsed_puzzle *next, const cell_word *words, size_t count,
                   uint64_t line)
{
    const uint32_t known = self->box.rows > 0 ? grid_side(self->box) : 9;
    const bool is_sukaku = count == (size_t)known * known * known && count <= MAX_WORDS;
    const uint32_t side = is_sukaku ? known : (uint32_t)sqrt((double)count);
    polya_status status =
        is_sukaku || (size_t)side * side == count
            ? choose_box(self, next, side)
            : FAIL(&next->why, POLYA_EINPUT, "%zu cells make no grid; a %ux%u one has %u", count,
                   known, known, known * known);
    next->symbols = self->symbols;
    if (status == POLYA_OK && is_sukaku) {
        next->symbols = (alphabet){"123456789"};
        next->symbols.symbols[side] = '\0';
        status = symbols_read_sukaku(&next->why, next->cells, words, side);
    } else if (status == POLYA_OK) {
        status = symbols_read(&next->why, next->cells, &next->symbols, words, side);
    }
    next->kind = PARSED_PUZZLE;
    if (status != POLYA_OK)
        refuse(self, next, line);
}

/* Sixteen blanks might have begun a 16x16 grid, until nothing followed them. */
static bool is_empty_small_puzzle(const open_grid *grid)
{
    bool is_empty = grid->rows == 1 && grid->side == SMALL_CELLS;
    for (size_t i = 0; is_empty && i < SMALL_CELLS; i++)
        is_empty = is_blank_mark(*grid->words[i].text) && !grid->words[i].text[1];
    return is_empty;
}

static void close_grid(puzzle_parser *self, parsed_puzzle *next)
{
    open_grid *grid = &self->grid;
    if (grid->bad_line > 0) {
        fault_set(&next->why, "this row has %zu cells, in a grid of %u columns", grid->bad_length,
                  grid->side);
        refuse(self, next, grid->bad_line);
    } else if (is_empty_small_puzzle(grid)) {
        finish(self, next, grid->words, SMALL_CELLS, grid->first_line);
    } else if (grid->rows < grid->side) {
        fault_set(&next->why,
                  "this is no puzzle: it has %u row%s of %u cells, and a grid is square",
                  grid->rows, grid->rows == 1 ? "" : "s", grid->side);
        refuse(self, next, grid->first_line);
    } else {
        finish(self, next, grid->words, (size_t)grid->side * grid->side, grid->first_line);
    }
    grid->rows = 0;
}

/* If two rows in turn disagree with the first, it was the first that was bad. */
static void add_row(puzzle_parser *self, parsed_puzzle *next)
{
    open_grid *grid = &self->grid;
    const size_t length = self->line.count;
    const uint64_t line = input_line_number(self->from);
    if (grid->rows == 0) {
        grid->side = (uint32_t)length;
        grid->gap_rows = 0;
        grid->first_line = line;
        grid->bad_line = 0;
    } else if (grid->rows == 2 && length != grid->side && length == grid->last_length) {
        grid->bad_line = grid->first_line;
        grid->bad_length = grid->side;
        grid->side = (uint32_t)length;
    } else if (length != grid->side && grid->bad_line == 0) {
        grid->bad_line = line;
        grid->bad_length = length;
    }
    grid->last_length = length;
    if (length == grid->side && length <= POLYA_MAX_SUDOKU_SIDE)
        memcpy(grid->words + grid->rows * length, self->line.words, length * sizeof(cell_word));
    if (++grid->rows >= grid->side && grid->rows > 2)
        close_grid(self, next);
}

/* Gaps come after each row or each band, and so a grid that lacks rows ends at the wrong one. */
static bool may_have_gap(open_grid *grid)
{
    if (grid->gap_rows == 0 && grid->side % grid->rows == 0)
        grid->gap_rows = grid->rows;
    return grid->gap_rows > 0 && grid->rows % grid->gap_rows == 0;
}

/* Sixteen cells are a row of a 16x16 grid, unless they fit a 4x4 one. */
static bool is_small_puzzle(const puzzle_parser *self)
{
    bool fits =
        self->line.count == SMALL_CELLS && self->grid.rows == 0 && grid_side(self->box) <= 4;
    bool has_clue = self->box.rows > 0;
    for (size_t i = 0; fits && i < SMALL_CELLS; i++) {
        const char *word = self->line.words[i].text;
        fits = !word[1] && (is_blank_mark(*word) || strchr("1234", *word));
        has_clue |= !is_blank_mark(*word);
    }
    return fits && (self->box.rows > 0 || !self->line.is_spaced) && has_clue;
}

static void mention_title(puzzle_parser *self)
{
    if (self->title_line > 0)
        context_notify(self->ctx, POLYA_NOTICE_INFO,
                       "%s:%" PRIu64 ": taken as a title, and no puzzle", input_name(self->from),
                       self->title_line);
    self->title_line = 0;
}

static void take_line(puzzle_parser *self, parsed_puzzle *next)
{
    const line_kind kind =
        self->line.kind == LINE_ROW && is_small_puzzle(self) ? LINE_PUZZLE : self->line.kind;
    const bool ends_grid =
        self->grid.rows > 0 && (kind == LINE_TITLE || kind == LINE_PUZZLE ||
                                (kind == LINE_GAP && !may_have_gap(&self->grid)));
    self->is_line_pending = ends_grid;
    if (ends_grid) {
        close_grid(self, next);
    } else if (kind == LINE_TITLE && self->follows_line_puzzle) {
        fault_set(&next->why, "this line is no puzzle; start a comment with #");
        refuse(self, next, input_line_number(self->from));
    } else if (kind == LINE_TITLE) {
        mention_title(self);
        self->title_line = input_line_number(self->from);
    } else if (kind == LINE_ROW) {
        self->title_line = 0;
        add_row(self, next);
        self->follows_line_puzzle &= next->kind != PARSED_PUZZLE;
    } else if (kind == LINE_PUZZLE) {
        mention_title(self);
        self->follows_line_puzzle = true;
        finish(self, next, self->line.words, self->line.count, input_line_number(self->from));
    }
}

/* Nearly all lines of a large file are 81 digits and dots. */
static bool take_plain_line(const puzzle_parser *self, parsed_puzzle *next, const char *line)
{
    static const uint16_t candidates[256] = {
        ['.'] = 511, ['0'] = 511, ['1'] = 1,  ['2'] = 2,   ['3'] = 4,  ['4'] = 8,
        ['5'] = 16,  ['6'] = 32,  ['7'] = 64, ['8'] = 128, ['9'] = 256};
    if (!self->follows_line_puzzle || self->grid.rows > 0 || self->symbols.symbols[0] ||
        (self->box.rows > 0 && grid_side(self->box) != 9) ||
        strnlen(line, NINE_CELLS) < NINE_CELLS || !strchr(" \t,;:", line[NINE_CELLS]))
        return false;
    bool is_plain = true;
    for (size_t cell = 0; cell < NINE_CELLS; cell++) {
        next->cells[cell] = candidates[(unsigned char)line[cell]];
        is_plain &= next->cells[cell] != 0;
    }
    next->kind = is_plain ? PARSED_PUZZLE : PARSED_NOTHING;
    next->box = (box_shape){3, 3};
    next->symbols = (alphabet){"123456789"};
    return next->is_plain = is_plain;
}

static void take_end(puzzle_parser *self, parsed_puzzle *next)
{
    if (self->grid.rows > 0) {
        close_grid(self, next);
    } else if (self->title_line > 0 && !self->has_given_any) {
        fault_set(&next->why, "this text is no puzzle, and none follows");
        refuse(self, next, self->title_line);
        self->title_line = 0;
    } else {
        mention_title(self);
        next->kind = PARSED_END;
    }
}

void parser_step(puzzle_parser *self, parsed_puzzle *next)
{
    next->kind = PARSED_NOTHING;
    next->is_plain = false;
    const char *line = self->is_line_pending ? "" : input_next_line(self->from, MAX_LINE_BYTES);
    if (!line) {
        take_end(self, next);
    } else if (!take_plain_line(self, next, line)) {
        if (!self->is_line_pending)
            line_split(&self->line, line, grid_side(self->box));
        take_line(self, next);
    }
    self->has_given_any |= next->kind != PARSED_NOTHING;
}
