#include "cli/orbit/group_operand.h"

#include "cli/values.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

const option_spec degree_option = {.name = "degree",
                                   .value = "N",
                                   .rank = 80,
                                   .help = "the number of points (default: the largest named)"};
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
/* In the order of polya_generators_format, after its detection. */
const option_spec group_input_format_option =
    INPUT_FORMAT_OPTION("cycles", "wrapped", "cycle-lists", "images", "sympy");
const option_spec group_method_option = METHOD_OPTION("auto", "cosets", "elements");

enum { WORD_SIZE = 64 };

static bool is_file(const char *word)
{
    return strcmp(word, "-") == 0 || access(word, F_OK) == 0 ||
           (!strpbrk(word, "([{:)") && word[strspn(word, "0123456789, ")] != '\0');
}

bool group_operand_is_range(const arguments *args)
{
    const char *colon = strchr(args->words[0], ':');
    return !is_file(args->words[0]) && colon && strstr(colon, "..") && !strpbrk(colon, "([{");
}

exit_code group_operand_read(polya_context *ctx, polya_group **group, const arguments *args)
{
    const char *word = args->words[0];
    if (group_operand_is_range(args))
        return REFUSE("'%s' is a range, which only `polya orbits count` takes", word);
    uint32_t degree = 0;
    if (read_option_number(&degree, args, &degree_option, 1, POLYA_MAX_DEGREE) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    size_t index = 0;
    if (read_option_choice(&index, args, &group_input_format_option) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    const polya_generators_format format =
        (polya_generators_format)(index + has_option(args, &group_input_format_option));
    return report_status(ctx, is_file(word)
                                  ? polya_group_read_as(ctx, group, word, degree, format)
                                  : polya_group_parse_as(ctx, group, word, degree, format));
}

static exit_code new_range_job(polya_context *ctx, polya_job **job, const arguments *args,
                               uint32_t colors)
{
    if (has_option(args, &degree_option))
        return REFUSE("a range of groups takes no --degree");
    if (has_option(args, &group_input_format_option))
        return REFUSE("a range of groups takes no --input-format");
    char family[WORD_SIZE];
    snprintf(family, sizeof family, "%s", args->words[0]);
    char *numbers = strchr(family, ':');
    char *dots = numbers ? strstr(numbers, "..") : NULL;
    if (!dots)
        return REFUSE("'%s' is not a range, such as graphs:1..40", args->words[0]);
    *numbers++ = *dots = '\0';
    uint32_t first = 0;
    uint32_t last = 0;
    exit_code code = read_number(&first, numbers, "the start of the range", 0, POLYA_MAX_DEGREE);
    if (code == EXIT_DONE)
        code = read_number(&last, dots + 2, "the end of the range", first, POLYA_MAX_DEGREE);
    return code != EXIT_DONE ? code
                             : report_status(ctx, polya_orbit_job_new_range(ctx, job, family, first,
                                                                            last, colors));
}

static exit_code set_question(polya_context *ctx, polya_job *job, const arguments *args)
{
    uint32_t numbers[POLYA_MAX_DEGREE];
    size_t count = POLYA_MAX_DEGREE;
    if (has_option(args, &content_option))
        return read_number_list(numbers, &count, option_value(args, &content_option),
                                "--content") != EXIT_DONE
                   ? EXIT_BAD_INPUT
                   : report_status(ctx, polya_orbit_job_set_content(ctx, job, numbers, count));
    if (has_option(args, &sum_option))
        return read_option_number(numbers, args, &sum_option, 0, POLYA_MAX_VECTOR_SUM) != EXIT_DONE
                   ? EXIT_BAD_INPUT
                   : report_status(ctx, polya_orbit_job_set_sum(ctx, job, numbers[0]));
    return has_option(args, &by_weight_option)
               ? report_status(ctx, polya_orbit_job_set_by_weight(ctx, job))
               : EXIT_DONE;
}

exit_code group_operand_job(polya_context *ctx, polya_job **job, uint32_t *degree,
                            const arguments *args)
{
    uint32_t colors = 2;
    exit_code code = arguments_exclude(args, OPTIONS(&colors_option, &content_option, &sum_option));
    if (code == EXIT_DONE)
        code = arguments_exclude(args, OPTIONS(&content_option, &sum_option, &by_weight_option));
    if (code == EXIT_DONE)
        code = read_option_number(&colors, args, &colors_option, 1, UINT32_MAX);
    if (code == EXIT_DONE && has_option(args, &by_weight_option) && colors != 2)
        code = REFUSE("--by-weight has two colours; for more, use --content");
    if (code != EXIT_DONE)
        return code;

    polya_group *group = NULL;
    code = group_operand_is_range(args) ? new_range_job(ctx, job, args, colors)
                                        : group_operand_read(ctx, &group, args);
    if (group) {
        *degree = polya_group_degree(group);
        code = report_status(ctx, polya_orbit_job_new(ctx, job, group, colors));
    }
    polya_group_free(group);
    return code != EXIT_DONE ? code : set_question(ctx, *job, args);
}
