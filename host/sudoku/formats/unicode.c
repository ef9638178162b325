#include "sudoku/formats/unicode.h"

#include "base/array.h"
#include "base/text.h"

#include <string.h>

/* NULL if it has none. It is never longer than the character. */
static const char *ascii_spelling(uint32_t point)
{
    static const struct {
        uint32_t first, last;
        const char *text;
    } spellings[] = {
        {0x00B7, 0x00B7, "."},
        {0x00D7, 0x00D7, "x"},
        {0x2000, 0x200A, " "},
        {0x200B, 0x200F, ""},
        {0x2010, 0x2015, "-"},
        {0x2018, 0x2019, "'"},
        {0x201C, 0x201E, "\""},
        {0x2026, 0x2026, "..."},
        {0x202F, 0x202F, " "},
        {0x2212, 0x2212, "-"},
        {0x22C5, 0x22C5, "."},
        {0x3000, 0x3000, " "},
        {0xFEFF, 0xFEFF, ""},
        {0xFF0E, 0xFF0E, "."},
        /* Box drawing: the upright lines, and then all others. */
        {0x2502, 0x2503, "|"},
        {0x2506, 0x2507, "|"},
        {0x250A, 0x250B, "|"},
        {0x254E, 0x254F, "|"},
        {0x2551, 0x2551, "|"},
        {0x2500, 0x257F, "+"},
    };
    static const char digits[][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    for (size_t i = 0; i < LENGTH(spellings); i++)
        if (point >= spellings[i].first && point <= spellings[i].last)
            return point == 0x2500 || point == 0x2501 || point == 0x2550 ? "-" : spellings[i].text;
    return point >= 0xFF10 && point <= 0xFF19 ? digits[point - 0xFF10] : NULL;
}

void respell_in_ascii(char *line)
{
    while (*line && !(*line & 0x80))
        line++;
    char *to = line;
    for (const char *at = line; *at;) {
        uint32_t point = 0;
        const size_t length = larger(text_character(&point, at), 1);
        const char *spelling = length > 1 ? ascii_spelling(point) : NULL;
        const size_t kept = spelling ? strlen(spelling) : length;
        for (size_t i = 0; i < kept; i++)
            *to++ = (spelling ? spelling : at)[i];
        at += length;
    }
    *to = '\0';
}

const char *skip_respelled(const char *line, size_t bytes)
{
    for (size_t respelled = 0; *line && respelled < bytes;) {
        uint32_t point = 0;
        const size_t length = larger(text_character(&point, line), 1);
        const char *spelling = length > 1 ? ascii_spelling(point) : NULL;
        respelled += spelling ? strlen(spelling) : length;
        line += length;
    }
    return line;
}
