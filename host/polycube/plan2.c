#include "polycube/plan2.h"

#include "polycube/checkerboard/fixed_stage.h"
#include "polycube/symmetric/halves_stage.h"
#include "polycube/symmetric/invariant_stage.h"

#include <polya/polycube.h>

static coloring_table cubic_colorings(void)
{
    const bipartite_lattice cubic = bipartite_hypercubic(3);
    return fixed_colorings(&cubic);
}

static polya_status add_stages(fault *why, plan *work, uint32_t cells, burnside_terms needed,
                               bool is_other_split)
{
    const bipartite_lattice cubic = bipartite_hypercubic(3);
    const bool has_memory =
        (!needed.identity ||
         fixed_add_stage(work, &cubic, fixed_split_for(cells, is_other_split))) &&
        (!needed.reflections || halves_add_stage(work, cells, is_other_split)) &&
        (!(needed.rotations || needed.reflections) ||
         invariant_add_stage(work, cells, needed, is_other_split));
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(why);
}

static polya_status check_sums(fault *why, const sums *total, uint32_t cells, burnside_terms needed)
{
    polya_status status = POLYA_OK;
    if (needed.identity)
        status =
            colorings_check(why, cubic_colorings(), total, fixed_split_for(cells, false).largest);
    for (int is_edge = 0; status == POLYA_OK && needed.reflections && is_edge < 2; is_edge++)
        status = colorings_check(why, halves_colorings(is_edge), total, halves_largest(cells));
    return status;
}

static bool fixed_count(mpz_t count, const sums *total, uint32_t n)
{
    colorings_count_shapes(count, cubic_colorings(), total, n);
    return mpz_sgn(count) > 0;
}

static bool unchanged_count(mpz_t count, const sums *total, symmetry_class_id id, uint32_t n)
{
    invariant_count(count, total, id, n);
    if (id == FACE_MIRROR || id == EDGE_MIRROR) {
        mpz_t through_centers;
        mpz_init(through_centers);
        colorings_count_shapes(through_centers, halves_colorings(id == EDGE_MIRROR), total, n);
        mpz_add(count, count, through_centers);
        mpz_clear(through_centers);
    }
    return mpz_sgn(count) >= 0;
}

void plan2_colorings(mpz_t shapes, const sums *total, uint32_t black, uint32_t white)
{
    colorings_get(shapes, cubic_colorings(), total, black, white);
}

const checkerboard_search plan2_search = {
    .most_cells = POLYA_MAX_POLYCUBE_CELLS,
    .add_stages = add_stages,
    .check_sums = check_sums,
    .fixed_count = fixed_count,
    .unchanged_count = unchanged_count,
};
