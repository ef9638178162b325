/* Lists the roots from which the tasks of count_spanning.cl start: all small skeletons of any
 * dimension, once each up to symmetry. */
#ifndef POLYA_POLYCUBE_SPANNING_SPANNING_ROOTS_H
#define POLYA_POLYCUBE_SPANNING_SPANNING_ROOTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_ROOT_CELLS = 6, MOST_ROOT_AXES = 2 * (MOST_ROOT_CELLS - 1) };

/* The cells from any one on are connected, and the first is a leaf if there is one. */
typedef struct {
    uint32_t size, axes;
    uint32_t symmetries; /* The maps of its own axes that keep it. */
    int8_t cells[MOST_ROOT_CELLS][MOST_ROOT_AXES];
    uint8_t distances[MOST_ROOT_CELLS][MOST_ROOT_CELLS];
} spanning_root;

/* Starts as zeros; free() its items. */
typedef struct {
    spanning_root *items;
    size_t count, capacity;
} spanning_root_list;

/* Those of up to `size` cells that span at most `most_axes`, smaller ones first. Their order is
 * part of the plan. Returns false when memory runs out. */
bool spanning_roots_list(spanning_root_list *roots, uint32_t size, uint32_t most_axes);

/* As a set. */
uint32_t spanning_root_neighbors(const spanning_root *of, uint32_t cell);

#endif
