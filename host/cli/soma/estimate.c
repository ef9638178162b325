#include "cli/command.h"
#include "cli/output/print.h"
#include "cli/relative_error.h"
#include "cli/values.h"

#include <polya/soma.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const option_spec pieces_option = {.name = "pieces",
                                          .value = "SET",
                                          .rank = 260,
                                          .help = "the pieces (default soma)",
                                          .choices = CHOICES("soma"),
                                          .has_other_values = true};
static const option_spec error_option = ERROR_OPTION("0.001");

enum { VALUE_COLUMN = 2, ERROR_COLUMN = 3, FIRST_FRACTION_ROW = 0, SECOND_FRACTION_ROW = 3 };

static double number_at(const polya_table *table, size_t row, size_t column)
{
    return strtod(polya_table_text(table, row, column), NULL);
}

/* "About as many" is taken to mean at least half. */
static void give_verdict(const polya_table *table, bool has_all_pieces)
{
    const double fraction = number_at(table, FIRST_FRACTION_ROW, VALUE_COLUMN);
    const double apart = fabs(fraction - number_at(table, SECOND_FRACTION_ROW, VALUE_COLUMN));
    const double error = hypot(number_at(table, FIRST_FRACTION_ROW, ERROR_COLUMN),
                               number_at(table, SECOND_FRACTION_ROW, ERROR_COLUMN));
    const char *belief =
        fraction >= 0.5 ? ", so Piet Hein's belief holds"
                        : ", so Piet Hein's belief that they make about as many shapes is wrong";
    if (apart > 5 * error)
        say("the two estimators disagree by over five standard errors, so there is no verdict");
    else
        say("these pieces can build about 1 in %.3g of the polycubes of their size%s", 1 / fraction,
            has_all_pieces ? belief : "");
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    const char *pieces = option_value_or(args, &pieces_option, "soma");
    double error = 0;
    if (read_relative_error(&error, option_value_or(args, &error_option, "0.001")) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    uint64_t seed = 1;
    exit_code code = read_option_long(&seed, args, &seed_option);
    if (code == EXIT_DONE)
        code = print_check(ctx, args,
                           (const char *const[]){"quantity", "method", "value", "standard_error",
                                                 "samples", NULL});
    if (code != EXIT_DONE)
        return code;
    polya_table *table = NULL;
    const polya_status status = polya_soma_estimate(ctx, &table, pieces, error, seed);
    if (status == POLYA_OK)
        give_verdict(table, name_ends_with(pieces, "soma") || strlen(pieces) == strlen("VLTZABP"));
    return print_table(ctx, args, status, table);
}

const command soma_estimate_command = {
    .name = "soma estimate",
    .operands = "",
    .options = COMMAND_OPTIONS(&pieces_option, &error_option, &seed_option, TABLE_OPTIONS),
    .summary = "estimate which fraction of the polycubes the Soma pieces can build",
    .details =
        "SET is soma, or letters of VLTZABP. Two independent samplers run: assemblies to the\n"
        "relative standard error asked for, and polycubes to ten times that. A seed gives the\n"
        "same table on every device.",
    .examples = "polya soma estimate --error 0.01",
    .run = run,
};
