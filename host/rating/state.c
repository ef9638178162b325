#include "rating/state.h"

#include <string.h>

static void fill_neighbours(model *links, uint32_t candidate)
{
    links->distinct[candidate] = 0;
    for (uint32_t i = 0; i < SPACES * SIDE; i++) {
        const uint32_t other = links->neighbours[candidate][i] =
            links->members[links->places[candidate].variables[i / SIDE]][i % SIDE];
        const bool shares_line =
            other / CELLS == candidate / CELLS || other / SIDE % SIDE == candidate / SIDE % SIDE;
        links->distinct[candidate] |=
            (uint64_t)(i / SIDE + 1 < SPACES ? other != candidate : !shares_line) << i;
    }
}

void model_fill(model *links)
{
    for (uint32_t candidate = 0; candidate < CANDIDATES; candidate++) {
        const uint32_t row = candidate / CELLS;
        const uint32_t column = candidate / SIDE % SIDE;
        const uint32_t digit = candidate % SIDE;
        const uint32_t numbers[SPACES] = {SIDE * row + column, SIDE * row + digit,
                                          SIDE * column + digit,
                                          SIDE * (row / 3 * 3 + column / 3) + digit};
        const uint32_t places[SPACES] = {digit, column, row, row % 3 * 3 + column % 3};
        for (uint32_t space = 0; space < SPACES; space++) {
            links->places[candidate].variables[space] = (uint16_t)(CELLS * space + numbers[space]);
            links->places[candidate].bits[space] = (uint16_t)(1U << places[space]);
            links->members[CELLS * space + numbers[space]][places[space]] = (uint16_t)candidate;
        }
    }
    for (uint32_t candidate = 0; candidate < CANDIDATES; candidate++)
        fill_neighbours(links, candidate);
}

static bool apply_singles(const model *links, state *of, single_list *found)
{
    for (uint32_t i = 0; i < found->count; i++)
        if (!state_place(links, of, found,
                         first_member(links, found->variables[i], of->live[found->variables[i]])))
            return false;
    return true;
}

bool state_start(const model *links, state *made, const uint32_t *puzzle)
{
    memset(made, 0, sizeof *made);
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        for (uint32_t rest = puzzle[cell] & ALL_NINE; rest; rest &= rest - 1) {
            const candidate_places *places = &links->places[first_member(links, cell, rest)];
            for (uint32_t space = 0; space < SPACES; space++)
                made->live[places->variables[space]] |= places->bits[space];
        }
    }
    single_list found = {0};
    for (uint32_t variable = 0; variable < VARIABLES; variable++) {
        if (made->live[variable] == 0)
            return false;
        if (!has_several(made->live[variable]))
            found.variables[found.count++] = (uint16_t)variable;
    }
    return apply_singles(links, made, &found);
}

bool state_assume(const model *links, state *of, uint32_t candidate)
{
    single_list found;
    found.count = 0;
    return state_place(links, of, &found, candidate) && apply_singles(links, of, &found);
}

bool state_eliminate(const model *links, state *of, uint32_t candidate)
{
    single_list found;
    found.count = 0;
    return state_delete(links, of, &found, candidate) && apply_singles(links, of, &found);
}

uint32_t state_count_rounds(const model *links, state *of, const uint16_t *candidates, size_t count,
                            const bool *is_barred, uint32_t limit)
{
    single_list found;
    found.count = 0;
    for (size_t i = 0; i < count; i++)
        if (!state_place(links, of, &found, candidates[i]))
            return 1;
    for (uint32_t round = 2, next = 0; next < found.count; round++) {
        if (round > limit)
            return round;
        for (const uint32_t end = found.count; next < end; next++) {
            const uint32_t single =
                first_member(links, found.variables[next], of->live[found.variables[next]]);
            if (!is_barred[single] && !state_place(links, of, &found, single))
                return round;
        }
    }
    return NO_CONTRADICTION;
}

bool state_is_solved(const state *of)
{
    for (uint32_t cell = 0; cell < CELLS; cell++)
        if (has_several(of->live[cell]))
            return false;
    return true;
}

static bool is_in_pair(const model *links, const state *of, uint32_t candidate)
{
    const candidate_places *places = &links->places[candidate];
    bool is_in = false;
    for (uint32_t space = 0; space < SPACES; space++)
        is_in |= !has_several(of->live[places->variables[space]] ^ places->bits[space]);
    return is_in;
}

size_t state_list_open(const model *links, uint16_t *candidates, const state *of,
                       const candidate_set *skipped, bool ranks)
{
    size_t count = 0;
    size_t ranked = 0;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        for (uint32_t rest =
                 has_several(of->live[cell]) ? of->live[cell] & ~(uint32_t)skipped->of[cell] : 0;
             rest; rest &= rest - 1) {
            const uint16_t candidate = candidates[count++] =
                (uint16_t)first_member(links, cell, rest);
            if (ranks && is_in_pair(links, of, candidate)) {
                candidates[count - 1] = candidates[ranked];
                candidates[ranked++] = candidate;
            }
        }
    }
    return count;
}
