/* What a picture shows: cells, each in a piece or left empty, and how each piece looks. As in a
 * figure's text, x is the column, y the row and z the layer, from the top. */
#ifndef POLYA_SHAPE_PICTURE_SCENE_H
#define POLYA_SHAPE_PICTURE_SCENE_H

#include "shape/cell_list.h"

enum { MOST_SCENE_PIECES = 2048, MOST_DRAWN_SIDE = 1500 };

/* In place of a piece's number. */
enum { EMPTY_CELL = -1, NO_CELL = -2 };

typedef struct {
    cell at;
    int piece;
    uint8_t paint; /* The number of the colour that a puzzle gives the piece there, or 0. */
} scene_cell;

typedef struct {
    char mark[5];     /* One character, or none. */
    const char *name; /* May be empty. */
    uint32_t color;   /* 0xRRGGBB */
} piece_look;

typedef struct {
    scene_cell cells[POLYA_MAX_SHAPE_CELLS];
    uint32_t cell_count;
    cell sides;
    const piece_look *looks; /* By piece. */
    uint32_t piece_count;
} scene;

/* Shifts the cells to the origin, sorts them and sets `sides`. Everything else needs that done. */
void scene_settle(scene *self);

/* Rotates one that is a single cell thick, if it stands upright, into the one layer. */
void scene_lay_flat(scene *self);

/* Refuses one that is too large to draw. */
polya_status scene_check_size(fault *why, const scene *self);

/* The number of cells if it has none there. */
uint32_t scene_find(const scene *self, cell at);

int scene_piece_at(const scene *self, cell at);

#endif
