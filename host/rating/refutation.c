#include "rating/refutation.h"

#include <string.h>

bool find_shortest_braid(searcher *self, const state *base, uint32_t target, uint32_t limit)
{
    state trial = *base;
    const uint32_t rounds = state_count_rounds(self->links, &trial, &(uint16_t){(uint16_t)target},
                                               1, self->is_listed, limit);
    for (uint32_t length = rounds; length <= limit; length++)
        if (find_braid(self, base, target, length))
            return true;
    return false;
}

static void note_target(void *user, searcher *self, const deletion *step)
{
    (void)self;
    refutation *found = user;
    found->targets[found->count++] = (uint16_t)step->target;
}

/* Without a deletion, each later state has more candidates, so only the last can fail. */
static bool refutes_without(searcher *self, const refutation *steps, size_t omitted, state of,
                            uint32_t limit)
{
    for (size_t i = 0; i < steps->count; i++) {
        if (i == omitted)
            continue;
        if (i > omitted && !find_shortest_braid(self, &of, steps->targets[i], limit))
            return false;
        if (!state_eliminate(self->links, &of, steps->targets[i]))
            return true;
    }
    return false;
}

void find_refutation(searcher *self, refutation *found, const state *trial, uint32_t limit)
{
    static const candidate_set no_truths = {{0}};
    const step_listener notes = {note_target, found};
    found->count = 0;
    state of = *trial;
    for (uint32_t length = 1; length <= limit; length++)
        if (!apply_rules(self, &of, (rule_set){0, length}, &no_truths, &notes))
            break;

    /* From the end, since a target that is kept stays needed when earlier ones go. */
    for (size_t i = found->count; i-- > 0 && !*self->is_stopped;) {
        if (!refutes_without(self, found, i, *trial, limit))
            continue;
        found->count--;
        memmove(found->targets + i, found->targets + i + 1,
                (found->count - i) * sizeof *found->targets);
    }
}
