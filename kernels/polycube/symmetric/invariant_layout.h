/* The tables of count_invariant.cl. */
#ifndef POLYA_KERNELS_POLYCUBE_SYMMETRIC_INVARIANT_LAYOUT_H
#define POLYA_KERNELS_POLYCUBE_SYMMETRIC_INVARIANT_LAYOUT_H

#include "growth_layout.h"

enum {
    MOST_ORDER = 6,
    MOST_NEAR_SLOTS = 128,
    INVARIANT_ROWS = MOST_GROWN + 1, /* By the number of cells. */

    /* A set of faces is a byte. A cell's untried word has those towards full orbits, those towards
     * short ones, and those towards a neighbour of an image. */
    FACES_MASK = 0xFF,
    SHORT_SHIFT = 8,
    BRIDGE_SHIFT = 16,

    /* An entry of `near` has the faces that are blocked, bridges as above, and: */
    TOUCH_BIT = 24,
};

/* A map g of the cells. Coordinate i of the image is (byte at shifts[i] ^ flips[i]) + offsets[i]. */
typedef struct {
    uint32_t shifts[AXES_PER_WORD], flips[AXES_PER_WORD], offsets[AXES_PER_WORD];
    uint32_t within; /* The set of the maximal subgroups that hold g. */

    /* For each face f: g(c + f) - g(c) as a word, and that less f by axis. */
    uint32_t face_images[8];
    int32_t face_moves[8][AXES_PER_WORD];

    /* By the slot of e - g(c), if that is at most two faces long: the faces f for which g(c + f) is
     * e or beside it, the faces of e that lead beside g(c), and whether g(c) is e or beside it. */
    uint32_t near[MOST_NEAR_SLOTS];
} group_element;

typedef struct {
    uint32_t order;
    uint32_t copies; /* Groups that differ from this one only by turning the lattice. */
    uint32_t orbit_sizes[32];           /* By the number of elements that fix a cell. */
    group_element elements[MOST_ORDER]; /* The identity first. */
} cell_group;

typedef struct {
    uint32_t first_unit, digit_bits;
    uint32_t cell;
    uint32_t displacement;
} invariant_root;

typedef struct {
    pipeline_tables pipeline;
    uint32_t queues[MOST_GROWN]; /* By the number of orbits. */
    uint32_t most_cells;
    uint32_t form[MAX_AXES], near_slots;
    uint32_t faces[32]; /* What crossing one adds to a cell. */
    uint32_t root_count;
    uint32_t groups, roots; /* Offsets. */
} invariant_tables;

#endif
