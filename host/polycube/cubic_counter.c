/* Polycubes proper, by either plan of the checkerboard method or by the frontier method. */
#include "polycube/counters.h"
#include "polycube/frontier/frontier_count.h"
#include "polycube/plan1/plan1.h"
#include "polycube/plan2.h"

static const checkerboard_search *search_of(const polycube_question *asked)
{
    return asked->plan_version == 1 ? &plan1_search : &plan2_search;
}

static polya_status make_plan(fault *why, plan *work, const polycube_question *asked)
{
    if (asked->is_frontier)
        return frontier_add_stage(work, asked->cells, asked->box, asked->is_other_split)
                   ? POLYA_OK
                   : OUT_OF_MEMORY(why);
    const checkerboard_search *search = search_of(asked);
    if (asked->cells > search->most_cells)
        return FAIL(why, POLYA_ELIMIT, "cells must be from 1 to %u, not %u, for plan %u",
                    search->most_cells, asked->cells, asked->plan_version);
    return search->add_stages(why, work, asked->cells, kinds_needed_terms(asked),
                              asked->is_other_split);
}

static bool find_by_checkerboard(kind_counts *counts, const void *source, uint32_t n)
{
    const finished_count *done = source;
    const checkerboard_search *search = search_of(done->asked);
    const burnside_terms needed = kinds_needed_terms(done->asked);
    bool is_sound =
        !needed.identity || search->fixed_count(counts->of[POLYA_POLYCUBE_FIXED], done->total, n);
    mpz_t kept;
    mpz_init(kept);
    for (symmetry_class_id id = 0; id < SYMMETRY_CLASS_COUNT; id++) {
        const symmetry_class *of = &symmetry_classes[id];
        if (!(of->is_reflection ? needed.reflections : needed.rotations))
            continue;
        is_sound &= search->unchanged_count(kept, done->total, id, n);
        kinds_add_term(counts, kept, of->members, of->is_reflection);
    }
    mpz_clear(kept);
    return kinds_take_means(counts, needed, ORIENTATION_COUNT) && is_sound;
}

static bool find_by_frontier(kind_counts *counts, const void *source, uint32_t n)
{
    const finished_count *done = source;
    mpz_ptr fixed = counts->of[POLYA_POLYCUBE_FIXED];
    mpz_ptr one_sided = counts->of[POLYA_POLYCUBE_ONE_SIDED];
    mpz_ptr free_count = counts->of[POLYA_POLYCUBE_FREE];
    mpz_ptr chiral = counts->of[POLYA_POLYCUBE_CHIRAL];
    frontier_counts(fixed, free_count, counts->of[POLYA_POLYCUBE_ACHIRAL], done->total, n);
    mpz_sub(chiral, free_count, counts->of[POLYA_POLYCUBE_ACHIRAL]);
    mpz_add(one_sided, free_count, chiral);
    return mpz_sgn(chiral) >= 0 && mpz_cmp(one_sided, fixed) <= 0;
}

static polya_status reduce(fault *why, polya_table **result, const finished_count *done)
{
    const polycube_question *asked = done->asked;
    if (asked->is_frontier)
        return kinds_tabulate(why, result, asked, find_by_frontier, done);
    const checkerboard_search *search = search_of(asked);
    const polya_status status = search->check_sums
                                    ? search->check_sums(why, done->total, done->counted->cells,
                                                         kinds_needed_terms(done->counted))
                                    : POLYA_OK;
    return status != POLYA_OK ? status
                              : kinds_tabulate(why, result, asked, find_by_checkerboard, done);
}

const polycube_counter cubic_counter = {make_plan, reduce};
