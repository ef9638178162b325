/* ORDER_STAGE: plans the turns of a sweep (turns.h), greedily keeping the front narrow, and queues
 * the skeleton by the width that it needs. The cost of a sweep grows steeply with that width, so a
 * batch must not mix widths. */
#ifndef POLYA_KERNELS_POLYCUBE_SWEEP_ORDER_H
#define POLYA_KERNELS_POLYCUBE_SWEEP_ORDER_H

#include "polycube/skeleton.h"
#include "turns.h"

/* The faces of each cell whose whites may be chosen; PAIRED_SHIFT up, those that stand for two. */
typedef struct {
    lanes of[MOST_BLACKS];
} usable_faces;

typedef struct {
    lanes gone, front;       /* Sets of cells. */
    lanes taken, ever_taken; /* Sets of slots. */
    lanes shared, unshared;  /* Counts of whites. */
    lanes keys[MOST_BLACKS], slots[MOST_BLACKS];
    usable_faces open; /* Less the faces that have been dealt with. */
} planner;

/* The cell that leaves the narrowest front; if it can, one that has a slot already. */
INLINE lanes choose_leaving(const planner *plan, const skeleton *shape)
{
    lanes best = UINT_MAX;
    FOR_EACH_CELL(i, shape->size) {
        const lanes front = (plan->front | shape->neighbors[i]) & ~(plan->gone | 1U << i);
        const lanes cost = count_bits(front) << 5 | (~plan->front >> i & 1) << 4 | i;
        best = least(best, choose(has_bit(plan->gone, i), UINT_MAX, cost));
    }
    return best % 16;
}

INLINE lanes take_slot(planner *plan, condition where)
{
    const lanes slot = lowest_bit(~plan->taken);
    plan->taken |= only(where, slot);
    plan->ever_taken |= plan->taken;
    return bit_number(slot);
}

/* Those that stand for one, and PAIRED_SHIFT up, those that stand for two. */
INLINE lanes count_whites(lanes faces, lanes usable)
{
    faces &= usable % (1U << PAIRED_SHIFT);
    const lanes paired = PAIRED_WHITES ? faces & usable >> PAIRED_SHIFT : 0;
    return count_bits(faces ^ paired) + (count_bits(paired) << PAIRED_SHIFT);
}

/* A leaving cell that has a slot trades it for slot 0, and then frees that. The first to leave may
 * as well be taken to have slot 0. */
INLINE turn plan_turn(planner *plan, const skeleton *shape, lattice in)
{
    const lanes leaving = choose_leaving(plan, shape);
    lanes key = 0;
    lanes neighbors = 0;
    lanes slot = 0;
    lanes faces = 0;
    FOR_EACH_CELL(i, shape->size) {
        key = choose(leaving == i, plan->keys[i], key);
        neighbors = choose(leaving == i, shape->neighbors[i], neighbors);
        slot = choose(leaving == i, plan->slots[i], slot);
        faces = choose(leaving == i, plan->open.of[i], faces);
    }
    const condition has_slot = (plan->front >> leaving & 1) != 0;
    slot = only(has_slot, slot);
    const lanes traded = (plan->taken & ~((lanes)1 << slot)) | (plan->taken & 1) << slot;
    plan->taken = choose(has_slot, traded & ~1U, plan->taken);
    plan->gone |= (lanes)1 << leaving;
    neighbors &= ~plan->gone;

    turn next = {{0}};
    set_field(&next, LEAVING_FIELD, choose(has_slot | (plan->front == 0), slot, NO_SLOT));
    if (PAIRED_WHITES)
        set_field(&next, PAIRED_FIELD, faces >> PAIRED_SHIFT);
    lanes shared = 0;
    FOR_EACH_CELL(i, shape->size) {
        const condition is_new = has_bit(neighbors & ~plan->front, i);
        const lanes kept = choose(plan->slots[i] == 0, slot, plan->slots[i]);
        plan->slots[i] = choose(is_new, take_slot(plan, is_new), kept);
        const lanes both = shared_faces(in, plan->keys[i] - key, has_bit(neighbors, i));
        const lanes own = both & faces & 0xFFFF;
        set_field(&next, FIRST_SLOT_FIELD + plan->slots[i], own);
        plan->open.of[i] &= ~(both >> 16);
        shared |= own;
    }
    plan->front = (plan->front | neighbors) & ~plan->gone;
    plan->shared += count_whites(shared, faces);
    plan->unshared += count_whites(~shared, faces);
    return next;
}

/* In place of the turns, for contraction.h. */
INLINE void put_graph(writer *to, const planner *plan, const skeleton *shape,
                      const usable_faces *usable)
{
    FOR_EACH_CELL(i, shape->size) {
        put(to, plan->keys[i]);
        put(to, shape->neighbors[i]);
        put(to, usable->of[i]);
    }
}

/* Queues the turns, the count of unshared whites, and then `carried` fields of `rest`. Only so many
 * `terms` of the series will be right. */
INLINE void queue_for_sweep(const team *self, sweeper tables, lattice in, const skeleton *shape,
                            const usable_faces *usable, lanes terms, reader rest, uint carried)
{
    planner plan = {0};
    FOR_EACH_CELL(i, shape->size) {
        plan.keys[i] = point_at(shape->places[i], in->form).key;
        plan.open.of[i] = usable->of[i];
    }
    turn turns[MOST_BLACKS - 1];
    for (uint i = 0; i + 1 < shape->size; i++)
        turns[i] = plan_turn(&plan, shape, in);
    lanes last_faces = 0;
    FOR_EACH_CELL(i, shape->size)
        last_faces = choose(has_bit(plan.gone, i), last_faces, plan.open.of[i]);
    plan.unshared += count_whites(last_faces, last_faces);

    const sweep_level level = tables->levels[shape->size];
    const lanes pairs = plan.shared >> PAIRED_SHIFT;
    const lanes shared = plan.shared % (1U << PAIRED_SHIFT) + pairs;
    const condition fits =
        (shared <= level.most_shared) & (least(terms, shared + pairs + 1) <= MOST_SWEPT_TERMS);
    const lanes needed = greatest(count_bits(plan.ever_taken), LEAST_FRONT);
    const lanes widths = least(choose(fits, needed, UINT_MAX), level.widest + 1);
    FOR_EACH_VALUE(front, where, widths, rest.is_live) {
        writer to = push(self, level.first_queue + front - LEAST_FRONT, where);
        if (front > level.widest)
            put_graph(&to, &plan, shape, usable);
        for (uint i = 0; front <= level.widest && i + 1 < shape->size; i++)
            put_turn(&to, turns[i], front);
        put(&to, plan.unshared);
        reader from = rest;
        copy_fields(&to, &from, carried);
    }
}

#endif
