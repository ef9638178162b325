#include "polycube/symmetric/invariant_stage.h"

#include "base/array.h"
#include "polycube/symmetric/cell_groups.h"
#include "polycube/symmetric/growth_queues.h"
#include "polycube/symmetric/starts.h"

#include <stdio.h>
#include <string.h>

#define INVARIANT_KEY "%s %02u"

/* Each searched symmetry is a group of tasks, which is empty if it is not needed. */
static bool add_groups(pipeline *draft, start_list *starts, burnside_terms needed)
{
    for (size_t i = 0; i < searched_symmetry_count; i++) {
        const symmetry *under = &searched_symmetries[i];
        const uint64_t before = starts->unit_count;
        const bool is_needed =
            symmetry_classes[under->class_id].is_reflection ? needed.reflections : needed.rotations;
        if (is_needed && !starts_add(starts, under))
            return false;
        pipeline_add_group(draft, starts->unit_count - before);
    }
    return true;
}

static void name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    snprintf(key, SUM_KEY_SIZE, INVARIANT_KEY,
             symmetry_classes[searched_symmetries[index / INVARIANT_ROWS].class_id].name,
             index % INVARIANT_ROWS);
}

/* Copies that are apart have no orbit of one cell. */
static void add_queues(invariant_tables *header, pipeline *draft)
{
    const uint32_t cells = header->most_cells;
    for (uint32_t orbits = cells - 1; orbits > 0; orbits--)
        for (uint32_t variant = JOINED; variant <= (2 * orbits < cells ? APART : JOINED); variant++)
            header->queues[variant][orbits] =
                growth_add_queues(draft, orbits, variant, cells / 2 - 1);
}

static bool add_stage(plan *work, pipeline *draft, const start_list *starts)
{
    invariant_tables header = {.most_cells = starts->most_cells,
                               .start_count = (uint32_t)starts->count};
    add_queues(&header, draft);
    pool_layout layout = {
        .kernel = "count_invariant", .table_bytes = sizeof header, .name_total = name_total};
    header.groups = pool_reserve(&layout, searched_symmetry_count * sizeof(cell_group));
    header.starts = pool_reserve(&layout, starts->count * sizeof *starts->items);
    header.start_words = pool_reserve(&layout, starts->word_count * sizeof *starts->words);
    invariant_tables *tables = pipeline_add_stage(work, "symmetric", draft, INVARIANT_ROWS, layout);
    if (!tables)
        return false;
    cell_groups_prepare(&header);
    header.pipeline = tables->pipeline;
    *tables = header;
    for (size_t i = 0; i < searched_symmetry_count; i++)
        cell_group_fill(WRITABLE_TABLE_AT(cell_group, tables, groups) + i, &searched_symmetries[i]);
    if (starts->count > 0) {
        memcpy(WRITABLE_TABLE_AT(char, tables, starts), starts->items,
               starts->count * sizeof *starts->items);
        memcpy(WRITABLE_TABLE_AT(char, tables, start_words), starts->words,
               starts->word_count * sizeof *starts->words);
    }
    return true;
}

bool invariant_add_stage(plan *work, uint32_t cells, burnside_terms needed, bool is_other_split)
{
    pipeline draft = {0};
    start_list starts = {.most_cells = cells, .is_other_split = is_other_split};
    const bool has_memory = add_groups(&draft, &starts, needed) && add_stage(work, &draft, &starts);
    free(starts.items);
    free(starts.words);
    return has_memory;
}

void invariant_count(mpz_t count, const sums *total, symmetry_class_id id, uint32_t n)
{
    sums_get(count, total, INVARIANT_KEY, symmetry_classes[id].name, n);
}
