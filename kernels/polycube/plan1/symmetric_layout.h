/* Tables and worker state of count_symmetric.cl: the graph of the orbits of cells under each
 * symmetry, and the orbits from which searches start. */
#ifndef POLYA_KERNELS_SYMMETRIC_LAYOUT_H
#define POLYA_KERNELS_SYMMETRIC_LAYOUT_H

#include "common/task_pool_layout.h"
#include "digit_share_layout.h"

enum {
    SYMMETRIC_MAX_CELLS = 27,
    SYMMETRIC_TOTALS = SYMMETRIC_MAX_CELLS + 1, /* For each class of symmetry. */
    SYMMETRIC_DIGIT_BITS = 2,
    MAX_ORBITS = 8192, /* In the graph of one symmetry g. Orbit 0 is all that is out of reach. */
    TURN_BITS = 3,
    MAX_SYMMETRIC_ROOTS = 2048,
};

/* The images under g of one cell, its representative. */
typedef struct {
    /* An orbit, and below it the j for which the cell on that face is g^j of its representative. */
    uint16_t neighbours[6];
    uint16_t singles[2];    /* The neighbours that g fixes, or 0. There are never more. */
    int8_t positions[2][3]; /* The representative, and its image. */
    uint8_t size;
    uint8_t twin_faces; /* The set of faces whose orbit is also on an earlier face. */
} cell_orbit;

/* The shapes of one symmetry whose first orbit is `orbit`, in 4^digit_levels units. */
typedef struct {
    uint32_t first_unit;
    uint32_t graph; /* Where the symmetry's orbits start. */
    uint16_t orbit;
    uint8_t order;
    uint8_t digit_levels;
    uint8_t symmetry_class;
    uint8_t copies;     /* Equivalent positions of its axis, plane or centre. */
    uint16_t max_cells; /* Rounded down, if all orbits from the root on are of full size. */
} symmetric_root;

typedef struct {
    uint32_t root_count;
    symmetric_root roots[MAX_SYMMETRIC_ROOTS];
} symmetric_tables;

#define CELL_ORBITS(tables) ARRAY_AFTER(cell_orbit, tables)

typedef struct {
    uint32_t next, end; /* The untried orbits. */
    uint32_t singles;   /* How many of them have one cell. */
    uint32_t cells;
    uint32_t unjoined; /* The primes that divide the number of separate copies of the shape. */

    /* For an involution, while there are two copies: */
    uint32_t gap;         /* The distance between them. */
    uint32_t last_bridge; /* No later untried orbit touches both. */
} symmetric_frame;

typedef struct {
    pool_slot slot;
    uint64_t counts[SYMMETRIC_TOTALS]; /* Of one task; all of them together are below 2^50. */
    digit_share share;
    symmetric_root root;
    uint32_t depth;
    uint16_t untried[6 * SYMMETRIC_MAX_CELLS + 2];
    int8_t positions[SYMMETRIC_MAX_CELLS][4];
    symmetric_frame frames[SYMMETRIC_MAX_CELLS + 1];
    uint16_t marks[MAX_ORBITS];
} symmetric_worker;

#endif
