#include "cli/command_name.h"

#include "cli/spelling.h"
#include "cli/subjects.h"

#include <stdio.h>
#include <string.h>

enum { WORD_SIZE = 40, LIST_SIZE = 1024 };

typedef struct {
    char first[WORD_SIZE];
    const char *second; /* NULL for a name of one word. */
} name_words;

static name_words split_name(const command *named)
{
    const char *space = strchr(named->name, ' ');
    name_words words = {.second = space ? space + 1 : NULL};
    snprintf(words.first, WORD_SIZE, "%.*s", (int)strcspn(named->name, " "), named->name);
    return words;
}

const command *command_name_take(arguments *args)
{
    const command *next = NULL;
    for (size_t i = 0; args->word_count > 0 && (next = subjects_command(i)); i++) {
        const name_words name = split_name(next);
        const size_t count = name.second ? 2 : 1;
        if (args->word_count >= count && strcmp(args->words[0], name.first) == 0 &&
            (!name.second || strcmp(args->words[1], name.second) == 0)) {
            args->words += count;
            args->word_count -= count;
            return next;
        }
    }
    return NULL;
}

static void append(char list[LIST_SIZE], const char *item)
{
    const size_t used = strlen(list);
    snprintf(list + used, LIST_SIZE - used, "%s%s", used > 0 ? ", " : "", item);
}

/* A command whose first word is nearest, or NULL. */
static const command *nearest_by_first_word(const char *typed)
{
    const command *nearest = NULL;
    const command *next = NULL;
    size_t distance = SIZE_MAX;
    for (size_t i = 0; (next = subjects_command(i)); i++) {
        const name_words name = split_name(next);
        speller spelling = {.typed = typed};
        speller_offer(&spelling, name.first);
        if (spelling.nearest && spelling.distance < distance) {
            nearest = next;
            distance = spelling.distance;
        }
    }
    return nearest;
}

static exit_code refuse_in_subject(const char *first, const char *second, const char *subject)
{
    char list[LIST_SIZE] = "";
    speller spelling = {.typed = second};
    const command *next = NULL;
    for (size_t i = 0; (next = subjects_command(i)); i++) {
        const name_words name = split_name(next);
        if (name.second && strcmp(name.first, subject) == 0) {
            append(list, name.second);
            speller_offer(&spelling, name.second);
        }
    }
    if (spelling.nearest)
        return REFUSE("unknown command '%s %s'; did you mean `polya %s %s`?", first, second,
                      subject, spelling.nearest);
    if (strcmp(first, subject) == 0 && !second[0])
        return REFUSE("`polya %s` needs one of its commands: %s", subject, list);
    return REFUSE("unknown command '%s%s%s'; `polya %s` has these: %s", first, second[0] ? " " : "",
                  second, subject, list);
}

exit_code command_name_refuse(const arguments *args)
{
    const char *first = args->words[0];
    char list[LIST_SIZE] = "";
    const command *next = NULL;
    for (size_t i = 0; (next = subjects_command(i)); i++) {
        const name_words name = split_name(next);
        if (name.second && strcmp(name.second, first) == 0)
            append(list, next->name);
    }
    if (list[0])
        return REFUSE("unknown command '%s'; its subject comes first: %s", first, list);

    const command *nearest = nearest_by_first_word(first);
    if (!nearest)
        return REFUSE("unknown command '%s'; see `polya --help`", first);
    const name_words name = split_name(nearest);
    if (!name.second)
        return REFUSE("unknown command '%s'; did you mean `polya %s`?", first, nearest->name);
    return refuse_in_subject(first, args->word_count > 1 ? args->words[1] : "", name.first);
}
