#include "sudoku/lines.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>

#define SEPARATORS " \t|!,;:[](){}\"'"

enum { LONGEST_ROW = 2 * POLYA_MAX_SUDOKU_SIDE, LONGEST_TITLE_WORD = 15, NINE_BY_NINE = 81 };

bool is_blank_mark(char mark)
{
    return mark && strchr(".0_*xX?-", mark);
}

static void add_word(split_line *split, const char *text, size_t length)
{
    if (split->count < MAX_WORDS) {
        split->words[split->count] = (cell_word){""};
        memcpy(split->words[split->count].text, text, smaller(length, WORD_SIZE - 1));
    }
    split->count++;
}

/* Adds each word, or each of their characters. HoDoKu marks placed digits with a plus sign. */
static void add_words(split_line *split, const char *at, const char *end, bool is_spaced)
{
    split->count = 0;
    split->is_spaced = is_spaced;
    for (size_t length = 0; (at += length + strspn(at + length, SEPARATORS)) < end;) {
        length = is_spaced ? strcspn(at, SEPARATORS) : 1;
        if (is_spaced || *at != '+')
            add_word(split, at, length);
    }
}

static bool is_frame(const char *line)
{
    const size_t length = strspn(line, SEPARATORS "+-*=.\\/");
    const bool is_bare = !line[strspn(line, SEPARATORS)];
    const bool is_dashed_row =
        line[length] == '\0' && !strstr(line, "--") && !strstr(line, "==") && !strchr(line, '+');
    return is_bare || (line[length] == '\0' && !is_dashed_row);
}

/* Small letters that are no blanks or stand-ins, and few cells; or capitals that no row could hold.
 */
static bool is_title(const char *line)
{
    size_t letters = 0;
    size_t cells = 0;
    bool repeats_capital = false;
    for (const char *at = line; *at; at++) {
        letters += islower((unsigned char)*at) && *at < 'w';
        cells += isdigit((unsigned char)*at) || *at == '.';
        repeats_capital |= isupper((unsigned char)*at) && *at < 'W' && strchr(at + 1, *at);
    }
    if (cells == 0 && repeats_capital && strlen(line) < NINE_BY_NINE && !strpbrk(line, "|!"))
        return true;
    return letters >= 3 && (cells < 9 || cells < letters);
}

/* Cuts off what stands around the cells: HoDoKu's fields, an assignment, or a remark after a frame.
 */
static const char *find_cells(const char **end, const char *line)
{
    const char *bracket = strchr(line, '[');
    if (bracket &&
        (memchr(line, '=', (size_t)(bracket - line)) ||
         memchr(line, ':', (size_t)(bracket - line))) &&
        strcspn(line, SEPARATORS) <= LONGEST_TITLE_WORD)
        line = bracket;
    for (int field = 0; line[0] == ':' && field < 2 && strchr(line + 1, ':'); field++)
        line = strchr(line + 1, ':');
    *end = line + strlen(line);
    const char *bar = *line == '|' || *line == '!' ? strrchr(line, *line) : NULL;
    size_t bars = 0;
    for (const char *at = line; bar && at <= bar; at++)
        bars += *at == *line;
    if (bars > 3)
        *end = bar;
    return line + strspn(line, SEPARATORS);
}

void line_split(split_line *split, const char *line, uint32_t side)
{
    line += strspn(line, " \t");
    const char *end = NULL;
    const char *cells = find_cells(&end, line);
    const size_t first_length = strcspn(cells, SEPARATORS);
    add_words(split, cells, end, true);
    const bool is_marked_row =
        isdigit((unsigned char)line[*line == '#']) && split->count == 9 && !is_title(line);
    split->kind = LINE_ROW;
    if ((*line == '#' && !is_marked_row) || strncmp(line, "//", 2) == 0 ||
        strncmp(line, "```", 3) == 0) {
        split->kind = LINE_COMMENT;
    } else if (is_frame(line)) {
        split->kind = LINE_GAP;
    } else if (first_length > LONGEST_TITLE_WORD) {
        add_words(split, cells, cells + first_length, false);
    } else if (split->count == 0 || (end[0] == '\0' && is_title(cells))) {
        split->kind = LINE_TITLE;
    } else if (side > 0 ? split->count != side && split->count != (size_t)side * side
                        : split->count < 9) {
        add_words(split, cells, end, false);
    }
    if (split->kind == LINE_ROW &&
        split->count > (split->is_spaced ? LONGEST_ROW : POLYA_MAX_SUDOKU_SIDE))
        split->kind = LINE_PUZZLE;
}
