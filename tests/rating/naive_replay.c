#include "rating/naive_replay.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MEMBERS = 40, NONE = 729 };

typedef struct {
    naive_grid grid;
    naive_grid outside;   /* The grid before the trial. */
    unsigned tried;       /* The target of the trial, or NONE outside one. */
    unsigned trial_limit; /* On its braids. */
    bool is_assumed;
    unsigned longest;
} replay;

/* Row, column, digit and box, from 0. One that is not named is ANY. */
typedef struct {
    unsigned of[4];
} coordinates;

enum { ANY = 9 };

static const coordinates ANYWHERE = {{ANY, ANY, ANY, ANY}};

static bool take(const char **at, const char *word)
{
    const bool is_there = strncmp(*at, word, strlen(word)) == 0;
    *at += is_there ? strlen(word) : 0;
    return is_there;
}

/* Adds those of a text such as "r4n7". */
static coordinates take_coordinates(const char **at, coordinates known)
{
    static const char letters[] = "rcnb";
    for (; **at && strchr(letters, **at) && (*at)[1]; *at += 2)
        known.of[strchr(letters, **at) - letters] = (unsigned)((*at)[1] - '1');
    return known;
}

static bool lies_in(unsigned candidate, coordinates place)
{
    const unsigned row = candidate / 81;
    const unsigned column = candidate / 9 % 9;
    const unsigned own[] = {row, column, candidate % 9, row / 3 * 3 + column / 3};
    for (unsigned i = 0; i < 4; i++)
        if (place.of[i] != ANY && place.of[i] != own[i])
            return false;
    return true;
}

static bool is_live(const naive_grid *grid, unsigned candidate)
{
    return candidate < NONE && (grid->cells[candidate / 9] >> candidate % 9 & 1);
}

/* Counts the live candidates of a place that are linked to no member. `last` receives one. */
static unsigned count_spared(unsigned *last, const naive_grid *grid, coordinates place,
                             const unsigned *members, unsigned count)
{
    unsigned spared = 0;
    for (unsigned candidate = 0; candidate < NONE; candidate++) {
        bool is_spared = is_live(grid, candidate) && lies_in(candidate, place);
        for (unsigned i = 0; is_spared && i < count; i++)
            is_spared = !naive_are_linked(candidate, members[i]);
        spared += is_spared;
        *last = is_spared ? candidate : *last;
    }
    return spared;
}

/* The one live candidate of a place, or NONE. */
static unsigned only_candidate(const naive_grid *grid, coordinates place)
{
    unsigned found = NONE;
    return count_spared(&found, grid, place, NULL, 0) == 1 ? found : NONE;
}

/* Reads "r1c2", the sign and a digit. Returns NONE unless that candidate is live. */
static unsigned take_claim(const char **at, const naive_grid *grid, const char *sign)
{
    coordinates place = take_coordinates(at, ANYWHERE);
    if (!take(at, sign) || !**at)
        return NONE;
    place.of[2] = (unsigned)(*(*at)++ - '1');
    return only_candidate(grid, place);
}

static void place_candidate(naive_grid *grid, unsigned candidate)
{
    for (unsigned other = 0; other < NONE; other++)
        if (naive_are_linked(candidate, other))
            grid->cells[other / 9] &= ~(1U << other % 9);
}

static bool is_single(const naive_grid *grid, unsigned candidate)
{
    const unsigned row = candidate / 81;
    const unsigned column = candidate / 9 % 9;
    const unsigned digit = candidate % 9;
    const coordinates variables[] = {{{row, column, ANY, ANY}},
                                     {{row, ANY, digit, ANY}},
                                     {{ANY, column, digit, ANY}},
                                     {{ANY, ANY, digit, row / 3 * 3 + column / 3}}};
    for (unsigned i = 0; candidate < NONE && i < 4; i++)
        if (only_candidate(grid, variables[i]) == candidate)
            return true;
    return false;
}

/* Those of a trial must come in an order in which they follow; others in any order. */
static bool replay_singles(replay *self, const char *text)
{
    for (unsigned pass = 0; pass < (self->tried == NONE ? 81 : 1); pass++) {
        bool are_all_placed = true;
        const char *at = text;
        do {
            const unsigned candidate = take_claim(&at, &self->grid, "=");
            if (is_single(&self->grid, candidate))
                place_candidate(&self->grid, candidate);
            else
                are_all_placed = false;
        } while (take(&at, ", "));
        if (are_all_placed)
            return !*at;
    }
    return false;
}

/* In a whip, a left candidate is linked to the last member, and has not served before. */
static bool is_fit_left(const unsigned *members, const unsigned *lefts, unsigned count,
                        bool is_whip)
{
    const unsigned left = lefts[count - 1];
    bool is_linked = false;
    for (unsigned i = is_whip ? count - 1 : 0; left != NONE && i < count; i++)
        is_linked |= naive_are_linked(members[i], left);
    for (unsigned i = 0; is_whip && i + 1 < count; i++)
        if (lefts[i] == left)
            return false;
    return is_linked;
}

/* Returns the number of its variables, or 0 unless it refutes the target. */
static unsigned check_chain(const naive_grid *grid, const char *at, unsigned target, bool is_whip)
{
    unsigned members[MOST_MEMBERS] = {target};
    unsigned lefts[MOST_MEMBERS];
    for (unsigned count = 1; target != NONE && count < MOST_MEMBERS; count++) {
        const coordinates variable = take_coordinates(&at, ANYWHERE);
        if (!take(&at, "{"))
            return 0;
        lefts[count - 1] = only_candidate(grid, take_coordinates(&at, variable));
        if (!take(&at, " ") || !is_fit_left(members, lefts, count, is_whip))
            return 0;
        const unsigned spared = count_spared(&members[count], grid, variable, members, count);
        if (take(&at, ".}"))
            return spared == 0 && !*at ? count : 0;
        const unsigned right = only_candidate(grid, take_coordinates(&at, variable));
        if (spared != 1 || right != members[count] || !take(&at, "} - "))
            return 0;
    }
    return 0;
}

static bool replay_chain(replay *self, const char *rule, const char *chain, const char *conclusion)
{
    const bool is_whip = take(&rule, "whip[");
    if (!is_whip && !take(&rule, "braid["))
        return false;
    const unsigned target = take_claim(&conclusion, &self->grid, "\u2260");
    const unsigned length = check_chain(&self->grid, chain, target, is_whip);
    if (length == 0 || length != strtoul(rule, NULL, 10) ||
        (self->tried != NONE && length > self->trial_limit))
        return false;
    self->grid.cells[target / 9] &= ~(1U << target % 9);
    self->longest = length > self->longest ? length : self->longest;
    return true;
}

/* The target goes only once the trial has ended in a contradiction. */
static bool start_trial(replay *self, const char *rule, const char *conclusion)
{
    self->trial_limit = take(&rule, "B") ? (unsigned)strtoul(rule, NULL, 10) : 0;
    self->tried = take_claim(&conclusion, &self->grid, "\u2260");
    self->outside = self->grid;
    self->is_assumed = false;
    return self->tried != NONE;
}

static bool end_trial(replay *self, const char *conclusion)
{
    const coordinates variable = take_coordinates(&conclusion, ANYWHERE);
    unsigned size = 0;
    for (unsigned candidate = 0; candidate < NONE; candidate++)
        size += lies_in(candidate, variable);
    if (size != 9 || count_spared(&(unsigned){0}, &self->grid, variable, NULL, 0) > 0)
        return false;
    self->grid = self->outside;
    self->grid.cells[self->tried / 9] &= ~(1U << self->tried % 9);
    self->tried = NONE;
    return strcmp(conclusion, " is empty") == 0;
}

static bool replay_row(replay *self, const polya_table *steps, size_t row)
{
    const char *rule = polya_table_text(steps, row, 0);
    const char *conclusion = polya_table_text(steps, row, 2);
    const bool is_in_trial = self->tried != NONE;
    if (strcmp(polya_table_text(steps, row, 3), is_in_trial ? "1" : "0") != 0)
        return false;
    if (is_in_trial && !self->is_assumed) {
        self->is_assumed = true;
        place_candidate(&self->grid, self->tried);
        return take(&rule, "assume") && take_claim(&conclusion, &self->grid, "=") == self->tried;
    }
    if (take(&rule, "singles"))
        return replay_singles(self, conclusion);
    if (take(&rule, "T&E("))
        return !is_in_trial && start_trial(self, rule, conclusion);
    if (take(&rule, "contradiction"))
        return is_in_trial && end_trial(self, conclusion);
    return replay_chain(self, rule, polya_table_text(steps, row, 1), conclusion);
}

size_t naive_replay(naive_proof *proof, const uint32_t *puzzle, const polya_table *steps,
                    size_t omitted)
{
    replay self = {.tried = NONE};
    memcpy(self.grid.cells, puzzle, sizeof self.grid.cells);
    for (unsigned candidate = 0; candidate < NONE; candidate++)
        if (puzzle[candidate / 9] == 1U << candidate % 9)
            place_candidate(&self.grid, candidate);
    size_t row = 0;
    while (row < polya_table_rows(steps) && (row == omitted || replay_row(&self, steps, row)))
        row++;
    *proof = (naive_proof){self.tried == NONE && naive_is_solved(&self.grid), self.longest};
    return row;
}
