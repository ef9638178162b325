/* The current layer of a sweep, and the step to the next. It sizes the hash table for each step,
 * lengthens the counts as they grow, and lets the buffers grow up to a limit. */
#ifndef POLYA_PACKING_MEMO_LAYERS_H
#define POLYA_PACKING_MEMO_LAYERS_H

#include "packing/memo/buffers.h"

/* The rows that are read from a layer at a time. */
enum { SAMPLE_ROWS = 128 };

typedef enum {
    STEP_NOT_BEGUN, /* The last one is done. */
    STEP_UNDER_WAY,
    STEP_TOO_LARGE /* The layer is as it was, and the sample holds two or more of the children. */
} step_state;

typedef struct {
    const sweep *rules;
    sweep_buffers buffers;
    size_t most_bytes; /* Of a layer's buffer. */

    uint32_t step; /* The next to be taken. */
    uint32_t state_count;
    uint32_t count_words, top_bits; /* As in the control block. */
    uint64_t work;                  /* So far: about the nanoseconds of one core. */

    step_state state;
    sweep_control control; /* The caller sets its filter, before a step begins. */

    uint64_t *sample;
    uint32_t sample_rows, sample_row_words;
} sweep_layers;

/* With less, some step might not have room for SAMPLE_ROWS states. */
uint64_t layers_least_memory(const sweep *rules);

/* `on` is NULL for the host. The rules are not empty, and must outlive the layers. Close them even
 * if this fails. */
polya_status layers_open(fault *why, sweep_layers *self, const sweep *rules, device *on,
                         uint64_t memory);
void layers_close(sweep_layers *self);

/* Goes back to the one state before the first step. */
void layers_restart(sweep_layers *self);

/* Begins a step or goes on with it, for about one launch. */
polya_status layers_advance(sweep_layers *self);

/* Reads the states from `first` on into the sample, as many as it holds. */
polya_status layers_read(sweep_layers *self, uint32_t first);

/* Bytes in the buffers. */
uint64_t layers_memory(const sweep_layers *self);

/* The limit under which a layer of so many states, with counts like the current ones, would fit. */
uint64_t layers_memory_for(const sweep_layers *self, uint64_t states);

/* The work of one state in a step. */
uint64_t layers_state_work(const sweep *rules, uint32_t step);

#endif
