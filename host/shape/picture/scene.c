#include "shape/picture/scene.h"

void scene_settle(scene *self)
{
    cell places[POLYA_MAX_SHAPE_CELLS];
    for (uint32_t i = 0; i < self->cell_count; i++)
        places[i] = self->cells[i].at;
    cells_shift_to_origin(places, self->cell_count);
    self->sides = cells_extent(places, self->cell_count);
    for (uint32_t i = 0; i < self->cell_count; i++)
        self->cells[i].at = places[i];
    qsort(self->cells, self->cell_count, sizeof *self->cells, cell_sort_order);
}

/* Either way, the layers become the rows, from the top. */
void scene_lay_flat(scene *self)
{
    static const orientation from_front = {{0, 2, 1}, {1, 1, -1}};
    static const orientation from_left = {{1, 2, 0}, {1, 1, 1}};
    const int *sides = self->sides.at;
    if (sides[2] == 1 || (sides[0] > 1 && sides[1] > 1))
        return;
    for (uint32_t i = 0; i < self->cell_count; i++)
        self->cells[i].at = cell_turned(self->cells[i].at, sides[1] == 1 ? from_front : from_left);
    scene_settle(self);
}

polya_status scene_check_size(fault *why, const scene *self)
{
    for (int axis = 0; axis < 3; axis++)
        if (self->sides.at[axis] > MOST_DRAWN_SIDE)
            return FAIL(why, POLYA_ELIMIT,
                        "the figure is too large to draw; it may be %d cells long",
                        MOST_DRAWN_SIDE);
    return POLYA_OK;
}

uint32_t scene_find(const scene *self, cell at)
{
    const scene_cell *found =
        bsearch(&at, self->cells, self->cell_count, sizeof *self->cells, cell_sort_order);
    return found ? (uint32_t)(found - self->cells) : self->cell_count;
}

int scene_piece_at(const scene *self, cell at)
{
    const uint32_t place = scene_find(self, at);
    return place < self->cell_count ? self->cells[place].piece : NO_CELL;
}
