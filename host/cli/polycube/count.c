#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/polycube/shape_files.h"
#include "cli/values.h"

#include <strings.h>

/* In the order of polya_polycube_kind. */
static const option_spec counted_kind_option =
    KIND_OPTION("fixed", "one-sided", "free", "achiral", "chiral");
static const option_spec dimension_option = {.name = "dimension",
                                             .value = "D",
                                             .rank = 22,
                                             .help = "of the cubic lattice, from 2 (default 3)"};
static const option_spec lattice_option = {.name = "lattice",
                                           .value = "NAME",
                                           .rank = 24,
                                           .help = "the lattice of the cells",
                                           .choices = CHOICES("cubic", "bcc", "diamond")};
static const option_spec by_color_option = {
    .name = "by-color", .rank = 30, .help = "fixed shapes by their black and white cells"};
static const option_spec by_dimension_option = {
    .name = "by-dimension",
    .rank = 32,
    .help = "fixed shapes of N cells by the axes that they span"};
static const option_spec by_symmetry_option = {
    .name = "by-symmetry", .rank = 34, .help = "free shapes of N cells by their symmetry class"};
static const option_spec symmetric_only_option = {
    .name = "symmetric-only", .rank = 36, .help = "the same without class I, which is faster"};
static const option_spec class_option = {.name = "class",
                                         .value = "NAME",
                                         .rank = 38,
                                         .help = "only the free shapes of this symmetry class"};
static const option_spec polycube_method_option = METHOD_OPTION("auto", "checkerboard", "frontier");
static const option_spec polycube_plan_option = PLAN_OPTION("1", "2");

static bool is_by_symmetry(const arguments *args)
{
    return has_option(args, &by_symmetry_option) || has_option(args, &symmetric_only_option);
}

/* The library states the limit of any count but the plain one. */
static uint32_t most_cells(const arguments *args)
{
    const bool is_plain =
        !has_option(args, &dimension_option) && !has_option(args, &lattice_option) &&
        !has_option(args, &by_dimension_option) && !has_option(args, &class_option);
    return is_plain ? POLYA_MAX_POLYCUBE_CELLS : UINT32_MAX;
}

static exit_code read_lattice(polya_lattice *lattice, uint32_t *dimension, const arguments *args)
{
    if (strcasecmp(option_value_or(args, &lattice_option, ""), "fcc") == 0)
        return REFUSE("the fcc lattice is not bipartite, since three of its cells can all be "
                      "neighbours, so the checkerboard method cannot count it; the lattices are "
                      "cubic, bcc and diamond");
    size_t index = POLYA_LATTICE_CUBIC;
    exit_code code = read_option_choice(&index, args, &lattice_option);
    *lattice = (polya_lattice)index;
    if (code == EXIT_DONE)
        code =
            read_option_number(dimension, args, &dimension_option, 2, POLYA_MAX_POLYCUBE_DIMENSION);
    return code != EXIT_DONE
               ? code
               : arguments_exclude(args, OPTIONS(&dimension_option, &by_dimension_option));
}

static polya_status set_table(polya_context *ctx, polya_job *job, const arguments *args)
{
    polya_status status = POLYA_OK;
    if (has_option(args, &by_color_option))
        status = polya_polycube_job_set_by_color(ctx, job);
    if (status == POLYA_OK && has_option(args, &by_dimension_option))
        status = polya_polycube_job_set_by_dimension(ctx, job);
    if (status == POLYA_OK && is_by_symmetry(args))
        status =
            polya_polycube_job_set_by_symmetry(ctx, job, has_option(args, &symmetric_only_option));
    if (status == POLYA_OK && has_option(args, &class_option))
        status = polya_polycube_job_set_class(ctx, job, option_value(args, &class_option));
    return status;
}

static const char *const *columns_of(const arguments *args, polya_polycube_kind kind,
                                     uint32_t dimension)
{
    static const char *const of_one_kind[][3] = {
        {"n", "fixed"}, {"n", "one_sided"}, {"n", "free"}, {"n", "achiral"}, {"n", "chiral"}};
    static const char *const of_kinds[] = {"n", "fixed", "one_sided", "free", "achiral", NULL};
    static const char *const by_color[] = {"black", "white", "shapes", NULL};
    static const char *const by_dimension[] = {"dimension", "proper", NULL};
    static const char *const by_symmetry[] = {"class", "order", "free", NULL};
    if (has_option(args, &by_color_option))
        return by_color;
    if (has_option(args, &by_dimension_option))
        return by_dimension;
    if (has_option(args, &class_option))
        return of_one_kind[POLYA_POLYCUBE_FREE];
    if (is_by_symmetry(args))
        return by_symmetry;
    if (has_option(args, &counted_kind_option))
        return of_one_kind[kind];
    return dimension > POLYA_MAX_DIMENSION_OF_KINDS ? of_one_kind[POLYA_POLYCUBE_FIXED] : of_kinds;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_job *job = NULL;
    polya_polycube_kind kind = POLYA_POLYCUBE_FIXED;
    polya_lattice lattice = POLYA_LATTICE_CUBIC;
    uint32_t dimension = 3;
    exit_code code = read_lattice(&lattice, &dimension, args);
    if (code == EXIT_DONE)
        code = shape_job_new(ctx, &job, args, most_cells(args));
    if (code == EXIT_DONE)
        code = shape_kind_read(&kind, args);
    if (code != EXIT_DONE) {
        polya_job_free(job);
        return code;
    }
    polya_status status = polya_polycube_job_set_lattice(ctx, job, lattice);
    if (status == POLYA_OK)
        status = polya_polycube_job_set_dimension(ctx, job, dimension);
    if (status == POLYA_OK)
        status = set_table(ctx, job, args);
    return count_job_run(ctx, args, status, job, columns_of(args, kind, dimension));
}

const command polycubes_count_command = {
    .name = "polycubes count",
    .operands = "N",
    .least_operands = 1,
    .most_operands = 1,
    .operand_use = OPERANDS_ARE_NO_FILES,
    .options = COMMAND_OPTIONS(
        &counted_kind_option, &within_option, &dimension_option, &lattice_option, &by_color_option,
        &by_dimension_option, &by_symmetry_option, &symmetric_only_option, &class_option,
        &polycube_method_option, &polycube_plan_option, LONG_RUN_OPTIONS, TABLE_OPTIONS),
    .summary = "count the polycubes of 1 to N cells",
    .details =
        "Fixed shapes are distinct up to translation, one-sided ones up to rotation too,\n"
        "and free ones up to reflection too. Achiral ones are free shapes that equal their\n"
        "mirror image, and chiral ones the rest. With --kind the result is one integer.\n"
        "\n"
        "N is at most 31; 27 with --within or --plan 1; 25 in four dimensions and on bcc; 21\n"
        "in five dimensions; and 19 in more, or with --by-dimension. From five dimensions on,\n"
        "only fixed shapes are counted.\n"
        "\n"
        "--class gives one integer. It goes to 48 cells for a class of order 3 or 4, and to 96\n"
        "above that. --by-symmetry lists Lunnon's 33 names, with their orders.\n"
        "\n"
        "--by-color counts the checkerboard colourings of fixed shapes. A shape has two, so\n"
        "the rows of one size add up to twice the fixed count.\n"
        "\n"
        "Methods: checkerboard (the default), or frontier, which visits every shape. It is\n"
        "independent of the first, far slower, and stops at 20 cells. --within uses it.",
    .examples = "polya polycubes count 17\n"
                "  polya polycubes count 19 --kind free --format bfile\n"
                "  polya polycubes count 15 --dimension 4\n"
                "  polya polycubes count 50 --class BBC\n"
                "  polya polycubes count 23 --checkpoint run.json",
    .run = run,
};
