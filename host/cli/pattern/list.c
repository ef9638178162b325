#include "cli/output/list.h"
#include "cli/command.h"
#include "cli/pattern/pattern_options.h"

typedef struct {
    polya_pattern_list *list;
    uint32_t grid[GRID_NUMBERS];
    bool draws;
} listing;

static polya_status next_pattern(polya_context *ctx, const void **item, void *state)
{
    const listing *self = state;
    const uint8_t *pattern = NULL;
    const polya_status status = polya_pattern_list_next(ctx, &pattern, self->list);
    *item = pattern;
    return status;
}

static exit_code write_pattern(stream *out, const void *pattern, void *state)
{
    const listing *self = state;
    return pattern_write(out, pattern, self->grid, self->draws);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_job *job = NULL;
    listing self = {.draws = has_option(args, &draw_option)};
    exit_code code = stream_check(ctx, args);
    if (code == EXIT_DONE)
        code = pattern_read_job(ctx, &job, self.grid, args);
    if (code == EXIT_DONE)
        code = stream_set_shard(ctx, job, args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_pattern_list_open(ctx, &self.list, job));
    if (code == EXIT_DONE) {
        stream_announce(args, polya_pattern_list_total(self.list), "patterns");
        code = list_print(ctx, args, (list_source){&self, next_pattern, write_pattern});
    }
    polya_pattern_list_free(self.list);
    polya_job_free(job);
    return code;
}

const command patterns_list_command = {
    .name = "patterns list",
    .operands = "",
    .options = COMMAND_OPTIONS(PATTERN_OPTIONS, &draw_option, &shard_option, &output_option),
    .summary = "list the essentially different Sudoku clue patterns",
    .details = PATTERN_HELP
    "\n\n"
    "Each comes in its canonical form; or, with --symmetry, as its least image that has it.",
    .examples = "polya patterns list --band --map 111 --draw\n"
                "  polya patterns list --clues 20 --symmetry rotation-90",
    .run = run,
};
