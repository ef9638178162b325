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
    place at;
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
    point found = {cell, 0};
    UNROLL (axis, AXES)
        found.key += coordinate(cell, axis) * form[axis];
    return found;
}

/* A byte for each axis of a word. Any other byte may hold something else. */
INLINE lanes axes_apart(place a, place b, uint word)
{
    const uint spare = word + 1 == CELL_WORDS ? CELL_WORDS * AXES_PER_WORD - AXES : 0;
    return bytes_apart(a.words[word], b.words[word]) & UINT_MAX >> 8 * spare;
}

INLINE lanes distance_along_axes(point a, point b)
{
    lanes sum = 0;
    UNROLL (i, CELL_WORDS)
        sum += sum_bytes(axes_apart(a.at, b.at, i));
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
    lanes sum = 0;
    lanes too_far = 0; /* In the top bit of a byte. */
    UNROLL (i, CELL_WORDS) {
        const lanes apart = axes_apart(a, b, i);
        sum += sum_bytes(apart);
        too_far |= apart + (0x7F - in->touch_on_one_axis) * 0x01010101;
    }
    return (as_signed(sum) <= (int)in->touch_distance) & ((too_far & 0x80808080) == 0);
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
