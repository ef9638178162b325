/* The inside of a polya_job, and helpers that read its description: the JSON object that says what
 * is counted and how, and which checkpoints and parts store. */
#ifndef POLYA_JOB_JOB_H
#define POLYA_JOB_JOB_H

#include "job/plan.h"

#include <polya/job.h>

/* Shard `index` has the tasks index, index + count, index + 2 * count, ... of every stage. */
typedef struct {
    uint32_t index, count;
} shard;

struct polya_job {
    const job_kind *kind;
    const job_kind *newest_plan;           /* Of the same problem. */
    bool is_plan_chosen, is_method_chosen; /* By the user. */
    json_t *description; /* problem, plan, method, split, and the subject's own fields. */
    char *checkpoint_path;
    shard share;
    bool double_check;
    const char *default_method; /* NULL for the first of its kind. */
};

/* By problem and plan. `kinds` has the newest plan of each problem, and NULL ends it. Returns NULL
 * if there is no such kind. */
const job_kind *job_find_kind(const job_kind *const *kinds, const json_t *description);

/* Whether the job is on the problem of `kind`, by whichever plan. */
bool job_is_of(const polya_job *job, const job_kind *kind);

/* Takes over `fields`, the subject's part of the description, which may be NULL for lack of
 * memory. A field may also override the default method. */
polya_status job_new(polya_context *ctx, polya_job **job, const job_kind *kind, json_t *fields);

/* Makes `method`, a literal, the one that "auto" stands for, and moves the job to the newest plan
 * that has it. So a new method goes into a new plan of its own, and the constructor chooses between
 * that and an earlier plan's. Jobs of the earlier method keep their released description, and a
 * checkpoint or polya_job_set_plan() brings it back, unless the user has named another. */
polya_status job_set_default_method(polya_context *ctx, polya_job *job, const char *method);

/* job_new(), and then job_set_default_method(). */
polya_status job_new_by(polya_context *ctx, polya_job **job, const job_kind *kind, json_t *fields,
                        const char *default_method);

/* Whether the plan of `kind` goes against no plan and no method that the user has chosen. */
bool job_may_take_plan(const polya_job *job, const job_kind *kind);

/* After "method" was rewritten in a description that is not shared: if the job's plan lacks that
 * method, moves it to the newest that has it. */
void job_follow_method(polya_job *job);

/* Takes over `value`. Fails unless the job is on the problem of `kind`. */
polya_status job_set_field(polya_context *ctx, polya_job *job, const job_kind *kind,
                           const char *name, json_t *value);

/* Checks the fields that all descriptions share, then has the subject make its plan. */
polya_status job_make_plan(polya_context *ctx, plan *work, const job_kind *kind,
                           const json_t *description);

/* Reads a whole number in least..most. */
polya_status description_number(fault *why, uint32_t *number, const json_t *description,
                                const char *name, uint32_t least, uint32_t most);

/* The empty string if there is no such text. */
const char *description_text(const json_t *description, const char *name);

/* The place of that text among `choices`; `count` if it is none of them. */
size_t description_choice(const json_t *description, const char *name, const char *const *choices,
                          size_t count);

polya_status description_set_method(fault *why, json_t *description, const char *method);

/* 0 if it names none. */
uint32_t description_plan(const json_t *description);

/* Whether two descriptions name two plans, and are equal in all else but perhaps the method. */
bool description_differs_only_in_plan(json_t *one, json_t *other);

bool description_has_other_split(const json_t *description);

/* Appends the start of a value as JSON, or "absent" for NULL. */
void description_append_value(fault *why, const json_t *value);

/* Appends the fields in which `found` differs from `wanted`: "cells is 19, not 21". */
void description_explain_difference(fault *why, json_t *found, json_t *wanted);

#endif
