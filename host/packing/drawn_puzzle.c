#include "packing/drawn_puzzle.h"

#include "base/array.h"
#include "packing/piece_sets.h"

#include <string.h>

typedef struct {
    polya_puzzle *puzzle;
    polya_shapes *shapes;
    fault *why;
    const figure *drawn;
    const char *path;
    bool joins_marks; /* A part may have different ones. */
    bool is_taken[POLYA_MAX_SHAPE_CELLS];
    cell_list part;
} reading;

static polya_status locate(const reading *self, polya_status status, uint32_t cell_number,
                           const char *what)
{
    if (status != POLYA_OK)
        fault_locate(self->why, "%s:%u: %s", self->path, self->drawn->lines[cell_number], what);
    return status;
}

/* Gathers the cells that are joined to one by faces and have its mark. */
static void take_part(reading *self, uint32_t first)
{
    const cell_list *all = &self->drawn->shape;
    const uint32_t *marks = self->drawn->marks;
    self->part.cells[0] = all->cells[first];
    self->part.count = 1;
    self->is_taken[first] = true;
    for (uint32_t done = 0; done < self->part.count; done++) {
        for (uint32_t i = first; i < all->count; i++) {
            if (self->is_taken[i] || (!self->joins_marks && marks[i] != marks[first]) ||
                cell_distance(all->cells[i], self->part.cells[done]) != 1)
                continue;
            self->is_taken[i] = true;
            self->part.cells[self->part.count++] = all->cells[i];
        }
    }
}

/* 0 for a mark beyond ASCII, which names nothing. */
static char name_at(const reading *self, uint32_t cell_number)
{
    const uint32_t mark = self->drawn->marks[cell_number];
    return (char)(mark < 0x80 ? mark : 0);
}

static bool has_one_mark(const figure *drawn)
{
    return memcmp(drawn->marks, drawn->marks + 1,
                  (drawn->shape.count - 1) * sizeof *drawn->marks) == 0;
}

polya_status drawn_pieces_add(polya_puzzle *puzzle, polya_shapes *shapes, const figure *drawn,
                              const char *path)
{
    reading self = {
        .puzzle = puzzle, .shapes = shapes, .why = &shapes->ctx->why, .drawn = drawn, .path = path};
    const bool are_named = !has_one_mark(drawn);
    polya_status status = POLYA_OK;
    uint32_t pieces = 0;
    for (uint32_t i = 0; status == POLYA_OK && i < drawn->shape.count; i++) {
        if (self.is_taken[i])
            continue;
        take_part(&self, i);
        pieces++;
        const char name = (char)(are_named ? name_at(&self, i) : 0);
        status = locate(&self, puzzle_add_piece(self.why, puzzle, name, &self.part, 1, 1), i, "");
    }
    const uint32_t layers = (uint32_t)cells_extent(drawn->shape.cells, drawn->shape.count).at[2];
    if (status == POLYA_OK && pieces < layers && !drawn->is_bundgaard) {
        fault note;
        fault_set(&note,
                  "reading the %u paragraphs as layers, which make %u piece%s; for a flat piece in "
                  "each, give " INPUT_FORMAT_SETTING " paragraphs",
                  layers, pieces, pieces == 1 ? "" : "s");
        shapes_note(shapes, drawn->lines[0], &note);
    }
    return status;
}

/* Whether the shape is that of the Soma piece. */
static bool is_soma_piece(const reading *self, uint32_t shape, char letter)
{
    cell_list cells;
    uint32_t found = 0;
    soma_piece_cells(&cells, letter);
    return puzzle_find_shape(self->why, &found, self->puzzle, &cells) == POLYA_OK && found == shape;
}

/* A mark names a piece by its name or, for Soma's, as the program yass does. Files differ in which
 * way their layers go, so p and n are either of the mirror pair. */
static bool names_shape(const reading *self, char mark, uint32_t shape)
{
    static const char yass[] = "3ltzpnc";
    const piece_shape *piece = &self->puzzle->shapes[shape];
    const char *place = mark ? strchr(yass, mark) : NULL;
    if (piece->name == mark || !place || !strchr(SOMA_LETTERS, piece->name) ||
        !is_soma_piece(self, shape, piece->name))
        return piece->name == mark;
    return strchr("pn", mark) ? strchr("AB", piece->name) != NULL
                              : SOMA_LETTERS[place - yass] == piece->name;
}

static bool names_any_shape(const reading *self, char mark)
{
    for (uint32_t shape = 0; shape < self->puzzle->shape_count; shape++)
        if (names_shape(self, mark, shape))
            return true;
    return false;
}

/* The marks that a printed packing of these pieces may give to further copies. They count only in
 * a figure that has some piece under its own name, as every printed packing does. */
static void find_copy_names(char names[sizeof PIECE_NAMES + sizeof RESERVE_NAMES],
                            const reading *self)
{
    const polya_puzzle *puzzle = self->puzzle;
    uint64_t copies = 0;
    bool has_own_name = false;
    for (const piece_shape *next = puzzle->shapes; next < puzzle->shapes + puzzle->shape_count;
         next++) {
        copies += smaller(next->most, puzzle->cell_count / next->size) -
                  (next->most > 0 && next->size <= puzzle->cell_count);
        for (uint32_t i = 0; i < self->drawn->shape.count; i++)
            has_own_name |= name_at(self, i) == next->name;
    }
    const size_t spare_count = puzzle_spare_names(names, puzzle);
    if (!has_own_name)
        names[0] = '\0';
    else if (copies >= spare_count || spare_count == 1)
        memcpy(names + spare_count, RESERVE_NAMES, sizeof RESERVE_NAMES);
    else
        names[copies] = '\0';
}

/* Places the part that starts at a cell, if its mark is a piece's or it is a copy. */
static polya_status place_part(reading *self, bool *is_placed, uint32_t first, bool may_be_copy)
{
    polya_puzzle *puzzle = self->puzzle;
    const char mark = name_at(self, first);
    take_part(self, first);
    cell_list moved = self->part;
    uint32_t shape = 0;
    polya_status status = puzzle_find_shape(self->why, &shape, puzzle, &moved);
    const bool is_piece = status == POLYA_OK && shape < puzzle->shape_count;
    const bool is_copy =
        may_be_copy && is_piece && puzzle_fixed_uses(puzzle, shape) < puzzle->shapes[shape].most;
    *is_placed = is_copy || (is_piece && names_shape(self, mark, shape));
    if (*is_placed)
        status = puzzle_place(self->why, puzzle, &self->part);
    else if (status == POLYA_OK && names_any_shape(self, mark))
        status = FAIL(self->why, POLYA_EINPUT,
                      "the cells marked %c from here do not have that piece's shape", mark);
    return locate(self, status, first, "a pre-placed piece: ");
}

static void note_copy(const reading *self, uint32_t first, bool is_placed)
{
    fault note;
    fault_set(
        &note,
        is_placed
            ? "reading the cells marked %c as a copy of a piece, in place; mark free cells with *"
            : "reading the cells marked %c as free, since no piece of their shape is left",
        name_at(self, first));
    shapes_note(self->shapes, self->drawn->lines[first], &note);
}

static polya_status place_pieces(reading *self)
{
    const figure *drawn = self->drawn;
    char copy_names[sizeof PIECE_NAMES + sizeof RESERVE_NAMES];
    find_copy_names(copy_names, self);
    polya_status status = POLYA_OK;
    uint32_t placed_cells = 0;
    uint32_t first_copy = drawn->shape.count;
    /* Pieces under their own names go first, so that no copy takes their turn. */
    for (int takes_copies = 0; takes_copies < 2; takes_copies++) {
        for (uint32_t i = 0; status == POLYA_OK && i < drawn->shape.count; i++) {
            const char mark = name_at(self, i);
            const bool may_be_copy = mark && strchr(copy_names, mark);
            if (self->is_taken[i] || may_be_copy != takes_copies ||
                (!may_be_copy && !names_any_shape(self, mark)))
                continue;
            bool is_placed = false;
            status = place_part(self, &is_placed, i, may_be_copy);
            placed_cells += is_placed ? self->part.count : 0;
            if (status == POLYA_OK && !is_placed)
                note_copy(self, i, false);
            if (may_be_copy && is_placed)
                first_copy = (uint32_t)smaller(first_copy, i);
        }
    }
    if (status == POLYA_OK && first_copy < drawn->shape.count && placed_cells < drawn->shape.count)
        note_copy(self, first_copy, true);
    return status;
}

polya_status drawn_figure_add(polya_puzzle *puzzle, polya_shapes *shapes, const figure *drawn,
                              const char *path)
{
    reading self = {
        .puzzle = puzzle, .shapes = shapes, .why = &shapes->ctx->why, .drawn = drawn, .path = path};
    polya_status status = POLYA_OK;
    for (uint32_t i = 0; status == POLYA_OK && i < drawn->shape.count; i++)
        status =
            locate(&self, puzzle_add_cell(self.why, puzzle, drawn->shape.cells[i], false), i, "");
    return status != POLYA_OK || drawn->is_bundgaard || has_one_mark(drawn) ? status
                                                                            : place_pieces(&self);
}

void drawn_note_parts(polya_shapes *shapes, const figure *drawn, bool is_drawn)
{
    reading self = {.drawn = drawn, .joins_marks = true};
    uint32_t parts = 0;
    for (uint32_t i = 0; i < drawn->shape.count; i++) {
        if (!self.is_taken[i]) {
            take_part(&self, i);
            parts++;
        }
    }
    fault note;
    fault_set(&note, "the figure is in %u parts that share no face%s", parts,
              is_drawn && !drawn->is_bundgaard
                  ? "; layers stand one below the other, with blank lines between"
                  : "");
    if (parts > 1)
        shapes_note(shapes, is_drawn ? drawn->lines[0] : 1, &note);
}
