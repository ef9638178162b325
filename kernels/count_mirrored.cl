/* Counts the fixed polycubes that a mirror through the centres of cells maps to themselves.
 *
 * They are by far the most numerous symmetric class. The mirror keeps the colouring, so the
 * checkerboard method applies to the upper half: a cell above the mirror counts twice, and the
 * whole is connected if the half is, and meets the mirror.
 *
 * Skeletons come from Redelmeier's search ("Counting polyominoes: yet another attack", 1981),
 * rooted at their least cell. A unit is the height of that cell, 0 or 1, and a hand (dealing.h). */
#include "dealing.h"
#include "skeleton_value.h"

/* A third central moment is a vector that turns with the skeleton. So it is enough to evaluate
 * those whose vector has x >= y >= 0, weighted by the size of its orbit under the eight
 * symmetries of the plane. Each sum is below 13 * 2 * 156^3 < 2^27. */
static uint symmetry_weight(points cells, uint size)
{
    const int16 is_cell = convert_int16(LANE_NUMBERS) < (int)size;
    const int16 x = convert_int16(cells.x) & is_cell;
    const int16 y = convert_int16(cells.y) & is_cell;
    const int16 dx = (x * (int)size - sum_of_lanes(x)) & is_cell;
    const int16 dy = (y * (int)size - sum_of_lanes(y)) & is_cell;
    const int moment_x = sum_of_lanes(dx * (dx * dx + dy * dy));
    const int moment_y = sum_of_lanes(dy * (dx * dx + dy * dy));
    if (moment_y < 0 || moment_x < moment_y)
        return 0;
    if (moment_x == 0)
        return 1;
    return moment_y == 0 || moment_y == moment_x ? 4 : 8;
}

/* If no black cell lies in the mirror, one of the white cells there must be present. They are the
 * single ones, so (1 + x)^s becomes (1 + x)^s - 1, the sum of x (1 + x)^i over i < s. */
static void add_mirrored(__global mirror_worker *self, __global const mirror_tables *tables,
                         const connections *ways, uint blacks, uint weight)
{
    const bool needs_white = self->plane < 0;
    const uint first = needs_white ? 0 : ways->single_whites;
    for (uint whites = first; whites + needs_white <= ways->single_whites; whites++) {
        for (uint pairs = 0; pairs <= ways->paired_whites && blacks + 2 * pairs <= tables->cells;
             pairs++) {
            const variant of = {blacks, 2 * pairs + needs_white, whites, weight};
            add_polycubes(&self->sums, &tables->common, ways, of,
                          tables->common.binomials[ways->paired_whites][pairs], tables->cells);
        }
    }
}

static bool precedes_root(point at)
{
    return (at.z * 64 + at.y) * 64 + at.x < 0;
}

/* Appends the sites that only the last cell touches, and returns the new end of the list. */
static uint offer_sites(__global mirror_worker *self, __global const mirror_tables *tables,
                        points cells, point at, uint end)
{
    for (uint i = 0; i < DIRECTIONS; i++) {
        const point next = step_from(at, tables->is_reversed ? DIRECTIONS - 1 - i : i);
        set_site(&self->shape, end, next);
        end += !precedes_root(next) && !is_near(cells, self->size, next);
    }
    return end;
}

static void start_unit(__global mirror_worker *self, __global const mirror_tables *tables,
                       ulong unit)
{
    self->hand = hand_of(unit, tables->dealt_levels, MIRROR_DIGIT_BITS);
    self->plane = -(int)(unit >> tables->dealt_levels * MIRROR_DIGIT_BITS);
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
    const uint blacks = frame->blacks + (at.z > self->plane ? 2 : 1);
    const uint largest = tables->cells / 2;
    if (blacks > largest || (self->size > 0 && !hand_takes(self->hand, self->size - 1, site)))
        return 0;

    int steps = 1;
    const points cells = set_cell(&self->shape, self->size, at);
    const uint weight =
        hand_counts(self->hand, self->size) ? symmetry_weight(cells, self->size + 1) : 0;
    if (weight > 0) {
        connections ways;
        steps += find_connections(&ways, space, &tables->common, &self->shape, self->size + 1,
                                  (int)(tables->cells - blacks), self->plane);
        add_mirrored(self, tables, &ways, blacks, weight);
    }
    if (blacks + (self->plane < 0 ? 2 : 1) <= largest) {
        const uint end = offer_sites(self, tables, cells, at, frame->end);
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
        if (self->frames[self->size].next < self->frames[self->size].end)
            tasks.steps -= try_site(self, tables, &space);
        else if (self->size > 0)
            self->size--;
        else
            hand_in_sums(&tasks, &self->sums, tables->cells);
        tasks.steps -= tasks.is_new;
    }
}
