#include "packing/piece_form.h"

#include "base/array.h"

#include <string.h>

static cell least_corner(const piece_cell *cells, uint32_t size)
{
    cell least = cells[0].at;
    for (uint32_t i = 1; i < size; i++)
        for (int axis = 0; axis < 3; axis++)
            if (cells[i].at.at[axis] < least.at[axis])
                least.at[axis] = cells[i].at.at[axis];
    return least;
}

static void put_in_corner(piece_cell *cells, uint32_t size)
{
    const cell least = least_corner(cells, size);
    for (uint32_t i = 0; i < size; i++)
        cells[i].at = cell_difference(cells[i].at, least);
    qsort(cells, size, sizeof *cells, cell_sort_order);
}

polya_status piece_form_make(fault *why, piece_form *made, const cell_list *cells,
                             const uint8_t *colors)
{
    *made = (piece_form){0};
    if (cells->count == 0)
        return FAIL(why, POLYA_EINPUT, "the shape is empty");
    *made = (piece_form){calloc(cells->count, sizeof(piece_cell)), cells->count};
    if (!made->cells)
        return OUT_OF_MEMORY(why);
    for (uint32_t i = 0; i < made->size; i++)
        made->cells[i] = (piece_cell){cells->cells[i], colors ? colors[i] : 0};
    const cell least = least_corner(made->cells, made->size);
    for (uint32_t i = 0; i < made->size; i++) {
        if (made->cells[i].color > MAX_COLOR)
            return FAIL(why, POLYA_ELIMIT, "a puzzle may have %d colours", MAX_COLOR);
        for (int axis = 0; axis < 3; axis++)
            if ((int64_t)made->cells[i].at.at[axis] - least.at[axis] >= POLYA_MAX_SHAPE_SIDE)
                return FAIL(why, POLYA_ELIMIT, "a shape may be %d cells long",
                            POLYA_MAX_SHAPE_SIDE);
    }
    put_in_corner(made->cells, made->size);
    for (uint32_t i = 1; i < made->size; i++) {
        const cell given = cell_sum(made->cells[i].at, least);
        if (cell_compare(made->cells[i - 1].at, made->cells[i].at) == 0)
            return FAIL(why, POLYA_EINPUT, "the cell %d,%d,%d is repeated", given.at[0],
                        given.at[1], given.at[2]);
    }
    return POLYA_OK;
}

bool piece_form_copy(piece_form *copy, piece_form from)
{
    *copy = (piece_form){calloc(from.size, sizeof(piece_cell)), from.size};
    if (copy->cells)
        memcpy(copy->cells, from.cells, from.size * sizeof(piece_cell));
    return copy->cells != NULL;
}

void piece_form_turn(piece_cell *turned, piece_form from, orientation by)
{
    for (uint32_t i = 0; i < from.size; i++)
        turned[i] = (piece_cell){cell_turned(from.cells[i].at, by), from.cells[i].color};
    put_in_corner(turned, from.size);
}

cell piece_form_sides(piece_form form)
{
    cell sides = {{1, 1, 1}};
    for (uint32_t i = 0; i < form.size; i++)
        for (int axis = 0; axis < 3; axis++)
            if (form.cells[i].at.at[axis] >= sides.at[axis])
                sides.at[axis] = form.cells[i].at.at[axis] + 1;
    return sides;
}

/* Writes a rank for each cell, sorted. Among positions with one box, the least list of ranks is
 * that of the greatest record (shape/record.h), whose bytes have their last cell on top. Stored
 * plans number the placements from that position. */
static void rank_cells(uint32_t *ranks, piece_form form, orientation by, cell sides)
{
    for (uint32_t i = 0; i < form.size; i++) {
        const cell turned = cell_turned(form.cells[i].at, by);
        int bit = 0;
        for (int axis = 0; axis < 3; axis++)
            bit = bit * sides.at[axis] + turned.at[axis] +
                  (by.signs[axis] < 0 ? sides.at[axis] - 1 : 0);
        ranks[i] = ((uint32_t)bit ^ 7) * (MAX_COLOR + 1) + form.cells[i].color;
    }
    qsort(ranks, form.size, sizeof *ranks, compare_uint32);
}

static bool ranks_before(const uint32_t *one, const uint32_t *other, uint32_t size)
{
    uint32_t same = 0;
    while (same < size && one[same] == other[same])
        same++;
    return same < size && one[same] < other[same];
}

bool piece_form_make_canonical(piece_form *form, bool flips)
{
    uint32_t *ranks = calloc(2 * (size_t)form->size, sizeof *ranks);
    if (!ranks)
        return false;
    uint32_t *best_ranks = ranks + form->size;
    const cell own = piece_form_sides(*form);
    orientation best = orientation_number(0);
    cell best_sides = {{0}};
    for (unsigned number = 0; number < ORIENTATION_COUNT; number++) {
        const orientation by = orientation_number(number);
        const cell sides = {{own.at[by.axes[0]], own.at[by.axes[1]], own.at[by.axes[2]]}};
        const int box_order = cell_compare(sides, best_sides);
        if (orientation_reflects(by) || !orientation_is_allowed(by, flips) || box_order < 0)
            continue;
        rank_cells(ranks, *form, by, sides);
        if (box_order > 0 || ranks_before(ranks, best_ranks, form->size)) {
            memcpy(best_ranks, ranks, form->size * sizeof *ranks);
            best = by;
            best_sides = sides;
        }
    }
    piece_form_turn(form->cells, *form, best);
    free(ranks);
    return true;
}

bool piece_forms_are_equal(piece_form one, piece_form other)
{
    return one.size == other.size &&
           memcmp(one.cells, other.cells, one.size * sizeof(piece_cell)) == 0;
}

bool piece_form_has_colors(piece_form form)
{
    for (uint32_t i = 0; i < form.size; i++)
        if (form.cells[i].color > 0)
            return true;
    return false;
}

void piece_form_cells(cell_list *cells, piece_form form)
{
    for (cells->count = 0; cells->count < form.size; cells->count++)
        cells->cells[cells->count] = form.cells[cells->count].at;
}
