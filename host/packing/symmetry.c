#include "packing/symmetry.h"

#include <assert.h>

/* Writes each kind's mirror image, and tells whether all have one with the same bounds. */
static polya_status pair_mirror_images(fault *why, bool *are_paired, uint32_t *mirrors,
                                       const placement_set *all)
{
    const polya_puzzle *puzzle = all->puzzle;
    polya_status status = POLYA_OK;
    mirrors[all->hole] = all->hole;
    for (uint32_t kind = 0; status == POLYA_OK && *are_paired && kind < all->hole; kind++) {
        const piece_shape *own = &puzzle->shapes[kind];
        cell_list shape;
        record_decode(&shape, own->form);
        for (uint32_t i = 0; i < shape.count; i++)
            shape.cells[i].at[0] *= -1;
        status = puzzle_find_shape(why, &mirrors[kind], puzzle, &shape);
        *are_paired = own->most == 0 || (mirrors[kind] < all->hole &&
                                         puzzle->shapes[mirrors[kind]].least == own->least &&
                                         puzzle->shapes[mirrors[kind]].most == own->most);
    }
    return status;
}

/* A symmetry sends the least cell of the turned figure to the least cell of the figure. */
static bool map_cells(uint16_t *images, const polya_puzzle *puzzle, orientation by)
{
    cell least = cell_turned(puzzle->cells[0].at, by);
    for (uint32_t i = 0; i < puzzle->cell_count; i++)
        if (cell_compare(cell_turned(puzzle->cells[i].at, by), least) < 0)
            least = cell_turned(puzzle->cells[i].at, by);
    const cell shift = cell_difference(puzzle->cells[0].at, least);
    uint16_t piece_images[POLYA_MAX_FIGURE_CELLS + 1] = {0};
    for (uint32_t i = 0; i < puzzle->cell_count; i++) {
        const figure_cell from = puzzle->cells[i];
        images[i] = (uint16_t)puzzle_find_cell(puzzle, cell_sum(cell_turned(from.at, by), shift));
        if (images[i] == puzzle->cell_count)
            return false;
        const figure_cell to = puzzle->cells[images[i]];
        uint16_t *piece_image = &piece_images[from.fixed_piece];
        *piece_image = *piece_image == 0 && from.fixed_piece > 0 ? to.fixed_piece : *piece_image;
        if (from.is_optional != to.is_optional || *piece_image != to.fixed_piece ||
            (from.fixed_piece > 0 && to.fixed_piece == 0))
            return false;
    }
    return true;
}

/* `mirrors` is NULL for a rotation. */
static void map_placements(uint32_t *images, const placement_set *all, const uint16_t *cell_images,
                           const uint32_t *mirrors)
{
    for (size_t number = 0; number < all->placements.count; number++) {
        const placement from = placement_at(all, number);
        uint16_t key[POLYA_MAX_FIGURE_CELLS + 1];
        for (uint32_t i = 0; i < from.size; i++)
            key[i] = all->cell_items[cell_images[all->item_cells[from.cells[i]]]];
        const size_t length =
            placement_make_key(key, from.size, mirrors ? mirrors[from.kind] : from.kind);
        images[number] = (uint32_t)tally_find(&all->placements, key, length);
        assert(images[number] < all->placements.count);
    }
}

polya_status symmetries_find(fault *why, placement_set *all, polya_up_to up_to)
{
    const size_t count = all->placements.count;
    uint32_t mirrors[MAX_KINDS];
    bool reflects = up_to == POLYA_UP_TO_ROTATION_REFLECTION;
    const polya_status status = pair_mirror_images(why, &reflects, mirrors, all);
    if (status != POLYA_OK)
        return status;
    all->images = calloc(ORIENTATION_COUNT * count + 1, sizeof *all->images);
    if (!all->images)
        return OUT_OF_MEMORY(why);
    const unsigned tried = up_to == POLYA_UP_TO_NONE ? 1 : (reflects ? 2 : 1) * ORIENTATION_COUNT;
    for (unsigned i = 0; i < tried; i++) {
        const orientation by = orientation_number(i % ORIENTATION_COUNT);
        const bool is_reflection = orientation_reflects(by);
        uint16_t cell_images[POLYA_MAX_FIGURE_CELLS];
        if (is_reflection != (i >= ORIENTATION_COUNT) || !map_cells(cell_images, all->puzzle, by))
            continue;
        map_placements(all->images + all->symmetry_count++ * count, all, cell_images,
                       is_reflection ? mirrors : NULL);
        all->rotation_count += !is_reflection;
    }
    return POLYA_OK;
}
