/* A set of task numbers, as sorted ranges that neither overlap nor touch. */
#ifndef POLYA_JOB_STORE_RANGES_H
#define POLYA_JOB_STORE_RANGES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t first, end;
} range;

/* All zeros is the empty set. */
typedef struct {
    range *items;
    size_t count;
    uint64_t members;
} ranges;

void ranges_clear(ranges *set);

/* Adds sorted numbers, in O(ranges + count). Returns false, and leaves the set as it was, if one
 * is repeated or memory runs out. */
bool ranges_add(ranges *set, const uint64_t *numbers, size_t count);

/* The least number from `from` on that is not a member. */
uint64_t ranges_next_absent(const ranges *set, uint64_t from);

/* "0-41,43,50-99". The caller frees it; NULL when memory runs out. */
char *ranges_to_text(const ranges *set);

/* Reads that form into an empty set. Returns false unless it is sorted and below `limit`. */
bool ranges_from_text(ranges *set, const char *text, uint64_t limit);

#endif
