#include "cli/orbit/group_operand.h"

#include "cli/output/print.h"
#include "cli/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const option_spec degree_option = {.name = "degree",
                                   .value = "N",
                                   .rank = 80,
                                   .help = "the number of points (default: the largest named)"};
const option_spec on_option = {
    .name = "on",
    .value = "ACTION",
    .rank = 82,
    .help = "act on pairs, ordered pairs, subsets:K or tuples:K of the points",
    .choices = CHOICES("pairs", "ordered-pairs", "subsets:3", "tuples:2"),
    .has_other_values = true};
const option_spec rotations_option = {.name = "rotations",
                                      .rank = 84,
                                      .help =
                                          "leave out the reflections of a solid, board or polygon"};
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
/* In the order of polya_generators_format, after its detection. */
const option_spec group_input_format_option =
    INPUT_FORMAT_OPTION("cycles", "wrapped", "cycle-lists", "images", "sympy");
const option_spec group_method_option = METHOD_OPTION("auto", "cosets", "elements");

static bool is_file(const char *word)
{
    return strcmp(word, "-") == 0 || access(word, F_OK) == 0 ||
           (!strpbrk(word, "([{:)") && word[strspn(word, "0123456789, ")] != '\0');
}

/* The dots of the first range among the sizes of a family or an action; or NULL. */
static char *find_range(const char *text)
{
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        char *dots = memmem(colon, strcspn(colon + 1, "([{:\n") + 1, "..", 2);
        if (dots)
            return dots;
    }
    return NULL;
}

bool group_operand_is_range(const arguments *args)
{
    return !is_file(args->words[0]) &&
           (find_range(args->words[0]) || find_range(option_value_or(args, &on_option, "")));
}

/* GROUP in the library's words, with --rotations and perhaps an action. The caller frees it. */
static exit_code spell_group(char **text, const arguments *args, const char *action)
{
    if (asprintf(text, "%s%s%s%s", has_option(args, &rotations_option) ? "rotations of " : "",
                 args->words[0], action ? " on " : "", action ? action : "") >= 0)
        return EXIT_DONE;
    *text = NULL;
    say("out of memory");
    return EXIT_SYSTEM_FAILED;
}

/* GROUP, before --on. */
static exit_code read_points(polya_context *ctx, polya_group **group, const arguments *args)
{
    const char *word = args->words[0];
    if (has_option(args, &rotations_option) && is_file(word))
        return REFUSE("--rotations is for a solid, a board or a polygon, and not for a file");
    uint32_t degree = 0;
    if (read_option_number(&degree, args, &degree_option, 1, POLYA_MAX_DEGREE) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    size_t index = 0;
    if (read_option_choice(&index, args, &group_input_format_option) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    const polya_generators_format format =
        (polya_generators_format)(index + has_option(args, &group_input_format_option));
    if (is_file(word))
        return report_status(ctx, polya_group_read_as(ctx, group, word, degree, format));
    char *text = NULL;
    exit_code code = spell_group(&text, args, NULL);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_group_parse_as(ctx, group, text, degree, format));
    free(text);
    return code;
}

exit_code group_operand_read(polya_context *ctx, polya_group **group, const arguments *args)
{
    const char *action = option_value(args, &on_option);
    if (group_operand_is_range(args))
        return REFUSE("'%s' is a range, which only `polya orbits count` takes",
                      find_range(args->words[0]) ? args->words[0] : action);
    if (!action)
        return read_points(ctx, group, args);
    polya_group *points = NULL;
    exit_code code = read_points(ctx, &points, args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_group_on(ctx, group, points, action));
    polya_group_free(points);
    return code;
}

exit_code group_operand_print(polya_context *ctx, const arguments *args, const char *const *columns,
                              polya_status (*tabulate)(polya_context *ctx, polya_table **result,
                                                       const polya_group *group))
{
    polya_group *group = NULL;
    exit_code code = print_check(ctx, args, columns);
    if (code == EXIT_DONE)
        code = group_operand_read(ctx, &group, args);
    if (code != EXIT_DONE)
        return code;
    polya_table *table = NULL;
    const polya_status status = tabulate(ctx, &table, group);
    polya_group_free(group);
    return print_table(ctx, args, status, table);
}

/* Reads the range with these dots, and puts the letter N in its place. */
static exit_code cut_range(uint32_t range[2], char *dots)
{
    char *start = dots;
    while (!strchr(":,x ", start[-1]))
        start--;
    char *end = dots + strcspn(dots, ",x )");
    const char next = *end;
    *dots = *end = '\0';
    exit_code code = read_number(&range[0], start, "the start of the range", 0, POLYA_MAX_RANGE);
    if (code == EXIT_DONE)
        code = read_number(&range[1], dots + 2, "the end of the range", range[0], POLYA_MAX_RANGE);
    *end = next;
    *start = 'N';
    memmove(start + 1, end, strlen(end) + 1);
    return code;
}

static exit_code new_range_job(polya_context *ctx, polya_job **job, const arguments *args,
                               uint32_t colors)
{
    if (has_option(args, &degree_option))
        return REFUSE("a range of groups takes no --degree");
    if (has_option(args, &group_input_format_option))
        return REFUSE("a range of groups takes no --input-format");
    char *family = NULL;
    uint32_t range[2] = {0, 0};
    exit_code code = spell_group(&family, args, option_value(args, &on_option));
    if (code == EXIT_DONE)
        code = cut_range(range, find_range(family));
    while (code == EXIT_DONE && find_range(family)) {
        uint32_t other[2] = {0, 0};
        code = cut_range(other, find_range(family));
        if (code == EXIT_DONE && memcmp(other, range, sizeof range) != 0)
            code = REFUSE("the ranges of a group run in step, so they must be equal");
    }
    if (code == EXIT_DONE)
        code = report_status(
            ctx, polya_orbit_job_new_range(ctx, job, family, range[0], range[1], colors));
    free(family);
    return code;
}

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

bool group_operand_has_color_range(const arguments *args)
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
    else if (group_operand_has_color_range(args))
        status = polya_orbit_job_set_color_range(ctx, job, colors[0], colors[1]);
    return report_status(ctx, status);
}

static exit_code read_colors(uint32_t colors[2], const arguments *args)
{
    if (!group_operand_has_color_range(args))
        return read_option_number(colors, args, &colors_option, 1, UINT32_MAX);
    const char *text = option_value(args, &colors_option);
    if (has_option(args, &by_weight_option) || has_option(args, &by_content_option))
        return REFUSE("a table by weight or by content has one number of colours, not %s", text);
    if (!parse_range(colors, text) || colors[0] < 1 || colors[1] - colors[0] > POLYA_MAX_RANGE)
        return REFUSE("--colors takes K or A..B, where 1 <= A <= B <= A + %d, not '%s'",
                      POLYA_MAX_RANGE, text);
    return EXIT_DONE;
}

exit_code group_operand_job(polya_context *ctx, polya_job **job, uint32_t *degree,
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
    if (code != EXIT_DONE)
        return code;

    polya_group *group = NULL;
    code = group_operand_is_range(args) ? new_range_job(ctx, job, args, colors[0])
                                        : group_operand_read(ctx, &group, args);
    if (group) {
        *degree = polya_group_degree(group);
        code = report_status(ctx, polya_orbit_job_new(ctx, job, group, colors[0]));
    }
    polya_group_free(group);
    if (code == EXIT_DONE)
        code = set_question(ctx, *job, args, colors);
    if (code == EXIT_DONE && has_option(args, &aperiodic_option))
        code = report_status(ctx, polya_orbit_job_set_aperiodic(ctx, *job, true));
    if (code == EXIT_DONE && has_option(args, &color_group_option))
        code = report_status(ctx, polya_orbit_job_set_color_group(
                                      ctx, *job, option_value(args, &color_group_option)));
    return code;
}
