#include "cli/command.h"
#include "cli/orbit/line_style.h"
#include "cli/orbit/question_options.h"
#include "cli/output/list.h"
#include "cli/values.h"

#include <polya/orbit_sample.h>

typedef struct {
    polya_orbit_sampler *sampler;
    line_style style;
} listing;

static polya_status next_coloring(polya_context *ctx, const void **item, void *state)
{
    const listing *self = state;
    const uint8_t *colors = NULL;
    const polya_status status =
        polya_orbit_sampler_next(ctx, &colors, self->style.size, self->sampler);
    *item = colors;
    return status;
}

static exit_code write_coloring(stream *out, const void *colors, void *state)
{
    const listing *self = state;
    return line_style_write(out, self->style, polya_orbit_sampler_group(self->sampler), colors);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_job *job = NULL;
    listing self = {0};
    uint64_t count = 1;
    uint64_t seed = 1;
    mpz_t size;
    mpz_init(size);
    exit_code code = line_style_read(ctx, &self.style, size, args);
    if (code == EXIT_DONE)
        code = read_option_long(&count, args, &count_option);
    if (code == EXIT_DONE)
        code = read_option_long(&seed, args, &seed_option);
    if (code == EXIT_DONE)
        code = question_options_job(ctx, &job, &(uint32_t){0}, args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_orbit_sampler_open(ctx, &self.sampler, job, count, seed));
    if (code == EXIT_DONE && !polya_orbit_sampler_is_canonical(self.sampler) && !self.style.size &&
        !has_option(args, &quiet_option))
        say("for so large a group, a line is some colouring of its orbit, and not the list's");
    if (code == EXIT_DONE)
        code = list_print(ctx, args, (list_source){&self, next_coloring, write_coloring});
    polya_orbit_sampler_free(self.sampler);
    polya_job_free(job);
    mpz_clear(size);
    return code;
}

const command orbits_sample_command = {
    .name = "orbits sample",
    .operands = "GROUP",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(&count_option, &seed_option, GROUP_OPTIONS, &colors_option,
                               &content_option, &sum_option, &aperiodic_option, &color_group_option,
                               &with_size_option, &line_format_option, &output_option),
    .summary = "draw uniform random orbits",
    .details = "Every orbit has exactly the same chance, and is written as `polya orbits list`\n"
               "writes it. With the same seed, a smaller count gives the first of the same "
               "lines.\n\n" GROUP_HELP,
    .examples = "polya orbits sample dihedral:12 --colors 3 --count 5 --seed 7\n"
                "  polya orbits sample graphs:30 --format graph6",
    .run = run,
};
