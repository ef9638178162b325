/* Grows a batch of free polycubes by one cell each way, and keeps every larger one exactly once.
 *
 * A child is kept only by its canonical parent, which lacks its last cell: of the removable cells
 * the one with the fewest neighbours, then the farthest from the centre, then the greatest in the
 * canonical form (McKay, "Isomorph-free exhaustive generation", 1998). Duplicates can then be only
 * siblings with a symmetric parent, so no table of all shapes is needed. A child that wins the
 * first two tests outright, from a parent with no symmetry, has none itself and is never turned.
 *
 * It shares no geometry with the checkerboard kernels, since each is the other's check. */
#include "canonical_hash.h"
#include "common/lanes.h"
#include "common/receipt.h"

enum { REJECTED = UINT_MAX, ORIENTATION_SHIFT = 16, FACES = 6, LANES = 16 };

static __constant char FACE_STEPS[FACES][3] = {{1, 0, 0},  {0, 1, 0},  {0, 0, 1},
                                               {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};

typedef struct {
#ifdef HAS_VECTOR_REGISTERS
    short ALIGNED(32) axes[3][2 * LANES];
#endif
    int3 sum, most;
    polycube child; /* The parent, moved off the walls of the box, and one more cell. */
    uint neighbours[FRONTIER_MAX_CELLS];
    uint size;
    uint leaves;
    bool is_symmetric;

    uint kept;
    uint kept_hashes[FRONTIER_MAX_CHILDREN];
    uint kept_cells[FRONTIER_MAX_CHILDREN]; /* The last cell, and above it the orientation. */
} family;

/* The parent's cells, as sets, seen from a new one. Distance is from the child's centre. */
typedef struct {
    uint touched, same, farther, as_far;
} cells_seen;

/* A lead is a difference of squared distances times the size: below 351^2 / 27. */
static cells_seen look_from(const family *of, int3 at)
{
    const int3 pull = 2 * (at * (int)of->size - of->sum);
    cells_seen seen = {0, 0, 0, 0};
#ifdef HAS_VECTOR_REGISTERS
    for (uint first = 0; first < of->size; first += LANES) {
        const short16 x = *(const short16 *)(of->axes[0] + first) - (short)at.x;
        const short16 y = *(const short16 *)(of->axes[1] + first) - (short)at.y;
        const short16 z = *(const short16 *)(of->axes[2] + first) - (short)at.z;
        const short16 apart = x * x + y * y + z * z;
        const short16 lead = x * (short)pull.x + y * (short)pull.y + z * (short)pull.z +
                             apart * (short)of->child.size;
        seen.touched |= lanes_where(apart == (short)1) << first;
        seen.same |= lanes_where(apart == (short)0) << first;
        seen.farther |= lanes_where(lead > (short)0) << first;
        seen.as_far |= lanes_where(lead == (short)0) << first;
    }
#else
    for (uint i = 0; i < of->size; i++) {
        const int3 offset = unpack(of->child.cells[i]) - at;
        const int apart = dot_product(offset, offset);
        const int lead = dot_product(offset, pull) + apart * (int)of->child.size;
        seen.touched |= (uint)(apart == 1) << i;
        seen.same |= (uint)(apart == 0) << i;
        seen.farther |= (uint)(lead > 0) << i;
        seen.as_far |= (uint)(lead == 0) << i;
    }
#endif
    const uint all = (1U << of->size) - 1;
    return (cells_seen){seen.touched & all, seen.same & all, seen.farther & all, seen.as_far & all};
}

static void load_parent(family *of, __global const ushort *cells, uint size)
{
    of->size = of->child.size = size;
    of->leaves = of->kept = 0;
    of->sum = of->most = 0;
    for (uint i = 0; i < size; i++) {
        const int3 at = unpack(cells[i]) + 1;
        of->child.cells[i] = (ushort)pack(at);
        of->sum += at;
        of->most = max(of->most, at);
#ifdef HAS_VECTOR_REGISTERS
        of->axes[0][i] = (short)at.x;
        of->axes[1][i] = (short)at.y;
        of->axes[2][i] = (short)at.z;
#endif
    }
    of->is_symmetric = is_symmetric(&of->child);
    of->child.size = size + 1;
    for (uint i = 0; i < size; i++) {
        of->neighbours[i] = look_from(of, unpack(of->child.cells[i])).touched;
        of->leaves |= (uint)!has_several(of->neighbours[i]) << i;
    }
}

/* Lists the free cells beside the parent that no leaf beats, each once, and returns how many.
 * It has no branch to mispredict. */
static uint list_sites(ushort *sites, const family *of)
{
    uint count = 0;
    for (uint anchor = 0; anchor < of->size; anchor++) {
        const int3 from = unpack(of->child.cells[anchor]);
#pragma unroll
        for (uint face = 0; face < FACES; face++) {
            const int3 at =
                from + (int3)(FACE_STEPS[face][0], FACE_STEPS[face][1], FACE_STEPS[face][2]);
            const cells_seen seen = look_from(of, at);
            const uint stronger = has_several(seen.touched) ? UINT_MAX : seen.farther;
            const uint objections = seen.same | (seen.touched & ((1U << anchor) - 1)) |
                                    (of->leaves & ~seen.touched & stronger);
            sites[count] = (ushort)pack(at);
            count += objections == 0;
        }
    }
    return count;
}

static bool stays_connected_without(const family *of, uint touched, uint removed)
{
    const uint rest = (1U << of->size) - 1 & ~(1U << removed);
    uint reached = touched & rest;
    for (uint expanded = 0; reached != expanded;) {
        const uint cell = lowest(reached & ~expanded);
        expanded |= 1U << cell;
        reached |= of->neighbours[cell] & rest;
    }
    return reached == rest;
}

/* The removable cells that tie with a listed site, or REJECTED if one beats it. */
static uint find_rivals(const family *of, cells_seen seen)
{
    if (!has_several(seen.touched))
        return of->size > 1 ? of->leaves & ~seen.touched & seen.as_far : 1;
    const uint degree = popcount(seen.touched);
    uint rivals = 0;
    for (uint i = 0; i < of->size; i++) {
        const uint other_degree = popcount(of->neighbours[i]) + (seen.touched >> i & 1);
        const bool beats = other_degree != degree ? other_degree < degree : seen.farther >> i & 1;
        const bool ties = other_degree == degree && seen.as_far >> i & 1;
        if (!(beats || ties) || !stays_connected_without(of, seen.touched, i))
            continue;
        if (beats)
            return REJECTED;
        rivals |= 1U << i;
    }
    return rivals;
}

static bool fits(const family *of, int3 at, int3 box)
{
    const int3 sides = max(of->most, at) - min(at, (int3)(1)) + 1;
    const int longest = max(max(sides.x, sides.y), sides.z);
    const int shortest = min(min(sides.x, sides.y), sides.z);
    return longest <= box.x && sides.x + sides.y + sides.z - longest - shortest <= box.y &&
           shortest <= box.z;
}

/* Overwrites the child's last cell. */
static bool repeats_sibling(family *of, const form *candidate)
{
    for (uint i = 0; of->is_symmetric && i < of->kept; i++) {
        if (of->kept_hashes[i] != candidate->hash)
            continue;
        form sibling;
        of->child.cells[of->size] = (ushort)of->kept_cells[i];
        turn(&sibling, &of->child, of->kept_cells[i] >> ORIENTATION_SHIFT);
        if (compare_forms(&sibling, candidate, of->child.size) == 0)
            return true;
    }
    return false;
}

/* Keeps the parent plus the site if it is a new child of its own. Returns what that adds to the
 * fixed and the achiral count. */
static uint2 try_child(family *of, uint site, int3 box)
{
    const uint rivals = find_rivals(of, look_from(of, unpack(site)));
    if (rivals == REJECTED || !fits(of, unpack(site), box))
        return 0;
    if (rivals == 0 && !of->is_symmetric) {
        of->kept_cells[of->kept++] = site;
        return (uint2)(AXIS_ORDERS * FLIPS, 0);
    }
    canonical child;
    of->child.cells[of->size] = (ushort)site;
    canonicalize(&child, &of->child, rivals);
    if (!child.last_cell_wins || repeats_sibling(of, &child.best))
        return 0;
    of->kept_hashes[of->kept] = child.best.hash;
    of->kept_cells[of->kept++] = site | child.orientation << ORIENTATION_SHIFT;
    return (uint2)(AXIS_ORDERS * FLIPS / child.symmetries, child.is_achiral);
}

static void write_children(__global ushort *to, const family *of)
{
    for (uint child = 0; child < of->kept; child++) {
        const ushort site = (ushort)of->kept_cells[child];
        const ushort corner = (ushort)pack(min(unpack(site), (int3)(1)));
        for (uint i = 0; i < of->size; i++)
            *to++ = of->child.cells[i] - corner;
        *to++ = site - corner;
    }
}

__kernel void grow_frontier(volatile __global frontier_batch *batch,
                            __global const ushort *restrict parents,
                            __global ushort *restrict children, __global const uint *places,
                            __global uint *spans)
{
    const frontier_request given = batch->given;
    const int3 box = convert_int3(vload3(0, given.box));
    uint2 found = 0;
    uint free = 0;
    uint finished = 0;
    family of = {0};
    while (!given.keeps_children || atomic_add(&batch->child_count, 0) <= given.child_limit) {
        const uint parent = atomic_inc(&batch->next_parent);
        if (parent >= given.parent_end)
            break;
        const size_t place = given.is_ordered ? places[parent] : parent;
        load_parent(&of, parents + place * given.cells, given.cells);
        ushort sites[FRONTIER_MAX_CHILDREN + 1];
        for (uint i = 0, count = list_sites(sites, &of); i < count; i++)
            found += try_child(&of, sites[i], box);
        free += of.kept;
        finished++;
        if (!given.keeps_children)
            continue;
        const uint first = atomic_add(&batch->child_count, of.kept);
        write_children(children + (size_t)first * of.child.size, &of);
        if (given.is_ordered)
            spans[parent] = first << FRONTIER_SPAN_SHIFT | of.kept;
    }
    atomic_add(&batch->fixed, found.x);
    atomic_add(&batch->free, free);
    atomic_add(&batch->achiral, found.y);
    atomic_add(&batch->finished, finished);
    sign_receipt(&batch->receipt);
}
