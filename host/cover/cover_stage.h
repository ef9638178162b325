/* Compiles an exact cover problem into the bit masks of search_cover.cl, as a stage of a plan. Its
 * tasks, or units, are shares of one search tree. */
#ifndef POLYA_COVER_COVER_STAGE_H
#define POLYA_COVER_COVER_STAGE_H

#include "cover/problem.h"
#include "job/plan.h"

#define COVER_SUM_KEY "covers"

typedef enum { SEARCH_COUNT, SEARCH_OTHER_SPLIT, SEARCH_LIST } search_purpose;

search_purpose search_purpose_of(const json_t *description);

/* The name of the one total, for a pool_layout. */
void cover_name_total(char key[SUM_KEY_SIZE], uint32_t index);

/* What a count's units become for another purpose. */
uint64_t search_units_for(uint64_t units, search_purpose purpose);

/* The units for that purpose, of a search like that of `problem`. */
polya_status search_units(fault *why, uint64_t *units, const cover_problem *problem,
                          search_purpose purpose);

/* Whether the problem is within the limit on options times items. False also for lack of memory. */
bool cover_fits_stage(const cover_problem *problem);

/* The problem has no loose option; see anchors.h. A list's records are a number of options, and
 * then they. */
polya_status cover_add_stage(fault *why, plan *work, const cover_problem *problem,
                             search_purpose purpose);

#endif
