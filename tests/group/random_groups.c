#include "group/random_groups.h"

#include "base/binomial.h"
#include "group/generators.h"
#include "support/harness.h"

#include <math.h>

enum { MOST_GENERATORS = 4 };

static void swap_at_random(uint16_t *images, uint32_t degree, uint64_t swaps)
{
    for (; swaps > 0; swaps--) {
        const uint64_t a = random_below(degree);
        const uint64_t b = random_below(degree);
        const uint16_t kept = images[a];
        images[a] = images[b];
        images[b] = kept;
    }
}

/* A few swaps each, since two uniform permutations nearly always give A_n or S_n. */
static polya_group *generated(uint32_t degree)
{
    permutations *list = NULL;
    REQUIRE_OK(permutations_new(&ctx->why, &list, degree, random_below(MOST_GENERATORS + 1)));
    for (size_t i = 0; i < list->count; i++)
        swap_at_random(permutation_at(list, i), degree, random_below(5));
    polya_group *group = NULL;
    REQUIRE_OK(group_new_generated(&ctx->why, &group, list, NULL));
    return group;
}

/* Whether the form can have `degree` points if its first part has n. */
static bool gives_degree(group_form form, uint32_t n, uint32_t degree)
{
    switch (form) {
    case GROUP_DIRECT:
        return n < degree;
    case GROUP_SQUARE:
        return n * n == degree;
    case GROUP_PAIRS:
        return n * (n - 1) == 2 * degree;
    case GROUP_ORDERED_PAIRS:
        return n * (n - 1) == degree;
    case GROUP_HYPERCUBE:
        return n < 32 && 1U << n == degree;
    default:
        return degree % n == 0 && n > 1 && n < degree;
    }
}

/* The degrees of parts that give `degree` points; false if there are none. */
static bool find_parts(uint32_t parts[2], group_form form, uint32_t degree)
{
    const uint32_t start = (uint32_t)random_below(degree);
    for (uint32_t i = 0; i < degree; i++) {
        const uint32_t n = parts[0] = 1 + (start + i) % degree;
        parts[1] = form == GROUP_DIRECT ? degree - n : degree / n;
        if (gives_degree(form, n, degree))
            return true;
    }
    return false;
}

/* Of `degree` subsets or tuples, of a random size that allows it. A size of 1 always does. */
static polya_group *with_size(group_form form, uint32_t degree)
{
    for (uint32_t size = 1 + (uint32_t)random_below(5);; size--) {
        for (uint32_t n = 1; n <= degree; n++) {
            polya_group *group = NULL;
            if ((form == GROUP_SUBSETS ? binomial(n, size) : pow(n, size)) != degree)
                continue;
            REQUIRE_OK(group_induce(&ctx->why, &group, POLYA_OK, form, random_group(n), size));
            return group;
        }
    }
}

polya_group *random_group(uint32_t degree)
{
    const group_form form = (group_form)random_below(GROUP_TOURNAMENTS);
    if (group_form_has_size(form))
        return with_size(form, degree);
    uint32_t sizes[2] = {degree, 0};
    polya_group *group = NULL;
    if (form == GROUP_GENERATED || (form >= GROUP_HYPERCUBE && !find_parts(sizes, form, degree)))
        return generated(degree);
    if (form < GROUP_DIRECT) {
        REQUIRE_OK(group_new_family(&ctx->why, &group, form, sizes[0]));
        return group;
    }
    polya_group *first = random_group(sizes[0]);
    polya_group *second = form < GROUP_SQUARE ? random_group(sizes[1]) : NULL;
    REQUIRE_OK(form == GROUP_DIRECT   ? polya_group_direct_product(ctx, &group, first, second)
               : form == GROUP_WREATH ? polya_group_wreath_product(ctx, &group, first, second)
               : form == GROUP_GRID   ? polya_group_on_grid(ctx, &group, first, second)
               : form == GROUP_SQUARE ? polya_group_on_square(ctx, &group, first)
               : form == GROUP_PAIRS  ? polya_group_on_pairs(ctx, &group, first)
                                      : polya_group_on(ctx, &group, first, "ordered-pairs"));
    polya_group_free(first);
    polya_group_free(second);
    return group;
}

polya_group *disguised(const polya_group *group)
{
    permutations *list = NULL;
    REQUIRE_OK(group_generators(&ctx->why, &list, group));
    uint16_t names[POLYA_MAX_DEGREE];
    permutation_set_identity(names, list->degree);
    swap_at_random(names, list->degree, list->degree);
    permutations_rename(list, names);
    polya_group *same = NULL;
    REQUIRE_OK(group_new_generated(&ctx->why, &same, list, NULL));
    return same;
}

polya_group *parsed(const char *text, uint32_t degree)
{
    polya_group *group = NULL;
    REQUIRE_OK(polya_group_parse(ctx, &group, text, degree));
    return group;
}
