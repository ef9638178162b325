/* The public reader of Sudokus. It gathers parsed puzzles into batches of one grid size and
 * alphabet, and ends a batch early rather than wait for input. */
#include "sudoku/parser.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH_CELLS = 1 << 19 };

struct polya_sudoku_reader {
    puzzle_parser parser;
    fault failure; /* Of the file, which is reported after the puzzles before it. */
    bool has_reported;
    parsed_puzzle next; /* That the last batch had no place for. */
    box_shape box;
    alphabet symbols;
    uint32_t puzzles[BATCH_CELLS];
    bool marks[BATCH_CELLS];
};

static polya_status open_reader(polya_context *ctx, polya_sudoku_reader **reader, const char *path,
                                const char *text)
{
    polya_sudoku_reader *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->parser.ctx = ctx;
    const polya_status status =
        text ? input_open_text(&self->failure, &self->parser.from, "the puzzle", text)
             : input_open(&self->failure, &self->parser.from, ctx, path);
    if (status == POLYA_OK) {
        input_start_text(self->parser.from);
        *reader = self;
        return POLYA_OK;
    }
    if (status != POLYA_ECANCELED)
        ctx->why = self->failure;
    free(self);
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
        input_close(reader->parser.from);
    free(reader);
}

polya_status polya_sudoku_reader_set_box(polya_context *ctx, polya_sudoku_reader *reader,
                                         uint32_t box_rows, uint32_t box_columns)
{
    const polya_status status = box_check(&ctx->why, (box_shape){box_rows, box_columns});
    if (status == POLYA_OK)
        reader->parser.box = (box_shape){box_rows, box_columns};
    return status;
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
    static const char *const names[] = {"lines", "rows", "hodoku",     "csv",
                                        "tsv",   "json", "opensudoku", NULL};
    return names;
}

polya_status polya_sudoku_reader_set_format(polya_context *ctx, polya_sudoku_reader *reader,
                                            const char *name)
{
    const char *const *names = polya_sudoku_reader_formats();
    for (size_t i = 0; names[i]; i++) {
        if (strcmp(name, names[i]) == 0) {
            reader->parser.format = (puzzle_format)(FORMAT_LINES + i);
            return POLYA_OK;
        }
    }
    fault_set(&ctx->why, INPUT_FORMAT_SETTING " cannot be '%.40s'; it is one of", name);
    for (size_t i = 0; names[i]; i++)
        fault_append(&ctx->why, "%s %s", i > 0 ? "," : "", names[i]);
    return POLYA_EINPUT;
}

void polya_sudoku_reader_ignore_deletions(polya_sudoku_reader *reader)
{
    reader->parser.ignores_deletions = true;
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

/* Returns false if the puzzle belongs in another batch. */
static bool append(polya_sudoku_reader *self, size_t count)
{
    const parsed_puzzle *next = &self->next;
    const size_t cells = grid_cells(next->box);
    if (count == 0) {
        self->box = next->box;
        self->symbols = next->symbols;
    } else if ((count + 1) * cells > BATCH_CELLS ||
               memcmp(&self->box, &next->box, sizeof next->box) != 0 ||
               strcmp(self->symbols.symbols, next->symbols.symbols) != 0) {
        return false;
    }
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

polya_status polya_sudoku_reader_next(polya_context *ctx, const uint32_t **puzzles, size_t *count,
                                      polya_sudoku_reader *reader)
{
    parsed_puzzle *next = &reader->next;
    size_t gathered = 0;
    for (;;) {
        if (next->kind == PARSED_PUZZLE && append(reader, gathered)) {
            gathered++;
            next->kind = PARSED_NOTHING;
        }
        if (next->kind != PARSED_NOTHING || (gathered > 0 && !input_is_ready(reader->parser.from)))
            break;
        parser_step(&reader->parser, next);
    }
    const polya_status failure = input_status(reader->parser.from);
    if (gathered == 0 && failure != POLYA_OK && !reader->has_reported) {
        reader->has_reported = true;
        next->kind = PARSED_END;
        return FAIL(&ctx->why, failure, "%s",
                    failure == POLYA_ECANCELED ? "stopped before the end of the input"
                                               : reader->failure.text);
    }
    if (gathered == 0 && next->kind == PARSED_ERROR) {
        next->kind = PARSED_NOTHING;
        return FAIL(&ctx->why, POLYA_EINPUT, "%s", next->why.text);
    }
    *puzzles = reader->puzzles;
    *count = gathered;
    return POLYA_OK;
}
