/* A shape as a .pcube record: three sides, and then a bit for each cell of that box. Cell (i, j, k)
 * is bit (i * sides[1] + j) * sides[2] + k, with the low bit of each byte first.
 * Failures here give only the cause; the caller knows the place. */
#ifndef POLYA_SHAPE_RECORD_H
#define POLYA_SHAPE_RECORD_H

#include "shape/cell_list.h"

enum { RECORD_SIDES = 3 };

static inline size_t record_volume(const uint8_t *record)
{
    return (size_t)record[0] * record[1] * record[2];
}

static inline size_t record_length(const uint8_t *record)
{
    return RECORD_SIDES + (record_volume(record) + 7) / 8;
}

/* Room for one record at a time. All zeros is none yet; release `bytes` by free(). */
typedef struct {
    uint8_t *bytes;
    size_t capacity;
} record_buffer;

/* Writes the cells in order. Returns false if there are too many, or a padding bit is set. */
bool record_decode(cell_list *shape, const uint8_t *record);

/* Moves the cells into the corner of their box, and writes their record. Refuses a shape that is
 * empty, too long, or not connected, or that repeats a cell. */
polya_status record_encode(fault *why, record_buffer *into, cell_list *shape);

/* The greatest record of a shape that lies in its corner. `spare` is overwritten. */
polya_status record_canonical(fault *why, record_buffer *best, record_buffer *spare,
                              const cell_list *shape, polya_polycube_kind kind);

#endif
