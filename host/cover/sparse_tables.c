#include "cover/sparse_tables.h"

#include "base/array.h"
#include "cover/item_bits.h"
#include "job/launch/pool.h"

#include <stdlib.h>

enum { LEAST_BLOCK_BITS = 5 };

/* A block has about the root of the number of items, which balances reading the blocks that have
 * changed against comparing all blocks. */
static sparse_tables lay_out(const cover_problem *problem)
{
    const size_t items = problem->item_count;
    sparse_tables sizes = {.option_count = (uint32_t)problem->option_count,
                           .item_count = (uint32_t)items,
                           .block_bits = (uint32_t)larger(bits_for(items) / 2, LEAST_BLOCK_BITS)};
    sizes.block_count = (uint32_t)(items >> sizes.block_bits) + 1;
    bool has_colors = false;
    for (size_t i = 0; i < items; i++)
        has_colors |= problem->items[i].colors > 0;
    const size_t entry_bytes = problem->entry_count * sizeof(uint32_t);
    pool_layout layout = {.table_bytes = sizeof sizes};
    sizes.items = pool_reserve(&layout, (items + 1) * sizeof(sparse_item));
    sizes.starts = pool_reserve(&layout, (problem->option_count + 1) * sizeof(uint32_t));
    sizes.entries = pool_reserve(&layout, entry_bytes);
    sizes.columns = pool_reserve(&layout, entry_bytes);
    sizes.entry_colors = pool_reserve(&layout, has_colors * entry_bytes);
    sizes.column_colors = pool_reserve(&layout, has_colors * entry_bytes);
    sizes.bytes = (uint32_t)layout.table_bytes;
    return sizes;
}

/* Leaves each item's `column` at the end of that column. */
static void fill_items(sparse_tables *tables, const cover_problem *problem, sparse_bounds bounds)
{
    sparse_item *items = WRITABLE_TABLE_AT(sparse_item, tables, items);
    for (size_t i = 0; i < problem->entry_count; i++)
        items[problem->entries[i].item].column++;
    uint32_t end = 0;
    uint64_t needed = 0;
    uint64_t allowed = 0;
    for (size_t i = 0; i < problem->item_count; i++) {
        const cover_item item = problem->items[i];
        const uint32_t length = items[i].column;
        const bool is_needy = item.kind == ITEM_PRIMARY || bounds == ALL_BOUNDS;
        end += length;
        items[i] = (sparse_item){end, is_needy ? (uint32_t)smaller(item.least, length + 1) : 0,
                                 item.most, item.colors > 0};
        needed += items[i].least;
        allowed += item.kind == ITEM_SECONDARY ? 0 : smaller(item.most, length);
    }
    items[problem->item_count].column = end;

    /* A level meets a need or removes a loose option. A key comes down to 0 once, and once more
     * after each needed use. */
    tables->most_depth =
        (uint32_t)smaller(needed + cover_loose_options(problem), problem->option_count);
    tables->most_taken = (uint32_t)smaller(allowed, problem->option_count);
    tables->most_urgent = (uint32_t)(needed + problem->item_count + 1);
}

/* A column has its last option first, and so a node's first child takes the first. */
static void fill_entries(sparse_tables *tables, const cover_problem *problem)
{
    sparse_item *items = WRITABLE_TABLE_AT(sparse_item, tables, items);
    for (uint32_t option = 0; option < tables->option_count; option++) {
        const cover_row row = problem->options[option];
        WRITABLE_TABLE_AT(uint32_t, tables, starts)[option + 1] = (uint32_t)row.end;
        for (size_t i = row.first; i < row.end; i++) {
            const cover_entry entry = problem->entries[i];
            const uint32_t place = --items[entry.item].column;
            WRITABLE_TABLE_AT(uint32_t, tables, entries)[i] = entry.item;
            WRITABLE_TABLE_AT(uint32_t, tables, columns)[place] = option;
            if (entry.color == 0)
                continue;
            WRITABLE_TABLE_AT(uint32_t, tables, entry_colors)[i] = entry.color;
            WRITABLE_TABLE_AT(uint32_t, tables, column_colors)[place] = entry.color;
        }
    }
}

sparse_tables *sparse_compile(const cover_problem *problem, sparse_bounds bounds)
{
    const sparse_tables sizes = lay_out(problem);
    sparse_tables *tables = calloc(1, sizes.bytes);
    if (!tables)
        return NULL;
    *tables = sizes;
    fill_items(tables, problem, bounds);
    fill_entries(tables, problem);
    return tables;
}
