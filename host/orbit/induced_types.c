#include "orbit/induced_types.h"

#include "base/array.h"
#include "base/binomial.h"

#include <stdlib.h>

/* Or else their complements are that small, since C(20, 10) is above the greatest degree. */
enum { MAX_SUBSET_SIZE = 9 };

struct induction {
    const polya_group *group;
    class_visitor visitor;
    /* By the size of the subsets: those of one cycle, and those of all the cycles so far. */
    cycle_type of_cycle[MAX_SUBSET_SIZE + 1], of_all[MAX_SUBSET_SIZE + 1];
};

induction *induction_new(const polya_group *induced, class_visitor visitor)
{
    induction *made = malloc(sizeof *made);
    if (made) {
        made->group = induced;
        made->visitor = visitor;
    }
    return made;
}

/* The pairs of points from two different cycles. */
static void cross_cycles(cycle_type *pairs, const cycle_type *type, uint32_t scale)
{
    for (const cycle_run *run = type->runs; run < type->runs + type->size; run++) {
        for (const cycle_run *other = type->runs; other < run; other++)
            cycle_type_add_crossing(pairs, *other, *run, scale);
        cycle_type_add(pairs, scale * run->length,
                       run->count * (run->count - 1U) / 2 * run->length);
    }
}

static void on_pairs(cycle_type *pairs, const cycle_type *type)
{
    for (const cycle_run *run = type->runs; run < type->runs + type->size; run++) {
        cycle_type_add(pairs, run->length / 2, run->length % 2 ? 0 : run->count);
        cycle_type_add(pairs, run->length, (run->length - 1U) / 2 * run->count);
    }
    cross_cycles(pairs, type, 1);
}

static void on_ordered_pairs(cycle_type *pairs, const cycle_type *type)
{
    cross_cycles(pairs, type, 1);
    for (uint32_t i = 0; i < pairs->size; i++)
        pairs->runs[i].count *= 2;
    for (const cycle_run *run = type->runs; run < type->runs + type->size; run++)
        cycle_type_add(pairs, run->length, (run->length - 1U) * run->count);
}

/* A subset of a cycle that the power length / r keeps is r copies of a subset of that many points.
 */
static void on_subsets_of_cycle(cycle_type *subsets, uint32_t length, uint32_t size)
{
    subsets->size = 0;
    for (uint32_t copies = size; copies > 0; copies--)
        if (size % copies == 0 && length % copies == 0)
            cycle_type_add_by_fixed_points(subsets, length / copies,
                                           (uint32_t)binomial(length / copies, size / copies));
}

/* Takes in one cycle after another: a subset has some points in the new cycle, and the rest in
 * those before. Subsets move as their complements do, so `size` is at most half the points, and no
 * type on the way has more points than the result. */
static cycle_type *on_subsets(induction *self, const cycle_type *type, uint32_t size)
{
    for (uint32_t i = 0; i <= size; i++)
        self->of_all[i].size = 0;
    cycle_type_add(&self->of_all[0], 1, 1);
    for (const cycle_run *run = type->runs; run < type->runs + type->size; run++) {
        for (uint32_t i = 1; i <= size; i++)
            on_subsets_of_cycle(&self->of_cycle[i], run->length, i);
        for (uint32_t cycle = 0; cycle < run->count; cycle++)
            for (uint32_t all = size; all > 0; all--)
                for (uint32_t taken = 1; taken <= all; taken++)
                    cycle_type_add_product(&self->of_all[all], &self->of_all[all - taken],
                                           &self->of_cycle[taken], 1);
    }
    return &self->of_all[size];
}

/* A cycle of even length has a power that reverses a pair. */
static bool keeps_a_tournament(const cycle_type *type)
{
    for (uint32_t i = 0; i < type->size; i++)
        if (type->runs[i].length % 2 == 0)
            return false;
    return true;
}

polya_status induction_receive(void *user, const cycle_type *type, mpz_srcptr elements)
{
    induction *self = user;
    const polya_group *group = self->group;
    const uint32_t size = group_tuple_size(group);
    if (group->form == GROUP_TOURNAMENTS && !keeps_a_tournament(type))
        return POLYA_OK;
    cycle_type *induced = &self->of_all[0];
    induced->size = 0;
    switch (group->form) {
    case GROUP_ORDERED_PAIRS:
        on_ordered_pairs(induced, type);
        break;
    case GROUP_SUBSETS:
        induced = on_subsets(self, type, (uint32_t)smaller(size, group->parts[0]->degree - size));
        break;
    case GROUP_TUPLES:
        cycle_type_add_all(induced, type);
        for (uint32_t i = 1; i < size; i++)
            cycle_type_multiply(induced, type);
        break;
    default:
        on_pairs(induced, type);
    }
    return self->visitor.receive(self->visitor.user, induced, elements);
}

void transposed_type(cycle_type *cells, const cycle_type *lines)
{
    cells->size = 0;
    for (const cycle_run *run = lines->runs; run < lines->runs + lines->size; run++) {
        cycle_type_add(cells, run->length, run->length % 2 ? run->count : 0);
        cycle_type_add(cells, 2U * run->length, run->length / 2U * run->count);
    }
    cross_cycles(cells, lines, 2);
}
