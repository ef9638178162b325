/* The tables of count_invariant.cl: groups of symmetries as maps of cells, and the partial shapes
 * from which its tasks start. An orbit of cells is full if it has as many as the group has
 * elements, and otherwise short. */
#ifndef POLYA_KERNELS_POLYCUBE_SYMMETRIC_INVARIANT_LAYOUT_H
#define POLYA_KERNELS_POLYCUBE_SYMMETRIC_INVARIANT_LAYOUT_H

#include "growth_layout.h"

enum {
    MOST_ORDER = 48,
    MOST_ORBIT_FACES = 8,
    INVARIANT_ROWS = MOST_GROWN + 1, /* By the number of cells. */

    /* The bytes of a cell's untried word: its faces towards full orbits, and towards short ones.
     * While the copies are apart, also the faces that lead nearer to the nearest cells of another
     * copy, and the distance to those. */
    FACES_MASK = 0xFF,
    SHORT_SHIFT = 8,
    TOWARDS_SHIFT = 16,
    GAP_SHIFT = 24,

    /* The fields of an item's state: its cells, and then these. */
    APART_SHIFT = 8, /* The maximal subgroups that hold every joining element; none once joined. */
    APART_MASK = 0x3FF,
    RANK_SHIFT = 18, /* The root's. */
    RANK_MASK = 0x3F,
    WEIGHT_SHIFT = 24,

    /* A full orbit's rank is this plus its displacement, the distance from a cell to its nearest
     * image. A short one's is this less the images that coincide with the cell, down to 0. */
    SHORT_RANK = 31,
};

/* The variants of the queues. */
enum { JOINED, APART };

/* A map g of the cells. Coordinate i of the image is (byte at shifts[i] ^ flips[i]) + offsets[i].
 */
typedef struct {
    uint32_t shifts[AXES_PER_WORD], flips[AXES_PER_WORD], offsets[AXES_PER_WORD];
    uint32_t within; /* The set of the maximal subgroups that hold g. */

    /* For each face f: g(c + f) - g(c) as a word, and as the number of a bit in a heading. */
    uint32_t face_images[MOST_ORBIT_FACES], heading_bits[MOST_ORBIT_FACES];
} group_element;

typedef struct {
    uint32_t order;

    /* Otherwise all short orbits have one rank, and the nearest sites are not tried first. The
     * cubic count's tasks are defined so for its few shapes with a symmetry of order 3 or more. */
    uint32_t is_guided;

    uint32_t orbit_sizes[32];           /* By the rank of a short orbit, and full at SHORT_RANK. */
    group_element elements[MOST_ORDER]; /* The identity first. */
} cell_group;

/* An item of growth.h, from which a range of units start. */
typedef struct {
    uint32_t first_unit, digit_bits;
    uint32_t state, size;
    uint32_t first_word; /* Of its cells and untried words, in turn. */
} invariant_start;

typedef struct {
    pipeline_tables pipeline;
    uint32_t queues[APART + 1][MOST_GROWN + 1]; /* By the number of orbits. */
    uint32_t most_cells;

    uint32_t is_centered, face_count;
    uint32_t faces[32];         /* What crossing one adds to a cell. */
    uint32_t faces_by_color[2]; /* Those that lead to a cell, by the parity of the coordinates. */

    uint32_t start_count;
    uint32_t groups, starts, start_words; /* Offsets. */
} invariant_tables;

#endif
