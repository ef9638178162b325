#include "packing/memo/quotient.h"

#include <assert.h>
#include <stdlib.h>

void quotient_clear(quotient *self)
{
    free(self->options);
    free(self->entries);
}

/* Adds the orbit with its cells as entries, if this is its least placement and none overlap.
 * `marks` tells for each cell which orbit last took it. */
static void add_orbit(quotient *self, uint32_t *marks, uint32_t symmetry, uint32_t number)
{
    orbit_option option = {.first = self->entry_count, .end = self->entry_count};
    uint32_t next = number;
    do {
        if (next < number)
            return;
        const placement piece = placement_at(self->all, next);
        for (uint32_t i = 0; i < piece.size; i++) {
            if (marks[piece.cells[i]] == number + 1)
                return;
            marks[piece.cells[i]] = number + 1;
            self->entries[option.end++] = piece.cells[i];
        }
        assert(option.piece_count < LONGEST_ORBIT);
        option.kinds[option.piece_count++] = (uint16_t)piece.kind;
        next = symmetry == 0 ? number : placement_image(self->all, symmetry, next);
    } while (next != number);
    self->options[self->option_count++] = option;
    self->entry_count = option.end;
}

/* All cells start as one item, and each option splits the items that it covers in part. */
static void find_items(quotient *self)
{
    uint16_t sizes[POLYA_MAX_FIGURE_CELLS] = {(uint16_t)self->all->cell_count};
    uint16_t covered[POLYA_MAX_FIGURE_CELLS] = {0};
    uint16_t heirs[POLYA_MAX_FIGURE_CELLS] = {0};
    self->item_count = self->all->cell_count > 0;
    for (const orbit_option *next = self->options; next < self->options + self->option_count;
         next++) {
        for (uint32_t entry = next->first; entry < next->end; entry++)
            covered[self->cell_items[self->entries[entry]]]++;
        for (uint32_t entry = next->first; entry < next->end; entry++) {
            uint16_t *item = &self->cell_items[self->entries[entry]];
            if (covered[*item] > 0)
                heirs[*item] = covered[*item] < sizes[*item] ? (uint16_t)self->item_count++ : *item;
            covered[*item] = 0;
            sizes[*item]--;
            *item = heirs[*item];
            sizes[*item]++;
        }
    }
}

static void replace_cells_by_items(quotient *self)
{
    uint32_t marks[POLYA_MAX_FIGURE_CELLS] = {0};
    self->entry_count = 0;
    for (uint32_t number = 0; number < self->option_count; number++) {
        orbit_option *option = &self->options[number];
        const uint32_t first = self->entry_count;
        for (uint32_t entry = option->first; entry < option->end; entry++) {
            const uint16_t item = self->cell_items[self->entries[entry]];
            if (marks[item] != number + 1)
                self->entries[self->entry_count++] = item;
            marks[item] = number + 1;
        }
        option->first = first;
        option->end = self->entry_count;
    }
    for (uint32_t item = 0; item < self->item_count; item++)
        self->has_bare_cell |= marks[item] == 0;
}

polya_status quotient_make(fault *why, quotient *made, const placement_set *all, uint32_t symmetry)
{
    *made = (quotient){
        .all = all,
        .options = calloc(all->placements.count + 1, sizeof *made->options),
        .entries = calloc(all->placements.word_count + all->cell_count + 1, sizeof *made->entries)};
    if (!made->options || !made->entries)
        return OUT_OF_MEMORY(why);
    uint32_t marks[POLYA_MAX_FIGURE_CELLS] = {0};
    for (uint32_t number = 0; number < all->placements.count; number++)
        add_orbit(made, marks, symmetry, number);
    find_items(made);
    replace_cells_by_items(made);
    return POLYA_OK;
}
