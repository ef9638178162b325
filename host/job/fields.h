/* The fields that a job's JSON description may have, and the check of a description against them.
 * Each subject declares its own in a job_form, from which polya_job_from_json() makes its jobs. */
#ifndef POLYA_JOB_FIELDS_H
#define POLYA_JOB_FIELDS_H

#include "job/job.h"

#include <polya/job.h>

typedef enum { FIELD_NUMBER, FIELD_FLAG, FIELD_TEXT, FIELD_LIST, FIELD_OBJECT } field_type;

typedef struct job_field job_field;
struct job_field {
    const char *name; /* NULL ends an array of fields. */
    field_type type;
    bool may_be_text; /* For a list or an object that can also be given by name. */
    bool is_required;
    const char *fallback; /* The JSON that stands for it if it is absent; or NULL. */
    uint32_t least, most; /* Of a number, or of the length of a list. */

    const char *const *choices; /* The only texts allowed; NULL for any. */
    size_t choice_count;

    const job_field *inner; /* A list's item, or an object's fields. */
};

typedef struct {
    const job_kind *kind;
    const job_field *fields; /* Besides problem, plan, method and split. */

    /* Makes the job through the subject's constructor and setters, so that it equals theirs.
     * `description` has passed fields_check(). The caller frees the job, even after a failure. */
    polya_status (*construct)(polya_context *ctx, polya_job **job, const json_t *description);
} job_form;

/* Refuses a field that is in neither `common` nor `own`, a missing one, and a value of the wrong
 * type or out of range. Adds the fallbacks of absent fields. */
polya_status fields_check(fault *why, json_t *description, const job_field *common,
                          const job_field *own);

/* Passes on `status`. If that is a refusal of input, its message now starts with the field. */
polya_status field_blame(fault *why, const char *name, polya_status status);

/* The rest is for checked descriptions. */

static inline bool field_is_given(const json_t *object, const char *name)
{
    return json_object_get(object, name) != NULL;
}

static inline bool field_flag(const json_t *object, const char *name)
{
    return json_is_true(json_object_get(object, name));
}

/* 0 if it is absent. */
static inline uint32_t field_number(const json_t *object, const char *name)
{
    return (uint32_t)json_integer_value(json_object_get(object, name));
}

/* Copies a list of numbers, and returns its length. */
size_t field_numbers(uint32_t *numbers, const json_t *object, const char *name);

#endif
