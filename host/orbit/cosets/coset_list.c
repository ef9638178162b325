#include "orbit/cosets/coset_list.h"

#include "base/array.h"
#include "job/plan.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In rows of one lane. A unit is then about half a millisecond of a CPU core. */
enum { UNIT_COST = 1 << 19, MAX_IMAGES = INT32_MAX };

void coset_list_clear(coset_list *list)
{
    for (size_t i = 0; i < list->coset_count; i++)
        mpz_clear(list->cosets[i].weight);
    free(list->cosets);
    free(list->images);
    free(list->cuts);
    free(list->subgroups);
}

uint32_t cycle_key_layout(uint16_t *fields, uint32_t degree)
{
    uint32_t next = 0;
    fields[0] = fields[1] = 0;
    for (uint32_t length = 2; length <= degree; length++) {
        const uint32_t bits = 32 - (uint32_t)__builtin_clz(degree / length);
        next += next % 32 + bits > 32 ? 32 - next % 32 : 0;
        fields[length] = (uint16_t)next;
        next += bits;
    }
    return next / 32 + 1;
}

/* Valid until the next call; NULL when memory runs out. */
static uint16_t *append_images(coset_list *list, uint32_t *start, size_t count)
{
    uint16_t *images = list->image_count + count > MAX_IMAGES
                           ? NULL
                           : array_reserve(list->images, &list->image_capacity,
                                           list->image_count + count, sizeof *images);
    if (!images)
        return NULL;
    list->images = images;
    *start = (uint32_t)list->image_count;
    list->image_count += count;
    return images + *start;
}

/* Numbers the points in the order in which the levels, from the last, first move them. */
typedef struct {
    uint32_t count;
    uint16_t points[POLYA_MAX_DEGREE];
    uint16_t labels[POLYA_MAX_DEGREE];
    bool is_labelled[POLYA_MAX_DEGREE];
} labelling;

static void label(labelling *self, uint32_t point)
{
    if (self->is_labelled[point])
        return;
    self->is_labelled[point] = true;
    self->labels[point] = (uint16_t)self->count;
    self->points[self->count++] = (uint16_t)point;
}

static bool add_level(coset_list *list, cycle_level *level, labelling *names, const chain *subgroup,
                      uint32_t base)
{
    const uint32_t degree = chain_degree(subgroup);
    uint16_t element[POLYA_MAX_DEGREE];
    for (uint32_t image = base; image < degree; image++)
        if (chain_transversal(subgroup, element, base, image))
            for (uint32_t point = base; point < degree; point++)
                if (element[point] != point)
                    label(names, point);

    *level = (cycle_level){chain_orbit_size(subgroup, base), names->count, 0};
    uint16_t *to = append_images(list, &level->start, (size_t)level->size * level->support);
    for (uint32_t image = base; to && image < degree; image++)
        if (chain_transversal(subgroup, element, base, image))
            for (uint32_t i = 0; i < level->support; i++)
                *to++ = names->labels[element[names->points[i]]];
    return to != NULL;
}

/* Takes as many inner levels as fit a unit and leave enough prefixes to fill the lanes. */
static void cut_into_units(subgroup_cut *cut, cycle_subgroup *group, uint64_t order,
                           uint32_t key_words)
{
    uint64_t cost = CYCLE_RECORD_HEADER + key_words;
    cut->prefix_count = order;
    for (group->outer_count = group->level_count; group->outer_count > 0; group->outer_count--) {
        const cycle_level level = group->levels[group->outer_count - 1];
        const uint64_t wider = level.size * (level.support + key_words + cost);
        if (wider * CYCLE_LANES > UNIT_COST || cut->prefix_count / level.size < CYCLE_LANES)
            break;
        cost = wider;
        cut->prefix_count /= level.size;
    }
    cost += (uint64_t)group->degree * (group->outer_count + 2);
    cut->unit_prefixes = CYCLE_LANES * (uint32_t)larger(UNIT_COST / CYCLE_LANES / cost, 1);
    cut->unit_elements =
        (uint32_t)(smaller(cut->unit_prefixes, cut->prefix_count) * (order / cut->prefix_count));
}

static bool add_subgroup(coset_list *list, const chain *subgroup)
{
    const size_t number = list->subgroup_count;
    cycle_subgroup *groups =
        array_reserve(list->subgroups, &list->subgroup_capacity, number + 1, sizeof *groups);
    list->subgroups = groups ? groups : list->subgroups;
    subgroup_cut *cuts = array_reserve(list->cuts, &list->cut_capacity, number + 1, sizeof *cuts);
    list->cuts = cuts ? cuts : list->cuts;
    if (!groups || !cuts)
        return false;

    const uint32_t degree = chain_degree(subgroup);
    cycle_subgroup *group = &groups[number];
    *group = (cycle_subgroup){.degree = degree};
    for (uint32_t base = 0; base < degree; base++)
        group->level_count += chain_orbit_size(subgroup, base) > 1;
    labelling names = {0};
    uint64_t order = 1;
    for (uint32_t base = degree, level = group->level_count; base-- > 0;) {
        order *= chain_orbit_size(subgroup, base);
        if (chain_orbit_size(subgroup, base) > 1 &&
            !add_level(list, &group->levels[--level], &names, subgroup, base))
            return false;
    }
    for (uint32_t point = 0; point < degree; point++)
        label(&names, point);
    uint16_t *labels = append_images(list, &cuts[number].labels, degree);
    if (!labels)
        return false;
    memcpy(labels, names.labels, degree * sizeof *labels);

    uint16_t fields[POLYA_MAX_DEGREE + 1];
    cut_into_units(&cuts[number], group, order,
                   list->counts_only ? 1 : cycle_key_layout(fields, degree));
    list->degree = (uint32_t)larger(list->degree, degree);
    list->subgroup_count++;
    return true;
}

polya_status coset_list_add(fault *why, coset_list *list, uint32_t *number, const chain *subgroup,
                            const uint16_t *element, uint32_t index_number, mpz_srcptr weight)
{
    const uint32_t degree = chain_degree(subgroup);
    long bits = 0;
    const double fraction = mpz_get_d_2exp(&bits, chain_order(subgroup));
    list->points += ldexp(fraction, (int)bits) * degree;
    list->is_too_long |= bits > MAX_CYCLE_LEVELS;
    if (list->is_too_long)
        return POLYA_OK;
    if (*number == 0 && !add_subgroup(list, subgroup))
        return OUT_OF_MEMORY(why);
    *number = *number > 0 ? *number : (uint32_t)list->subgroup_count;

    listed_coset *cosets =
        array_reserve(list->cosets, &list->coset_capacity, list->coset_count + 1, sizeof *cosets);
    list->cosets = cosets ? cosets : list->cosets;
    uint32_t start = 0;
    uint16_t *to = cosets ? append_images(list, &start, degree) : NULL;
    if (!to)
        return OUT_OF_MEMORY(why);
    const subgroup_cut *cut = &list->cuts[*number - 1];
    const uint16_t *labels = list->images + cut->labels;
    uint16_t least[POLYA_MAX_DEGREE];
    memcpy(least, element, degree * sizeof *least);
    chain_minimize(subgroup, least, 0);
    for (uint32_t point = 0; point < degree; point++)
        to[labels[point]] = labels[least[point]];

    listed_coset *added = &cosets[list->coset_count++];
    *added = (listed_coset){.first_unit = list->unit_count,
                            .subgroup = *number - 1,
                            .representative = start,
                            .index_number = index_number};
    mpz_init_set(added->weight, weight);
    list->unit_count += (cut->prefix_count - 1) / cut->unit_prefixes + 1;
    list->is_too_long = list->unit_count >= MAX_TASKS;
    return POLYA_OK;
}

const listed_coset *coset_list_unit(const coset_list *list, cycle_unit *unit, uint64_t number)
{
    const listed_coset *found = list->cosets;
    for (size_t span = list->coset_count; span > 1; span -= span / 2)
        found += found[span / 2].first_unit <= number ? span / 2 : 0;
    const subgroup_cut *cut = &list->cuts[found->subgroup];
    const uint64_t first = (number - found->first_unit) * cut->unit_prefixes;
    *unit = (cycle_unit){first, (uint32_t)smaller(cut->unit_prefixes, cut->prefix_count - first),
                         found->subgroup, found->representative, false};
    return found;
}
