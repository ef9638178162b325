/* The images of a graph, a digraph or a matrix under all permutations of its vertices, or of its
 * rows and its columns, as the leaves of a tree. A node is an ordered partition of the vertices
 * into cells. Each step down settles the colours of some more places, its key, and every order
 * within the cells gives the same keys so far. So where a search of a stabiliser chain tries each
 * order of a clique, or of a row's ones, this has a single node.
 *
 * A place is a point's number in the order of group/point_order.h. A matrix's vertices are its
 * rows, and then its columns. */
#ifndef POLYA_ORBIT_CANON_PARTITION_TREE_H
#define POLYA_ORBIT_CANON_PARTITION_TREE_H

#include "base/hash_map.h"
#include "group/permutations.h"

#include <gmp.h>

enum { MAX_VERTICES = POLYA_MAX_DEGREE + 1 };

/* A point of the group, as an entry of a matrix. */
typedef struct {
    uint16_t row, column;
} matrix_entry;

/* The places come row by row; or else, but not in a matrix, each vertex brings its entries with all
 * those before it. The entries of the last two rows or vertices may be interleaved. */
typedef struct {
    enum { GRAPH, DIGRAPH, MATRIX } kind; /* A graph has the entries above the diagonal. */
    uint32_t rows, columns, degree;
    matrix_entry entries[POLYA_MAX_DEGREE]; /* By place. */
} matrix_layout;

bool layout_is_by_rows(const matrix_layout *layout);

/* It holds one node for each depth. The child at depth d brings a vertex to position d, and sorts
 * cells by their colours with it: those after it if the places come by rows, else those before.
 * The last step brings two. */
typedef struct {
    matrix_layout layout;
    bool is_by_rows;
    uint32_t vertices, levels;
    uint32_t first_column;                     /* Its vertex. */
    uint16_t key_starts[POLYA_MAX_DEGREE + 1]; /* By depth, and then the degree. */
    uint16_t *orders;                          /* By depth and position: a vertex. */
    uint16_t *cell_ends; /* By depth and vertex: the position after its cell. */

    uint8_t *table;               /* The colours, row by row. */
    uint16_t twins[MAX_VERTICES]; /* The least vertex that each can change places with. */
    hash_map visited;
} partition_tree;

/* A vertex, and its position in the parent. */
typedef struct {
    uint16_t vertex, position;
} tree_child;

/* `self` starts as zeros. Clear it even if memory runs out, when this returns false. */
bool tree_init(partition_tree *self, const matrix_layout *layout);
void tree_clear(partition_tree *self);

/* Takes the colouring, by places. */
void tree_start(partition_tree *self, const uint8_t *colors);

uint32_t tree_list_children(const partition_tree *self, tree_child *children, uint32_t depth);

/* The sign of the child's key less that in `greatest`, which it replaces if it is greater. */
int tree_compare(partition_tree *self, uint8_t *greatest, uint32_t depth, tree_child child);

/* Makes the node at depth + 1. Returns false if it was visited before, which never happens where
 * the places come by rows. */
bool tree_descend(partition_tree *self, uint32_t depth, tree_child child);

bool tree_node_is_kept(const partition_tree *self, uint32_t depth, const uint16_t *automorphism);

/* Multiplies by the number of permutations that a leaf stands for, after a search. */
void tree_weigh_leaf(const partition_tree *self, mpz_t elements);

static inline uint16_t *tree_order(const partition_tree *self, uint32_t depth)
{
    return self->orders + (size_t)depth * self->vertices;
}

#endif
