#include "cli/options.h"

#include "cli/spelling.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 64 };

const option_spec option_specs[OPTION_COUNT] = {
    [OPTION_KIND] = {"kind", 0, "KIND", "only fixed, one-sided, free or achiral shapes"},
    [OPTION_WITHIN] = {"within", 0, "AxBxC", "only shapes that fit this box when turned"},
    [OPTION_BY_COLOR] = {"by-color", 0, NULL, "fixed shapes by their black and white cells"},
    [OPTION_UNIQUE] = {"unique", 0, NULL, "drop repeats"},
    [OPTION_AS_GIVEN] = {"as-given", 0, NULL, "do not turn the shapes; z points up"},
    [OPTION_SAMPLES] = {"count", 0, "M", "how many to draw (default 1)"},
    [OPTION_SEED] = {"seed", 0, "S", "which random numbers to use (default 1)"},
    [OPTION_DEGREE] = {"degree", 0, "N", "the number of points (default: the largest named)"},
    [OPTION_COLORS] = {"colors", 0, "K", "the number of colours (default 2)"},
    [OPTION_CONTENT] = {"content", 0, "A,B,...",
                        "A points have the first colour, B the second, ..."},
    [OPTION_SUM] = {"sum", 0, "S", "vectors of non-negative integers that sum to S"},
    [OPTION_BY_WEIGHT] = {"by-weight", 0, NULL, "a table of the sets of points, by their size"},
    [OPTION_BOX] = {"box", 0, "RxC", "the grid whose boxes are R by C cells (default 3x3)"},
    [OPTION_BAND] = {"band", 0, NULL, "one band of the 9x9 grid"},
    [OPTION_GRID] = {"grid", 0, "B,R,S,C", "B bands of R rows, and S stacks of C columns"},
    [OPTION_NO_TRANSPOSE] = {"no-transpose", 0, NULL, "do not count transposition as a symmetry"},
    [OPTION_BY_CLUES] = {"by-clues", 0, NULL, "a table by the number of clues"},
    [OPTION_BY_MAP] = {"by-map", 0, NULL, "a table by the clues in each box"},
    [OPTION_BY_CLASS] = {"by-class", 0, NULL, "a table by the classes of symmetries"},
    [OPTION_CLUES] = {"clues", 0, "K", "only patterns with K clues"},
    [OPTION_MAP] = {"map", 0, "MAP", "only these clues a box: 122222222, or with commas"},
    [OPTION_VALID] = {"valid", 0, NULL, "only bands whose clues can determine them"},
    [OPTION_NO_FULL_UNIT] = {"no-full-unit", 0, NULL, "no row, column or box is all clues"},
    [OPTION_SYMMETRY] = {"symmetry", 0, "NAME",
                         "only patterns that can be drawn with this symmetry"},
    [OPTION_ESSENTIAL] = {"essential", 0, NULL, "up to symmetry and renaming the digits"},
    [OPTION_PIECES] = {"pieces", 0, "SET", "the pieces (default soma)"},
    [OPTION_UP_TO] = {"up-to", 0, "SENSE", "none, rotation or rotation-reflection (the default)"},
    [OPTION_PROBLEM] = {"problem", 0, "N", "which problem of a BurrTools file, from 1"},
    [OPTION_EXPORT_DLX] = {"export-dlx", 0, NULL, "only write the problem, in Knuth's DLX format"},
    [OPTION_ALL] = {"all", 0, NULL, "all solutions, and not only the first"},
    [OPTION_SIZE] = {"size", 0, "K", "every set of K pieces, and their union"},
    [OPTION_ERROR] = {"error", 0, "E", "the relative standard error (default 0.001)"},
    [OPTION_LIMIT] = {"limit", 0, "L", "stop at L solutions"},
    [OPTION_DRAW] = {"draw", 0, NULL, "print framed grids"},
    [OPTION_RATING] = {"rating", 0, "NAME", "W, B, BxB or depth"},
    [OPTION_EXPLAIN] = {"explain", 0, NULL, "show the steps"},
    [OPTION_MAX_LENGTH] = {"max-length", 0, "N", "the longest whip or braid to look for"},
    [OPTION_DIGITS] = {"digits", 0, "124", "only this set of digits"},
    [OPTION_UNIT] = {"unit", 0, "c4", "only this row, column or box"},
    [OPTION_SPACE] = {"space", 0, "NAME", "rc renames digits, and rn, cn and bn rename lines"},
    [OPTION_CELLS] = {"cells", 0, "r1c3,...", "these cells, and not the marked ones"},
    [OPTION_EMIT] = {"emit", 0, "FORM", "print the resulting grid: sukaku or pencilmarks"},
    [OPTION_PORT] = {"port", 0, "P", "the port on 127.0.0.1; by default any free one"},
    [OPTION_WITH_INPUT] = {"with-input", 0, NULL, "put the puzzle and a tab before each answer"},
    [OPTION_ALPHABET] = {"alphabet", 0, "SYMBOLS", "the digits' symbols, such as 0-9A-F"},
    [OPTION_METHOD] = {"method", 0, "NAME", "one of the methods above"},
    [OPTION_FULL] = {"full", 0, NULL, "include the totals that take minutes"},
    [OPTION_LIST] = {"list", 0, NULL, "show the totals, and compute nothing"},
    [OPTION_TEST] = {"test", 0, NULL, "run each kernel on known answers"},
    [OPTION_CHECKPOINT] = {"checkpoint", 0, "FILE", "save to FILE, and resume from it"},
    [OPTION_SHARD] = {"shard", 0, "I/N",
                      "do share I (from 0) of N; a count writes the part -o FILE"},
    [OPTION_MPI] = {"mpi", 0, NULL, "share the count among the ranks of mpirun"},
    [OPTION_DRY_RUN] = {"dry-run", 0, NULL, "project time and memory from a sample of tasks"},
    [OPTION_DOUBLE_CHECK] = {"double-check", 0, NULL, "count again in another way, and compare"},
    [OPTION_SPLIT] = {"split", 0, "1|2", "which of two ways to cut the work into tasks"},
    [OPTION_PLAN] = {"plan", 0, "N", "cut the work into tasks as an earlier release did"},
    [OPTION_DEVICE] = {"device", 0, "WHICH", "a number, gpu, cpu or all (or set POLYA_DEVICE)"},
    [OPTION_THREADS] = {"threads", 0, "N", "cores to use on a CPU (default: all)"},
    [OPTION_MEMORY] = {"memory", 0, "SIZE", "limit for buffers, such as 8G (default: a quarter)"},
    [OPTION_INPUT_FORMAT] = {"input-format", 0, "NAME",
                             "one of the formats above, in place of detection"},
    [OPTION_GZIP] = {"gzip", 0, NULL, "compress the output"},
    [OPTION_FORMAT] = {"format", 0, "FORMAT", "for a table: tsv, csv, json or bfile"},
    [OPTION_COLUMN] = {"column", 0, "NAME", "print only the first column and this one"},
    [OPTION_OUTPUT] = {"output", 'o', "FILE", "write to FILE, completely or not at all"},
    [OPTION_PROGRESS] = {"progress", 0, NULL, "show progress even without a terminal"},
    [OPTION_QUIET] = {"quiet", 'q', NULL, "show only warnings and errors"},
    [OPTION_HELP] = {"help", 'h', NULL, "show this help"},
    [OPTION_VERSION] = {"version", 0, NULL, "show the version"},
};

/* "-" is a file, and "-3" a number that its reader will refuse by name. */
static bool looks_like_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0' && !isdigit((unsigned char)word[1]);
}

static option_id find_option(const char *word)
{
    const size_t length = strcspn(word, "=");
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const option_spec *spec = &option_specs[id];
        if (word[1] == '-'
                ? strlen(spec->name) + 2 == length && strncmp(word + 2, spec->name, length - 2) == 0
                : word[1] == spec->letter && length == 2)
            return id;
    }
    return OPTION_COUNT;
}

/* `value` is NULL if the option came without one. */
static exit_code store(arguments *parsed, option_id id, const char *value)
{
    const option_spec *spec = &option_specs[id];
    if (!spec->value && value)
        return REFUSE("--%s takes no value", spec->name);
    if (spec->value && (!value || !value[0]))
        return REFUSE("--%s needs a value: --%s %s", spec->name, spec->name, spec->value);
    if (value && parsed->values[id] && strcmp(parsed->values[id], value) != 0)
        return REFUSE("--%s is given twice, as '%s' and '%s'", spec->name, parsed->values[id],
                      value);
    parsed->values[id] = value ? value : "";
    return EXIT_DONE;
}

exit_code arguments_parse(arguments *parsed, int argc, char **argv)
{
    *parsed = (arguments){.words = (const char **)argv};
    bool are_options_over = false;
    exit_code code = EXIT_DONE;
    for (int i = 1; code == EXIT_DONE && i < argc; i++) {
        const char *word = argv[i];
        if (are_options_over || !looks_like_option(word)) {
            parsed->words[parsed->word_count++] = word;
            continue;
        }
        are_options_over = strcmp(word, "--") == 0;
        const option_id id = find_option(word);
        if (id == OPTION_COUNT) {
            parsed->unknown = parsed->unknown || are_options_over ? parsed->unknown : word;
            continue;
        }
        const char *value = strchr(word, '=');
        if (value)
            value++;
        else if (option_specs[id].value && i + 1 < argc && !looks_like_option(argv[i + 1]))
            value = argv[++i];
        code = store(parsed, id, value);
    }
    return code;
}

static exit_code refuse_unknown(const char *word, option_set allowed)
{
    char name[LONGEST_NAME];
    snprintf(name, sizeof name, "%s", word + strspn(word, "-"));
    name[strcspn(name, "=")] = '\0';
    speller spelling = {.typed = name};
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (allowed >> id & 1)
            speller_offer(&spelling, option_specs[id].name);
    return REFUSE("unknown option '%s'; did you mean --%s?", word, spelling.nearest);
}

exit_code arguments_restrict(const arguments *parsed, option_set allowed, const char *command)
{
    if (parsed->unknown)
        return refuse_unknown(parsed->unknown, allowed);
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (parsed->values[id] && !(allowed >> id & 1))
            return REFUSE("`polya %s` does not take --%s; see `polya %s --help`", command,
                          option_specs[id].name, command);
    return EXIT_DONE;
}

exit_code arguments_exclude(const arguments *parsed, option_set rivals)
{
    const char *first = NULL;
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (!(rivals >> id & 1) || !parsed->values[id])
            continue;
        if (first)
            return REFUSE("--%s and --%s cannot be combined", first, option_specs[id].name);
        first = option_specs[id].name;
    }
    return EXIT_DONE;
}
