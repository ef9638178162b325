/* Grows a batch of free polycubes by one cell each way, and keeps every larger one exactly once.
 *
 * A child is kept only by its canonical parent, which lacks its last cell: of the removable cells
 * the one with the fewest neighbours, then the farthest from the centre, then the greatest in the
 * canonical form (McKay, "Isomorph-free exhaustive generation", 1998). The first two tests reject
 * most children before any is turned. Duplicates can then be only siblings, so no table of all
 * shapes is needed.
 *
 * It shares no geometry with the checkerboard kernels, since each is the other's check. */
#include "canonical_hash.h"

enum { REJECTED = UINT_MAX >> 1, ORIENTATION_SHIFT = 16 };

static __constant short FACE_STEPS[6] = {
    1,  1 << FRONTIER_AXIS_BITS,    1 << 2 * FRONTIER_AXIS_BITS,
    -1, -(1 << FRONTIER_AXIS_BITS), -(1 << 2 * FRONTIER_AXIS_BITS)};

typedef struct {
    polycube child; /* The parent, moved off the walls of the box, and one more cell. */
    uint neighbours[FRONTIER_MAX_CELLS];
    uint size;
    uint leaves;
    int3 sum;

    uint kept;
    uint kept_hashes[FRONTIER_MAX_CHILDREN];
    uint kept_cells[FRONTIER_MAX_CHILDREN]; /* The last cell, and above it the orientation. */
} family;

/* The parent's cells that share a face with `cell`, or REJECTED if it is one of them. */
static uint touched_by(const family *of, uint cell)
{
    uint touched = 0;
    for (uint i = 0; i < of->size; i++) {
        const int apart = (int)abs((int)of->child.cells[i] - (int)cell);
        const bool is_face =
            (apart == FACE_STEPS[0]) | (apart == FACE_STEPS[1]) | (apart == FACE_STEPS[2]);
        touched |= apart == 0 ? REJECTED : (uint)is_face << i;
    }
    return touched;
}

static void load_parent(family *of, __global const ushort *cells, uint size)
{
    of->child.size = size + 1;
    of->leaves = 0;
    of->sum = 0;
    of->kept = 0;
    for (of->size = 0; of->size < size; of->size++) {
        const uint cell = cells[of->size] + pack((int3)(1));
        const uint touched = touched_by(of, cell);
        of->child.cells[of->size] = (ushort)cell;
        of->neighbours[of->size] = touched;
        for (uint rest = touched; rest; rest &= rest - 1)
            of->neighbours[lowest(rest)] |= 1U << of->size;
        of->sum += unpack(cell);
    }
    for (uint i = 0; i < size; i++)
        of->leaves |= (uint)(popcount(of->neighbours[i]) == 1) << i;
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

static int remoteness(uint cell, int3 sum, uint size)
{
    const int3 at = unpack(cell);
    return dot_product(at, at * (int)size - 2 * sum);
}

/* The removable cells that tie with the new one, or REJECTED if one beats it. */
static uint find_rivals(const family *of, uint cell, uint touched)
{
    const uint degree = popcount(touched);
    if (degree > 1 && of->leaves & ~touched)
        return REJECTED;
    const int3 sum = of->sum + unpack(cell);
    const int own = remoteness(cell, sum, of->child.size);
    uint rivals = 0;
    const uint contenders =
        degree == 1 && of->size > 1 ? of->leaves & ~touched : (1U << of->size) - 1;
    for (uint rest = contenders; rest; rest &= rest - 1) {
        const uint i = lowest(rest);
        const uint other_degree = popcount(of->neighbours[i]) + (touched >> i & 1);
        const int lead = other_degree != degree
                             ? (int)degree - (int)other_degree
                             : remoteness(of->child.cells[i], sum, of->child.size) - own;
        if (lead < 0 || (other_degree > 1 && !stays_connected_without(of, touched, i)))
            continue;
        if (lead > 0)
            return REJECTED;
        rivals |= 1U << i;
    }
    return rivals;
}

/* Overwrites the child's last cell. */
static bool repeats_sibling(family *of, const form *candidate)
{
    for (uint i = 0; i < of->kept; i++) {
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

/* Whether the parent plus the cell on a face of its cell `anchor` is a new child of its own. */
static bool adopt(canonical *child, family *of, uint anchor, uint face)
{
    const uint cell = of->child.cells[anchor] + FACE_STEPS[face];
    const uint touched = touched_by(of, cell);
    if (touched == REJECTED || lowest(touched) != anchor)
        return false;
    const uint rivals = find_rivals(of, cell, touched);
    if (rivals == REJECTED)
        return false;
    of->child.cells[of->size] = (ushort)cell;
    canonicalize(child, &of->child, rivals);
    if (!child->last_cell_wins || repeats_sibling(of, &child->best))
        return false;
    of->kept_hashes[of->kept] = child->best.hash;
    of->kept_cells[of->kept++] = cell | child->orientation << ORIENTATION_SHIFT;
    return true;
}

__kernel void grow_frontier(volatile __global frontier_batch *batch,
                            __global const ushort *restrict parents,
                            __global ushort *restrict children)
{
    const uint size = batch->cells;
    const bool keeps_children = batch->keeps_children;
    uint fixed = 0;
    uint free = 0;
    uint achiral = 0;
    while (!keeps_children || atomic_add(&batch->child_count, 0) <= batch->child_limit) {
        const uint parent = atomic_inc(&batch->next_parent);
        if (parent >= batch->parent_end)
            break;
        family of;
        load_parent(&of, parents + (size_t)parent * size, size);
        for (uint attempt = 0; attempt < 6 * size; attempt++) {
            canonical child;
            if (!adopt(&child, &of, attempt / 6, attempt % 6))
                continue;
            fixed += AXIS_ORDERS * FLIPS / child.symmetries;
            free++;
            achiral += child.is_achiral;
            if (!keeps_children)
                continue;
            __global ushort *record =
                children + (size_t)atomic_inc(&batch->child_count) * (size + 1);
            for (uint i = 0; i <= size; i++)
                record[i] = child.best.cells[i];
        }
    }
    atomic_add(&batch->fixed, fixed);
    atomic_add(&batch->free, free);
    atomic_add(&batch->achiral, achiral);
}
