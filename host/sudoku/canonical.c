/* The canonical form of a 9x9 puzzle: its least image under the grid's symmetries and renaming the
 * digits. For each order of the columns, rows are chosen one by one, and a choice is dropped as
 * soon as it is greater than the best so far. Digits are renamed as they first appear. */
#include "base/context.h"
#include "sudoku/grid.h"

#include <string.h>

enum { SIDE = 9, CELLS = 81, ORDERS = 6, NOTHING_YET = 0xFF };

static const uint8_t TRIPLES[ORDERS][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                           {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

typedef struct {
    uint8_t of[SIDE + 1]; /* 0 for a blank, and for a digit that has not appeared. */
    uint8_t count;
} naming;

typedef struct {
    uint8_t grid[SIDE][SIDE];
    uint8_t columns[SIDE];
    uint8_t best[SIDE][SIDE];
} search;

/* Names the digits of the row's first `length` places. Returns false if they are greater than the
 * best row at that depth; if they are less, they become its start. */
static bool compete(search *self, naming *names, unsigned row, unsigned depth, unsigned length)
{
    uint8_t *best = self->best[depth];
    for (unsigned i = 0; i < length; i++) {
        const uint8_t digit = self->grid[row][self->columns[i]];
        if (digit > 0 && names->of[digit] == 0)
            names->of[digit] = ++names->count;
        if (names->of[digit] > best[i])
            return false;
        if (names->of[digit] < best[i]) {
            const size_t place = depth * SIDE + i;
            memset((uint8_t *)self->best + place, NOTHING_YET, CELLS - place);
            best[i] = names->of[digit];
        }
    }
    return true;
}

static void choose_rows(search *self, naming names, unsigned used, unsigned last, unsigned depth)
{
    const unsigned first = depth % 3 == 0 ? 0 : last / 3 * 3;
    for (unsigned row = first; depth < SIDE && row < (depth % 3 == 0 ? SIDE : first + 3); row++) {
        naming more = names;
        if (!(used >> row & 1) && compete(self, &more, row, depth, SIDE))
            choose_rows(self, more, used | 1U << row, row, depth + 1);
    }
}

/* The first row prunes the orders of the columns, a stack at a time. */
static void choose_columns(search *self, unsigned first_row, unsigned used, unsigned place)
{
    for (unsigned choice = 0; choice < 3 * ORDERS; choice++) {
        const unsigned stack = choice / ORDERS;
        if (used >> stack & 1)
            continue;
        for (unsigned i = 0; i < 3; i++)
            self->columns[place + i] = (uint8_t)(3 * stack + TRIPLES[choice % ORDERS][i]);
        naming names = {{0}, 0};
        if (!compete(self, &names, first_row, 0, place + 3))
            continue;
        if (place + 3 < SIDE)
            choose_columns(self, first_row, used | 1U << stack, place + 3);
        else
            choose_rows(self, names, 1U << first_row, first_row, 1);
    }
}

polya_status polya_sudoku_canonicalize(polya_context *ctx, uint8_t *digits, const uint32_t *puzzle)
{
    search self;
    memset(self.best, NOTHING_YET, CELLS);
    for (unsigned transposes = 0; transposes < 2; transposes++) {
        for (unsigned cell = 0; cell < CELLS; cell++) {
            const uint32_t candidates =
                puzzle[transposes ? cell % SIDE * SIDE + cell / SIDE : cell] & all_digits(SIDE);
            if (!is_clue(candidates) && candidates != all_digits(SIDE))
                return FAIL(&ctx->why, POLYA_EINPUT,
                            "pencilmarks have no canonical form here; give the clues");
            self.grid[cell / SIDE][cell % SIDE] =
                (uint8_t)(is_clue(candidates) ? 1 + __builtin_ctz(candidates) : 0);
        }
        for (unsigned row = 0; row < SIDE; row++)
            choose_columns(&self, row, 0, 0);
    }
    memcpy(digits, self.best, CELLS);
    return context_check_canceled(ctx);
}
