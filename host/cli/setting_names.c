#include "cli/setting_names.h"

#include <stdio.h>
#include <string.h>

/* Other commands, which any command may advise. */
static const char *const COMMAND_NAMES[][2] = {
    {"device-list", "`polya devices`"},
    {"device-test", "`polya devices --test`"},
    {"total-list", "`polya verify --list`"},
    {"merge-command", "`polya merge`"},
    {"pack-command", "`polya pack count`"},
    {"sudoku-command", "`polya sudoku solve`"},
    {"convert-command", "`polya polycubes convert`"},
    {"cover-command", "`polya cover count`"},
    {"orbits-command", "`polya orbits count`"},
};

static const option_spec *input_format_stand_in;

/* `merge` speaks of these as options of the counts that wrote its parts. */
static bool is_of_parts(const command *running, const char *key)
{
    return strcmp(running->name, "merge") == 0 &&
           (strcmp(key, "plan") == 0 || strcmp(key, "split") == 0);
}

/* Any other key is the name of an option. One that the running command refuses gets no name. */
static void name_setting(void *user, char name[POLYA_SETTING_NAME_SIZE], const char *key)
{
    const command *running = user;
    if (input_format_stand_in && strcmp(key, "input-format") == 0)
        key = input_format_stand_in->name;
    const option_spec *option = option_named(running->options, key);
    const bool shows_value =
        option && (strcmp(key, "checkpoint") == 0 || strcmp(key, "problem") == 0);
    name[0] = '\0';
    if (option || is_of_parts(running, key))
        snprintf(name, POLYA_SETTING_NAME_SIZE, "--%s%s%s", key, shows_value ? " " : "",
                 shows_value ? option->value : "");
    for (size_t i = 0; i < sizeof COMMAND_NAMES / sizeof *COMMAND_NAMES; i++)
        if (strcmp(key, COMMAND_NAMES[i][0]) == 0)
            snprintf(name, POLYA_SETTING_NAME_SIZE, "%s", COMMAND_NAMES[i][1]);
}

void setting_names_use(polya_context *ctx, const command *running)
{
    polya_context_on_setting_name(ctx, name_setting, (void *)running);
}

void setting_names_set_input_format(const option_spec *option)
{
    input_format_stand_in = option;
}
