/* The lattices whose symmetric animals are counted, as sets of points with whole coordinates.
 *
 *     cubic     all points of two, three or four axes
 *     bcc       the points of three axes whose coordinates are all even or all odd
 *     diamond   the points of four axes whose coordinates add up to 0 or 1
 *
 * In these coordinates every symmetry permutes the axes, negates some, and then shifts. */
#ifndef POLYA_POLYCUBE_LATTICE_CELL_LATTICE_H
#define POLYA_POLYCUBE_LATTICE_CELL_LATTICE_H

#include "polycube/checkerboard/bipartite.h"

#include <polya/polycube.h>

enum { MOST_CELL_AXES = AXES_PER_WORD, MOST_CELL_FACES = 2 * MOST_CELL_AXES };

typedef struct {
    polya_lattice family;
    uint32_t axes, face_count;

    /* The ways to a neighbour; on diamond, every other one leads to no cell. Face 2i is along axis
     * i, and 2i + 1 against it. On bcc, bit i of a face's number makes it go against axis i. */
    lattice_vector faces[MOST_CELL_FACES];
} cell_lattice;

/* The points from `least` to `most` on each axis. */
typedef struct {
    uint32_t axes;
    lattice_vector least, most;
} point_box;

/* `dimension` is from 2 to MOST_CELL_AXES, and 3 for bcc and diamond. */
cell_lattice lattice_of(polya_lattice family, uint32_t dimension);

bool lattice_has_cell(const cell_lattice *in, lattice_vector point);
bool lattice_has_translation(const cell_lattice *in, lattice_vector by);

/* In steps from neighbour to neighbour. */
int lattice_distance(const cell_lattice *in, lattice_vector a, lattice_vector b);

/* A cell as a kernel's word, with a byte for each axis. */
uint32_t lattice_word(const cell_lattice *in, lattice_vector point);

/* The same lattice as the checkerboard method takes it. There, diamond has three axes. */
bipartite_lattice lattice_bipartite(const cell_lattice *in);

point_box point_box_between(uint32_t axes, int least, int most);

/* Moves on to the next point, the last axis fastest. Returns false after the last. */
bool point_box_next(const point_box *box, lattice_vector *point);

#endif
