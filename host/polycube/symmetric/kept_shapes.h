/* Counts the fixed animals that each of some classes of subgroups keeps, on any cell_lattice. The
 * classes and their placements are derived from the lattice. The trivial subgroup goes to the fixed
 * stage, most mirrors through cells to the stage of halves, and all else to the invariant stage. */
#ifndef POLYA_POLYCUBE_SYMMETRIC_KEPT_SHAPES_H
#define POLYA_POLYCUBE_SYMMETRIC_KEPT_SHAPES_H

#include "polycube/checkerboard/colorings.h"
#include "polycube/kinds.h"
#include "polycube/lattice/subgroups.h"

typedef struct {
    point_group *group;
    class_list classes;
    coloring_table fixed;

    uint32_t cells, largest;                 /* The second is of the fixed stage's skeletons. */
    uint64_t wanted;                         /* A set of classes. */
    uint32_t mirrors[MOST_SUBGROUP_CLASSES]; /* Of each, as halves_stage.h has them. */
    uint32_t first_placement[MOST_SUBGROUP_CLASSES + 1]; /* In the invariant stage. */
} kept_shapes;

/* Becomes the plan's subject. It has the classes of all subgroups, or of the cyclic ones. NULL when
 * memory runs out. */
kept_shapes *kept_shapes_new(plan *work, const cell_lattice *in, bool has_all_subgroups);

/* Returns false when memory runs out. */
bool kept_shapes_add_stages(plan *work, kept_shapes *self, uint64_t wanted, uint32_t cells,
                            bool is_other_split);

/* The balance checks, which come before the rest. */
polya_status kept_shapes_check(fault *why, const kept_shapes *self, const sums *total);

/* The fixed shapes of n cells that one subgroup of a wanted class keeps. */
void kept_shapes_count(mpz_t count, const kept_shapes *self, const sums *total, uint32_t number,
                       uint32_t n);

/* The classes that Burnside's lemma needs for these terms, and the kinds that follow from them.
 * The second returns false unless they are whole numbers. */
uint64_t kept_shapes_needed(const kept_shapes *self, burnside_terms needed);
bool kept_shapes_kinds(kind_counts *counts, const kept_shapes *self, const sums *total,
                       burnside_terms needed, uint32_t n);

#endif
