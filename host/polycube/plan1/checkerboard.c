#include "polycube/plan1/checkerboard.h"

#include "job/launch/pool.h"
#include "polycube/plan1/skeleton_roots.h"
#include "polycube/plan1/sweep_tables.h"
#include "shape/lattice.h"

#include <stdio.h>
#include <string.h>

#define FIXED_KEY "skeletons %02u"
#define MIRRORED_KEY "%s %02u"

static const char *const MIRRORED_NAMES[MIRRORS][ROOT_HEIGHTS] = {
    {"face-mirror-halves", "face-mirror-detached"}, {"edge-mirror-halves", "edge-mirror-detached"}};

typedef struct {
    uint32_t root_cells, digit_levels;
} task_depth;

/* By the size of the largest skeleton. Tasks stop three or four levels short of it, so that one
 * takes a CPU between 0.1 and 2 ms on average. */
static task_depth fixed_task_depth(uint32_t largest, bool is_other_split)
{
    static const task_depth depths[MAX_SKELETON + 1] = {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {2, 0},
                                                        {3, 0}, {3, 0}, {4, 0}, {5, 0}, {6, 0},
                                                        {6, 1}, {7, 0}, {7, 1}, {7, 2}};
    task_depth depth = depths[largest];
    if (is_other_split && depth.root_cells > 2 && depth.root_cells < largest) {
        depth.root_cells--;
        depth.digit_levels++;
    }
    return depth;
}

static uint64_t orientations_pointing_forward(cell vector)
{
    uint64_t orientations = 0;
    for (unsigned number = 0; number < ORIENTATION_COUNT; number++)
        if (cell_compare(cell_turned(vector, orientation_number(number)), (cell){{0}}) > 0)
            orientations |= UINT64_C(1) << number;
    return orientations;
}

static void name_fixed_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    snprintf(key, SUM_KEY_SIZE, FIXED_KEY, index);
}

bool plan1_add_fixed_stage(plan *work, uint32_t cells, bool is_other_split)
{
    const task_depth depth = fixed_task_depth(cells / 2, is_other_split);
    size_t root_count = 0;
    skeleton_root *roots = plan1_skeleton_roots_list(&root_count, depth.root_cells);
    const size_t root_bytes = root_count * sizeof *roots;
    const pool_layout layout = {
        "count_skeletons", sizeof(skeleton_worker), sizeof(skeleton_tables) + root_bytes,
        cells + 1,         name_fixed_total,        0};
    const uint64_t units = (uint64_t)root_count << depth.digit_levels * SKELETON_DIGIT_BITS;
    skeleton_tables *tables = roots ? pool_add_stage(work, "skeletons", units, layout) : NULL;
    if (tables) {
        plan1_sweep_tables_fill(&tables->common);
        for (int x = 0; x < 3; x++)
            for (int y = 0; y < 3; y++)
                for (int z = 0; z < 3; z++)
                    tables->forward[x][y][z] =
                        orientations_pointing_forward((cell){{x - 1, y - 1, z - 1}});
        tables->cells = cells;
        tables->root_cells = depth.root_cells;
        tables->digit_levels = depth.digit_levels;
        tables->outward = is_other_split ? -1 : 1;
        memcpy(SKELETON_ROOTS(tables), roots, root_bytes);
    }
    free(roots);
    return tables != NULL;
}

static void name_mirrored_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    const uint32_t row = index / CELL_TOTALS;
    snprintf(key, SUM_KEY_SIZE, MIRRORED_KEY,
             MIRRORED_NAMES[row / ROOT_HEIGHTS][row % ROOT_HEIGHTS], index % CELL_TOTALS);
}

bool plan1_add_mirrored_stage(plan *work, uint32_t cells, bool is_other_split)
{
    enum { WHOLE_LEVELS = 5, STARTS = MIRRORS * ROOT_HEIGHTS };
    const uint32_t largest = cells / 2;
    const uint32_t levels = largest > WHOLE_LEVELS ? largest - WHOLE_LEVELS : 0;
    const pool_layout layout = {"count_mirrored",     sizeof(mirror_worker), sizeof(mirror_tables),
                                STARTS * CELL_TOTALS, name_mirrored_total,   0};
    mirror_tables *tables =
        pool_add_stage(work, "mirrored", (uint64_t)STARTS << levels * MIRROR_DIGIT_BITS, layout);
    if (!tables)
        return false;
    plan1_sweep_tables_fill(&tables->common);
    tables->cells = cells;
    tables->digit_levels = levels;
    tables->is_reversed = is_other_split;
    return true;
}

/* The kernels leave out the empty skeleton, whose only polycube is one white cell. */
static bool unscale(mpz_t count, unsigned long scale, uint32_t n)
{
    const bool divides = mpz_fdiv_q_ui(count, count, scale) == 0;
    mpz_add_ui(count, count, n == 1);
    return divides && mpz_sgn(count) > 0;
}

bool plan1_fixed_count(mpz_t count, const sums *total, uint32_t n)
{
    sums_get(count, total, FIXED_KEY, n);
    return unscale(count, SKELETON_SCALE, n);
}

bool plan1_mirrored_count(mpz_t count, const sums *total, bool is_edge_mirror, uint32_t n)
{
    const char *const *names = MIRRORED_NAMES[is_edge_mirror ? EDGE_MIRRORED : FACE_MIRRORED];
    mpz_t detached;
    mpz_init(detached);
    sums_get(count, total, MIRRORED_KEY, names[0], n);
    sums_get(detached, total, MIRRORED_KEY, names[1], n);
    mpz_sub(count, count, detached);
    mpz_clear(detached);
    return unscale(count, MIRROR_SCALE, n);
}
