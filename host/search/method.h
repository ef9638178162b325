/* Chooses how to search each pattern, and writes its tables. The choice is part of the plan, so it
 * rests on integers alone. */
#ifndef POLYA_SEARCH_METHOD_H
#define POLYA_SEARCH_METHOD_H

#include "search/screen.h"
#include "search/tables.h"

typedef enum { BY_CHEAPER, BY_FILLINGS, BY_CROSSES, SEARCH_METHODS } search_method;

/* Starts as zeros, but for the method, the split and the orders of `tables`. Clear those at
 * the end. */
typedef struct {
    search_method method;
    bool is_other_split;
    table_writer tables;
} search_planner;

/* A pattern that is seen to have no puzzle gets no tables. */
polya_status planner_add(polya_context *ctx, search_planner *self, uint32_t number,
                         clue_list clues);

#endif
