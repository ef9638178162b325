#include "cli/command.h"
#include "cli/output/stream.h"

#include <polya/cover.h>

#include <string.h>

static exit_code write_cover(stream *out, const polya_cover *cover, const uint32_t *options,
                             size_t count)
{
    exit_code code = EXIT_DONE;
    for (size_t i = 0; code == EXIT_DONE && i < count; i++) {
        const char *text = polya_cover_option(cover, options[i]);
        code = stream_write(out, text, strlen(text));
        if (code == EXIT_DONE)
            code = stream_write(out, "\n", 1);
    }
    return code;
}

static exit_code write_covers(polya_context *ctx, const arguments *args, const polya_cover *cover,
                              polya_cover_solutions *solutions)
{
    stream out;
    uint64_t found = 0;
    exit_code code = stream_open(ctx, &out, option_value(args, &output_option));
    while (code == EXIT_DONE && (found == 0 || has_option(args, &all_option))) {
        const uint32_t *options = NULL;
        size_t count = 0;
        code = report_status(ctx, polya_cover_solutions_next(ctx, &options, &count, solutions));
        if (!options)
            break;
        code = stream_write(&out, "\n", found++ > 0);
        if (code == EXIT_DONE)
            code = write_cover(&out, cover, options, count);
    }
    return stream_close_solutions(&out, code, found);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_cover *cover = NULL;
    polya_cover_solutions *solutions = NULL;
    exit_code code = stream_check(ctx, args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_cover_read(ctx, &cover, args->words[0]));
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_cover_solutions_open(ctx, &solutions, cover));
    if (code == EXIT_DONE)
        code = write_covers(ctx, args, cover, solutions);
    polya_cover_solutions_free(solutions);
    polya_cover_free(cover);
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
