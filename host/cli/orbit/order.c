#include "cli/command.h"
#include "cli/orbit/group_operand.h"
#include "cli/output/print.h"

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_group *group = NULL;
    exit_code code = print_check(ctx, args, (const char *const[]){"order", NULL});
    if (code == EXIT_DONE)
        code = group_operand_read(ctx, &group, args);
    if (code != EXIT_DONE)
        return code;
    polya_table *table = NULL;
    const polya_status status = polya_group_order_table(ctx, &table, group);
    polya_group_free(group);
    return print_table(ctx, args, status, table);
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
