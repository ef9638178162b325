/* One pattern, or all with the options of long runs, make one job. Otherwise the patterns are
 * searched in batches, and each batch is printed as it ends. Batches grow while they are quick, but
 * end with any pattern that may take long. */
#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/output/rows.h"
#include "cli/pattern/pattern_options.h"
#include "cli/progress.h"
#include "cli/values.h"

#include <polya/search.h>

#include <stdlib.h>
#include <string.h>

static const double QUICK_BATCH_SECONDS = 2;
enum { BATCH_GROWTH = 4, MOST_QUICK_CELLS = 36 };

static const option_spec list_option = {
    .name = "list", .rank = 435, .help = "one puzzle of each essential class, a line each"};
static const option_spec search_method_option =
    METHOD_OPTION("auto", "cheaper", "fillings", "crosses");
static const option_spec search_plan_option = PLAN_OPTION("1");

static const char *const COUNT_NAMES[] = {"puzzles",           "minimal", "essential",
                                          "essential_minimal", "pattern", NULL};
static const polya_column_type COUNT_TYPES[] = {POLYA_COLUMN_COUNT, POLYA_COLUMN_COUNT,
                                                POLYA_COLUMN_COUNT, POLYA_COLUMN_COUNT,
                                                POLYA_COLUMN_TEXT};
static const char *const LIST_NAMES[] = {"puzzle", NULL};
static const polya_column_type LIST_TYPES[] = {POLYA_COLUMN_TEXT};

typedef struct {
    polya_context *ctx;
    const arguments *args;
    bool lists, is_one_job;
    exit_code verdict; /* Of bad patterns, which stop only a long run. */
    uint64_t read;

    uint8_t *patterns;
    size_t count, batch_size;
    uint32_t box[2];
    bool may_take_long;

    row_stream rows; /* Open from the first batch on. */
    stream out;
    bool is_open;
} sweep;

static polya_status new_job(const sweep *self, polya_job **job)
{
    return polya_search_job_new(self->ctx, job, self->patterns, self->count, self->box[0],
                                self->box[1],
                                self->lists ? POLYA_SEARCH_LIST : POLYA_SEARCH_COUNTS);
}

static exit_code write_rows(sweep *self, const polya_table *table)
{
    exit_code code = EXIT_DONE;
    for (size_t row = 0; code == EXIT_DONE && row < polya_table_rows(table); row++) {
        const char *texts[MAX_COLUMNS];
        for (size_t column = 0; column < MAX_COLUMNS; column++)
            texts[column] = polya_table_text(table, row, column);
        code = rows_add(&self->rows, texts);
    }
    if (code == EXIT_DONE)
        code = rows_show(&self->rows);
    return code;
}

static exit_code run_batch(sweep *self)
{
    exit_code code = EXIT_DONE;
    if (!self->is_open)
        code = rows_open(self->ctx, &self->rows, &self->out, self->args,
                         self->lists ? LIST_NAMES : COUNT_NAMES,
                         self->lists ? LIST_TYPES : COUNT_TYPES);
    self->is_open = true;
    const double start = progress_seconds();
    polya_job *job = NULL;
    polya_table *table = NULL;
    if (code == EXIT_DONE)
        code = report_status(self->ctx, new_job(self, &job));
    if (code == EXIT_DONE)
        code = count_job_apply(self->ctx, job, self->args);
    if (code == EXIT_DONE)
        code = report_status(self->ctx, polya_job_run(self->ctx, &table, job));
    if (code == EXIT_DONE)
        code = write_rows(self, table);
    polya_table_free(table);
    polya_job_free(job);
    self->count = 0;
    if (progress_seconds() - start > QUICK_BATCH_SECONDS)
        self->batch_size = (self->batch_size + 1) / 2;
    else if (self->batch_size * BATCH_GROWTH <= POLYA_MAX_SEARCH_PATTERNS)
        self->batch_size *= BATCH_GROWTH;
    return code;
}

/* Refuses a pattern that no search takes. */
static exit_code screen_pattern(const sweep *self, bool *is_hopeless, const uint8_t *pattern,
                                const uint32_t grid[GRID_NUMBERS])
{
    if (!pattern_grid_is_whole(grid))
        return REFUSE("pattern %ju is one band, and a search needs a whole grid",
                      (uintmax_t)self->read);
    const polya_status status =
        polya_search_screen(self->ctx, is_hopeless, pattern, grid[ROWS], grid[COLUMNS]);
    if (status == POLYA_ELIMIT)
        return REFUSE("pattern %ju: %s", (uintmax_t)self->read, polya_context_error(self->ctx));
    return report_status(self->ctx, status);
}

static exit_code add_pattern(sweep *self, const uint8_t *pattern, const uint32_t grid[GRID_NUMBERS],
                             bool is_hopeless)
{
    const bool is_other_grid = self->box[0] != grid[ROWS] || self->box[1] != grid[COLUMNS];
    const bool ends_batch = self->count > 0 && (is_other_grid || self->may_take_long ||
                                                self->count >= self->batch_size);
    if (ends_batch && self->is_one_job)
        return REFUSE("the options of long runs take at most %d patterns, all of one grid; divide "
                      "the input, as `patterns list --shard` does",
                      POLYA_MAX_SEARCH_PATTERNS);
    const exit_code code = ends_batch ? run_batch(self) : EXIT_DONE;
    if (code != EXIT_DONE)
        return code;
    self->box[0] = grid[ROWS];
    self->box[1] = grid[COLUMNS];
    const size_t cells = (size_t)grid[BANDS] * grid[ROWS] * grid[STACKS] * grid[COLUMNS];
    memcpy(self->patterns + self->count++ * cells, pattern, cells);
    self->may_take_long = !self->is_one_job && !is_hopeless && cells > MOST_QUICK_CELLS;
    return EXIT_DONE;
}

static exit_code read_input(sweep *self, polya_pattern_reader *reader)
{
    for (;;) {
        const uint8_t *pattern = NULL;
        uint32_t grid[GRID_NUMBERS] = {0};
        exit_code code =
            report_status(self->ctx, polya_pattern_reader_next(self->ctx, &pattern, grid, reader));
        if (code == EXIT_DONE && !pattern)
            return code;
        self->read++;
        bool is_hopeless = false;
        if (code == EXIT_DONE)
            code = screen_pattern(self, &is_hopeless, pattern, grid);
        if (code == EXIT_BAD_INPUT && !self->is_one_job) {
            self->verdict = code;
            continue;
        }
        if (code == EXIT_DONE)
            code = add_pattern(self, pattern, grid, is_hopeless);
        if (code != EXIT_DONE)
            return code;
    }
}

static exit_code read_all(sweep *self)
{
    exit_code code = EXIT_DONE;
    for (size_t i = 0; code == EXIT_DONE && i < self->args->word_count; i++) {
        polya_pattern_reader *reader = NULL;
        code = pattern_open_input(self->ctx, &reader, self->args, self->args->words[i]);
        if (code == EXIT_DONE)
            code = read_input(self, reader);
        polya_pattern_reader_free(reader);
    }
    if (code == EXIT_DONE && self->read == 0)
        return REFUSE("the input holds no pattern");
    return code;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    sweep self = {.ctx = ctx,
                  .args = args,
                  .lists = has_option(args, &list_option),
                  .is_one_job = count_job_is_long_run(args)};
    self.batch_size = self.is_one_job ? POLYA_MAX_SEARCH_PATTERNS : 1;
    self.patterns = malloc((size_t)POLYA_MAX_SEARCH_PATTERNS * POLYA_MAX_PATTERN_CELLS);
    exit_code code = self.patterns ? read_all(&self) : report_no_memory();
    if (code == EXIT_DONE && self.count > 0 && self.is_open) {
        code = run_batch(&self);
    } else if (code == EXIT_DONE && self.count > 0) {
        polya_job *job = NULL;
        const polya_status status = new_job(&self, &job);
        code = count_job_run(ctx, args, status, job, self.lists ? LIST_NAMES : COUNT_NAMES);
    }
    if (self.is_open)
        code = rows_close(&self.rows, code);
    free(self.patterns);
    return code != EXIT_DONE ? code : self.verdict;
}

const command sudoku_search_command = {
    .name = "sudoku search",
    .operands = "PATTERN...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options =
        COMMAND_OPTIONS(&box_option, &list_option, &grid_input_format_option, &search_method_option,
                        &search_plan_option, LONG_RUN_OPTIONS, TABLE_OPTIONS),
    .summary = "find every puzzle that has its clues on a pattern's cells",
    .details =
        "Each pattern gets a row: the fillings of its cells that have one solution, and the\n"
        "minimal ones, up to renaming the digits; then both up to all symmetries. A 9x9\n"
        "pattern can take minutes or centuries, so ask with --dry-run first.\n\n"
        "PATTERN is a file, - for standard input, or the pattern itself: lines of x and dots,\n"
        "as `patterns list` writes them, frames, or puzzles.\n\n"
        "Methods: fillings solves the fillings, and crosses tries the solution grids that a\n"
        "band and a stack with few clues allow. auto is cheaper, which chooses for each.",
    .examples = "polya sudoku search x.....x..x.....x --list\n"
                "  polya patterns list --box 2x3 --clues 8 | polya sudoku search - --box 2x3",
    .run = run,
};
