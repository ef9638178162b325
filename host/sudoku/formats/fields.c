#include "sudoku/formats/fields.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Longer than dates and identifiers, and than the hexadecimal digits of a hash. */
enum { FEWEST_DIGITS = 40, FEWEST_LETTERS = 72 };

name_rank rank_of_name(const char *name)
{
    static const struct {
        const char *start;
        name_rank rank;
    } names[] = {
        {"solution", NAMED_SOLUTION},   {"solved", NAMED_SOLUTION}, {"answer", NAMED_SOLUTION},
        {"canonical", NAMED_CANONICAL}, {"input", NAMED_PUZZLE},    {"puzzle", NAMED_PUZZLE},
        {"quiz", NAMED_PUZZLE},         {"quizzes", NAMED_PUZZLE},  {"question", NAMED_PUZZLE},
        {"problem", NAMED_PUZZLE},      {"sudoku", NAMED_PUZZLE},   {"grid", NAMED_PUZZLE},
        {"board", NAMED_PUZZLE},        {"given", NAMED_PUZZLE},    {"clue", NAMED_PUZZLE},
        {"pattern", NAMED_PUZZLE}};
    for (size_t i = 0; i < LENGTH(names); i++) {
        const size_t length = strlen(names[i].start);
        if (strncasecmp(name, names[i].start, length) == 0 &&
            (names[i].rank == NAMED_SOLUTION || !name[length] ||
             strcasecmp(name + length, "s") == 0))
            return names[i].rank;
    }
    return NAMED_OTHERWISE;
}

bool is_whole_number(const char *text)
{
    return *text && !text[strspn(text, "0123456789")] && strlen(text) < 16;
}

/* A short grid has a size that is expected, and no digit beyond its side. */
static bool is_small_grid(const grid_scan *scan, const char *text)
{
    const size_t length = strlen(text);
    const bool is_expected = length > 0 && length == (size_t)scan->height * scan->width;
    if (is_expected || (scan->is_for_patterns && length == 27))
        return !text[strspn(text, ".0_*xX123456789")] && (length >= 16 || strpbrk(text, ".xX"));
    return (length == 16 && !text[strspn(text, ".0_*xX1234")]) ||
           (length == 36 && !text[strspn(text, ".0_*xX123456")]);
}

/* As a large grid has them: at most 25 numbers that stand apart. */
static bool is_row_of_numbers(const char *text)
{
    size_t words = 0;
    for (size_t length = 0; *(text += length + strspn(text + length, CELL_SEPARATORS)); words++)
        if ((length = strcspn(text, CELL_SEPARATORS)) > 2)
            return false;
    return words <= POLYA_MAX_SUDOKU_SIDE;
}

bool looks_like_grid(const grid_scan *scan, const char *text)
{
    if (strspn(text, ".0123456789") == NINE_BY_NINE)
        return true;
    size_t digits = 0;
    size_t letters = 0;
    size_t others = 0;
    size_t gaps = 0;
    size_t small_letters = 0;
    for (const char *at = text; *at; at++) {
        if (isdigit((unsigned char)*at) || *at == '.' || is_blank_mark(*at))
            digits++;
        else if (isalpha((unsigned char)*at))
            letters++;
        else if (strchr(CELL_SEPARATORS "/+", *at))
            gaps++;
        else
            others++;
        small_letters += *at >= 'a' && *at < 'x';
    }
    if (digits + gaps == NINE_BY_NINE && digits > 0 && !text[strspn(text, " 123456789")])
        return true;
    if (gaps > 0 && is_row_of_numbers(text))
        return false;
    if (digits >= FEWEST_DIGITS && 10 * (letters + others) <= digits)
        return strspn(text, "-") < FEWEST_DIGITS || strpbrk(text, "123456789");
    if (digits + letters >= FEWEST_LETTERS && others == 0 && (gaps == 0 || small_letters == 0))
        return gaps == 0 || 2 * gaps > digits + letters;
    return is_small_grid(scan, text);
}

unsigned field_claim(name_rank rank, bool holds_grid, bool is_number)
{
    if (holds_grid)
        return rank == NAMED_SOLUTION ? 1 : 2 + rank;
    return rank >= NAMED_CANONICAL && !is_number ? 2 : 0;
}

void note_choice_of_field(grid_scan *scan, const char *taken, const char *left)
{
    if (left)
        scan_note(scan, NOTE_OTHER_GRID,
                  "'%.40s' is read, and not '%.40s'; to read that, take it out on its own", taken,
                  left);
    else
        scan_note(scan, NOTE_SOLUTIONS, "'%.40s' is read, as nothing else holds a %s", taken,
                  scan_noun(scan));
}

void refuse_for_lack_of_grids(grid_scan *scan, const char *what)
{
    SCAN_GIVE_UP(scan,
                 "this %s holds no %s; if it is polya's, write it again with " SETTING(
                     "with-input", "the input beside each answer"),
                 what, scan_noun(scan));
}
