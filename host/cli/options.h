/* The one table of options, and the splitting of a command line by it. */
#ifndef POLYA_CLI_OPTIONS_H
#define POLYA_CLI_OPTIONS_H

#include "cli/report.h"

/* In the order of the help. */
typedef enum {
    OPTION_KIND,
    OPTION_WITHIN,
    OPTION_BY_COLOR,
    OPTION_UNIQUE,
    OPTION_AS_GIVEN,
    OPTION_SAMPLES,
    OPTION_SEED,
    OPTION_DEGREE,
    OPTION_COLORS,
    OPTION_CONTENT,
    OPTION_SUM,
    OPTION_BY_WEIGHT,
    OPTION_BOX,
    OPTION_BAND,
    OPTION_GRID,
    OPTION_NO_TRANSPOSE,
    OPTION_BY_CLUES,
    OPTION_BY_MAP,
    OPTION_BY_CLASS,
    OPTION_CLUES,
    OPTION_MAP,
    OPTION_VALID,
    OPTION_NO_FULL_UNIT,
    OPTION_SYMMETRY,
    OPTION_ESSENTIAL,
    OPTION_PIECES,
    OPTION_UP_TO,
    OPTION_PROBLEM,
    OPTION_EXPORT_DLX,
    OPTION_ALL,
    OPTION_SIZE,
    OPTION_ERROR,
    OPTION_LIMIT,
    OPTION_DRAW,
    OPTION_RATING,
    OPTION_EXPLAIN,
    OPTION_MAX_LENGTH,
    OPTION_DIGITS,
    OPTION_UNIT,
    OPTION_SPACE,
    OPTION_CELLS,
    OPTION_EMIT,
    OPTION_PORT,
    OPTION_WITH_INPUT,
    OPTION_ALPHABET,
    OPTION_METHOD,
    OPTION_FULL,
    OPTION_LIST,
    OPTION_TEST,
    OPTION_CHECKPOINT,
    OPTION_SHARD,
    OPTION_MPI,
    OPTION_DRY_RUN,
    OPTION_DOUBLE_CHECK,
    OPTION_SPLIT,
    OPTION_PLAN,
    OPTION_DEVICE,
    OPTION_THREADS,
    OPTION_MEMORY,
    OPTION_INPUT_FORMAT,
    OPTION_GZIP,
    OPTION_FORMAT,
    OPTION_COLUMN,
    OPTION_OUTPUT,
    OPTION_PROGRESS,
    OPTION_QUIET,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} option_id;

__extension__ typedef unsigned __int128 option_set;

#define OPTION(name) ((option_set)1 << OPTION_##name)

#define COMMON_OPTIONS                                                                             \
    (OPTION(DEVICE) | OPTION(THREADS) | OPTION(MEMORY) | OPTION(FORMAT) | OPTION(COLUMN) |         \
     OPTION(OUTPUT) | OPTION(PROGRESS) | OPTION(QUIET) | OPTION(HELP) | OPTION(VERSION))

#define COUNT_OPTIONS                                                                              \
    (OPTION(METHOD) | OPTION(CHECKPOINT) | OPTION(SHARD) | OPTION(MPI) | OPTION(DRY_RUN) |         \
     OPTION(DOUBLE_CHECK) | OPTION(SPLIT) | OPTION(PLAN))

typedef struct {
    const char *name;
    char letter;
    const char *value; /* Its placeholder in the help; NULL for a flag. */
    const char *help;
} option_spec;

extern const option_spec option_specs[OPTION_COUNT];

typedef struct {
    const char *values[OPTION_COUNT]; /* NULL if absent, and empty for a flag. */
    const char *unknown;              /* The first option that is not in the table. */
    const char **words;               /* All else, in order. */
    size_t word_count;
} arguments;

/* Options may stand anywhere. The words are gathered at the front of `argv`. */
exit_code arguments_parse(arguments *parsed, int argc, char **argv);

/* Refuses an unknown option, or one that the command does not take. */
exit_code arguments_restrict(const arguments *parsed, option_set allowed, const char *command);

/* Refuses two or more of a set together. */
exit_code arguments_exclude(const arguments *parsed, option_set rivals);

#endif
