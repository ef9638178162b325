/* How a team of subtree_search.h passes untried children on to idle teams, and takes one up. A
 * split (task_splits.h) is only the path to such a child, which its new team follows from the root.
 */
#ifndef POLYA_KERNELS_COVER_SUBTREE_SPLITS_H
#define POLYA_KERNELS_COVER_SUBTREE_SPLITS_H

#include "common/task_splits.h"
#include "subtree_search.h"

/* So many turns take long against a launch's overhead. Tests look more often. */
#ifndef TURNS_BETWEEN_LOOKS
#define TURNS_BETWEEN_LOOKS 512
#endif

enum { MOST_SPLITS = 64 };

/* The options that the kernel chose before the first level, `stride` words apart, and a word of its
 * own for whoever takes the split. */
typedef struct {
    __global const uint *options;
    uint length, stride;
    uint note;
} path_above;

/* Begins at the root, and follows the split's options as levels with one child each. */
static void subtree_start_split(const subtree *self, __global const uint *split)
{
    const uint options = self->shared->sizes.option_count;
    for (uint option = 0; option < options; option++)
        self->lists[option] = option;
    for (uint i = 0; i < split[SPLIT_LENGTH]; i++)
        self->children[i] = split[SPLIT_HEADER + i];
    subtree_start(self, (subtree_top){options, 1, self->shared->sizes.primary_count, 1});
    self->worker->forced_depth = split[SPLIT_LENGTH];
}

/* Gives up the last untried child of a level that is not the deepest. Returns false if there is no
 * room. */
static bool split_off(const subtree *self, const pool *tasks, uint number, path_above above)
{
    __global uint *split = pool_new_split(tasks);
    if (!split)
        return false;
    __global subtree_level *level = self->levels + number;
    split[SPLIT_NOTE] = above.note;
    split[SPLIT_LENGTH] = above.length + number + 1;
    split += SPLIT_HEADER;
    for (uint i = 0; i < above.length; i++)
        *split++ = above.options[(size_t)i * above.stride];
    for (uint i = 0; i < number; i++)
        *split++ = self->levels[i].chosen;
    *split = self->children[--level->children_end];
    level->group_end = min(level->group_end, level->children_end);
    return true;
}

/* For the leader, before each step: now and then, passes the untried children nearest the root on
 * to idle teams. Returns whether the launch should end for their sake. */
static bool subtree_share_work(subtree *self, const pool *tasks, path_above above)
{
    if (++self->turns % TURNS_BETWEEN_LOOKS != 0)
        return false;
    uint wanted = min(pool_splits_wanted(tasks, (uint)get_num_groups(0)), (uint)MOST_SPLITS);
    for (uint number = 0; number + 1 < self->worker->depth; number++)
        while (wanted > 0 && self->levels[number].next_child < self->levels[number].children_end)
            wanted = split_off(self, tasks, number, above) ? wanted - 1 : 0;
    return pool_has_new_splits(tasks);
}

#endif
