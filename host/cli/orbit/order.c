#include "cli/command.h"
#include "cli/orbit/group_operand.h"

static exit_code run(polya_context *ctx, const arguments *args)
{
    return group_operand_print(ctx, args, (const char *const[]){"order", NULL},
                               polya_group_order_table);
}

const command orbits_order_command = {
    .name = "orbits order",
    .operands = "GROUP",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(GROUP_OPTIONS, NUMBER_OPTIONS),
    .summary = "give the number of elements of a permutation group",
    .details = GROUP_HELP,
    .examples = "polya orbits order '(1,2,3,4,5,6,7,8,9,10,11), (3,7,11,8)(4,10,5,6)'",
    .run = run,
};
