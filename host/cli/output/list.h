/* The loop that takes each item of a list from the library, and writes it out at once. */
#ifndef POLYA_CLI_OUTPUT_LIST_H
#define POLYA_CLI_OUTPUT_LIST_H

#include "cli/output/stream.h"

typedef struct {
    void *state; /* For the two functions. */

    /* Gives the next item, or NULL at the end. */
    polya_status (*next)(polya_context *ctx, const void **item, void *state);
    exit_code (*write)(stream *out, const void *item, void *state);
} list_source;

/* Writes the whole list to a stream that is already open. */
exit_code list_append(polya_context *ctx, stream *out, list_source source);

/* Writes the whole list where -o asks. */
exit_code list_print(polya_context *ctx, const arguments *args, list_source source);

/* The same for solutions: only the first without --all, and a message if there is none. */
exit_code list_print_solutions(polya_context *ctx, const arguments *args, list_source source);

#endif
