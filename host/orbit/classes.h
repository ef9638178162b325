/* The cycle index of a group that is built from others (group/group.h), from those of its parts. It
 * comes as classes: sets of elements that have one cycle type. The leaves of that tree that are
 * known only by generators have had their indices found already, by survey.h. */
#ifndef POLYA_ORBIT_CLASSES_H
#define POLYA_ORBIT_CLASSES_H

#include "base/meter.h"
#include "orbit/family_classes.h"

/* The cycle index of a generated group. */
typedef struct {
    const polya_group *group;
    tally index;
} leaf_index;

typedef struct {
    polya_context *ctx;
    leaf_index *leaves; /* One for each generated group in the trees. */
    size_t leaf_count;
    meter progress; /* A step is a set that is visited. */
} class_source;

const tally *index_of_leaf(const class_source *source, const polya_group *group);

/* Refuses a group with too many classes. */
polya_status classes_visit(class_source *source, const polya_group *group, class_visitor visitor);

/* The same, added to `index`. It stores each type, so its limit is lower. */
polya_status classes_collect(class_source *source, tally *index, const polya_group *group);

/* The elements that transpose, in the square of a group with the cycle index `lines`. */
polya_status classes_visit_transposing(const tally *lines, mpz_srcptr order, class_visitor visitor);

/* A rough upper bound on the sets that a visit brings. */
double classes_estimate(const class_source *source, const polya_group *group);

polya_status cycle_index_visit(const tally *index, class_visitor visitor);

#endif
