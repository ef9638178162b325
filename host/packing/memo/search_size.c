#include "packing/memo/search_size.h"

#include "base/array.h"
#include "packing/as_cover.h"
#include "packing/memo/work.h"

#include "common/random.h"

#include <stdlib.h>
#include <string.h>

/* A sample's lists of options hold about LEVEL_ENTRIES entries at first. */
enum { LEAST_SAMPLE = 2, LARGEST_SAMPLE = 256, LEVEL_ENTRIES = 1 << 20 };

/* A node of the real search costs this, and as much again for so many options that are left. */
enum { NODE_WORK = 300, OPTIONS_A_NODE = 100 };

typedef struct {
    uint32_t *uses;    /* By item. */
    uint32_t *options; /* That are still possible. */
    uint32_t option_count;
    uint32_t item, child_count; /* On which it branches. */
} node;

typedef struct {
    cover_problem problem;
    uint32_t *counts; /* By item. */
    node levels[2][LARGEST_SAMPLE];
    uint32_t room; /* Of a level. */
    uint64_t random_state;
} sampler;

static bool is_possible(const cover_problem *problem, const node *at, cover_row option)
{
    for (size_t i = option.first; i < option.end; i++)
        if (at->uses[problem->entries[i].item] >= problem->items[problem->entries[i].item].most)
            return false;
    return true;
}

/* Keeps those of the options that are possible, and chooses the item that has the fewest. */
static void open_node(sampler *self, node *made, const uint32_t *options, uint32_t count)
{
    const cover_problem *problem = &self->problem;
    memset(self->counts, 0, problem->item_count * sizeof *self->counts);
    made->option_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cover_row option = problem->options[options[i]];
        if (!is_possible(problem, made, option))
            continue;
        made->options[made->option_count++] = options[i];
        for (size_t entry = option.first; entry < option.end; entry++)
            self->counts[problem->entries[entry].item]++;
    }
    uint32_t fewest = UINT32_MAX;
    for (uint32_t item = 0; item < problem->item_count; item++) {
        if (problem->items[item].kind == ITEM_PRIMARY && made->uses[item] == 0 &&
            self->counts[item] < fewest) {
            made->item = item;
            fewest = self->counts[item];
        }
    }
    made->child_count = fewest == UINT32_MAX ? 0 : fewest;
}

static void open_child(sampler *self, node *child, const node *parent, uint64_t index)
{
    const cover_problem *problem = &self->problem;
    cover_row option = {0};
    for (uint64_t i = 0, passed = 0; passed <= index; i++) {
        option = problem->options[parent->options[i]];
        for (size_t entry = option.first; entry < option.end; entry++)
            passed += problem->entries[entry].item == parent->item;
    }
    memcpy(child->uses, parent->uses, problem->item_count * sizeof *child->uses);
    for (size_t entry = option.first; entry < option.end; entry++)
        child->uses[problem->entries[entry].item]++;
    open_node(self, child, parent->options, parent->option_count);
}

/* Draws one from each of `count` equal stretches of all the children. */
static void draw_children(sampler *self, node *children, uint32_t count, const node *parent,
                          uint64_t all_children)
{
    uint64_t before = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t first = i * all_children / count;
        const uint64_t length = (i + 1) * all_children / count - first;
        const uint64_t drawn = first + random_next(&self->random_state) % length;
        for (; drawn >= before + parent->child_count; parent++)
            before += parent->child_count;
        open_child(self, &children[i], parent, drawn - before);
    }
}

static uint64_t sample_levels(sampler *self, uint64_t enough)
{
    node *root = self->levels[0];
    for (uint32_t i = 0; i < self->problem.option_count; i++)
        root->options[i] = i;
    open_node(self, root, root->options, (uint32_t)self->problem.option_count);
    uint64_t work = 0;
    uint64_t nodes = 1;
    for (uint32_t depth = 0, count = 1; count > 0 && work < enough; depth++) {
        const node *level = self->levels[depth % 2];
        uint64_t children = 0;
        uint64_t options = 0;
        for (uint32_t i = 0; i < count; i++) {
            children += level[i].child_count;
            options += level[i].option_count;
        }
        const uint64_t node_work = NODE_WORK + NODE_WORK * options / count / OPTIONS_A_NODE;
        work = capped_sum(work, capped_product(nodes, node_work));
        nodes = capped_product(nodes, children) / count;
        count = (uint32_t)smaller(children, self->room);
        draw_children(self, self->levels[1 - depth % 2], count, level, children);
    }
    return work;
}

polya_status search_size_estimate(fault *why, uint64_t *work, const placement_set *all,
                                  uint64_t enough)
{
    sampler self = {0};
    placements_as_cover(&self.problem, all);
    const size_t items = self.problem.item_count;
    const size_t node_size = items + self.problem.option_count;
    self.room = (uint32_t)larger(
        smaller(LEVEL_ENTRIES / (items + self.problem.entry_count + 1), LARGEST_SAMPLE),
        LEAST_SAMPLE);
    self.counts = calloc(items + 2 * node_size * self.room + 1, sizeof *self.counts);
    const bool has_memory = self.counts && !self.problem.is_out_of_memory;
    for (size_t i = 0; has_memory && i < 2 * (size_t)self.room; i++) {
        uint32_t *uses = self.counts + items + i * node_size;
        self.levels[i % 2][i / 2] = (node){.uses = uses, .options = uses + items};
    }
    if (has_memory)
        *work = sample_levels(&self, enough);
    free(self.counts);
    cover_clear(&self.problem);
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(why);
}
