#include "sudoku/lines.h"

#include "base/array.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define SEPARATORS CELL_SEPARATORS

enum { LONGEST_ROW = 2 * POLYA_MAX_SUDOKU_SIDE, LONGEST_TITLE_WORD = 15 };

bool is_blank_mark(char mark)
{
    return mark && strchr(".0_*xX?-", mark);
}

/* Of the character of UTF-8 that starts here; 0 if none does. */
static size_t character_length(const char *at)
{
    return *at & 0x80 ? text_character(&(uint32_t){0}, at) : 1;
}

/* Of the whole number that the text spells as 5.0 or 5.000e+00; or else all of it. */
static size_t length_without_fraction(const char *text, size_t length)
{
    const size_t sign = *text == '-';
    const size_t whole = sign + strspn(text + sign, "0123456789");
    if (whole == sign || whole > 2)
        return length;
    size_t end = whole;
    if (text[whole] == '.' && text[whole + 1] == '0')
        end += 1 + strspn(text + whole + 1, "0");
    end += strncasecmp(text + end, "e+00", 4) == 0 ? 4 : 0;
    return end == length ? whole : length;
}

static cell_word make_word(const char *text, size_t length)
{
    cell_word word = {""};
    memcpy(word.text, text, smaller(length, WORD_SIZE - 1));
    if (length >= WORD_SIZE)
        memcpy(word.text + WORD_SIZE - sizeof "...?", "...?", sizeof "...?");
    return word;
}

static cell_word word_of_program(const char *text, size_t length)
{
    static const char *const blanks[] = {"-1", "null", "None", "nil", "NaN", "NA"};
    const cell_word word = make_word(text, length_without_fraction(text, length));
    for (size_t i = 0; word.text[1] && i < LENGTH(blanks); i++)
        if (strcasecmp(word.text, blanks[i]) == 0)
            return (cell_word){"."};
    return word;
}

cell_word word_of_field(const char *field)
{
    return word_of_program(field, strlen(field));
}

void split_start(split_line *split, line_kind kind)
{
    split->kind = kind;
    split->count = 0;
    split->is_spaced = true;
    split->has_bad_bytes = false;
}

static void add_word(split_line *split, cell_word word, const char *text, size_t length)
{
    for (size_t at = 0, step = 0; at < length; at += larger(step, 1)) {
        step = character_length(text + at);
        split->has_bad_bytes |= step == 0;
    }
    if (split->count < MAX_WORDS)
        split->words[split->count] = word;
    split->count++;
}

void split_add_field(split_line *split, const char *field)
{
    field += strspn(field, " ");
    add_word(split, *field ? word_of_field(field) : (cell_word){"."}, field, strlen(field));
}

/* Adds each word, or each of their characters. HoDoKu marks placed digits with a plus sign. */
static void add_words(split_line *split, const char *at, const char *end, bool is_spaced)
{
    for (size_t length = 0; (at += length + strspn(at + length, SEPARATORS)) < end;) {
        length = is_spaced ? strcspn(at, SEPARATORS) : larger(character_length(at), 1);
        if (is_spaced)
            add_word(split, word_of_program(at, length), at, length);
        else if (*at != '+')
            add_word(split, make_word(at, length), at, length);
    }
}

static void split_words(split_line *split, const char *at, const char *end, bool is_spaced)
{
    split_start(split, LINE_ROW);
    split->is_spaced = is_spaced;
    add_words(split, at, end, is_spaced);
}

void split_add_row(split_line *split, const char *row, bool may_have_numbers)
{
    const size_t before = split->count;
    add_words(split, row, row + strlen(row), true);
    if (split->count - before >= (may_have_numbers ? 10 : 9))
        return;
    split->count = before;
    add_words(split, row, row + strlen(row), false);
}

void line_split_cells(split_line *split, const char *cells, size_t count)
{
    split_words(split, cells, cells + count, false);
    split->kind = LINE_PUZZLE;
}

bool line_split_dashes(split_line *split, const char *line, uint32_t side)
{
    size_t dashes = 0;
    for (const char *at = line; *at; at++)
        dashes += *at == '-';
    const bool fits =
        side > 0 ? dashes == side : dashes == 4 || dashes == 9 || dashes == 16 || dashes == 25;
    if (!fits || line[strspn(line, SEPARATORS "-")])
        return false;
    split_words(split, line, line + strlen(line), false);
    return true;
}

static bool may_be_cell(char byte)
{
    return isalpha((unsigned char)byte) || byte & 0x80;
}

const char *find_line_of_cells(const char *text)
{
    static const char *const alphabets[] = {".0123456789", ".0123456789_*xX"};
    if (strnlen(text, NINE_BY_NINE) < NINE_BY_NINE)
        return NULL;
    for (size_t i = 0; i < LENGTH(alphabets); i++) {
        for (const char *at = text; *(at += strcspn(at, alphabets[i]));) {
            const size_t length = strspn(at, alphabets[i]);
            if (length == NINE_BY_NINE && (at == text || !may_be_cell(at[-1])) &&
                !may_be_cell(at[length]))
                return at;
            at += length;
        }
    }
    return NULL;
}

bool line_is_frame(const char *line)
{
    const size_t length = strspn(line, SEPARATORS "+-*=.\\/");
    const bool is_bare = !line[strspn(line, SEPARATORS)];
    const bool is_dashed_row =
        line[length] == '\0' && !strstr(line, "--") && !strstr(line, "==") && !strchr(line, '+');
    return is_bare || (line[length] == '\0' && !is_dashed_row);
}

/* How much the character counts towards a title: a small letter that is no blank or stand-in, a
 * capital before one, or a letter of another script. Those of East Asia are words. */
static size_t title_weight(const char *at)
{
    const unsigned char lead = (unsigned char)*at;
    if (lead >= 0xC3 && lead != 0xE2 && lead < 0xEE && character_length(at) > 0)
        return lead > 0xE2 ? 2 : 1;
    if (isupper(lead))
        return islower((unsigned char)at[1]) && at[1] < 'w' && islower((unsigned char)at[2]);
    return islower(lead) && lead < 'w';
}

/* Letters and few cells; or capitals that no row could hold. */
static bool is_title(const char *line)
{
    size_t letters = 0;
    size_t cells = 0;
    bool repeats_capital = false;
    for (const char *at = line; *at; at++) {
        letters += title_weight(at);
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

/* Finds a comment or a word after a whole row of digits and blanks; or NULL. A date may start a
 * title, so before much prose the cells must stand apart. */
static const char *find_remark_of_row(const char *row, size_t side)
{
    const char *at = row;
    for (size_t cell = 0; cell < side; cell++) {
        at += strspn(at, SEPARATORS);
        if (!isdigit((unsigned char)*at) && !is_blank_mark(*at))
            return NULL;
        at++;
    }
    const char *remark = at + strspn(at, SEPARATORS);
    if (remark == at || ((size_t)(at - row) < 2 * side - 1 && is_title(row)))
        return NULL;
    const cell_word word = word_of_program(remark, strcspn(remark, SEPARATORS));
    const bool is_comment = strcmp(word.text, "#") == 0 || strncmp(remark, "//", 2) == 0 ||
                            strncmp(remark, "<-", 2) == 0;
    return is_comment || is_title(word.text) ? at : NULL;
}

static bool has_only_single_marks(const split_line *split)
{
    for (size_t i = 0; i < smaller(split->count, MAX_WORDS); i++)
        if (split->words[i].text[1])
            return false;
    return true;
}

/* A row of pencilmarks may start with the mark #. */
bool line_is_comment(const char *line)
{
    line += strspn(line, " \t");
    if (!text_is_comment(line))
        return strncmp(line, "//", 2) == 0 || strncmp(line, "```", 3) == 0;
    size_t words = 0;
    for (const char *at = line; *(at += strspn(at, SEPARATORS)); at += strcspn(at, SEPARATORS))
        words++;
    return !isdigit((unsigned char)line[1]) || words != 9 || is_title(line);
}

const char *line_split(split_line *split, const char *line, uint32_t side)
{
    line += strspn(line, " \t");
    const char *end = NULL;
    const char *cells = find_cells(&end, line);
    const size_t first_length = strcspn(cells, SEPARATORS);
    split_words(split, cells, end, true);
    const size_t row_length = side > 0 ? side : 9;
    const char *remark = split->count == row_length ? NULL : find_remark_of_row(cells, row_length);
    if (remark && remark < end)
        split_words(split, cells, end = remark, true);
    const bool is_row_of_marks = split->count >= 4 && has_only_single_marks(split);
    if (line_is_comment(line)) {
        split->kind = LINE_COMMENT;
    } else if (line_is_frame(line)) {
        split->kind = LINE_GAP;
    } else if (is_row_of_marks && (side == 0 || split->count == side)) {
        split->kind = isalpha((unsigned char)*split->words[0].text) && !remark && is_title(cells)
                          ? LINE_TITLE
                          : LINE_ROW;
    } else if (first_length > LONGEST_TITLE_WORD && !(*cells & 0x80 && is_title(cells))) {
        end = cells + first_length;
        split_words(split, cells, end, false);
    } else if (split->count == 0 || (end[0] == '\0' && is_title(cells))) {
        split->kind = LINE_TITLE;
    } else if (side > 0 ? split->count != side && split->count != (size_t)side * side
                        : split->count < 9) {
        split_words(split, cells, end, false);
    }
    if (split->kind == LINE_ROW &&
        split->count > (split->is_spaced ? LONGEST_ROW : POLYA_MAX_SUDOKU_SIDE))
        split->kind = LINE_PUZZLE;
    return end;
}

const char *field_split(split_line *split, const char *text)
{
    const char *end = text + strlen(text);
    const char *cells = text + strspn(text, SEPARATORS);
    const size_t first_length = strcspn(cells, SEPARATORS);
    split_start(split, LINE_PUZZLE);
    if (first_length > LONGEST_ROW) {
        line_split_cells(split, cells, first_length);
        return cells + first_length;
    }
    /* Among 81 characters, a space is a blank. */
    if (end - text == NINE_BY_NINE && !text[strspn(text, " 123456789")]) {
        for (const char *at = text; at < end; at++)
            split_add_field(split, (char[]){*at, '\0'});
        return end;
    }
    add_words(split, cells, end, true);
    if (split->count > LONGEST_ROW || (split->count >= 16 && has_only_single_marks(split)))
        return end;
    line_split_cells(split, cells, (size_t)(end - cells));
    return end;
}
