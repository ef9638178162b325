/* Drawn figures that are read as the manual says, but may have been meant otherwise. */
#include "base/array.h"
#include "shape/figure.h"

#include <string.h>

/* With more kinds of mark than this, they are the names of pieces. */
enum { MOST_PLAIN_MARKS = 4 };

/* Marks that people draw for an empty place, or between places. */
static const struct {
    uint32_t code;
    const char *text;
} EMPTY_LOOKS[] = {{'0', "0"},
                   {'_', "_"},
                   {'-', "-"},
                   {',', ","},
                   {';', ";"},
                   {'|', "|"},
                   {'`', "`"},
                   {'"', "\""},
                   {'[', "["},
                   {0xB7, "\xC2\xB7"},
                   {0x2026, "\xE2\x80\xA6"},
                   {0x2591, "\xE2\x96\x91"},
                   {0x25A1, "\xE2\x96\xA1"},
                   {0x2B1C, "\xE2\xAC\x9C"},
                   {0x3000, "\xE3\x80\x80"}};

/* Stops after one more than MOST_PLAIN_MARKS. */
static uint32_t count_kinds(const figure *drawn, uint32_t first, uint32_t end)
{
    uint32_t kinds[MOST_PLAIN_MARKS + 1];
    uint32_t count = 0;
    for (uint32_t i = first; i < end && count < LENGTH(kinds); i++) {
        uint32_t known = 0;
        while (known < count && kinds[known] != drawn->marks[i])
            known++;
        kinds[known] = drawn->marks[i];
        count += known == count;
    }
    return count;
}

/* Whether it has only the marks of numbers, and some empty place in its first row. */
static bool has_spaced_numbers(const figure *drawn)
{
    bool has_gap = false;
    for (uint32_t i = 0; i < drawn->shape.count; i++) {
        if (drawn->marks[i] >= 0x80 || !strchr("0123456789-+e", (int)drawn->marks[i]))
            return false;
        has_gap |= i > 0 && drawn->lines[i] == drawn->lines[0] &&
                   drawn->shape.cells[i].at[0] > drawn->shape.cells[i - 1].at[0] + 1;
    }
    return has_gap;
}

static uint32_t doubt_marks(fault *note, const figure *drawn)
{
    const uint32_t kinds = count_kinds(drawn, 0, drawn->shape.count);
    for (uint32_t i = 0; kinds > 1 && i < drawn->shape.count; i++) {
        for (size_t look = 0; look < LENGTH(EMPTY_LOOKS); look++) {
            const uint32_t mark = drawn->marks[i];
            if (mark != EMPTY_LOOKS[look].code || (mark == '0' && kinds > MOST_PLAIN_MARKS))
                continue;
            const bool suits_matrix = mark == '0' || mark == ',' || mark == ';';
            fault_set(note, "reading '%s' as a cell; %s", EMPTY_LOOKS[look].text,
                      suits_matrix ? "if it is none, give " INPUT_FORMAT_SETTING " matrix"
                                   : "only a dot or a space is empty");
            if (has_spaced_numbers(drawn))
                fault_append(note, "; for coordinates, give " INPUT_FORMAT_SETTING
                                   " lines, or cells if they are one shape");
            return drawn->lines[i];
        }
    }
    return 0;
}

/* Whether the first row has many kinds of mark, and all the others one. */
static bool starts_with_title(const figure *drawn)
{
    uint32_t end = 0;
    while (end < drawn->shape.count && drawn->lines[end] == drawn->lines[0])
        end++;
    return count_kinds(drawn, 0, end) > 2 && count_kinds(drawn, end, drawn->shape.count) == 1;
}

static bool is_spaced(const cell_list *shape)
{
    bool is_wide = false;
    for (uint32_t i = 0; i < shape->count; i++) {
        const int apart = shape->cells[i].at[0] - shape->cells[0].at[0];
        if (apart % 2 != 0)
            return false;
        is_wide |= apart != 0;
    }
    return is_wide;
}

uint32_t figure_doubt(fault *note, const figure *drawn)
{
    if (drawn->is_bundgaard)
        return 0;
    const uint32_t line = doubt_marks(note, drawn);
    if (line > 0)
        return line;
    if (starts_with_title(drawn)) {
        fault_set(note, "reading the characters of this line as cells; start a title with #");
        return drawn->lines[0];
    }
    if (is_spaced(&drawn->shape)) {
        fault_set(note,
                  "every second column is empty, which leaves the drawing in parts; if spaces "
                  "only separate its cells, give " INPUT_FORMAT_SETTING " spaced");
        return drawn->lines[0];
    }
    if (drawn->parting_comment > 0) {
        fault_set(note, "this comment ends a layer, as a blank line does; if the layer goes on, "
                        "give " INPUT_FORMAT_SETTING " commented");
        return drawn->parting_comment;
    }
    fault_set(note, "reading # as the start of a comment; draw cells as * or o");
    return drawn->touching_comment;
}
