#include "search/fillings.h"

#include "base/array.h"

#include <string.h>

/* A task counts through two clues, beside the open ones, unless there would be too many tasks. The
 * grids up to 6x6 have few fillings. */
enum { WALKED_CLUES = 2, MOST_SMALL_SIDE = 6, MOST_SMALL_TASKS = 256 };
static const uint64_t MOST_TASKS = UINT64_C(1) << 36;
static const uint64_t MOST_ESTIMATE = UINT64_C(1) << 63;

/* The peers and the clique of a cell, among the first `count` clues. */
static clue_rule rule_among(const clue_list *clues, uint32_t count, box_shape box, uint32_t cell)
{
    clue_rule rule = {0};
    for (uint32_t kind = 0; kind < UNIT_KINDS; kind++) {
        uint64_t members = 0;
        for (uint32_t i = 0; i < count; i++)
            if (grid_unit(box, clues->cells[i], kind) == grid_unit(box, cell, kind))
                members |= UINT64_C(1) << i;
        rule.peers |= members;
        if (__builtin_popcountll(members) > __builtin_popcountll(rule.clique))
            rule.clique = members;
    }
    return rule;
}

static int peers_among(const clue_list *clues, uint32_t count, box_shape box, uint32_t cell)
{
    return __builtin_popcountll(rule_among(clues, count, box, cell).peers);
}

/* Moves the clue with the greatest merit, of those from `first` to before `end`, to `place`. */
static void move_best(clue_list *clues, uint32_t place, uint32_t first, uint32_t end,
                      const int *merits, bool prefers_last)
{
    uint32_t best = first;
    for (uint32_t i = first; i < end; i++)
        if (merits[i] > merits[best] - prefers_last)
            best = i;
    const uint8_t cell = clues->cells[best];
    clues->cells[best] = clues->cells[place];
    clues->cells[place] = cell;
}

void fillings_order_clues(clue_list *clues, const line_orders *all,
                          const clue_symmetries *symmetries, bool is_other_split)
{
    const uint32_t known = clues->count - OPEN_CLUES;
    int merits[MOST_CLUES] = {0};
    bool is_late[NINE_CELLS] = {false};
    for (uint32_t end = clues->count; end > known; end--) {
        for (uint32_t i = 0; i < end; i++)
            merits[i] = is_late[clues->cells[i]] -
                        2 * peers_among(clues, clues->count, all->box, clues->cells[i]);
        move_best(clues, end - 1, 0, end, merits, is_other_split);
        for (size_t i = 0; i < symmetries->count; i++)
            is_late[cell_image(all, symmetries->items[i], clues->cells[end - 1])] = true;
    }
    for (uint32_t place = 0; place < known; place++) {
        for (uint32_t i = place; i < known; i++) {
            const clue_rule rule = rule_among(clues, place, all->box, clues->cells[i]);
            merits[i] = !is_late[clues->cells[i]] << 16 | __builtin_popcountll(rule.clique) << 8 |
                        __builtin_popcountll(rule.peers);
        }
        move_best(clues, place, place, known, merits, is_other_split);
    }
}

/* Fills in `prefixes` for a prefix of that length, and returns how many there are. */
static uint64_t count_prefixes(clue_rule *rules, uint32_t length, uint32_t side)
{
    uint64_t ways[MOST_SIDE + 2] = {0};
    for (uint32_t used = 0; used <= side; used++)
        ways[used] = 1;
    for (uint32_t clue = length; clue-- > 0;) {
        memcpy(rules[clue].prefixes, ways, sizeof rules[clue].prefixes);
        const uint32_t taken = (uint32_t)__builtin_popcountll(rules[clue].clique);
        for (uint32_t used = 0; used <= side; used++) {
            const uint64_t by_old_digit =
                capped_product(used > taken ? used - taken : 0, ways[used]);
            ways[used] = smaller(capped_sum(by_old_digit, ways[used + 1]), MOST_ESTIMATE);
        }
    }
    return ways[0];
}

void fillings_plan(filling_plan *made, const clue_list *clues, box_shape box, const uint8_t *given,
                   uint32_t given_count)
{
    const uint32_t side = grid_side(box);
    *made = (filling_plan){.prefix = given_count, .task_count = 1};
    uint32_t other_peers = 0;
    for (uint32_t i = 0; i < clues->count; i++) {
        made->rules[i] = rule_among(clues, i, box, clues->cells[i]);
        made->rules[i].given = i < given_count ? given[i] : 0;
        other_peers += (uint32_t)__builtin_popcountll(made->rules[i].peers ^ made->rules[i].clique);
    }
    /* Each peer beyond the cliques has the same digit about once in `side` times. */
    made->estimate = count_prefixes(made->rules, clues->count, side);
    for (uint32_t i = 0; i < other_peers && made->estimate < MOST_ESTIMATE; i++)
        made->estimate -= made->estimate / side;
    if (given_count > 0)
        return;

    const uint64_t most_tasks = side <= MOST_SMALL_SIDE ? MOST_SMALL_TASKS : MOST_TASKS;
    while (made->prefix + WALKED_CLUES + OPEN_CLUES < clues->count &&
           count_prefixes(made->rules, made->prefix + 1, side) <= most_tasks)
        made->prefix++;
    made->task_count = count_prefixes(made->rules, made->prefix, side);
}
