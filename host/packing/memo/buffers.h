/* The memory of a sweep, on a device or on the host: its rules, a layer of parents, one of
 * children, and the hash table between them. The rest of the method does not know which it is. */
#ifndef POLYA_PACKING_MEMO_BUFFERS_H
#define POLYA_PACKING_MEMO_BUFFERS_H

#include "device/kernel.h"
#include "packing/memo/sweep.h"

#define SWEEP_KERNEL "sweep_frontier"

/* A slot is smaller than a state, so that is over three slots for two states. */
static inline size_t table_bytes_for(size_t layer_bytes)
{
    return layer_bytes + layer_bytes / 2;
}

typedef struct {
    fault *why;
    device *on; /* NULL for the host. */
    const sweep *rules;
    size_t layer_bytes;
    size_t largest_layer; /* That the device allows. */
    size_t parents;       /* Which of the two layers they are. */

    uint64_t *host_layers[2];
    uint32_t *host_table;

    kernel *k;
    buffer *control, *layers[2];
    uint32_t most_workers;
    uint32_t launch_sizes[2]; /* By phase. */
} sweep_buffers;

/* The table starts as zeros. `why` receives later failures too. Close them even if this fails. */
polya_status buffers_open(fault *why, sweep_buffers *self, device *on, const sweep *rules,
                          size_t layer_bytes);
void buffers_close(sweep_buffers *self);

/* Makes them larger, and keeps so many bytes of the parents, which pass through the host. */
polya_status buffers_grow(sweep_buffers *self, size_t layer_bytes, size_t kept_bytes);

void buffers_write_parents(sweep_buffers *self, const uint64_t *rows, size_t bytes);
polya_status buffers_read_parents(sweep_buffers *self, uint64_t *rows, size_t offset, size_t bytes);

/* Makes the children the parents, and the reverse. */
void buffers_swap(sweep_buffers *self);

/* Works on the control's phase for about one launch: from its `first` towards `end`, and moves
 * `first` on. */
polya_status buffers_launch(sweep_buffers *self, sweep_control *control, uint32_t end);

#endif
