#include "search/tables.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 16, MOST_BYTES = 1 << 30 };

/* Lengthens the tables by zeros, which move at the next call. Returns NULL after a failure. */
static void *reserve(table_writer *self, uint32_t *offset, size_t bytes)
{
    const size_t start =
        (larger(self->byte_count, sizeof(search_tables)) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (self->status == POLYA_OK && start + bytes > MOST_BYTES)
        self->status = POLYA_ELIMIT;
    if (self->status != POLYA_OK)
        return NULL;
    uint8_t *all = array_reserve(self->bytes, &self->byte_capacity, start + bytes, 1);
    if (!all) {
        self->status = POLYA_ENOMEM;
        return NULL;
    }
    memset(all + self->byte_count, 0, start + bytes - self->byte_count);
    self->bytes = all;
    self->byte_count = start + bytes;
    *offset = (uint32_t)start;
    return all + start;
}

static void append(table_writer *self, uint32_t *offset, const void *items, size_t bytes)
{
    void *place = reserve(self, offset, bytes);
    if (place && bytes > 0)
        memcpy(place, items, bytes);
}

static void add_pattern(table_writer *self, pattern_tables made, searched_pattern pattern,
                        uint64_t task_count)
{
    const clue_list *clues = pattern.clues;
    made.first_unit = self->task_count;
    made.number = pattern.number;
    made.clue_count = clues->count;
    made.symmetry_count = (uint32_t)pattern.symmetries->count;
    memcpy(made.cells, clues->cells, clues->count);
    uint8_t clue_at[NINE_CELLS] = {0};
    for (uint32_t i = 0; i < clues->count; i++)
        clue_at[clues->cells[i]] = (uint8_t)i;
    uint8_t *sources = reserve(self, &made.symmetries, pattern.symmetries->count * clues->count);
    if (!sources)
        return;
    for (size_t i = 0; i < pattern.symmetries->count; i++)
        for (uint32_t clue = 0; clue < clues->count; clue++)
            *sources++ =
                clue_at[cell_image(self->all, pattern.symmetries->items[i], clues->cells[clue])];

    pattern_tables *patterns = array_reserve(self->patterns, &self->pattern_capacity,
                                             self->pattern_count + 1, sizeof *patterns);
    if (!patterns) {
        self->status = POLYA_ENOMEM;
        return;
    }
    self->patterns = patterns;
    patterns[self->pattern_count++] = made;
    self->task_count += task_count;
}

void tables_add_fillings(table_writer *self, searched_pattern pattern, const filling_plan *fillings)
{
    pattern_tables made = {.prefix = fillings->prefix};
    append(self, &made.rules, fillings->rules, pattern.clues->count * sizeof(clue_rule));
    add_pattern(self, made, pattern, fillings->task_count);
}

static void add_arm(table_writer *self, cross_arm *made, const arm *from)
{
    made->cell_count = from->cell_count;
    memcpy(made->cells, from->cells, from->cell_count);
    uint8_t *digits = reserve(self, &made->fillings, from->count * from->cell_count);
    for (size_t i = 0; digits && i < from->count; i++)
        memcpy(digits + i * from->cell_count, from->fillings[i].digits, from->cell_count);
}

static bool has_cell(const cross_arm *in, uint32_t cell)
{
    return memchr(in->cells, (int)cell, in->cell_count) != NULL;
}

void tables_add_crosses(table_writer *self, searched_pattern pattern, const cross_plan *crosses)
{
    const box_shape box = self->all->box;
    const size_t clue_count = pattern.clues->count;
    pattern_tables made = {.root_count = (uint32_t)crosses->root_count,
                           .placement_count = (uint32_t)crosses->placement_count};
    append(self, &made.roots, crosses->roots, crosses->root_count * sizeof(cross_root));
    append(self, &made.placements, crosses->placements, crosses->placement_count * clue_count);
    for (size_t axis = 0; axis < 2; axis++)
        add_arm(self, &made.arms[axis], &crosses->arms[axis]);
    for (uint32_t cell = 0; cell < grid_cells(box); cell++)
        if (!has_cell(&made.arms[0], cell) && !has_cell(&made.arms[1], cell))
            made.corners[made.corner_count++] = (uint8_t)cell;

    uint64_t(*covers)[2] =
        reserve(self, &made.covers, cross_plan_blocks(crosses) * grid_cells(box) * sizeof *covers);
    for (size_t i = 0; covers && i < crosses->placement_count; i++)
        for (size_t clue = 0; clue < clue_count; clue++)
            covers[i / BLOCK_PLACEMENTS * grid_cells(box) +
                   crosses->placements[i * clue_count + clue]][i / 64 % 2] |= UINT64_C(1) << i % 64;
    add_pattern(self, made, pattern, crosses->root_count * cross_plan_blocks(crosses));
}

polya_status tables_finish(fault *why, table_writer *self)
{
    search_tables head = {self->all->box.rows, self->all->box.columns,
                          (uint32_t)self->pattern_count, 0};
    append(self, &head.patterns, self->patterns, self->pattern_count * sizeof(pattern_tables));
    if (self->status == POLYA_ELIMIT)
        return FAIL(why, POLYA_ELIMIT,
                    "the tables of these patterns take over 1G; search fewer at a time");
    if (self->status != POLYA_OK)
        return OUT_OF_MEMORY(why);
    memcpy(self->bytes, &head, sizeof head);
    return POLYA_OK;
}

void tables_clear(table_writer *self)
{
    free(self->bytes);
    free(self->patterns);
}
