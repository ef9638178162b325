#include "packing/placements.h"

#include "base/array.h"

#include <string.h>

enum { MAX_PLACEMENTS = 250000, MAX_ENTRIES = 1 << 23 };

void placements_clear(placement_set *all)
{
    tally_clear(&all->placements);
    tally_clear(&all->paints);
    free(all->images);
    free(all->roots);
}

size_t placement_find(const placement_set *all, uint32_t *entries, uint32_t size, uint32_t kind)
{
    uint16_t key[POLYA_MAX_FIGURE_CELLS + KEY_TAIL];
    uint16_t colors[POLYA_MAX_FIGURE_CELLS];
    bool has_colors = false;
    qsort(entries, size, sizeof *entries, compare_uint32);
    for (uint32_t i = 0; i < size; i++) {
        key[i] = (uint16_t)(entries[i] >> 16);
        colors[i] = (uint16_t)entries[i];
        has_colors |= colors[i] > 0;
    }
    key[size] = (uint16_t)(has_colors ? tally_find(&all->paints, colors, size) + 1 : 0);
    key[size + 1] = (uint16_t)kind;
    return tally_find(&all->placements, key, size + KEY_TAIL);
}

uint32_t placement_items(uint16_t *items, const placement_set *all, size_t number)
{
    const placement found = placement_at(all, number);
    memcpy(items, found.cells, found.size * sizeof *items);
    items[found.size] = all->kinds[found.kind].item;
    return found.size + (items[found.size] != NO_ITEM);
}

static void bound_kinds(placement_set *all)
{
    const polya_puzzle *puzzle = all->puzzle;
    int64_t most_holes = all->cell_count;
    int64_t least_holes = all->cell_count;
    for (uint32_t i = 0; i < puzzle->shape_count; i++) {
        const piece_shape shape = puzzle->shapes[i];
        const uint32_t fixed = puzzle_fixed_uses(puzzle, i);
        all->kinds[i] = (piece_kind){shape.least - (uint32_t)smaller(shape.least, fixed),
                                     shape.most - fixed, NO_ITEM};
        most_holes -= (int64_t)all->kinds[i].least * shape.form.size;
        least_holes -= (int64_t)all->kinds[i].most * shape.form.size;
    }
    all->hole = puzzle->shape_count;
    const uint64_t least = larger(least_holes > 0 ? (uint64_t)least_holes : 0, puzzle->least_holes);
    /* Only a kind that may be used has an item, to hold it to its least number. */
    const uint64_t room = larger(most_holes > 0 ? (uint64_t)most_holes : 0, puzzle->least_holes);
    all->kinds[all->hole] =
        (piece_kind){(uint32_t)least, (uint32_t)smaller(room, puzzle->most_holes), NO_ITEM};
}

static void number_items(placement_set *all)
{
    const polya_puzzle *puzzle = all->puzzle;
    for (uint32_t i = 0; i < puzzle->cell_count; i++) {
        all->cell_items[i] = puzzle->cells[i].fixed_piece > 0 ? NO_ITEM : (uint16_t)all->cell_count;
        if (all->cell_items[i] != NO_ITEM)
            all->item_cells[all->cell_count++] = (uint16_t)i;
    }
    bound_kinds(all);
    all->kinds[all->hole].most *= puzzle_has_optional_cell(puzzle);
    all->item_count = all->cell_count;
    for (piece_kind *kind = all->kinds; kind <= all->kinds + all->hole; kind++)
        if (kind->least == 1 && kind->most == 1)
            kind->item = (uint16_t)all->item_count++;

    /* If all other kinds have one count, the volume forces the count of the last. */
    uint32_t bounded = 0;
    bool are_exact = true;
    for (piece_kind *kind = all->kinds; kind <= all->kinds + all->hole; kind++) {
        bounded += kind->item == NO_ITEM && kind->most > 0;
        are_exact &= kind->least == kind->most;
    }
    uint64_t volume = all->kinds[all->hole].most;
    for (uint32_t i = 0; i < all->hole; i++)
        volume += (uint64_t)all->kinds[i].most * puzzle->shapes[i].form.size;
    const bool is_forced = bounded == 1 && are_exact && volume == all->cell_count;
    for (piece_kind *kind = all->kinds; !is_forced && kind <= all->kinds + all->hole; kind++)
        if (kind->item == NO_ITEM && kind->most > 0)
            kind->item = (uint16_t)(all->item_count + all->counter_count++);
}

/* `key` has the cells, in order. */
static polya_status add_placement(fault *why, tally *into, uint16_t *key, placement added)
{
    key[added.size] = (uint16_t)added.paint;
    key[added.size + 1] = (uint16_t)added.kind;
    if (!tally_at(into, key, added.size + KEY_TAIL))
        return OUT_OF_MEMORY(why);
    if (into->count > MAX_PLACEMENTS || into->word_count - into->count > MAX_ENTRIES)
        return FAIL(why, POLYA_ELIMIT, "the pieces may have %d placements, of %d cells in all",
                    MAX_PLACEMENTS, MAX_ENTRIES);
    return POLYA_OK;
}

/* Returns false when memory runs out. There are at most 24 for each shape. */
static bool number_paint(uint32_t *paint, tally *paints, piece_form turned)
{
    uint16_t colors[POLYA_MAX_FIGURE_CELLS];
    for (uint32_t i = 0; i < turned.size; i++)
        colors[i] = (uint16_t)turned.cells[i].color;
    *paint = (uint32_t)tally_find(paints, colors, turned.size) + 1;
    return tally_at(paints, colors, turned.size) != NULL;
}

/* Writes the items under the piece, if it fits. */
static bool fits_at(uint16_t *items, const placement_set *all, piece_form turned, cell shift)
{
    const polya_puzzle *puzzle = all->puzzle;
    for (uint32_t i = 0; i < turned.size; i++) {
        const uint32_t place = puzzle_find_cell(puzzle, cell_sum(turned.cells[i].at, shift));
        if (place == puzzle->cell_count || (items[i] = all->cell_items[place]) == NO_ITEM ||
            !puzzle_color_fits(puzzle, turned.cells[i].color, puzzle->cells[place].color))
            return false;
    }
    return true;
}

/* The placements of one orientation differ in their first cells, so copy_in_order() leaves those of
 * a cell in the order of kinds and then of orientations. Stored plans rest on that. */
static polya_status add_shape(fault *why, tally *into, placement_set *all, uint32_t kind)
{
    const polya_puzzle *puzzle = all->puzzle;
    const piece_form form = puzzle->shapes[kind].form;
    piece_cell cells[POLYA_MAX_FIGURE_CELLS];
    const piece_form turned = {cells, form.size};
    placement added = {.size = form.size, .kind = kind};
    polya_status status = POLYA_OK;
    for (unsigned number = 0;
         status == POLYA_OK && number < ORIENTATION_COUNT && form.size <= all->cell_count;
         number++) {
        const orientation by = orientation_number(number);
        if (orientation_reflects(by) || !orientation_is_allowed(by, puzzle->flips))
            continue;
        piece_form_turn(cells, form, by);
        if (piece_form_has_colors(form) && !number_paint(&added.paint, &all->paints, turned))
            return OUT_OF_MEMORY(why);
        for (uint32_t start = 0; status == POLYA_OK && start < all->cell_count; start++) {
            const cell shift =
                cell_difference(puzzle->cells[all->item_cells[start]].at, cells[0].at);
            uint16_t key[POLYA_MAX_FIGURE_CELLS + KEY_TAIL];
            if (fits_at(key, all, turned, shift))
                status = add_placement(why, into, key, added);
        }
    }
    return status;
}

/* Placements that share a cell then lie close together, in a band of each column. */
static polya_status copy_in_order(fault *why, tally *into, const tally *from)
{
    uint64_t *order = calloc(from->count + 1, sizeof *order);
    if (!order)
        return OUT_OF_MEMORY(why);
    for (size_t i = 0; i < from->count; i++)
        order[i] = (uint64_t)tally_key(from, i)[0] << 32 | i;
    qsort(order, from->count, sizeof *order, compare_uint64);
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < from->count; i++)
        has_memory = tally_at(into, tally_key(from, (uint32_t)order[i]),
                              from->entries[(uint32_t)order[i]].length) != NULL;
    free(order);
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(why);
}

polya_status placements_find(polya_context *ctx, placement_set *all, const polya_puzzle *puzzle)
{
    *all = (placement_set){.puzzle = puzzle};
    polya_status status = puzzle_check_volume(&ctx->why, puzzle);
    if (status != POLYA_OK)
        return status;
    number_items(all);
    tally found = {0};
    for (uint32_t kind = 0; status == POLYA_OK && kind < all->hole; kind++)
        status = all->kinds[kind].most > 0 ? add_shape(&ctx->why, &found, all, kind) : POLYA_OK;
    for (uint16_t i = 0;
         status == POLYA_OK && all->kinds[all->hole].most > 0 && i < all->cell_count; i++)
        if (puzzle->cells[all->item_cells[i]].is_optional)
            status = add_placement(&ctx->why, &found, (uint16_t[1 + KEY_TAIL]){i},
                                   (placement){.size = 1, .kind = all->hole});
    if (status == POLYA_OK)
        status = copy_in_order(&ctx->why, &all->placements, &found);
    tally_clear(&found);
    return status;
}
