/* A route tells in which line each digit lies, in each box beyond the centre. There are at most 56.
 * A box can be refilled for a route if each of its crossing lines has one digit for each line, and
 * its clues are in their lines. So each box has a set of routes, and the arm has their meet. */
#include "search/arms.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { OUTER_BOXES = MOST_ARM_LINES - 1, MOST_BOX_ORDERS = 216 };

static void list_arrangements(centre_arrangements *found, uint8_t *images, uint32_t digit,
                              uint32_t side, uint32_t unused, uint32_t clues, uint32_t moves_left)
{
    if (digit == side && moves_left == 0 && found->count < MOST_ARRANGEMENTS)
        memcpy(found->of[found->count++], images, side);
    for (uint32_t image = 0; digit < side && image < side; image++) {
        const bool moves = image != digit;
        if (!(unused >> image & 1) || (moves && (moves_left == 0 || clues >> digit & 1)))
            continue;
        images[digit] = (uint8_t)image;
        list_arrangements(found, images, digit + 1, side, unused ^ 1U << image, clues,
                          moves_left - moves);
    }
}

void centre_arrangements_find(centre_arrangements *found, box_shape box, const bool *is_clue)
{
    const uint32_t side = grid_side(box);
    uint32_t clues = 0;
    for (uint32_t digit = 0; digit < side; digit++)
        clues |= (uint32_t)is_clue[digit / box.columns * side + digit % box.columns] << digit;
    uint8_t images[MOST_SIDE];
    found->count = 0;
    for (uint32_t moves = 0; moves <= side && found->count < MOST_ARRANGEMENTS; moves++)
        list_arrangements(found, images, 0, side, all_digits(side), clues, moves);
}

typedef struct {
    uint8_t digits[MOST_ARM_LINES][MOST_ARM_LINES];
    uint64_t routes[MOST_ARRANGEMENTS]; /* That it can be refilled for. */
} box_filling;

typedef struct {
    arm *made;
    const bool *is_clue;
    size_t axis;
    box_shape box;
    uint32_t side, lines, width; /* The width is that of a box, along a line. */
    uint32_t arrangement_count;
    uint64_t fatal; /* The arrangements that the other arm need not change for. */

    /* By arrangement, outer box, line and digit: the routes that put the digit there. */
    uint64_t routes[MOST_ARRANGEMENTS][OUTER_BOXES][MOST_ARM_LINES][MOST_SIDE];
    uint32_t route_count; /* For the identity. */

    box_filling boxes[OUTER_BOXES][MOST_BOX_ORDERS];
    uint32_t box_counts[OUTER_BOXES];
} arm_search;

/* The line of the centre that holds a digit, along that axis. */
static uint32_t home_line(box_shape box, size_t axis, uint32_t digit)
{
    return axis == 0 ? digit / box.columns : digit % box.columns;
}

/* Each digit goes one line on in the first outer box and two in the second, or else the reverse.
 * Returns how many such routes give each line its share of digits. */
static uint32_t list_routes(arm_search *self, uint32_t arrangement, const uint8_t *images)
{
    uint32_t count = 0;
    for (uint32_t reversed = 0; reversed < (self->lines == 2 ? 1 : 1U << self->side); reversed++) {
        uint32_t lines[OUTER_BOXES][MOST_SIDE];
        uint32_t shares[MOST_ARM_LINES] = {0};
        for (uint32_t digit = 0; digit < self->side; digit++) {
            const uint32_t home = home_line(self->box, self->axis, images[digit]);
            for (uint32_t box = 0; box < OUTER_BOXES; box++)
                lines[box][digit] = (home + 1 + (box ^ (reversed >> digit & 1))) % self->lines;
            shares[lines[0][digit]]++;
        }
        if (shares[0] != self->width || shares[1] != self->width)
            continue;
        for (uint32_t box = 0; box + 1 < self->lines; box++)
            for (uint32_t digit = 0; digit < self->side; digit++)
                self->routes[arrangement][box][lines[box][digit]][digit] |= UINT64_C(1) << count;
        count++;
    }
    return count;
}

static uint32_t place_in_arm(const arm_search *self, uint32_t box, uint32_t line, uint32_t across)
{
    return line * self->side + (1 + box) * self->width + across;
}

static uint64_t fitting_routes(const arm_search *self, const box_filling *filling, uint32_t box,
                               uint32_t arrangement)
{
    uint64_t fitting = UINT64_MAX;
    for (uint32_t line = 0; line < self->lines; line++) {
        const uint64_t *routes = self->routes[arrangement][box][line];
        for (uint32_t across = 0; across < self->width; across++) {
            const bool stays =
                self->is_clue[self->made->cells[place_in_arm(self, box, line, across)]];
            uint64_t served = routes[filling->digits[line][across]];
            for (uint32_t from = 0; !stays && from < self->lines; from++)
                served |= routes[filling->digits[from][across]];
            fitting &= served;
        }
    }
    return fitting;
}

/* Lists the fillings of an outer box that follow a route, from its cell `place` on. */
static void list_boxes(arm_search *self, box_filling *filling, uint32_t box, uint32_t route,
                       uint32_t place, uint32_t used)
{
    if (place == self->side) {
        for (uint32_t i = 0; i < self->arrangement_count; i++)
            filling->routes[i] = fitting_routes(self, filling, box, i);
        self->boxes[box][self->box_counts[box]++] = *filling;
        return;
    }
    const uint32_t line = place / self->width;
    for (uint32_t digit = 0; digit < self->side; digit++) {
        if (used >> digit & 1 || !(self->routes[0][box][line][digit] >> route & 1))
            continue;
        filling->digits[line][place % self->width] = (uint8_t)digit;
        list_boxes(self, filling, box, route, place + 1, used | 1U << digit);
    }
}

/* Whether the image of `digits` under a move is to be listed rather than `rival`. */
static bool is_preferred(const arm *self, const uint8_t *digits, const uint8_t *move,
                         const uint8_t *rival)
{
    for (uint32_t i = 0; i < self->cell_count; i++)
        if (digits[move[i]] != rival[i])
            return (digits[move[i]] > rival[i]) == self->takes_greatest;
    return false;
}

/* `filling` has the centre. With two lines, `second` is the first box again. */
static bool add_filling(arm_search *self, arm_filling filling, const box_filling *first,
                        const box_filling *second)
{
    arm *made = self->made;
    for (uint32_t box = 0; box + 1 < self->lines; box++)
        for (uint32_t line = 0; line < self->lines; line++)
            for (uint32_t across = 0; across < self->width; across++)
                filling.digits[place_in_arm(self, box, line, across)] =
                    (uint8_t)(1 + (box == 0 ? first : second)->digits[line][across]);
    for (uint32_t i = 1; i < made->move_count; i++)
        if (is_preferred(made, filling.digits, made->moves[i], filling.digits))
            return true;
    for (uint32_t i = 1; i < self->arrangement_count; i++)
        filling.refillings |= (uint64_t)((first->routes[i] & second->routes[i]) != 0) << i;
    if (filling.refillings & self->fatal)
        return true;

    arm_filling *fillings =
        array_reserve(made->fillings, &made->capacity, made->count + 1, sizeof *fillings);
    made->fillings = fillings ? fillings : made->fillings;
    uint32_t *place =
        fillings ? hash_map_at(&made->places, filling.digits, made->cell_count) : NULL;
    if (!place)
        return false;
    *place = (uint32_t)made->count;
    fillings[made->count++] = filling;
    return true;
}

static bool add_route(arm_search *self, arm_filling centre, uint32_t route)
{
    for (uint32_t box = 0; box + 1 < self->lines; box++) {
        self->box_counts[box] = 0;
        list_boxes(self, &(box_filling){0}, box, route, 0, 0);
    }
    const bool has_second = self->lines == MOST_ARM_LINES;
    for (uint32_t i = 0; i < self->box_counts[0]; i++) {
        const box_filling *first = &self->boxes[0][i];
        for (uint32_t j = 0; j < (has_second ? self->box_counts[1] : 1); j++) {
            const box_filling *second = has_second ? &self->boxes[1][j] : first;
            if ((first->routes[0] & second->routes[0]) == UINT64_C(1) << route &&
                !add_filling(self, centre, first, second))
                return false;
        }
    }
    return true;
}

static void list_moves(arm_search *self, const line_orders *all, const clue_symmetries *keepers)
{
    arm *made = self->made;
    for (const numbered_symmetry *next = keepers->items; next < keepers->items + keepers->count;
         next++) {
        const uint8_t *crossing = all->of[!self->axis][next->orders[!self->axis]];
        if (next->transposes || next->orders[self->axis] != 0 ||
            memcmp(crossing, all->of[!self->axis][0], self->width) != 0)
            continue;
        uint8_t *move = made->moves[made->move_count++];
        for (uint32_t i = 0; i < made->cell_count; i++)
            move[i] = (uint8_t)(i - i % self->side + crossing[i % self->side]);
    }
}

static void list_all_routes(arm_search *self, const centre_arrangements *arrangements)
{
    self->arrangement_count = arrangements->count;
    for (uint32_t i = arrangements->count; i-- > 0;) {
        self->route_count = list_routes(self, i, arrangements->of[i]);
        bool is_fatal = true;
        for (uint32_t digit = 0; digit < self->side; digit++)
            is_fatal &= home_line(self->box, !self->axis, digit) ==
                        home_line(self->box, !self->axis, arrangements->of[i][digit]);
        self->fatal |= (uint64_t)is_fatal << i;
    }
}

bool arm_find(arm *found, size_t axis, const line_orders *all, const bool *is_clue,
              const clue_symmetries *keepers, const centre_arrangements *arrangements,
              bool is_other_split)
{
    const uint32_t side = all->side;
    const uint32_t lines = axis == 0 ? all->box.rows : all->box.columns;
    *found = (arm){.cell_count = lines * side,
                   .takes_greatest = is_other_split,
                   .places.value_size = sizeof(uint32_t)};
    arm_search *self = malloc(sizeof *self);
    if (!self)
        return false;
    *self = (arm_search){.made = found,
                         .is_clue = is_clue,
                         .axis = axis,
                         .box = all->box,
                         .side = side,
                         .lines = lines,
                         .width = side / lines};
    arm_filling centre = {0};
    for (uint32_t i = 0; i < found->cell_count; i++) {
        found->cells[i] = (uint8_t)(axis == 0 ? i : i % side * side + i / side);
        if (i % side < self->width)
            centre.digits[i] = (uint8_t)(1 + centre_digit(all->box, found->cells[i]));
    }
    list_moves(self, all, keepers);
    list_all_routes(self, arrangements);
    bool has_room = true;
    for (uint32_t route = 0; has_room && route < self->route_count; route++)
        has_room = add_route(self, centre, route);
    free(self);
    return has_room;
}

void arm_clear(arm *self)
{
    free(self->fillings);
    hash_map_clear(&self->places);
    *self = (arm){0};
}

uint32_t arm_place_of(const arm *self, const uint8_t *digits)
{
    uint8_t listed[MOST_ARM_CELLS];
    memcpy(listed, digits, self->cell_count);
    for (uint32_t i = 1; i < self->move_count; i++)
        if (is_preferred(self, digits, self->moves[i], listed))
            for (uint32_t place = 0; place < self->cell_count; place++)
                listed[place] = digits[self->moves[i][place]];
    const uint32_t *place = hash_map_find(&self->places, listed, self->cell_count);
    return place ? *place : UINT32_MAX;
}
