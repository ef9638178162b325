#include "sudoku/symbols.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS_AND_LETTERS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

enum { LETTERS = 26, FIRST_LETTER = 10 };

polya_status alphabet_parse(fault *why, alphabet *parsed, const char *text)
{
    *parsed = (alphabet){""};
    size_t count = 0;
    for (const char *at = text; *at; at += at[1] == '-' && at[2] ? 3 : 1) {
        for (int symbol = (unsigned char)at[0];
             symbol <= (unsigned char)(at[1] == '-' && at[2] ? at[2] : at[0]); symbol++) {
            if (!isalnum(symbol) || count == POLYA_MAX_SUDOKU_SIDE ||
                strchr(parsed->symbols, toupper(symbol)))
                return FAIL(why, POLYA_EINPUT,
                            "an alphabet is up to 25 distinct letters and digits, such as 0-9A-F, "
                            "not '%.40s'",
                            text);
            parsed->symbols[count++] = (char)toupper(symbol);
        }
    }
    return POLYA_OK;
}

/* What the words hold, as sets. */
typedef struct {
    uint32_t digits, letters; /* The letters are without regard to case, and leave out a lone x. */
    uint32_t zeros;
    bool has_other_blank, has_groups;
} symbols_seen;

static symbols_seen find_symbols(const cell_word *words, uint32_t cells)
{
    symbols_seen seen = {0};
    bool has_lone_x = false;
    for (const cell_word *word = words; word < words + cells; word++) {
        const bool is_blank = !word->text[1] && is_blank_mark(word->text[0]);
        const bool is_negative =
            word->text[0] == '-' && isdigit((unsigned char)word->text[1]) && !word->text[2];
        seen.has_groups |= word->text[1] && !is_negative;
        seen.zeros += is_blank && word->text[0] == '0';
        seen.has_other_blank |= is_blank && word->text[0] != '0';
        has_lone_x |= is_blank && isalpha((unsigned char)word->text[0]);
        for (const char *at = word->text; *at && !is_blank; at++) {
            seen.digits |= *at >= '1' && *at <= '9' ? 1U << (*at - '1') : 0;
            seen.letters |=
                isalpha((unsigned char)*at) ? 1U << (toupper((unsigned char)*at) - 'A') : 0;
        }
    }
    seen.letters |= has_lone_x && seen.letters && seen.has_groups ? 1U << ('X' - 'A') : 0;
    return seen;
}

static alphabet detect_alphabet(symbols_seen seen, uint32_t side)
{
    alphabet found = {""};
    size_t first = 1;
    if (side > 9 && (seen.has_groups || !seen.letters))
        return found;
    if (seen.letters && !seen.digits && !seen.has_groups)
        first = FIRST_LETTER;
    else if (side > 9 && seen.zeros > 0 &&
             (seen.has_other_blank ||
              (seen.zeros == side && !(seen.letters >> (side - FIRST_LETTER)))))
        first = 0;
    memcpy(found.symbols, DIGITS_AND_LETTERS + first, side);
    return found;
}

/* These return 0 for a word that is no cell. */
static uint32_t read_symbol(const char *word, const alphabet *used, uint32_t side)
{
    const char *place = word[1] ? NULL : strchr(used->symbols, toupper((unsigned char)*word));
    char *rest = NULL;
    const unsigned long number = strtoul(word, &rest, 10);
    if (place)
        return 1U << (place - used->symbols);
    if (!used->symbols[0] && isdigit((unsigned char)*word) && !*rest && number <= side)
        return number > 0 ? 1U << (number - 1) : all_digits(side);
    return is_blank_mark(*word) && strspn(word, (char[]){*word, '\0'}) == strlen(word)
               ? all_digits(side)
               : 0;
}

/* `meanings` has each letter's digit as a set; letters without one are marks. After a minus sign
 * come candidates that have been deleted. */
static uint32_t read_group(const char *word, const uint32_t *meanings, uint32_t side)
{
    uint32_t sets[2] = {0, 0};
    bool is_deleted = false;
    for (const char *at = word; *at; at++) {
        if (*at == '0' || *at == '.' || iscntrl((unsigned char)*at) ||
            (isdigit((unsigned char)*at) && (uint32_t)(*at - '0') > side))
            return 0;
        is_deleted |= *at == '-' && sets[0];
        sets[is_deleted] |= *at >= '1' && *at <= '9' ? 1U << (*at - '1')
                            : isalpha((unsigned char)*at)
                                ? meanings[toupper((unsigned char)*at) - 'A']
                                : 0;
    }
    const bool is_marked = isalpha((unsigned char)*word)
                               ? !meanings[toupper((unsigned char)*word) - 'A']
                               : !isdigit((unsigned char)*word);
    return (sets[0] & ~sets[1]) | (is_marked && sets[0] & ~sets[1] ? MARKED_CELL : 0);
}

/* Letters stand, in order, for the digits that the grid lacks, if they are as many. */
static void assign_letters(uint32_t *meanings, symbols_seen seen, uint32_t side)
{
    uint32_t lacking = all_digits(side) & ~seen.digits;
    if (__builtin_popcount(lacking) != __builtin_popcount(seen.letters))
        return;
    for (uint32_t rest = seen.letters; rest; rest &= rest - 1, lacking &= lacking - 1)
        meanings[__builtin_ctz(rest)] = lacking & -lacking;
}

static polya_status refuse_cell(fault *why, const char *word, uint32_t cell, uint32_t side)
{
    return FAIL(why, POLYA_EINPUT, "'%s' at r%uc%u is no cell of a %ux%u grid",
                iscntrl((unsigned char)*word) ? "?" : word, cell / side + 1, cell % side + 1, side,
                side);
}

static symbol_doubts find_doubts(const uint32_t *puzzle, const cell_word *words, uint32_t side)
{
    symbol_doubts doubts = {0};
    uint32_t clues = 0;
    uint32_t ones = 0;
    bool has_highest = false;
    bool has_zero = false;
    bool has_dot = false;
    bool has_cross = false;
    for (uint32_t cell = 0; cell < side * side; cell++) {
        const char *word = words[cell].text;
        const bool is_blank = puzzle[cell] == all_digits(side) && is_blank_mark(*word) && !word[1];
        clues += !is_blank;
        ones += puzzle[cell] == 1;
        has_highest |= puzzle[cell] == 1U << (side - 1);
        has_zero |= is_blank && *word == '0';
        has_cross |= is_blank && strchr("xX*", *word);
        has_dot |= is_blank && *word != '0';
        if (side <= 9 && word[1] && puzzle[cell] != all_digits(side) && !*doubts.group.text)
            doubts.group = words[cell];
    }
    doubts.is_pattern = has_cross && clues == 0;
    doubts.is_mask = ones == clues && ones > side;
    doubts.may_count_from_zero = has_zero && has_dot && clues > 0 && !has_highest;
    doubts.has_stray_group = *doubts.group.text && (has_zero || has_dot);
    return doubts;
}

polya_status symbols_read(fault *why, uint32_t *puzzle, alphabet *used, symbol_doubts *doubts,
                          const cell_word *words, uint32_t side)
{
    const symbols_seen seen = find_symbols(words, side * side);
    if (!used->symbols[0])
        *used = detect_alphabet(seen, side);
    else if (strlen(used->symbols) != side)
        return FAIL(why, POLYA_EINPUT, "the grid has %u digits, but the alphabet has %zu", side,
                    strlen(used->symbols));
    const bool has_pencilmarks = side <= 9 && seen.has_groups;
    uint32_t meanings[LETTERS] = {0};
    if (has_pencilmarks)
        assign_letters(meanings, seen, side);
    for (uint32_t cell = 0; cell < side * side; cell++) {
        const char *word = words[cell].text;
        puzzle[cell] = has_pencilmarks ? read_group(word, meanings, side) : 0;
        puzzle[cell] = puzzle[cell] ? puzzle[cell] : read_symbol(word, used, side);
        if (puzzle[cell] == 0)
            return refuse_cell(why, word, cell, side);
    }
    *doubts = find_doubts(puzzle, words, side);
    return POLYA_OK;
}

polya_status symbols_read_sukaku(fault *why, uint32_t *puzzle, const cell_word *words,
                                 uint32_t side)
{
    memset(puzzle, 0, sizeof *puzzle * side * side);
    for (uint32_t i = 0; i < side * side * side; i++) {
        const char *word = words[i].text;
        if (word[1] || (!is_blank_mark(*word) && *word != (char)('1' + i % side)))
            return FAIL(why, POLYA_EINPUT, "character %u of a sukaku must be %u or a blank", i + 1,
                        i % side + 1);
        puzzle[i / side] |= (uint32_t)!is_blank_mark(*word) << i % side;
    }
    return POLYA_OK;
}
