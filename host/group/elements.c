#include "group/elements.h"

#include "base/array.h"
#include "base/text.h"
#include "group/chain.h"
#include "group/generators.h"

#include <stdlib.h>

/* The list starts as identities, and grows by cosets from the last level's subgroup to the whole.
 */
static void multiply_out(permutations *list, const chain *stabilisers)
{
    const uint32_t degree = list->degree;
    size_t count = 1;
    for (uint32_t base = degree; base-- > 0;) {
        const size_t subgroup = count;
        const size_t whole = subgroup * chain_orbit_size(stabilisers, base);
        for (uint32_t image = base + 1; count < whole; image++) {
            uint16_t mover[POLYA_MAX_DEGREE];
            if (!chain_transversal(stabilisers, mover, base, image))
                continue;
            for (size_t i = 0; i < subgroup; i++)
                permutation_compose(permutation_at(list, count++), mover, permutation_at(list, i),
                                    degree);
        }
    }
}

polya_status group_elements(polya_context *ctx, permutations **elements, const polya_group *group,
                            const char *need)
{
    const unsigned long most = MAX_ELEMENT_POINTS / larger(group->degree, 1);
    permutations *generators = NULL;
    chain *stabilisers = NULL;
    mpz_t order;
    mpz_init(order);
    polya_status status = polya_group_order(ctx, order, group);
    if (status == POLYA_OK && mpz_cmp_ui(order, most) > 0)
        status = FAIL(&ctx->why, POLYA_ELIMIT,
                      "%s, which may have %lu elements on %u points, and it has %s", need, most,
                      group->degree, phrase_for_integer(order).text);
    if (status == POLYA_OK)
        status = group_generators(&ctx->why, &generators, group);
    if (status == POLYA_OK)
        status = chain_build(ctx, &stabilisers, generators, order);
    if (status == POLYA_OK)
        status = permutations_new(&ctx->why, elements, group->degree, mpz_get_ui(order));
    if (status == POLYA_OK)
        multiply_out(*elements, stabilisers);
    chain_free(stabilisers);
    free(generators);
    mpz_clear(order);
    return status;
}
