/* Patterns, in the formats of Sudokus: a line, field or list each, or blocks of rows, which may
 * stand side by side in frames. */
#include "pattern/frame.h"
#include "sudoku/formats/source.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SIDE_BY_SIDE = 64, DETECTED_GRIDS = 3 };

static const uint32_t DETECTED[DETECTED_GRIDS][4] = {{3, 3, 3, 3}, {1, 3, 3, 3}, {2, 2, 2, 2}};

typedef struct {
    size_t count; /* May pass the room. */
    char marks[PATTERN_CELLS];
} marked_cells;

typedef struct {
    uint64_t first_line, ragged_line, bad_bytes_line;
    size_t rows, width, count;
    bool is_framed;
    marked_cells items[MOST_SIDE_BY_SIDE];
} block;

struct polya_pattern_reader {
    grid_source source;
    uint32_t grid[4]; /* Zeros unless it is given. */
    block open, closed;
    size_t given; /* Of the closed block. */
    bool follows_rule, follows_whole_line, has_given_any, has_ended;
    uint64_t title_line;
    bool is_item_pending; /* It closed a block, and has yet to be taken. */
    uint8_t cells[PATTERN_CELLS];
};

static polya_status open_reader(polya_context *ctx, polya_pattern_reader **reader, const char *path,
                                const char *text, const uint32_t grid[4])
{
    polya_status status =
        grid ? frame_make(&ctx->why, &(pattern_frame){0}, shape_of_numbers(grid, false)) : POLYA_OK;
    polya_pattern_reader *self = status == POLYA_OK ? calloc(1, sizeof *self) : NULL;
    if (!self)
        return status != POLYA_OK ? status : OUT_OF_MEMORY(&ctx->why);
    if (grid) {
        memcpy(self->grid, grid, sizeof self->grid);
        self->source.scan.height = grid[0] * grid[1];
        self->source.scan.width = grid[2] * grid[3];
    }
    status = source_open(ctx, &self->source, path, text, true);
    if (status == POLYA_OK)
        *reader = self;
    else
        free(self);
    return status;
}

polya_status polya_pattern_reader_open(polya_context *ctx, polya_pattern_reader **reader,
                                       const char *path, const uint32_t grid[4])
{
    return open_reader(ctx, reader, path, NULL, grid);
}

polya_status polya_pattern_reader_open_text(polya_context *ctx, polya_pattern_reader **reader,
                                            const char *text, const uint32_t grid[4])
{
    return open_reader(ctx, reader, NULL, text, grid);
}

void polya_pattern_reader_free(polya_pattern_reader *reader)
{
    if (reader)
        source_close(&reader->source);
    free(reader);
}

const char *const *polya_pattern_reader_formats(void)
{
    return GRID_FORMAT_NAMES;
}

polya_status polya_pattern_reader_set_format(polya_context *ctx, polya_pattern_reader *reader,
                                             const char *name)
{
    return source_set_format(&ctx->why, &reader->source, name);
}

static void close_block(polya_pattern_reader *self)
{
    self->closed.count = 0;
    memcpy(&self->closed, &self->open,
           offsetof(block, items) + self->open.count * sizeof(marked_cells));
    self->given = 0;
    self->open.rows = self->open.count = 0;
}

/* Cuts the line after its first frame, which ends where only spaces lie between two bars. Returns
 * the rest, or NULL. */
static char *cut_frame(char *line)
{
    for (char *bar = strchr(line, '|'); bar; bar = strchr(bar + 1, '|')) {
        const size_t gap = strspn(bar + 1, " \t");
        if (gap > 0 && bar[1 + gap] == '|') {
            bar[1] = '\0';
            return bar + 1 + gap;
        }
    }
    return NULL;
}

static size_t append_marks(marked_cells *to, const split_line *line)
{
    const size_t before = to->count;
    for (size_t i = 0; i < line->count; i++) {
        const char *word = i < MAX_WORDS ? line->words[i].text : "?";
        if (*word != '/' && to->count++ < PATTERN_CELLS)
            to->marks[to->count - 1] = (char)(word[1] ? '?' : *word);
    }
    return to->count - before;
}

static void add_row(polya_pattern_reader *self)
{
    grid_scan *scan = &self->source.scan;
    block *open = &self->open;
    if (open->rows++ == 0) {
        open->first_line = scan->line;
        open->ragged_line = open->bad_bytes_line = 0;
        open->is_framed = self->follows_rule;
    }
    size_t count = 0;
    bool is_ragged = false;
    char *rest = scan->kind == ITEM_LINE ? scan->text : NULL;
    do {
        char *frame = rest;
        rest = frame ? cut_frame(frame) : NULL;
        if (rest || count > 0)
            line_split(&scan->cells, frame, 0);
        if (open->rows == 1 || count >= open->count)
            open->items[count].count = 0;
        const size_t width = append_marks(&open->items[count], &scan->cells);
        open->width = open->rows == 1 && count == 0 ? width : open->width;
        is_ragged |= width != open->width;
        open->bad_bytes_line = scan->cells.has_bad_bytes ? scan->line : open->bad_bytes_line;
    } while (++count < MOST_SIDE_BY_SIDE && rest);
    open->count = open->rows == 1 ? count : open->count;
    if ((is_ragged || rest || count != open->count) && open->ragged_line == 0)
        open->ragged_line = scan->line;
}

static void take_whole(polya_pattern_reader *self)
{
    grid_scan *scan = &self->source.scan;
    add_row(self);
    if (scan->rows > 0) {
        self->open.rows = scan->rows;
        self->open.width /= scan->rows;
    }
    self->follows_whole_line = scan->rows == 0;
    if (self->source.deletions)
        scan_note(scan, NOTE_DELETIONS,
                  "only the clues are read, and not the candidates that this line deletes");
    close_block(self);
}

/* A line is a whole pattern if it is longer than a row; within a block, if it is clearly longer. */
static bool is_whole_line(const polya_pattern_reader *self)
{
    const grid_scan *scan = &self->source.scan;
    const size_t width = scan->width > 0 ? scan->width : PATTERN_LINES;
    return scan->format != FORMAT_ROWS && scan->cells.kind >= LINE_ROW &&
           !(scan->text && strchr(scan->text, '|')) &&
           scan->cells.count > width + (self->open.rows > 0 ? 3 : 0);
}

static void take_line(polya_pattern_reader *self)
{
    const grid_scan *scan = &self->source.scan;
    const line_kind kind = scan->cells.kind;
    const bool is_rule = kind == LINE_GAP && strpbrk(scan->text, "-=");
    const bool is_whole = is_whole_line(self);
    const bool ends_frame = kind == LINE_GAP && self->open.is_framed && self->follows_rule;
    self->is_item_pending = self->open.rows > 0 && (is_whole || kind == LINE_TITLE || ends_frame);
    if (self->is_item_pending) {
        close_block(self);
        return;
    }
    if (kind == LINE_TITLE && !self->follows_whole_line) {
        self->title_line = scan->line;
        context_notify(scan->ctx, POLYA_NOTICE_INFO,
                       "%s:%" PRIu64 ": taken as a title, and no pattern", input_name(scan->from),
                       self->title_line);
    } else if (is_whole || kind == LINE_TITLE) {
        take_whole(self);
    } else if (kind > LINE_TITLE) {
        add_row(self);
        self->follows_whole_line = false;
        const size_t usual_height = self->open.width == 4 ? 4 : PATTERN_LINES;
        if (self->open.rows == (scan->height > 0 ? scan->height : usual_height))
            close_block(self);
    }
    self->follows_rule = is_rule;
}

static void take_header(polya_pattern_reader *self)
{
    self->title_line = self->source.scan.line;
    self->follows_whole_line = false;
}

/* In a puzzle, x and * are blanks. */
static polya_status interpret(fault *why, polya_pattern_reader *self, const marked_cells *from,
                              size_t width)
{
    bool is_puzzle = false;
    bool has_cross = false;
    bool has_dot = false;
    for (size_t cell = 0; cell < from->count; cell++)
        is_puzzle |= from->marks[cell] >= '1' && from->marks[cell] <= '9';
    for (size_t cell = 0; cell < from->count; cell++) {
        const char mark = from->marks[cell];
        if (mark == '?' || (!isdigit((unsigned char)mark) && !is_blank_mark(mark)))
            return FAIL(why, POLYA_EINPUT,
                        "r%zuc%zu is neither a clue (x or a digit) nor a blank (. or 0)",
                        cell / width + 1, cell % width + 1);
        const bool is_cross = strchr("xX*", mark) != NULL;
        self->cells[cell] = is_puzzle ? !is_blank_mark(mark) : is_cross;
        has_cross |= is_cross;
        has_dot |= !is_cross && is_blank_mark(mark);
    }
    if (is_puzzle && has_cross && has_dot)
        scan_note(&self->source.scan, NOTE_BLANKS,
                  "beside digits, x and * are read as blanks; for clues, write all as x or all as "
                  "digits");
    return POLYA_OK;
}

static polya_status give_next(fault *why, polya_pattern_reader *self, uint32_t grid[4])
{
    const block *closed = &self->closed;
    const marked_cells *next = &closed->items[self->given++];
    const uint32_t *chosen = self->grid[0] ? self->grid : DETECTED[0];
    for (size_t i = 1; !self->grid[0] && i < DETECTED_GRIDS; i++)
        chosen =
            next->count == shape_cells(shape_of_numbers(DETECTED[i], false)) ? DETECTED[i] : chosen;
    const grid_shape shape = shape_of_numbers(chosen, false);
    uint64_t line = closed->ragged_line > 0 ? closed->ragged_line : closed->first_line;
    line = closed->bad_bytes_line > 0 ? closed->bad_bytes_line : line;
    polya_status status = POLYA_OK;
    if (closed->bad_bytes_line > 0)
        status = FAIL(why, POLYA_EINPUT, BAD_BYTES_CAUSE);
    else if (closed->ragged_line > 0)
        status =
            FAIL(why, POLYA_EINPUT, "this row differs in length from the first of its pattern");
    else if (next->count != shape_cells(shape) ||
             (closed->rows > 1 && closed->width != line_count(shape.columns)))
        status = FAIL(why, POLYA_EINPUT,
                      "%zu cells in %zu lines make no pattern of %u rows and %u columns%s",
                      next->count, closed->rows, line_count(shape.rows), line_count(shape.columns),
                      self->grid[0] ? "" : "; other grids need " BOX_SETTING " or " GRID_SETTING);
    else
        status = interpret(why, self, next, line_count(shape.columns));
    if (status == POLYA_OK)
        memcpy(grid, chosen, sizeof self->grid);
    else
        scan_locate(&self->source.scan, why, line);
    return status;
}

static polya_status take_end(fault *why, polya_pattern_reader *self)
{
    const polya_status status = source_status(why, &self->source);
    self->has_ended = true;
    if (status == POLYA_OK && self->title_line > 0 && !self->has_given_any)
        return FAIL(why, POLYA_EINPUT, "%s:%" PRIu64 ": this text is no pattern, and none follows",
                    input_name(self->source.scan.from), self->title_line);
    return status;
}

static polya_status take_item(fault *why, polya_pattern_reader *self)
{
    const grid_scan *scan = &self->source.scan;
    if (!self->is_item_pending)
        source_step(&self->source);
    self->is_item_pending =
        self->open.rows > 0 && scan->kind != ITEM_LINE && scan->kind != ITEM_NONE;
    if (self->is_item_pending)
        close_block(self);
    else if (scan->kind == ITEM_LINE)
        take_line(self);
    else if (scan->kind == ITEM_GRID)
        take_whole(self);
    else if (scan->kind == ITEM_HEADER)
        take_header(self);
    else if (scan->kind == ITEM_BAD)
        return FAIL(why, scan->status, "%s", scan->why.text);
    else if (scan->kind == ITEM_END)
        return take_end(why, self);
    return POLYA_OK;
}

polya_status polya_pattern_reader_next(polya_context *ctx, const uint8_t **pattern,
                                       uint32_t grid[4], polya_pattern_reader *reader)
{
    polya_status status = POLYA_OK;
    while (status == POLYA_OK && reader->given == reader->closed.count && !reader->has_ended)
        status = take_item(&ctx->why, reader);
    reader->has_given_any = true;
    if (status == POLYA_OK && !reader->has_ended)
        status = give_next(&ctx->why, reader, grid);
    if (status == POLYA_OK)
        *pattern = reader->has_ended ? NULL : reader->cells;
    return status;
}
