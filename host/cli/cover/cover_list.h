/* The solutions of an exact cover problem, as the items of a list_source. */
#ifndef POLYA_CLI_COVER_COVER_LIST_H
#define POLYA_CLI_COVER_COVER_LIST_H

#include <polya/cover.h>

/* The first member of the source's state. It starts as zeros. */
typedef struct {
    polya_cover *cover;
    polya_cover_solutions *solutions;
    size_t option_count; /* Of the latest solution. */
} cover_list;

/* An item is the numbers of a solution's options. */
polya_status cover_list_next(polya_context *ctx, const void **item, void *state);
void cover_list_clear(cover_list *self);

#endif
