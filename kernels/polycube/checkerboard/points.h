/* The coordinates of black cells, one cell to a lane, and look-ups in the tables of
 * lattice_layout.h: whether two cells touch, which white cells they share, and which sites of one
 * the other blocks. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_POINTS_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_POINTS_H

#include "sites.h"

#ifndef AXES
#define AXES 3
#endif

enum { CELL_WORDS = (AXES + AXES_PER_WORD - 1) / AXES_PER_WORD };

typedef __global const lattice_tables *lattice;

/* A cell as queues hold it. */
typedef struct {
    lanes words[CELL_WORDS];
} place;

typedef struct {
    lanes at[AXES]; /* From ORIGIN_BYTE. */
    lanes key;
} point;

INLINE place take_place(reader *from)
{
    place cell;
    UNROLL (i, CELL_WORDS)
        cell.words[i] = take(from);
    return cell;
}

INLINE void put_place(writer *to, place cell)
{
    UNROLL (i, CELL_WORDS)
        put(to, cell.words[i]);
}

INLINE place choose_place(condition holds, place a, place b)
{
    UNROLL (i, CELL_WORDS)
        a.words[i] = choose(holds, a.words[i], b.words[i]);
    return a;
}

/* One word that few other cells share. */
INLINE lanes name_of(place cell)
{
    lanes name = 0;
    UNROLL (i, CELL_WORDS)
        name = 31 * name + cell.words[i];
    return name;
}

INLINE lanes coordinate(place cell, uint axis)
{
    return cell.words[axis / AXES_PER_WORD] >> axis % AXES_PER_WORD * 8 & 0xFF;
}

INLINE point point_at(place cell, __global const uint *form)
{
    point found = {.key = 0};
    UNROLL (axis, AXES) {
        found.at[axis] = coordinate(cell, axis);
        found.key += found.at[axis] * form[axis];
    }
    return found;
}

INLINE lanes distance_along_axes(point a, point b)
{
    lanes sum = 0;
    UNROLL (axis, AXES)
        sum += magnitude(a.at[axis] - b.at[axis]);
    return sum;
}

/* For a table of a power of two words, from 32. The index wraps. */
INLINE lanes look_up(__global const uint *table, uint slots, lanes index, condition where)
{
    return slots == 32 ? look_up_32(table, index, where)
                       : gather(table, index & (slots - 1), where);
}

INLINE place site_of(lattice in, place cell, lanes direction, condition where)
{
    UNROLL (i, CELL_WORDS)
        cell.words[i] += look_up(in->steps[i], DIRECTION_COUNT, direction, where);
    return cell;
}

INLINE condition touches(lattice in, place a, place b)
{
    UNROLL (i, CELL_WORDS)
        a.words[i] += ORIGIN_BYTE * 0x01010101U - b.words[i];
    lanes sum = 0;
    lanes most = 0;
    UNROLL (axis, AXES) {
        const lanes apart = magnitude(coordinate(a, axis) - ORIGIN_BYTE);
        sum += apart;
        most = greatest(most, apart);
    }
    return (sum <= in->touch_distance) & (most <= in->touch_on_one_axis);
}

INLINE condition is_near(lattice in, point a, point b)
{
    return distance_along_axes(a, b) <= in->near_distance;
}

/* `to_other` is the other cell's key less the cell's own. */
INLINE lanes shared_faces(lattice in, lanes to_other, condition they_touch)
{
    return look_up(TABLE_AT(uint, in, faces), in->touch_slots, to_other, they_touch);
}

INLINE sites site_filled(lattice in, lanes to_other, condition they_touch)
{
    sites set;
    UNROLL (i, SITE_WORDS)
        set.words[i] = look_up(TABLE_AT(uint, in, fills) + (size_t)i * in->touch_slots,
                               in->touch_slots, to_other, they_touch);
    return set;
}

/* The sites of `cell` that `other` touches or fills. */
INLINE sites sites_hit(lattice in, point cell, point other, condition where)
{
    const lanes slot = (other.key - cell.key) & (in->near_slots - 1);
    const condition may_hit = where & is_near(in, cell, other);
    sites set;
    UNROLL (i, SITE_WORDS)
        set.words[i] = gather(TABLE_AT(uint, in, hits) + (size_t)i * in->near_slots, slot, may_hit);
    return set;
}

/* Where sites_in_conflict() looks for a pair of near cells. */
INLINE lanes conflict_row(lattice in, point cell, point other)
{
    return ((other.key - cell.key) & (in->near_slots - 1)) * DIRECTION_COUNT;
}

/* The sites of a cell that the other's site in some direction touches or fills. */
INLINE sites sites_in_conflict(lattice in, lanes row, lanes direction, condition where)
{
    sites set;
    UNROLL (i, SITE_WORDS)
        set.words[i] =
            gather(TABLE_AT(uint, in, conflicts) + (size_t)i * in->near_slots * DIRECTION_COUNT,
                   row + direction, where);
    return set;
}

/* The same for a site of the cell itself. */
INLINE sites sites_beside(lattice in, lanes direction, condition where)
{
    sites set;
    UNROLL (i, SITE_WORDS)
        set.words[i] =
            look_up(TABLE_AT(uint, in, conflicts) + (size_t)i * in->near_slots * DIRECTION_COUNT,
                    DIRECTION_COUNT, direction, where);
    return set;
}

#endif
