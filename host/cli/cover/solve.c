#include "cli/command.h"
#include "cli/cover/cover_list.h"
#include "cli/cover/cover_operand.h"
#include "cli/output/list.h"

static const option_spec solve_method_option = {.name = "method",
                                                .value = "NAME",
                                                .rank = 460,
                                                .help = "how to search; each has its own order",
                                                .choices = CHOICES(COVER_METHODS)};

typedef struct {
    cover_list covers;
    bool has_written;
} listing;

static exit_code write_cover(stream *out, const void *item, void *state)
{
    listing *self = state;
    const uint32_t *options = item;
    exit_code code = self->has_written ? stream_write(out, "\n", 1) : EXIT_DONE;
    self->has_written = true;
    if (self->covers.option_count == 0)
        say("one solution takes no option, and so has no line");
    for (size_t i = 0; code == EXIT_DONE && i < self->covers.option_count; i++)
        code = stream_write_line(out, polya_cover_option(self->covers.cover, options[i]));
    return code;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    listing self = {0};
    const char *method = option_value_or(args, &solve_method_option, "auto");
    exit_code code = stream_check(ctx, args);
    if (code == EXIT_DONE)
        code = cover_operand_read(ctx, &self.covers.cover, args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_cover_solutions_open_by(ctx, &self.covers.solutions,
                                                                self.covers.cover, method));
    if (code == EXIT_DONE)
        code = list_print_solutions(ctx, args, (list_source){&self, cover_list_next, write_cover});
    cover_list_clear(&self.covers);
    return code;
}

const command cover_solve_command = {
    .name = "cover solve",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(&cover_input_format_option, &all_option, &solve_method_option,
                               &output_option),
    .summary = "show an exact cover of a problem in Knuth's DLX format",
    .details = "A solution is its options, a line each. Blank lines part solutions. For a large\n"
               "problem with few options to an item, --method sparse is much "
               "faster.\n\n" COVER_FORMAT_HELP,
    .examples = "polya pack count 3x3x3 --export-dlx | polya cover solve -",
    .run = run,
};
