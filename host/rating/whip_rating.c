/* Orders are skipped only where none can do better, so the result does not depend on the limit. */
#include "rating/whip_rating.h"

#include "base/draw.h"
#include "rating/simplest_first.h"

enum {
    ORDERS = 24,
    /* Up to this length every braid gives a whip, so all orders pass through the same state. */
    CONFLUENT_LENGTH = 2
};

/* Follows order number `number`. All but the first are shuffles, the same for every puzzle. */
static chain_outcome follow_order(searcher *self, state from, uint32_t number, uint32_t limit,
                                  const candidate_set *truths, const step_listener *listener)
{
    uint16_t order[CANDIDATES];
    uint64_t random = number;
    for (uint16_t i = 0; number > 0 && i < CANDIDATES; i++) {
        const uint64_t place = draw_below(&random, i + 1U);
        order[i] = i;
        order[i] = order[place];
        order[place] = i;
    }
    const chain_strategy strategy = {
        .uses_whips = true, .limit = limit, .truths = truths, .order = number > 0 ? order : NULL};
    return apply_simplest_first(self, &from, &strategy, listener);
}

/* False proves that no order does better. One that did would be the first to delete some candidate
 * of any state in which shorter whips are stuck. That candidate would have a braid there, and a
 * loose whip (chains.h), so neither of those could get stuck. */
static bool may_improve(searcher *self, const state *start, const chain_outcome *best,
                        const candidate_set *truths)
{
    if (best->longest <= CONFLUENT_LENGTH + 1)
        return false;
    const uint32_t length = best->longest - 1;
    state rest = best->stuck;
    apply_rules(self, &rest, (rule_set){0, length}, truths, NULL);
    if (!state_is_solved(&rest))
        return false;

    state common = *start;
    apply_rules(self, &common, (rule_set){0, CONFLUENT_LENGTH}, truths, NULL);
    const chain_strategy loose = {
        .uses_whips = true, .limit = length, .truths = truths, .loose_lefts = &common};
    rest = best->stuck;
    return apply_simplest_first(self, &rest, &loose, NULL).longest <= length;
}

uint32_t rate_by_whips(searcher *self, const state *start, uint32_t limit,
                       const candidate_set *truths, const step_listener *listener)
{
    uint32_t best_order = 0;
    chain_outcome best = follow_order(self, *start, best_order, limit, truths, NULL);
    bool has_hope = may_improve(self, start, &best, truths);
    for (uint32_t order = 1; has_hope && order < ORDERS; order++) {
        const chain_outcome other =
            follow_order(self, *start, order, best.longest - 1, truths, NULL);
        if (other.longest < best.longest) {
            best = other;
            best_order = order;
            has_hope = may_improve(self, start, &best, truths);
        }
    }
    if (listener)
        follow_order(self, *start, best_order, limit, truths, listener);
    return best.longest;
}
