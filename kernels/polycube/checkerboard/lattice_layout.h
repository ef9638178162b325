/* A bipartite lattice, as kernels see it.
 *
 * A black cell has a face towards each white cell beside it. Two black cells touch if they share a
 * white one, and the vector between them is a step. The places one step from a cell are its sites.
 *
 * All that two cells have to do with each other follows from the vector between them. So each cell
 * has a key, a linear form in its coordinates, and the difference of two keys indexes a table. The
 * form is chosen so that no two short vectors share a slot. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_LATTICE_LAYOUT_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_LATTICE_LAYOUT_H

#include "common/portable.h"

enum {
    MAX_AXES = 8,
    MAX_FACES = 16,
    AXES_PER_WORD = 4, /* A coordinate is a byte. */
    ORIGIN_BYTE = 128,
    MAX_CELL_WORDS = MAX_AXES / AXES_PER_WORD,

    /* A set of sites has a bit for each step. Opposite steps lie half a word apart. */
    MAX_SITE_WORDS = 4,
    MAX_DIRECTIONS = 32 * MAX_SITE_WORDS,

    MAX_LEAF_KINDS = 3, /* Steps are of one kind if their ends share as many whites. */
    MAX_TRIANGLE_KINDS = 8,

    MOST_BLACKS = 15, /* In a skeleton, so that a cell's number fits four bits. */
    MOST_TERMS_IN_X = 2 * MOST_BLACKS + 2,
};

typedef struct {
    uint32_t form[MAX_AXES];
    uint32_t face_count;

    /* Distances are sums over the axes. Cells touch if they are within both of the first two. The
     * sites of cells that are not near never touch. */
    uint32_t touch_distance, touch_on_one_axis, near_distance;
    uint32_t touch_slots, near_slots; /* Powers of two, from 32. */

    uint32_t steps[MAX_CELL_WORDS][MAX_DIRECTIONS];
    uint32_t all_sites[MAX_SITE_WORDS];
    uint32_t sites_of_kind[MAX_LEAF_KINDS][MAX_SITE_WORDS];

    /* The lower sites that make a triangle of each kind with a site and its cell. */
    uint32_t triangle_kinds;
    uint32_t triangles[MAX_TRIANGLE_KINDS][MAX_DIRECTIONS][MAX_SITE_WORDS];

    /* Offsets of tables, by the slot of the vector from a cell to another. If the two touch: */
    uint32_t faces; /* [slot]: the faces that they share; those of the other, 16 bits up. */
    uint32_t fills; /* [word][slot]: the site that the other fills. */
    /* If they are near: */
    uint32_t hits;      /* [word][slot]: the sites that the other touches or fills. */
    uint32_t conflicts; /* [word][slot][direction]: the same for a site of the other. */
} lattice_tables;

#endif
