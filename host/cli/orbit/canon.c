#include "cli/command.h"
#include "cli/orbit/line_style.h"
#include "cli/orbit/question_options.h"
#include "cli/values.h"

#include <polya/orbit_sample.h>

#include <string.h>

static const option_spec most_colors_option = {
    .name = "colors",
    .value = "K",
    .rank = 90,
    .help = "the number of colours (default 256, or 2 with --color-group)"};

/* In the order of polya_colorings_format, after its detection. */
static const option_spec colorings_format_option = {
    .name = "colorings-format",
    .value = "NAME",
    .rank = 602,
    .help = "how to read FILE, in place of detection",
    .choices = CHOICES("numbers", "digits", "graph6")};

typedef struct {
    polya_group *group;
    polya_coloring_reader *reader;
    polya_orbit_canonizer *canonizer;
    line_style style;
} canon_run;

static exit_code open_all(polya_context *ctx, canon_run *self, const arguments *args)
{
    uint32_t colors = 2;
    size_t index = 0;
    exit_code code =
        read_option_number(&colors, args, &most_colors_option, 1, POLYA_MAX_LISTED_COLORS);
    if (code == EXIT_DONE)
        code = read_option_choice(&index, args, &colorings_format_option);
    if (code == EXIT_DONE)
        code = group_operand_read(ctx, &self->group, args);
    if (code != EXIT_DONE)
        return code;
    const polya_colorings_format format =
        (polya_colorings_format)(index + has_option(args, &colorings_format_option));
    const char *color_group = option_value(args, &color_group_option);
    polya_status status =
        polya_coloring_reader_open(ctx, &self->reader, args->words[1], self->group, format);
    if (status == POLYA_OK)
        status = polya_orbit_canonizer_new(ctx, &self->canonizer, self->group);
    if (status == POLYA_OK && (color_group || has_option(args, &most_colors_option)))
        status = polya_orbit_canonizer_set_colors(ctx, self->canonizer, colors, color_group);
    return report_status(ctx, status);
}

static exit_code write_all(polya_context *ctx, stream *out, const canon_run *self, const char *path)
{
    exit_code code = EXIT_DONE;
    for (bool is_first = true; code == EXIT_DONE; is_first = false) {
        const uint8_t *given = NULL;
        polya_status status = polya_coloring_reader_next(ctx, &given, self->reader);
        if (status == POLYA_OK && !given && is_first)
            say("%s holds no colouring", path);
        if (!given)
            return report_status(ctx, status);
        uint8_t colors[POLYA_MAX_DEGREE];
        status = polya_orbit_canonicalize(ctx, colors, self->style.size, self->canonizer, given);
        if (status == POLYA_EINPUT || status == POLYA_ELIMIT)
            return REFUSE("%s: %s", polya_coloring_reader_place(self->reader),
                          polya_context_error(ctx));
        code = status != POLYA_OK ? report_status(ctx, status)
                                  : line_style_write(out, self->style, self->group, colors);
    }
    return code;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    if (strcmp(args->words[0], "-") == 0 && strcmp(args->words[1], "-") == 0)
        return REFUSE("standard input can hold the group or the colourings, but not both");
    canon_run self = {0};
    mpz_t size;
    mpz_init(size);
    exit_code code = line_style_read(ctx, &self.style, size, args);
    if (code == EXIT_DONE)
        code = open_all(ctx, &self, args);
    if (code == EXIT_DONE) {
        stream out;
        code = stream_open(ctx, &out, option_value(args, &output_option));
        code = stream_close(&out,
                            code != EXIT_DONE ? code : write_all(ctx, &out, &self, args->words[1]));
    }
    polya_orbit_canonizer_free(self.canonizer);
    polya_coloring_reader_free(self.reader);
    polya_group_free(self.group);
    mpz_clear(size);
    return code;
}

const command orbits_canon_command = {
    .name = "orbits canon",
    .operands = "GROUP FILE",
    .least_operands = 2,
    .most_operands = 2,
    .options =
        COMMAND_OPTIONS(GROUP_OPTIONS, &most_colors_option, &color_group_option, &with_size_option,
                        &colorings_format_option, &line_format_option, &output_option),
    .summary = "give the representative of each colouring's orbit",
    .details =
        "Each colouring of FILE gets the line that `polya orbits list` has for its orbit, so\n"
        "`sort -u` removes equivalent ones. FILE has numbers from 0 to 255, digits, or graph6,\n"
        "and - is standard input. --input-format is for GROUP.\n\n" GROUP_HELP,
    .examples = "echo 0 1 0 0 1 1 | polya orbits canon dihedral:6 - --with-size\n"
                "  echo DUW | polya orbits canon graphs:5 - --format graph6",
    .run = run,
};
