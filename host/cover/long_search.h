/* The warning for a search that visits every solution, and has too many. */
#ifndef POLYA_COVER_LONG_SEARCH_H
#define POLYA_COVER_LONG_SEARCH_H

#include "base/context.h"
#include "cover/tree_size.h"

typedef struct {
    const char *subject; /* "this problem" */
    const char *advice;  /* It follows the sentence. */
    tree_size size;
    double limit;          /* The search stops at so many solutions. */
    double found, seconds; /* So far; both positive. */
} long_search;

/* Warns if the search will take over an hour, and returns whether it has. */
bool long_search_warn(const polya_context *ctx, const long_search *search);

/* The same for a search of unknown size, once it has run a while and its progress promises no end
 * within an hour. `seconds_left` is that of a progress report. */
bool long_search_warn_unsized(const polya_context *ctx, double seconds, double seconds_left,
                              const char *advice);

#endif
