#include "search/crosses.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROOTS = 1 << 22, MOST_PAIRS = 1 << 30, MOST_CENTRE_MOVES = 72 };

static bool is_in_cross(box_shape box, uint32_t box_number, uint32_t cell)
{
    return cell / grid_side(box) / box.rows == box_number / box.rows ||
           cell % grid_side(box) / box.columns == box_number % box.rows;
}

uint32_t cross_clues(const clue_list *clues, box_shape box, uint32_t box_number)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < clues->count; i++)
        count += is_in_cross(box, box_number, clues->cells[i]);
    return count;
}

/* Turns the bands and the stacks around, until that box is the first. */
static clue_list moved_clues(const clue_list *clues, box_shape box, uint32_t box_number)
{
    const uint32_t side = grid_side(box);
    clue_list moved = {.count = clues->count};
    for (uint32_t i = 0; i < clues->count; i++) {
        const uint32_t row = clues->cells[i] / side + side - box_number / box.rows * box.rows;
        const uint32_t column = clues->cells[i] % side + side - box_number % box.rows * box.columns;
        moved.cells[i] = (uint8_t)(row % side * side + column % side);
    }
    return moved;
}

static bool list_placements(cross_plan *made, const line_orders *all, const clue_list *clues,
                            const clue_symmetries *keepers)
{
    hash_map seen = {0};
    bool has_room = true;
    for (size_t i = 0; has_room && i < keepers->count; i++) {
        uint8_t *placements = array_reserve(made->placements, &made->placement_capacity,
                                            made->placement_count + 1, clues->count);
        made->placements = placements ? placements : made->placements;
        uint64_t set[2] = {0, 0};
        for (uint32_t clue = 0; placements && clue < clues->count; clue++) {
            const uint32_t cell = cell_image(all, keepers->items[i], clues->cells[clue]);
            placements[made->placement_count * clues->count + clue] = (uint8_t)cell;
            set[cell / 64] |= UINT64_C(1) << cell % 64;
        }
        has_room = placements && hash_map_at(&seen, set, sizeof set);
        made->placement_count = seen.count;
    }
    hash_map_clear(&seen);
    return has_room;
}

/* The arms' own moves keep every cell of the centre. So the cross's symmetries are those, after one
 * for each way to move the centre. */
typedef struct {
    const line_orders *all;
    cross_plan *made;
    uint32_t move_count;
    numbered_symmetry moves[MOST_CENTRE_MOVES];
    uint32_t *images[2]; /* By filling and move: the place of its image plus 2, or 0 if unknown. */
} root_search;

static bool moves_centre_alike(const line_orders *all, numbered_symmetry a, numbered_symmetry b)
{
    return a.transposes == b.transposes &&
           memcmp(all->of[0][a.orders[0]], all->of[0][b.orders[0]], all->box.rows) == 0 &&
           memcmp(all->of[1][a.orders[1]], all->of[1][b.orders[1]], all->box.columns) == 0;
}

static void list_centre_moves(root_search *self, const clue_symmetries *keepers)
{
    for (size_t i = 0; i < keepers->count; i++) {
        bool is_new = true;
        for (uint32_t j = self->move_count; is_new && j-- > 0;)
            is_new = !moves_centre_alike(self->all, keepers->items[i], self->moves[j]);
        if (is_new)
            self->moves[self->move_count++] = keepers->items[i];
    }
}

/* The place of a filling's image, with the centre renamed into order; UINT32_MAX if none. */
static uint32_t image_of(root_search *self, size_t axis, uint32_t filling, uint32_t move)
{
    uint32_t *known = &self->images[axis][(size_t)filling * self->move_count + move];
    if (*known > 0)
        return *known - 2;
    const box_shape box = self->all->box;
    const numbered_symmetry by = self->moves[move];
    const arm *from = &self->made->arms[axis];
    const arm *to = &self->made->arms[axis ^ by.transposes];
    uint8_t names[MOST_SIDE + 1] = {0};
    for (uint32_t digit = 0; digit < self->all->side; digit++) {
        const uint32_t cell = digit / box.columns * self->all->side + digit % box.columns;
        names[1 + digit] = (uint8_t)(1 + centre_digit(box, cell_image(self->all, by, cell)));
    }
    uint8_t grid[NINE_CELLS] = {0};
    uint8_t digits[MOST_ARM_CELLS] = {0};
    for (uint32_t i = 0; i < from->cell_count; i++)
        grid[cell_image(self->all, by, from->cells[i])] = names[from->fillings[filling].digits[i]];
    for (uint32_t i = 0; i < to->cell_count; i++)
        digits[i] = grid[to->cells[i]];
    *known = arm_place_of(to, digits) + 2;
    return *known - 2;
}

/* The size of the cross's orbit if it is the least there, and else 0. So too if one of its images
 * is not listed, since then none has a puzzle. */
static uint32_t weight_of(root_search *self, const uint32_t fillings[2])
{
    const uint64_t own = (uint64_t)fillings[0] << 32 | fillings[1];
    uint32_t keeping = 1;
    for (uint32_t move = 1; move < self->move_count; move++) {
        uint32_t images[2];
        for (size_t axis = 0; axis < 2; axis++)
            images[axis ^ self->moves[move].transposes] =
                image_of(self, axis, fillings[axis], move);
        const uint64_t image = (uint64_t)images[0] << 32 | images[1];
        if (images[0] == UINT32_MAX || images[1] == UINT32_MAX || image < own)
            return 0;
        keeping += image == own;
    }
    const arm *arms = self->made->arms;
    return self->move_count / keeping * arms[0].move_count * arms[1].move_count;
}

static polya_status add_if_root(fault *why, root_search *self, cross_root root, uint64_t most_roots)
{
    cross_plan *made = self->made;
    root.weight = weight_of(self, root.fillings);
    if (root.weight == 0)
        return POLYA_OK;
    if (made->root_count == most_roots)
        return POLYA_ELIMIT;
    cross_root *roots =
        array_reserve(made->roots, &made->root_capacity, made->root_count + 1, sizeof *roots);
    if (!roots)
        return OUT_OF_MEMORY(why);
    made->roots = roots;
    roots[made->root_count++] = root;
    return POLYA_OK;
}

static polya_status list_roots(fault *why, cross_plan *made, const line_orders *all,
                               const clue_symmetries *keepers, uint64_t most_roots)
{
    const arm *band = &made->arms[0];
    const arm *stack = &made->arms[1];
    if ((uint64_t)band->count * stack->count > MOST_PAIRS)
        return POLYA_ELIMIT;
    root_search self = {.all = all, .made = made};
    list_centre_moves(&self, keepers);
    for (size_t axis = 0; axis < 2; axis++)
        self.images[axis] = calloc(made->arms[axis].count * self.move_count + 1, sizeof(uint32_t));
    polya_status status = self.images[0] && self.images[1] ? POLYA_OK : OUT_OF_MEMORY(why);
    for (uint32_t i = 0; status == POLYA_OK && i < band->count; i++)
        for (uint32_t j = 0; status == POLYA_OK && j < stack->count; j++)
            if ((band->fillings[i].refillings & stack->fillings[j].refillings) == 0)
                status = add_if_root(why, &self, (cross_root){{i, j}, 0}, most_roots);
    free(self.images[0]);
    free(self.images[1]);
    return status;
}

polya_status cross_plan_make(fault *why, cross_plan *made, const line_orders *all,
                             const clue_list *clues, uint32_t box_number, uint64_t most_blocks,
                             bool is_other_split)
{
    *made = (cross_plan){0};
    const clue_list moved = moved_clues(clues, all->box, box_number);
    clue_list within = {0};
    bool is_clue[NINE_CELLS] = {false};
    for (uint32_t i = 0; i < moved.count; i++) {
        is_clue[moved.cells[i]] = true;
        if (is_in_cross(all->box, 0, moved.cells[i]))
            within.cells[within.count++] = moved.cells[i];
    }
    centre_arrangements arrangements;
    centre_arrangements_find(&arrangements, all->box, is_clue);
    clue_symmetries keepers;
    bool has_room = clue_symmetries_find(&keepers, all, &within, true) &&
                    list_placements(made, all, &moved, &keepers);
    for (size_t axis = 0; has_room && axis < 2; axis++)
        has_room = arm_find(&made->arms[axis], axis, all, is_clue, &keepers, &arrangements,
                            is_other_split);
    const polya_status status =
        has_room ? list_roots(why, made, all, &keepers,
                              smaller(MOST_ROOTS, most_blocks / larger(cross_plan_blocks(made), 1)))
                 : OUT_OF_MEMORY(why);
    free(keepers.items);
    return status;
}

void cross_plan_clear(cross_plan *self)
{
    arm_clear(&self->arms[0]);
    arm_clear(&self->arms[1]);
    free(self->roots);
    free(self->placements);
    *self = (cross_plan){0};
}
