#include "polycube/spanning/spanning_stage.h"

#include "base/array.h"
#include "polycube/checkerboard/colorings.h"
#include "polycube/checkerboard/sweep_plan.h"
#include "polycube/spanning/spanning_roots.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define SPANNING_KEY "span %02u %02u %02u"

enum { LEAST_LARGEST = 4 };

uint32_t spanning_largest(uint32_t cells)
{
    return (uint32_t)larger(cells / 2, LEAST_LARGEST);
}

static void name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    const uint32_t row = index - 1;
    if (index == FAULT_ROW)
        snprintf(key, SUM_KEY_SIZE, INEXACT_WEIGHTS_KEY);
    else
        snprintf(key, SUM_KEY_SIZE, SPANNING_KEY, row / ROWS_OF_A_SLOT,
                 row % ROWS_OF_A_SLOT / SPANNING_TERMS, row % SPANNING_TERMS);
}

void spanning_term(mpz_t term, const sums *total, uint32_t slot, uint32_t axes, uint32_t whites)
{
    sums_get(term, total, SPANNING_KEY, slot, axes, whites);
}

static uint32_t skeleton_fields(uint32_t size)
{
    return size * SPANNING_CELL_FIELDS + SPANNING_EXTRAS;
}

static void add_node_queues(spanning_tables *tables, pipeline *draft, uint32_t size)
{
    spanning_level *level = &tables->levels[size];
    const uint32_t axes = (uint32_t)smaller(2 * (uint64_t)(size - 1), tables->most_axes);
    const uint32_t sites = size < tables->root_size ? 0 : size * 2 * (axes * axes + axes + 1);
    queue_request queue = {.stage = CORE_CHILD_STAGE,
                           .size = size,
                           .fields = 1,
                           .batch = TEAM_LANES,
                           .inflow = TEAM_LANES * sites / 2, /* Each is on two cells. */
                           .steps = 6 * size,
                           .is_urgent = true};
    level->core_child_queue = pipeline_add_queue(draft, queue);
    queue.stage = LEAF_CHILD_STAGE;
    queue.inflow = size + 1 < tables->largest ? TEAM_LANES * sites : 0;
    level->leaf_child_queue = pipeline_add_queue(draft, queue);
    level->node_queue = pipeline_add_queue(draft, (queue_request){.stage = SURVEY_STAGE,
                                                                  .size = size,
                                                                  .fields = skeleton_fields(size),
                                                                  .batch = TEAM_LANES,
                                                                  .inflow = TEAM_LANES,
                                                                  .steps = 8 * size * size});
}

static void add_queues(spanning_tables *tables, pipeline *draft)
{
    const uint32_t largest = tables->largest;
    const sweep_plan sweeps = sweep_plan_start(&tables->sweep, draft, WALL_BITS, largest, false);
    for (uint32_t size = largest; size > 0; size--) {
        const uint32_t counts = size + 1 == largest ? LEAF_COUNTS : 0;
        sweep_plan_add_level(&sweeps, (sweep_request){size, 2 * largest + 2 - size, TEAM_LANES,
                                                      TEAM_LANES, skeleton_fields(size) + counts,
                                                      SPANNING_EXTRAS + counts});
        if (size < largest)
            add_node_queues(tables, draft, size);
    }
}

/* As kernels/polycube/spanning/walls.h has it. */
static void write_root(uint32_t *words, const spanning_root *root)
{
    words[0] = root->size;
    uint32_t *fields = words + 1;
    uint32_t walls = 0;
    uint32_t firsts = 0;
    for (uint32_t axis = 0; axis < root->axes; axis++) {
        int least = 0;
        int most = 0; /* The oldest cell is at the origin. */
        for (uint32_t i = 0; i < root->size; i++) {
            least = root->cells[i][axis] < least ? root->cells[i][axis] : least;
            most = root->cells[i][axis] > most ? root->cells[i][axis] : most;
        }
        for (size_t i = 0; i < root->size; i++)
            fields[SPANNING_CELL_FIELDS * i] |= ((1U << (root->cells[i][axis] - least)) - 1)
                                                << walls;
        firsts |= 1U << walls;
        walls += (uint32_t)(most - least);
    }
    for (uint32_t i = 0; i < root->size; i++, fields += SPANNING_CELL_FIELDS)
        fields[1] = spanning_root_neighbors(root, i);
    assert(SPANNING_SCALE % root->symmetries == 0);
    fields[0] = ((1U << walls) - 1) | firsts << WALL_BITS;
    fields[1] = SPANNING_SCALE / root->symmetries;
}

static bool add_stage(plan *work, spanning_tables *header, const spanning_root_list *roots)
{
    pipeline draft = {0};
    add_queues(header, &draft);
    pipeline_add_group(&draft, roots->count);
    pool_layout layout = {
        .kernel = "count_spanning", .table_bytes = sizeof *header, .name_total = name_total};
    header->root_words = 1 + skeleton_fields(header->root_size);
    header->roots = pool_reserve(&layout, roots->count * header->root_words * sizeof(uint32_t));
    spanning_tables *tables = pipeline_add_stage(work, "spanning", &draft, SPANNING_ROWS, layout);
    if (!tables)
        return false;
    header->pipeline = tables->pipeline;
    *tables = *header;
    for (size_t i = 0; i < roots->count; i++)
        write_root(WRITABLE_TABLE_AT(uint32_t, tables, roots) + i * tables->root_words,
                   &roots->items[i]);
    return true;
}

bool spanning_add_stage(plan *work, uint32_t cells, uint32_t most_axes, bool is_other_split)
{
    spanning_tables *header = calloc(1, sizeof *header);
    if (!header)
        return false;
    header->largest = spanning_largest(cells);
    header->most_axes = most_axes;
    header->root_size = (uint32_t)smaller(header->largest - 2, MOST_ROOT_CELLS) - is_other_split;
    assert(header->largest <= MOST_SPANNING_BLACKS);
    spanning_root_list roots = {0};
    const bool has_memory = spanning_roots_list(&roots, header->root_size, most_axes) &&
                            add_stage(work, header, &roots);
    free(roots.items);
    free(header);
    return has_memory;
}
