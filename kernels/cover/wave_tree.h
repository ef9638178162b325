/* The tree of sparse_tree.h, node for node, searched by a team on the state of wave_state.h. Its
 * first work-item, the leader, keeps the path and plans each step, and all of them take it. */
#ifndef POLYA_KERNELS_COVER_WAVE_TREE_H
#define POLYA_KERNELS_COVER_WAVE_TREE_H

#include "wave_state.h"

/* A step scans so many items for each lane, or counts so many options for each group of lanes. The
 * rest is spared if one of those has the least possible key, or fails. */
#ifndef SCANS_A_STEP
#define SCANS_A_STEP 16
#endif
enum { COUNTS_A_STEP = 8 };

/* What the current node is at. */
enum { IS_STARTING, IS_LEAVING, IS_FORCING, IS_SEEKING_NEEDY, IS_SEEKING_OPTIONAL, IS_SOLVED };

typedef enum {
    NO_STEP,
    STEP_PREPARE,
    STEP_CHOOSE,
    STEP_FORCE,
    STEP_GO_BACK,
    STEP_SCAN_NEEDY,
    STEP_SCAN_BINDING,
    STEP_SCAN_ANY
} wave_step_kind;

typedef struct {
    uint kind;
    span work;    /* Of items, places, urgent items or removed options, as the kind needs. */
    span taken;   /* To go back on. A wave's own start at `end`. */
    uint chosen;  /* For STEP_CHOOSE. */
    uint counted; /* Before the step. */
} wave_step;

typedef enum {
    WAVE_GOES_ON,
    WAVE_HAS_STEP,
    WAVE_HAS_BRANCHED,  /* There is a new level, and none of its children has been entered. */
    WAVE_HAS_SOLUTIONS, /* Again and again, until the caller sets IS_LEAVING. */
    WAVE_IS_DONE
} wave_event;

INLINE uint wave_options_left(const wave_search *self)
{
    return self->tables->option_count - self->shared->at.removed;
}

INLINE wave_event plan(const wave_search *self, __local wave_step *step, uint kind, span work)
{
    step->kind = kind;
    step->work = work;
    step->taken.end = self->shared->at.taken;
    step->counted = self->shared->at.counted;
    self->shared->filled = self->shared->has_conflict = 0;
    return WAVE_HAS_STEP;
}

/* Moves `*done` past the next items, and returns them. */
INLINE span next_items(const wave_search *self, __local uint *done)
{
    const uint first = *done;
    *done = min(first + SCANS_A_STEP * team_size(), self->tables->item_count);
    return (span){first, *done};
}

/* Plans the next wave, if one is due. Forcing waits until the keys are up to date. */
INLINE bool wave_plan_wave(const wave_search *self, __local wave_step *step)
{
    __local wave_position *at = &self->shared->at;
    const bool is_counted = at->counted == at->removed;
    if (at->phase != IS_FORCING || at->has_failed || (is_counted && at->urgent == 0))
        return false;
    const uint urgent = is_counted ? at->urgent : 0;
    at->urgent -= urgent;
    plan(self, step, STEP_FORCE, (span){0, urgent});
    return true;
}

INLINE void start_scan(const wave_search *self, uint phase, uint first_item)
{
    self->shared->at.phase = phase;
    self->shared->at.scanned = first_item;
    self->shared->at.best_rating = SPARSE_MET;
}

INLINE void branch(const wave_search *self, uint item)
{
    __local wave_position *at = &self->shared->at;
    const int key = key_of(self, item);
    const bool is_optional = key >= SPARSE_MET;
    const uint children = (uint)key % SPARSE_MET + 1;
    const child_range own = share_children(at->share, children);
    /* Child 0 takes nothing if it may, and else leaves just enough options for the uses lacking. */
    const int lacking = is_optional ? 0 : (int)(self->items[item].least - self->uses[item]);
    self->levels[at->depth++] = (wave_level){.share = own.of_each,
                                             .removed = at->removed,
                                             .taken = at->taken,
                                             .item = item,
                                             .is_optional = is_optional,
                                             .next = own.first,
                                             .stride = own.stride,
                                             .end = children,
                                             .place = column_of(self, item).end,
                                             .child_at_place = -lacking};
    at->phase = IS_LEAVING;
}

/* Nothing is forced, so no rating is below 1. */
INLINE wave_event seek_item(const wave_search *self, __local wave_step *step, uint most_free)
{
    __local wave_position *at = &self->shared->at;
    const bool is_needy = at->phase == IS_SEEKING_NEEDY;
    const uint left = wave_options_left(self);
    if (at->best_rating > 1 && at->scanned < self->tables->item_count && left > 0) {
        const uint if_optional = left > most_free ? STEP_SCAN_ANY : STEP_SCAN_BINDING;
        return plan(self, step, is_needy ? STEP_SCAN_NEEDY : if_optional,
                    next_items(self, &at->scanned));
    }
    if (at->best_rating < SPARSE_MET) {
        branch(self, at->best_item);
        return WAVE_HAS_BRANCHED;
    }
    if (is_needy)
        start_scan(self, IS_SEEKING_OPTIONAL, 0);
    else
        at->phase = share_counts_leaf(at->share) ? IS_SOLVED : IS_LEAVING;
    return WAVE_GOES_ON;
}

INLINE wave_event go_back(const wave_search *self, __local wave_step *step,
                          __global const wave_level *to)
{
    __local wave_position *at = &self->shared->at;
    plan(self, step, STEP_GO_BACK, (span){to->removed, at->removed});
    step->taken.first = at->taken = to->taken;
    at->removed = at->counted = to->removed;
    at->urgent = at->has_failed = 0;
    return WAVE_HAS_STEP;
}

/* A child does without the options that come before its own in the column. */
INLINE wave_event enter_child(const wave_search *self, __local wave_step *step,
                              __global wave_level *level)
{
    const span column = column_of(self, level->item);
    uint place = level->place;
    for (int child = level->child_at_place; child < (int)level->next;)
        child += !is_removed(self, self->columns[--place]);
    level->place = step->chosen = place;
    level->child_at_place = (int)level->next;
    level->next += level->stride;
    self->shared->at.share = level->share;
    self->shared->at.phase = IS_FORCING;
    return plan(self, step, STEP_CHOOSE, (span){column.first, min(place + 1, column.end)});
}

/* Goes back to the deepest level that has a child left, or to the root. That keeps its forced
 * options, or its failure, for the next task. */
INLINE wave_event leave_node(const wave_search *self, __local wave_step *step)
{
    __local wave_position *at = &self->shared->at;
    if (at->depth == 0)
        return WAVE_IS_DONE;
    __global wave_level *level = self->levels + at->depth - 1;
    for (; at->depth > 1 && level->next >= level->end; level--)
        at->depth--;
    if (at->removed > level->removed)
        return go_back(self, step, level);
    if (level->next < level->end)
        return enter_child(self, step, level);
    at->depth = 0;
    return WAVE_IS_DONE;
}

/* For the leader. `most_free` is as in sparse_search. */
INLINE wave_event wave_advance(const wave_search *self, __local wave_step *step, uint most_free)
{
    __local wave_position *at = &self->shared->at;
    if (at->phase == IS_STARTING) {
        if (at->ready_keys < self->tables->item_count)
            return plan(self, step, STEP_PREPARE, next_items(self, &at->ready_keys));
        at->phase = IS_FORCING;
    }
    if (wave_plan_wave(self, step))
        return WAVE_HAS_STEP;
    if (at->phase == IS_LEAVING || at->has_failed) {
        at->phase = IS_LEAVING;
        return leave_node(self, step);
    }
    if (at->phase == IS_SOLVED)
        return WAVE_HAS_SOLUTIONS;
    if (at->phase == IS_FORCING && at->depth > 0 && self->levels[at->depth - 1].is_optional)
        start_scan(self, IS_SEEKING_OPTIONAL, self->levels[at->depth - 1].item);
    else if (at->phase == IS_FORCING)
        start_scan(self, IS_SEEKING_NEEDY, 0);
    return seek_item(self, step, most_free);
}

/* The node branches on the first item of the least rating, if that is below SPARSE_MET. */
typedef struct {
    int rating;
    uint item;
} candidate;

INLINE bool is_optional_choice(const wave_search *self, uint kind, uint item)
{
    const uint options = (uint)(key_of(self, item) - SPARSE_MET);
    if (kind == STEP_SCAN_ANY)
        return options > 0;
    const uint room = sub_sat(self->items[item].most, self->uses[item]);
    return room > 0 && options > room;
}

/* The best of this lane's items. */
INLINE candidate scan(const wave_search *self, uint kind, span items)
{
    candidate best = {SPARSE_MET, 0};
    if (kind == STEP_SCAN_NEEDY) {
        FOR_EACH_BY_GROUP (item, items, 0)
            if (key_of(self, item) < best.rating)
                best = (candidate){key_of(self, item), item};
    } else {
        FOR_EACH_BY_GROUP (item, items, 0)
            if (best.rating > 1 && is_optional_choice(self, kind, item))
                best = (candidate){1, item};
    }
    return best;
}

/* The part of a step before its first barrier. */
INLINE candidate begin_step(const wave_search *self, __local const wave_step *step)
{
    const span work = step->work;
    candidate best = {SPARSE_MET, 0};
    if (step->kind == STEP_FORCE) {
        wave_force(self, work);
    } else if (step->kind == STEP_CHOOSE) {
        wave_choose(self, work, step->chosen);
    } else if (step->kind == STEP_GO_BACK) {
        wave_untake(self, step->taken);
        wave_restore(self, work, step->counted);
    } else if (step->kind == STEP_PREPARE) {
        wave_prepare(self, work);
    } else {
        best = scan(self, step->kind, work);
        /* A better rating voids the item of earlier steps. */
        if (best.rating < SPARSE_MET &&
            atomic_min(&self->shared->at.best_rating, best.rating) > best.rating)
            atomic_xchg(&self->shared->at.best_item, UINT_MAX);
    }
    return best;
}

/* For the whole team. A step that is no wave finds the lists of the later passes empty. */
INLINE void wave_take_step(const wave_search *self, __local const wave_step *step)
{
    __local wave_shared *shared = self->shared;
    const candidate best = begin_step(self, step);
    team_barrier();
    if (best.rating < SPARSE_MET && best.rating == shared->at.best_rating)
        atomic_min(&shared->at.best_item, best.item);
    wave_use(self, (span){step->taken.end, shared->at.taken});
    team_barrier();
    wave_clear(self, (span){0, shared->has_conflict ? 0 : shared->filled});
    team_barrier();
    const uint batch = shared->has_conflict ? 0 : COUNTS_A_STEP * team_size() >> self->row_bits;
    const span removed = {step->counted, min(step->counted + batch, shared->at.removed)};
    wave_count(self, removed);
    if (team_rank() == 0) {
        shared->at.counted = removed.end;
        if (shared->has_conflict)
            shared->at.has_failed = true;
    }
    team_barrier();
}

#endif
