#include "polycube/plan1/plan1.h"

#include "polycube/plan1/checkerboard.h"
#include "polycube/plan1/symmetric.h"

static polya_status add_stages(fault *why, plan *work, uint32_t cells, burnside_terms needed,
                               bool is_other_split)
{
    const symmetry_choice chosen = {needed.rotations, needed.reflections};
    const bool has_memory =
        (!needed.identity || plan1_add_fixed_stage(work, cells, is_other_split)) &&
        (!chosen.reflections || plan1_add_mirrored_stage(work, cells, is_other_split)) &&
        (!(chosen.rotations || chosen.reflections) ||
         plan1_symmetric_add_stage(work, cells, chosen, is_other_split));
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(why);
}

static bool unchanged_count(mpz_t count, const sums *total, symmetry_class_id id, uint32_t n)
{
    plan1_symmetric_count(count, total, id, n);
    if (id != FACE_MIRROR && id != EDGE_MIRROR)
        return true;
    mpz_t mirrored;
    mpz_init(mirrored);
    const bool is_sound = plan1_mirrored_count(mirrored, total, id == EDGE_MIRROR, n);
    mpz_add(count, count, mirrored);
    mpz_clear(mirrored);
    return is_sound;
}

const checkerboard_search plan1_search = {
    .most_cells = 27,
    .add_stages = add_stages,
    .fixed_count = plan1_fixed_count,
    .unchanged_count = unchanged_count,
};
