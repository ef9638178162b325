#include "cli/command.h"
#include "cli/orbit/group_operand.h"

static exit_code run(polya_context *ctx, const arguments *args)
{
    return group_operand_print(ctx, args, NULL, polya_group_point_table);
}

const command orbits_points_command = {
    .name = "orbits points",
    .operands = "GROUP",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(GROUP_OPTIONS, NUMBER_OPTIONS),
    .summary = "show how a group's points are numbered",
    .details = "The points count from 1, in the order in which a colouring gives their colours. A\n"
               "solid's have their vertices and their centre.\n\n" GROUP_HELP,
    .examples = "polya orbits points cube:faces\n"
                "  polya orbits points symmetric:5 --on subsets:3",
    .run = run,
};
