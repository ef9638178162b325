#include "packing/memo/bounds.h"

#include "base/array.h"

typedef struct {
    kind_bounds *bounds;
    uint32_t kind_count;
    uint32_t volume;
    uint32_t sizes[MAX_KINDS]; /* 0 for a kind with no placement. */
    uint32_t room[MAX_KINDS];  /* No packing has more, whatever the bounds. */
} bound_set;

/* Each of these keeps the set of packings as it is, so they may follow one another in any order. */
static void drop_most_if_implied(bound_set *self, uint32_t kind)
{
    uint64_t others = 0;
    for (uint32_t i = 0; i < self->kind_count; i++)
        others += i == kind ? 0 : (uint64_t)self->bounds[i].least * self->sizes[i];
    const uint64_t left = self->volume - smaller(others, self->volume);
    if (smaller(left / self->sizes[kind], self->room[kind]) <= self->bounds[kind].most)
        self->bounds[kind].most = UNBOUNDED;
}

static void drop_least_if_implied(bound_set *self, uint32_t kind)
{
    uint64_t others = 0;
    for (uint32_t i = 0; i < self->kind_count; i++)
        others += i == kind ? 0 : smaller(self->bounds[i].most, self->room[i]) * self->sizes[i];
    const uint64_t left = self->volume - smaller(others, self->volume);
    if ((left + self->sizes[kind] - 1) / self->sizes[kind] >= self->bounds[kind].least)
        self->bounds[kind].least = 0;
}

/* If all kinds but one are counted, the filled volume gives the number of that one too. Its upper
 * bound then adds no state, and ends hopeless ones early. */
static void restore_free_bound(bound_set *self, const placement_set *all)
{
    uint32_t counted = 0;
    uint32_t uncounted = 0;
    uint32_t last = 0;
    for (uint32_t kind = 0; kind < self->kind_count; kind++) {
        if (self->sizes[kind] == 0)
            continue;
        const bool is_counted = self->bounds[kind].most != UNBOUNDED;
        counted += is_counted;
        uncounted += !is_counted;
        last = is_counted ? last : kind;
    }
    if (counted > 0 && uncounted == 1 && all->kinds[last].most < self->room[last])
        self->bounds[last].most = all->kinds[last].most;
}

bool bounds_find(kind_bounds bounds[MAX_KINDS], const placement_set *all)
{
    bound_set self = {.bounds = bounds, .kind_count = all->hole + 1, .volume = all->cell_count};
    for (size_t number = 0; number < all->placements.count; number++) {
        const placement next = placement_at(all, number);
        self.sizes[next.kind] = next.size;
        self.room[next.kind] += self.room[next.kind] < self.volume / next.size;
    }
    for (uint32_t kind = 0; kind < self.kind_count; kind++) {
        const piece_kind *given = &all->kinds[kind];
        if (given->least > smaller(given->most, self.room[kind]))
            return false;
        bounds[kind] =
            (kind_bounds){given->least, given->most < self.room[kind] ? given->most : UNBOUNDED};
    }

    /* Where either can go, an exact number keeps its upper bound, which acts at once. A range keeps
     * its lower bound, whose counter stops sooner. */
    for (uint32_t kind = 0; kind < self.kind_count; kind++)
        if (self.sizes[kind] > 0 && bounds[kind].least < bounds[kind].most)
            drop_most_if_implied(&self, kind);
    for (uint32_t kind = 0; kind < self.kind_count; kind++)
        if (self.sizes[kind] > 0)
            drop_least_if_implied(&self, kind);
    restore_free_bound(&self, all);
    return true;
}
