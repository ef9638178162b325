/* Finds braids. A single is a candidate that is left alone in one of its variables. A braid is a
 * set of singles that follow from assuming its target, and end in a contradiction. Each set is met
 * once: a single that has been tried is barred from the sets of its later siblings. */
#include "rating/chains.h"

/* With fewer steps left, a lower bound costs more than it saves. */
enum { LEAST_BOUNDED_STEPS = 3 };

typedef struct {
    searcher *shared;
    const state *base;
    uint32_t limit;
    uint16_t singles[CANDIDATES], variables[CANDIDATES]; /* That the members so far have made. */
} braid_search;

static void write_link(const braid_search *self, uint32_t place, uint32_t variable,
                       const state *after)
{
    const model *links = self->shared->links;
    const uint32_t left = after->live[variable];
    self->shared->found.links[place] =
        (chain_link){(uint16_t)variable,
                     (uint16_t)first_member(links, variable, self->base->live[variable] ^ left),
                     (uint16_t)(left ? first_member(links, variable, left) : 0)};
}

static bool can_finish(const braid_search *self, const state *from, uint32_t first, uint32_t end,
                       uint32_t steps)
{
    state trial = *from;
    return !*self->shared->is_stopped &&
           state_count_rounds(self->shared->links, &trial, self->singles + first, end - first,
                              self->shared->is_listed, steps) <= steps;
}

/* Adds single number `chosen` as member number `length`, where the target is the first. */
static bool extend(braid_search *self, const state *before, uint32_t chosen, uint32_t end,
                   uint32_t length)
{
    searcher *shared = self->shared;
    state after = *before;
    single_list found;
    found.count = 0;
    // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): every single before `end` is set.
    if (!state_place(shared->links, &after, &found, self->singles[chosen])) {
        while (after.live[found.variables[--found.count]] != 0)
            continue;
        write_link(self, length - 1, found.variables[found.count], &after);
        shared->found.length = length;
        return true;
    }
    const uint32_t steps = self->limit - length;
    const uint32_t old_end = end;
    for (uint32_t i = 0; steps > 0 && i < found.count; i++) {
        const uint32_t single =
            first_member(shared->links, found.variables[i], after.live[found.variables[i]]);
        self->singles[end] = (uint16_t)single;
        self->variables[end] = found.variables[i];
        end += !shared->is_listed[single];
        shared->is_listed[single] = true;
    }
    bool is_found = false;
    for (uint32_t next = chosen + 1; steps > 0 && !is_found && next < end; next++) {
        if (steps >= LEAST_BOUNDED_STEPS && !can_finish(self, &after, next, end, steps))
            break;
        is_found = extend(self, &after, next, end, length + 1);
        if (is_found)
            write_link(self, length - 1, self->variables[next], &after);
    }
    while (end > old_end)
        shared->is_listed[self->singles[--end]] = false;
    return is_found;
}

bool find_braid(searcher *self, const state *base, uint32_t target, uint32_t length)
{
    braid_search search;
    search.shared = self;
    search.base = base;
    search.limit = length;
    search.singles[0] = (uint16_t)target;
    self->is_listed[target] = true;
    const bool is_found = extend(&search, base, 0, 1, 1);
    self->is_listed[target] = false;
    return is_found;
}
