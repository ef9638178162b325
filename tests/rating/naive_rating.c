#include "rating/naive_rating.h"

enum { MOST_STEPS = 16 };

static unsigned member(unsigned variable, unsigned i)
{
    const unsigned first = variable % 81 / 9;
    const unsigned second = variable % 9;
    const unsigned cells[] = {variable, 9 * first + i, 9 * i + first,
                              first / 3 * 27 + first % 3 * 3 + i / 3 * 9 + i % 3};
    return 9 * cells[variable / 81] + (variable < 81 ? i : second);
}

bool naive_are_linked(unsigned a, unsigned b)
{
    const unsigned x = a / 9;
    const unsigned y = b / 9;
    const bool sees =
        x / 9 == y / 9 || x % 9 == y % 9 || (x / 27 == y / 27 && x % 9 / 3 == y % 9 / 3);
    return a != b && (x == y || (a % 9 == b % 9 && sees));
}

static unsigned list_live(unsigned *live, const naive_grid *grid, unsigned variable)
{
    unsigned count = 0;
    for (unsigned i = 0; i < 9; i++) {
        live[count] = member(variable, i);
        count += grid->cells[live[count] / 9] >> live[count] % 9 & 1;
    }
    return count;
}

static bool apply_singles(naive_grid *grid)
{
    bool is_placed[729] = {false};
    for (unsigned variable = 0, quiet = 0; quiet++ < 324; variable = (variable + 1) % 324) {
        unsigned live[10];
        const unsigned count = list_live(live, grid, variable);
        if (count == 0)
            return false;
        if (count > 1 || is_placed[live[0]])
            continue;
        is_placed[live[0]] = true;
        for (unsigned cell = 0; cell < 81; cell++)
            if (naive_are_linked(live[0], 9 * cell + live[0] % 9))
                grid->cells[cell] &= ~(1U << live[0] % 9);
        grid->cells[live[0] / 9] = 1U << live[0] % 9;
        quiet = 0;
    }
    return true;
}

typedef struct {
    unsigned count, rights[MOST_STEPS], lefts[MOST_STEPS];
} partial_chain;

static bool is_among(unsigned item, const unsigned *items, unsigned count)
{
    while (count > 0 && items[count - 1] != item)
        count--;
    return count > 0;
}

/* The candidates that are linked to no member. `last` receives one. */
static unsigned count_spared(unsigned *last, const partial_chain *chain, const unsigned *live,
                             unsigned count)
{
    unsigned spared = 0;
    for (unsigned i = 0; spared < 2 && i < count; i++) {
        bool is_killed = false;
        for (unsigned j = 0; j < chain->count; j++)
            is_killed |= naive_are_linked(live[i], chain->rights[j]);
        spared += !is_killed;
        *last = is_killed ? *last : live[i];
    }
    return spared;
}

static bool can_finish(const naive_grid *grid, partial_chain chain, unsigned length,
                       bool uses_whips)
{
    for (unsigned variable = 0; chain.count <= length && variable < 324; variable++) {
        unsigned live[10];
        const unsigned count = list_live(live, grid, variable);
        unsigned right = 0;
        const unsigned spared = count > 1 ? count_spared(&right, &chain, live, count) : 0;
        if (count < 2 || spared > 1 || (spared == 1 && is_among(right, chain.rights, chain.count)))
            continue;
        for (unsigned i = 0; i < (uses_whips ? count : 1); i++) {
            if (uses_whips && (!naive_are_linked(live[i], chain.rights[chain.count - 1]) ||
                               is_among(live[i], chain.lefts, chain.count - 1)))
                continue;
            partial_chain longer = chain;
            longer.lefts[chain.count - 1] = live[i];
            longer.rights[longer.count++] = right;
            if (spared == 0 || can_finish(grid, longer, length, uses_whips))
                return true;
        }
    }
    return false;
}

bool naive_apply(naive_grid *grid, unsigned levels, unsigned length, bool uses_whips)
{
    bool is_sound = apply_singles(grid);
    for (unsigned target = 0, quiet = 0; is_sound && (levels > 0 || length > 0) && quiet++ < 729;
         target = (target + 1) % 729) {
        const uint32_t digit = 1U << target % 9;
        if (!(grid->cells[target / 9] & digit) || grid->cells[target / 9] == digit)
            continue;
        naive_grid trial = *grid;
        trial.cells[target / 9] = digit;
        if (levels > 0 ? naive_apply(&trial, levels - 1, length, uses_whips)
                       : !can_finish(grid, (partial_chain){1, {target}, {0}}, length, uses_whips))
            continue;
        grid->cells[target / 9] ^= digit;
        is_sound = apply_singles(grid);
        quiet = 0;
    }
    return is_sound;
}

bool naive_is_solved(const naive_grid *grid)
{
    unsigned candidates = 0;
    for (unsigned cell = 0; cell < 81; cell++)
        candidates += (unsigned)__builtin_popcount(grid->cells[cell]);
    return candidates == 81;
}
