/* Knuth's estimate: on a random path from the root, the product of the numbers of children so far
 * is an unbiased estimate of the nodes on that level.
 *
 * Every constant and every rounding here is part of plan 1 of covers and packings, and of the order
 * of their lists. Retune it only in a new plan. The first release computed in doubles, and
 * soft_float repeats their roundings. Where a double overflowed, both give MOST_UNITS. */
#include "cover/tree_size.h"

#include "base/array.h"
#include "cover/soft_float.h"

#include "common/random.h"

#include <stdlib.h>
#include <string.h>

enum { GROUPS = 5, GROUP_PATHS = 8, GROUP_WORK = 1 << 25, LEAST_UNITS = 7, AMPLE_UNITS = 1 << 16 };

/* A unit first walks from the root, which costs about a node for every 20 options. */
enum { NODES_A_UNIT = 4000, NODES_A_LONG_UNIT = 200000 };

static const uint64_t MOST_UNITS = UINT64_C(1) << 40;

typedef struct {
    const cover_problem *problem;
    uint32_t *uses, *colors, *counts; /* By item. */
    uint32_t *active;
    uint64_t random_state, work;
    soft_float solutions; /* The widths of the paths that ended in one. */
} path;

static bool is_possible(const path *self, cover_row option)
{
    for (size_t i = option.first; i < option.end; i++) {
        const cover_entry entry = self->problem->entries[i];
        if (self->uses[entry.item] >= self->problem->items[entry.item].most &&
            (entry.color == 0 || entry.color != self->colors[entry.item]))
            return false;
    }
    return true;
}

/* Drops the options that are no longer possible, and counts the rest by item. */
static size_t recount(path *self, size_t count)
{
    memset(self->counts, 0, self->problem->item_count * sizeof *self->counts);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const cover_row option = self->problem->options[self->active[i]];
        self->work += option.end - option.first;
        if (!is_possible(self, option))
            continue;
        self->active[kept++] = self->active[i];
        for (size_t entry = option.first; entry < option.end; entry++)
            self->counts[self->problem->entries[entry].item]++;
    }
    self->work += self->problem->item_count;
    return kept;
}

static void choose_option(path *self, size_t item)
{
    const cover_entry *entries = self->problem->entries;
    uint64_t skipped = random_next(&self->random_state) % self->counts[item];
    cover_row option = {0};
    for (size_t i = 0; skipped != UINT64_MAX; i++) {
        option = self->problem->options[self->active[i]];
        for (size_t entry = option.first; entry < option.end; entry++)
            skipped -= entries[entry].item == item;
    }
    for (size_t entry = option.first; entry < option.end; entry++) {
        self->uses[entries[entry].item]++;
        self->colors[entries[entry].item] = entries[entry].color;
    }
}

static soft_float walk(path *self)
{
    const cover_problem *problem = self->problem;
    memset(self->uses, 0, problem->item_count * sizeof *self->uses);
    for (size_t i = 0; i < problem->option_count; i++)
        self->active[i] = (uint32_t)i;
    soft_float nodes = soft_from(0);
    soft_float width = soft_from(1);
    for (size_t count = problem->option_count; self->work < GROUP_WORK;) {
        nodes = soft_add(nodes, width);
        count = recount(self, count);
        size_t best = SIZE_MAX;
        for (size_t item = 0; item < problem->item_count; item++)
            if (problem->items[item].kind == ITEM_PRIMARY && self->uses[item] == 0 &&
                (best == SIZE_MAX || self->counts[item] < self->counts[best]))
                best = item;
        if (best == SIZE_MAX)
            self->solutions = soft_add(self->solutions, width);
        if (best == SIZE_MAX || self->counts[best] == 0)
            break;
        width = soft_multiply(width, self->counts[best]);
        choose_option(self, best);
    }
    return nodes;
}

static soft_float over(soft_float a, uint64_t divisor)
{
    return soft_divide(a, soft_from(divisor));
}

/* Units have NODES_A_UNIT nodes until they are ample, and then grow to NODES_A_LONG_UNIT. Both are
 * larger in proportion where the options outnumber NODES_A_UNIT. */
static uint64_t units_for(soft_float nodes, size_t options)
{
    if (options > NODES_A_UNIT)
        nodes = soft_divide(nodes, over(soft_from(options), NODES_A_UNIT));
    const uint64_t short_units = smaller(soft_floor(over(nodes, NODES_A_UNIT)), AMPLE_UNITS);
    const uint64_t units = larger(short_units, soft_floor(over(nodes, NODES_A_LONG_UNIT)));
    return smaller(larger(units, LEAST_UNITS), MOST_UNITS);
}

/* Too many units would cost time, and too few only balance. So the nodes are a median of means.
 * Returns false when memory runs out. */
static bool estimate(soft_float *nodes, soft_float *solutions, const cover_problem *problem)
{
    const size_t items = problem->item_count;
    uint32_t *arrays = calloc(3 * items + problem->option_count + 1, sizeof *arrays);
    if (!arrays)
        return false;
    path self = {problem, arrays, arrays + items, arrays + 2 * items, arrays + 3 * items, 0,
                 0,       {0}};
    soft_float means[GROUPS] = {{0}};
    uint32_t all_paths = 0;
    for (size_t group = 0; group < GROUPS; group++) {
        uint32_t paths = 0;
        for (self.work = 0; paths < GROUP_PATHS && self.work < GROUP_WORK; paths++)
            means[group] = soft_add(means[group], walk(&self));
        means[group] = over(means[group], paths);
        all_paths += paths;
    }
    free(arrays);
    qsort(means, GROUPS, sizeof *means, soft_compare);
    *nodes = means[GROUPS / 2];
    *solutions = over(self.solutions, all_paths);
    return true;
}

uint64_t cover_choose_units(const cover_problem *problem)
{
    soft_float nodes;
    return estimate(&nodes, &(soft_float){0}, problem) ? units_for(nodes, problem->option_count)
                                                       : 0;
}

tree_size cover_estimate_size(const cover_problem *problem)
{
    soft_float nodes = {0};
    soft_float solutions = {0};
    estimate(&nodes, &solutions, problem);
    return (tree_size){soft_to_double(nodes), soft_to_double(solutions)};
}
