/* Tallies the elements of a permutation group by their number of cycles.
 *
 * A unit is a range of element numbers, so no element is stored. Neighbouring elements share all
 * factors but the last, and their product is kept. */
#include "cycles_layout.h"
#include "task_pool.h"

static __global const ushort *factor(__global const cycle_tables *tables, uint level, uint digit)
{
    return LEVEL_IMAGES(tables) + (size_t)(tables->level_starts[level] + digit) * tables->degree;
}

/* The product of all factors of an element but the last. */
static void multiply_outer(__global ushort *product, __global const cycle_tables *tables,
                           ulong element)
{
    for (uint point = 0; point < tables->degree; point++)
        product[point] = (ushort)point;
    for (uint level = tables->level_count - 1; level-- > 0;) {
        element /= tables->level_sizes[level + 1];
        __global const ushort *images = factor(tables, level, element % tables->level_sizes[level]);
        for (uint point = 0; point < tables->degree; point++)
            product[point] = images[product[point]];
    }
}

/* Unlinks the points one by one from their cycles; the last of each is then a fixed point.
 * Unlike a walk along the cycles, this takes the same path for every permutation. */
static uint cycles_of_product(__global const ushort *restrict outer,
                              __global const ushort *restrict inner,
                              __global ushort *restrict successors,
                              __global ushort *restrict predecessors, uint degree)
{
    for (uint point = 0; point < degree; point++) {
        const ushort image = outer[inner[point]];
        successors[point] = image;
        predecessors[image] = (ushort)point;
    }
    uint cycles = 0;
    for (uint point = 0; point < degree; point++) {
        const ushort after = successors[point];
        const ushort before = predecessors[point];
        successors[before] = after;
        predecessors[after] = before;
        cycles += after == point;
    }
    return cycles;
}

__kernel void count_cycles(POOL_PARAMETERS, __global const cycle_tables *restrict tables)
{
    pool tasks = POOL_OPEN();
    __global cycle_worker *self = (__global cycle_worker *)tasks.slot;
    const uint degree = tables->degree;
    const uint last = tables->level_count - 1;
    __global uint *tally = ARRAY_AFTER(uint, self);
    __global ushort *outer = (__global ushort *)(tally + degree + 1);

    while (pool_next(&tasks)) {
        if (tasks.is_new) {
            self->next = tasks.slot->task.unit * tables->unit_elements;
            self->end = min(self->next + tables->unit_elements, tables->order);
            self->inner = (uint)(self->next % tables->level_sizes[last]);
        }
        if (tasks.is_new || self->inner == 0)
            multiply_outer(outer, tables, self->next);

        tally[cycles_of_product(outer, factor(tables, last, self->inner), outer + degree,
                                outer + degree + degree, degree)]++;
        self->inner = self->inner + 1 < tables->level_sizes[last] ? self->inner + 1 : 0;
        tasks.steps -= 1 + (int)degree / 8;

        if (++self->next == self->end) {
            for (uint cycles = 1; cycles <= degree; cycles++) {
                pool_add(&tasks, cycles, tally[cycles], 0);
                tally[cycles] = 0;
            }
            pool_finish(&tasks);
        }
    }
}
