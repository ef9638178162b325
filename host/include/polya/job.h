/* A job is one exhaustive count. Each subject constructs its own, or JSON describes it; running,
 * projecting, checkpointing, sharding and checking are the same for all. */
#ifndef POLYA_JOB_H
#define POLYA_JOB_H

#include <polya/table.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct polya_job polya_job;

#define POLYA_MAX_SHARDS 1000000
#define POLYA_MAX_DESCRIPTION_BYTES (64 << 20)

/* Makes any job from a JSON object, such as {"problem": "polycubes", "cells": 10}, or the "job" of
 * a checkpoint or part. docs/c-api.md has the fields. The job equals the one that the subject's
 * constructor and setters would make: "plan", for one, acts as polya_job_set_plan(). A refusal
 * names the field. As with the setters, some fields that do not combine are refused only when the
 * job runs. */
POLYA_API polya_status polya_job_from_json(polya_context *ctx, polya_job **job, const char *json);

/* The description from which polya_job_from_json() makes this job again, on one line; release it
 * with free(). It has "plan" only if one was chosen, and never the checkpoint, the shard or the
 * double check. */
POLYA_API polya_status polya_job_to_json(polya_context *ctx, char **json, const polya_job *job);

POLYA_API void polya_job_free(polya_job *job);

/* Chooses a method by name; each subject's header lists its own. Unless a plan was chosen, the job
 * takes one that has the method. "auto" leaves the choice to the subject, or to a checkpoint. */
POLYA_API polya_status polya_job_set_method(polya_context *ctx, polya_job *job, const char *method);

/* Chooses one of two unrelated ways, 1 (the default) or 2, to cut the work into tasks. Both give
 * the same result, so one set of shards can check another. */
POLYA_API polya_status polya_job_set_split(polya_context *ctx, polya_job *job, uint32_t split);

/* Divides the work into tasks as an earlier release did, so that its set of shards can be finished.
 * Plans count from 1. By default a job takes the plan of its checkpoint if that exists, and else
 * the newest that has its method. Unless a method was named, it takes the default of this plan.
 * After this call, a checkpoint of another plan is refused. */
POLYA_API polya_status polya_job_set_plan(polya_context *ctx, polya_job *job, uint32_t version);

/* Saves the run in `path` at its start, every few seconds, and at its end, and resumes from
 * `path` if it exists. A double check keeps its own run in `path` + ".check". NULL: no file.
 * If a save after the first fails, the run gives a warning and goes on. */
POLYA_API polya_status polya_job_set_checkpoint(polya_context *ctx, polya_job *job,
                                                const char *path);

/* Restricts the job to shard `index` (from 0) of `count`, for polya_job_run_shard(). */
POLYA_API polya_status polya_job_set_shard(polya_context *ctx, polya_job *job, uint32_t index,
                                           uint32_t count);

/* Makes polya_job_run() count again, by another method as far as that is feasible, and by the
 * search of an earlier plan or else by the other split. A difference gives POLYA_ECHECK. A shard
 * cannot be double-checked. */
POLYA_API void polya_job_set_double_check(polya_job *job, bool enabled);

POLYA_API polya_status polya_job_run(polya_context *ctx, polya_table **result,
                                     const polya_job *job);

/* Runs the job's shard and writes its sums to the file `part_path`, gzipped if that ends in .gz.
 * <polya/stop.h> can rescue them if that fails. */
POLYA_API polya_status polya_job_run_shard(polya_context *ctx, const polya_job *job,
                                           const char *part_path);

/* Runs a sample of tasks for a few seconds, writes no file, and projects the work that is left.
 * If its tasks are too long to sample, the time is a lower bound, and a warning says so.
 * One row, with the columns: tasks, sampled, seconds, buffer_bytes (what the memory limit
 * governs) and process_bytes (the peak of the whole process). */
POLYA_API polya_status polya_job_project(polya_context *ctx, polya_table **projection,
                                         const polya_job *job);

/* Gives what polya_job_run() would have, from the parts of all its shards. Opens no device.
 * A file may hold several parts, one after another, as JSON Lines does. The error names each part
 * that is missing, repeated, damaged or from another job. */
POLYA_API polya_status polya_merge(polya_context *ctx, polya_table **result,
                                   const char *const *part_paths, size_t part_count);

typedef enum {
    POLYA_PARTS_DETECT = 0,
    POLYA_PARTS_JSON = 1,       /* One after another, in any layout. */
    POLYA_PARTS_JSON_LINES = 2, /* One on each line. */
    POLYA_PARTS_LOG = 3         /* Rescued parts (see <polya/stop.h>), among any other text. */
} polya_parts_format;

/* The same for files of a stated format. */
POLYA_API polya_status polya_merge_as(polya_context *ctx, polya_table **result,
                                      const char *const *part_paths, size_t part_count,
                                      polya_parts_format format);

/* The same for another question that the sums of a count of polycubes answer. `changes` is a JSON
 * object with any of these fields, which replace those of the parts' job:
 *
 *     "cells"      no more than were counted
 *     "kind"       one that needs no other symmetries than were counted
 *     "class"      from a count by symmetry that includes it
 *     "dimension"  from the table by dimension: the fixed shapes in so many dimensions
 *
 * Any other question gives POLYA_EINPUT. With "{}" it takes the parts of any job. */
POLYA_API polya_status polya_merge_for(polya_context *ctx, polya_table **result,
                                       const char *const *part_paths, size_t part_count,
                                       polya_parts_format format, const char *changes);

#ifdef __cplusplus
}
#endif

#endif
