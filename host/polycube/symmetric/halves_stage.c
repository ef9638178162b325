#include "polycube/symmetric/halves_stage.h"

#include "base/array.h"
#include "polycube/checkerboard/lattice_tables.h"
#include "polycube/checkerboard/sweep_plan.h"
#include "polycube/symmetric/growth_queues.h"

#include "polycube/symmetric/halves_layout.h"

#include <stdlib.h>
#include <string.h>

/* The groups of tasks of one mirror. */
enum { ROOT_IN_MIRROR, ROOT_ABOVE, SPACES_OF_A_MIRROR };

coloring_table halves_colorings(bool is_edge_mirror)
{
    static const coloring_table tables[] = {
        {"shapes with a face mirror", "face-mirror-halves", 1, false},
        {"shapes with an edge mirror", "edge-mirror-halves", 1, false}};
    return tables[is_edge_mirror];
}

uint32_t halves_largest(uint32_t cells)
{
    return (uint32_t)larger(cells / 2, 2);
}

static void name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    const uint32_t space = index / coloring_rows(MOST_BLACKS);
    const coloring_table of = halves_colorings(space >= SPACES_OF_A_MIRROR);
    coloring_name_row(key, of.name, index % coloring_rows(MOST_BLACKS));
}

/* In layers of cells. The first face crosses one. */
static int rise_of(const half_space *space, const bipartite_lattice *in, lattice_vector by)
{
    if (!space->is_edge)
        return by.at[in->axes - 1];
    return (by.at[0] - by.at[1]) / (in->faces[0].at[0] + in->faces[0].at[1]);
}

/* No skeleton is 32 long on any axis. */
static uint32_t rank_of(const half_space *space, const bipartite_lattice *in, lattice_vector of)
{
    int rank = space->is_edge ? of.at[0] - of.at[1] : of.at[in->axes - 1];
    for (uint32_t axis = in->axes; axis-- > 0;)
        rank = 64 * rank + of.at[axis];
    return (uint32_t)rank;
}

static void fill_height(half_space *space, const bipartite_lattice *in, int height)
{
    for (uint32_t face = 0; face < in->face_count; face++) {
        const int white = height + rise_of(space, in, in->faces[face]);
        space->faces[height] |= (uint32_t)((white >= 0) | (white > 0) << 16) << face;
    }
    for (uint32_t i = 0; i < in->step_count; i++)
        if (height + rise_of(space, in, in->steps[i]) == 0)
            space->mirror_sites[height] |= 1U << direction_of_step(i);
}

/* See height_of() in halves_search.h. */
static lattice_vector root_of(const half_space *space, const bipartite_lattice *in, int height)
{
    if (in->axes == 4 && space->is_edge)
        return (lattice_vector){{ORIGIN_BYTE + height, ORIGIN_BYTE, ORIGIN_BYTE, ORIGIN_BYTE}};
    return (lattice_vector){{ORIGIN_BYTE, ORIGIN_BYTE, ORIGIN_BYTE, height}};
}

static void fill_space(half_space *space, const bipartite_lattice *in, uint32_t number)
{
    space->is_edge = number >= SPACES_OF_A_MIRROR;
    space->root_height = number % SPACES_OF_A_MIRROR != ROOT_IN_MIRROR;
    const lattice_vector root = root_of(space, in, (int)space->root_height);
    space->root = vector_word(root, 0, 0);
    for (uint32_t axis = 0; axis < in->axes; axis++) {
        lattice_vector unit = {{0}};
        unit.at[axis] = 1;
        space->rank_form[axis] = rank_of(space, in, unit);
        space->root_rank += (uint32_t)root.at[axis] * space->rank_form[axis];
    }
    for (uint32_t i = 0; i < in->step_count; i++) {
        lattice_vector step = in->steps[i];
        if (in->axes == 3)
            step.at[3] = rise_of(space, in, step);
        space->steps[direction_of_step(i)] = vector_word(step, 0, 0);
        space->step_ranks[direction_of_step(i)] = rank_of(space, in, step);
    }
    for (int height = 0; height < (int)LENGTH(space->faces); height++)
        fill_height(space, in, height);
}

/* A mirror of three dimensions holds many more skeletons than a plane does. */
static void add_spaces(halves_tables *header, pipeline *draft, const bipartite_lattice *in,
                       uint32_t mirrors, bool is_other_split)
{
    const uint32_t whole_levels = in->axes == 3 ? 5 : 3;
    for (uint32_t number = 0; number < HALF_SPACES; number++) {
        half_space *space = &header->spaces[number];
        fill_space(space, in, number);
        const uint32_t levels = header->largest / (1 + space->root_height) + is_other_split;
        space->digit_bits = levels > whole_levels ? (levels - whole_levels) * GROWTH_DIGIT : 0;
        pipeline_add_group(draft, (uint64_t)(mirrors >> space->is_edge & 1) << space->digit_bits);
    }
}

static void add_queues(halves_tables *header, pipeline *draft, const bipartite_lattice *in)
{
    const uint32_t largest = header->largest;
    const sweep_plan sweeps =
        sweep_plan_start(&header->sweep, draft, in->face_count, largest, true);
    for (uint32_t size = largest; size > 0; size--)
        sweep_plan_add_level(&sweeps, (sweep_request){size, 2 * largest + 2 - size,
                                                      growth_batch(size, largest), 2 * TEAM_LANES,
                                                      size + 1, 1});
    for (uint32_t size = largest - 1; size > 0; size--)
        header->queues[size] = growth_add_queues(draft, size, 0, largest - 1);
}

bool halves_add_stage(plan *work, const bipartite_lattice *in, uint32_t mirrors, uint32_t cells,
                      bool is_other_split)
{
    size_t lattice_bytes = 0;
    lattice_tables *lattice = lattice_tables_new(&lattice_bytes, in);
    halves_tables *header = calloc(1, sizeof *header);
    halves_tables *tables = NULL;
    if (lattice && header) {
        pipeline draft = {0};
        header->largest = halves_largest(cells);
        add_spaces(header, &draft, in, mirrors, is_other_split);
        add_queues(header, &draft, in);
        pool_layout layout = {.kernel = in->axes == 3 ? "count_halves" : "count_halves_4d",
                              .table_bytes = sizeof *header,
                              .name_total = name_total};
        header->lattice = pool_reserve(&layout, lattice_bytes);
        tables = pipeline_add_stage(work, "mirrored", &draft, coloring_rows(MOST_BLACKS), layout);
    }
    if (tables) {
        header->pipeline = tables->pipeline;
        *tables = *header;
        memcpy(WRITABLE_TABLE_AT(char, tables, lattice), lattice, lattice_bytes);
    }
    free(header);
    free(lattice);
    return tables != NULL;
}
