/* The names of the 33 classes of subgroups of the cube's symmetries, from W. F. Lunnon, "Symmetry
 * of cubical and general polyominoes" (1972). */
#ifndef POLYA_POLYCUBE_LATTICE_CLASS_NAMES_H
#define POLYA_POLYCUBE_LATTICE_CLASS_NAMES_H

#include "base/fault.h"
#include "polycube/lattice/subgroups.h"

enum { NAMED_CLASSES = 33 };

/* A class is known by its order and by the kinds of turn that it holds. */
typedef struct {
    const char *name;
    uint32_t order;
    const char *letters; /* Of the cyclic classes of its turns, in alphabetical order. */
} named_class;

/* By order, and then by name. */
extern const named_class named_classes[NAMED_CLASSES];

/* In either case. */
polya_status class_find(fault *why, const named_class **found, const char *name);

uint32_t class_most_cells(const named_class *of);

/* Its place in the list of all classes of the cube's group. */
uint32_t class_number(const named_class *of, const point_group *cube, const class_list *all);

#endif
