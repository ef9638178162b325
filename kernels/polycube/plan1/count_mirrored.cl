/* Counts the fixed polycubes that a mirror through the centres of cells maps to themselves: the
 * face mirror z -> -z, or the edge mirror that swaps x and y.
 *
 * These are by far the most numerous symmetric shapes. Both mirrors keep the colouring, so the
 * checkerboard method applies to the upper half: a cell above the mirror counts twice, and the
 * whole is connected if the half is, and meets the mirror.
 *
 * Skeletons come from Redelmeier's search ("Counting polyominoes: yet another attack", 1981),
 * rooted at their lowest cell. A unit is a mirror, that cell's height, 0 or 1, and a share
 * (digit_share.h). */
#include "digit_share.h"
#include "skeleton_value.h"

static half_space space_of(__global const mirror_worker *self)
{
    const bool is_edge = self->mirror == EDGE_MIRRORED;
    return (half_space){{is_edge, -is_edge, !is_edge}, self->root_height, 0};
}

/* A third central moment within the mirror is a vector (u, v) that turns with the skeleton. So it
 * is enough to evaluate those with u >= 0, v >= 0 and, where the axes can be swapped, u >= v,
 * weighted by the size of the vector's orbit. Each sum is below 13 * 2 * 156^3 < 2^27. */
static uint symmetry_weight(points cells, uint size, bool is_edge)
{
    const int16 is_cell = convert_int16(LANE_NUMBERS) < (int)size;
    const int16 u = convert_int16(is_edge ? cells.x + cells.y : cells.x) & is_cell;
    const int16 v = convert_int16(is_edge ? cells.z : cells.y) & is_cell;
    const int16 du = (u * (int)size - sum_of_lanes(u)) & is_cell;
    const int16 dv = (v * (int)size - sum_of_lanes(v)) & is_cell;
    const int moment_u = sum_of_lanes(du * (du * du + dv * dv));
    const int moment_v = sum_of_lanes(dv * (du * du + dv * dv));
    if (moment_v < 0 || moment_u < (is_edge ? 0 : moment_v))
        return 0;
    const uint by_signs = 1U << ((moment_u > 0) + (moment_v > 0));
    return is_edge || moment_u == moment_v ? by_signs : 2 * by_signs;
}

/* If no black cell lies in the mirror, a white one there must be present: a second pass takes
 * away the halves that have none. */
static int add_mirrored(__global mirror_worker *self, __global const mirror_tables *tables,
                        sweep_space *space, uint blacks, uint weight)
{
    int steps = 0;
    half_space above = space_of(self);
    for (; above.least_height <= self->root_height; above.least_height++) {
        connections ways;
        steps += find_connections(&ways, space, &tables->common, &self->shape, self->size + 1,
                                  (int)(tables->cells - blacks), above, true);
        for (uint pairs = 0; pairs <= ways.paired_whites && blacks + 2 * pairs <= tables->cells;
             pairs++)
            add_polycubes(&self->sums[above.least_height], &tables->common, &ways,
                          (variant){blacks, 2 * pairs, ways.single_whites, weight},
                          tables->common.binomials[ways.paired_whites][pairs], tables->cells);
    }
    return steps;
}

/* By height, and then in an order that sliding along the mirror keeps. */
static bool precedes_root(half_space above, point at)
{
    return ((height_of(above, at) - above.origin_height) * 64 + at.z) * 4096 + at.y * 64 + at.x < 0;
}

/* Appends the sites that only the last cell touches, and returns the new end of the list. */
static uint offer_sites(__global mirror_worker *self, __global const mirror_tables *tables,
                        point at, uint end)
{
    const half_space above = space_of(self);
    for (uint i = 0; i < DIRECTIONS; i++) {
        const point next = step_from(at, tables->is_reversed ? DIRECTIONS - 1 - i : i);
        set_site(&self->shape, end, next);
        end += !precedes_root(above, next) && !is_near(&self->shape, self->size, next);
    }
    return end;
}

static void start_unit(__global mirror_worker *self, __global const mirror_tables *tables,
                       ulong unit)
{
    const uint start = (uint)(unit >> tables->digit_levels * MIRROR_DIGIT_BITS);
    self->share = share_of(unit, tables->digit_levels, MIRROR_DIGIT_BITS);
    self->mirror = start / ROOT_HEIGHTS;
    self->root_height = (int)(start % ROOT_HEIGHTS);
    self->size = 0;
    self->frames[0] = (mirror_frame){0, 1, 0};
    set_site(&self->shape, 0, (point){0, 0, 0});
}

/* Tries one site, and returns the steps taken. */
static int try_site(__global mirror_worker *self, __global const mirror_tables *tables,
                    sweep_space *space)
{
    __global mirror_frame *frame = &self->frames[self->size];
    const uint site = frame->next++;
    const point at = site_at(&self->shape, site);
    const uint blacks = frame->blacks + (height_of(space_of(self), at) > 0 ? 2 : 1);
    const uint largest = tables->cells / 2;
    if (blacks > largest || (self->size > 0 && !share_takes(self->share, self->size - 1, site)))
        return 0;

    int steps = 1;
    set_cell(&self->shape, self->size, at);
    const uint weight =
        symmetry_weight(cells_of(&self->shape), self->size + 1, self->mirror == EDGE_MIRRORED);
    if (weight > 0 && share_counts(self->share, self->size))
        steps += add_mirrored(self, tables, space, blacks, weight);
    if (blacks + 1 + self->root_height <= largest) {
        const uint end = offer_sites(self, tables, at, frame->end);
        self->frames[++self->size] = (mirror_frame){frame->next, (ushort)end, (ushort)blacks};
        steps += 4;
    }
    return steps;
}

__kernel void count_mirrored(POOL_PARAMETERS, __global const mirror_tables *restrict tables)
{
    pool tasks = POOL_OPEN();
    sweep_space space;
    clear_sweep_space(&space);
    __global mirror_worker *self = (__global mirror_worker *)tasks.slot;

    while (pool_next(&tasks)) {
        if (tasks.is_new)
            start_unit(self, tables, tasks.slot->task.unit);
        tasks.steps -= tasks.is_new;
        if (self->frames[self->size].next < self->frames[self->size].end) {
            tasks.steps -= try_site(self, tables, &space);
        } else if (self->size > 0) {
            self->size--;
        } else {
            for (uint pass = 0; pass < ROOT_HEIGHTS; pass++)
                flush_sums(&tasks, (self->mirror * ROOT_HEIGHTS + pass) * CELL_TOTALS,
                           &self->sums[pass], tables->cells);
            pool_finish(&tasks);
        }
    }
    sign_receipt(&control->receipt);
}
