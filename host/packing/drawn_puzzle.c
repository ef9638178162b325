#include "packing/drawn_puzzle.h"

#include "base/array.h"
#include "base/text.h"
#include "packing/piece_names.h"
#include "packing/piece_sets.h"

#include <string.h>

enum { ANY_SHAPE = POLYA_MAX_PIECE_SHAPES + 1 };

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

/* Gathers all cells that have its mark, and are not taken. */
static void gather_mark(cell_list *cells, const reading *self, uint32_t mark)
{
    cells->count = 0;
    for (uint32_t i = 0; i < self->drawn->shape.count; i++)
        if (!self->is_taken[i] && self->drawn->marks[i] == mark)
            cells->cells[cells->count++] = self->drawn->shape.cells[i];
}

/* Apart from cells that are taken. */
static bool has_one_mark(const reading *self)
{
    uint32_t seen = 0;
    for (uint32_t i = 0; i < self->drawn->shape.count; i++) {
        if (self->is_taken[i])
            continue;
        if (seen > 0 && self->drawn->marks[i] != seen)
            return false;
        seen = self->drawn->marks[i];
    }
    return true;
}

polya_status drawn_pieces_add(polya_puzzle *puzzle, polya_shapes *shapes, const figure *drawn,
                              const char *path)
{
    reading self = {
        .puzzle = puzzle, .shapes = shapes, .why = &shapes->ctx->why, .drawn = drawn, .path = path};
    const bool are_named = !has_one_mark(&self);
    polya_status status = POLYA_OK;
    uint32_t pieces = 0;
    for (uint32_t i = 0; status == POLYA_OK && i < drawn->shape.count; i++) {
        if (self.is_taken[i])
            continue;
        take_part(&self, i);
        pieces++;
        const character_text name = text_of_character(drawn->marks[i]);
        const bool is_name = are_named && piece_name_as_mark(name.text) > 0;
        const piece_spec piece = {is_name ? name.text : NULL, &self.part, NULL, 1, 1, false};
        status = locate(&self, puzzle_add_piece(self.why, puzzle, &piece), i, "");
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

static bool is_or_is_twin(const polya_puzzle *puzzle, uint32_t shape, uint32_t other)
{
    return other < puzzle->shape_count &&
           piece_forms_are_equal(puzzle->shapes[shape].form, puzzle->shapes[other].form);
}

/* Whether the shape is that of the Soma piece. */
static bool is_soma_piece(const reading *self, uint32_t shape, char letter)
{
    cell_list cells;
    uint32_t found = 0;
    soma_piece_cells(&cells, letter);
    return puzzle_find_shape(self->why, &found, self->puzzle, &cells) == POLYA_OK &&
           is_or_is_twin(self->puzzle, shape, found);
}

/* A Soma piece may also be marked as the program yass does. Files differ in which way their layers
 * go, so p and n are either of the mirror pair. */
static bool is_letter_of(const reading *self, uint32_t mark, uint32_t shape)
{
    static const char yass[] = "3ltzpnc";
    const char letter = self->puzzle->shapes[shape].letter;
    const char *place = mark < 0x80 ? strchr(yass, (int)mark) : NULL;
    if ((uint32_t)letter == mark || !place || !strchr(SOMA_LETTERS, letter) ||
        !is_soma_piece(self, shape, letter))
        return (uint32_t)letter == mark;
    return strchr("pn", *place) ? strchr("AB", letter) != NULL
                                : SOMA_LETTERS[place - yass] == letter;
}

/* The listed piece that a mark names, among those congruent to a shape, or among all for
 * ANY_SHAPE. NULL if there is none. */
static const listed_piece *piece_marked(const reading *self, uint32_t mark, uint32_t shape)
{
    const polya_puzzle *puzzle = self->puzzle;
    const listed_piece *by_letter = NULL;
    for (const listed_piece *piece = puzzle->listed; piece < puzzle->listed + puzzle->listed_count;
         piece++) {
        if (shape != ANY_SHAPE && !is_or_is_twin(puzzle, piece->shape, shape))
            continue;
        if (piece->mark == mark)
            return piece;
        if (!by_letter && is_letter_of(self, mark, piece->shape))
            by_letter = piece;
    }
    return by_letter;
}

/* The marks that a printed packing of these pieces may give to further copies. They count only in
 * a figure that has some piece under its own name, as every printed packing does. */
static void find_copy_letters(char letters[SPARE_LETTERS_SIZE], const reading *self)
{
    const polya_puzzle *puzzle = self->puzzle;
    uint64_t copies = 0;
    bool has_own_name = false;
    for (const piece_shape *next = puzzle->shapes; next < puzzle->shapes + puzzle->shape_count;
         next++) {
        copies += smaller(next->most, puzzle->cell_count / next->form.size) -
                  (next->most > 0 && next->form.size <= puzzle->cell_count);
        for (uint32_t i = 0; i < self->drawn->shape.count; i++)
            has_own_name |= self->drawn->marks[i] == (uint32_t)next->letter;
    }
    for (uint32_t i = 0; i < self->drawn->shape.count; i++)
        has_own_name = has_own_name || puzzle_has_mark(puzzle, self->drawn->marks[i]);
    /* Copies pass over the letters that pieces of a shared shape have taken. */
    for (size_t i = 0; puzzle->listed_count > puzzle->shape_count && i < puzzle->listed_count; i++)
        copies += puzzle->listed[i].least == 0;
    const size_t spare_count = puzzle_spare_letters(letters, puzzle);
    if (!has_own_name)
        letters[0] = '\0';
    else if (copies >= spare_count || spare_count == 1)
        memcpy(letters + spare_count, RESERVE_LETTERS, sizeof RESERVE_LETTERS);
    else
        letters[copies] = '\0';
}

/* Takes all cells of a mark if they have a piece's shape, which may be in parts, and otherwise
 * those that are joined to the first. */
static polya_status take_piece(reading *self, uint32_t *shape, uint32_t first)
{
    const uint32_t mark = self->drawn->marks[first];
    gather_mark(&self->part, self, mark);
    if (puzzle_find_shape(self->why, shape, self->puzzle, &self->part) != POLYA_OK ||
        *shape == self->puzzle->shape_count) {
        take_part(self, first);
        return puzzle_find_shape(self->why, shape, self->puzzle, &self->part);
    }
    for (uint32_t i = first; i < self->drawn->shape.count; i++)
        self->is_taken[i] |= self->drawn->marks[i] == mark;
    return POLYA_OK;
}

static polya_status refuse_part(const reading *self, const listed_piece *named, uint32_t mark)
{
    if (piece_form_has_colors(named->drawn))
        return FAIL(self->why, POLYA_EINPUT,
                    "the piece marked %s has colours, and a drawing cannot show how they lie",
                    text_of_character(mark).text);
    return FAIL(self->why, POLYA_EINPUT,
                "the cells marked %s from here do not have that piece's shape",
                text_of_character(mark).text);
}

/* A copy does not tell which of several twins it is, so it goes first to one that lacks copies. */
static uint32_t twin_for_copy(const polya_puzzle *puzzle, uint32_t shape)
{
    for (uint32_t twin = shape; twin < puzzle->shape_count; twin = puzzle_next_twin(puzzle, twin))
        if (puzzle_fixed_uses(puzzle, twin) < puzzle->shapes[twin].least)
            return twin;
    return puzzle_unused_twin(puzzle, shape);
}

/* Places the part that starts at a cell, if its mark is a piece's or it is a copy. */
static polya_status place_part(reading *self, bool *is_placed, uint32_t first, bool may_be_copy)
{
    polya_puzzle *puzzle = self->puzzle;
    const uint32_t mark = self->drawn->marks[first];
    uint32_t shape = 0;
    polya_status status = take_piece(self, &shape, first);
    if (status != POLYA_OK)
        return locate(self, status, first, "a pre-placed piece: ");
    const listed_piece *own = piece_marked(self, mark, shape);
    const listed_piece *named = piece_marked(self, mark, ANY_SHAPE);
    const uint32_t placed =
        own ? puzzle_unused_twin(puzzle, own->shape) : twin_for_copy(puzzle, shape);
    *is_placed = own || (may_be_copy && placed < puzzle->shape_count);
    if (*is_placed)
        status = puzzle_place_shape(self->why, puzzle, &self->part, placed);
    else if (named)
        status = refuse_part(self, named, mark);
    if (status == POLYA_OK && own && own->shape == placed)
        puzzle->fixed_names[puzzle->fixed_count] = (uint16_t)(own - puzzle->listed + 1);
    return locate(self, status, first, "a pre-placed piece: ");
}

static void note_copy(const reading *self, uint32_t first, bool is_placed)
{
    fault note;
    fault_set(
        &note,
        is_placed
            ? "reading the cells marked %s as a copy of a piece, in place; mark free cells with *"
            : "reading the cells marked %s as free, since no piece of their shape is left",
        text_of_character(self->drawn->marks[first]).text);
    shapes_note(self->shapes, self->drawn->lines[first], &note);
}

static polya_status place_pieces(reading *self)
{
    const figure *drawn = self->drawn;
    char copy_letters[SPARE_LETTERS_SIZE];
    find_copy_letters(copy_letters, self);
    polya_status status = POLYA_OK;
    uint32_t placed_cells = 0;
    uint32_t first_copy = drawn->shape.count;
    /* Pieces under their own names go first, so that no copy takes their turn. */
    for (int takes_copies = 0; takes_copies < 2; takes_copies++) {
        for (uint32_t i = 0; status == POLYA_OK && i < drawn->shape.count; i++) {
            const uint32_t mark = drawn->marks[i];
            const bool may_be_copy = mark < 0x80 && strchr(copy_letters, (int)mark);
            if (self->is_taken[i] || may_be_copy != takes_copies ||
                (!may_be_copy && !piece_marked(self, mark, ANY_SHAPE)))
                continue;
            bool is_placed = false;
            status = place_part(self, &is_placed, i, may_be_copy);
            placed_cells += is_placed ? self->part.count : 0;
            if (status == POLYA_OK && !is_placed)
                note_copy(self, i, false);
            if (may_be_copy && is_placed && !puzzle_has_mark(self->puzzle, mark))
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
    for (uint32_t i = 0; status == POLYA_OK && i < drawn->shape.count; i++) {
        self.is_taken[i] = drawn->marks[i] == puzzle->optional_mark;
        const figure_cell added = {.at = drawn->shape.cells[i], .is_optional = self.is_taken[i]};
        status = locate(&self, puzzle_add_cell(self.why, puzzle, added), i, "");
    }
    if (status != POLYA_OK || drawn->is_bundgaard || has_one_mark(&self))
        return status;
    return place_pieces(&self);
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
