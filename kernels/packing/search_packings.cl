/* Counts or lists the packings of a figure, always filling the cell, or placing the piece, that has
 * the fewest placements left.
 *
 * Near the root, the placements that are still possible are a set of bits, and so are those of each
 * item. As soon as 64 items are left they are numbered afresh, and the whole subtree is searched
 * with a word for each placement (packing_narrow.h). A unit is a share of the tree (tree_share.h),
 * whose first level is the roots. In a count on a GPU, this search only walks down to the unit's
 * subtrees, and a team counts each (cover/subtree_search.h). */
#include "cover/subtree_splits.h"
#include "packing_narrow.h"

enum { IS_COVERED = 0xFFFF };

typedef struct {
    __global const packing_tables *tables;
    __global const ulong *columns;
    __global const packing_band *bands;
    __global const uint *starts;
    __global const ushort *entries;
    __global packing_worker *worker;
    __global wide_level *levels;
    __global ulong *actives;
    __global uint *chosen, *uses;
    __global ushort *labels; /* IS_COVERED, or the item's number in the last narrow frame. */
    /* In `chosen`, of the placement that starts at a cell; may be stale. */
    __global ushort *places;
    subtree below;
} packer;

static packer open_packer(__global const packing_tables *tables, const pool *tasks,
                          __local subtree_shared *shared)
{
    packer self = {.tables = tables,
                   .columns = TABLE_AT(ulong, tables, columns),
                   .bands = TABLE_AT(packing_band, tables, bands),
                   .starts = TABLE_AT(uint, tables, starts),
                   .entries = TABLE_AT(ushort, tables, entries),
                   .worker = (__global packing_worker *)tasks->slot};
    self.levels = ARRAY_AFTER(wide_level, self.worker);
    self.actives = (__global ulong *)(self.levels + tables->most_depth);
    self.chosen =
        (__global uint *)(self.actives + (size_t)(tables->most_depth + 1) * tables->words);
    self.uses = self.chosen + tables->most_depth;
    self.labels = (__global ushort *)(self.uses + tables->counter_count);
    self.places = self.labels + tables->item_count;
    self.below = subtree_open(tables, tables->subtree, tasks, self.uses, shared);
    return self;
}

static __global ulong *active_at(const packer *self, uint depth)
{
    return self->actives + (size_t)depth * self->tables->words;
}

static __global const ulong *column_of(const packer *self, uint item)
{
    return self->columns + (size_t)item * self->tables->words;
}

/* Kept in the packer, this pointer would cost a GPU a fifth of its resident warps. */
static __global const packing_range *bounds_of(const packer *self)
{
    return TABLE_AT(packing_range, self->tables, bounds);
}

/* Makes the active set of the next depth. */
static void place(const packer *self, uint depth, uint placement)
{
    const uint items = self->tables->item_count;
    __global const ulong *restrict before = active_at(self, depth);
    __global ulong *restrict active = active_at(self, depth + 1);
    for (uint word = 0, words = self->tables->words; word < words; word++)
        active[word] = before[word];
    for (uint entry = self->starts[placement]; entry < self->starts[placement + 1]; entry++) {
        const uint item = self->entries[entry];
        if (item < items) {
            self->labels[item] = IS_COVERED;
            self->worker->open_count--;
        } else if (++self->uses[item - items] + 1 < bounds_of(self)[item - items].end) {
            continue;
        }
        __global const ulong *restrict column = column_of(self, item);
        for (uint word = self->bands[item].first, end = self->bands[item].end; word < end; word++)
            active[word] &= ~column[word];
    }
    self->chosen[depth] = placement;
    self->levels[depth].is_placed = true;
}

static void lift(const packer *self, uint placement)
{
    const uint items = self->tables->item_count;
    for (uint entry = self->starts[placement]; entry < self->starts[placement + 1]; entry++) {
        const uint item = self->entries[entry];
        if (item < items) {
            self->labels[item] = 0;
            self->worker->open_count++;
        } else {
            self->uses[item - items]--;
        }
    }
}

static ulong narrow_items(const packer *self, uint placement)
{
    const uint items = self->tables->item_count;
    ulong set = 0;
    for (uint entry = self->starts[placement], end = self->starts[placement + 1]; entry < end;
         entry++) {
        const uint item = self->entries[entry];
        set |= 1UL << (item < items ? self->labels[item] : item - items);
    }
    return set;
}

static void start_narrow(const packer *self, __global const ulong *active)
{
    __global narrow_frame *frame = &self->worker->narrow;
    const uint counters = self->tables->counter_count;
    uint labelled = counters;
    for (uint item = 0; item < self->tables->item_count; item++) {
        if (self->labels[item] == IS_COVERED)
            continue;
        frame->items[labelled] = (ushort)item;
        self->labels[item] = (ushort)labelled++;
    }
    uint count = 0;
    for (uint word = 0; word < self->tables->words; word++)
        for (ulong rest = active[word]; rest; rest &= rest - 1)
            frame->list[count++] = narrow_items(self, 64 * word + lowest_long(rest));
    const ulong open = first_members(labelled) >> counters << counters;
    self->worker->narrow_depth = branch_narrow(frame->levels, frame->list, count, 0, open);
}

/* The placement that a narrow level has chosen is among those of its first cell. Those of a
 * coloured piece may have the same items; the level tries all of these, so its nth stands for their
 * nth. */
static uint widen(const packer *self, __global const narrow_level *level, ulong counters)
{
    __global const narrow_frame *frame = &self->worker->narrow;
    const ulong items = frame->list[level->next - 1];
    uint earlier = 0;
    ROLLED (child, level->next - 1U - level->rest)
        earlier += frame->list[level->rest + child] == items;
    const uint cell = frame->items[lowest_long(items & ~counters)];
    __global const ulong *active = active_at(self, self->worker->depth);
    for (uint word = self->bands[cell].end; word-- > 0;)
        for (ulong rest = active[word] & column_of(self, cell)[word]; rest; rest &= rest - 1)
            if (narrow_items(self, 64 * word + lowest_long(rest)) == items && earlier-- == 0)
                return 64 * word + lowest_long(rest);
    return 0;
}

/* Returns the number of placements if the level has no child left. */
static uint next_child(const packer *self, __global wide_level *level, __global const ulong *active)
{
    __global const ulong *column = column_of(self, level->item);
    for (uint word = level->next / 64; word < self->bands[level->item].end; word++) {
        ulong rest = active[word] & column[word] &
                     ULONG_MAX << (word == level->next / 64 ? level->next % 64 : 0);
        for (; rest && level->skip > 0; level->skip--)
            rest &= rest - 1;
        if (rest) {
            level->skip = level->stride - 1;
            level->next = 64 * word + lowest_long(rest) + 1;
            return level->next - 1;
        }
    }
    return self->tables->placement_count;
}

static void hand_over(const packer *self, __global const ulong *active, __global wide_level *level)
{
    __global const packing_worker *worker = self->worker;
    subtree_top top = {.open_count = worker->open_count, .weight = 1};
    for (uint word = 0; word < self->tables->words; word++)
        for (ulong rest = active[word]; rest; rest &= rest - 1)
            self->below.lists[top.option_count++] = 64 * word + lowest_long(rest);
    for (uint child; (child = next_child(self, level, active)) < self->tables->placement_count;)
        self->below.children[top.child_count++] = child;
    subtree_start(&self->below, top);
}

/* Its active placements; it may stop counting once there are `enough`. */
static uint count_placements(const packer *self, __global const ulong *active, uint item,
                             uint enough)
{
    __global const ulong *column = column_of(self, item);
    uint count = 0;
    for (uint word = self->bands[item].first, end = self->bands[item].end;
         word < end && count < enough; word++)
        count += (uint)popcount(active[word] & column[word]);
    return count;
}

static void branch_wide(const packer *self, __global const ulong *active, tree_share share)
{
    uint least_rank = UINT_MAX;
    uint best = 0;
    for (uint item = 0; item < self->tables->item_count && least_rank > 0; item++) {
        if (self->labels[item] == IS_COVERED)
            continue;
        const uint handicap = self->bands[item].handicap;
        const uint count =
            count_placements(self, active, item, max(sub_sat(least_rank, handicap), 2U));
        const uint rank = count > 1 ? count + handicap : count;
        best = rank < least_rank ? item : best;
        least_rank = min(least_rank, rank);
    }
    if (least_rank > 0) {
        const uint least = least_rank > 1 ? least_rank - self->bands[best].handicap : 1;
        const child_range own_children = share_children(share, least);
        __global wide_level *level = self->levels + self->worker->depth;
        *level = (wide_level){.share = own_children.of_each,
                              .item = best,
                              .skip = own_children.first,
                              .stride = own_children.stride};
        if (subtree_is_wanted(&self->below, level->share))
            hand_over(self, active, level);
        else
            self->worker->depth++;
    }
}

/* Takes up the node after the placements so far. */
static void visit(const packer *self, tree_share share)
{
    __global packing_worker *worker = self->worker;
    __global const ulong *active = active_at(self, worker->depth);
    uint count = 0;
    for (uint word = 0; word < self->tables->words; word++)
        count += (uint)popcount(active[word]);
    if (worker->open_count == 0)
        worker->solution_length = share_counts_leaf(share) ? worker->depth + 1 : 0;
    else if (share_is_whole(share) && !subtree_is_wanted(&self->below, share) &&
             count <= NARROW_PLACEMENTS &&
             worker->open_count + self->tables->counter_count <= NARROW_ITEMS)
        start_narrow(self, active);
    else
        branch_wide(self, active, share);
}

static void advance_wide(const packer *self)
{
    const uint depth = self->worker->depth - 1;
    __global wide_level *level = self->levels + depth;
    if (level->is_placed)
        lift(self, self->chosen[depth]);
    const uint placement = next_child(self, level, active_at(self, depth));
    if (placement == self->tables->placement_count) {
        self->worker->depth--;
        return;
    }
    place(self, depth, placement);
    visit(self, level->share);
}

static void advance_narrow(const packer *self, int *steps, bool is_listing)
{
    __global packing_worker *worker = self->worker;
    const narrow_search search = {&worker->narrow, self->uses, bounds_of(self),
                                  (1UL << self->tables->counter_count) - 1};
    bool is_solved = false;
    worker->narrow_depth = search_narrow(&search, &is_solved, steps, worker->narrow_depth);
    /* A count with no symmetry needs only the number of solutions. */
    for (uint i = 0;
         is_solved && (is_listing || self->tables->symmetry_count > 1) && i < worker->narrow_depth;
         i++)
        self->chosen[worker->depth + i] = widen(self, worker->narrow.levels + i, search.counters);
    worker->solution_length = is_solved ? worker->depth + worker->narrow_depth + 1 : 0;
}

/* Returns whether the team has a step to take. */
static bool advance_below(const packer *self, int *steps)
{
    const subtree_event event = subtree_advance(&self->below, steps);
    if (event == SUBTREE_HAS_SOLUTION) {
        const uint depth = self->worker->depth;
        const uint length = self->below.worker->depth;
        for (uint i = 0; self->tables->symmetry_count > 1 && i < length; i++)
            self->chosen[depth + i] = self->below.levels[i].chosen;
        self->worker->solution_length = depth + length + 1;
    }
    return event == SUBTREE_HAS_STEP;
}

/* A forced placement is a level with no other child. */
static void start_root(const packer *self)
{
    __global packing_worker *worker = self->worker;
    worker->root = worker->next_root;
    worker->next_root += worker->root_stride;
    __global const packing_root *root = TABLE_AT(packing_root, self->tables, roots) + worker->root;
    for (; worker->depth < root->count; worker->depth++) {
        self->levels[worker->depth] = (wide_level){.next = self->tables->placement_count};
        place(self, worker->depth, root->placements[worker->depth]);
    }
    visit(self, worker->root_share);
}

static void start_unit(const packer *self, const pool *tasks)
{
    __global packing_worker *worker = self->worker;
    if (HAS_TEAMS && pool_taken_split(tasks)) {
        subtree_start_split(&self->below, pool_taken_split(tasks));
        worker->root = pool_taken_split(tasks)[SPLIT_NOTE];
        worker->next_root = self->tables->root_count;
        return;
    }
    const uint count = self->tables->placement_count;
    const child_range own_children = share_children(
        share_of_task(tasks->slot->task, self->tables->units), self->tables->root_count);
    worker->root_share = own_children.of_each;
    worker->next_root = own_children.first;
    worker->root_stride = own_children.stride;
    worker->open_count = self->tables->item_count;
    for (uint word = 0; word < self->tables->words; word++)
        self->actives[word] = word < count / 64 ? ULONG_MAX : (1UL << count % 64) - 1;
}

static bool is_kept_by(const packer *self, uint length, uint symmetry)
{
    __global const uint *images =
        TABLE_AT(uint, self->tables, images) + (size_t)symmetry * self->tables->placement_count;
    for (uint i = 0; i < length; i++) {
        const uint image = images[self->chosen[i]];
        const uint place = self->places[self->entries[self->starts[image]]];
        if (place >= length || self->chosen[place] != image)
            return false;
    }
    return true;
}

/* A record is the root, the number of placements, and then they. Returns false if the solution must
 * wait for the next launch. */
static bool take_solution(const packer *self, pool *tasks, uint length)
{
    __global packing_worker *worker = self->worker;
    for (uint i = 0; i < self->tables->counter_count; i++)
        if (self->uses[i] < bounds_of(self)[i].first)
            return true;
    if (tasks->is_listing) {
        __global uint *record = pool_new_record(tasks);
        for (uint i = 0; record && i < length + 2; i++)
            record[i] = i == 0 ? worker->root : i == 1 ? length : self->chosen[i - 2];
        return record != 0;
    }
    for (uint i = 0; self->tables->symmetry_count > 1 && i < length; i++)
        self->places[self->entries[self->starts[self->chosen[i]]]] = (ushort)i;
    const uint weight = TABLE_AT(packing_root, self->tables, roots)[worker->root].weight;
    worker->sums[0] += weight;
    for (uint symmetry = 0; symmetry < self->tables->symmetry_count; symmetry++) {
        const uint kept = symmetry == 0 || is_kept_by(self, length, symmetry) ? weight : 0;
        worker->sums[1] += symmetry < self->tables->rotation_count ? kept : 0;
        worker->sums[2] += kept;
    }
    tasks->steps -= (int)(length + self->tables->symmetry_count) / 4;
    return true;
}

static void finish_unit(const packer *self, pool *tasks)
{
    for (uint i = 0; i < PACKING_TOTALS; i++) {
        pool_add(tasks, i, self->worker->sums[i], 0);
        self->worker->sums[i] = 0;
    }
    pool_finish(tasks);
}

/* Returns true when the team has a step to take, and false at the end of the launch. */
static bool lead(packer *self, pool *tasks)
{
    __global packing_worker *worker = self->worker;
    while (pool_next(tasks)) {
        if (tasks->is_new)
            start_unit(self, tasks);
        if (worker->solution_length > 0 && !take_solution(self, tasks, worker->solution_length - 1))
            break;
        worker->solution_length = 0;
        if (subtree_is_under_way(&self->below)) {
            const path_above above = {self->chosen, worker->depth, 1, worker->root};
            if (subtree_share_work(&self->below, tasks, above))
                break;
            if (advance_below(self, &tasks->steps))
                return true;
            continue;
        }
        if (worker->narrow_depth > 0) {
            advance_narrow(self, &tasks->steps, tasks->is_listing);
            continue;
        }
        tasks->steps -= (int)(20 + self->tables->item_count * self->tables->words / 64);
        if (worker->depth > 0)
            advance_wide(self);
        else if (worker->next_root < self->tables->root_count)
            start_root(self);
        else
            finish_unit(self, tasks);
    }
    return false;
}

__kernel void search_packings(POOL_PARAMETERS, __global const packing_tables *restrict tables)
{
    __local subtree_shared shared;
    pool tasks = SUBTREE_POOL_OPEN();
    packer self = open_packer(tables, &tasks, &shared);
    while (subtree_take_step(&self.below, team_rank() == 0 && lead(&self, &tasks))) {
    }
    sign_receipt(&control->receipt);
}
