/* The orbits of cells under one symmetry, as far as a symmetric polycube can reach. */
#ifndef POLYA_POLYCUBE_PLAN1_ORBIT_GRAPH_H
#define POLYA_POLYCUBE_PLAN1_ORBIT_GRAPH_H

#include "polycube/symmetries.h"

#include "polycube/plan1/symmetric_layout.h"

typedef struct {
    cell representative; /* The least of its cells. */
    int displacement;    /* The least distance that a power of the symmetry moves them. */
    int size;
    bool is_root; /* A shape, slid along the axis or plane as needed, may have it first. */
} graph_orbit;

/* Orbits are sorted by displacement and then by representative, an order that sliding keeps.
 * Entry 0 stands for every orbit out of reach. */
typedef struct {
    graph_orbit orbits[MAX_ORBITS];
    cell_orbit encoded[MAX_ORBITS];
    size_t count;
} orbit_graph;

/* Returns false when memory runs out. */
bool plan1_orbit_graph_build(orbit_graph *graph, const symmetry *under, int max_cells,
                             bool reverses_faces);

#endif
