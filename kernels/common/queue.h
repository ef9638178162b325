/* Reads and writes the queues of pipeline.h. A queue stores each field of its items as an array of
 * words, so one call moves that field for the items of all lanes. */
#ifndef POLYA_KERNELS_COMMON_QUEUE_H
#define POLYA_KERNELS_COMMON_QUEUE_H

#include "pipeline.h"

/* Lanes that are not live read zeros. */
typedef struct {
    __global const uint *field;
    uint stride;
    condition is_live;
} reader;

typedef struct {
    reader from;
    lanes items;                   /* Counted from the reader's. */
    bool are_in_vector, are_close; /* Then a CPU needs no gather. */
} picker;

typedef struct {
    __global uint *field;
    uint stride;
    packing kept;
} writer;

/* The batch that was last taken from a queue, from one of its items on. */
INLINE reader read_queue(const team *self, uint queue, uint first, condition is_live)
{
    __global const queue_layout *of = &self->layout->queues[queue];
    return (reader){team_memory(self, of->offset + first), of->capacity, is_live};
}

INLINE reader read_item(const team *self, uint item)
{
    return read_queue(self, self->work.queue, self->work.first + item, is_live(self, item));
}

INLINE void skip_fields(reader *from, uint count)
{
    from->field += (size_t)count * from->stride;
}

INLINE lanes take(reader *from)
{
    const lanes values = load_lanes(from->field);
    skip_fields(from, 1);
    return only(from->is_live, values);
}

/* Lets each lane read an item of its own choice. No lane's item may lie in an earlier vector than
 * the first lane's. */
INLINE picker pick_items(reader from, lanes items)
{
    const uint first = first_lane(items, from.is_live) & -LANES;
    from.field += first;
    items -= first;
    return (picker){from, items, !any_lane(from.is_live & (items >= LANES)),
                    !any_lane(from.is_live & (items >= 32))};
}

INLINE lanes take_picked(picker *by)
{
    const reader from = by->from;
    skip_fields(&by->from, 1);
    if (LANES == 1)
        return *from.field;
    if (by->are_in_vector)
        return look_up_in_vector(from.field, by->items, from.is_live);
    return by->are_close ? look_up_32(from.field, by->items, from.is_live)
                         : gather(from.field, by->items, from.is_live);
}

INLINE long_lanes take_long(reader *from)
{
    const long_lanes low = widen(take(from));
    return low | widen(take(from)) << 32;
}

/* Adds an item for each lane of `keep`. A stage never pushes to the queue that it reads. */
INLINE writer push(const team *self, uint queue, condition keep)
{
    __global const queue_layout *of = &self->layout->queues[queue];
    uint first = 0;
    const packing kept = reserve_places(&first, &self->shared->counts[queue], keep);
    return (writer){team_memory(self, of->offset + first), of->capacity, kept};
}

INLINE void put(writer *to, lanes values)
{
    store_packed(to->field, to->kept, values);
    to->field += to->stride;
}

INLINE void put_long(writer *to, long_lanes values)
{
    put(to, narrow(values));
    put(to, narrow(values >> 32));
}

INLINE void copy_fields(writer *to, reader *from, uint count)
{
    for (uint i = 0; i < count; i++)
        put(to, take(from));
}

#endif
