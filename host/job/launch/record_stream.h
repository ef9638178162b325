/* The engine of every list. It runs the tasks of one stage on the devices, and gives their records
 * in the order of the tasks, so a list is the same on any devices. It also reports progress,
 * watches for a request to cancel, and checks the list's length.
 *
 * A lone device works only within these calls. Several have a thread each, and run ahead of the
 * reader as far as reorder.h allows. */
#ifndef POLYA_JOB_LAUNCH_RECORD_STREAM_H
#define POLYA_JOB_LAUNCH_RECORD_STREAM_H

#include "job/plan.h"

typedef struct record_stream record_stream;

/* All that it points to must outlive the stream. */
typedef struct {
    stage tasks;
    bool is_batched; /* Its executors are those of batch.h, which write in order. */

    /* For tasks so small that a few take as long as a full batch: how many are worth a device. Each
     * device then claims its whole part at once. With 0, claims start small, and shrink again. */
    size_t least_claim;

    /* Of a record, which this keeps aligned. 0 if they differ; see record_stream_next_block(). */
    size_t record_bytes;

    mpz_srcptr total;  /* How many records there must be, or NULL. */
    double estimate;   /* Of their number, for the progress of a list that has no total; or 0. */
    const char *items; /* What they are, for a message: "patterns". */
} list_plan;

/* The check at the end of a stream, for a list that has no task and so needs none. */
polya_status list_check_length(fault *why, uint64_t length, mpz_srcptr total, const char *items);

/* `devices` comes from device_find_tested(), or is NULL to have this call it. A stage that has
 * no kernel then runs on the host. */
polya_status record_stream_open(polya_context *ctx, record_stream **opened, const list_plan *list,
                                const device_list *devices);
void record_stream_close(record_stream *self);

/* Valid until the next call; NULL at the end. A failure sticks. */
polya_status record_stream_next(record_stream *self, const void **record);

/* The same for records that differ in length: the bytes of one or more, for the caller to split,
 * with a length of 0 at the end. `records_read` is the number in all earlier blocks. */
polya_status record_stream_next_block(record_stream *self, const uint8_t **block, size_t *length,
                                      uint64_t records_read);

/* Runs the tasks 0..task_count-1 afresh, on the same executors, to their end. It is for tasks that
 * store their results themselves, on a stream that was opened with none. `ctx` gets the progress,
 * and may cancel. */
polya_status record_stream_run(polya_context *ctx, record_stream *self, uint64_t task_count);

/* The length of the whole list, projected from the tasks read so far; 0 before the first. */
double record_stream_projection(const record_stream *self);

/* Reports a record that no correct run can write. */
polya_status record_stream_fail(record_stream *self);

#endif
