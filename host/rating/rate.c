#include "rating/rate.h"

#include "rating/simplest_first.h"
#include "rating/whip_rating.h"

/* Adds one to a measure of the rules until they solve the puzzle, and returns it. What lesser rules
 * have deleted stays deleted. */
static int32_t strengthen(searcher *self, state *of, rule_set *rules, uint32_t *measure,
                          uint32_t limit, const candidate_set *truths,
                          const step_listener *listener)
{
    while (!state_is_solved(of)) {
        if (++*measure > limit || *self->is_stopped)
            return POLYA_RATED_BEYOND;
        apply_rules(self, of, *rules, truths, listener);
    }
    return (int32_t)*measure;
}

static bool has_depth_within(searcher *self, state from, uint32_t limit,
                             const candidate_set *truths)
{
    rule_set rules = {0, 0};
    return strengthen(self, &from, &rules, &rules.levels, limit, truths, NULL) >= 0;
}

static int32_t rating_within(uint32_t length, uint32_t limit)
{
    return length > limit ? POLYA_RATED_BEYOND : (int32_t)length;
}

int32_t rate_puzzle(searcher *self, rating_request asked, const uint32_t *puzzle,
                    const uint8_t *solution, const step_listener *listener)
{
    candidate_set truths = {{0}};
    for (uint32_t cell = 0; cell < CELLS; cell++)
        truths.of[cell] = (uint16_t)(1U << (solution[cell] - 1));
    state of;
    rule_set rules = {0, 0};
    state_start(self->links, &of, puzzle);
    if (listener)
        listener->receive(listener->user, self, &(deletion){CANDIDATES, NULL, rules, &of});
    if (asked.rating == POLYA_RATING_DEPTH)
        return strengthen(self, &of, &rules, &rules.levels, CELLS, &truths, listener);
    if (!has_depth_within(self, of, asked.rating == POLYA_RATING_BXB ? 2 : 1, &truths))
        return POLYA_RATED_INAPPLICABLE;
    if (asked.rating == POLYA_RATING_W)
        return rating_within(rate_by_whips(self, &of, asked.max_length, &truths, listener),
                             asked.max_length);
    if (asked.rating == POLYA_RATING_B && listener) {
        const chain_strategy braids = {.limit = asked.max_length, .truths = &truths};
        return rating_within(apply_simplest_first(self, &of, &braids, listener).longest,
                             asked.max_length);
    }
    if (asked.rating == POLYA_RATING_BXB) {
        rules.levels = 1;
        apply_rules(self, &of, rules, &truths, listener);
    }
    return strengthen(self, &of, &rules, &rules.braid_length, asked.max_length, &truths, listener);
}
