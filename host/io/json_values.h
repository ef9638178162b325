/* Texts of JSON that may hold several values, one after another, as JSON Lines does. */
#ifndef POLYA_IO_JSON_VALUES_H
#define POLYA_IO_JSON_VALUES_H

#include "base/fault.h"

#include <jansson.h>

/* Whether it starts with a square bracket and has a comma. NumPy prints its lists with none. */
bool json_starts_as_list(const char *text);

/* Makes an array of the values, which the caller releases even after a failure. The text has LF
 * line ends, and `name` is for messages. */
polya_status json_values_load(fault *why, json_t **values, const char *text, const char *name);

#endif
