/* The public reader of Sudokus. It gathers parsed puzzles into batches of one grid size and
 * alphabet, and ends a batch early rather than wait for input. */
#include "sudoku/parser.h"
#include "sudoku/remark_list.h"
#include "sudoku/solver.h"

#include <stdlib.h>
#include <string.h>

/* A batch ends once its remarks are so long. */
enum { MOST_REMARK_BYTES = 1 << 24 };

struct polya_sudoku_reader {
    puzzle_parser parser;
    bool has_reported;  /* A failure of the file, which comes after the puzzles before it. */
    parsed_puzzle next; /* That the last batch had no place for. */
    box_shape box;
    alphabet symbols;
    size_t count; /* Of the last batch. */
    uint32_t *puzzles;
    bool *marks;
    size_t cell_capacity; /* Of both. */
    remark_list remarks;
};

/* It keeps the last batch, which moves only if this succeeds. */
static bool reserve_cells(polya_sudoku_reader *self, size_t cells)
{
    if (cells <= self->cell_capacity)
        return true;
    uint32_t *puzzles = malloc(cells * sizeof *puzzles);
    bool *marks = malloc(cells * sizeof *marks);
    if (!puzzles || !marks) {
        free(puzzles);
        free(marks);
        return false;
    }
    if (self->count > 0) {
        memcpy(puzzles, self->puzzles, self->count * grid_cells(self->box) * sizeof *puzzles);
        memcpy(marks, self->marks, self->count * grid_cells(self->box) * sizeof *marks);
    }
    free(self->puzzles);
    free(self->marks);
    self->puzzles = puzzles;
    self->marks = marks;
    self->cell_capacity = cells;
    return true;
}

static void free_memory(polya_sudoku_reader *self)
{
    if (self) {
        free(self->puzzles);
        free(self->marks);
        remark_list_free(&self->remarks);
    }
    free(self);
}

static polya_status open_reader(polya_context *ctx, polya_sudoku_reader **reader, const char *path,
                                const char *text)
{
    polya_sudoku_reader *self = calloc(1, sizeof *self);
    const polya_status status = self && reserve_cells(self, USUAL_BATCH_CELLS)
                                    ? source_open(ctx, &self->parser.source, path, text, false)
                                    : OUT_OF_MEMORY(&ctx->why);
    if (status == POLYA_OK)
        *reader = self;
    else
        free_memory(self);
    return status;
}

polya_status polya_sudoku_reader_open(polya_context *ctx, polya_sudoku_reader **reader,
                                      const char *path)
{
    return open_reader(ctx, reader, path, NULL);
}

polya_status polya_sudoku_reader_open_text(polya_context *ctx, polya_sudoku_reader **reader,
                                           const char *text)
{
    return open_reader(ctx, reader, NULL, text);
}

void polya_sudoku_reader_free(polya_sudoku_reader *reader)
{
    if (reader)
        source_close(&reader->parser.source);
    free_memory(reader);
}

polya_status polya_sudoku_reader_set_box(polya_context *ctx, polya_sudoku_reader *reader,
                                         uint32_t box_rows, uint32_t box_columns)
{
    const polya_status status = box_check(&ctx->why, (box_shape){box_rows, box_columns});
    if (status != POLYA_OK)
        return status;
    grid_scan *scan = &reader->parser.source.scan;
    reader->parser.box = (box_shape){box_rows, box_columns};
    scan->height = scan->width = box_rows * box_columns;
    return POLYA_OK;
}

polya_status polya_sudoku_reader_set_alphabet(polya_context *ctx, polya_sudoku_reader *reader,
                                              const char *symbols)
{
    alphabet parsed;
    const polya_status status = alphabet_parse(&ctx->why, &parsed, symbols);
    if (status == POLYA_OK)
        reader->parser.symbols = parsed;
    return status;
}

const char *const *polya_sudoku_reader_formats(void)
{
    return GRID_FORMAT_NAMES;
}

polya_status polya_sudoku_reader_set_format(polya_context *ctx, polya_sudoku_reader *reader,
                                            const char *name)
{
    return source_set_format(&ctx->why, &reader->parser.source, name);
}

void polya_sudoku_reader_ignore_deletions(polya_sudoku_reader *reader)
{
    reader->parser.ignores_deletions = true;
}

polya_status polya_sudoku_reader_keep_remarks(polya_context *ctx, polya_sudoku_reader *reader)
{
    grid_source *source = &reader->parser.source;
    if (source->has_started)
        return FAIL(&ctx->why, POLYA_EINPUT, "remarks must be asked for before reading");
    if (!source->scan.remark)
        source->scan.remark = calloc(1, sizeof *source->scan.remark);
    return source->scan.remark ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
}

const char *polya_sudoku_reader_remark(const polya_sudoku_reader *reader, size_t index)
{
    return remark_list_get(&reader->remarks, index);
}

void polya_sudoku_reader_box(const polya_sudoku_reader *reader, uint32_t *box_rows,
                             uint32_t *box_columns)
{
    *box_rows = reader->box.rows;
    *box_columns = reader->box.columns;
}

const char *polya_sudoku_reader_alphabet(const polya_sudoku_reader *reader)
{
    return reader->symbols.symbols;
}

const bool *polya_sudoku_reader_marks(const polya_sudoku_reader *reader)
{
    return reader->marks;
}

double polya_sudoku_reader_progress(const polya_sudoku_reader *reader)
{
    return reader->next.kind == PARSED_END ? 1
                                           : input_fraction_read(reader->parser.source.scan.from);
}

/* Without memory, an error takes the place of the puzzle. */
static bool keep_remark(polya_sudoku_reader *self)
{
    parsed_puzzle *next = &self->next;
    if (!remark_list_add(&self->remarks, next->remark)) {
        next->kind = PARSED_ERROR;
        next->status = OUT_OF_MEMORY(&next->why);
        return false;
    }
    if (self->remarks.has_replaced)
        scan_note(&self->parser.source.scan, NOTE_REMARK_BYTES,
                  "bytes of a remark that are not UTF-8 are replaced; save the file as UTF-8");
    return true;
}

/* Returns false if the puzzle belongs in another batch. */
static bool append(polya_sudoku_reader *self, size_t most_cells)
{
    const size_t count = self->count;
    const parsed_puzzle *next = &self->next;
    const size_t cells = grid_cells(next->box);
    if (count == 0) {
        self->box = next->box;
        self->symbols = next->symbols;
    } else if ((count + 1) * cells > most_cells || self->remarks.length > MOST_REMARK_BYTES ||
               memcmp(&self->box, &next->box, sizeof next->box) != 0 ||
               strcmp(self->symbols.symbols, next->symbols.symbols) != 0) {
        return false;
    }
    if (next->remark && !keep_remark(self))
        return false;
    uint32_t *puzzle = self->puzzles + count * cells;
    bool *marks = self->marks + count * cells;
    memcpy(puzzle, next->cells, cells * sizeof *puzzle);
    memset(marks, false, cells);
    for (size_t cell = 0; !next->is_plain && cell < cells; cell++) {
        marks[cell] = puzzle[cell] & MARKED_CELL;
        puzzle[cell] &= ~MARKED_CELL;
    }
    return true;
}

static void gather(polya_sudoku_reader *self, size_t most_cells)
{
    parsed_puzzle *next = &self->next;
    for (;;) {
        if (next->kind == PARSED_PUZZLE && append(self, most_cells)) {
            self->count++;
            next->kind = PARSED_NOTHING;
        }
        if (next->kind != PARSED_NOTHING ||
            (self->count > 0 && !source_is_ready(&self->parser.source)))
            return;
        parser_step(&self->parser, next);
    }
}

polya_status polya_sudoku_reader_next(polya_context *ctx, const uint32_t **puzzles, size_t *count,
                                      polya_sudoku_reader *reader)
{
    parsed_puzzle *next = &reader->next;
    const grid_source *source = &reader->parser.source;
    reader->count = reader->remarks.count = reader->remarks.length = 0;
    gather(reader, USUAL_BATCH_CELLS);
    if (reader->count == 0 && input_status(source->scan.from) != POLYA_OK &&
        !reader->has_reported) {
        reader->has_reported = true;
        next->kind = PARSED_END;
        return source_status(&ctx->why, source);
    }
    if (reader->count == 0 && next->kind == PARSED_ERROR) {
        if (next->remark)
            keep_remark(reader);
        next->kind = PARSED_NOTHING;
        return FAIL(&ctx->why, next->status, "%s", next->why.text);
    }
    *puzzles = reader->puzzles;
    *count = reader->count;
    return POLYA_OK;
}

polya_status polya_sudoku_reader_extend(polya_context *ctx, const uint32_t **puzzles, size_t *count,
                                        polya_sudoku_reader *reader, polya_sudoku_solver *solver)
{
    if (reader->count > 0 && reader->next.kind == PARSED_PUZZLE) {
        size_t wanted = 0;
        const polya_status status = solver_gpu_puzzles(&wanted, solver);
        if (status != POLYA_OK)
            return status;
        const size_t cells = wanted * grid_cells(solver_box(solver));
        if (!reserve_cells(reader, cells))
            return OUT_OF_MEMORY(&ctx->why);
        gather(reader, cells);
    }
    *puzzles = reader->puzzles;
    *count = reader->count;
    return POLYA_OK;
}
