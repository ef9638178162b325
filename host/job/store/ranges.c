#include "job/store/ranges.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

void ranges_clear(ranges *set)
{
    free(set->items);
    *set = (ranges){0};
}

/* The set must have room. Returns false if `next` does not lie after all its members. */
static bool append(ranges *set, range next)
{
    range *last = set->count > 0 ? &set->items[set->count - 1] : NULL;
    if (last && next.first < last->end)
        return false;
    if (last && next.first == last->end)
        last->end = next.end;
    else
        set->items[set->count++] = next;
    set->members += next.end - next.first;
    return true;
}

bool ranges_add(ranges *set, const uint64_t *numbers, size_t count)
{
    ranges merged = {.items = calloc(set->count + count + 1, sizeof(range))};
    bool is_valid = merged.items != NULL;
    for (size_t old = 0, added = 0; is_valid && (old < set->count || added < count);) {
        if (added == count || (old < set->count && set->items[old].first <= numbers[added])) {
            is_valid = append(&merged, set->items[old++]);
        } else {
            is_valid = append(&merged, (range){numbers[added], numbers[added] + 1});
            added++;
        }
    }
    if (!is_valid) {
        free(merged.items);
        return false;
    }
    free(set->items);
    *set = merged;
    return true;
}

uint64_t ranges_next_absent(const ranges *set, uint64_t from)
{
    size_t low = 0;
    for (size_t high = set->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (set->items[middle].end <= from)
            low = middle + 1;
        else
            high = middle;
    }
    return low < set->count && set->items[low].first <= from ? set->items[low].end : from;
}

char *ranges_to_text(const ranges *set)
{
    enum { LONGEST_RANGE = 42 }; /* Two numbers of 20 digits, a dash and a comma. */
    const size_t size = set->count * LONGEST_RANGE + 1;
    char *text = calloc(size, 1);
    size_t used = 0;
    for (size_t i = 0; text && i < set->count; i++) {
        const range next = set->items[i];
        used += (size_t)snprintf(text + used, size - used, "%s%" PRIu64, i ? "," : "", next.first);
        if (next.end > next.first + 1)
            used += (size_t)snprintf(text + used, size - used, "-%" PRIu64, next.end - 1);
    }
    return text;
}

/* Returns the rest of the text, or NULL if no number starts it. */
static const char *read_number(uint64_t *number, const char *text)
{
    char *rest = NULL;
    if (isdigit((unsigned char)*text))
        *number = strtoull(text, &rest, 10);
    return rest;
}

bool ranges_from_text(ranges *set, const char *text, uint64_t limit)
{
    size_t count = 1;
    for (const char *at = text; *at; at++)
        count += *at == ',';
    set->items = calloc(count, sizeof(range));
    if (!set->items)
        return false;
    for (size_t i = 0; i < count && (i > 0 || *text); i++) {
        uint64_t first = 0;
        text = read_number(&first, text + (i > 0));
        uint64_t last = first;
        if (text && *text == '-')
            text = read_number(&last, text + 1);
        if (!text || (*text && *text != ',') || first > last || last >= limit ||
            !append(set, (range){first, last + 1}))
            return false;
    }
    return true;
}
