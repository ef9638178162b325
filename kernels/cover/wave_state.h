/* A partial exact cover that a team (team.h) changes together, for GPUs. Its keys and stacks are
 * those of sparse_state.h, but it takes all options that are forced at once, in a wave:
 *
 *     force      mark the options that the urgent items have left as taken, and as removed
 *     use        add them to their items, and list the items that this fills
 *     clear      mark the other options of those as removed
 *     count      lower the keys of the removed options' items, and list those that become urgent
 *
 * Each of these is a pass over a list of options or items, with a lane for each of their entries.
 * The order within a pass varies. But a forced option stays forced whatever else is taken, so the
 * last wave leaves the state that taking them one by one would, or both ways fail. */
#ifndef POLYA_KERNELS_COVER_WAVE_STATE_H
#define POLYA_KERNELS_COVER_WAVE_STATE_H

#include "common/team.h"
#include "common/unrolling.h"
#include "wave_layout.h"

/* The first keys and marks lie in local memory during a launch: 6.5 KB, which lets 32 teams share a
 * large GPU's compute unit. Tests keep fewer there. */
#ifndef LOCAL_KEYS
#define LOCAL_KEYS 1408
#endif
enum { LOCAL_MARK_WORDS = LOCAL_KEYS / 6 + 1 };

/* The colour of an item whose option gave it none. */
#define NO_COLOR UINT_MAX

typedef struct {
    uint first, end;
} span;

typedef struct {
    wave_position at;
    uint filled;       /* By this wave. */
    uint has_conflict; /* Among the options of this wave. */
    int keys[LOCAL_KEYS];
    uint marks[LOCAL_MARK_WORDS];
} wave_shared;

typedef struct {
    __global const sparse_tables *tables;
    __global const sparse_item *items;
    __global const uint *starts, *entries, *columns;
    __global wave_worker *worker;
    __global wave_level *levels;
    __global int *keys;
    __global uint *uses, *colors, *urgent, *filled, *removed, *taken;
    __global uint *marks; /* A bit for each option that is removed. */
    __local wave_shared *shared;
    uint row_bits, column_bits; /* An option, and a column, gets 2 to this power of lanes. */
} wave_search;

/* Enough lanes for a list of the mean length, as far as they divide the team. */
INLINE uint lane_bits(uint entries, uint lists)
{
    const uint mean = max(entries / max(lists, 1U), 1U);
    return min(32 - clz(mean - 1), 31 - clz(team_size() & -team_size()));
}

/* Shares a span of a stack among groups of lanes, and a span of a table among a group's lanes. */
#define FOR_EACH_BY_GROUP(index, of, bits)                                                         \
    _Pragma("nounroll") for (uint index = (of).first + (team_rank() >> (bits));                    \
                             (index) < (of).end; (index) += team_size() >> (bits))
#define FOR_EACH_IN_GROUP(index, of, bits)                                                         \
    _Pragma("nounroll") for (uint index = (of).first + team_rank() % (1U << (bits));               \
                             (index) < (of).end; (index) += 1U << (bits))

/* A barrier must follow. */
INLINE wave_search wave_open(__global const sparse_tables *tables, __global wave_worker *worker,
                             __local wave_shared *shared)
{
    wave_search self = {.tables = tables,
                        .items = TABLE_AT(sparse_item, tables, items),
                        .starts = TABLE_AT(uint, tables, starts),
                        .entries = TABLE_AT(uint, tables, entries),
                        .columns = TABLE_AT(uint, tables, columns),
                        .worker = worker,
                        .levels = ARRAY_AFTER(wave_level, worker),
                        .shared = shared};
    self.keys = (__global int *)(self.levels + tables->most_depth);
    self.uses = (__global uint *)self.keys + tables->item_count;
    self.colors = self.uses + tables->item_count;
    self.urgent = self.colors + tables->item_count;
    self.filled = self.urgent + tables->item_count;
    self.removed = self.filled + tables->item_count;
    self.taken = self.removed + tables->option_count;
    self.marks = self.taken + tables->option_count;
    self.row_bits = lane_bits(self.starts[tables->option_count], tables->option_count);
    self.column_bits = lane_bits(self.starts[tables->option_count], tables->item_count);

    FOR_EACH_SHARED (item, min(tables->item_count, (uint)LOCAL_KEYS))
        shared->keys[item] = self.keys[item];
    FOR_EACH_SHARED (word, min(wave_mark_words(tables), (uint)LOCAL_MARK_WORDS))
        shared->marks[word] = self.marks[word];
    if (team_rank() == 0)
        shared->at = worker->position;
    return self;
}

/* Local memory does not outlast a launch. */
INLINE void wave_close(const wave_search *self)
{
    FOR_EACH_SHARED (item, min(self->tables->item_count, (uint)LOCAL_KEYS))
        self->keys[item] = self->shared->keys[item];
    FOR_EACH_SHARED (word, min(wave_mark_words(self->tables), (uint)LOCAL_MARK_WORDS))
        self->marks[word] = self->shared->marks[word];
    if (team_rank() == 0)
        self->worker->position = self->shared->at;
}

INLINE int key_of(const wave_search *self, uint item)
{
    return item < LOCAL_KEYS ? self->shared->keys[item] : self->keys[item];
}

/* Returns the new key. */
INLINE int add_to_key(const wave_search *self, uint item, int change)
{
    return change + (item < LOCAL_KEYS ? atomic_add(self->shared->keys + item, change)
                                       : atomic_add(self->keys + item, change));
}

INLINE bool is_removed(const wave_search *self, uint option)
{
    const uint word = option / 32;
    return (word < LOCAL_MARK_WORDS ? self->shared->marks[word] : self->marks[word]) >>
               option % 32 &
           1;
}

/* Marks the option, and stacks it. Returns false if that has been done, perhaps by another lane. */
INLINE bool remove_option(const wave_search *self, uint option)
{
    const uint word = option / 32;
    const uint bit = 1U << option % 32;
    const uint marks = word < LOCAL_MARK_WORDS ? atomic_or(self->shared->marks + word, bit)
                                               : atomic_or(self->marks + word, bit);
    if (marks & bit)
        return false;
    self->removed[atomic_inc(&self->shared->at.removed)] = option;
    return true;
}

INLINE void unmark_option(const wave_search *self, uint option)
{
    const uint word = option / 32;
    const uint others = ~(1U << option % 32);
    if (word < LOCAL_MARK_WORDS)
        atomic_and(self->shared->marks + word, others);
    else
        atomic_and(self->marks + word, others);
}

INLINE span row_of(const wave_search *self, uint option)
{
    return (span){self->starts[option], self->starts[option + 1]};
}

INLINE span column_of(const wave_search *self, uint item)
{
    return (span){self->items[item].column, self->items[item + 1].column};
}

INLINE void note_key(const wave_search *self, uint item, int key)
{
    if (key == 0)
        self->urgent[atomic_inc(&self->shared->at.urgent)] = item;
    else if (key < 0)
        atomic_or(&self->shared->at.has_failed, 1);
}

/* Gives these items their first keys. */
INLINE void wave_prepare(const wave_search *self, span items)
{
    FOR_EACH_BY_GROUP (item, items, 0) {
        const span column = column_of(self, item);
        const int least = (int)self->items[item].least;
        const int key = (int)(column.end - column.first) + (least > 0 ? -least : SPARSE_MET);
        note_key(self, item, add_to_key(self, item, key));
    }
}

/* Starts a child's first wave: removes the options at these places among the columns, and takes
 * the one at `chosen` if that is one of them. */
INLINE void wave_choose(const wave_search *self, span places, uint chosen)
{
    FOR_EACH_BY_GROUP (place, places, 0)
        if (remove_option(self, self->columns[place]) && place == chosen)
            self->taken[self->shared->at.taken++] = self->columns[place];
}

INLINE void wave_force(const wave_search *self, span urgent)
{
    FOR_EACH_BY_GROUP (i, urgent, self->column_bits) {
        const span column = column_of(self, self->urgent[i]);
        FOR_EACH_IN_GROUP (place, column, self->column_bits) {
            const uint option = self->columns[place];
            if (remove_option(self, option))
                self->taken[atomic_inc(&self->shared->at.taken)] = option;
        }
    }
}

/* What an item's use of this number, from 1, adds to its key. */
INLINE int key_of_use(sparse_item item, uint use)
{
    return (use <= item.least) + (use == item.least) * SPARSE_MET;
}

/* Returns false if another option has given the item another colour, or one of the two has none. */
INLINE bool give_color(const wave_search *self, uint item, uint entry)
{
    const uint color = TABLE_AT(uint, self->tables, entry_colors)[entry];
    const uint before = atomic_cmpxchg(self->colors + item, 0, color == 0 ? NO_COLOR : color);
    return before == 0 || before == color;
}

INLINE void wave_use(const wave_search *self, span taken)
{
    FOR_EACH_BY_GROUP (i, taken, self->row_bits) {
        const span row = row_of(self, self->taken[i]);
        FOR_EACH_IN_GROUP (entry, row, self->row_bits) {
            const uint item = self->entries[entry];
            const sparse_item own = self->items[item];
            const uint use = atomic_inc(self->uses + item) + 1;
            const int key = add_to_key(self, item, key_of_use(own, use));
            /* The key still includes this option. */
            if (use == own.most && key != SPARSE_MET + 1)
                self->filled[atomic_inc(&self->shared->filled)] = item;
            if (own.has_colors ? !give_color(self, item, entry) : use > own.most)
                atomic_or(&self->shared->has_conflict, 1);
        }
    }
}

INLINE void wave_clear(const wave_search *self, span filled)
{
    __global const uint *colors = TABLE_AT(uint, self->tables, column_colors);
    FOR_EACH_BY_GROUP (i, filled, self->column_bits) {
        const uint item = self->filled[i];
        const span column = column_of(self, item);
        const uint color = self->items[item].has_colors ? self->colors[item] : NO_COLOR;
        FOR_EACH_IN_GROUP (place, column, self->column_bits)
            if (color == NO_COLOR || colors[place] != color)
                remove_option(self, self->columns[place]);
    }
}

/* Between two forcings keys only fall, so an item is listed once at most. */
INLINE void wave_count(const wave_search *self, span removed)
{
    FOR_EACH_BY_GROUP (i, removed, self->row_bits) {
        const span row = row_of(self, self->removed[i]);
        FOR_EACH_IN_GROUP (entry, row, self->row_bits)
            note_key(self, self->entries[entry], add_to_key(self, self->entries[entry], -1));
    }
}

INLINE void wave_untake(const wave_search *self, span taken)
{
    FOR_EACH_BY_GROUP (i, taken, self->row_bits) {
        const span row = row_of(self, self->taken[i]);
        FOR_EACH_IN_GROUP (entry, row, self->row_bits) {
            const uint item = self->entries[entry];
            const sparse_item own = self->items[item];
            const uint use = atomic_dec(self->uses + item);
            add_to_key(self, item, -key_of_use(own, use));
            if (own.has_colors && use == 1)
                self->colors[item] = 0;
        }
    }
}

/* Those from `counted` on have not lowered any key. */
INLINE void wave_restore(const wave_search *self, span removed, uint counted)
{
    FOR_EACH_BY_GROUP (i, removed, 0)
        unmark_option(self, self->removed[i]);
    removed.end = counted;
    FOR_EACH_BY_GROUP (i, removed, self->row_bits) {
        const span row = row_of(self, self->removed[i]);
        FOR_EACH_IN_GROUP (entry, row, self->row_bits)
            add_to_key(self, self->entries[entry], 1);
    }
}

#endif
