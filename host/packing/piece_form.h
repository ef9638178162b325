/* The cells of a piece, with their colours, in a form in which congruent pieces are equal. A piece
 * need not be connected. Messages give only the cause; the caller adds the file and line. */
#ifndef POLYA_PACKING_PIECE_FORM_H
#define POLYA_PACKING_PIECE_FORM_H

#include "shape/cell_list.h"

enum { MAX_COLOR = 63 }; /* Colours count from 1, and 0 is none. */

typedef struct {
    cell at;
    uint32_t color;
} piece_cell;

/* The cells are in order, in the corner of their box. Release them by free(). */
typedef struct {
    piece_cell *cells;
    uint32_t size;
} piece_form;

/* Whether a piece, or a figure, may be moved so. One that does not flip keeps its upper side. */
static inline bool orientation_is_allowed(orientation by, bool flips)
{
    return flips || (by.axes[2] == 2 && by.signs[2] == 1);
}

/* `colors` has one for each cell, or is NULL. Refuses a piece that is empty or too long, or that
 * repeats a cell. Free the form even if this fails. */
polya_status piece_form_make(fault *why, piece_form *made, const cell_list *cells,
                             const uint8_t *colors);

/* Returns false when memory runs out. */
bool piece_form_copy(piece_form *copy, piece_form from);

/* `turned` has room for as many cells. */
void piece_form_turn(piece_cell *turned, piece_form from, orientation by);

/* Turns it to the one position that all its rotations share. Returns false when memory runs out. */
bool piece_form_make_canonical(piece_form *form, bool flips);

bool piece_forms_are_equal(piece_form one, piece_form other);
bool piece_form_has_colors(piece_form form);
cell piece_form_sides(piece_form form);

/* The cells without their colours. */
void piece_form_cells(cell_list *cells, piece_form form);

#endif
