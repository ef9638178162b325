#include "cli/output/destination.h"

#include "cli/output/file_name.h"

#include <polya/output.h>
#include <polya/packing.h>

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The checkpoint itself, and the files that a run keeps beside it. */
static const char *const CHECKPOINT_ENDINGS[] = {"", ".check", ".lock", NULL};

static bool has_out_operand(const command *chosen, const arguments *args)
{
    return chosen->operand_use == OPERANDS_ARE_IN_AND_OUT && args->word_count == 2;
}

/* NULL for standard output. */
static const char *result_path(const command *chosen, const arguments *args)
{
    const char *path =
        has_out_operand(chosen, args) ? args->words[1] : option_value(args, &output_option);
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

/* How many operands, from the first, are read if a file has their name. */
static size_t input_operand_count(const command *chosen, const arguments *args)
{
    if (chosen->operand_use == OPERANDS_ARE_NO_FILES)
        return 0;
    return args->word_count - has_out_operand(chosen, args);
}

/* A terminal or /dev/null may be both read and written. */
static bool is_stored_in(const char *input, const char *path)
{
    struct stat file;
    const char *read = strcmp(input, "-") == 0 ? "/dev/stdin" : input;
    return stat(read, &file) == 0 && S_ISREG(file.st_mode) && polya_output_is_same_file(read, path);
}

/* A file of pieces may have =COPIES after its name. */
static bool has_pieces_in(const char *set, const char *path)
{
    char name[PATH_MAX];
    const char *copies = strrchr(set, '=');
    snprintf(name, sizeof name, "%.*s", copies ? (int)(copies - set) : 0, set);
    return !polya_piece_set_is_known(set) && (is_stored_in(set, path) || is_stored_in(name, path));
}

/* The input that is stored at `path`, or NULL. */
static const char *input_at(const command *chosen, const arguments *args, const char *path)
{
    const char *input = NULL;
    const bool are_sets = chosen->operand_use == OPERANDS_ARE_PIECE_SETS;
    for (size_t i = 0; !input && i < input_operand_count(chosen, args); i++)
        if ((are_sets ? has_pieces_in : is_stored_in)(args->words[i], path))
            input = args->words[i];
    const option_spec *pieces = option_named(args->given, "pieces");
    const char *sets[MAX_GIVEN_OPTIONS + 1];
    const size_t set_count = pieces ? option_values(sets, args, pieces) : 0;
    for (size_t i = 0; !input && i < set_count; i++)
        if (has_pieces_in(sets[i], path))
            input = sets[i];
    const option_spec *pattern = option_named(args->given, "pattern");
    if (!input && pattern && is_stored_in(option_value(args, pattern), path))
        input = option_value(args, pattern);
    return input && strcmp(input, "-") == 0 ? "standard input" : input;
}

static exit_code check_inputs(const command *chosen, const arguments *args, const char *path,
                              const char *what)
{
    const char *input = input_at(chosen, args, path);
    return input ? REFUSE("%s: %s would overwrite the input (%s); name another file", path, what,
                          input)
                 : EXIT_DONE;
}

static exit_code check_checkpoint(const command *chosen, const arguments *args, const char *result)
{
    const char *checkpoint = option_value(args, &checkpoint_option);
    exit_code code = EXIT_DONE;
    for (size_t i = 0; checkpoint && code == EXIT_DONE && CHECKPOINT_ENDINGS[i]; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%s", checkpoint, CHECKPOINT_ENDINGS[i]);
        if (result ? polya_output_is_same_file(result, path) : is_stored_in(path, "/dev/stdout"))
            return REFUSE("%s: the result would overwrite %s; it and the checkpoint need two files",
                          result ? result : "standard output",
                          i == 0 ? "the checkpoint" : "a file that the checkpoint uses");
        code = check_inputs(chosen, args, path, "the checkpoint");
    }
    return code;
}

/* After `>> f`, a command that reads f would spoil it, and might read its own output for ever.
 * After `> f` the shell has emptied it already. */
static exit_code check_standard_output(const command *chosen, const arguments *args)
{
    const char *input = input_at(chosen, args, "/dev/stdout");
    struct stat file;
    if (!input || fstat(STDOUT_FILENO, &file) != 0)
        return EXIT_DONE;
    if (file.st_size > 0)
        return REFUSE("standard output would write into the input (%s); send it to another file",
                      input);
    say("the input (%s) is also standard output, so the shell has emptied it", input);
    return EXIT_DONE;
}

exit_code destination_check(const command *chosen, const arguments *args)
{
    const char *result = result_path(chosen, args);
    exit_code code = result ? check_inputs(chosen, args, result, "the result")
                            : check_standard_output(chosen, args);
    if (code == EXIT_DONE)
        code = check_checkpoint(chosen, args, result);
    return code == EXIT_DONE && result ? file_name_check(chosen, args, result) : code;
}
