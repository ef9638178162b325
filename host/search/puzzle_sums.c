#include "search/puzzle_sums.h"

#include "base/array.h"
#include "base/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A key starts with the pattern's number, in so many digits, and a space. */
enum { NUMBER_LENGTH = 5 };
static const char *const SUM_NAMES[PUZZLE_COUNTS] = {"puzzles", "minimal", "fixed",
                                                     "minimal fixed"};

static const pattern_tables *patterns_of(const search_tables *tables)
{
    return TABLE_AT(pattern_tables, tables, patterns);
}

bool puzzle_record_is_sound(const search_tables *tables, const puzzle_record *record)
{
    bool is_sound = record->pattern < tables->pattern_count && record->is_minimal <= 1;
    for (uint32_t i = 0; is_sound && i < patterns_of(tables)[record->pattern].clue_count; i++)
        is_sound = record->clues[i] - 1U < tables->box_rows * tables->box_columns;
    return is_sound;
}

/* The clues row by row. */
static void sort_clues(uint8_t *order, const pattern_tables *pattern)
{
    for (uint32_t i = 0; i < pattern->clue_count; i++) {
        uint32_t place = 0;
        for (uint32_t j = 0; j < pattern->clue_count; j++)
            place += pattern->cells[j] < pattern->cells[i];
        order[place] = (uint8_t)i;
    }
}

static uint32_t least_image(uint8_t *least, const search_tables *tables,
                            const pattern_tables *pattern, const uint8_t *digits,
                            const uint8_t *order)
{
    return least_filling(least, digits, order, pattern->clue_count,
                         (const uint8_t *)tables + pattern->symmetries, pattern->symmetry_count);
}

static bool add_sum(sums *total, const pattern_tables *pattern, const char *name, uint64_t amount)
{
    char key[SUM_KEY_SIZE];
    snprintf(key, sizeof key, "%0*u %.*s", NUMBER_LENGTH, pattern->number, MOST_CLUES, name);
    const mp_limb_t limb = amount;
    mpz_t value;
    return sums_add(total, key, mpz_roinit_n(value, &limb, 1));
}

/* Writes the least image in the order of the search, and returns how many symmetries keep it. */
static uint32_t least_as_searched(uint8_t *least, const search_tables *tables,
                                  const puzzle_record *record)
{
    const pattern_tables *pattern = patterns_of(tables) + record->pattern;
    const uint8_t *identity = (const uint8_t *)tables + pattern->symmetries;
    return least_image(least, tables, pattern, record->clues, identity);
}

static bool add_listed(sums *total, const search_tables *tables, const puzzle_record *record,
                       uint64_t weight)
{
    const pattern_tables *pattern = patterns_of(tables) + record->pattern;
    uint8_t order[MOST_CLUES] = {0};
    uint8_t least[MOST_CLUES + 1] = {0};
    sort_clues(order, pattern);
    least_image(least, tables, pattern, record->clues, order);
    for (uint32_t i = 0; i < pattern->clue_count; i++)
        least[i] += '0';
    return add_sum(total, pattern, (const char *)least, weight);
}

bool puzzle_sums_add(sums *total, const search_tables *tables, const puzzle_record *record,
                     bool is_listed)
{
    const pattern_tables *pattern = patterns_of(tables) + record->pattern;
    const bool is_by_cross = pattern->root_count > 0;
    if (is_listed && is_by_cross)
        return add_listed(total, tables, record, record->weight);
    uint8_t least[MOST_CLUES];
    const uint64_t keeping = least_as_searched(least, tables, record);
    if (!is_by_cross && memcmp(least, record->clues, pattern->clue_count) != 0)
        return true;
    const uint64_t weight =
        is_by_cross ? record->weight : pattern->symmetry_count / larger(keeping, 1);
    if (is_listed)
        return add_listed(total, tables, record, weight);
    const uint64_t amounts[PUZZLE_COUNTS] = {weight, weight * record->is_minimal, weight * keeping,
                                             weight * keeping * record->is_minimal};
    bool has_room = true;
    for (size_t i = 0; has_room && i < PUZZLE_COUNTS; i++)
        has_room = add_sum(total, pattern, SUM_NAMES[i], amounts[i]);
    return has_room;
}

static uint64_t divisor_of(const pattern_tables *pattern)
{
    return larger(pattern->placement_count, 1);
}

static polya_status fail_weights(fault *why)
{
    return FAIL(why, POLYA_ECHECK,
                "the puzzles found do not make whole classes, so a part is damaged or a device has "
                "miscounted; run " DEVICE_TEST);
}

polya_status puzzle_sums_count(fault *why, mpz_t counts[PUZZLE_COUNTS], const sums *total,
                               const pattern_tables *pattern)
{
    for (size_t i = 0; i < PUZZLE_COUNTS; i++) {
        sums_get(counts[i], total, "%0*u %s", NUMBER_LENGTH, pattern->number, SUM_NAMES[i]);
        const uint64_t symmetries = i >= ALL_CLASSES ? pattern->symmetry_count : 1;
        if (mpz_tdiv_q_ui(counts[i], counts[i], divisor_of(pattern) * symmetries) != 0)
            return fail_weights(why);
    }
    return POLYA_OK;
}

/* Returns false unless the digits are those of a filling, and the sum is the weight of its class.
 */
static bool add_class(polya_table *table, const search_tables *tables,
                      const pattern_tables *pattern, const char *text, const json_t *sum)
{
    const uint32_t side = tables->box_rows * tables->box_columns;
    uint8_t order[MOST_CLUES] = {0};
    uint8_t digits[MOST_CLUES] = {0};
    char line[NINE_CELLS + 1] = "";
    memset(line, '.', (size_t)side * side);
    sort_clues(order, pattern);
    if (strlen(text) != pattern->clue_count || text[strspn(text, "123456789")] != '\0')
        return false;
    for (uint32_t i = 0; i < pattern->clue_count; i++) {
        digits[order[i]] = (uint8_t)(text[i] - '0');
        line[pattern->cells[order[i]]] = text[i];
    }
    table_add(table, "%s", line);
    uint8_t least[MOST_CLUES];
    const uint64_t keeping = least_image(least, tables, pattern, digits, order);
    return strtoull(json_string_value(sum), NULL, 10) * keeping ==
           divisor_of(pattern) * pattern->symmetry_count;
}

polya_status puzzle_sums_list(fault *why, polya_table *table, const sums *total,
                              const search_tables *tables)
{
    json_t *sorted = sums_to_json(total);
    if (!sorted)
        return OUT_OF_MEMORY(why);
    const pattern_tables *pattern = patterns_of(tables);
    const pattern_tables *end = pattern + tables->pattern_count;
    const char *key = NULL;
    const json_t *sum = NULL;
    bool is_whole = true;
    json_object_foreach (sorted, key, sum) {
        char *text = NULL;
        const unsigned long number = strtoul(key, &text, 10);
        while (pattern < end && pattern->number < number)
            pattern++;
        is_whole = is_whole && pattern < end && pattern->number == number && *text == ' ' &&
                   add_class(table, tables, pattern, text + 1, sum);
    }
    json_decref(sorted);
    return is_whole ? POLYA_OK : fail_weights(why);
}
