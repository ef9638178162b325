/* Counts the ways to tile a shape (soma_lattice.h) with Soma pieces, and the shape's symmetries.
 * Both are needed to count it once, however many assemblies give it. Shapes are thin, so a search
 * that always covers a cell with one neighbour has few branches. */
#ifndef POLYA_KERNELS_SOMA_SOMA_TILINGS_H
#define POLYA_KERNELS_SOMA_SOMA_TILINGS_H

#include "common/bits.h"
#include "common/lanes.h"
#include "soma_lattice.h"

typedef struct {
    uint own, mirrored,
        all; /* By one set, by its mirror image, and by any of the allowed pieces. */
} tiling_counts;

/* The newest cell of the set with at most one neighbour in it, or else any; 32 if one has no
 * neighbour. */
static uint choose_end(__global const soma_lattice *self, uint rest)
{
    uint ends = 0;
    uint lone = 0;
#ifdef HAS_VECTOR_REGISTERS
    for (uint first = 0; first < (rest >> 16 ? 32U : 16U); first += 16) {
        const uint16 near = *(__global const uint16 *)(self->links + first) & rest;
        ends |= lanes_where(convert_short16((near & (near - 1)) == 0)) << first;
        lone |= lanes_where(convert_short16(near == 0)) << first;
    }
#else
    for (uint cells = rest; cells; cells &= cells - 1) {
        const uint near = self->links[lowest(cells)] & rest;
        ends |= has_several(near) ? 0 : cells & -cells;
        lone |= near ? 0 : cells & -cells;
    }
#endif
    return lone & rest ? 32 : 31 - clz(ends & rest ? ends & rest : rest);
}

/* A state is the set of cells left, and above it that of the pieces left. */
static uint push_if_left(__global ulong *stack, uint top, ulong state, uint cells, uint piece)
{
    stack[top] = state ^ cells ^ (ulong)piece << 32;
    return top + ((state >> 32 & piece) != 0);
}

/* Pushes the states after each piece that covers the cell. Each connected set comes once. */
static uint push_pieces(__global soma_lattice *self, __global const soma_pieces *shapes, uint top,
                        ulong state, uint a)
{
    __global const ushort *codes = shapes->codes + SOMA_REACH - self->cells[a];
    const uint after_a = (uint)state & ~self->links[a] & ~(1U << a);
    for (uint seconds = (uint)state & self->links[a]; seconds;) {
        const uint b = lowest(seconds);
        seconds &= seconds - 1;
        const uint after_b = after_a & ~self->links[b];
        for (uint thirds = seconds | (after_a & self->links[b]); thirds;) {
            const uint c = lowest(thirds);
            thirds &= thirds - 1;
            const uint three = 1U << a | 1U << b | 1U << c;
            const uint code = codes[self->cells[b]] + codes[self->cells[c]];
            top = push_if_left(self->stack, top, state, three, shapes->pieces[code % SOMA_CODES]);
            for (uint fourths = thirds | (after_b & self->links[c]); fourths;
                 fourths &= fourths - 1)
                top = push_if_left(
                    self->stack, top, state, three | (fourths & -fourths),
                    shapes->pieces[(code + codes[self->cells[lowest(fourths)]]) % SOMA_CODES]);
        }
    }
    return top;
}

static tiling_counts count_tilings(__global soma_lattice *self, __global const soma_pieces *shapes,
                                   uint set, uint mirror_set, uint allowed, int *steps)
{
    allowed &= set | ~shapes->small_piece;
    tiling_counts found = {0, 0, 0};
    self->stack[0] = ((1U << self->cell_count) - 1) | (ulong)allowed << 32;
    for (uint top = 1; top > 0; *steps -= 3) {
        const ulong state = self->stack[--top];
        if ((uint)state == 0) {
            const uint used = allowed ^ (uint)(state >> 32);
            found = (tiling_counts){found.own + (used == set),
                                    found.mirrored + (used == mirror_set), found.all + 1};
            continue;
        }
        const uint end = choose_end(self, (uint)state);
        if (end < 32)
            top = push_pieces(self, shapes, top, state, end);
    }
    return found;
}

/* The cells' offsets from the centre, times their number.
 * Places alone do not tell coordinates, so it walks along the links. */
static void find_offsets(short3 *offsets, __global const soma_lattice *self)
{
    const int size = (int)self->cell_count;
    offsets[0] = 0;
    int3 sum = 0;
    for (uint reached = 1, expanded = 0; reached != expanded;) {
        const uint from = lowest(reached & ~expanded);
        expanded |= 1U << from;
        for (uint next = self->links[from] & ~reached; next; next &= next - 1) {
            const int step = self->cells[lowest(next)] - self->cells[from];
            const int3 is_along = (int3)((int)abs(step)) == (int3)(1, SOMA_ROW, SOMA_PLANE);
            offsets[lowest(next)] = offsets[from] + convert_short3(step < 0 ? is_along : -is_along);
            sum += convert_int3(offsets[lowest(next)]);
        }
        reached |= self->links[from];
    }
    for (int i = 0; i < size; i++)
        offsets[i] = convert_short3(convert_int3(offsets[i]) * size - sum);
}

/* The orientation has a sign for each axis in its low bits, and above them an order of the axes. */
static int3 turned(int3 at, uint orientation)
{
    at = orientation / 8 % 3 == 1 ? at.yzx : orientation / 8 % 3 == 2 ? at.zxy : at;
    at = orientation >= 24 ? at.yxz : at;
    return ((int3)(1, 2, 4) & (int)orientation) != 0 ? -at : at;
}

static bool is_kept_by(const short3 *offsets, uint size, uint orientation)
{
    bool is_found = true;
    for (uint i = 0; is_found && i < size; i++) {
        const int3 image = turned(convert_int3(offsets[i]), orientation);
        is_found = false;
        for (uint j = 0; j < size; j++)
            is_found |= all(convert_int3(offsets[j]) == image);
    }
    return is_found;
}

/* How many rotations, and how many symmetries, keep the shape. They keep its third moment too, and
 * most moments have no symmetry at all. */
static uint2 count_symmetries(__global const soma_lattice *self)
{
    short3 offsets[SOMA_MAX_CELLS];
    find_offsets(offsets, self);
    int3 moment = 0;
    for (uint i = 0; i < self->cell_count; i++) {
        const int3 at = convert_int3(offsets[i]);
        moment += at * (at.x * at.x + at.y * at.y + at.z * at.z);
    }
    uint2 found = 1;
    if (all(moment != 0) && all(abs(moment) != abs(moment.yzx)))
        return found;
    for (uint orientation = 1; orientation < 48; orientation++)
        if (all(turned(moment, orientation) == moment) &&
            is_kept_by(offsets, self->cell_count, orientation))
            found += (uint2)((popcount(orientation % 8) + (orientation >= 24)) % 2 == 0, 1);
    return found;
}

/* 48 times what a fixed shape adds to the free ones. If its mirror image cannot be built, the free
 * shape has only half as many fixed ones in the count. */
static uint free_weight(tiling_counts tilings, uint2 symmetries)
{
    return tilings.mirrored > 0 ? symmetries.y : 2 * symmetries.x;
}

#endif
