#include "rating/simplest_first.h"

/* A lower bound on the length of each target's chains, and the limit under which it was found. */
typedef struct {
    uint32_t rounds, limit;
} length_bound;

static size_t list_targets(const model *links, uint16_t *targets, const state *of,
                           const chain_strategy *strategy)
{
    if (!strategy->order)
        return state_list_open(links, targets, of, strategy->truths, false);
    size_t count = 0;
    for (size_t i = 0; i < CANDIDATES; i++) {
        const uint16_t candidate = strategy->order[i];
        if (is_live(of, candidate) && !set_holds(strategy->truths, candidate))
            targets[count++] = candidate;
    }
    return count;
}

static bool find_chain(searcher *self, const state *of, const chain_strategy *strategy,
                       uint32_t target, uint32_t length)
{
    if (!strategy->uses_whips)
        return find_braid(self, of, target, length);
    return find_whip(self, of, strategy->loose_lefts ? strategy->loose_lefts : of, target, length);
}

/* Returns the target, whose chain is in self->found; or CANDIDATES. Lengths up to `usual` are
 * likely. */
static uint32_t find_simplest(searcher *self, const state *of, const chain_strategy *strategy,
                              uint32_t usual)
{
    uint16_t targets[CANDIDATES];
    length_bound bounds[CANDIDATES];
    const size_t count = list_targets(self->links, targets, of, strategy);
    for (uint32_t length = 1; length <= strategy->limit && !*self->is_stopped; length++) {
        for (size_t i = 0; i < count; i++) {
            length_bound *bound = &bounds[i];
            if (length == 1 || (bound->rounds <= length && bound->rounds > bound->limit)) {
                state trial = *of;
                bound->limit = length == 1 ? 1 : length > usual ? length + 1 : usual;
                bound->rounds = state_count_rounds(self->links, &trial, &targets[i], 1,
                                                   self->is_listed, bound->limit);
            }
            if (bound->rounds <= length && find_chain(self, of, strategy, targets[i], length))
                return targets[i];
        }
    }
    return CANDIDATES;
}

chain_outcome apply_simplest_first(searcher *self, state *of, const chain_strategy *strategy,
                                   const step_listener *listener)
{
    chain_outcome outcome = {0, *of};
    while (!state_is_solved(of)) {
        const uint32_t target = find_simplest(self, of, strategy, outcome.longest);
        if (target == CANDIDATES)
            return (chain_outcome){strategy->limit + 1, *of};
        if (self->found.length > outcome.longest)
            outcome = (chain_outcome){self->found.length, *of};
        state_eliminate(self->links, of, target);
        if (listener)
            listener->receive(listener->user, self,
                              &(deletion){target, &self->found, {0, self->found.length}, of});
    }
    return outcome;
}
