#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/sudoku/sudoku_run.h"
#include "cli/values.h"

static const option_spec sudoku_plan_option = PLAN_OPTION("1", "2");

static exit_code answer(sudoku_run *run, size_t index)
{
    char text[sizeof "18446744073709551615+"];
    char *start = text + sizeof text - 2;
    start[0] = (char)(run->task.limit > 0 && run->counts[index] == run->task.limit ? '+' : '\0');
    start[1] = '\0';
    uint64_t rest = run->counts[index];
    do
        *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    return sudoku_write_line(run, index, start);
}

/* Empty grids of these sizes have too many solutions to visit, but a count of their own. */
static bool advise_if_empty(const uint32_t *puzzle, uint32_t box_rows, uint32_t box_columns)
{
    const uint32_t side = box_rows * box_columns;
    bool is_empty = side == 8 || side == 9;
    for (uint32_t cell = 0; is_empty && cell < side * side; cell++)
        is_empty = (uint32_t)__builtin_popcount(puzzle[cell]) == side;
    if (is_empty)
        say("a puzzle is the empty grid, whose solutions `polya grids count%s` counts in seconds",
            side == 8 ? " --box 2x4" : "");
    return is_empty;
}

static void preview(const sudoku_run *run, size_t count)
{
    for (size_t i = 0; run->task.limit == 0 && i < count; i++)
        if (advise_if_empty(sudoku_puzzle(run, i), run->style.box_rows, run->style.box_columns))
            return;
}

/* The caller frees the problem, even after a failure. */
static exit_code read_one_puzzle(polya_context *ctx, polya_cover **cover, const arguments *args)
{
    polya_sudoku_reader *reader = NULL;
    const uint32_t *puzzles = NULL;
    size_t counts[2] = {0, 0};
    exit_code code = sudoku_open_input(ctx, &reader, args, args->words[0]);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_sudoku_reader_next(ctx, &puzzles, &counts[0], reader));
    if (code == EXIT_DONE && counts[0] == 1) {
        uint32_t box[2];
        polya_sudoku_reader_box(reader, &box[0], &box[1]);
        advise_if_empty(puzzles, box[0], box[1]);
        code = report_status(ctx, polya_sudoku_to_cover(ctx, cover, puzzles, box[0], box[1]));
    }
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_sudoku_reader_next(ctx, &puzzles, &counts[1], reader));
    polya_sudoku_reader_free(reader);
    if (code == EXIT_DONE && (counts[0] != 1 || counts[1] > 0 || args->word_count > 1))
        return REFUSE("the options of long runs take exactly one puzzle");
    return code;
}

static exit_code run_long(polya_context *ctx, const arguments *args)
{
    if (has_option(args, &limit_option) || has_option(args, &with_input_option))
        return REFUSE("the options of long runs cannot be combined with --limit or --with-input");
    if (has_option(args, &with_remark_option))
        return REFUSE("the options of long runs cannot be combined with --with-remark");
    polya_cover *cover = NULL;
    polya_job *job = NULL;
    exit_code code = read_one_puzzle(ctx, &cover, args);
    if (code == EXIT_DONE && has_option(args, &dry_run_option) && !has_option(args, &quiet_option))
        say("this projects a count with the options of long runs; a plain count is faster");
    if (code == EXIT_DONE) {
        const polya_status status = polya_cover_job_new(ctx, &job, cover);
        code = count_job_run(ctx, args, status, job, (const char *const[]){"covers", NULL});
    }
    polya_cover_free(cover);
    return code;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    if (count_job_is_long_run(args))
        return run_long(ctx, args);
    uint64_t limit = 0;
    const exit_code code = read_option_positive(&limit, args, &limit_option);
    return code != EXIT_DONE ? code
                             : sudoku_run_all(ctx, args,
                                              (sudoku_task){.answer = answer,
                                                            .preview = preview,
                                                            .solves = true,
                                                            .limit = limit,
                                                            .line_column = "solutions"});
}

const command sudoku_count_command = {
    .name = "sudoku count",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options =
        COMMAND_OPTIONS(SUDOKU_OPTIONS, &limit_option, &sudoku_plan_option, LONG_RUN_OPTIONS),
    .summary = "count the solutions of Sudoku puzzles",
    .details = "Each gets a line: the count, or L+ once L are found. The options of long runs take "
               "one\npuzzle.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku count 1234............ --limit 100",
    .run = run,
};
