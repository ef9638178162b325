/* Estimates the minimal puzzles of one grid, by their clues, with a particle filter.
 *
 * The roots are random sets of s clues. A path deletes redundant clues from one that has a single
 * solution, until all are needed. A minimal puzzle of k clues within a root ends (s - k)! paths, so
 * a count of paths gives one of puzzles. Each generation has one clue fewer than the last. Only
 * some children are kept: each with a chance of 2^-e, and it then stands for 2^e times as many
 * paths. That is unbiased for any e, and the priorities choose it so that those kept matter about
 * equally. A needed clue stays needed, so only the parent's redundant clues are tested.
 *
 * One redundant clue shows that a puzzle is not minimal. So the last step of a path is never left
 * to chance: all children of each node are tested for that. */
#ifndef POLYA_KERNELS_ESTIMATE_DELETION_SAMPLER_H
#define POLYA_KERNELS_ESTIMATE_DELETION_SAMPLER_H

#include "common/random.h"
#include "questions.h"

/* The unit of a chance. At that, all children of a generation add up to less than one. */
enum { MOST_HALVINGS = 14, CERTAIN = 1 << MOST_HALVINGS };

INLINE __global puzzle_node *generation(lane_state lane, uint clue_count)
{
    return lane->generations[clue_count % 2];
}

static void draw_roots(lane_state lane, __global const deletion_tables *tables, uint cell_count)
{
    lane->clue_count = tables->root_clues;
    lane->node_count = tables->populations[tables->root_clues];
    ulong random = lane->random;
    ROLLED (i, lane->node_count) {
        __global puzzle_node *root = generation(lane, tables->root_clues) + i;
        *root = (puzzle_node){{{0, 0, 0}}, {{0, 0, 0}}, 0};
        /* Floyd's way to draw a subset. */
        for (uint last = cell_count - tables->root_clues; last < cell_count; last++) {
            ulong bits = random_next(&random);
            const uint cell = random_take(&bits, last + 1);
            add_cell(&root->clues, has_cell(&root->clues, cell) ? last : cell);
        }
        root->redundant = root->clues;
    }
    lane->random = random;
}

typedef struct {
    uint count;
    uint halvings; /* Of the chance of each. */
} node_children;

static node_children children_of(__global const puzzle_node *node, __global const short *priorities,
                                 int threshold)
{
    const uint redundant = size_of_set(&node->redundant);
    const int shortfall = threshold - priorities[redundant] - PRIORITY_STEPS * (int)node->log_paths;
    return (node_children){priorities[redundant] == NO_PRIORITY ? 0 : redundant,
                           (uint)clamp(shortfall / PRIORITY_STEPS, 0, (int)MOST_HALVINGS)};
}

/* The least at which the chances of all children add up to no more than the population. */
static int find_threshold(__global const puzzle_node *nodes, uint count,
                          __global const short *priorities, uint population)
{
    int too_low = NO_PRIORITY;
    for (int step = -NO_PRIORITY; step > 0; step /= 2) {
        uint chances = 0;
        ROLLED (i, count) {
            const node_children children = children_of(nodes + i, priorities, too_low + step);
            chances += children.count * (CERTAIN >> children.halvings);
        }
        too_low += chances > population * CERTAIN ? step : 0;
    }
    return too_low + 1;
}

/* Keeps a child whenever the sum of the chances, from a random start, passes a whole number. */
static void make_next_generation(lane_state lane, __global const deletion_tables *tables)
{
    const uint clue_count = lane->clue_count--;
    __global puzzle_node *nodes = generation(lane, clue_count);
    __global puzzle_node *kept = generation(lane, clue_count - 1);
    __global const short *priorities = tables->priorities[clue_count];
    const int threshold =
        find_threshold(nodes, lane->node_count, priorities, tables->populations[clue_count - 1]);
    ulong random = lane->random;
    uint chances = (uint)(random_next(&random) % CERTAIN);
    lane->random = random;
    ROLLED (i, lane->node_count) {
        __global puzzle_node *node = nodes + i;
        const node_children children = children_of(node, priorities, threshold);
        const puzzle_node parent = *node;
        ROLLED (j, children.count) {
            const uint cell = take_cell(&node->redundant);
            __global puzzle_node *child = kept + chances / CERTAIN;
            chances += CERTAIN >> children.halvings;
            if (child == kept + chances / CERTAIN)
                continue;
            *child = parent;
            child->log_paths += children.halvings;
            remove_cell(&child->clues, cell);
            remove_cell(&child->redundant, cell);
        }
    }
    lane->node_count = chances / CERTAIN;
}

/* Asks the first question of the current node, or else of the next generation. */
static bool open_node(lane_state lane, __global const deletion_tables *tables)
{
    if (lane->node == lane->node_count) {
        make_next_generation(lane, tables);
        lane->node = 0;
    }
    if (lane->node_count == 0)
        return false;
    __global const puzzle_node *node = generation(lane, lane->clue_count) + lane->node;
    lane->clues = node->clues;
    lane->untested = node->redundant;
    lane->is_testing_children = false;
    lane->question = ASK_SOLUTIONS;
    /* A lone redundant clue has no priority, so a child has a clue to test. */
    return lane->clue_count == tables->root_clues || ask_if_needed(lane);
}

/* Takes an answer about the node itself. These two return false if they have no more questions. */
INLINE bool test_node(lane_state lane, __global puzzle_node *node, uint answer)
{
    if (answer > 1)
        node->redundant = lane->untested = (clue_set){{0, 0, 0}};
    else if (lane->question == ASK_IF_NEEDED && answer == 1)
        remove_cell(&node->redundant, lane->cell);
    lane->children = node->redundant;
    return ask_if_needed(lane);
}

/* Takes an answer about a child, unless none has been tested. A clue that is redundant after the
 * deletion of another rules out its own child too. */
INLINE bool test_children(lane_state lane, __global const puzzle_node *node, float path_value,
                          uint answer)
{
    if (lane->is_testing_children && answer == 0)
        remove_cell(&lane->children, lane->cell);
    for (bool may_be_minimal = lane->is_testing_children && answer == 1;; may_be_minimal = true) {
        if (may_be_minimal && ask_if_needed(lane))
            return true;
        if (may_be_minimal)
            add_value(lane, lane->clue_count - 1, ldexp(path_value, (int)node->log_paths));
        if (path_value == 0 || size_of_set(&lane->children) == 0)
            return false;
        const uint deleted = take_cell(&lane->children);
        lane->is_testing_children = true;
        lane->clues = node->clues;
        lane->untested = node->redundant;
        remove_cell(&lane->clues, deleted);
        remove_cell(&lane->untested, deleted);
    }
}

/* Takes an answer, unless the task is new, and asks the next question. Returns false at the end. */
INLINE bool sample_deletions(lane_state lane, __global const minimal_tables *all, bool is_new,
                             uint answer)
{
    __global const deletion_tables *tables = &all->deletions;
    if (is_new) {
        const uint side = all->box_rows * all->box_columns;
        lane->grid = ARRAY_AFTER(const digit_grid, all)[lane->slot.task.unit];
        draw_roots(lane, tables, side * side);
        lane->node = 0;
    } else {
        __global puzzle_node *node = generation(lane, lane->clue_count) + lane->node;
        if ((!lane->is_testing_children && test_node(lane, node, answer)) ||
            test_children(lane, node, tables->path_values[lane->clue_count - 1], answer))
            return true;
        lane->node++;
    }
    return open_node(lane, tables);
}

#endif
