#include "cli/sudoku_run.h"

#include "cli/values.h"

#include <stdlib.h>
#include <string.h>

exit_code sudoku_open_input(polya_context *ctx, polya_sudoku_reader **reader, const arguments *args,
                            const char *word)
{
    uint32_t box[2] = {0, 0};
    if (read_box(box, args->values[OPTION_BOX]) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    polya_status status = is_grid_itself(word) ? polya_sudoku_reader_open_text(ctx, reader, word)
                                               : polya_sudoku_reader_open(ctx, reader, word);
    if (status == POLYA_OK && args->values[OPTION_BOX])
        status = polya_sudoku_reader_set_box(ctx, *reader, box[0], box[1]);
    if (status == POLYA_OK && args->values[OPTION_ALPHABET])
        status = polya_sudoku_reader_set_alphabet(ctx, *reader, args->values[OPTION_ALPHABET]);
    return report_status(ctx, status);
}

bool sudoku_has_only_clues(const sudoku_run *run, size_t index)
{
    bool has_only_clues = true;
    for (uint32_t cell = 0; cell < run->cells; cell++) {
        const int candidates = __builtin_popcount(run->puzzles[index * run->cells + cell]);
        has_only_clues &= candidates == 1 || (uint32_t)candidates == run->side;
    }
    return has_only_clues;
}

static char *format_digit(char *to, const sudoku_run *run, uint8_t digit, int width)
{
    if (digit > 0 && !run->alphabet[0])
        return to + sprintf(to, "%*u", width, digit);
    if (width > 1)
        *to++ = ' ';
    *to = (char)(digit > 0 ? run->alphabet[digit - 1] : '.');
    return to + 1;
}

static char *format_line(char *to, const sudoku_run *run, const uint8_t *digits)
{
    for (uint32_t cell = 0; cell < run->cells; cell++) {
        if (cell > 0 && !run->alphabet[0])
            *to++ = ' ';
        to = format_digit(to, run, digits[cell], 1);
    }
    return to;
}

static char *format_frame(char *to, const sudoku_run *run, const uint8_t *digits)
{
    const uint32_t width = run->alphabet[0] ? 1 : 2;
    const uint32_t box_width = run->box_columns * (width + 1) + 2;
    for (uint32_t row = 0;; row++) {
        for (uint32_t i = 0; row % run->box_rows == 0 && i <= run->box_rows * box_width + 1; i++)
            *to++ = (char)(i > run->box_rows * box_width ? '\n' : i % box_width == 0 ? '+' : '-');
        if (row == run->side)
            return to;
        for (uint32_t column = 0; column < run->side; column++) {
            to = stpcpy(to, column % run->box_columns == 0 ? "| " : "");
            to = stpcpy(format_digit(to, run, digits[row * run->side + column], (int)width), " ");
        }
        to = stpcpy(to, "|\n");
    }
}

/* Pencilmarks come back as a sukaku. */
static exit_code write_input(sudoku_run *run, size_t index)
{
    const uint32_t *puzzle = run->puzzles + index * run->cells;
    char text[LONGEST_GRID_TEXT];
    char *to = text;
    uint8_t digits[POLYA_MAX_SUDOKU_CELLS] = {0};
    for (uint32_t cell = 0; cell < run->cells; cell++)
        digits[cell] =
            (uint8_t)(__builtin_popcount(puzzle[cell]) == 1 ? 1 + __builtin_ctz(puzzle[cell]) : 0);
    if (sudoku_has_only_clues(run, index))
        to = format_line(to, run, digits);
    else
        for (uint32_t i = 0; i < run->cells * run->side; i++)
            *to++ = (char)(puzzle[i / run->side] >> i % run->side & 1 ? '1' + i % run->side : '.');
    *to++ = '\t';
    return stream_write(&run->out, text, (size_t)(to - text));
}

exit_code sudoku_write_line(sudoku_run *run, size_t index, const char *text)
{
    exit_code code = run->args->values[OPTION_WITH_INPUT] ? write_input(run, index) : EXIT_DONE;
    if (code == EXIT_DONE)
        code = stream_write(&run->out, text, strlen(text));
    return code != EXIT_DONE ? code : stream_write(&run->out, "\n", 1);
}

exit_code sudoku_write_grid(sudoku_run *run, size_t index, const uint8_t *digits)
{
    char text[LONGEST_GRID_TEXT];
    const bool draws = run->args->values[OPTION_DRAW] != NULL;
    char *start = stpcpy(text, draws && run->args->values[OPTION_WITH_INPUT] ? "\n" : "");
    *(draws ? format_frame : format_line)(start, run, digits) = '\0';
    return sudoku_write_line(run, index, text);
}

static exit_code solve_batch(sudoku_run *run, const polya_sudoku_reader *reader, size_t count,
                             sudoku_task task)
{
    const uint32_t earlier[2] = {run->box_rows, run->box_columns};
    polya_sudoku_reader_box(reader, &run->box_rows, &run->box_columns);
    run->side = run->box_rows * run->box_columns;
    run->cells = run->side * run->side;
    run->alphabet = polya_sudoku_reader_alphabet(reader);
    if (!task.solves)
        return EXIT_DONE;
    polya_status status = POLYA_OK;
    if (earlier[0] != run->box_rows || earlier[1] != run->box_columns) {
        polya_sudoku_solver_free(run->solver);
        run->solver = NULL;
        status = polya_sudoku_solver_new(run->ctx, &run->solver, run->box_rows, run->box_columns);
    }
    free(run->counts);
    run->counts = malloc(count * (sizeof *run->counts + run->cells));
    if (!run->counts) {
        say("out of memory");
        return EXIT_SYSTEM_FAILED;
    }
    run->solutions = task.keeps_solutions ? (uint8_t *)(run->counts + count) : NULL;
    if (status == POLYA_OK)
        status = polya_sudoku_solve(run->ctx, run->counts, run->solutions, run->solver,
                                    run->puzzles, count, task.limit);
    return report_status(run->ctx, status);
}

static exit_code answer_input(sudoku_run *run, polya_sudoku_reader *reader, sudoku_task task)
{
    for (exit_code code = EXIT_DONE;; fflush(run->out.to)) {
        size_t count = 0;
        code = report_status(run->ctx, polya_sudoku_read(run->ctx, &run->puzzles, &count, reader));
        if (code == EXIT_BAD_INPUT) {
            const char *line = run->args->values[OPTION_WITH_INPUT] ? "?\terror\n" : "error\n";
            run->verdict = EXIT_BAD_INPUT;
            code = stream_write(&run->out, line, strlen(line));
        } else if (code == EXIT_DONE && count == 0) {
            return code;
        } else if (code == EXIT_DONE) {
            code = solve_batch(run, reader, count, task);
        }
        for (size_t i = 0; code == EXIT_DONE && i < count; i++)
            code = task.answer(run, i);
        if (code != EXIT_DONE)
            return code;
    }
}

exit_code sudoku_run_all(polya_context *ctx, const arguments *args, sudoku_task task)
{
    sudoku_run run = {.ctx = ctx, .args = args, .limit = task.limit};
    exit_code code = stream_check(ctx, args);
    if (code != EXIT_DONE)
        return code;
    code = stream_open(ctx, &run.out, args->values[OPTION_OUTPUT]);
    for (size_t i = 0; code == EXIT_DONE && i < args->word_count; i++) {
        polya_sudoku_reader *reader = NULL;
        code = sudoku_open_input(ctx, &reader, args, args->words[i]);
        if (code == EXIT_DONE)
            code = answer_input(&run, reader, task);
        polya_sudoku_reader_free(reader);
    }
    polya_sudoku_solver_free(run.solver);
    free(run.counts);
    code = stream_close(&run.out, code);
    return code != EXIT_DONE ? code : run.verdict;
}
