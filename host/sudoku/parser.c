#include "sudoku/parser.h"

#include "base/array.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { SMALL_CELLS = 16 };

static void refuse(const puzzle_parser *self, parsed_puzzle *next, uint64_t line)
{
    scan_locate(&self->source.scan, &next->why, line);
    next->status = POLYA_EINPUT;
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

/* Says so where the cells were read in a way that may not be meant. */
static void note_doubts(puzzle_parser *self, symbol_doubts doubts, uint64_t line)
{
    grid_scan *scan = &self->source.scan;
    const uint64_t current_line = scan->line;
    scan->line = line;
    if (doubts.is_pattern && scan->format == FORMAT_DETECT)
        scan_note(scan, NOTE_BLANKS,
                  "this seems to be a pattern of clues, and is read as the empty grid, since x and "
                  "* are blanks in a puzzle; put digits in their places");
    if (doubts.is_mask)
        scan_note(scan, NOTE_BLANKS,
                  "this seems to be a pattern of clues, and is read as a puzzle of ones");
    if (doubts.may_count_from_zero)
        scan_note(
            scan, NOTE_ZERO,
            "0 is read as a blank, beside another mark for one; if it is a digit, give " SETTING(
                "alphabet", "the alphabet") ", such as 0-8 or 0-9A-F");
    if (doubts.has_stray_group)
        scan_note(scan, NOTE_GROUPS,
                  "'%s' is read as pencilmarks, although the grid has blanks; if it is a clue, "
                  "write one digit",
                  doubts.group.text);
    scan->line = current_line;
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
        symbol_doubts doubts = {0};
        status = symbols_read(&next->why, next->cells, &next->symbols, &doubts, words, side);
        note_doubts(self, doubts, line);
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
    if (grid->bad_bytes_line > 0) {
        fault_set(&next->why, BAD_BYTES_CAUSE);
        refuse(self, next, grid->bad_bytes_line);
    } else if (grid->bad_line > 0) {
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
    const split_line *row = &self->source.scan.cells;
    const size_t length = row->count;
    const uint64_t line = self->source.scan.line;
    if (grid->rows == 0) {
        grid->side = (uint32_t)length;
        grid->gap_rows = 0;
        grid->first_line = line;
        grid->bad_line = grid->bad_bytes_line = 0;
    } else if (grid->rows == 2 && length != grid->side && length == grid->last_length) {
        grid->bad_line = grid->first_line;
        grid->bad_length = grid->side;
        grid->side = (uint32_t)length;
    } else if (length != grid->side && grid->bad_line == 0) {
        grid->bad_line = line;
        grid->bad_length = length;
    }
    grid->last_length = length;
    if (row->has_bad_bytes && grid->bad_bytes_line == 0)
        grid->bad_bytes_line = line;
    if (length == grid->side && length <= POLYA_MAX_SUDOKU_SIDE)
        memcpy(grid->words + grid->rows * length, row->words, length * sizeof(cell_word));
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
    const split_line *row = &self->source.scan.cells;
    bool fits = self->source.scan.format != FORMAT_ROWS && row->count == SMALL_CELLS &&
                self->grid.rows == 0 && grid_side(self->box) <= 4;
    bool has_clue = self->box.rows > 0;
    for (size_t i = 0; fits && i < SMALL_CELLS; i++) {
        const char *word = row->words[i].text;
        fits = !word[1] && (is_blank_mark(*word) || strchr("1234", *word));
        has_clue |= !is_blank_mark(*word);
    }
    return fits && (self->box.rows > 0 || !row->is_spaced) && has_clue;
}

static void mention_title(puzzle_parser *self)
{
    const grid_scan *scan = &self->source.scan;
    if (self->title_line > 0)
        context_notify(scan->ctx, POLYA_NOTICE_INFO,
                       "%s:%" PRIu64 ": taken as a title, and no puzzle", input_name(scan->from),
                       self->title_line);
    self->title_line = 0;
}

/* Each deletion is three digits: the candidate, its row and its column. */
static void delete_candidates(puzzle_parser *self, parsed_puzzle *next, const char *deletions)
{
    grid_scan *scan = &self->source.scan;
    if (self->ignores_deletions) {
        scan_note(scan, NOTE_DELETIONS,
                  "only the clues are read, and not the candidates that this line deletes");
        return;
    }
    for (const char *at = deletions; *(at += strspn(at, " ")) && *at != ':'; at += 3) {
        if (strspn(at, "123456789") != 3 || grid_side(next->box) != 9) {
            fault_set(&next->why, "'%.*s' is no deleted candidate of a 9x9 grid, such as 711",
                      (int)smaller(strcspn(at, " :"), 20), at);
            refuse(self, next, scan->line);
            return;
        }
        next->cells[9 * (at[1] - '1') + at[2] - '1'] &= ~(1U << (at[0] - '1'));
    }
    if (scan->format == FORMAT_DETECT)
        scan_note(scan, NOTE_DELETIONS,
                  "the candidates that this line deletes are removed; for its clues alone, "
                  "give " INPUT_FORMAT_SETTING " lines");
}

static void take_whole(puzzle_parser *self, parsed_puzzle *next)
{
    const grid_scan *scan = &self->source.scan;
    if (scan->rows == 0)
        mention_title(self);
    self->title_line = 0;
    self->follows_line_puzzle = scan->rows == 0;
    if (scan->cells.has_bad_bytes) {
        fault_set(&next->why, BAD_BYTES_CAUSE);
        refuse(self, next, scan->line);
    } else if (scan->rows > 0 && scan->rows * scan->rows != scan->cells.count) {
        fault_set(&next->why,
                  "this is no puzzle: it has %zu rows of %zu cells, and a grid is square",
                  scan->rows, scan->cells.count / scan->rows);
        refuse(self, next, scan->line);
    } else {
        finish(self, next, scan->cells.words, scan->cells.count, scan->line);
    }
    if (next->kind == PARSED_PUZZLE && self->source.deletions)
        delete_candidates(self, next, self->source.deletions);
}

static void take_line(puzzle_parser *self, parsed_puzzle *next)
{
    const grid_scan *scan = &self->source.scan;
    const line_kind kind =
        scan->cells.kind == LINE_ROW && is_small_puzzle(self) ? LINE_PUZZLE : scan->cells.kind;
    self->is_item_pending =
        self->grid.rows > 0 && (kind == LINE_TITLE || kind == LINE_PUZZLE ||
                                (kind == LINE_GAP && !may_have_gap(&self->grid)));
    if (self->is_item_pending) {
        close_grid(self, next);
    } else if (kind == LINE_TITLE && self->follows_line_puzzle && !scan->is_introduction) {
        fault_set(&next->why, "this line is no puzzle; start a comment with #");
        refuse(self, next, scan->line);
    } else if (kind == LINE_TITLE) {
        mention_title(self);
        self->title_line = scan->line;
        remark_set_title(scan->remark, true);
    } else if (kind == LINE_ROW) {
        self->title_line = 0;
        add_row(self, next);
        self->follows_line_puzzle &= next->kind != PARSED_PUZZLE;
    } else if (kind == LINE_PUZZLE) {
        take_whole(self, next);
    }
}

static void take_plain(parsed_puzzle *next)
{
    next->kind = PARSED_PUZZLE;
    next->is_plain = true;
    next->box = (box_shape){3, 3};
    next->symbols = (alphabet){"123456789"};
}

static void take_end(puzzle_parser *self, parsed_puzzle *next)
{
    const uint64_t last_text = larger(self->title_line, self->header_line);
    if (last_text > 0 && !self->has_given_any) {
        fault_set(&next->why, "this text is no puzzle, and none follows");
        refuse(self, next, last_text);
        self->title_line = 0;
    } else {
        mention_title(self);
        next->kind = PARSED_END;
    }
}

static void take_item(puzzle_parser *self, parsed_puzzle *next)
{
    const grid_scan *scan = &self->source.scan;
    self->is_item_pending =
        self->grid.rows > 0 && scan->kind != ITEM_LINE && scan->kind != ITEM_NONE;
    if (self->is_item_pending) {
        close_grid(self, next);
    } else if (scan->kind == ITEM_LINE) {
        take_line(self, next);
    } else if (scan->kind == ITEM_GRID) {
        take_whole(self, next);
    } else if (scan->kind == ITEM_BAD) {
        next->kind = PARSED_ERROR;
        next->status = scan->status;
        next->why = scan->why;
    } else if (scan->kind == ITEM_HEADER) {
        self->follows_line_puzzle = false;
        self->header_line = scan->line;
    } else if (scan->kind == ITEM_END) {
        take_end(self, next);
    }
}

/* Nearly all lines of a large file are 81 digits and dots, which need no words. */
static bool takes_plain_lines(const puzzle_parser *self)
{
    return self->follows_line_puzzle && self->grid.rows == 0 && !self->symbols.symbols[0] &&
           (self->box.rows == 0 || grid_side(self->box) == 9);
}

/* A title serves a grid of rows, and a line that has no remark of its own. */
static void choose_remark(puzzle_parser *self, parsed_puzzle *next, bool closes_rows)
{
    const grid_remark *remark = self->source.scan.remark;
    next->remark = closes_rows || remark->length == 0 ? remark->title : remark->text;
    self->has_used_title = next->kind != PARSED_NOTHING;
}

void parser_step(puzzle_parser *self, parsed_puzzle *next)
{
    grid_scan *scan = &self->source.scan;
    next->kind = PARSED_NOTHING;
    next->is_plain = false;
    const bool had_rows = self->grid.rows > 0;
    if (self->has_used_title)
        remark_set_title(scan->remark, false);
    if (!self->is_item_pending) {
        scan->plain = takes_plain_lines(self) ? next->cells : NULL;
        source_step(&self->source);
    }
    if (scan->kind == ITEM_PLAIN)
        take_plain(next);
    else
        take_item(self, next);
    if (scan->remark)
        choose_remark(self, next, had_rows);
    self->has_given_any |= next->kind != PARSED_NOTHING;
}
