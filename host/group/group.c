#include "group/group.h"

#include "base/array.h"
#include "base/binomial.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_HYPERCUBE_DIMENSION = 15 };

const char *const group_form_names[GROUP_FORM_COUNT] = {
    "generated",     "trivial", "cyclic", "dihedral",   "symmetric", "alternating",
    "hypercube",     "direct",  "wreath", "grid",       "square",    "pairs",
    "ordered-pairs", "subsets", "tuples", "tournaments"};

static polya_group *allocate(group_form form, uint32_t n, uint32_t degree, size_t part_count)
{
    polya_group *made = calloc(1, sizeof *made + part_count * sizeof(polya_group *));
    if (made) {
        made->form = form;
        made->n = n;
        made->degree = degree;
        mpz_init(made->order);
    }
    return made;
}

void polya_group_free(polya_group *group)
{
    if (!group)
        return;
    for (size_t i = 0; i < group->part_count; i++)
        polya_group_free(group->parts[i]);
    mpz_clear(group->order);
    free(group->generators);
    free(group);
}

uint32_t polya_group_degree(const polya_group *group)
{
    return group->degree;
}

polya_status group_new_generated(fault *why, polya_group **group, permutations *generators,
                                 mpz_srcptr order)
{
    polya_group *made = allocate(GROUP_GENERATED, generators->degree, generators->degree, 0);
    if (!made) {
        free(generators);
        return OUT_OF_MEMORY(why);
    }
    made->generators = generators;
    if (order)
        mpz_set(made->order, order);
    *group = made;
    return POLYA_OK;
}

static void set_family_order(mpz_t order, group_form form, uint32_t n)
{
    if (form == GROUP_TRIVIAL)
        mpz_set_ui(order, 1);
    else if (form == GROUP_CYCLIC || form == GROUP_DIHEDRAL)
        mpz_set_ui(order, form == GROUP_CYCLIC ? n : 2 * n);
    else
        mpz_fac_ui(order, n);
    if (form == GROUP_ALTERNATING)
        mpz_divexact_ui(order, order, 2);
    if (form == GROUP_HYPERCUBE)
        mpz_mul_2exp(order, order, n);
}

polya_status group_new_family(fault *why, polya_group **group, group_form form, uint32_t n)
{
    const uint32_t least = form == GROUP_CYCLIC || form == GROUP_DIHEDRAL;
    const uint32_t most =
        form == GROUP_HYPERCUBE ? MAX_HYPERCUBE_DIMENSION : POLYA_MAX_COUNTED_DEGREE;
    if (n < least || n > most)
        return FAIL(why, n > most ? POLYA_ELIMIT : POLYA_EINPUT,
                    "%s:N takes N from %u to %u, not %u", group_form_names[form], least, most, n);
    const uint32_t degree = form == GROUP_HYPERCUBE ? 1U << n : n;
    if (degree < 2 || (form == GROUP_ALTERNATING && n == 2))
        form = GROUP_TRIVIAL;
    else if (form == GROUP_DIHEDRAL && n == 2)
        form = GROUP_CYCLIC;

    polya_group *made = allocate(form, form == GROUP_TRIVIAL ? degree : n, degree, 0);
    if (!made)
        return OUT_OF_MEMORY(why);
    set_family_order(made->order, form, n);
    *group = made;
    return POLYA_OK;
}

/* Exact below 2^32. */
static double constructed_degree(group_form form, polya_group *const *parts, size_t part_count)
{
    const uint32_t first = parts[0]->degree;
    const uint32_t last = parts[part_count - 1]->degree;
    double degree = 0;
    switch (form) {
    case GROUP_DIRECT:
        for (size_t i = 0; i < part_count; i++)
            degree += parts[i]->degree;
        return degree;
    case GROUP_PAIRS:
    case GROUP_TOURNAMENTS:
        return binomial(first, 2);
    case GROUP_ORDERED_PAIRS:
        return 2 * binomial(first, 2);
    case GROUP_SUBSETS:
        return binomial(first, last);
    case GROUP_TUPLES:
        return round(pow(first, last));
    default:
        return (double)first * last;
    }
}

static polya_status check_parts(fault *why, polya_group *const *parts, size_t part_count,
                                double degree)
{
    for (size_t i = 0; i < part_count; i++)
        if (parts[i]->form == GROUP_TOURNAMENTS)
            return FAIL(why, POLYA_EINPUT,
                        "tournaments stand alone: they take no further points, product or action");
    if (degree > POLYA_MAX_COUNTED_DEGREE)
        return FAIL(why, POLYA_ELIMIT, "a group may have %d points, and this one has %s%.0f",
                    POLYA_MAX_COUNTED_DEGREE, degree > UINT32_MAX ? "over " : "",
                    fmin(degree, UINT32_MAX));
    return POLYA_OK;
}

static void set_constructed_order(polya_group *made)
{
    mpz_srcptr first = made->parts[0]->order;
    if (made->form == GROUP_WREATH)
        mpz_pow_ui(made->order, first, made->parts[1]->degree);
    else
        mpz_mul_ui(made->order, first, made->form == GROUP_SQUARE ? 2 : 1);
    for (size_t i = made->form == GROUP_SQUARE ? 0 : 1; i < made->part_count; i++)
        mpz_mul(made->order, made->order, made->parts[i]->order);
}

/* Moves a part into `made`. The factors of a direct product join another one directly. */
static void adopt(polya_group *made, polya_group *part)
{
    if (made->form == GROUP_DIRECT && part->form == GROUP_DIRECT) {
        for (size_t i = 0; i < part->part_count; i++)
            adopt(made, part->parts[i]);
        part->part_count = 0;
        polya_group_free(part);
        return;
    }
    made->parts[made->part_count++] = part;
    made->depth = (uint32_t)larger(made->depth, part->depth + 1);
}

polya_status group_construct(fault *why, polya_group **group, polya_status status, group_form form,
                             polya_group *const *parts, size_t part_count)
{
    const double degree = status == POLYA_OK ? constructed_degree(form, parts, part_count) : 0;
    if (status == POLYA_OK)
        status = check_parts(why, parts, part_count, degree);
    polya_group *made = NULL;
    if (status == POLYA_OK && degree < 2 && form != GROUP_TOURNAMENTS) {
        status = group_new_family(why, group, GROUP_TRIVIAL, (uint32_t)degree);
    } else if (status == POLYA_OK) {
        size_t room = part_count;
        for (size_t i = 0; i < part_count; i++)
            room += parts[i]->part_count;
        made = allocate(form, 0, (uint32_t)degree, room);
        status = made ? POLYA_OK : OUT_OF_MEMORY(why);
    }
    for (size_t i = 0; i < part_count; i++) {
        if (made)
            adopt(made, parts[i]);
        else
            polya_group_free(parts[i]);
    }
    if (made && made->depth > MAX_GROUP_DEPTH) {
        polya_group_free(made);
        return FAIL(why, POLYA_ELIMIT, "constructions may be nested %d deep", MAX_GROUP_DEPTH);
    }
    if (made) {
        set_constructed_order(made);
        *group = made;
    }
    return status;
}

polya_status group_induce(fault *why, polya_group **group, polya_status status, group_form form,
                          polya_group *points, uint32_t size)
{
    polya_group *parts[2] = {points, NULL};
    if (status == POLYA_OK && size > POLYA_MAX_COUNTED_DEGREE)
        status = FAIL(why, POLYA_ELIMIT, "%s:K takes K from 0 to %d, not %u",
                      group_form_names[form], POLYA_MAX_COUNTED_DEGREE, size);
    if (status == POLYA_OK && group_form_has_size(form))
        status = group_new_family(why, &parts[1], GROUP_TRIVIAL, size);
    return group_construct(why, group, status, form, parts, parts[1] ? 2 : 1);
}

polya_status group_check_points(fault *why, const polya_group *group)
{
    if (group->degree <= POLYA_MAX_DEGREE)
        return POLYA_OK;
    return FAIL(why, POLYA_ELIMIT,
                "this needs the group's permutations, which may have %d points, and it has %u; "
                "only a count from cycle types may have more",
                POLYA_MAX_DEGREE, group->degree);
}

polya_status group_copy(fault *why, polya_group **copy, const polya_group *group)
{
    polya_group *made = allocate(group->form, group->n, group->degree, group->part_count);
    if (!made)
        return OUT_OF_MEMORY(why);
    made->depth = group->depth;
    made->solid = group->solid;
    made->part_count = group->part_count;
    mpz_set(made->order, group->order);
    polya_status status =
        group->generators ? permutations_copy(why, &made->generators, group->generators) : POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < group->part_count; i++)
        status = group_copy(why, &made->parts[i], group->parts[i]);
    if (status == POLYA_OK)
        *copy = made;
    else
        polya_group_free(made);
    return status;
}
