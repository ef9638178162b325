/* The kinds of animal on a lattice whose symmetries are derived, and the table by colour. */
#include "polycube/counters.h"
#include "polycube/symmetric/kept_shapes.h"

static polya_status make_plan(fault *why, plan *work, const polycube_question *asked)
{
    const cell_lattice in = lattice_of(asked->lattice, asked->dimension);
    kept_shapes *kept = kept_shapes_new(work, &in, false);
    return kept && kept_shapes_add_stages(work, kept,
                                          kept_shapes_needed(kept, kinds_needed_terms(asked)),
                                          asked->cells, asked->is_other_split)
               ? POLYA_OK
               : OUT_OF_MEMORY(why);
}

static bool find_kinds(kind_counts *counts, const void *source, uint32_t n)
{
    const finished_count *done = source;
    return kept_shapes_kinds(counts, done->subject, done->total, kinds_needed_terms(done->asked),
                             n);
}

static polya_status reduce(fault *why, polya_table **result, const finished_count *done)
{
    const kept_shapes *kept = done->subject;
    const polya_status status = kept_shapes_check(why, kept, done->total);
    if (status != POLYA_OK)
        return status;
    return done->asked->table == BY_COLOR
               ? colorings_tabulate(why, result, kept->fixed, done->total, done->asked->cells)
               : kinds_tabulate(why, result, done->asked, find_kinds, done);
}

const polycube_counter lattice_counter = {make_plan, reduce};
