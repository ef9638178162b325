#include "cli/command.h"
#include "cli/output/print.h"

#include <polya/verify.h>

static exit_code run(polya_context *ctx, const arguments *args)
{
    const bool lists = args->values[OPTION_LIST] != NULL;
    if (lists && args->word_count > 0)
        return REFUSE("--list shows all totals, and takes no names");
    const exit_code code = print_check(ctx, args, NULL);
    if (code != EXIT_DONE)
        return code;
    polya_table *table = NULL;
    const polya_status status = lists ? polya_verify_list(ctx, &table)
                                      : polya_verify(ctx, &table, args->words, args->word_count,
                                                     args->values[OPTION_FULL] != NULL);
    return print_table(ctx, args, status, table);
}

const command verify_command = {
    .name = "verify",
    .operands = "[NAME...]",
    .most_operands = SIZE_MAX,
    .options = OPTION(FULL) | OPTION(LIST),
    .summary = "recompute published totals, and show each beside its source",
    .details = "A NAME is one total, or the first words of several. The exit code is 1 if any\n"
               "computed total differs from the published one.",
    .examples = "polya verify\n"
                "  polya verify patterns polycubes-free-19",
    .run = run,
};
