#include "shape/json_shapes.h"

#include "io/file_kind.h"
#include "io/text_file.h"

#include <math.h>
#include <string.h>

/* Jansson's tree takes up to 40 times its text. */
enum { MAX_JSON_BYTES = 8 << 20 };

static const size_t JSON_FLAGS = JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES;

bool json_shapes_are_next(input *from)
{
    const uint8_t *bytes = NULL;
    const size_t length = input_peek(from, &bytes, MAX_JSON_BYTES + 1);
    json_error_t error;
    json_t *first = json_loadb((const char *)bytes, length, JSON_FLAGS, &error);
    json_decref(first);
    /* One that is too large is refused as JSON, unless it can be read as lines. */
    return (first && length <= MAX_JSON_BYTES) || !memchr(bytes, '\n', length - 1);
}

/* `known` has a space before and after each key. */
static void note_other_keys(json_shapes *self, json_t *object, const char *known)
{
    for (void *next = json_object_iter(object); next && !self->note.text[0];
         next = json_object_iter_next(object, next)) {
        char key[48];
        snprintf(key, sizeof key, " %.40s ", json_object_iter_key(next));
        if (!strstr(known, key))
            fault_set(&self->note, "ignoring the key '%.40s', and any other that holds no cells",
                      json_object_iter_key(next));
    }
}

static bool is_cell(const json_t *value)
{
    return json_object_get(value, "x") || json_is_number(json_array_get(value, 0));
}

static bool is_shape(const json_t *value)
{
    return json_object_get(value, "cells") || is_cell(json_array_get(value, 0));
}

static polya_status add_value(fault *why, json_shapes *self, json_t *value, const char *name)
{
    json_t *list = json_object_get(value, "shapes");
    if (list)
        note_other_keys(self, value, " shapes ");
    else
        list = value;
    const json_t *first = json_array_get(list, 0);
    if (!is_shape(list) && (!json_is_array(list) || (json_is_object(first) && !is_shape(first)))) {
        file_kind_refuse(why, FILE_JSON, name, "polycubes");
        fault_append(why, ": a list of cells such as [[0,0,0],[1,0,0]], or a list of those");
        return POLYA_EINPUT;
    }
    const int failure = is_shape(list) ? json_array_append(self->shapes, list)
                                       : json_array_extend(self->shapes, list);
    return failure ? OUT_OF_MEMORY(why) : POLYA_OK;
}

polya_status json_shapes_load(fault *why, json_shapes *self, input *from)
{
    char *text = NULL;
    self->shapes = json_array();
    polya_status status =
        self->shapes ? text_file_read_rest(why, &text, from, MAX_JSON_BYTES) : OUT_OF_MEMORY(why);
    for (const char *at = text; status == POLYA_OK && at[strspn(at, " \t\n")];) {
        json_error_t error;
        json_t *value = json_loads(at, JSON_FLAGS, &error);
        for (const char *before = text; !value && before < at; before++)
            error.line += *before == '\n';
        status = value ? add_value(why, self, value, input_name(from))
                       : FAIL(why, POLYA_EINPUT, "%s:%d: malformed JSON: %s", input_name(from),
                              error.line, error.text);
        json_decref(value);
        at += error.position;
    }
    free(text);
    return status;
}

static bool read_cell(json_shapes *self, cell *into, json_t *value)
{
    static const char *const axes[] = {"x", "y", "z"};
    note_other_keys(self, value, " x y z ");
    for (size_t axis = 0; axis < 3; axis++) {
        const json_t *given =
            json_is_array(value) ? json_array_get(value, axis) : json_object_get(value, axes[axis]);
        const double number = json_number_value(given);
        if (!json_is_number(given) || fabs(number) > MAX_WRITTEN_COORDINATE ||
            number != floor(number))
            return false;
        into->at[axis] = (int)number;
    }
    return json_array_size(value) <= 3;
}

polya_status json_shapes_next(fault *why, cell_list *shape, bool *has_shape, json_shapes *self)
{
    json_t *cells = json_array_get(self->shapes, self->given++);
    *has_shape = cells != NULL;
    if (!cells)
        return POLYA_OK;
    note_other_keys(self, cells, " cells ");
    cells = json_is_object(cells) ? json_object_get(cells, "cells") : cells;
    if (json_is_string(cells))
        return cell_list_parse(why, shape, json_string_value(cells));
    if (!json_is_array(cells))
        return FAIL(why, POLYA_EINPUT, "a shape is a list of cells, such as [[0,0,0],[1,0,0]]");
    if (json_array_size(cells) > POLYA_MAX_SHAPE_CELLS)
        return FAIL(why, POLYA_ELIMIT, "a shape may have %d cells", POLYA_MAX_SHAPE_CELLS);
    for (shape->count = 0; shape->count < json_array_size(cells); shape->count++)
        if (!read_cell(self, &shape->cells[shape->count], json_array_get(cells, shape->count)))
            return FAIL(why, POLYA_EINPUT, "cell %u is not x, y and z, as whole numbers up to 10^9",
                        shape->count + 1);
    return POLYA_OK;
}

void json_shapes_clear(json_shapes *self)
{
    json_decref(self->shapes);
}
