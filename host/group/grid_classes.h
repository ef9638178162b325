/* The conjugacy classes of a Sudoku grid's symmetries, each with a member and its size. Burnside's
 * lemma then needs one term for each class, and not for each symmetry. */
#ifndef POLYA_GROUP_GRID_CLASSES_H
#define POLYA_GROUP_GRID_CLASSES_H

#include "group/grid_symmetry.h"

#include <polya/table.h>

typedef struct {
    grid_symmetry member;
    uint64_t size;
} grid_class;

/* The identity comes first, and the classes that transpose last. `items` is released by free(). */
typedef struct {
    grid_class *items;
    size_t count;
} grid_classes;

/* Refuses a shape beyond MAX_BLOCKS, or with 2^64 symmetries or more. */
polya_status grid_classes_find(fault *why, grid_classes *found, grid_shape shape);

/* A table for Burnside's lemma, with the columns class, size, cycles, fixed, transposes, rows and
 * columns. */
polya_table *class_table_new(void);
void class_table_add(polya_table *table, grid_shape shape, const grid_classes *all, size_t index,
                     mpz_srcptr fixed);

#endif
