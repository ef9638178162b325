#include "packing/symmetry.h"

#include <assert.h>

static bool is_like(const piece_shape *shape, const piece_shape *other)
{
    return shape->least == other->least && shape->most == other->most &&
           piece_forms_are_equal(shape->form, other->form);
}

/* Of congruent shapes that are told apart, the first goes with the first mirror image, and so on.
 * Returns the number of shapes if there is none with the same bounds. */
static uint32_t mirror_partner(const polya_puzzle *puzzle, uint32_t kind, const piece_shape *image)
{
    uint32_t earlier = 0;
    for (uint32_t other = 0; other < kind; other++)
        earlier += is_like(&puzzle->shapes[other], &puzzle->shapes[kind]);
    for (uint32_t other = 0; other < puzzle->shape_count; other++)
        if (is_like(&puzzle->shapes[other], image) && earlier-- == 0)
            return other;
    return puzzle->shape_count;
}

/* Writes each kind's mirror image, and tells whether all have one. */
static polya_status pair_mirror_images(fault *why, bool *are_paired, uint32_t *mirrors,
                                       const placement_set *all)
{
    static const orientation MIRROR = {{0, 1, 2}, {-1, 1, 1}};
    const polya_puzzle *puzzle = all->puzzle;
    bool has_memory = true;
    mirrors[all->hole] = all->hole;
    for (uint32_t kind = 0; has_memory && *are_paired && kind < all->hole; kind++) {
        piece_shape image = puzzle->shapes[kind];
        if (!piece_form_copy(&image.form, image.form))
            return OUT_OF_MEMORY(why);
        piece_form_turn(image.form.cells, image.form, MIRROR);
        has_memory = piece_form_make_canonical(&image.form, puzzle->flips);
        mirrors[kind] = mirror_partner(puzzle, kind, &image);
        *are_paired = image.most == 0 || mirrors[kind] < all->hole;
        free(image.form.cells);
    }
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(why);
}

/* Here and below, `mirrors` is NULL for a rotation. */
static uint32_t kind_image(const uint32_t *mirrors, uint32_t kind)
{
    return mirrors ? mirrors[kind] : kind;
}

/* A symmetry sends the least cell of the turned figure to the least cell of the figure. */
static bool map_cells(uint16_t *images, const polya_puzzle *puzzle, orientation by,
                      const uint32_t *mirrors)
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
        if (from.is_optional != to.is_optional || from.color != to.color ||
            *piece_image != to.fixed_piece)
            return false;
        if (from.fixed_piece > 0 &&
            (to.fixed_piece == 0 ||
             puzzle->fixed_shapes[to.fixed_piece] !=
                 kind_image(mirrors, puzzle->fixed_shapes[from.fixed_piece])))
            return false;
    }
    return true;
}

static void map_placements(uint32_t *images, const placement_set *all, const uint16_t *cell_images,
                           const uint32_t *mirrors)
{
    for (size_t number = 0; number < all->placements.count; number++) {
        const placement from = placement_at(all, number);
        uint32_t entries[POLYA_MAX_FIGURE_CELLS];
        for (uint32_t i = 0; i < from.size; i++)
            entries[i] = (uint32_t)all->cell_items[cell_images[all->item_cells[from.cells[i]]]]
                             << 16 |
                         placement_color(all, from, i);
        images[number] =
            (uint32_t)placement_find(all, entries, from.size, kind_image(mirrors, from.kind));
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
        const uint32_t *kinds = is_reflection ? mirrors : NULL;
        if (is_reflection != (i >= ORIENTATION_COUNT) ||
            !orientation_is_allowed(by, all->puzzle->flips) ||
            !map_cells(cell_images, all->puzzle, by, kinds))
            continue;
        map_placements(all->images + all->symmetry_count++ * count, all, cell_images, kinds);
        all->rotation_count += !is_reflection;
    }
    return POLYA_OK;
}
