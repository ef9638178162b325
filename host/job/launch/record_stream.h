/* The records that the tasks of a pool's stage write, in the order of the tasks and so the same on
 * every device. Workers run ahead of the reader by a bounded number of tasks and records. */
#ifndef POLYA_JOB_LAUNCH_RECORD_STREAM_H
#define POLYA_JOB_LAUNCH_RECORD_STREAM_H

#include "job/launch/pool.h"

typedef struct record_stream record_stream;

/* The stage must outlive it. */
polya_status record_stream_open(polya_context *ctx, record_stream **opened, const stage *of,
                                device *on);
void record_stream_close(record_stream *self);

/* Valid until the next call; NULL at the end. A failure sticks. */
polya_status record_stream_next(record_stream *self, const uint32_t **record);

/* Reports a record that no correct run can write. */
polya_status record_stream_fail(record_stream *self);

#endif
