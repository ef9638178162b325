/* Passes a command's output on, and keeps a copy of its start, to be rescued if the whole is no
 * longer. A failed write in the first 64 KB is held back, so that a short result can be finished.
 */
#ifndef POLYA_CLI_OUTPUT_RELAY_H
#define POLYA_CLI_OUTPUT_RELAY_H

#include <stdbool.h>
#include <stdio.h>

enum { RELAY_KEPT_BYTES = 4 << 20 };

typedef struct {
    FILE *front; /* Where the command writes. */
    FILE *to;
    bool is_standard_output;
    int error;     /* The errno of the first failed write, or 0. */
    size_t length; /* Of all that was written; `kept` has it if it fits. */
    char kept[RELAY_KEPT_BYTES];
} relay;

/* NULL when memory runs out. */
relay *relay_open(FILE *to, bool is_standard_output);

/* Leaves `to` open. */
void relay_free(relay *self);

#endif
