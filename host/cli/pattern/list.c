#include "cli/command.h"
#include "cli/pattern/pattern_options.h"

static exit_code write_list(polya_context *ctx, polya_pattern_list *list, const uint32_t *grid,
                            const arguments *args)
{
    stream_announce(args, polya_pattern_list_total(list), "patterns");
    stream out;
    exit_code code = stream_open(ctx, &out, option_value(args, &output_option));
    for (const uint8_t *pattern = NULL; code == EXIT_DONE;) {
        code = report_status(ctx, polya_pattern_list_next(ctx, &pattern, list));
        if (code != EXIT_DONE || !pattern)
            break;
        code = pattern_write(&out, pattern, grid, has_option(args, &draw_option));
    }
    return stream_close(&out, code);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    uint32_t grid[GRID_NUMBERS] = {0};
    polya_job *job = NULL;
    polya_pattern_list *list = NULL;
    exit_code code = stream_check(ctx, args);
    if (code == EXIT_DONE)
        code = pattern_read_job(ctx, &job, grid, args);
    if (code == EXIT_DONE)
        code = stream_set_shard(ctx, job, args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_pattern_list_open(ctx, &list, job));
    if (code == EXIT_DONE)
        code = write_list(ctx, list, grid, args);
    polya_pattern_list_free(list);
    polya_job_free(job);
    return code;
}

const command patterns_list_command = {
    .name = "patterns list",
    .operands = "",
    .options = COMMAND_OPTIONS(PATTERN_OPTIONS, &draw_option, &shard_option),
    .summary = "list the essentially different Sudoku clue patterns",
    .details = PATTERN_HELP
    "\n\n"
    "Each comes in its canonical form; or, with --symmetry, as its least image that has it.",
    .examples = "polya patterns list --band --map 111 --draw\n"
                "  polya patterns list --clues 20 --symmetry rotation-90",
    .run = run,
};
