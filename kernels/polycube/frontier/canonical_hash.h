/* The canonical form of a polycube under the 48 symmetries, and its hash.
 *
 * A third central moment turns with the shape, so only orientations that bring it into the cone
 * x >= y >= z >= 0 compete: usually one. Among them the greatest hash wins. The hash is a sum over
 * the cells, so nothing is sorted. Where hashes are equal, the cells themselves decide. */
#ifndef POLYA_KERNELS_POLYCUBE_FRONTIER_CANONICAL_HASH_H
#define POLYA_KERNELS_POLYCUBE_FRONTIER_CANONICAL_HASH_H

#include "common/bits.h"
#include "orientations.h"

/* Tests set this to 0, so that every comparison falls through to the cells. */
#ifndef HASH_MASK
#define HASH_MASK 0xFFFFFFFFU
#endif

typedef struct {
    ushort cells[FRONTIER_MAX_CELLS];
    uint hash;
} form;

/* A shape that need not lie in the corner of its box. */
typedef struct {
    ushort cells[FRONTIER_MAX_CELLS];
    uint size;
} polycube;

static int dot_product(int3 a, int3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static void turn(form *turned, const polycube *shape, uint orientation)
{
    int3 least = FRONTIER_AXIS_MASK;
    int3 most = 0;
    for (uint i = 0; i < shape->size; i++) {
        least = min(least, unpack(shape->cells[i]));
        most = max(most, unpack(shape->cells[i]));
    }
    const int3 is_flipped = ((int3)(1, 2, 4) & (int)orientation) != 0;
    uint hash = 0;
    for (uint i = 0; i < shape->size; i++) {
        const int3 old = unpack(shape->cells[i]);
        const int3 at = is_flipped ? most - old : old - least;
        const uint cell = pack(reorder(at, orientation / FLIPS));
        turned->cells[i] = (ushort)cell;
        const uint mixed = (cell + 1) * 0x9E3779B1U;
        hash += (mixed ^ mixed >> 15) * 0x85EBCA6BU;
    }
    turned->hash = hash & HASH_MASK;
}

static uint greatest_absent(const form *from, const form *in, uint size)
{
    uint greatest = 0;
    for (uint i = 0; i < size; i++) {
        bool is_present = false;
        for (uint j = 0; j < size; j++)
            is_present |= from->cells[i] == in->cells[j];
        greatest = max(greatest, is_present ? 0 : from->cells[i] + 1U);
    }
    return greatest;
}

/* A total order on sets of cells: 0 only if they are the same. */
static int compare_forms(const form *a, const form *b, uint size)
{
    if (a->hash != b->hash)
        return a->hash > b->hash ? 1 : -1;
    return (int)greatest_absent(a, b, size) - (int)greatest_absent(b, a, size);
}

/* Each coordinate is at most 27 * 351^3 < 2^31. */
static int3 third_moment(const polycube *shape)
{
    int3 sum = 0;
    for (uint i = 0; i < shape->size; i++)
        sum += unpack(shape->cells[i]);
    int3 moment = 0;
    for (uint i = 0; i < shape->size; i++) {
        const int3 offset = unpack(shape->cells[i]) * (int)shape->size - sum;
        moment += offset * dot_product(offset, offset);
    }
    return moment;
}

static ulong competing_orientations(const polycube *shape)
{
    const int3 moment = third_moment(shape);
    const uint flips = (moment.x > 0   ? 0x55
                        : moment.x < 0 ? 0xAA
                                       : 0xFF) &
                       (moment.y > 0   ? 0x33
                        : moment.y < 0 ? 0xCC
                                       : 0xFF) &
                       (moment.z > 0   ? 0x0F
                        : moment.z < 0 ? 0xF0
                                       : 0xFF);
    const uint orders = descending_orders(convert_int3(abs(moment)));
    ulong orientations = 0;
#pragma unroll
    for (uint order = 0; order < AXIS_ORDERS; order++)
        orientations |= orders >> order & 1 ? (ulong)flips << FLIPS * order : 0;
    return orientations;
}

typedef struct {
    form best;
    uint orientation; /* One that gives `best`. */
    uint symmetries;  /* How many do. */
    bool is_achiral;
    bool last_cell_wins; /* In one of them, the last cell is greater than all its rivals. */
} canonical;

static void canonicalize(canonical *result, const polycube *shape, uint rivals)
{
    result->symmetries = 0;
    for (ulong rest = competing_orientations(shape); rest; rest &= rest - 1) {
        const uint orientation = lowest_long(rest);
        form turned;
        turn(&turned, shape, orientation);
        const int order =
            result->symmetries == 0 ? 1 : compare_forms(&turned, &result->best, shape->size);
        if (order < 0)
            continue;
        if (order > 0)
            *result = (canonical){turned, orientation, 0, false, false};

        bool wins = true;
        for (uint others = rivals; others; others &= others - 1)
            wins &= turned.cells[shape->size - 1] > turned.cells[lowest(others)];
        result->symmetries++;
        result->is_achiral |= is_reflection(orientation) != is_reflection(result->orientation);
        result->last_cell_wins |= wins;
    }
}

static bool is_symmetric(const polycube *shape)
{
    if (popcount(competing_orientations(shape)) == 1)
        return false;
    canonical result;
    canonicalize(&result, shape, 0);
    return result.symmetries > 1;
}

#endif
