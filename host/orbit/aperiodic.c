#include "orbit/aperiodic.h"

#include "base/forest.h"
#include "base/meter.h"
#include "base/text.h"
#include "group/elements.h"

#include <stdlib.h>
#include <string.h>

/* A step is one point of a partition that is joined with another. This takes a few seconds. */
static const double MAX_STEPS = 5e8;

/* Of a subgroup with `single` orbits of this length, and `paired` ones of twice that. */
static bool add_subgroups(tally *index, long weight, uint32_t length, uint32_t single,
                          uint32_t paired)
{
    cycle_type type = {0};
    cycle_type_add(&type, length, single);
    cycle_type_add(&type, 2 * length, paired);
    mpz_ptr value = cycle_type_at(index, &type);
    if (value)
        (weight > 0 ? mpz_add_ui : mpz_sub_ui)(value, value, (unsigned long)labs(weight));
    return value != NULL;
}

/* The subgroup of d turns has the weight mu(d). Its orbits form a smaller polygon, and each mirror
 * of that gives a dihedral subgroup, of weight -d mu(d). */
static polya_status index_of_polygon(fault *why, tally *index, uint32_t n, bool reflects)
{
    bool has_memory = true;
    for (uint32_t turns = 1; turns <= n; turns++) {
        const long sign = n % turns == 0 ? moebius(turns) : 0;
        const uint32_t corners = n / turns;
        if (sign == 0)
            continue;
        has_memory &= add_subgroups(index, sign, turns, corners, 0);
        for (uint32_t fixed = corners % 2; reflects && fixed <= 2; fixed += 2)
            has_memory &= add_subgroups(index, -sign * (corners % 2 ? n : n / 2), turns, fixed,
                                        (corners - fixed) / 2);
    }
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(why);
}

/* A partition names the least point of each point's class. This joins to one the classes, or the
 * cycles, in which `links` sends each point to another. */
static void join(uint16_t *joined, const uint16_t *classes, const uint16_t *links, uint32_t degree)
{
    uint32_t parents[POLYA_MAX_DEGREE];
    for (uint32_t point = 0; point < degree; point++)
        parents[point] = classes[point];
    for (uint32_t point = 0; point < degree; point++)
        if (classes[point] != classes[links[point]])
            forest_join(parents, point, links[point]);
    for (uint32_t point = 0; point < degree; point++)
        joined[point] = (uint16_t)forest_root(parents, point);
}

static bool has_prime_order(const uint16_t *element, uint32_t degree)
{
    cycle_type type;
    cycle_type_of_permutation(&type, element, degree);
    const uint32_t length = type.runs[type.size - 1].length;
    return type.size == 1U + (type.runs[0].length == 1) && totient(length) == length - 1;
}

/* The orbits of each subgroup of prime order. */
static polya_status find_least_subgroups(polya_context *ctx, tally *found, const uint16_t *apart,
                                         const polya_group *group)
{
    permutations *elements = NULL;
    polya_status status =
        group_elements(ctx, &elements, group, APERIODIC_SETTING " needs a list of the group");
    for (size_t i = 0; status == POLYA_OK && i < elements->count; i++) {
        uint16_t orbits[POLYA_MAX_DEGREE];
        if (!has_prime_order(permutation_at(elements, i), group->degree))
            continue;
        join(orbits, apart, permutation_at(elements, i), group->degree);
        status = tally_at(found, orbits, group->degree) ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    }
    free(elements);
    return status;
}

/* Takes from a signed sum of partitions the colourings that are constant on `orbits` too. */
static polya_status exclude(polya_context *ctx, tally *sum, const uint16_t *orbits, uint32_t degree)
{
    tally rest = {0};
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < sum->count; i++) {
        mpz_srcptr weight = sum->entries[i].value;
        if (mpz_sgn(weight) == 0)
            continue;
        uint16_t joined[POLYA_MAX_DEGREE];
        join(joined, tally_key(sum, i), orbits, degree);
        for (int is_joined = 0; status == POLYA_OK && is_joined < 2; is_joined++) {
            mpz_ptr value = tally_at(&rest, is_joined ? joined : tally_key(sum, i), degree);
            if (value)
                (is_joined ? mpz_sub : mpz_add)(value, value, weight);
            else
                status = OUT_OF_MEMORY(&ctx->why);
        }
    }
    tally_clear(sum);
    *sum = rest;
    if (status == POLYA_OK && tally_bytes(sum) > context_memory(ctx) / 4)
        return FAIL(&ctx->why, POLYA_ENOMEM,
                    "the orbits of the subgroups need more than %s; raise " MEMORY_SETTING,
                    phrase_for_bytes(context_memory(ctx)).text);
    return status;
}

static polya_status add_types(fault *why, tally *index, const tally *sum, uint32_t degree)
{
    for (size_t i = 0; i < sum->count; i++) {
        if (mpz_sgn(sum->entries[i].value) == 0)
            continue;
        uint16_t sizes[POLYA_MAX_DEGREE];
        memset(sizes, 0, degree * sizeof *sizes);
        for (uint32_t point = 0; point < degree; point++)
            sizes[tally_key(sum, i)[point]]++;
        cycle_type type = {0};
        for (uint32_t point = 0; point < degree; point++)
            cycle_type_add(&type, sizes[point], sizes[point] > 0);
        mpz_ptr value = cycle_type_at(index, &type);
        if (!value)
            return OUT_OF_MEMORY(why);
        mpz_add(value, value, sum->entries[i].value);
    }
    return POLYA_OK;
}

/* Inclusion and exclusion: a colouring that some element keeps is kept by one of prime order. The
 * sum seldom shrinks, so its size foretells the least work that is left. */
static polya_status index_by_exclusion(polya_context *ctx, tally *index, const polya_group *group)
{
    const uint32_t degree = group->degree;
    uint16_t apart[POLYA_MAX_DEGREE] = {0};
    permutation_set_identity(apart, degree);
    tally least = {0};
    tally sum = {0};
    mpz_ptr start = tally_at(&sum, apart, degree);
    if (start)
        mpz_set_ui(start, 1);
    polya_status status =
        start ? find_least_subgroups(ctx, &least, apart, group) : OUT_OF_MEMORY(&ctx->why);
    meter progress = meter_start(ctx, 1);
    for (size_t i = 0; status == POLYA_OK && i < least.count; i++) {
        const double steps = (double)sum.count * degree;
        progress.steps = progress.done + steps * (double)(least.count - i);
        status = progress.steps <= MAX_STEPS
                     ? exclude(ctx, &sum, tally_key(&least, i), degree)
                     : FAIL(&ctx->why, POLYA_ELIMIT,
                            APERIODIC_SETTING " may take %.0e steps among the subgroups, and this "
                                              "group has too many: %zu of prime order alone",
                            MAX_STEPS, least.count);
        if (status == POLYA_OK)
            status = meter_add(&progress, steps);
    }
    if (status == POLYA_OK)
        status = add_types(&ctx->why, index, &sum, degree);
    tally_clear(&least);
    tally_clear(&sum);
    return status;
}

polya_status aperiodic_index(polya_context *ctx, tally *index, mpz_t order,
                             const polya_group *group)
{
    polya_status status = polya_group_order(ctx, order, group);
    if (status != POLYA_OK)
        return status;
    if (mpz_cmp_ui(order, 1) == 0)
        return add_subgroups(index, 1, 1, group->degree, 0) ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    if (group->form == GROUP_CYCLIC || group->form == GROUP_DIHEDRAL)
        return index_of_polygon(&ctx->why, index, group->n, group->form == GROUP_DIHEDRAL);
    status = group_check_points(&ctx->why, group);
    return status != POLYA_OK ? status : index_by_exclusion(ctx, index, group);
}
