#include "packing/packing_stage.h"

#include "base/array.h"
#include "cover/subtree_stage.h"
#include "packing/as_cover.h"

#include <string.h>

const char *const packing_sum_keys[PACKING_TOTALS] = {"packings", "rotations", "symmetries"};

static void name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    snprintf(key, SUM_KEY_SIZE, "%s", packing_sum_keys[index]);
}

static void fill_tables(packing_tables *tables, const placement_set *all)
{
    uint32_t *starts = WRITABLE_TABLE_AT(uint32_t, tables, starts);
    packing_band *bands = WRITABLE_TABLE_AT(packing_band, tables, bands);
    uint16_t *entries = WRITABLE_TABLE_AT(uint16_t, tables, entries);
    for (uint32_t number = 0; number < tables->placement_count; number++) {
        starts[number + 1] =
            starts[number] + placement_items(entries + starts[number], all, number);
        for (uint32_t entry = starts[number]; entry < starts[number + 1]; entry++) {
            const size_t item = entries[entry];
            WRITABLE_TABLE_AT(uint64_t, tables, columns)
            [item * tables->words + number / 64] |= UINT64_C(1) << number % 64;
            bands[item].first = bands[item].end > 0 ? bands[item].first : number / 64;
            bands[item].end = number / 64 + 1;
        }
    }
    for (const piece_kind *kind = all->kinds; kind <= all->kinds + all->hole; kind++)
        if (kind->item != NO_ITEM && kind->item >= all->item_count)
            WRITABLE_TABLE_AT(packing_range, tables, bounds)
    [kind->item - all->item_count] = (packing_range){kind->least, kind->most + 1};
    for (uint32_t item = 0; item < all->cell_count; item++)
        if (all->puzzle->cells[all->item_cells[item]].is_optional)
            bands[item].handicap = all->optional_handicap;
    memcpy(WRITABLE_TABLE_AT(uint32_t, tables, images), all->images,
           all->symmetry_count * all->placements.count * sizeof *all->images);
    memcpy(WRITABLE_TABLE_AT(packing_root, tables, roots), all->roots,
           all->root_count * sizeof *all->roots);
}

polya_status packing_add_stage(fault *why, plan *work, const placement_set *all,
                               search_purpose purpose)
{
    const size_t count = all->placements.count;
    uint32_t smallest = POLYA_MAX_FIGURE_CELLS;
    for (size_t i = 0; i < count; i++)
        smallest = (uint32_t)smaller(smallest, placement_at(all, i).size);
    packing_tables sizes = {.placement_count = (uint32_t)count,
                            .words = (uint32_t)(count / 64 + 1),
                            .item_count = all->item_count,
                            .counter_count = all->counter_count,
                            .root_count = (uint32_t)all->root_count,
                            .symmetry_count = all->symmetry_count,
                            .rotation_count = all->rotation_count,
                            .most_depth = all->cell_count / smallest + 1};
    cover_problem alike = {0};
    packing_as_cover(&alike, all, 1);
    const polya_status status = search_units(why, &sizes.units, &alike, purpose);
    cover_clear(&alike);
    if (status != POLYA_OK)
        return status;

    const size_t depth = sizes.most_depth;
    const size_t items = all->item_count + all->counter_count;
    pool_layout layout = {"search_packings",
                          sizeof(packing_worker) + depth * sizeof(wide_level) +
                              (depth + 1) * sizes.words * sizeof(uint64_t) +
                              (depth + items) * sizeof(uint32_t),
                          sizeof(packing_tables),
                          PACKING_TOTALS,
                          name_total,
                          purpose == SEARCH_LIST ? sizes.most_depth + 2 : 0};
    sizes.columns = pool_reserve(&layout, (items + 1) * sizes.words * sizeof(uint64_t));
    sizes.bands = pool_reserve(&layout, (items + 1) * sizeof(packing_band));
    sizes.starts = pool_reserve(&layout, (count + 1) * sizeof(uint32_t));
    sizes.entries = pool_reserve(&layout, all->placements.word_count * sizeof(uint16_t));
    sizes.images = pool_reserve(&layout, all->symmetry_count * count * sizeof(uint32_t));
    sizes.roots = pool_reserve(&layout, all->root_count * sizeof(packing_root));
    sizes.bounds = pool_reserve(&layout, all->counter_count * sizeof(packing_range));
    cover_problem plain = {0};
    placements_as_cover(&plain, all);
    packing_tables *tables =
        plain.is_out_of_memory
            ? NULL
            : subtree_add_stage(work, &sizes.subtree, "packings", sizes.units, layout, &plain);
    cover_clear(&plain);
    if (!tables)
        return OUT_OF_MEMORY(why);
    *tables = sizes;
    fill_tables(tables, all);
    return POLYA_OK;
}
