/* Turns the finished shapes of a frontier into .pcube records, in order, with write_records.cl. */
#ifndef POLYA_POLYCUBE_FRONTIER_RECORDER_H
#define POLYA_POLYCUBE_FRONTIER_RECORDER_H

#include "polycube/frontier/frontier.h"

#include <polya/polycube.h>

typedef struct recorder recorder;

/* `why` must outlive it. */
polya_status recorder_open(fault *why, recorder **opened, device *on, uint32_t cells,
                           polya_polycube_kind kind, uint64_t memory);
void recorder_close(recorder *self);

/* Starts on ordered shapes, which must last until it is done with them. */
void recorder_start(recorder *self, shape_batch finished);
bool recorder_is_done(const recorder *self);

/* Writes the records of some more shapes, unless it is done. */
polya_status recorder_launch(recorder *self);

/* Some records of the last launch; NULL after the last ones. */
const uint8_t *recorder_next_chunk(recorder *self, size_t *length);

#endif
