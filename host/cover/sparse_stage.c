#include "cover/sparse_stage.h"

#include "base/array.h"
#include "job/launch/pool.h"

#include "cover/wave_layout.h"

#include <string.h>

/* These are part of plan 2 of covers, and of the order of its lists. */
enum { LEAST_UNITS = 7, AMPLE_UNITS = 1 << 16, PATHS_A_UNIT = 64, SHORT_UNITS_A_LONG_ONE = 16 };
enum { LEAST_UNIT_WORK = 1 << 18 };
enum { SPARE_WORK_FACTOR = 16, MOST_SPARE_WORK = 1 << 23, MOST_SPARE_UNITS = 1024 };
static const uint64_t MOST_UNITS = UINT64_C(1) << 40;

enum { MOST_PARTS = 4, TEAMS_PER_UNIT = 32 };

/* A unit first walks from the root, so it gets the work of many such paths. Once units are ample,
 * they grow. Since the estimate may be far too low, there are always as many as cost next to
 * nothing. */
static uint64_t choose_units(sparse_estimate size)
{
    const uint64_t unit_work = larger(LEAST_UNIT_WORK, PATHS_A_UNIT * size.path_work);
    const uint64_t short_units = soft_floor(soft_divide(size.work, soft_from(unit_work)));
    const uint64_t units =
        larger(smaller(short_units, AMPLE_UNITS), short_units / SHORT_UNITS_A_LONG_ONE);
    const uint64_t spare_work =
        smaller(soft_floor(soft_multiply(size.work, SPARE_WORK_FACTOR)), MOST_SPARE_WORK);
    const uint64_t spare_units = smaller(spare_work / size.path_work, MOST_SPARE_UNITS);
    return smaller(larger(units, larger(spare_units, LEAST_UNITS)), MOST_UNITS);
}

polya_status sparse_add_stage(fault *why, plan *work, const sparse_trial *trial,
                              search_purpose purpose)
{
    const sparse_tables *compiled = trial->tables;
    const uint64_t units = search_units_for(choose_units(trial->estimate), purpose);
    const pool_layout layout = {.kernel = "search_sparse",
                                .state_bytes = sparse_worker_bytes(compiled),
                                .table_bytes = compiled->bytes,
                                .total_count = 1,
                                .name_total = cover_name_total,
                                .record_words =
                                    purpose == SEARCH_LIST ? compiled->most_taken + 1 : 0};
    sparse_tables *tables = pool_add_stage(work, "covers", units, layout);
    if (!tables)
        return OUT_OF_MEMORY(why);
    memcpy(tables, compiled, compiled->bytes);
    tables->units = units;
    pool_shape_launches(work, (gpu_launches){.team_items = WAVE_TEAM,
                                             .items_per_unit = TEAMS_PER_UNIT * WAVE_TEAM,
                                             .most_parts = MOST_PARTS,
                                             .split_words = sizeof(wave_split) / sizeof(uint32_t),
                                             .state_bytes = wave_worker_bytes(compiled)});
    return POLYA_OK;
}
