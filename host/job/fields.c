#include "job/fields.h"

#include "job/job.h"

#include <string.h>

/* Jansson allows far deeper values than the stack should hold. A group nested 64 deep needs 128. */
enum { MAX_DEPTH = 200 };

static const job_field NO_FIELDS[] = {{0}};

/* Where a value is, as a chain that leads up to a field of the description. */
typedef struct place place;
struct place {
    const place *parent;
    const char *name; /* NULL for an item of a list. */
    size_t index;
    unsigned depth;
};

static place place_within(const place *parent, const char *name, size_t index)
{
    return (place){parent, name, index, parent ? parent->depth + 1 : 0};
}

/* As pieces[2].least. */
static void append_place(fault *why, const place *at)
{
    if (at->parent)
        append_place(why, at->parent);
    if (at->name)
        fault_append(why, "%s%.40s", at->parent ? "." : "", at->name);
    else
        fault_append(why, "[%zu]", at->index);
}

static void name_place(fault *why, const place *at)
{
    fault_set(why, "field '");
    append_place(why, at);
    fault_append(why, "': ");
}

#define REFUSE_AT(why, at, status, ...)                                                            \
    (name_place((why), (at)), fault_append((why), __VA_ARGS__), (polya_status)(status))

static bool has_type(const json_t *value, field_type type)
{
    static const json_type types[] = {[FIELD_NUMBER] = JSON_INTEGER,
                                      [FIELD_TEXT] = JSON_STRING,
                                      [FIELD_LIST] = JSON_ARRAY,
                                      [FIELD_OBJECT] = JSON_OBJECT};
    return type == FIELD_FLAG ? json_is_boolean(value) : json_typeof(value) == types[type];
}

static polya_status refuse_type(fault *why, const json_t *value, const job_field *field,
                                const place *at)
{
    static const char *const names[] = {[FIELD_NUMBER] = "a whole number",
                                        [FIELD_FLAG] = "true or false",
                                        [FIELD_TEXT] = "a string",
                                        [FIELD_LIST] = "an array",
                                        [FIELD_OBJECT] = "an object"};
    name_place(why, at);
    fault_append(why, "must be %s%s, not ", names[field->type],
                 field->may_be_text ? " or a string" : "");
    description_append_value(why, value);
    return POLYA_EINPUT;
}

static polya_status check_range(fault *why, json_int_t number, const char *what,
                                const job_field *field, const place *at)
{
    if (number >= field->least && number <= field->most)
        return POLYA_OK;
    name_place(why, at);
    fault_append(why, "%smust be ", what);
    if (field->least < field->most)
        fault_append(why, "from %u to ", field->least);
    fault_append(why, "%u, not %" JSON_INTEGER_FORMAT, field->most, number);
    return number > field->most && field->least < field->most ? POLYA_ELIMIT : POLYA_EINPUT;
}

static polya_status check_choice(fault *why, const char *text, const job_field *field,
                                 const place *at)
{
    for (size_t i = 0; i < field->choice_count; i++)
        if (strcmp(text, field->choices[i]) == 0)
            return POLYA_OK;
    name_place(why, at);
    fault_append(why, "\"%.40s\" is none of", text);
    for (size_t i = 0; i < field->choice_count; i++)
        fault_append(why, "%s \"%s\"", i > 0 ? "," : "", field->choices[i]);
    return POLYA_EINPUT;
}

static polya_status check_object(fault *why, json_t *object, const job_field *common,
                                 const job_field *own, const place *at);

static polya_status check_value(fault *why, json_t *value, const job_field *field, const place *at)
{
    if (at->depth > MAX_DEPTH)
        return REFUSE_AT(why, at, POLYA_ELIMIT, "values may be nested %d deep", MAX_DEPTH);
    if (field->may_be_text && json_is_string(value))
        return POLYA_OK;
    if (!has_type(value, field->type))
        return refuse_type(why, value, field, at);
    if (field->type == FIELD_NUMBER)
        return check_range(why, json_integer_value(value), "", field, at);
    if (field->type == FIELD_OBJECT)
        return check_object(why, value, NO_FIELDS, field->inner, at);
    if (field->type != FIELD_LIST)
        return field->choices ? check_choice(why, json_string_value(value), field, at) : POLYA_OK;

    polya_status status =
        check_range(why, (json_int_t)json_array_size(value), "its length ", field, at);
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(value); i++) {
        const place item = place_within(at, NULL, i);
        status = check_value(why, json_array_get(value, i), field->inner, &item);
    }
    return status;
}

static bool is_among(const job_field *fields, const char *name)
{
    while (fields->name && strcmp(fields->name, name) != 0)
        fields++;
    return fields->name != NULL;
}

static polya_status refuse_unknown(fault *why, const job_field *common, const job_field *own,
                                   const place *at)
{
    name_place(why, at);
    fault_append(why, "unknown; the fields are ");
    for (; common->name; common++)
        fault_append(why, "%s, ", common->name);
    for (; own->name; own++)
        fault_append(why, "%s%s", own->name, own[1].name ? ", " : "");
    return POLYA_EINPUT;
}

static polya_status check_member(fault *why, json_t *object, const job_field *field,
                                 const place *parent)
{
    const place at = place_within(parent, field->name, 0);
    if (field->fallback && !field_is_given(object, field->name) &&
        json_object_set_new(object, field->name,
                            json_loads(field->fallback, JSON_DECODE_ANY, NULL)) != 0)
        return OUT_OF_MEMORY(why);
    if (field_is_given(object, field->name))
        return check_value(why, json_object_get(object, field->name), field, &at);
    return field->is_required ? REFUSE_AT(why, &at, POLYA_EINPUT, "missing") : POLYA_OK;
}

/* Unknown fields come first, since a misspelt one is also missing. */
static polya_status check_object(fault *why, json_t *object, const job_field *common,
                                 const job_field *own, const place *at)
{
    for (void *next = json_object_iter(object); next; next = json_object_iter_next(object, next)) {
        const place member = place_within(at, json_object_iter_key(next), 0);
        if (!is_among(common, member.name) && !is_among(own, member.name))
            return refuse_unknown(why, common, own, &member);
    }
    polya_status status = POLYA_OK;
    for (; status == POLYA_OK && common->name; common++)
        status = check_member(why, object, common, at);
    for (; status == POLYA_OK && own->name; own++)
        status = check_member(why, object, own, at);
    return status;
}

polya_status fields_check(fault *why, json_t *description, const job_field *common,
                          const job_field *own)
{
    return check_object(why, description, common, own, NULL);
}

polya_status field_blame(fault *why, const char *name, polya_status status)
{
    if (status != POLYA_EINPUT && status != POLYA_ELIMIT)
        return status;
    const fault cause = *why;
    return REFUSE_AT(why, &(place){.name = name}, status, "%s", cause.text);
}

size_t field_numbers(uint32_t *numbers, const json_t *object, const char *name)
{
    const json_t *list = json_object_get(object, name);
    for (size_t i = 0; i < json_array_size(list); i++)
        numbers[i] = (uint32_t)json_integer_value(json_array_get(list, i));
    return json_array_size(list);
}
