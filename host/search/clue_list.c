#include "search/clue_list.h"

#include "base/array.h"

#include <string.h>

polya_status clue_list_check_box(fault *why, box_shape box)
{
    const polya_status status = box_check(why, box);
    if (status == POLYA_OK && grid_side(box) > MOST_SIDE)
        return FAIL(why, POLYA_ELIMIT, "a search takes grids of at most 9x9 cells, not %ux%u",
                    grid_side(box), grid_side(box));
    return status;
}

polya_status clue_list_read(fault *why, clue_list *clues, const uint8_t *pattern, box_shape box)
{
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < grid_cells(box); cell++)
        if (pattern[cell] && count++ < MOST_CLUES)
            clues->cells[count - 1] = (uint8_t)cell;
    if (count > MOST_CLUES)
        return FAIL(why, POLYA_ELIMIT, "a search takes at most %d clues, not %u", MOST_CLUES,
                    count);
    clues->count = count;
    return POLYA_OK;
}

void line_orders_fill(line_orders *all, box_shape box)
{
    const grid_shape shape = shape_of_box(box);
    const line_structure lines[2] = {shape.rows, shape.columns};
    all->box = box;
    all->side = grid_side(box);
    for (size_t axis = 0; axis < 2; axis++) {
        all->counts[axis] = (uint32_t)line_group_order(lines[axis]);
        for (uint32_t i = 0; i < all->counts[axis]; i++)
            line_permutation(all->of[axis][i], lines[axis], i);
    }
}

typedef struct {
    const line_orders *all;
    const clue_list *clues;
    bool keeps_first_box;
    bool is_clue[NINE_CELLS];
    uint8_t line_clues[2][MOST_SIDE];
} finder;

/* Lists the orders that send each line to one with as many clues. */
static size_t list_orders(uint16_t *orders, const finder *self, size_t axis, bool transposes)
{
    const line_orders *all = self->all;
    const uint32_t box_lines = axis == 0 ? all->box.rows : all->box.columns;
    size_t count = 0;
    for (uint32_t i = 0; i < all->counts[axis]; i++) {
        const uint8_t *images = all->of[axis][i];
        bool fits = !self->keeps_first_box || images[0] < box_lines;
        for (uint32_t line = 0; fits && line < all->side; line++)
            fits =
                self->line_clues[axis][line] == self->line_clues[axis ^ transposes][images[line]];
        if (fits)
            orders[count++] = (uint16_t)i;
    }
    return count;
}

static bool add_if_kept(clue_symmetries *found, const finder *self, numbered_symmetry symmetry)
{
    for (uint32_t i = 0; i < self->clues->count; i++)
        if (!self->is_clue[cell_image(self->all, symmetry, self->clues->cells[i])])
            return true;
    numbered_symmetry *items =
        array_reserve(found->items, &found->capacity, found->count + 1, sizeof *items);
    if (!items)
        return false;
    found->items = items;
    items[found->count++] = symmetry;
    return true;
}

bool clue_symmetries_find(clue_symmetries *found, const line_orders *all, const clue_list *clues,
                          bool keeps_first_box)
{
    finder self = {.all = all, .clues = clues, .keeps_first_box = keeps_first_box};
    for (uint32_t i = 0; i < clues->count; i++) {
        self.is_clue[clues->cells[i]] = true;
        self.line_clues[0][clues->cells[i] / all->side]++;
        self.line_clues[1][clues->cells[i] % all->side]++;
    }
    *found = (clue_symmetries){0};
    const int most_transposes = all->box.rows == all->box.columns;
    for (int transposes = 0; transposes <= most_transposes; transposes++) {
        uint16_t rows[MOST_LINE_ORDERS];
        uint16_t columns[MOST_LINE_ORDERS];
        const size_t row_count = list_orders(rows, &self, 0, transposes);
        const size_t column_count = list_orders(columns, &self, 1, transposes);
        for (size_t i = 0; i < row_count; i++)
            for (size_t j = 0; j < column_count; j++)
                if (!add_if_kept(found, &self,
                                 (numbered_symmetry){{rows[i], columns[j]}, transposes}))
                    return false;
    }
    return true;
}

uint32_t least_filling(uint8_t *least, const uint8_t *digits, const uint8_t *order,
                       uint32_t clue_count, const uint8_t *sources, uint32_t symmetry_count)
{
    memset(least, UINT8_MAX, clue_count);
    uint32_t equal = 0;
    for (uint32_t i = 0; i < symmetry_count; i++, sources += clue_count) {
        uint8_t names[MOST_SIDE + 1] = {0};
        uint8_t name_count = 0;
        int difference = 0;
        for (uint32_t place = 0; difference <= 0 && place < clue_count; place++) {
            uint8_t *name = &names[digits[sources[order[place]]]];
            if (*name == 0)
                *name = ++name_count;
            if (difference == 0)
                difference = *name - least[place];
            if (difference < 0)
                least[place] = *name;
        }
        equal = difference < 0 ? 1 : equal + (difference == 0);
    }
    return equal;
}
