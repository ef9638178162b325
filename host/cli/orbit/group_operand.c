#include "cli/orbit/group_operand.h"

#include "cli/output/print.h"
#include "cli/values.h"

#include <ctype.h>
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
/* In the order of polya_generators_format, after its detection. */
const option_spec group_input_format_option =
    INPUT_FORMAT_OPTION("cycles", "wrapped", "cycle-lists", "images", "sympy");
const option_spec group_method_option = METHOD_OPTION("auto", "cosets", "elements");

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789"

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
    if (word[strspn(word, NAME_LETTERS)] == '\0' && isalpha((unsigned char)*word) &&
        access(word, F_OK) != 0)
        return REFUSE("%s: no such file; a family needs a colon, as in cyclic:12 or cube:faces",
                      word);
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

exit_code group_operand_job(polya_context *ctx, polya_job **job, uint32_t *degree,
                            const arguments *args, uint32_t colors)
{
    if (group_operand_is_range(args))
        return new_range_job(ctx, job, args, colors);
    polya_group *group = NULL;
    exit_code code = group_operand_read(ctx, &group, args);
    if (code == EXIT_DONE) {
        *degree = polya_group_degree(group);
        code = report_status(ctx, polya_orbit_job_new(ctx, job, group, colors));
    }
    polya_group_free(group);
    return code;
}
