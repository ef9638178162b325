#include "cli/sudoku/sudoku_run.h"

#include "cli/progress.h"
#include "cli/values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const option_spec with_input_option = {
    .name = "with-input", .rank = 440, .help = "put the puzzle and a tab before each answer"};
const option_spec with_remark_option = {.name = "with-remark",
                                        .rank = 445,
                                        .help =
                                            "put a tab and the puzzle's remark after each answer"};
const option_spec alphabet_option = {.name = "alphabet",
                                     .value = "SYMBOLS",
                                     .rank = 450,
                                     .help = "the digits' symbols, such as 0-9A-F"};

/* In place of the index of a puzzle that could not be read. */
static const size_t UNREAD = SIZE_MAX;

exit_code sudoku_open_input(polya_context *ctx, polya_sudoku_reader **reader, const arguments *args,
                            const char *word)
{
    uint32_t box[2] = {0, 0};
    const char *format = option_value(args, &grid_input_format_option);
    if (read_box(box, option_value(args, &box_option)) != EXIT_DONE ||
        read_option_choice(&(size_t){0}, args, &grid_input_format_option) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    polya_status status = is_grid_itself(word) ? polya_sudoku_reader_open_text(ctx, reader, word)
                                               : polya_sudoku_reader_open(ctx, reader, word);
    if (status == POLYA_OK && format)
        status = polya_sudoku_reader_set_format(ctx, *reader, format);
    if (status == POLYA_OK && has_option(args, &box_option))
        status = polya_sudoku_reader_set_box(ctx, *reader, box[0], box[1]);
    if (status == POLYA_OK && has_option(args, &alphabet_option))
        status =
            polya_sudoku_reader_set_alphabet(ctx, *reader, option_value(args, &alphabet_option));
    if (status == POLYA_OK && has_option(args, &with_remark_option))
        status = polya_sudoku_reader_keep_remarks(ctx, *reader);
    return report_status(ctx, status);
}

static const char *remark_of(const sudoku_run *run, size_t index)
{
    return polya_sudoku_reader_remark(run->reader, index == UNREAD ? 0 : index);
}

/* As in TSV, a space stands for each tab, line end or other control character. */
static exit_code write_remark(sudoku_run *run, const char *before, const char *remark)
{
    exit_code code = stream_write(&run->out, before, strlen(before));
    while (code == EXIT_DONE && *remark) {
        size_t length = 0;
        while ((unsigned char)remark[length] >= ' ')
            length++;
        code =
            length > 0 ? stream_write(&run->out, remark, length) : stream_write(&run->out, " ", 1);
        remark += length > 0 ? length : 1;
    }
    return code != EXIT_DONE ? code : stream_write(&run->out, "\n", 1);
}

static char *format_input(char *to, const sudoku_run *run, size_t index)
{
    return index == UNREAD ? stpcpy(to, "?")
                           : format_puzzle(to, &run->style, sudoku_puzzle(run, index));
}

exit_code sudoku_write_row(sudoku_run *run, size_t index, const char *const *texts)
{
    char input[LONGEST_GRID_TEXT];
    char number[sizeof "18446744073709551615"];
    const char *cells[MAX_COLUMNS] = {input, number};
    if (run->shows_input)
        *format_input(input, run, index) = '\0';
    sprintf(number, "%" PRIu64, run->number);
    size_t count = 2;
    for (size_t i = 0; run->task.columns[i]; i++)
        cells[count++] = texts[i];
    cells[count] = remark_of(run, index);
    return rows_add(run->table, cells + !run->shows_input);
}

exit_code sudoku_write_rows(sudoku_run *run, size_t index, const polya_table *rows)
{
    exit_code code = EXIT_DONE;
    for (size_t row = 0; code == EXIT_DONE && row < polya_table_rows(rows); row++) {
        const char *texts[MAX_COLUMNS];
        for (size_t column = 0; column < MAX_COLUMNS; column++)
            texts[column] = polya_table_text(rows, row, column);
        code = sudoku_write_row(run, index, texts);
    }
    return code;
}

exit_code sudoku_write_line(sudoku_run *run, size_t index, const char *text)
{
    if (run->table) {
        const char *texts[MAX_COLUMNS];
        for (size_t column = 0; column < MAX_COLUMNS; column++)
            texts[column] = text;
        return sudoku_write_row(run, index, texts);
    }
    exit_code code = EXIT_DONE;
    const bool has_lines = (run->shows_input || run->shows_remark) && strchr(text, '\n');
    if (run->shows_remark && has_lines && *remark_of(run, index))
        code = write_remark(run, "# ", remark_of(run, index));
    if (code == EXIT_DONE && run->shows_input) {
        char input[LONGEST_GRID_TEXT];
        const char *end = stpcpy(format_input(input, run, index), has_lines ? "\n" : "\t");
        code = stream_write(&run->out, input, (size_t)(end - input));
    }
    if (code != EXIT_DONE)
        return code;
    if (!run->shows_remark || has_lines)
        return stream_write_line(&run->out, text);
    code = stream_write(&run->out, text, strlen(text));
    return code != EXIT_DONE ? code : write_remark(run, "\t", remark_of(run, index));
}

exit_code sudoku_write_grid(sudoku_run *run, size_t index, const uint8_t *digits)
{
    char text[LONGEST_GRID_TEXT];
    *(run->draws ? format_frame : format_line)(text, &run->style, digits) = '\0';
    return sudoku_write_line(run, index, text);
}

/* Adopts the form of the batch that was read, and lengthens it if the devices want more. */
static polya_status shape_batch(sudoku_run *run, size_t *count)
{
    const grid_style earlier = run->style;
    grid_style *style = &run->style;
    polya_sudoku_reader_box(run->reader, &style->box_rows, &style->box_columns);
    style->side = style->box_rows * style->box_columns;
    style->cells = style->side * style->side;
    style->alphabet = polya_sudoku_reader_alphabet(run->reader);
    polya_status status = POLYA_OK;
    if (earlier.box_rows != style->box_rows || earlier.box_columns != style->box_columns) {
        polya_sudoku_solver_free(run->solver);
        run->solver = NULL;
        status =
            polya_sudoku_solver_new(run->ctx, &run->solver, style->box_rows, style->box_columns);
    }
    if (status != POLYA_OK || !run->task.solves)
        return status;
    return polya_sudoku_reader_extend(run->ctx, &run->puzzles, count, run->reader, run->solver);
}

static exit_code prepare_batch(sudoku_run *run, size_t count)
{
    const grid_style *style = &run->style;
    run->count = count;
    free(run->counts);
    run->counts = malloc(count * (sizeof *run->counts + style->cells));
    if (!run->counts)
        return report_no_memory();
    run->solutions = run->task.keeps_solutions ? (uint8_t *)(run->counts + count) : NULL;
    if (run->task.preview)
        run->task.preview(run, count);
    polya_status status = POLYA_OK;
    if (run->task.solves)
        status = polya_sudoku_solve(run->ctx, run->counts, run->solutions, run->solver,
                                    run->puzzles, count, run->task.limit);
    const bool prepares =
        status == POLYA_OK && run->task.prepare && (style->side == 9 || !run->task.needs_nines);
    return prepares ? run->task.prepare(run, count) : report_status(run->ctx, status);
}

static exit_code answer(sudoku_run *run, size_t index)
{
    run->number++;
    exit_code code = EXIT_BAD_INPUT;
    if (index != UNREAD && run->task.needs_nines && run->style.side != 9)
        say("puzzle %" PRIu64 " is %ux%u, and this command is for 9x9 ones", run->number,
            run->style.side, run->style.side);
    else if (index != UNREAD)
        code = run->task.answer(run, index);
    if (code != EXIT_BAD_INPUT)
        return code;
    run->verdict = code;
    return sudoku_write_line(run, index, "error");
}

/* It is part of INPUT number `place`, from 0. */
static exit_code answer_batch(sudoku_run *run, size_t count, size_t place)
{
    exit_code code = report_status(run->ctx, shape_batch(run, &count));
    if (code != EXIT_DONE)
        return code;
    const double read = polya_sudoku_reader_progress(run->reader);
    batch_progress_next(&run->progress, count,
                        read < 0 ? read : ((double)place + read) / (double)run->args->word_count);
    code = prepare_batch(run, count);
    for (size_t i = 0; code == EXIT_DONE && i < count; i++) {
        if (run->progress.is_shown && !run->task.prepare)
            batch_progress_step(&run->progress, (double)i / (double)count,
                                (double)(i + 1) / (double)count);
        code = answer(run, i);
    }
    return code;
}

static exit_code answer_input(sudoku_run *run, polya_sudoku_reader *reader, size_t place)
{
    const bool is_typed = strcmp(run->args->words[place], "-") == 0 && isatty(STDIN_FILENO);
    run->reader = reader;
    for (;;) {
        if (is_typed)
            progress_clear();
        size_t count = 0;
        exit_code code = report_status(
            run->ctx, polya_sudoku_reader_next(run->ctx, &run->puzzles, &count, reader));
        if (code == EXIT_DONE && count == 0)
            return code;
        if (code == EXIT_BAD_INPUT)
            code = answer(run, UNREAD);
        else if (code == EXIT_DONE)
            code = answer_batch(run, count, place);
        if (code == EXIT_DONE && run->table)
            code = rows_flush(run->table);
        if (code != EXIT_DONE)
            return code;
        fflush(run->out.to);
    }
}

static exit_code answer_all(sudoku_run *run)
{
    exit_code code = EXIT_DONE;
    batch_progress_start(&run->progress, run->ctx);
    for (size_t i = 0; code == EXIT_DONE && i < run->args->word_count; i++) {
        polya_sudoku_reader *reader = NULL;
        code = sudoku_open_input(run->ctx, &reader, run->args, run->args->words[i]);
        if (code == EXIT_DONE && run->task.needs_plain_clues)
            polya_sudoku_reader_ignore_deletions(reader);
        if (code == EXIT_DONE)
            code = answer_input(run, reader, i);
        polya_sudoku_reader_free(reader);
    }
    batch_progress_end(&run->progress, run->ctx, code == EXIT_DONE);
    polya_sudoku_solver_free(run->solver);
    free(run->counts);
    if (code == EXIT_DONE && run->number == 0)
        say("the input holds no puzzle");
    return code;
}

static exit_code answer_in_table(sudoku_run *run)
{
    const char *all_names[MAX_COLUMNS + 1] = {"input", "puzzle"};
    const polya_column_type all_types[MAX_COLUMNS] = {[1] = POLYA_COLUMN_NUMBER};
    size_t count = 2;
    for (size_t i = 0; run->task.columns[i]; i++)
        all_names[count++] = run->task.columns[i];
    all_names[count] = run->shows_remark ? "remark" : NULL;
    const size_t first = !run->shows_input;
    row_stream table;
    exit_code code =
        rows_open(run->ctx, &table, &run->out, run->args, all_names + first, all_types + first);
    run->table = &table;
    if (code == EXIT_DONE)
        code = answer_all(run);
    run->table = NULL;
    return rows_close(&table, code);
}

static exit_code answer_in_lines(sudoku_run *run)
{
    exit_code code = stream_check(run->ctx, run->args);
    if (code != EXIT_DONE)
        return code;
    code = stream_open(run->ctx, &run->out, option_value(run->args, &output_option));
    return stream_close(&run->out, code != EXIT_DONE ? code : answer_all(run));
}

/* The option that turns the answers into text of several lines. */
static const char *text_option_given(const arguments *args)
{
    if (option_named(args->given, "emit"))
        return "emit";
    return has_option(args, &draw_option) ? "draw" : "explain";
}

exit_code sudoku_run_all(polya_context *ctx, const arguments *args, sudoku_task task)
{
    const char *const line_columns[] = {task.line_column, NULL};
    const bool wants_table = has_option(args, &format_option) || has_option(args, &column_option);
    if (!task.columns && wants_table && (!task.line_column || has_option(args, &draw_option)))
        return REFUSE("--%s is for a table, and --%s prints none",
                      has_option(args, &format_option) ? "format" : "column",
                      text_option_given(args));
    const bool shows_remark = has_option(args, &with_remark_option);
    if (shows_remark && !names_match(option_value_or(args, &column_option, "remark"), "remark"))
        return REFUSE("--column keeps one column, and --with-remark adds another");
    if (!task.columns && wants_table)
        task.columns = line_columns;
    sudoku_run run = {.ctx = ctx,
                      .args = args,
                      .task = task,
                      .shows_input = has_option(args, &with_input_option),
                      .shows_remark = shows_remark,
                      .draws = has_option(args, &draw_option)};
    const exit_code code = task.columns ? answer_in_table(&run) : answer_in_lines(&run);
    return code != EXIT_DONE ? code : run.verdict;
}
