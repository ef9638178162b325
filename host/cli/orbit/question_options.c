#include "cli/orbit/question_options.h"

#include "cli/values.h"

#include <string.h>

const option_spec colors_option = {
    .name = "colors", .value = "K", .rank = 90, .help = "the number of colours (default 2)"};
const option_spec content_option = {.name = "content",
                                    .value = "A,B,...",
                                    .rank = 100,
                                    .help = "A points have the first colour, B the second, ..."};
const option_spec sum_option = {.name = "sum",
                                .value = "S",
                                .rank = 110,
                                .help = "vectors of non-negative integers that sum to S"};
const option_spec by_weight_option = {
    .name = "by-weight", .rank = 120, .help = "a table of the sets of points, by their size"};
const option_spec by_content_option = {
    .name = "by-content", .rank = 122, .help = "a table by the points of each colour"};
const option_spec polynomial_option = {
    .name = "polynomial", .rank = 124, .help = "the count as a polynomial in k colours"};
const option_spec aperiodic_option = {
    .name = "aperiodic", .rank = 126, .help = "only colourings that no symmetry keeps"};
const option_spec color_group_option = {
    .name = "color-group",
    .value = "GROUP",
    .rank = 128,
    .help = "permute the colours too, by a family or generators",
    .choices = CHOICES("symmetric", "alternating", "dihedral", "cyclic"),
    .has_other_values = true};

static exit_code set_content(polya_context *ctx, polya_job *job, const arguments *args)
{
    uint32_t least[POLYA_MAX_DEGREE];
    uint32_t most[POLYA_MAX_DEGREE];
    size_t count = POLYA_MAX_DEGREE;
    if (read_range_list(least, most, &count, option_value(args, &content_option), "--content") !=
        EXIT_DONE)
        return EXIT_BAD_INPUT;
    if (has_option(args, &by_content_option))
        return report_status(ctx, polya_orbit_job_set_by_content(ctx, job, least, most, count));
    return report_status(ctx,
                         memcmp(least, most, count * sizeof *least) == 0
                             ? polya_orbit_job_set_content(ctx, job, least, count)
                             : polya_orbit_job_set_content_ranges(ctx, job, least, most, count));
}

bool question_options_have_color_range(const arguments *args)
{
    return strstr(option_value_or(args, &colors_option, ""), "..") != NULL;
}

static exit_code set_question(polya_context *ctx, polya_job *job, const arguments *args,
                              const uint32_t colors[2])
{
    uint32_t sum = 0;
    if (has_option(args, &content_option))
        return set_content(ctx, job, args);
    if (read_option_number(&sum, args, &sum_option, 0, POLYA_MAX_VECTOR_SUM) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    polya_status status = POLYA_OK;
    if (has_option(args, &sum_option))
        status = polya_orbit_job_set_sum(ctx, job, sum);
    else if (has_option(args, &by_weight_option))
        status = polya_orbit_job_set_by_weight(ctx, job);
    else if (has_option(args, &by_content_option))
        status = polya_orbit_job_set_by_content(ctx, job, NULL, NULL, colors[0]);
    else if (has_option(args, &polynomial_option))
        status = polya_orbit_job_set_polynomial(ctx, job);
    else if (question_options_have_color_range(args))
        status = polya_orbit_job_set_color_range(ctx, job, colors[0], colors[1]);
    return report_status(ctx, status);
}

static exit_code read_colors(uint32_t colors[2], const arguments *args)
{
    if (!question_options_have_color_range(args))
        return read_option_number(colors, args, &colors_option, 1, UINT32_MAX);
    const char *text = option_value(args, &colors_option);
    if (has_option(args, &by_weight_option) || has_option(args, &by_content_option))
        return REFUSE("a table by weight or by content has one number of colours, not %s", text);
    if (!parse_range(colors, text) || colors[0] < 1 || colors[1] - colors[0] > POLYA_MAX_RANGE)
        return REFUSE("--colors takes K or A..B, where 1 <= A <= B <= A + %d, not '%s'",
                      POLYA_MAX_RANGE, text);
    return EXIT_DONE;
}

exit_code question_options_job(polya_context *ctx, polya_job **job, uint32_t *degree,
                               const arguments *args)
{
    const option_list rivals[] = {
        OPTIONS(&colors_option, &content_option, &sum_option, &polynomial_option),
        OPTIONS(&content_option, &sum_option, &by_weight_option),
        OPTIONS(&sum_option, &by_weight_option, &by_content_option, &polynomial_option)};
    uint32_t colors[2] = {2, 2};
    exit_code code = EXIT_DONE;
    for (size_t i = 0; code == EXIT_DONE && i < sizeof rivals / sizeof *rivals; i++)
        code = arguments_exclude(args, rivals[i]);
    if (code == EXIT_DONE)
        code = read_colors(colors, args);
    if (code == EXIT_DONE && has_option(args, &by_weight_option) && colors[0] != 2)
        code = REFUSE("--by-weight has two colours; for more, use --by-content");
    if (code == EXIT_DONE)
        code = group_operand_job(ctx, job, degree, args, colors[0]);
    if (code == EXIT_DONE)
        code = set_question(ctx, *job, args, colors);
    if (code == EXIT_DONE && has_option(args, &aperiodic_option))
        code = report_status(ctx, polya_orbit_job_set_aperiodic(ctx, *job, true));
    if (code == EXIT_DONE && has_option(args, &color_group_option))
        code = report_status(ctx, polya_orbit_job_set_color_group(
                                      ctx, *job, option_value(args, &color_group_option)));
    return code;
}
