/* ORDER_STAGE: chooses the order in which a sweep removes a skeleton's cells, greedily keeping the
 * front narrow, and queues the skeleton by the width that it needs. turns.h defines those terms.
 * The cost of a sweep grows steeply with that width, so a batch must not mix widths. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SWEEP_ORDER_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SWEEP_ORDER_H

#include "polycube/checkerboard/skeleton.h"
#include "turns.h"

enum { SLOT_SHIFT = 28 };

/* Each cell has just two words, since a GPU keeps them all in registers. */
typedef struct {
    lanes gone, front;        /* Sets of cells. */
    lanes taken, ever_taken;  /* Sets of slots. */
    lanes shared, unshared;   /* Counts of whites. */
    lanes links[MOST_BLACKS]; /* Its neighbours, and its key. */
    lanes open[MOST_BLACKS];  /* Its usable faces that are not decided yet, and its slot. */
    uint size;
} planner;

/* For a planner that starts as zeros, but for its size. `usable` is the faces whose whites may be
 * chosen, and PAIRED_SHIFT up, those that stand for two. */
INLINE void set_cell(planner *plan, uint index, lanes key, lanes neighbors, lanes usable)
{
    plan->links[index] = neighbors | key << KEY_SHIFT;
    plan->open[index] = usable;
}

/* The cell that leaves the narrowest front; if it can, one that has a slot. */
INLINE lanes choose_leaving(const planner *plan)
{
    const lanes remaining = ~plan->gone % (1U << KEY_SHIFT);
    lanes best = UINT_MAX;
    FOR_EACH_CELL (i, plan->size) {
        const lanes front = (plan->front | plan->links[i]) & remaining & ~(1U << i);
        const lanes cost = count_bits(front) << 5 | choose(has_bit(plan->front, i), i, 16 + i);
        best = choose(has_bit(remaining, i), least(best, cost), best);
    }
    return best % 16;
}

INLINE lanes take_slot(planner *plan, condition where)
{
    const lanes slot = lowest_bit(~plan->taken);
    plan->taken |= only(where, slot);
    return bit_number(slot);
}

/* Those that stand for one, and PAIRED_SHIFT up, those that stand for two. */
INLINE lanes count_whites(lanes faces, lanes usable)
{
    faces &= usable % (1U << PAIRED_SHIFT);
    const lanes paired = PAIRED_WHITES ? faces & usable >> PAIRED_SHIFT : 0;
    return count_bits(faces ^ paired) + (count_bits(paired) << PAIRED_SHIFT);
}

/* The faces that two cells share; those of the other, 16 bits up. */
INLINE lanes faces_between(lattice in, lanes key, lanes other_key, condition they_touch)
{
    if (KEYS_ARE_WALLS)
        return only(they_touch, (key ^ other_key) | (key ^ other_key) << 16);
    return shared_faces(in, other_key - key, they_touch);
}

/* A leaving cell that has a slot trades it for slot 0, and then frees that. The first to leave may
 * as well be taken to have slot 0. */
INLINE turn plan_turn(planner *plan, lattice in)
{
    const lanes leaving = choose_leaving(plan);
    lanes links = 0;
    lanes open = 0;
    FOR_EACH_CELL (i, plan->size) {
        links = choose(leaving == i, plan->links[i], links);
        open = choose(leaving == i, plan->open[i], open);
    }
    const condition has_slot = (plan->front >> leaving & 1) != 0;
    const lanes slot = only(has_slot, open >> SLOT_SHIFT);
    const lanes traded = (plan->taken & ~((lanes)1 << slot)) | (plan->taken & 1) << slot;
    plan->taken = choose(has_slot, traded & ~1U, plan->taken);
    plan->gone |= (lanes)1 << leaving;
    const lanes neighbors = links % (1U << KEY_SHIFT) & ~plan->gone;
    const lanes usable = open % (1U << SLOT_SHIFT);

    turn next = {{0}};
    set_field(&next, LEAVING_FIELD, choose(has_slot | (plan->front == 0), slot, NO_SLOT));
    if (PAIRED_WHITES)
        set_field(&next, PAIRED_FIELD, usable >> PAIRED_SHIFT);
    lanes shared = 0;
    FOR_EACH_CELL (i, plan->size) {
        const condition is_new = has_bit(neighbors & ~plan->front, i);
        const lanes kept = plan->open[i] >> SLOT_SHIFT;
        const lanes its_slot =
            choose(is_new, take_slot(plan, is_new), choose(kept == 0, slot, kept));
        const lanes both = faces_between(in, links >> KEY_SHIFT, plan->links[i] >> KEY_SHIFT,
                                         has_bit(neighbors, i));
        const lanes own = both & usable & 0xFFFF;
        set_field(&next, FIRST_SLOT_FIELD + its_slot, own);
        const lanes still_open = plan->open[i] % (1U << SLOT_SHIFT) & ~(both >> 16);
        plan->open[i] = still_open | its_slot << SLOT_SHIFT;
        shared |= own;
    }
    plan->ever_taken |= plan->taken;
    plan->front = (plan->front | neighbors) & ~plan->gone;
    plan->shared += count_whites(shared, usable);
    plan->unshared += count_whites(~shared, usable);
    return next;
}

/* In place of the turns, for contraction.h. Each white is still open at one face: that of the
 * first of its cells to leave. */
INLINE void put_graph(writer *to, const planner *plan)
{
    FOR_EACH_CELL (i, plan->size) {
        put(to, plan->links[i]);
        put(to, plan->open[i] % (1U << SLOT_SHIFT));
    }
}

/* Queues the turns, the count of unshared whites, and then `carried` fields of `rest`. Only so many
 * `terms` of the series will be right. */
INLINE void queue_for_sweep(const team *self, sweeper tables, lattice in, planner *plan,
                            lanes terms, reader rest, uint carried)
{
    turn turns[MOST_BLACKS - 1];
    for (uint i = 0; i + 1 < plan->size; i++)
        turns[i] = plan_turn(plan, in);
    lanes last_faces = 0;
    FOR_EACH_CELL (i, plan->size)
        last_faces = choose(has_bit(plan->gone, i), last_faces, plan->open[i] % (1U << SLOT_SHIFT));
    plan->unshared += count_whites(last_faces, last_faces);

    const sweep_level level = tables->levels[plan->size];
    const lanes pairs = plan->shared >> PAIRED_SHIFT;
    const lanes shared = plan->shared % (1U << PAIRED_SHIFT) + pairs;
    const condition fits =
        (shared <= level.most_shared) & (least(terms, shared + pairs + 1) <= MOST_SWEPT_TERMS);
    const lanes needed = greatest(count_bits(plan->ever_taken), LEAST_FRONT);
    const lanes widths = least(choose(fits, needed, UINT_MAX), level.widest + 1);
    const condition is_packed =
        (shared <= MOST_PACKED_WHITES) & (widths <= min(level.widest, (uint)MOST_PRIVATE_FRONT));
    FOR_EACH_VALUE (variant, where, widths + only(is_packed, PACKED_FRONT), rest.is_live) {
        const uint front = variant % PACKED_FRONT;
        const uint first = variant == front ? level.first_queue : level.first_packed_queue;
        writer to = push(self, first + front - LEAST_FRONT, where);
        if (front > level.widest)
            put_graph(&to, plan);
        for (uint i = 0; front <= level.widest && i + 1 < plan->size; i++)
            put_turn(&to, turns[i], front);
        put(&to, plan->unshared);
        reader from = rest;
        copy_fields(&to, &from, carried);
    }
}

#endif
