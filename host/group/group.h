/* The inside of a polya_group: a tree that says how the group is built. */
#ifndef POLYA_GROUP_GROUP_H
#define POLYA_GROUP_GROUP_H

#include "base/context.h"
#include "group/permutations.h"

typedef enum {
    GROUP_GENERATED,
    /* Families, by n. */
    GROUP_TRIVIAL,
    GROUP_CYCLIC,
    GROUP_DIHEDRAL,
    GROUP_SYMMETRIC,
    GROUP_ALTERNATING,
    GROUP_HYPERCUBE,
    /* Constructions, by their parts. */
    GROUP_DIRECT, /* Any number, side by side. */
    GROUP_WREATH, /* The first on each block, the second on the blocks. */
    GROUP_GRID,   /* The first on the rows, the second on the columns. */
    GROUP_SQUARE, /* One on the rows and again on the columns, with transposition. */
    GROUP_PAIRS,  /* One on the unordered pairs of its points. */
    GROUP_ORDERED_PAIRS,
    /* The first on its subsets or tuples of K points. The second is trivial, on K points. */
    GROUP_SUBSETS,
    GROUP_TUPLES,
    /* As on pairs, but a pair's colour is its direction, which an element may reverse. So this has
     * no generators on its points, and is no part of another group. */
    GROUP_TOURNAMENTS,
    GROUP_FORM_COUNT
} group_form;

/* Bounds every recursion over a tree that a user has built. */
enum { MAX_GROUP_DEPTH = 64 };

/* Every action is faithful: the constructors replace those that would not be. */
struct polya_group {
    group_form form;
    uint32_t n;
    uint32_t degree;
    uint32_t depth;
    mpz_t order;              /* 0 while that of a generated group within is unknown. */
    permutations *generators; /* Of a generated group. */
    uint32_t solid;           /* For solids.h, if those came from there; else 0. */
    size_t part_count;
    polya_group *parts[];
};

extern const char *const group_form_names[GROUP_FORM_COUNT];

/* Whether the form is an action of one group, on its pairs, subsets or tuples. */
static inline bool group_form_is_induced(group_form form)
{
    return form >= GROUP_PAIRS;
}

/* Whether that action has a size K. */
static inline bool group_form_has_size(group_form form)
{
    return form == GROUP_SUBSETS || form == GROUP_TUPLES;
}

/* How many points make one point of an induced action. */
static inline uint32_t group_tuple_size(const polya_group *induced)
{
    return group_form_has_size(induced->form) ? induced->parts[1]->degree : 2;
}

/* Takes over `generators`. `order` is NULL if it is unknown. */
polya_status group_new_generated(fault *why, polya_group **group, permutations *generators,
                                 mpz_srcptr order);

polya_status group_new_family(fault *why, polya_group **group, group_form form, uint32_t n);

/* Takes over the parts. A part may be NULL after a failure, whose status then comes in `status`
 * and is passed on. */
polya_status group_construct(fault *why, polya_group **group, polya_status status, group_form form,
                             polya_group *const *parts, size_t part_count);

/* The same for an induced action. `size` counts only in a form that has one. */
polya_status group_induce(fault *why, polya_group **group, polya_status status, group_form form,
                          polya_group *points, uint32_t size);

/* Refuses a group with too many points to write out its permutations. */
polya_status group_check_points(fault *why, const polya_group *group);

polya_status group_copy(fault *why, polya_group **copy, const polya_group *group);

#endif
