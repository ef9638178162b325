#include "cli/command.h"
#include "cli/output/list.h"

#include <polya/cover.h>

typedef struct {
    polya_cover *cover;
    polya_cover_solutions *solutions;
    size_t option_count; /* Of the latest solution. */
    bool has_written;
} listing;

static polya_status next_cover(polya_context *ctx, const void **item, void *state)
{
    listing *self = state;
    const uint32_t *options = NULL;
    const polya_status status =
        polya_cover_solutions_next(ctx, &options, &self->option_count, self->solutions);
    *item = options;
    return status;
}

static exit_code write_cover(stream *out, const void *item, void *state)
{
    listing *self = state;
    const uint32_t *options = item;
    exit_code code = self->has_written ? stream_write(out, "\n", 1) : EXIT_DONE;
    self->has_written = true;
    for (size_t i = 0; code == EXIT_DONE && i < self->option_count; i++)
        code = stream_write_line(out, polya_cover_option(self->cover, options[i]));
    return code;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    listing self = {0};
    exit_code code = stream_check(ctx, args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_cover_read(ctx, &self.cover, args->words[0]));
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_cover_solutions_open(ctx, &self.solutions, self.cover));
    if (code == EXIT_DONE)
        code = list_print_solutions(ctx, args, (list_source){&self, next_cover, write_cover});
    polya_cover_solutions_free(self.solutions);
    polya_cover_free(self.cover);
    return code;
}

const command cover_solve_command = {
    .name = "cover solve",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(&all_option),
    .summary = "show an exact cover of a problem in Knuth's DLX format",
    .details = "A solution is its options, a line each. Blank lines part solutions.",
    .examples = "polya pack count 3x3x3 --export-dlx | polya cover solve -",
    .run = run,
};
