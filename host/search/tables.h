/* Writes the kernel's tables, pattern by pattern; see kernels/search/search_layout.h. */
#ifndef POLYA_SEARCH_TABLES_H
#define POLYA_SEARCH_TABLES_H

#include "search/crosses.h"
#include "search/fillings.h"

/* Starts as zeros, but for `all`. The first failure sticks. */
typedef struct {
    const line_orders *all;
    uint8_t *bytes;
    size_t byte_count, byte_capacity;
    pattern_tables *patterns;
    size_t pattern_count, pattern_capacity;
    uint64_t task_count;
    polya_status status;
} table_writer;

typedef struct {
    uint32_t number;
    const clue_list *clues;
    const clue_symmetries *symmetries;
} searched_pattern;

void tables_add_fillings(table_writer *self, searched_pattern pattern,
                         const filling_plan *fillings);

/* It has a root. */
void tables_add_crosses(table_writer *self, searched_pattern pattern, const cross_plan *crosses);

/* Completes `bytes` as a search_tables, or says what has failed. */
polya_status tables_finish(fault *why, table_writer *self);
void tables_clear(table_writer *self);

#endif
