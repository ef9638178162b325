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

/* Starts on an ordered batch, which must last until its records have all been taken. */
void recorder_start(recorder *self, shape_batch finished);

/* Valid until the next call; NULL at the end of the batch. */
polya_status recorder_next(recorder *self, const uint8_t **record);

#endif
