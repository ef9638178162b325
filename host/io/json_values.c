#include "io/json_values.h"

#include <string.h>

#define BLANKS " \t\n"

bool json_starts_as_list(const char *text)
{
    return text[strspn(text, BLANKS)] == '[' && strchr(text, ',');
}

polya_status json_values_load(fault *why, json_t **values, const char *text, const char *name)
{
    *values = json_array();
    for (const char *at = text; at[strspn(at, BLANKS)];) {
        json_error_t error;
        json_t *value = json_loads(at, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &error);
        if (!value) {
            for (const char *before = text; before < at; before++)
                error.line += *before == '\n';
            return FAIL(why, POLYA_EINPUT, "%s:%d: malformed JSON: %s", name, error.line,
                        error.text);
        }
        if (json_array_append_new(*values, value) != 0)
            return OUT_OF_MEMORY(why);
        at += error.position;
    }
    return POLYA_OK;
}
