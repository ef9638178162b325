/* Subgroups of a lattice's point group, their classes under conjugation, and their marks. */
#ifndef POLYA_POLYCUBE_LATTICE_SUBGROUPS_H
#define POLYA_POLYCUBE_LATTICE_SUBGROUPS_H

#include "polycube/lattice/point_group.h"

/* The cube's group has the most of each. In four dimensions, only cyclic subgroups are used. */
enum { MOST_SUBGROUP_ORDER = 48, MOST_SUBGROUPS = 98, MOST_SUBGROUP_CLASSES = 33 };

typedef struct {
    uint32_t order;
    uint16_t turns[MOST_SUBGROUP_ORDER]; /* The identity first. */
    uint64_t members[MOST_TURNS / 64];   /* The same, as a set. */
} subgroup;

typedef struct {
    subgroup example;
    uint32_t generators; /* The turns of the whole group that each generate one of the class. */
    bool has_reflection;
} subgroup_class;

/* By ascending order, so the trivial subgroup is first. The numbering is part of every plan. */
typedef struct {
    uint32_t count;
    subgroup_class of[MOST_SUBGROUP_CLASSES];
} class_list;

static inline bool subgroup_has(const subgroup *in, uint32_t turn)
{
    return in->members[turn / 64] >> turn % 64 & 1;
}

subgroup subgroup_of_powers(const point_group *in, uint32_t turn);

/* Whether conjugation by a turn takes `inner` into `outer`. */
bool subgroup_maps_into(const point_group *in, const subgroup *inner, uint32_t by,
                        const subgroup *outer);

/* Returns their number. */
uint32_t subgroups_maximal(subgroup found[MOST_SUBGROUPS], const point_group *in,
                           const subgroup *of);

void classes_of_cyclic_subgroups(class_list *found, const point_group *in);
void classes_of_all_subgroups(class_list *found, const point_group *in);

/* An entry of the table of marks: of the orientations of a shape whose symmetries are exactly
 * `outer`, the number that `inner` keeps. */
uint32_t subgroup_mark(const point_group *in, const subgroup *inner, const subgroup *outer);

#endif
