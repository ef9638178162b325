#include "packing/burrtools_assembly.h"

#include <assert.h>

enum { ROTATION_COUNT = 24, NO_PIECE = -1 };

typedef struct {
    FILE *to;
    const burrtools_problem *problem;
    cell corner;
    const char *separator;

    /* By cell of the figure. */
    int32_t pieces[POLYA_MAX_FIGURE_CELLS];
    uint8_t colors[POLYA_MAX_FIGURE_CELLS];

    /* By piece. */
    uint32_t least_cells[POLYA_MAX_FIGURE_CELLS];
    uint32_t parts[POLYA_MAX_FIGURE_CELLS];
} layout;

/* BurrTools' rotation 4a + b makes b quarter turns about the x axis, from y to z, and then points
 * that axis to +x, +z, -x, -z, +y or -y, for a from 0 to 5. */
static cell rotated(cell from, uint32_t rotation)
{
    static const orientation QUARTER_TURN = {{0, 2, 1}, {1, -1, 1}};
    static const orientation POINTINGS[] = {{{0, 1, 2}, {1, 1, 1}},   {{2, 1, 0}, {-1, 1, 1}},
                                            {{0, 1, 2}, {-1, 1, -1}}, {{2, 1, 0}, {1, 1, -1}},
                                            {{1, 0, 2}, {-1, 1, 1}},  {{1, 0, 2}, {1, -1, 1}}};
    for (uint32_t turns = 0; turns < rotation % 4; turns++)
        from = cell_turned(from, QUARTER_TURN);
    return cell_turned(from, POINTINGS[rotation / 4]);
}

/* Whether the rotation and some shift, which it writes, put the part's shape on the piece, colour
 * for colour. The shift can only be the one between their least cells. */
static bool lies_so(cell *shift, const layout *self, uint32_t piece, uint32_t rotation)
{
    const polya_puzzle *puzzle = self->problem->puzzle;
    const piece_form form = self->problem->parts[self->parts[piece]].form;
    if (self->problem->has_lids && rotated((cell){{0, 0, 1}}, rotation).at[2] != 1)
        return false;
    cell least = rotated(form.cells[0].at, rotation);
    for (uint32_t i = 1; i < form.size; i++) {
        const cell turned = rotated(form.cells[i].at, rotation);
        least = cell_compare(turned, least) < 0 ? turned : least;
    }
    *shift = cell_difference(puzzle->cells[self->least_cells[piece]].at, least);
    for (uint32_t i = 0; i < form.size; i++) {
        const uint32_t place =
            puzzle_find_cell(puzzle, cell_sum(rotated(form.cells[i].at, rotation), *shift));
        if (place == puzzle->cell_count || self->pieces[place] != (int32_t)piece ||
            self->colors[place] != form.cells[i].color)
            return false;
    }
    return true;
}

static void write_position(layout *self, cell origin, uint32_t rotation)
{
    const cell at = cell_difference(origin, self->corner);
    fprintf(self->to, "%s%d %d %d %u", self->separator, at.at[0], at.at[1], at.at[2], rotation);
    self->separator = " ";
}

/* These two return how many copies they wrote. */
static uint32_t write_pieces(layout *self, uint32_t part, uint32_t piece_count)
{
    uint32_t copies = 0;
    for (uint32_t piece = 0; piece < piece_count; piece++) {
        if (self->parts[piece] != part)
            continue;
        cell shift = {{0}};
        uint32_t rotation = 0;
        while (rotation < ROTATION_COUNT && !lies_so(&shift, self, piece, rotation))
            rotation++;
        assert(rotation < ROTATION_COUNT);
        write_position(self, shift, rotation);
        copies++;
    }
    return copies;
}

static uint32_t write_fillers(layout *self)
{
    const polya_puzzle *puzzle = self->problem->puzzle;
    uint32_t copies = 0;
    for (uint32_t i = 0; i < puzzle->cell_count; i++) {
        if (self->pieces[i] == NO_PIECE) {
            write_position(self, puzzle->cells[i].at, 0);
            copies++;
        }
    }
    return copies;
}

static void lay_out(layout *self, const packing *found)
{
    const polya_puzzle *puzzle = self->problem->puzzle;
    for (uint32_t i = 0; i < puzzle->cell_count; i++)
        self->pieces[i] = NO_PIECE;
    for (uint32_t i = 0; i < found->cell_count; i++) {
        const uint32_t place = puzzle_find_cell(puzzle, found->cells[i].at);
        self->pieces[place] = found->cells[i].piece;
        self->colors[place] = found->colors[i];
    }
    for (uint32_t i = puzzle->cell_count; i-- > 0;)
        if (self->pieces[i] != NO_PIECE)
            self->least_cells[self->pieces[i]] = i;
    for (uint32_t piece = 0; piece < found->piece_count; piece++) {
        const uint32_t fixed = puzzle->cells[self->least_cells[piece]].fixed_piece;
        self->parts[piece] =
            burrtools_find_part(self->problem, found->shapes[piece], self->problem->pins[fixed]);
    }
}

void burrtools_write_assembly(FILE *to, const burrtools_problem *problem, const packing *found,
                              cell corner)
{
    layout self = {.to = to, .problem = problem, .corner = corner, .separator = ""};
    lay_out(&self, found);
    for (uint32_t number = 0; number < problem->part_count; number++) {
        const burrtools_part *part = &problem->parts[number];
        uint32_t copies = part->role.is_hole ? write_fillers(&self)
                                             : write_pieces(&self, number, found->piece_count);
        for (; copies < part->most; copies++) {
            fprintf(to, "%sx", self.separator);
            self.separator = " ";
        }
    }
}
