#include "cli/values.h"

#include <polya/packing.h>

#include "cli/spelling.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { LIST_SIZE = 256, NAME_SIZE = 64 };

/* Returns the rest of the text, or NULL unless a number below 2^32 starts it. */
static const char *scan_number(uint32_t *number, const char *text)
{
    if (!isdigit((unsigned char)*text))
        return NULL;
    char *rest = NULL;
    const unsigned long long value = strtoull(text, &rest, 10);
    *number = (uint32_t)value;
    return value <= UINT32_MAX ? rest : NULL;
}

exit_code read_number(uint32_t *number, const char *text, const char *what, uint32_t least,
                      uint32_t most)
{
    const char *rest = scan_number(number, text);
    if (!rest || *rest || *number < least || *number > most)
        return REFUSE("%s must be a whole number from %u to %u, not '%s'", what, least, most, text);
    return EXIT_DONE;
}

exit_code read_option_number(uint32_t *number, const arguments *args, const option_spec *option,
                             uint32_t least, uint32_t most)
{
    char what[NAME_SIZE];
    snprintf(what, sizeof what, "--%s", option->name);
    const char *text = option_value(args, option);
    return text ? read_number(number, text, what, least, most) : EXIT_DONE;
}

exit_code read_option_long(uint64_t *number, const arguments *args, const option_spec *option)
{
    const char *text = option_value(args, option);
    if (!text)
        return EXIT_DONE;
    char *rest = NULL;
    errno = 0;
    *number = strtoull(text, &rest, 10);
    if (!isdigit((unsigned char)*text) || *rest || errno != 0)
        return REFUSE("--%s must be a whole number below 2^64, not '%s'", option->name, text);
    return EXIT_DONE;
}

exit_code read_option_positive(uint64_t *number, const arguments *args, const option_spec *option)
{
    const exit_code code = read_option_long(number, args, option);
    if (code == EXIT_DONE && has_option(args, option) && *number == 0)
        return REFUSE("--%s must be at least 1", option->name);
    return code;
}

exit_code read_numbers(uint32_t *numbers, size_t count, char separator, const char *text,
                       const char *what, const char *form)
{
    const char *rest = scan_number(&numbers[0], text);
    for (size_t i = 1; rest && i < count; i++)
        rest = tolower((unsigned char)*rest) == separator
                   ? scan_number(&numbers[i], rest + 1 + (rest[1] == ' '))
                   : NULL;
    if (!rest || *rest)
        return REFUSE("%s must be %s, not '%s'", what, form, text);
    return EXIT_DONE;
}

exit_code read_option_range(polya_context *ctx, uint32_t range[2], const arguments *args,
                            const option_spec *option)
{
    if (polya_range_parse(ctx, &range[0], &range[1], option_value(args, option)) != POLYA_OK)
        return REFUSE("--%s: %s", option->name, polya_context_error(ctx));
    return EXIT_DONE;
}

exit_code read_box(uint32_t box[2], const char *text)
{
    if (text && read_numbers(box, 2, 'x', text, "--box", "RxC, such as 2x3") != EXIT_DONE)
        return EXIT_BAD_INPUT;
    if (text && (box[0] == 0 || box[1] == 0))
        return REFUSE("--box needs at least one row and one column, not '%s'", text);
    return EXIT_DONE;
}

/* As scan_number(), for N, MIN..MAX or any. */
static const char *scan_range(uint32_t *least, uint32_t *most, const char *text)
{
    *least = 0;
    *most = UINT32_MAX;
    if (strncmp(text, "any", 3) == 0)
        return text + 3;
    const char *rest = scan_number(least, text);
    *most = *least;
    if (rest && strncmp(rest, "..", 2) == 0)
        rest = scan_number(most, rest + 2);
    return *least <= *most ? rest : NULL;
}

bool parse_range(uint32_t range[2], const char *text)
{
    const char *rest = scan_range(&range[0], &range[1], text);
    return rest && !*rest;
}

/* Without `most`, it takes no ranges. */
exit_code read_range_list(uint32_t *least, uint32_t *most, size_t *count, const char *text,
                          const char *what)
{
    const char *rest = text;
    for (size_t i = 0; i < *count; i++) {
        rest += strspn(rest, " ");
        rest = most ? scan_range(&least[i], &most[i], rest) : scan_number(&least[i], rest);
        rest = rest ? rest + strspn(rest, " ") : NULL;
        if (!rest || (*rest && *rest != ','))
            return REFUSE(
                "%s takes whole numbers%s joined by commas, and number %zu of '%s' is none", what,
                most ? ", MIN..MAX or any," : "", i + 1, text);
        if (!*rest++) {
            *count = i + 1;
            return EXIT_DONE;
        }
    }
    return REFUSE("%s takes at most %zu numbers", what, *count);
}

exit_code read_number_list(uint32_t *numbers, size_t *count, const char *text, const char *what)
{
    return read_range_list(numbers, NULL, count, text, what);
}

exit_code read_digit_set(uint32_t *digits, const char *text, const char *what)
{
    bool is_set = text[strspn(text, "123456789,")] == '\0';
    *digits = 0;
    for (const char *at = text; is_set && *at; at++) {
        const uint32_t digit = *at == ',' ? 0 : 1U << (*at - '1');
        is_set = !(*digits & digit);
        *digits |= digit;
    }
    if (!is_set || *digits == 0)
        return REFUSE("%s takes distinct digits from 1 to 9, such as 124, not '%s'", what, text);
    return EXIT_DONE;
}

exit_code read_shard(uint32_t shard[2], const char *text)
{
    return read_numbers(shard, 2, '/', text ? text : "0/1", "--shard", "I/N, such as 0/8");
}

exit_code read_size(uint64_t *bytes, const char *text, const char *what)
{
    static const char units[] = "KMGT";
    const size_t length = strspn(text, "0123456789.");
    char *rest = NULL;
    double amount = strtod(text, &rest);
    const bool is_decimal = length > 0 && rest == text + length;
    const char *unit = *rest ? strchr(units, toupper((unsigned char)*rest)) : NULL;
    if (unit) {
        amount = ldexp(amount, 10 * (int)(unit - units + 1));
        rest += 1 + (rest[1] == 'i');
    }
    if (!is_decimal || (*rest && strcasecmp(rest, "B") != 0) || amount < 1 || amount > 0x1p62)
        return REFUSE("%s must be a positive size, such as 512M or 8G, not '%s'", what, text);
    *bytes = (uint64_t)amount;
    return EXIT_DONE;
}

bool is_grid_itself(const char *word)
{
    enum { FEWEST_CELLS = 16 };
    static const char *const endings[] = {".txt", ".csv", ".tsv", ".json",      ".gz",
                                          ".sdk", ".sdm", ".ss",  ".opensudoku"};
    size_t cells = 0;
    for (const char *at = word; *at; at++)
        cells += strchr(".0123456789_*xABCDEFGHIJKLMNOP", *at) != NULL;
    const bool is_path =
        strchr(word, '/') && word[strspn(word, "./0123456789x")] && !strstr(word, "://");
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (name_ends_with(word, endings[i]))
            return false;
    return access(word, F_OK) != 0 && !is_path && cells >= FEWEST_CELLS;
}

bool name_ends_with(const char *name, const char *ending)
{
    return strlen(name) >= strlen(ending) &&
           strcasecmp(name + strlen(name) - strlen(ending), ending) == 0;
}

bool names_match(const char *a, const char *b)
{
    for (; *a && *b; a++, b++)
        if (*a != *b && !(strchr("-_", *a) && strchr("-_", *b)))
            return false;
    return *a == *b;
}

exit_code read_choice(size_t *index, const char *text, const char *what, const char *const *choices)
{
    speller spelling = {.typed = text};
    char list[LIST_SIZE] = "";
    for (size_t i = 0; choices[i]; i++) {
        if (names_match(text, choices[i])) {
            *index = i;
            return EXIT_DONE;
        }
        speller_offer(&spelling, choices[i]);
        const size_t used = strlen(list);
        const char *joint = choices[i + 1] ? ", " : " or ";
        snprintf(list + used, sizeof list - used, "%s%s", i > 0 ? joint : "", choices[i]);
    }
    if (!spelling.nearest)
        return REFUSE("%s must be %s, not '%s'", what, list, text);
    return REFUSE("%s must be %s, not '%s'; did you mean %s?", what, list, text, spelling.nearest);
}

exit_code read_option_choice(size_t *index, const arguments *args, const option_spec *option)
{
    char what[NAME_SIZE];
    snprintf(what, sizeof what, "--%s", option->name);
    const char *text = option_value(args, option);
    return text ? read_choice(index, text, what, option->choices) : EXIT_DONE;
}
