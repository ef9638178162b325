#include "sudoku/formats/records.h"

#include "base/array.h"
#include "sudoku/formats/fields.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_CELLS = 4 };

/* The end of the fields from `first` on that count up from `number`. */
static size_t end_of_counting(const csv_record *record, size_t first, size_t number)
{
    size_t end = first;
    while (is_whole_number(csv_record_field(record, end)) &&
           strtoul(csv_record_field(record, end), NULL, 10) == number + end - first)
        end++;
    return end;
}

/* Names such as r1c1 or cell_0 are numbered. Bare numbers are if they are too many for a row, or
 * if they follow the empty name that pandas gives its index. */
cell_fields record_find_numbered(const csv_record *record, size_t start)
{
    const size_t index = !*csv_record_field(record, 0);
    const size_t from_zero = end_of_counting(record, index, 0);
    const size_t counted = larger(from_zero, end_of_counting(record, index, 1));
    if (start == 0 && (counted - index > POLYA_MAX_SUDOKU_SIDE || (index && from_zero > 9)))
        return (cell_fields){.first = index, .end = counted};
    for (size_t first = start, end = 0; first < record->count; first = larger(end, first + 1)) {
        const char initial = *csv_record_field(record, first);
        for (end = first; isalpha((unsigned char)initial); end++) {
            const char *name = csv_record_field(record, end);
            if (*name != initial || !isdigit((unsigned char)name[strlen(name) - 1]))
                break;
        }
        if (end - first >= 9)
            return (cell_fields){.first = first, .end = end};
    }
    return (cell_fields){0};
}

static bool is_header(const grid_scan *scan, const csv_record *record)
{
    if (record_find_numbered(record, 0).end > 0)
        return true;
    /* pandas numbers columns that have no names, and these are too few for a row. */
    const size_t index = !*csv_record_field(record, 0);
    if (scan->line == 1 && scan->width == 0 && record->count - index < FEWEST_CELLS &&
        record->count > index && end_of_counting(record, index, 0) == record->count)
        return true;
    bool has_known_name = false;
    for (size_t i = 0; i < record->count; i++) {
        const char *name = csv_record_field(record, i);
        if (isdigit((unsigned char)*name) || looks_like_grid(scan, name))
            return false;
        has_known_name |= rank_of_name(name) != NAMED_OTHERWISE;
    }
    return has_known_name;
}

static bool is_prose(cell_word word)
{
    return word.text[1] &&
           (strlen(word.text) == WORD_SIZE - 1 || strpbrk(word.text, " abcdefghijklmnopqrstuv"));
}

/* Unlike a group of pencilmarks with its mark, it has a word. */
static bool is_remark(const char *field)
{
    const cell_word word = word_of_field(field);
    size_t letters = 0;
    for (const char *at = word.text; *at; at++)
        letters += isalpha((unsigned char)*at) || *at & 0x80;
    return letters > 1 && (is_prose(word) || (letters > 3 && *word.text != 'w'));
}

cell_fields record_find_cells(const grid_scan *scan, const csv_record *record)
{
    const size_t width = scan->width > 0 ? scan->width : 9;
    cell_fields cells = {.end = record->count};
    for (size_t i = record->count; i-- > width;) {
        const char *field = csv_record_field(record, i);
        if (is_remark(field))
            cells.end = i;
        else if (*field)
            break;
    }
    cells.has_label = cells.end > width && is_remark(csv_record_field(record, 0));
    return cells;
}

/* Three fields of three digits are a row too, but the reader of text sees to those. A long record
 * may have one field of prose, which is then refused by its place. */
bool record_has_only_cells(const grid_scan *scan, const csv_record *record, cell_fields cells)
{
    const size_t first = cells.first + cells.has_label;
    const size_t end = cells.end;
    const size_t count = end - first;
    size_t filled = 0;
    size_t prose = 0;
    size_t long_words = 0;
    bool has_groups = false;
    for (size_t i = first; i < end; i++) {
        const cell_word word = word_of_field(csv_record_field(record, i));
        if (strpbrk(word.text, "\t|!,;:[](){}") || strstr(word.text, "--") || *word.text == '+')
            return false;
        filled += word.text[0] != '\0';
        has_groups |= word.text[1] != '\0';
        long_words += strlen(word.text) > 2;
        prose += is_prose(word);
    }
    if (count < 2 || prose > (count >= 9) ||
        ((prose > 0 || cells.has_label) && filled + cells.has_label < 3))
        return false;
    if (long_words == filled && filled > 0 && filled < count)
        return false;
    if (count == scan->width)
        return true;
    return count >= (has_groups ? 9 : FEWEST_CELLS);
}

record_kind record_classify(const grid_scan *scan, const csv_record *record)
{
    for (size_t i = 0; i < record->count; i++)
        if (looks_like_grid(scan, csv_record_field(record, i)))
            return RECORD_WITH_GRID;
    if (is_header(scan, record))
        return RECORD_HEADER;
    return record_has_only_cells(scan, record, record_find_cells(scan, record)) ? RECORD_OF_CELLS
                                                                                : RECORD_OTHER;
}
