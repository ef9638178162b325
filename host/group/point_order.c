#include "group/point_order.h"

#include "group/subgroups.h"

enum { SMALL_ORDER = 10000, MOST_ORDER_BITS = 256 };

static uint32_t least_of_smallest_orbit(const subgroup *of, uint32_t degree)
{
    uint32_t best = 0;
    for (uint32_t point = 0; point < degree; point++)
        if (subgroup_moves(of, point) &&
            (!subgroup_moves(of, best) ||
             of->points[point].orbit_size < of->points[best].orbit_size))
            best = point;
    return best;
}

polya_status point_order_choose(polya_context *ctx, uint16_t *places,
                                const permutations *generators, mpz_srcptr order)
{
    const uint32_t degree = generators->degree;
    permutation_set_identity(places, degree);
    if (mpz_cmp_ui(order, SMALL_ORDER) <= 0 || mpz_sizeinbase(order, 2) > MOST_ORDER_BITS)
        return POLYA_OK;
    chain *whole = NULL;
    polya_status status = chain_build(ctx, &whole, generators, order);
    if (status != POLYA_OK)
        return status;
    subgroup_store store;
    status = subgroups_start(ctx, &store, whole);
    subgroup *fixing = status == POLYA_OK ? store.all[0] : NULL;
    bool is_placed[POLYA_MAX_DEGREE] = {false};
    for (uint16_t placed = 0; status == POLYA_OK;) {
        for (uint32_t point = 0; point < degree; point++) {
            if (!is_placed[point] && !subgroup_moves(fixing, point))
                places[point] = placed++;
            is_placed[point] = !subgroup_moves(fixing, point);
        }
        if (placed == degree)
            break;
        const uint32_t next = least_of_smallest_orbit(fixing, degree);
        places[next] = placed++;
        is_placed[next] = true;
        status = subgroup_stabiliser(&store, &fixing, fixing, next);
    }
    subgroups_clear(&store);
    return status;
}
