/* What an option is, and how a command line is split into options and words. */
#ifndef POLYA_CLI_OPTIONS_H
#define POLYA_CLI_OPTIONS_H

#include "cli/report.h"

/* An option is known by its name. Two subjects may each define one of the same name, with its own
 * help. Both must then take a value, or neither, since the line is split before the command is
 * known. */
typedef struct {
    const char *name;
    char letter;
    const char *value; /* Its placeholder in the help; NULL for a flag. */
    /* Help and messages go through options by rank, and then by name. Ranks need not differ: take
     * that of the option beside which it belongs, or none to come first. */
    int rank;
    const char *help;
    /* From CHOICES(), if its value is one of some names. Help and completion list them. */
    const char *const *choices;
    bool has_other_values; /* Then the choices are only examples. */
    bool may_repeat;       /* With other values; see option_values(). */
} option_spec;

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Whether a list that NULL ends has the word. The list may be NULL itself. */
bool is_among(const char *word, const char *const *words);

/* In any order, but of two with one name and rank the first counts. NULL ends it. */
typedef const option_spec *const *option_list;

#define OPTIONS(...) ((const option_spec *const[]){__VA_ARGS__, NULL})

/* The next by rank, or the first if `previous` is NULL. NULL after the last. */
const option_spec *option_after(option_list options, const option_spec *previous);

/* NULL if the list has none of that name. */
const option_spec *option_named(option_list options, const char *name);

enum { MAX_GIVEN_OPTIONS = 128 }; /* Different ones on one line. */

/* An option that is given again. */
typedef struct {
    const option_spec *option;
    const char *value;
} option_repeat;

typedef struct {
    const option_spec *given[MAX_GIVEN_OPTIONS + 1]; /* An option_list. */
    const char *values[MAX_GIVEN_OPTIONS + 1];       /* Of those, in the same places. */
    const char *unknown;                             /* The first option that no command takes. */
    const char **words;                              /* All else, in order. */
    size_t word_count;
    option_repeat repeats[MAX_GIVEN_OPTIONS];
    size_t repeat_count;
    option_list taken; /* What the command takes, once it is known. */
} arguments;

/* Options may stand anywhere. The words are gathered at the front of `argv`. */
exit_code arguments_parse(arguments *parsed, option_list known, int argc, char **argv);

/* NULL if it is absent, and empty for a flag. It compares names, so keep it out of hot loops. */
const char *option_value(const arguments *parsed, const option_spec *option);

/* Writes its different values in order, up to MAX_GIVEN_OPTIONS + 1, and returns how many. */
size_t option_values(const char **values, const arguments *parsed, const option_spec *option);

/* A value that it was given twice; or NULL. */
const char *option_repeated_value(const arguments *parsed, const option_spec *option);

const char *option_value_or(const arguments *parsed, const option_spec *option,
                            const char *otherwise);

bool has_option(const arguments *parsed, const option_spec *option);

/* Makes it as if the option had not been given. */
void arguments_drop(arguments *parsed, const option_spec *option);

/* Refuses an unknown option, one that the command does not take, or a second value for one that
 * may not repeat. */
exit_code arguments_restrict(const arguments *parsed, option_list allowed, const char *command);

/* Refuses two or more of these together. */
exit_code arguments_exclude(const arguments *parsed, option_list rivals);

#endif
