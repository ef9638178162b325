/* How a GPU's worker of search_sparse.cl passes untried children on to idle ones, and takes one up.
 * In a sparse problem most children soon fail, so a few units have most of the tree. A split
 * (task_splits.h) is the way to such a child, which its new worker follows from the root. */
#ifndef POLYA_KERNELS_COVER_SPARSE_SPLITS_H
#define POLYA_KERNELS_COVER_SPARSE_SPLITS_H

#include "common/task_splits.h"
#include "sparse_tree.h"

#ifdef HAS_VECTOR_REGISTERS
#define HAS_SPLITS false
#else
#define HAS_SPLITS true
#endif

/* So many turns take long against a launch's overhead. Tests look more often. */
#ifndef TURNS_BETWEEN_LOOKS
#define TURNS_BETWEEN_LOOKS 256
#endif

/* For a new level: if it lies on the way to the worker's split, leaves it only that child. */
static void sparse_follow_split(const sparse_search *search, __global sparse_split *split)
{
    if (split->length == 0)
        return;
    __global sparse_level *level = search->levels + search->at.depth - 1;
    level->next = split->children[search->at.depth - 1];
    level->end = level->next + 1;
    if (search->at.depth == split->length) {
        level->share = split->share;
        split->length = 0;
    }
}

/* Gives up the last untried child of a level that is not the deepest. Returns false if there is no
 * room. */
static bool sparse_split_off(const sparse_search *search, const pool *tasks, uint number)
{
    __global sparse_split *split = (__global sparse_split *)pool_new_split(tasks);
    if (!split)
        return false;
    for (uint i = 0; i < number; i++)
        split->children[i] = search->levels[i].next - search->levels[i].stride;
    __global sparse_level *level = search->levels + number;
    level->end -= 1 + (level->end - 1 - level->next) % level->stride;
    split->children[number] = level->end;
    split->length = number + 1;
    split->share = level->share;
    return true;
}

/* Passes the untried children nearest the root on to idle workers. Returns whether the launch
 * should end for their sake. */
static bool sparse_share_work(const sparse_search *search, const pool *tasks)
{
    uint wanted = pool_splits_wanted(tasks, (uint)get_global_size(0));
    const uint depth = min(search->at.depth, (uint)SPARSE_SPLIT_DEPTH + 1);
    for (uint number = 0; wanted > 0 && number + 1 < depth; number++)
        while (wanted > 0 && search->levels[number].next < search->levels[number].end)
            wanted = sparse_split_off(search, tasks, number) ? wanted - 1 : 0;
    return pool_has_new_splits(tasks);
}

#endif
