/* The messages between ranks, which are JSON objects. A rank sends one and waits for the reply, and
 * rank 0 sends nothing else, so no two ever wait for each other.
 *
 *     {}                                           wants a job, or to be dismissed
 *     {run, ROOMS_KEY, device or stage, ...}       wants tasks, after starting or after a step
 *     {run, status, error}                         has failed, and wants the next job
 *
 *     {run, job, version, task_counts}             starts a job, and drops any other
 *     {stage, tasks}                               asks for one step
 *     {}                                           dismisses
 */
#ifndef POLYA_JOB_CLUSTER_MESSAGES_H
#define POLYA_JOB_CLUSTER_MESSAGES_H

#include "base/context.h"

#include <jansson.h>

/* For each stage, the most tasks that the rank's next step accepts. Released ranks use this key. */
#define ROOMS_KEY "appetites"

/* Takes over `message`, which may be NULL for lack of memory. */
polya_status message_send(polya_context *ctx, uint32_t to, json_t *message);

/* `message` is NULL if none has arrived; it then pauses briefly. */
polya_status message_receive(polya_context *ctx, json_t **message, uint32_t *from);

json_t *numbers_to_json(const uint64_t *numbers, size_t count);

/* Increasing task numbers come in long runs: an array has the first, the stride and the count of
 * each. */
json_t *tasks_to_json(const uint64_t *tasks, size_t count);

/* Released by free(). NULL if there are more than `most`, or when memory runs out. */
uint64_t *tasks_from_json(size_t *count, const json_t *runs, size_t most);

static inline uint64_t message_number(const json_t *message, const char *name)
{
    return (uint64_t)json_integer_value(json_object_get(message, name));
}

#endif
