/* Finds whips. A whip is a braid (braids.c) in which each variable has a left candidate that is
 * linked to the member just before, and no left candidate serves twice. The members are the target
 * and the singles that follow. The search is over those alone; left candidates are matched to the
 * steps once a variable is empty. */
#include "rating/chains.h"

/* A candidate has 28 links, some in two variables. */
enum { MOST_WAYS = 32 * SPACES, EMPTIED = CANDIDATES };

typedef struct {
    uint32_t count;
    uint32_t right; /* The one taken. */
    chain_link ways[MOST_WAYS];
} whip_step;

typedef struct {
    searcher *shared;
    const state *lefts;
    uint32_t limit;
    whip_step steps[POLYA_MAX_CHAIN_LENGTH];
} whip_search;

static bool match_lefts(const whip_search *self, uint32_t step, uint32_t length)
{
    chain *found = &self->shared->found;
    found->length = length;
    if (step == length)
        return true;
    const whip_step *at = &self->steps[step];
    for (const chain_link *way = at->ways; way < at->ways + at->count; way++) {
        bool is_usable = way->right == at->right;
        for (uint32_t i = 0; is_usable && i < step; i++)
            is_usable = found->links[i].left != way->left;
        /* One left candidate may come with several variables, which are all as good. */
        for (const chain_link *earlier = at->ways; is_usable && earlier < way; earlier++)
            is_usable = earlier->right != at->right || earlier->left != way->left;
        found->links[step] = *way;
        if (is_usable && match_lefts(self, step + 1, length))
            return true;
    }
    return false;
}

/* Returns whether one of them ends the whip. */
static bool list_ways(const whip_search *self, whip_step *step, const state *after, uint32_t member)
{
    const model *links = self->shared->links;
    const candidate_places *own = &links->places[member];
    bool has_end = false;
    for (uint32_t space = 0; space < SPACES; space++) {
        for (uint32_t rest = self->lefts->live[own->variables[space]] ^ own->bits[space]; rest;
             rest &= rest - 1) {
            const uint32_t left = first_member(links, own->variables[space], rest);
            for (uint32_t other = 0; other < SPACES; other++) {
                const uint16_t variable = links->places[left].variables[other];
                const uint32_t live = after->live[variable];
                if (has_several(live))
                    continue;
                const uint32_t right = live ? first_member(links, variable, live) : EMPTIED;
                step->ways[step->count] = (chain_link){variable, (uint16_t)left, (uint16_t)right};
                step->count += !live || !self->shared->is_listed[right];
                has_end |= !live;
            }
        }
    }
    return has_end;
}

/* Adds member number `length`, where the target is the first. */
static bool extend(whip_search *self, const state *before, uint32_t member, uint32_t length)
{
    searcher *shared = self->shared;
    whip_step *step = &self->steps[length - 1];
    state after = *before;
    single_list ignored;
    ignored.count = 0;
    state_place(shared->links, &after, &ignored, member);
    shared->is_listed[member] = true;
    step->count = 0;
    step->right = EMPTIED;
    bool is_found = list_ways(self, step, &after, member) && match_lefts(self, 0, length);
    for (uint32_t i = 0;
         length < self->limit && !is_found && i < step->count && !*shared->is_stopped; i++) {
        step->right = step->ways[i].right;
        uint32_t first = 0;
        while (step->ways[first].right != step->right)
            first++;
        is_found =
            first == i && step->right != EMPTIED && extend(self, &after, step->right, length + 1);
    }
    shared->is_listed[member] = false;
    return is_found;
}

bool find_whip(searcher *self, const state *base, const state *lefts, uint32_t target,
               uint32_t length)
{
    whip_search search;
    search.shared = self;
    search.lefts = lefts;
    search.limit = length;
    return extend(&search, base, target, 1);
}
