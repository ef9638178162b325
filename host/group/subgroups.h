/* The pointwise stabilisers within one group, each found once and shared.
 * Such a subgroup is determined by its support, the set of points that it moves. */
#ifndef POLYA_GROUP_SUBGROUPS_H
#define POLYA_GROUP_SUBGROUPS_H

#include "base/tally.h"
#include "group/chain.h"

typedef struct subgroup subgroup;

typedef struct {
    uint16_t least, orbit_size; /* Of the point's orbit. */
    subgroup *stabiliser;       /* These two are found on first use. */
    permutations *transversal;
} subgroup_point;

struct subgroup {
    size_t number; /* In the order of discovery. */
    chain *stabilisers;
    permutations *generators;
    uint32_t level_count;
    subgroup_point points[];
};

typedef struct {
    polya_context *ctx;
    uint32_t degree;
    tally supports; /* Its entries are numbered as the subgroups are. */
    subgroup **all; /* The first is the whole group. */
    size_t capacity;
    uint64_t random_state;
    /* Measures of the time and memory spent since the start, in points. They follow from the
     * subgroups that were asked for, and not from the random elements that found them. */
    uint64_t work, stored;
} subgroup_store;

/* Takes over `whole`. Clear the store even if this fails. */
polya_status subgroups_start(polya_context *ctx, subgroup_store *store, chain *whole);
void subgroups_clear(subgroup_store *store);

polya_status subgroup_stabiliser(subgroup_store *store, subgroup **found, subgroup *of,
                                 uint32_t point);

/* One element for each image of `point`, in the order of the images. The subgroup owns the list. */
polya_status subgroup_transversal(subgroup_store *store, const permutations **found, subgroup *of,
                                  uint32_t point);

static inline bool subgroup_moves(const subgroup *of, uint32_t point)
{
    return of->points[point].orbit_size > 1;
}

#endif
