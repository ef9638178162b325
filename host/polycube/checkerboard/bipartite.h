/* A bipartite lattice, as the checkerboard method takes it: the white cells around a black one.
 * The black cells must all be translates of each other. Everything else is derived. */
#ifndef POLYA_POLYCUBE_CHECKERBOARD_BIPARTITE_H
#define POLYA_POLYCUBE_CHECKERBOARD_BIPARTITE_H

#include "polycube/checkerboard/lattice_layout.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int at[MAX_AXES]; /* Zero beyond the lattice's axes. */
} lattice_vector;

/* Coordinate i of the image is signs[i] * coordinate axes[i]. */
typedef struct {
    uint8_t axes[MAX_AXES];
    int8_t signs[MAX_AXES];
} axis_map;

/* The whites that three touching cells share: those of just two, in ascending order, and of all. */
typedef struct {
    uint32_t of_two[3], of_all;
} triangle_kind;

typedef struct {
    uint32_t axes, face_count;
    lattice_vector faces[MAX_FACES];

    uint32_t step_count;
    lattice_vector steps[MAX_DIRECTIONS];       /* Opposite ones are neighbours here. */
    uint32_t touch_distance, touch_on_one_axis; /* The most of any step. */
    uint32_t leaf_kinds;
    uint32_t whites_of_kind[MAX_LEAF_KINDS];
    uint32_t triangle_kinds;
    triangle_kind triangles[MAX_TRIANGLE_KINDS];
} bipartite_lattice;

/* The lattice must be within the limits of lattice_layout.h. */
bipartite_lattice bipartite_from_faces(uint32_t axes, const lattice_vector *faces, uint32_t count);
bipartite_lattice bipartite_hypercubic(uint32_t axes);

/* Whether the opposite of a face is one too, so that a translation swaps the colours. */
bool bipartite_is_centric(const bipartite_lattice *in);

/* The maps of the axes that keep the faces. Returns NULL when memory runs out. */
axis_map *bipartite_symmetries(size_t *count, const bipartite_lattice *in);

/* The set of faces of a black cell whose whites also touch the cell at this vector from it. */
uint32_t bipartite_shared_faces(const bipartite_lattice *in, lattice_vector to_other);

/* Whether a black cell at this vector from another touches it or is it. No other black cell may be
 * within both of the bounds on steps. */
bool bipartite_reaches(const bipartite_lattice *in, lattice_vector to_other);

/* For a step, and for two steps whose ends touch. */
uint32_t bipartite_leaf_kind(const bipartite_lattice *in, lattice_vector step);
uint32_t bipartite_triangle_kind(const bipartite_lattice *in, lattice_vector a, lattice_vector b);

/* The widths of a cell and of a set of sites in a kernel, and a step's bit in such a set. */
static inline uint32_t bipartite_cell_words(const bipartite_lattice *in)
{
    return (in->axes + AXES_PER_WORD - 1) / AXES_PER_WORD;
}

static inline uint32_t bipartite_site_words(const bipartite_lattice *in)
{
    return (in->step_count + 31) / 32;
}

static inline uint32_t direction_of_step(uint32_t step)
{
    return step / 32 * 32 + step % 2 * 16 + step % 32 / 2;
}

/* a + times * b. */
static inline lattice_vector vector_plus(lattice_vector a, int times, lattice_vector b)
{
    for (int axis = 0; axis < MAX_AXES; axis++)
        a.at[axis] += times * b.at[axis];
    return a;
}

uint32_t vector_length_along_axes(lattice_vector of);
lattice_vector vector_mapped(lattice_vector from, const axis_map *by, uint32_t axes);

/* One word of a cell's coordinates; with an origin of 0, what a step adds to that word. */
uint32_t vector_word(lattice_vector of, uint32_t word, int origin);

#endif
