#include "sudoku/formats/quotes.h"

#include "base/array.h"
#include "sudoku/lines.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define LEFT_GUILLEMET "\xC2\xAB"
#define RIGHT_GUILLEMET "\xC2\xBB"

/* Each closing mark costs a pass over the line. */
enum { MOST_CLOSING_MARKS = 8 };

static const struct {
    const char *opener, *closer;
} MARKS[] = {{"[code", "[/code]"},   {"[quote", "[/quote]"}, {"[pre", "[/pre]"},
             {"[tt", "[/tt]"},       {"[font", "[/font]"},   {"[size", "[/size]"},
             {"[color", "[/color]"}, {"[b", "[/b]"},         {LEFT_GUILLEMET, RIGHT_GUILLEMET},
             {"```", "```"},         {"``", "``"},           {"`", "`"}};

/* A record may start with a rating such as >14. */
static bool starts_with_bound(const char *line)
{
    const char *cells =
        *line == '>' && isdigit((unsigned char)line[1]) ? find_line_of_cells(line) : NULL;
    return cells && cells > line + 1;
}

static char *skip_mail_marks(char *line)
{
    for (char *mark; *(mark = line + strspn(line, " ")) == '>';)
        line = mark + 1 + (mark[1] == ' ');
    return line;
}

/* 0 if none starts here. A tag may have attributes. */
static size_t opener_length(const char *at)
{
    for (size_t i = 0; i < LENGTH(MARKS); i++) {
        const size_t length = strlen(MARKS[i].opener);
        if (*at != *MARKS[i].opener || strncasecmp(at, MARKS[i].opener, length) != 0)
            continue;
        if (*at != '[')
            return length;
        const char *end = strchr(at, ']');
        if (end && strchr("]= ", at[length]))
            return (size_t)(end + 1 - at);
    }
    return 0;
}

/* A mark stays if it closes one within the line, as in a remark. */
static bool cut_closer(char *line)
{
    size_t end = strlen(line);
    while (end > 0 && line[end - 1] == ' ')
        end--;
    for (size_t i = 0; end > 0 && i < LENGTH(MARKS); i++) {
        const size_t length = strlen(MARKS[i].closer);
        if (end < length || strncasecmp(line + end - length, MARKS[i].closer, length) != 0)
            continue;
        const char *opener = strcasestr(line, MARKS[i].opener);
        if (opener && opener < line + end - length)
            return false;
        line[end - length] = '\0';
        return true;
    }
    return false;
}

/* A fence of Markdown may name a language. */
static bool is_fence(const char *line)
{
    line += strspn(line, " ");
    if (strncmp(line, "```", 3) != 0)
        return false;
    line += strspn(line, "` ");
    return islower((unsigned char)*line) && *line != 'x' && strlen(line) < NINE_BY_NINE &&
           !strpbrk(line, ".|");
}

char *unquote_line(char *line)
{
    if (!starts_with_bound(line))
        line = skip_mail_marks(line);
    if (is_fence(line))
        return NULL;
    bool has_marks = false;
    for (size_t length; (length = opener_length(line + strspn(line, " "))) > 0; has_marks = true)
        line += strspn(line, " ") + length;
    for (size_t i = 0; i < MOST_CLOSING_MARKS && cut_closer(line); i++)
        has_marks = true;
    return has_marks && !line[strspn(line, " ")] ? NULL : line;
}
