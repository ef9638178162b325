#include "group/structure.h"

#include "base/machine.h"
#include "base/table.h"
#include "group/jordan.h"
#include "group/order_proof.h"

#include <stdlib.h>

static polya_status rebuild(polya_context *ctx, polya_group **found, const polya_group *group,
                            bool seeks_products);

static bool has_half_of_all_permutations(const chain *stabilisers)
{
    const uint32_t degree = chain_degree(stabilisers);
    for (uint32_t base = 0; base + 2 < degree; base++)
        if (chain_orbit_size(stabilisers, base) != degree - base)
            return false;
    return true;
}

static polya_status new_giant(fault *why, polya_group **found, const permutations *generators)
{
    const bool has_odd = permutations_have_odd(generators);
    return group_new_family(why, found, has_odd ? GROUP_SYMMETRIC : GROUP_ALTERNATING,
                            generators->degree);
}

/* The direct product of the actions on the parts. `stabilisers`, unless NULL, gives their orders.
 */
static polya_status split(fault *why, polya_group **product, const permutations *generators,
                          const partition *parts, const chain *stabilisers)
{
    polya_group **factors = calloc(parts->count, sizeof(polya_group *));
    if (!factors)
        return OUT_OF_MEMORY(why);
    mpz_t order;
    mpz_init(order);
    polya_status status = POLYA_OK;
    for (uint32_t i = 0; status == POLYA_OK && i < parts->count; i++) {
        uint16_t points[POLYA_MAX_DEGREE];
        const uint32_t count = partition_members(points, parts, i);
        mpz_set_ui(order, stabilisers != NULL);
        for (uint32_t j = 0; stabilisers && j < count; j++)
            mpz_mul_ui(order, order, chain_orbit_size(stabilisers, points[j]));
        permutations *action = NULL;
        status = permutations_restrict(why, &action, generators, points, count);
        if (status == POLYA_OK)
            status = group_new_generated(why, &factors[i], action, order);
    }
    status = group_construct(why, product, status, GROUP_DIRECT, factors, parts->count);
    mpz_clear(order);
    free(factors);
    return status;
}

/* One step of recognition that needs no chain. Leaves `step` NULL if there is none. */
static polya_status step_by_generators(fault *why, polya_group **step, bool *is_transitive,
                                       const permutations *generators)
{
    partition parts;
    partition_into_orbits(&parts, generators);
    *is_transitive = parts.count == 1;
    if (parts.count == generators->degree)
        return group_new_family(why, step, GROUP_TRIVIAL, generators->degree);
    if (*is_transitive && generators->count == 1)
        return group_new_family(why, step, GROUP_CYCLIC, generators->degree);
    if (*is_transitive) {
        bool is_giant = false;
        const polya_status status = jordan_seek_cycle(why, &is_giant, generators);
        return is_giant ? new_giant(why, step, generators) : status;
    }
    partition_by_support(&parts, generators);
    return parts.count > 1 ? split(why, step, generators, &parts, NULL) : POLYA_OK;
}

static polya_status step_by_chain(polya_context *ctx, polya_group **step, bool is_transitive,
                                  const permutations *generators, const chain *stabilisers)
{
    if (is_transitive)
        return has_half_of_all_permutations(stabilisers)
                   ? new_giant(&ctx->why, step, generators)
                   : products_recognize(ctx, step, generators, stabilisers, polya_group_order);
    permutations *reduced = NULL;
    polya_status status = chain_generators(&ctx->why, &reduced, stabilisers, 0);
    if (status == POLYA_OK) {
        partition parts;
        partition_by_support(&parts, reduced);
        if (parts.count > 1)
            status = split(&ctx->why, step, reduced, &parts, stabilisers);
    }
    free(reduced);
    return status;
}

/* Each step leaves generated groups of smaller degree, and all but a split at most half. The
 * products that are found depend on the chain's strong generators, and stored runs on those
 * products. So only an order alone may come from any other proof. */
static polya_status recognize(polya_context *ctx, polya_group **found, const polya_group *group,
                              bool seeks_products)
{
    polya_group *step = NULL;
    chain *stabilisers = NULL;
    bool is_transitive = false;
    polya_status status = step_by_generators(&ctx->why, &step, &is_transitive, group->generators);
    if (status == POLYA_OK && !step && seeks_products)
        status = chain_build(ctx, &stabilisers, group->generators, group->order);
    if (stabilisers)
        status = step_by_chain(ctx, &step, is_transitive, group->generators, stabilisers);
    if (status == POLYA_OK && !step)
        status = group_copy(&ctx->why, found, group);
    if (status == POLYA_OK && !step && stabilisers)
        mpz_set((*found)->order, chain_order(stabilisers));
    chain_free(stabilisers);
    if (status == POLYA_OK && step)
        status = rebuild(ctx, found, step, seeks_products);
    else if (status == POLYA_OK && mpz_sgn((*found)->order) == 0)
        status = order_prove(ctx, (*found)->order, group->generators, polya_group_order);
    polya_group_free(step);
    return status;
}

static polya_status rebuild(polya_context *ctx, polya_group **found, const polya_group *group,
                            bool seeks_products)
{
    if (group->form == GROUP_GENERATED)
        return recognize(ctx, found, group, seeks_products);
    if (group->part_count == 0)
        return group_copy(&ctx->why, found, group);
    polya_group **parts = calloc(group->part_count, sizeof(polya_group *));
    if (!parts)
        return OUT_OF_MEMORY(&ctx->why);
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < group->part_count; i++)
        status = rebuild(ctx, &parts[i], group->parts[i], seeks_products);
    status = group_construct(&ctx->why, found, status, group->form, parts, group->part_count);
    free(parts);
    return status;
}

polya_status structure_find(polya_context *ctx, polya_group **found, const polya_group *group)
{
    return rebuild(ctx, found, group, true);
}

polya_status polya_group_order(polya_context *ctx, mpz_t order, const polya_group *group)
{
    polya_group *found = NULL;
    const polya_status status = rebuild(ctx, &found, group, false);
    if (status == POLYA_OK)
        mpz_set(order, found->order);
    polya_group_free(found);
    return status;
}

polya_status polya_group_order_table(polya_context *ctx, polya_table **result,
                                     const polya_group *group)
{
    const double start = machine_seconds();
    mpz_t order;
    mpz_init(order);
    const polya_status status = polya_group_order(ctx, order, group);
    polya_table *table = table_of_answer("order", order);
    mpz_clear(order);
    table_set_seconds(table, machine_seconds() - start);
    return table_finish(&ctx->why, result, table, status);
}
