/* What a plan of the checkerboard method supplies: the terms of Burnside's lemma, which are the
 * fixed polycubes that each of the 48 orientations leaves unchanged. */
#ifndef POLYA_POLYCUBE_CHECKERBOARD_SEARCH_H
#define POLYA_POLYCUBE_CHECKERBOARD_SEARCH_H

#include "job/plan.h"
#include "polycube/kinds.h"
#include "polycube/symmetries.h"

typedef struct {
    uint32_t most_cells;

    polya_status (*add_stages)(fault *why, plan *work, uint32_t cells, burnside_terms needed,
                               bool is_other_split);

    /* Optional. Runs on the sums of all tasks, before any count is read from them. */
    polya_status (*check_sums)(fault *why, const sums *total, uint32_t cells,
                               burnside_terms needed);

    /* For n cells: the identity's term, and that of each orientation in a class. These return false
     * if the sums cannot be right. */
    bool (*fixed_count)(mpz_t count, const sums *total, uint32_t n);
    bool (*unchanged_count)(mpz_t count, const sums *total, symmetry_class_id id, uint32_t n);
} checkerboard_search;

#endif
