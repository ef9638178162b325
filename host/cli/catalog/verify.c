#include "cli/command.h"
#include "cli/output/print.h"

#include <polya/verify.h>

static const option_spec full_option = {
    .name = "full", .rank = 470, .help = "include the totals that take minutes"};
static const option_spec list_option = {
    .name = "list", .rank = 480, .help = "show the totals, and compute nothing"};

static exit_code run(polya_context *ctx, const arguments *args)
{
    const bool lists = has_option(args, &list_option);
    if (lists && args->word_count > 0)
        return REFUSE("--list shows all totals, and takes no names");
    const exit_code code = print_check(ctx, args, NULL);
    if (code != EXIT_DONE)
        return code;
    polya_table *table = NULL;
    const polya_status status = lists ? polya_verify_list(ctx, &table)
                                      : polya_verify(ctx, &table, args->words, args->word_count,
                                                     has_option(args, &full_option));
    return print_table(ctx, args, status, table);
}

const command verify_command = {
    .name = "verify",
    .operands = "[NAME...]",
    .most_operands = SIZE_MAX,
    .operand_use = OPERANDS_ARE_NO_FILES,
    .options = COMMAND_OPTIONS(&full_option, &list_option, TABLE_OPTIONS),
    .summary = "recompute published totals, and show each beside its source",
    .details = "A NAME is one total, or the first words of several. The exit code is 1 if any\n"
               "computed total differs from the published one.",
    .examples = "polya verify\n"
                "  polya verify patterns polycubes-free-19",
    .run = run,
};
