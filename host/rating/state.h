/* A 9x9 Sudoku while it is solved by logic, in Berthier's model. A candidate is a digit in a cell,
 * numbered 9 * cell + digit. Each lies in four of 324 variables, which must each get exactly one:
 * its cell, and its digit in its row, column and box. Candidates that share a variable are linked,
 * and one that is left alone in a variable is a single. */
#ifndef POLYA_RATING_STATE_H
#define POLYA_RATING_STATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SIDE = 9,
    CELLS = 81,
    CANDIDATES = 729,
    SPACES = 4,
    VARIABLES = SPACES * CELLS,
    ALL_NINE = 0x1FF
};

typedef struct {
    uint16_t variables[SPACES], bits[SPACES];
} candidate_places;

/* The variables are the cells, and then each digit in each row, column and box. */
typedef struct {
    candidate_places places[CANDIDATES];
    uint16_t members[VARIABLES][SIDE];
    /* The members of a candidate's four variables in turn, and a set with each linked one once. */
    uint16_t neighbours[CANDIDATES][SPACES * SIDE];
    uint64_t distinct[CANDIDATES];
} model;

void model_fill(model *links);

/* The live candidates of each variable. A placed candidate is alone in all of its four. */
typedef struct {
    uint16_t live[VARIABLES];
} state;

/* Variables that have come down to one candidate. Each does so once, and then perhaps to none. */
typedef struct {
    uint32_t count;
    uint16_t variables[2 * VARIABLES + 1];
} single_list;

static inline bool has_several(uint32_t set)
{
    return (set & (set - 1)) != 0;
}

static inline uint32_t first_member(const model *links, uint32_t variable, uint32_t set)
{
    return links->members[variable][__builtin_ctz(set)];
}

static inline bool is_live(const state *of, uint32_t candidate)
{
    return of->live[candidate / SIDE] >> candidate % SIDE & 1;
}

/* These two return false if they empty a variable, and finish their work even then. */
static inline bool state_delete(const model *links, state *of, single_list *found,
                                uint32_t candidate)
{
    const candidate_places *places = &links->places[candidate];
    uint32_t count = found->count;
    bool is_sound = true;
#pragma GCC unroll 4
    for (uint32_t space = 0; space < SPACES; space++) {
        const uint32_t left = of->live[places->variables[space]] ^= places->bits[space];
        found->variables[count] = places->variables[space];
        count += !has_several(left);
        is_sound &= left != 0;
    }
    found->count = count;
    return is_sound;
}

static inline bool state_place(const model *links, state *of, single_list *found,
                               uint32_t candidate)
{
    const candidate_places *places = &links->places[candidate];
    uint64_t linked = 0;
#pragma GCC unroll 4
    for (uint32_t space = 0; space < SPACES; space++)
        linked |= (uint64_t)of->live[places->variables[space]] << SIDE * space;
    bool is_sound = true;
    for (linked &= links->distinct[candidate]; linked; linked &= linked - 1)
        is_sound &=
            state_delete(links, of, found, links->neighbours[candidate][__builtin_ctzll(linked)]);
    return is_sound;
}

/* Each of the next three applies singles to the end, and returns false at a contradiction. */
bool state_start(const model *links, state *made, const uint32_t *puzzle);
bool state_assume(const model *links, state *of, uint32_t candidate);
bool state_eliminate(const model *links, state *of, uint32_t candidate);

enum { NO_CONTRADICTION = UINT16_MAX };

/* Places the candidates, then all the singles that this makes, and so on. Returns the number of
 * such rounds up to a contradiction, or `limit` + 1 if that is more. Candidates marked in
 * `is_barred` are not placed as singles. No chain from these candidates has fewer steps. */
uint32_t state_count_rounds(const model *links, state *of, const uint16_t *candidates, size_t count,
                            const bool *is_barred, uint32_t limit);

bool state_is_solved(const state *of);

/* Adds the placed candidates to a set of them, which has nine bits a cell. */
static inline void add_placed(uint16_t *restrict set, const state *restrict of)
{
    for (uint32_t cell = 0; cell < CELLS + 7; cell++)
        set[cell] |= has_several(of->live[cell]) ? 0 : of->live[cell];
}

/* With room for whole vectors. */
typedef struct {
    uint16_t of[CELLS + 7];
} candidate_set;

static inline bool set_holds(const candidate_set *set, uint32_t candidate)
{
    return set->of[candidate / SIDE] >> candidate % SIDE & 1;
}

/* Lists the candidates of the open cells, but for those in `skipped`. Those in a variable of two
 * come first if `ranks`. */
size_t state_list_open(const model *links, uint16_t *candidates, const state *of,
                       const candidate_set *skipped, bool ranks);

#endif
