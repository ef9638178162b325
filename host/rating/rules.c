#include "rating/rules.h"

/* If assuming a candidate leads to no contradiction, then neither does assuming any that this
 * places. Such candidates are safe until the state changes. */
static bool is_refuted(searcher *self, const state *base, uint32_t target, rule_set rules,
                       candidate_set *safe)
{
    static const candidate_set none = {{0}};
    state trial = *base;
    if (rules.levels == 0) {
        const uint32_t rounds =
            state_count_rounds(self->links, &trial, &(uint16_t){(uint16_t)target}, 1,
                               self->is_listed, rules.braid_length);
        if (rounds != NO_CONTRADICTION)
            return rounds <= rules.braid_length &&
                   find_braid(self, base, target, rules.braid_length);
    } else {
        if (!state_assume(self->links, &trial, target))
            return true;
        if (rules.braid_length > 0 &&
            !apply_rules(self, &trial, (rule_set){0, rules.braid_length}, &none, NULL))
            return true;
        for (uint32_t levels = 1; levels < rules.levels; levels++)
            if (!apply_rules(self, &trial, (rule_set){levels, rules.braid_length}, &none, NULL))
                return true;
    }
    add_placed(safe->of, &trial);
    return false;
}

bool apply_rules(searcher *self, state *of, rule_set rules, const candidate_set *truths,
                 const step_listener *listener)
{
    uint16_t targets[CANDIDATES];
    const size_t count = state_list_open(self->links, targets, of, truths, rules.levels > 0);
    candidate_set safe = {{0}};
    for (size_t i = 0, quiet = 0; quiet < count && !*self->is_stopped;
         i = i + 1 < count ? i + 1 : 0) {
        const uint32_t target = targets[i];
        quiet++;
        if (!is_live(of, target) || !has_several(of->live[target / SIDE]) ||
            set_holds(&safe, target) || !is_refuted(self, of, target, rules, &safe))
            continue;
        const bool is_sound = state_eliminate(self->links, of, target);
        const chain *by = rules.levels == 0 ? &self->found : NULL;
        if (listener)
            listener->receive(listener->user, self, &(deletion){target, by, rules, of});
        if (!is_sound)
            return false;
        safe = (candidate_set){{0}};
        quiet = 0;
    }
    return true;
}
