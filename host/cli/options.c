#include "cli/options.h"

#include "cli/spelling.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 64 };

static bool comes_before(const option_spec *one, const option_spec *other)
{
    return one->rank != other->rank ? one->rank < other->rank : strcmp(one->name, other->name) < 0;
}

const option_spec *option_after(option_list options, const option_spec *previous)
{
    const option_spec *next = NULL;
    for (; *options; options++)
        if ((!previous || comes_before(previous, *options)) &&
            (!next || comes_before(*options, next)))
            next = *options;
    return next;
}

const option_spec *option_named(option_list options, const char *name)
{
    while (*options && strcmp((*options)->name, name) != 0)
        options++;
    return *options;
}

/* Where the list has an option of that name, or else its closing NULL. */
static size_t place_in(option_list options, const option_spec *option)
{
    size_t place = 0;
    while (options[place] && strcmp(options[place]->name, option->name) != 0)
        place++;
    assert(!options[place] || !options[place]->value == !option->value);
    return place;
}

const char *option_value(const arguments *parsed, const option_spec *option)
{
    return parsed->values[place_in(parsed->given, option)];
}

/* Also finds a value that is given twice. */
static size_t gather_values(const char **values, const char **twice, const arguments *parsed,
                            const option_spec *option)
{
    size_t count = 0;
    if (has_option(parsed, option))
        values[count++] = option_value(parsed, option);
    for (size_t i = 0; count > 0 && i < parsed->repeat_count; i++) {
        const option_repeat repeat = parsed->repeats[i];
        if (strcmp(repeat.option->name, option->name) != 0)
            continue;
        size_t same = 0;
        while (same < count && strcmp(values[same], repeat.value) != 0)
            same++;
        if (same < count)
            *twice = repeat.value;
        else
            values[count++] = repeat.value;
    }
    return count;
}

size_t option_values(const char **values, const arguments *parsed, const option_spec *option)
{
    const char *twice = NULL;
    return gather_values(values, &twice, parsed, option);
}

const char *option_repeated_value(const arguments *parsed, const option_spec *option)
{
    const char *values[MAX_GIVEN_OPTIONS + 1];
    const char *twice = NULL;
    gather_values(values, &twice, parsed, option);
    return twice;
}

const char *option_value_or(const arguments *parsed, const option_spec *option,
                            const char *otherwise)
{
    const char *value = option_value(parsed, option);
    return value ? value : otherwise;
}

bool has_option(const arguments *parsed, const option_spec *option)
{
    return option_value(parsed, option) != NULL;
}

void arguments_drop(arguments *parsed, const option_spec *option)
{
    for (size_t place = place_in(parsed->given, option); parsed->given[place]; place++) {
        parsed->given[place] = parsed->given[place + 1];
        parsed->values[place] = parsed->values[place + 1];
    }
}

/* "-" is a file, and "-3" a number that its reader will refuse by name. */
static bool looks_like_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0' && !isdigit((unsigned char)word[1]);
}

static const option_spec *find_option(option_list known, const char *word)
{
    const size_t length = strcspn(word, "=");
    for (; *known; known++) {
        const option_spec *spec = *known;
        if (word[1] == '-'
                ? strlen(spec->name) + 2 == length && strncmp(word + 2, spec->name, length - 2) == 0
                : word[1] == spec->letter && length == 2)
            return spec;
    }
    return NULL;
}

/* `value` is NULL if the option came without one. */
static exit_code store(arguments *parsed, const option_spec *spec, const char *value)
{
    if (!spec->value && value)
        return REFUSE("--%s takes no value", spec->name);
    if (spec->value && (!value || !value[0]))
        return REFUSE("--%s needs a value: --%s %s", spec->name, spec->name, spec->value);
    const size_t place = place_in(parsed->given, spec);
    const bool is_repeat = value && parsed->values[place];
    if (place == MAX_GIVEN_OPTIONS || (is_repeat && parsed->repeat_count == MAX_GIVEN_OPTIONS))
        return REFUSE("a command line may have %d options", MAX_GIVEN_OPTIONS);
    if (is_repeat) {
        parsed->repeats[parsed->repeat_count++] = (option_repeat){spec, value};
        return EXIT_DONE;
    }
    parsed->given[place] = spec;
    parsed->values[place] = value ? value : "";
    return EXIT_DONE;
}

exit_code arguments_parse(arguments *parsed, option_list known, int argc, char **argv)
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
        const option_spec *spec = find_option(known, word);
        if (!spec) {
            parsed->unknown = parsed->unknown || are_options_over ? parsed->unknown : word;
            continue;
        }
        const char *value = strchr(word, '=');
        if (value)
            value++;
        else if (spec->value && i + 1 < argc && !looks_like_option(argv[i + 1]))
            value = argv[++i];
        code = store(parsed, spec, value);
    }
    return code;
}

bool is_among(const char *word, const char *const *words)
{
    while (words && *words && strcmp(*words, word) != 0)
        words++;
    return words && *words;
}

static exit_code refuse_unknown(const char *word, option_list allowed, const char *command)
{
    char name[LONGEST_NAME];
    snprintf(name, sizeof name, "%s", word + strspn(word, "-"));
    name[strcspn(name, "=")] = '\0';
    speller spelling = {.typed = name};
    const option_spec *chooser = NULL; /* The last by rank, so that output goes before input. */
    for (const option_spec *spec = NULL; (spec = option_after(allowed, spec));) {
        speller_offer(&spelling, spec->name);
        chooser = is_among(name, spec->choices) ? spec : chooser;
    }
    if (chooser)
        return REFUSE("unknown option '%s'; did you mean --%s %s?", word, chooser->name, name);
    if (spelling.nearest)
        return REFUSE("unknown option '%s'; did you mean --%s?", word, spelling.nearest);
    return REFUSE("unknown option '%s'; see `polya %s%s--help`", word, command,
                  command[0] ? " " : "");
}

exit_code arguments_restrict(const arguments *parsed, option_list allowed, const char *command)
{
    if (parsed->unknown)
        return refuse_unknown(parsed->unknown, allowed, command);
    for (const option_spec *spec = NULL; (spec = option_after(parsed->given, spec));) {
        const option_spec *own = allowed[place_in(allowed, spec)];
        if (!own)
            return REFUSE("`polya %s` does not take --%s; see `polya %s --help`", command,
                          spec->name, command);
        const char *values[MAX_GIVEN_OPTIONS + 1];
        if (!own->may_repeat && option_values(values, parsed, spec) > 1)
            return REFUSE("--%s is given twice, as '%s' and '%s'", spec->name, values[0],
                          values[1]);
    }
    return EXIT_DONE;
}

exit_code arguments_exclude(const arguments *parsed, option_list rivals)
{
    const char *first = NULL;
    for (const option_spec *spec = NULL; (spec = option_after(rivals, spec));) {
        if (!has_option(parsed, spec))
            continue;
        if (first)
            return REFUSE("--%s and --%s cannot be combined", first, spec->name);
        first = spec->name;
    }
    return EXIT_DONE;
}
