/* Burnside's lemma by visiting every element of a group on the device. */
#ifndef POLYA_GROUP_ELEMENTS_H
#define POLYA_GROUP_ELEMENTS_H

#include "group/group.h"
#include "job/plan.h"

/* Fills an empty plan. */
polya_status elements_make_plan(polya_context *ctx, plan *work, const polya_group *group,
                                bool is_other_split);

/* The number of colourings up to the group, as a table of one cell under `column`, a literal. */
polya_status elements_reduce(fault *why, polya_table **result, const plan *work, const sums *total,
                             uint32_t colors, const char *column);

#endif
