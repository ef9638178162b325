#include "polycube/plan1/symmetric.h"

#include "base/array.h"
#include "job/launch/pool.h"
#include "polycube/plan1/orbit_graph.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#define SYMMETRIC_KEY "%s %02u"

/* The kernel's tables, while their size is not yet known. */
typedef struct {
    orbit_graph graph;
    symmetric_root roots[MAX_SYMMETRIC_ROOTS];
    uint32_t root_count;
    uint32_t unit_count;
    cell_orbit *orbits;
    size_t orbit_count, orbit_capacity;
} draft;

/* Each further orbit multiplies a root's shapes by about eight, and each step away from the axis
 * divides them. The digits follow that, so that units cost alike. */
static uint8_t digit_levels(int cells, int order, const graph_orbit *root, bool is_other_split)
{
    enum { WHOLE_LEVELS = 4 };
    const int levels = cells / order - WHOLE_LEVELS - root->displacement + is_other_split;
    return (uint8_t)(levels > 0 ? levels : 0);
}

static bool add_symmetry(draft *tables, const symmetry *under, int cells, bool is_other_split)
{
    orbit_graph *graph = &tables->graph;
    if (!plan1_orbit_graph_build(graph, under, cells, is_other_split))
        return false;
    cell_orbit *orbits = array_reserve(tables->orbits, &tables->orbit_capacity,
                                       tables->orbit_count + graph->count, sizeof *orbits);
    if (!orbits)
        return false;
    tables->orbits = orbits;
    memcpy(orbits + tables->orbit_count, graph->encoded, graph->count * sizeof *orbits);

    const uint8_t order = symmetry_classes[under->class_id].order;
    for (size_t i = 1; i < graph->count; i++) {
        if (!graph->orbits[i].is_root)
            continue;
        assert(tables->root_count < MAX_SYMMETRIC_ROOTS);
        const uint8_t levels = digit_levels(cells, order, &graph->orbits[i], is_other_split);
        tables->roots[tables->root_count++] = (symmetric_root){
            .first_unit = tables->unit_count,
            .graph = (uint32_t)tables->orbit_count,
            .orbit = (uint16_t)i,
            .order = order,
            .digit_levels = levels,
            .symmetry_class = (uint8_t)under->class_id,
            .copies = under->copies,
            .max_cells =
                (uint16_t)(graph->orbits[i].displacement > 0 ? cells - cells % order : cells)};
        tables->unit_count += 1U << levels * SYMMETRIC_DIGIT_BITS;
    }
    tables->orbit_count += graph->count;
    return true;
}

static void name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    snprintf(key, SUM_KEY_SIZE, SYMMETRIC_KEY, symmetry_classes[index / SYMMETRIC_TOTALS].name,
             index % SYMMETRIC_TOTALS);
}

static bool add_stage(plan *work, const draft *from)
{
    const size_t orbit_bytes = from->orbit_count * sizeof(cell_orbit);
    const pool_layout layout = {"count_symmetric",
                                sizeof(symmetric_worker),
                                sizeof(symmetric_tables) + orbit_bytes,
                                SYMMETRY_CLASS_COUNT * SYMMETRIC_TOTALS,
                                name_total,
                                0};
    symmetric_tables *tables = pool_add_stage(work, "symmetric", from->unit_count, layout);
    if (!tables)
        return false;
    tables->root_count = from->root_count;
    memcpy(tables->roots, from->roots, sizeof from->roots);
    if (orbit_bytes > 0)
        memcpy(CELL_ORBITS(tables), from->orbits, orbit_bytes);
    return true;
}

bool plan1_symmetric_add_stage(plan *work, uint32_t cells, symmetry_choice chosen,
                               bool is_other_split)
{
    draft *tables = calloc(1, sizeof *tables);
    if (!tables)
        return false;
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < searched_symmetry_count; i++)
        if (symmetry_is_chosen(chosen, searched_symmetries[i].class_id))
            has_memory = add_symmetry(tables, &searched_symmetries[i], (int)cells, is_other_split);
    has_memory = has_memory && add_stage(work, tables);
    free(tables->orbits);
    free(tables);
    return has_memory;
}

void plan1_symmetric_count(mpz_t count, const sums *total, symmetry_class_id id, uint32_t n)
{
    sums_get(count, total, SYMMETRIC_KEY, symmetry_classes[id].name, n);
}
