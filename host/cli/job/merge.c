#include "cli/command.h"
#include "cli/output/print.h"
#include "cli/values.h"

#include <polya/job.h>
#include <polya/polycube.h>

#include <jansson.h>
#include <stdlib.h>

/* In the order of polya_parts_format, from POLYA_PARTS_JSON. */
static const option_spec parts_format_option = INPUT_FORMAT_OPTION("json", "jsonl", "log");

static const option_spec cells_option = {
    .name = "cells", .value = "N", .rank = 5, .help = "polycubes of up to so many cells"};
static const option_spec merged_kind_option = {
    .name = "kind",
    .value = "KIND",
    .rank = 10,
    .help = "only this kind of polycubes",
    .choices = CHOICES("fixed", "one-sided", "free", "achiral", "chiral")};
static const option_spec dimension_option = {
    .name = "dimension", .value = "D", .rank = 22, .help = "fixed shapes, from --by-dimension"};
static const option_spec class_option = {
    .name = "class", .value = "NAME", .rank = 38, .help = "one class, from --by-symmetry"};

/* As polya_merge_for() takes them. The caller frees the text. */
static exit_code read_changes(char **text, const arguments *args)
{
    static const char *const kinds[] = {"fixed", "one_sided", "free", "achiral", "chiral", NULL};
    uint32_t cells = 0;
    uint32_t dimension = 0;
    size_t kind = sizeof kinds / sizeof *kinds - 1;
    exit_code code = read_option_number(&cells, args, &cells_option, 1, POLYA_MAX_CLASS_CELLS);
    if (code == EXIT_DONE)
        code = read_option_number(&dimension, args, &dimension_option, 2,
                                  POLYA_MAX_POLYCUBE_DIMENSION);
    if (code == EXIT_DONE)
        code = read_option_choice(&kind, args, &merged_kind_option);
    if (code != EXIT_DONE)
        return code;
    json_error_t error;
    json_t *changes = json_pack_ex(&error, 0, "{s:o*, s:o*, s:s*, s:s*}", "cells",
                                   cells ? json_integer(cells) : NULL, "dimension",
                                   dimension ? json_integer(dimension) : NULL, "kind", kinds[kind],
                                   "class", option_value(args, &class_option));
    if (!changes)
        return REFUSE("--class: %s", error.text);
    *text = json_dumps(changes, 0);
    json_decref(changes);
    if (*text)
        return EXIT_DONE;
    say("out of memory");
    return EXIT_SYSTEM_FAILED;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    size_t choice = 0;
    exit_code code = read_option_choice(&choice, args, &parts_format_option);
    if (code == EXIT_DONE)
        code = print_check(ctx, args, NULL);
    char *changes = NULL;
    if (code == EXIT_DONE)
        code = read_changes(&changes, args);
    if (code != EXIT_DONE)
        return code;
    const polya_parts_format format = has_option(args, &parts_format_option)
                                          ? (polya_parts_format)(POLYA_PARTS_JSON + choice)
                                          : POLYA_PARTS_DETECT;
    polya_table *result = NULL;
    const polya_status status =
        polya_merge_for(ctx, &result, args->words, args->word_count, format, changes);
    free(changes);
    return print_table(ctx, args, status, result);
}

const command merge_command = {
    .name = "merge",
    .operands = "PART...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(&cells_option, &merged_kind_option, &dimension_option, &class_option,
                               &parts_format_option, TABLE_OPTIONS),
    .summary = "add up the parts of a sharded count",
    .details =
        "Prints what the whole run would have printed. It needs each part once, and names\n"
        "those that are missing, repeated, damaged or from another job. A file may hold\n"
        "several parts: in any layout (json), one on each line (jsonl), or among the\n"
        "messages of runs that could not write them (log).\n"
        "\n"
        "The parts of a count of polycubes also give its smaller sizes, and each kind, class\n"
        "or dimension that it includes. --kind, --class and --dimension give one integer, or\n"
        "all sizes with --format bfile.",
    .examples = "polya polycubes count 19 --shard 0/2 -o part-0.json\n"
                "  polya polycubes count 19 --shard 1/2 -o part-1.json\n"
                "  polya merge part-0.json part-1.json\n"
                "  polya merge part-0.json part-1.json --kind chiral --format bfile",
    .run = run,
};
