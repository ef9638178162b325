#include "polycube/plan2.h"

#include "polycube/checkerboard/fixed_stage.h"
#include "polycube/symmetric/halves_stage.h"
#include "polycube/symmetric/invariant_stage.h"

#include <stdio.h>

#define INVARIANT_KEY "%s %02u"

static void name_invariant_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    snprintf(key, SUM_KEY_SIZE, INVARIANT_KEY,
             symmetry_classes[searched_symmetries[index / INVARIANT_ROWS].class_id].name,
             index % INVARIANT_ROWS);
}

static placement placement_of_symmetry(const point_group *cube, const symmetry *given)
{
    const orientation turn = symmetry_classes[given->class_id].turn;
    cell_map generator = {0};
    for (int axis = 0; axis < 3; axis++) {
        generator.turn.axes[axis] = (uint8_t)turn.axes[axis];
        generator.turn.signs[axis] = turn.signs[axis];
        generator.shift.at[axis] = given->shift.at[axis];
    }
    return placement_of_powers(cube, &generator, given->copies);
}

/* The tasks are numbered as the symmetries of symmetries.h are, which plan 1 shares. */
static bool add_invariant_stage(plan *work, const cell_lattice *cubic, uint32_t cells,
                                burnside_terms needed, bool is_other_split)
{
    point_group *cube = point_group_new(cubic);
    placement *placements = calloc(searched_symmetry_count, sizeof *placements);
    for (size_t i = 0; cube && placements && i < searched_symmetry_count; i++) {
        const symmetry *under = &searched_symmetries[i];
        if (symmetry_classes[under->class_id].is_reflection ? needed.reflections : needed.rotations)
            placements[i] = placement_of_symmetry(cube, under);
    }
    const invariant_request asked = {.whole = cube,
                                     .placements = placements,
                                     .count = (uint32_t)searched_symmetry_count,
                                     .cells = cells,
                                     .is_other_split = is_other_split,
                                     .name_total = name_invariant_total};
    const bool has_memory = cube && placements && invariant_add_stage(work, &asked);
    free(placements);
    free(cube);
    return has_memory;
}

static coloring_table cubic_colorings(void)
{
    const bipartite_lattice cubic = bipartite_hypercubic(3);
    return fixed_colorings(&cubic);
}

static polya_status add_stages(fault *why, plan *work, uint32_t cells, burnside_terms needed,
                               bool is_other_split)
{
    const cell_lattice lattice = lattice_of(POLYA_LATTICE_CUBIC, 3);
    const bipartite_lattice cubic = lattice_bipartite(&lattice);
    const bool has_memory =
        (!needed.identity ||
         fixed_add_stage(work, &cubic, fixed_split_for(&cubic, cells, is_other_split))) &&
        (!needed.reflections ||
         halves_add_stage(work, &cubic, BOTH_MIRRORS, cells, is_other_split)) &&
        (!(needed.rotations || needed.reflections) ||
         add_invariant_stage(work, &lattice, cells, needed, is_other_split));
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(why);
}

static polya_status check_sums(fault *why, const sums *total, uint32_t cells, burnside_terms needed)
{
    const bipartite_lattice cubic = bipartite_hypercubic(3);
    polya_status status = POLYA_OK;
    if (needed.identity)
        status = colorings_check(why, cubic_colorings(), total, fixed_largest(&cubic, cells));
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
    sums_get(count, total, INVARIANT_KEY, symmetry_classes[id].name, n);
    if (id == FACE_MIRROR || id == EDGE_MIRROR) {
        mpz_t through_centers;
        mpz_init(through_centers);
        colorings_count_shapes(through_centers, halves_colorings(id == EDGE_MIRROR), total, n);
        mpz_add(count, count, through_centers);
        mpz_clear(through_centers);
    }
    return mpz_sgn(count) >= 0;
}

const checkerboard_search plan2_search = {
    .most_cells = POLYA_MAX_POLYCUBE_CELLS,
    .add_stages = add_stages,
    .check_sums = check_sums,
    .fixed_count = fixed_count,
    .unchanged_count = unchanged_count,
};
