/* Cosets whose every element the device is to visit, cut into units of about equal cost.
 * An element's number depends only on its coset, and not on any generators. */
#ifndef POLYA_ORBIT_COSETS_COSET_LIST_H
#define POLYA_ORBIT_COSETS_COSET_LIST_H

#include "group/chain.h"

#include "orbit/cycles_layout.h"

typedef struct {
    uint64_t prefix_count;
    uint32_t unit_prefixes;
    uint32_t unit_elements;
    uint32_t labels; /* In the table of images: each point's number in the kernel. */
} subgroup_cut;

typedef struct {
    uint64_t first_unit;
    uint32_t subgroup, representative;
    uint32_t index_number; /* The partial index that gets its elements, `weight` times each. */
    mpz_t weight;
} listed_coset;

/* Starts as zeros, but for `counts_only`. */
typedef struct {
    bool counts_only;
    uint32_t degree; /* The largest. */
    uint64_t unit_count;
    double points;    /* Elements times degrees. */
    bool is_too_long; /* For 64-bit numbers. The list then holds only `points`. */

    cycle_subgroup *subgroups;
    subgroup_cut *cuts;
    size_t subgroup_count, subgroup_capacity, cut_capacity;
    uint16_t *images;
    size_t image_count, image_capacity;
    listed_coset *cosets;
    size_t coset_count, coset_capacity;
} coset_list;

void coset_list_clear(coset_list *list);

/* Adds the coset `element` * `subgroup`. `*number` remembers the subgroup between calls, and is 0
 * at first. */
polya_status coset_list_add(fault *why, coset_list *list, uint32_t *number, const chain *subgroup,
                            const uint16_t *element, uint32_t index_number, mpz_srcptr weight);

/* Returns the unit's coset. */
const listed_coset *coset_list_unit(const coset_list *list, cycle_unit *unit, uint64_t number);

/* Writes where the field of each length 0..degree starts in a key, and returns the key's words. */
uint32_t cycle_key_layout(uint16_t *fields, uint32_t degree);

#endif
