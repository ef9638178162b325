/* The remarks of a batch of puzzles, in UTF-8. */
#ifndef POLYA_SUDOKU_REMARK_LIST_H
#define POLYA_SUDOKU_REMARK_LIST_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as zeros. */
typedef struct {
    char *text; /* The remarks in turn, each with a NUL. */
    size_t *starts;
    size_t count, length, text_capacity, starts_capacity;
    bool has_replaced; /* Some byte was not UTF-8, and became U+FFFD. */
} remark_list;

/* False if memory runs out. */
bool remark_list_add(remark_list *self, const char *remark);

/* Empty beyond the last. */
const char *remark_list_get(const remark_list *self, size_t index);

void remark_list_free(remark_list *self);

#endif
