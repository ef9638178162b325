#include "cli/command.h"
#include "cli/rating/rating_options.h"
#include "cli/values.h"

#include <polya/rating.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const option_spec cells_option = {.name = "cells",
                                         .value = "r1c3,...",
                                         .rank = 410,
                                         .help = "these cells, and not the marked ones"};

enum { CELLS = 81 };

typedef struct {
    uint32_t digits;
    bool is_named[CELLS];
} pattern_choice;

/* As on the forum, r4c13 is two cells. */
static exit_code read_cells(bool *is_named, const char *text)
{
    for (const char *at = text; *at || at == text; at += strspn(at, ", ")) {
        const size_t rows = (*at | ' ') == 'r' ? strspn(at + 1, "123456789") : 0;
        const size_t columns =
            rows > 0 && (at[1 + rows] | ' ') == 'c' ? strspn(at + 2 + rows, "123456789") : 0;
        if (columns == 0)
            return REFUSE("--cells takes cells such as r1c3,r2c2, not '%.20s'", at);
        for (size_t i = 0; i < rows * columns; i++)
            is_named[9 * (at[1 + i / columns] - '1') + at[2 + rows + i % columns] - '1'] = true;
        at += 2 + rows + columns;
    }
    return EXIT_DONE;
}

static exit_code answer(sudoku_run *run, size_t index)
{
    const pattern_choice *chosen = run->task.own;
    const bool *cells = has_option(run->args, &cells_option)
                            ? chosen->is_named
                            : polya_sudoku_reader_marks(run->reader) + index * CELLS;
    if (!memchr(cells, true, CELLS))
        return REFUSE("puzzle %" PRIu64 " has no marked cell, such as *123; name some with --cells",
                      run->number);
    mpz_t count;
    mpz_init(count);
    exit_code code = report_status(
        run->ctx, polya_sudoku_count_colorings(run->ctx, count, cells,
                                               (uint32_t)__builtin_popcount(chosen->digits)));
    char text[CELLS + 1];
    gmp_snprintf(text, sizeof text, "%Zd", count);
    mpz_clear(count);
    return code != EXIT_DONE ? code : sudoku_write_line(run, index, text);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    if (!has_option(args, &digits_option))
        return REFUSE("`polya sudoku colorings` needs the digits, as in --digits 123");
    pattern_choice chosen = {0};
    exit_code code = read_digit_set(&chosen.digits, option_value(args, &digits_option), "--digits");
    if (code == EXIT_DONE && has_option(args, &cells_option))
        code = read_cells(chosen.is_named, option_value(args, &cells_option));
    return code != EXIT_DONE ? code
                             : sudoku_run_all(ctx, args,
                                              (sudoku_task){.answer = answer,
                                                            .needs_nines = true,
                                                            .line_column = "colorings",
                                                            .own = &chosen});
}

const command sudoku_colorings_command = {
    .name = "sudoku colorings",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(SUDOKU_OPTIONS, &digits_option, &cells_option),
    .summary = "test a pattern of cells for impossibility",
    .details =
        "It counts the ways to fill the cells from the digits, whatever their candidates; 0 is\n"
        "an impossible pattern. The cells are those marked in the pencilmarks, as in "
        "*123.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku colorings " SAMPLE_PUZZLE " --digits 123 --cells r12c12",
    .run = run,
};
