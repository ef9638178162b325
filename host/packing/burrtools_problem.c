#include "packing/burrtools_problem.h"

#include "base/array.h"
#include "base/forest.h"

static const color_role LID = {.is_lid = true};

static bool is_connected(const polya_puzzle *puzzle, uint32_t piece)
{
    uint32_t parents[POLYA_MAX_FIGURE_CELLS];
    forest_start(parents, puzzle->cell_count);
    for (uint32_t i = 0; i < puzzle->cell_count; i++) {
        for (int face = 0; puzzle->cells[i].fixed_piece == piece && face < 6; face++) {
            const uint32_t next = puzzle_find_cell(puzzle, cell_across(puzzle->cells[i].at, face));
            if (next < puzzle->cell_count && puzzle->cells[next].fixed_piece == piece)
                forest_join(parents, i, next);
        }
    }
    uint32_t regions = 0;
    for (uint32_t i = 0; i < puzzle->cell_count; i++)
        regions += puzzle->cells[i].fixed_piece == piece && parents[i] == i;
    return regions == 1;
}

/* Marks the pins of the pieces that touch this one, and of those that could change places with it
 * but are told apart from it. */
static void mark_clashing_pins(bool *is_taken, const burrtools_problem *self, uint32_t piece)
{
    const polya_puzzle *puzzle = self->puzzle;
    for (uint32_t i = 0; i < puzzle->cell_count; i++) {
        for (int face = 0; puzzle->cells[i].fixed_piece == piece && face < 6; face++) {
            const uint32_t next = puzzle_find_cell(puzzle, cell_across(puzzle->cells[i].at, face));
            if (next < puzzle->cell_count)
                is_taken[self->pins[puzzle->cells[next].fixed_piece]] = true;
        }
    }
    const piece_shape *own = &puzzle->shapes[puzzle->fixed_shapes[piece]];
    for (uint32_t earlier = 1; earlier < piece; earlier++) {
        const piece_shape *other = &puzzle->shapes[puzzle->fixed_shapes[earlier]];
        is_taken[self->pins[earlier]] |=
            other != own && piece_forms_are_equal(other->form, own->form);
    }
}

/* The fewer the pins, the more of the puzzle's symmetries keep them. */
static void choose_pins(burrtools_problem *self)
{
    bool is_reserved[POLYA_MAX_FIGURE_CELLS + 2] = {false};
    uint32_t pin_count = 0;
    for (uint32_t piece = 1; piece <= self->puzzle->fixed_count; piece++) {
        bool is_taken[POLYA_MAX_FIGURE_CELLS + 2] = {false};
        mark_clashing_pins(is_taken, self, piece);
        const bool may_share = is_connected(self->puzzle, piece);
        uint32_t pin = may_share ? 1 : pin_count + 1;
        while (is_taken[pin] || is_reserved[pin])
            pin++;
        self->pins[piece] = pin;
        is_reserved[pin] = !may_share;
        pin_count = (uint32_t)larger(pin_count, pin);
    }
}

/* Each solution lists every copy that a part may have, so "any" becomes the number that there is
 * room for. That stays above the bounds of other shapes of its size: a mirror image with another
 * range must not come to have the same. */
static uint32_t finite_most(const polya_puzzle *puzzle, const piece_shape *shape)
{
    if (shape->most <= puzzle->cell_count)
        return shape->most;
    uint64_t most = larger(larger(puzzle->cell_count / shape->form.size, shape->least), 1);
    for (const piece_shape *other = puzzle->shapes; other < puzzle->shapes + puzzle->shape_count;
         other++)
        if (other->form.size == shape->form.size && other->most <= puzzle->cell_count)
            most = larger(most, other->most + 1);
    return (uint32_t)most;
}

uint32_t burrtools_find_part(const burrtools_problem *problem, uint32_t shape, uint32_t pin)
{
    uint32_t part = 0;
    while (part < problem->part_count &&
           (problem->parts[part].shape != shape || problem->parts[part].role.pin != pin))
        part++;
    return part;
}

/* The pre-placed copies of a shape, by pin, and then the others. */
static void add_parts(burrtools_problem *self, uint32_t shape)
{
    const polya_puzzle *puzzle = self->puzzle;
    const listed_piece *first = puzzle->listed;
    while (first->shape != shape)
        first++;
    for (uint32_t piece = 1; piece <= puzzle->fixed_count; piece++) {
        if (puzzle->fixed_shapes[piece] != shape)
            continue;
        const uint32_t part = burrtools_find_part(self, shape, self->pins[piece]);
        if (part == self->part_count)
            self->parts[self->part_count++] =
                (burrtools_part){first->drawn, shape, {.pin = self->pins[piece]}, 0, 0};
        self->parts[part].least = ++self->parts[part].most;
    }
    const uint32_t fixed = puzzle_fixed_uses(puzzle, shape);
    const uint32_t least = (uint32_t)larger(puzzle->shapes[shape].least, fixed) - fixed;
    const uint32_t most = finite_most(puzzle, &puzzle->shapes[shape]) - fixed;
    if (most > 0 || fixed == 0)
        self->parts[self->part_count++] = (burrtools_part){first->drawn, shape, {0}, least, most};
}

/* BurrTools has no least number of holes, and heeds a greatest only if some part has a range. */
static void state_holes(burrtools_problem *self)
{
    static const piece_cell ONE_CELL = {{{0}}, 0};
    const polya_puzzle *puzzle = self->puzzle;
    uint64_t volume = 0;
    bool has_range = false;
    for (const burrtools_part *part = self->parts; part < self->parts + self->part_count; part++) {
        volume += (uint64_t)part->most * part->form.size;
        has_range |= part->least < part->most;
    }
    const uint32_t optional = puzzle_count_optional_cells(puzzle);
    const uint64_t forced = puzzle->cell_count - smaller(volume, puzzle->cell_count);
    self->has_filler = puzzle->least_holes > forced || (!has_range && puzzle->most_holes < forced);
    self->limits_holes = !self->has_filler && has_range && puzzle->most_holes < optional;
    if (self->has_filler)
        self->parts[self->part_count++] =
            (burrtools_part){.form = {(piece_cell *)&ONE_CELL, 1},
                             .shape = puzzle->shape_count,
                             .role = {.is_hole = true},
                             .least = puzzle->least_holes,
                             .most = (uint32_t)smaller(puzzle->most_holes, optional)};
}

/* Then every cell needs a colour, since one without any would fit everywhere. */
static bool adds_colors(const burrtools_problem *self)
{
    return self->has_lids || self->has_filler || self->puzzle->fixed_count > 0;
}

/* One beyond the palette if it is not there. */
static uint32_t find_role(const burrtools_problem *self, color_role role)
{
    if (!adds_colors(self))
        return role.color;
    uint32_t number = 1;
    for (; number <= self->palette_size; number++) {
        const color_role known = self->palette[number];
        if (known.color == role.color && known.pin == role.pin && known.is_hole == role.is_hole &&
            known.is_lid == role.is_lid)
            break;
    }
    return number;
}

static color_role figure_role(const burrtools_problem *self, figure_cell of)
{
    return (color_role){of.color, self->pins[of.fixed_piece], self->has_filler && of.is_optional,
                        false};
}

static color_role part_role(const burrtools_part *part, piece_cell of)
{
    return (color_role){of.color, part->role.pin, part->role.is_hole, false};
}

/* Returns false if the palette is full. The puzzle's colours keep their numbers, unless others are
 * added. */
static bool add_role(burrtools_problem *self, color_role role)
{
    const uint32_t number = find_role(self, role);
    if (number > MAX_COLOR)
        return false;
    for (; self->palette_size < number; self->palette_size++)
        self->palette[self->palette_size + 1] = (color_role){.color = self->palette_size + 1};
    self->palette[number] = role;
    return true;
}

static bool fill_palette(burrtools_problem *self)
{
    bool has_room = true;
    for (uint32_t i = 0; i < self->puzzle->cell_count; i++)
        has_room &= add_role(self, figure_role(self, self->puzzle->cells[i]));
    for (const burrtools_part *part = self->parts; part < self->parts + self->part_count; part++)
        for (uint32_t i = 0; i < part->form.size; i++)
            has_room &= add_role(self, part_role(part, part->form.cells[i]));
    return has_room && (!self->has_lids || add_role(self, LID));
}

polya_status burrtools_problem_make(fault *why, burrtools_problem *problem,
                                    const polya_puzzle *puzzle)
{
    problem->puzzle = puzzle;
    problem->has_lids = !puzzle->flips;
    choose_pins(problem);
    bool has_piece = false;
    for (uint32_t shape = 0; shape < puzzle->shape_count; shape++) {
        add_parts(problem, shape);
        has_piece |= puzzle->shapes[shape].most > 0;
    }
    if (!has_piece)
        return FAIL(why, POLYA_EINPUT, "a problem for BurrTools needs at least one piece");
    state_holes(problem);
    if (!fill_palette(problem))
        return FAIL(why, POLYA_ELIMIT,
                    "BurrTools has %d colours, too few for this puzzle's own and for those that "
                    "would express its other rules",
                    MAX_COLOR);
    return POLYA_OK;
}

uint32_t burrtools_figure_color(const burrtools_problem *problem, figure_cell of)
{
    return find_role(problem, figure_role(problem, of));
}

uint32_t burrtools_part_color(const burrtools_problem *problem, const burrtools_part *part,
                              piece_cell of)
{
    return find_role(problem, part_role(part, of));
}

uint32_t burrtools_lid_color(const burrtools_problem *problem)
{
    return find_role(problem, LID);
}

bool burrtools_color_fits(const burrtools_problem *problem, uint32_t piece_color,
                          uint32_t cell_color)
{
    const color_role piece = problem->palette[piece_color];
    const color_role under = problem->palette[cell_color];
    return piece.is_lid == under.is_lid && piece.pin == under.pin &&
           (!piece.is_hole || under.is_hole) &&
           puzzle_color_fits(problem->puzzle, piece.color, under.color);
}
