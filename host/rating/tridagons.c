/* Finds tridagons in a Sudoku's candidates. A tridagon has three cells in each of four boxes in a
 * rectangle. In each box they pair its rows with its columns, and an odd number of these four
 * permutations is odd. Three digits cannot fill them, so one of their other candidates, the
 * guardians, is true. */
#include "base/array.h"
#include "base/context.h"
#include "base/table.h"
#include "rating/state.h"

#include <polya/rating.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PAIRINGS = 6,
    BOXES = 4,
    PATTERN_CELLS = 3 * BOXES,
    CHOICES = PAIRINGS * PAIRINGS * PAIRINGS * PAIRINGS
};

/* A row's column. The even permutations have even numbers. */
static const uint8_t COLUMNS[PAIRINGS][3] = {{0, 1, 2}, {0, 2, 1}, {1, 2, 0},
                                             {1, 0, 2}, {2, 0, 1}, {2, 1, 0}};

typedef struct {
    uint32_t guardians, digits;
    uint8_t cells[PATTERN_CELLS];
    size_t number;
} tridagon;

typedef struct {
    tridagon *items;
    size_t count, capacity;
    bool is_out_of_memory;
} tridagon_list;

/* The rectangle is named by the band and the stack that it leaves out. */
static void choose_cells(tridagon_list *found, const uint32_t *puzzle, uint32_t rectangle,
                         tridagon begun, uint32_t box, uint32_t parity)
{
    if (box == BOXES) {
        tridagon *grown =
            array_reserve(found->items, &found->capacity, found->count + 1, sizeof begun);
        found->is_out_of_memory |= !grown;
        begun.number = found->count;
        if (grown)
            (found->items = grown)[found->count++] = begun;
        return;
    }
    const uint32_t band = box / 2 + (box / 2 >= rectangle / 3);
    const uint32_t stack = box % 2 + (box % 2 >= rectangle % 3);
    for (uint32_t pairing = 0; pairing < PAIRINGS; pairing++) {
        tridagon longer = begun;
        uint32_t common = begun.digits;
        for (uint32_t row = 0; row < 3; row++) {
            const uint32_t cell = (3 * band + row) * SIDE + 3 * stack + COLUMNS[pairing][row];
            longer.cells[3 * box + row] = (uint8_t)cell;
            longer.guardians +=
                (uint32_t)__builtin_popcount(puzzle[cell] & ALL_NINE & ~begun.digits);
            common &= puzzle[cell];
        }
        if (common == begun.digits && (box + 1 < BOXES || (parity + pairing) % 2 == 1))
            choose_cells(found, puzzle, rectangle, longer, box + 1, parity + pairing);
    }
}

static int compare_tridagons(const void *left, const void *right)
{
    const tridagon *a = left;
    const tridagon *b = right;
    return a->guardians != b->guardians ? compare_uint32(&a->guardians, &b->guardians)
                                        : (a->number > b->number) - (a->number < b->number);
}

/* If all guardians share a cell, that cell loses the three digits. */
static void add_row(polya_table *table, uint32_t *reduced, const tridagon *of,
                    const uint32_t *puzzle)
{
    char cells[PATTERN_CELLS * sizeof ",r1c1"] = "";
    char guardians[(size_t)PATTERN_CELLS * SIDE * sizeof ",1r1c1"] = ",-";
    char *to = guardians;
    for (size_t i = 0; i < PATTERN_CELLS; i++) {
        const uint32_t cell = of->cells[i];
        const uint32_t own = puzzle[cell] & ALL_NINE & ~of->digits;
        sprintf(cells + strlen(cells), ",r%cc%c", '1' + cell / SIDE, '1' + cell % SIDE);
        for (uint32_t rest = own; rest; rest &= rest - 1)
            to +=
                sprintf(to, ",%dr%uc%u", __builtin_ctz(rest) + 1, cell / SIDE + 1, cell % SIDE + 1);
        if (own && (uint32_t)__builtin_popcount(own) == of->guardians)
            reduced[cell] &= ~of->digits;
    }
    const uint32_t later = of->digits & (of->digits - 1);
    table_add(table, "%d%d%d", __builtin_ctz(of->digits) + 1, __builtin_ctz(later) + 1,
              __builtin_ctz(later & (later - 1)) + 1);
    table_add(table, "%s", cells + 1);
    table_add(table, "%s", guardians + 1);
}

polya_status polya_sudoku_find_tridagons(polya_context *ctx, polya_table **found, uint32_t *reduced,
                                         const uint32_t *puzzle)
{
    tridagon_list all = {0};
    for (uint32_t digits = 0; digits <= ALL_NINE; digits++)
        for (uint32_t rectangle = 0; __builtin_popcount(digits) == 3 && rectangle < SIDE;
             rectangle++)
            choose_cells(&all, puzzle, rectangle, (tridagon){.digits = digits}, 0, 0);
    if (all.count > 0)
        qsort(all.items, all.count, sizeof *all.items, compare_tridagons);
    polya_table *table = table_new((table_column[]){{"digits", POLYA_COLUMN_TEXT},
                                                    {"cells", POLYA_COLUMN_TEXT},
                                                    {"guardians", POLYA_COLUMN_TEXT}},
                                   3);
    uint32_t left[CELLS];
    memcpy(left, puzzle, sizeof left);
    for (size_t i = 0; i < all.count; i++)
        add_row(table, left, &all.items[i], puzzle);
    free(all.items);
    const polya_status status =
        table_finish(&ctx->why, found, table,
                     all.is_out_of_memory ? OUT_OF_MEMORY(&ctx->why) : context_check_canceled(ctx));
    if (status == POLYA_OK && reduced)
        memcpy(reduced, left, sizeof left);
    return status;
}
