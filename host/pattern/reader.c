/* Patterns from text: a line each, or blocks of rows, which may stand side by side in frames. */
#include "io/input.h"
#include "pattern/frame.h"
#include "sudoku/lines.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINE_BYTES = 1 << 16, MOST_SIDE_BY_SIDE = 64, DETECTED_GRIDS = 3 };

static const uint32_t DETECTED[DETECTED_GRIDS][4] = {{3, 3, 3, 3}, {1, 3, 3, 3}, {2, 2, 2, 2}};

typedef struct {
    size_t count; /* May pass the room. */
    char marks[PATTERN_CELLS];
} marked_cells;

typedef struct {
    uint64_t first_line, ragged_line;
    size_t rows, width, count;
    bool is_framed;
    marked_cells items[MOST_SIDE_BY_SIDE];
} block;

struct polya_pattern_reader {
    input *from;
    fault failure;
    uint32_t grid[4]; /* Zeros unless it is given. */
    block open, closed;
    size_t given; /* Of the closed block. */
    bool follows_rule, follows_whole_line, has_given_any, has_ended;
    uint64_t title_line;
    char *pending; /* A line that closed a block, and has yet to be taken. */
    split_line line;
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
    if (grid)
        memcpy(self->grid, grid, sizeof self->grid);
    status = text ? input_open_text(&self->failure, &self->from, "the pattern", text)
                  : input_open(&self->failure, &self->from, ctx, path);
    if (status == POLYA_OK) {
        input_start_text(self->from);
        *reader = self;
        return POLYA_OK;
    }
    if (status != POLYA_ECANCELED)
        ctx->why = self->failure;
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
        input_close(reader->from);
    free(reader);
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

static void add_row(polya_pattern_reader *self, char *line)
{
    block *open = &self->open;
    if (open->rows++ == 0) {
        open->first_line = input_line_number(self->from);
        open->ragged_line = 0;
        open->is_framed = self->follows_rule;
    }
    size_t count = 0;
    bool is_ragged = false;
    for (char *rest = NULL; line && count < MOST_SIDE_BY_SIDE; line = rest, count++) {
        rest = cut_frame(line);
        line_split(&self->line, line, 0);
        if (open->rows == 1 || count >= open->count)
            open->items[count].count = 0;
        const size_t width = append_marks(&open->items[count], &self->line);
        open->width = open->rows == 1 && count == 0 ? width : open->width;
        is_ragged |= width != open->width;
    }
    open->count = open->rows == 1 ? count : open->count;
    if ((is_ragged || line || count != open->count) && open->ragged_line == 0)
        open->ragged_line = input_line_number(self->from);
}

static void take_line(polya_context *ctx, polya_pattern_reader *self, char *line)
{
    line_split(&self->line, line, 0);
    const line_kind kind = self->line.kind;
    const size_t width = self->grid[0] ? (size_t)self->grid[2] * self->grid[3] : PATTERN_LINES;
    const bool is_rule = kind == LINE_GAP && strpbrk(line, "-=");
    const bool is_whole = kind >= LINE_ROW && !strchr(line, '|') &&
                          self->line.count > width + (self->open.rows > 0 ? 3 : 0);
    const bool ends_frame = kind == LINE_GAP && self->open.is_framed && self->follows_rule;
    if (self->open.rows > 0 && (is_whole || kind == LINE_TITLE || ends_frame)) {
        close_block(self);
        self->pending = line;
        return;
    }
    if (kind == LINE_TITLE && !self->follows_whole_line) {
        self->title_line = input_line_number(self->from);
        context_notify(ctx, POLYA_NOTICE_INFO, "%s:%" PRIu64 ": taken as a title, and no pattern",
                       input_name(self->from), self->title_line);
    } else if (kind >= LINE_TITLE) {
        add_row(self, line);
        self->follows_whole_line = is_whole || kind == LINE_TITLE;
        const size_t height = self->grid[0]           ? (size_t)self->grid[0] * self->grid[1]
                              : self->open.width == 4 ? 4
                                                      : PATTERN_LINES;
        if (self->follows_whole_line || self->open.rows == height)
            close_block(self);
    }
    self->follows_rule = is_rule;
}

/* In a puzzle, x and * are blanks. */
static polya_status interpret(fault *why, uint8_t *cells, const marked_cells *from, size_t width)
{
    bool is_puzzle = false;
    for (size_t cell = 0; cell < from->count; cell++)
        is_puzzle |= from->marks[cell] >= '1' && from->marks[cell] <= '9';
    for (size_t cell = 0; cell < from->count; cell++) {
        const char mark = from->marks[cell];
        if (mark == '?' || (!isdigit((unsigned char)mark) && !is_blank_mark(mark)))
            return FAIL(why, POLYA_EINPUT,
                        "r%zuc%zu is neither a clue (x or a digit) nor a blank (. or 0)",
                        cell / width + 1, cell % width + 1);
        cells[cell] = is_puzzle ? !is_blank_mark(mark) : strchr("xX*", mark) != NULL;
    }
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
    fault cause;
    polya_status status = POLYA_OK;
    if (closed->ragged_line > 0)
        status =
            FAIL(&cause, POLYA_EINPUT, "this row differs in length from the first of its pattern");
    else if (next->count != shape_cells(shape) ||
             (closed->rows > 1 && closed->width != line_count(shape.columns)))
        status = FAIL(&cause, POLYA_EINPUT,
                      "%zu cells in %zu lines make no pattern of %u rows and %u columns%s",
                      next->count, closed->rows, line_count(shape.rows), line_count(shape.columns),
                      self->grid[0] ? "" : "; other grids need " BOX_SETTING " or " GRID_SETTING);
    else
        status = interpret(&cause, self->cells, next, line_count(shape.columns));
    if (status != POLYA_OK)
        return FAIL(why, status, "%s:%" PRIu64 ": %.999s", input_name(self->from),
                    closed->ragged_line > 0 ? closed->ragged_line : closed->first_line, cause.text);
    memcpy(grid, chosen, sizeof self->grid);
    return POLYA_OK;
}

static polya_status take_end(fault *why, polya_pattern_reader *self)
{
    const polya_status failure = input_status(self->from);
    self->has_ended = true;
    if (failure != POLYA_OK)
        return FAIL(why, failure, "%s",
                    failure == POLYA_ECANCELED ? "stopped before the end of the input"
                                               : self->failure.text);
    if (self->title_line > 0 && !self->has_given_any)
        return FAIL(why, POLYA_EINPUT, "%s:%" PRIu64 ": this text is no pattern, and none follows",
                    input_name(self->from), self->title_line);
    return POLYA_OK;
}

polya_status polya_pattern_reader_next(polya_context *ctx, const uint8_t **pattern,
                                       uint32_t grid[4], polya_pattern_reader *reader)
{
    polya_status status = POLYA_OK;
    while (reader->given == reader->closed.count && !reader->has_ended) {
        char *line =
            reader->pending ? reader->pending : input_next_line(reader->from, MAX_LINE_BYTES);
        reader->pending = NULL;
        if (line)
            take_line(ctx, reader, line);
        else if (reader->open.rows > 0)
            close_block(reader);
        else
            status = take_end(&ctx->why, reader);
    }
    reader->has_given_any = true;
    if (!reader->has_ended)
        status = give_next(&ctx->why, reader, grid);
    if (status == POLYA_OK)
        *pattern = reader->has_ended ? NULL : reader->cells;
    return status;
}
