#include "shape/json_shapes.h"

#include "io/file_kind.h"
#include "io/json_values.h"
#include "io/text_file.h"

#include <math.h>
#include <string.h>

/* Jansson's tree takes up to 40 times its text. */
enum { MAX_JSON_BYTES = 8 << 20 };

bool json_shapes_are_next(input *from)
{
    const uint8_t *bytes = NULL;
    const size_t length = input_peek(from, &bytes, MAX_JSON_BYTES + 1);
    json_error_t error;
    json_t *first = json_loadb((const char *)bytes, length, JSON_DISABLE_EOF_CHECK, &error);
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

/* The coordinates of several cells in one list. */
static bool is_flat_shape(const json_t *value)
{
    return json_is_number(json_array_get(value, 0)) && json_array_size(value) > 3 &&
           json_array_size(value) % 3 == 0;
}

static bool is_cell(const json_t *value)
{
    return json_object_get(value, "x") ||
           (json_is_number(json_array_get(value, 0)) && !is_flat_shape(value));
}

static bool is_shape(const json_t *value)
{
    return json_object_get(value, "cells") || is_cell(json_array_get(value, 0)) ||
           is_flat_shape(value);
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
    json_t *values = NULL;
    self->shapes = json_array();
    polya_status status =
        self->shapes ? text_file_read_rest(why, &text, from, MAX_JSON_BYTES) : OUT_OF_MEMORY(why);
    if (status == POLYA_OK)
        status = json_values_load(why, &values, text, input_name(from));
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(values); i++)
        status = add_value(why, self, json_array_get(values, i), input_name(from));
    json_decref(values);
    free(text);
    return status;
}

static bool read_cell(json_shapes *self, cell *into, json_t *cells, size_t index)
{
    static const char *const axes[] = {"x", "y", "z"};
    const bool is_flat = is_flat_shape(cells);
    json_t *value = is_flat ? cells : json_array_get(cells, index);
    const size_t first = is_flat ? 3 * index : 0;
    note_other_keys(self, value, " x y z ");
    for (size_t axis = 0; axis < 3; axis++) {
        const json_t *given = json_is_array(value) ? json_array_get(value, first + axis)
                                                   : json_object_get(value, axes[axis]);
        const double number = json_number_value(given);
        if (!json_is_number(given) || fabs(number) > MAX_WRITTEN_COORDINATE ||
            number != floor(number))
            return false;
        into->at[axis] = (int)number;
    }
    return is_flat || json_array_size(value) <= 3;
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
    const size_t count = json_array_size(cells) / (is_flat_shape(cells) ? 3 : 1);
    if (count > POLYA_MAX_SHAPE_CELLS)
        return FAIL(why, POLYA_ELIMIT, "a shape may have %d cells", POLYA_MAX_SHAPE_CELLS);
    for (shape->count = 0; shape->count < count; shape->count++)
        if (!read_cell(self, &shape->cells[shape->count], cells, shape->count))
            return FAIL(why, POLYA_EINPUT, "cell %u is not x, y and z, as whole numbers up to 10^9",
                        shape->count + 1);
    return POLYA_OK;
}

void json_shapes_clear(json_shapes *self)
{
    json_decref(self->shapes);
}
