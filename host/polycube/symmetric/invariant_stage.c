#include "polycube/symmetric/invariant_stage.h"

#include "base/array.h"
#include "polycube/symmetric/growth_queues.h"
#include "polycube/symmetric/starts.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const invariant_request *asked;
    pipeline queues;
    start_list starts;
    cell_group groups[MAX_TASK_GROUPS];
    uint32_t least_order;
} draft;

/* Each placement is a group of tasks. */
static bool add_groups(draft *self)
{
    const invariant_request *asked = self->asked;
    for (uint32_t i = 0; i < asked->count; i++) {
        const uint64_t before = self->starts.unit_count;
        if (asked->placements[i].turns.order > 0) {
            const acting_group under =
                acting_group_of(asked->whole, &asked->placements[i], asked->is_guided);
            cell_group_fill(&self->groups[i], &under);
            self->least_order = (uint32_t)smaller(self->least_order, under.order);
            if (!starts_add(&self->starts, &under))
                return false;
        }
        pipeline_add_group(&self->queues, self->starts.unit_count - before);
    }
    return true;
}

/* Copies that are apart have no orbit of one cell. Larger groups have more short orbits. */
static void add_queues(invariant_tables *header, draft *self)
{
    const uint32_t cells = header->most_cells;
    const uint32_t busiest = self->least_order == 2 ? cells / 2 - 1 : cells / self->least_order + 2;
    for (uint32_t orbits = cells - 1; orbits > 0; orbits--)
        for (uint32_t variant = JOINED; variant <= (2 * orbits < cells ? APART : JOINED); variant++)
            header->queues[variant][orbits] =
                growth_add_queues(&self->queues, orbits, variant, busiest);
}

static bool add_stage(plan *work, draft *self)
{
    const start_list *starts = &self->starts;
    const size_t group_bytes = self->asked->count * sizeof *self->groups;
    invariant_tables header = {.most_cells = starts->most_cells,
                               .start_count = (uint32_t)starts->count};
    add_queues(&header, self);
    pool_layout layout = {.kernel = "count_invariant",
                          .table_bytes = sizeof header,
                          .name_total = self->asked->name_total};
    header.groups = pool_reserve(&layout, group_bytes);
    header.starts = pool_reserve(&layout, starts->count * sizeof *starts->items);
    header.start_words = pool_reserve(&layout, starts->word_count * sizeof *starts->words);
    self->queues.tables.group_totals = INVARIANT_ROWS;
    invariant_tables *tables =
        pipeline_add_stage(work, "symmetric", &self->queues, starts->most_cells + 1, layout);
    if (!tables)
        return false;
    cell_groups_prepare(&header, &self->asked->whole->lattice);
    header.pipeline = tables->pipeline;
    *tables = header;
    memcpy(WRITABLE_TABLE_AT(char, tables, groups), self->groups, group_bytes);
    if (starts->count > 0) {
        memcpy(WRITABLE_TABLE_AT(char, tables, starts), starts->items,
               starts->count * sizeof *starts->items);
        memcpy(WRITABLE_TABLE_AT(char, tables, start_words), starts->words,
               starts->word_count * sizeof *starts->words);
    }
    return true;
}

bool invariant_add_stage(plan *work, const invariant_request *asked)
{
    draft *self = calloc(1, sizeof *self);
    if (!self)
        return false;
    self->asked = asked;
    self->starts.most_cells = asked->cells;
    self->starts.is_other_split = asked->is_other_split;
    self->least_order = MOST_ORDER;
    const bool has_memory = add_groups(self) && add_stage(work, self);
    free(self->starts.items);
    free(self->starts.words);
    free(self);
    return has_memory;
}
