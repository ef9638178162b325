/* Lets Jansson parse the value that comes next in an input, without taking it. On the way Python's
 * spellings become JSON's, byte for byte: single quotes, tuples, None, comments and last commas. */
#ifndef POLYA_SUDOKU_FORMATS_JSON_TEXT_H
#define POLYA_SUDOKU_FORMATS_JSON_TEXT_H

#include "io/input.h"

#include <jansson.h>

enum { MAX_VALUE_BYTES = 1 << 18 };

typedef struct {
    json_t *value; /* The caller's to release; NULL after a failure. */
    size_t bytes;  /* Up to its end. */
    bool is_too_long, is_too_deep;
    bool is_surely_json; /* It has a key, a puzzle in a list, or a line for each number. */
    json_error_t error;
} json_ahead;

/* The value starts `start` bytes on. It waits for no byte beyond the value's end. */
void json_look_ahead(json_ahead *found, input *from, size_t start, size_t max_depth);

/* Takes white space and comments. Returns the byte after them as JSON spells it, or 0 at the end.
 */
char json_skip_space(input *from);

#endif
