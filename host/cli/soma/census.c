#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/values.h"

#include <polya/soma.h>

static const option_spec pieces_option = {.name = "pieces",
                                          .value = "SET",
                                          .rank = 260,
                                          .help = "one set of pieces",
                                          .choices = CHOICES("soma"),
                                          .has_other_values = true};
static const option_spec size_option = {
    .name = "size", .value = "K", .rank = 310, .help = "every set of K pieces, and their union"};

static exit_code run(polya_context *ctx, const arguments *args)
{
    const char *pieces = option_value(args, &pieces_option);
    if ((pieces != NULL) == has_option(args, &size_option))
        return REFUSE("give either --pieces, such as VLT, or --size K for all sets of K pieces");
    uint32_t size = 0;
    if (read_option_number(&size, args, &size_option, 1, 7) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    polya_job *job = NULL;
    const polya_status status = pieces ? polya_soma_census_job_new(ctx, &job, pieces)
                                       : polya_soma_census_job_new_all(ctx, &job, size);
    return count_job_run(
        ctx, args, status, job,
        (const char *const[]){"pieces", "cells", "fixed", "one_sided", "free", NULL});
}

const command soma_census_command = {
    .name = "soma census",
    .operands = "",
    .options = COMMAND_OPTIONS(&pieces_option, &size_option, LONG_RUN_OPTIONS, TABLE_OPTIONS),
    .summary = "count exactly the shapes that sets of Soma pieces make",
    .details =
        "SET is soma, or letters of VLTZABP. A shape is connected, and each piece tiles it once.\n"
        "A free shape counts if either handedness can be built. Four pieces take seconds a\n"
        "set; try more with --dry-run first.",
    .examples = "polya soma census --pieces VLT\n"
                "  polya soma census --size 2",
    .run = run,
};
