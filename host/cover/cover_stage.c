#include "cover/cover_stage.h"

#include "base/array.h"
#include "cover/item_bits.h"
#include "cover/subtree_stage.h"
#include "cover/tree_size.h"
#include "job/job.h"

#include "cover/cover_layout.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_LISTING_UNITS = 4096 };

/* This also keeps a key's number of options clear of its top bit. */
enum { MOST_OPTIONS_TIMES_BITS = 1 << 30 };

search_purpose search_purpose_of(const json_t *description)
{
    return description_has_other_split(description) ? SEARCH_OTHER_SPLIT : SEARCH_COUNT;
}

uint64_t search_units_for(uint64_t units, search_purpose purpose)
{
    if (purpose == SEARCH_LIST)
        return smaller(units, MOST_LISTING_UNITS);
    return purpose == SEARCH_OTHER_SPLIT ? units + units / 2 : units;
}

polya_status search_units(fault *why, uint64_t *units, const cover_problem *problem,
                          search_purpose purpose)
{
    *units = problem->is_out_of_memory ? 0 : cover_choose_units(problem);
    if (*units == 0)
        return OUT_OF_MEMORY(why);
    *units = search_units_for(*units, purpose);
    return POLYA_OK;
}

typedef struct {
    const cover_problem *problem;
    item_bits bits;
    cover_tables sizes;
    uint32_t words;
    cover_tables *tables;
    uint64_t *forbidden; /* By word, for the current option. */
    uint32_t item_count, rule_count;
} compiler;

static void compile_option(compiler *self, size_t number)
{
    cover_tables *tables = self->tables;
    const cover_row option = self->problem->options[number];
    cover_rule *rules = WRITABLE_TABLE_AT(cover_rule, tables, rules);
    for (size_t i = option.first; i < option.end; i++) {
        const cover_entry entry = self->problem->entries[i];
        const cover_item item = self->problem->items[entry.item];
        const item_place place = self->bits.places[entry.item];
        const entry_bits bits = item_bits_of_entry(self->problem, entry);
        WRITABLE_TABLE_AT(uint64_t, tables, holds)
        [(size_t)(place.bit / 64) * tables->option_count + number] |= bits.held << place.bit % 64;
        if (item.kind == ITEM_PRIMARY)
            WRITABLE_TABLE_AT(uint32_t, tables, items)[self->item_count++] = place.number;
        if (item.kind == ITEM_PRIMARY && tables->rows > 0)
            WRITABLE_TABLE_AT(uint8_t, tables, rows)[number * tables->key_count + place.number] = 1;
        if (item.kind == ITEM_BOUNDED)
            rules[self->rule_count++] =
                (cover_rule){bits.held << place.bit % 64, place.bit / 64, place.number + 1};
        else
            self->forbidden[place.bit / 64] |= bits.forbidden << place.bit % 64;
    }
    for (size_t i = option.first; i < option.end; i++) {
        const uint32_t word = self->bits.places[self->problem->entries[i].item].bit / 64;
        if (self->forbidden[word])
            rules[self->rule_count++] = (cover_rule){self->forbidden[word], word, 0};
        self->forbidden[word] = 0;
    }
}

static void fill_tables(compiler *self)
{
    const cover_problem *problem = self->problem;
    cover_tables *tables = self->tables;
    *tables = self->sizes;
    for (size_t i = 0; i <= problem->option_count; i++) {
        WRITABLE_TABLE_AT(cover_option, tables, options)
        [i] = (cover_option){self->item_count, self->rule_count,
                             i < problem->option_count ? problem->options[i].weight : 0};
        if (i < problem->option_count)
            compile_option(self, i);
    }
    for (size_t i = 0; i < problem->item_count; i++)
        if (problem->items[i].kind == ITEM_BOUNDED)
            WRITABLE_TABLE_AT(cover_bounds, tables, bounds)
    [self->bits.places[i].number] = (cover_bounds){problem->items[i].least, problem->items[i].most};
}

void cover_name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    (void)index;
    snprintf(key, SUM_KEY_SIZE, COVER_SUM_KEY);
}

static bool fits(const cover_problem *problem, item_bits bits)
{
    return (uint64_t)problem->option_count * 64 * (bits.bit_count / 64 + 1) <=
           MOST_OPTIONS_TIMES_BITS;
}

bool cover_fits_stage(const cover_problem *problem)
{
    const item_bits bits = item_bits_assign(problem);
    const bool does_fit = bits.places && fits(problem, bits);
    free(bits.places);
    return does_fit;
}

static polya_status compile(fault *why, compiler *self, plan *work, search_purpose purpose)
{
    const cover_problem *problem = self->problem;
    cover_tables *sizes = &self->sizes;
    sizes->primary_count = self->bits.primary_count;
    sizes->counter_count = self->bits.counter_count;
    self->words = self->bits.bit_count / 64 + 1;
    const size_t options = problem->option_count;
    if (!fits(problem, self->bits))
        return FAIL(why, POLYA_ELIMIT,
                    "%zu options and %zu items are too many: their product may be 10^9", options,
                    problem->item_count);
    const polya_status status = search_units(why, &sizes->units, problem, purpose);
    if (status != POLYA_OK)
        return status;
    sizes->option_count = (uint32_t)options;
    sizes->key_count = (sizes->primary_count / COVER_KEY_GROUP + 1) * COVER_KEY_GROUP;
    sizes->item_bits = bits_for(sizes->primary_count);
    sizes->most_depth = (uint32_t)smaller(sizes->primary_count, options);

    pool_layout layout = {"search_cover",
                          sizeof(cover_worker) + sizes->most_depth * sizeof(cover_level) +
                              (2 * (size_t)sizes->key_count + sizes->counter_count + options) *
                                  sizeof(uint32_t),
                          sizeof(cover_tables),
                          1,
                          cover_name_total,
                          purpose == SEARCH_LIST ? sizes->most_depth + 1 : 0};
    sizes->holds = pool_reserve(&layout, options * self->words * sizeof(uint64_t));
    sizes->rules = pool_reserve(&layout, problem->entry_count * sizeof(cover_rule));
    sizes->options = pool_reserve(&layout, (options + 1) * sizeof(cover_option));
    sizes->items = pool_reserve(&layout, problem->entry_count * sizeof(uint32_t));
    sizes->bounds = pool_reserve(&layout, sizes->counter_count * sizeof(cover_bounds));
    if (sizes->key_count <= COVER_MOST_ROW_KEYS)
        sizes->rows = pool_reserve(&layout, (options + 2) * sizes->key_count);
    self->forbidden = calloc(self->words, sizeof *self->forbidden);
    self->tables = self->forbidden ? subtree_add_stage(work, &sizes->subtree, "covers",
                                                       sizes->units, layout, problem)
                                   : NULL;
    if (!self->tables)
        return OUT_OF_MEMORY(why);
    fill_tables(self);
    return POLYA_OK;
}

polya_status cover_add_stage(fault *why, plan *work, const cover_problem *problem,
                             search_purpose purpose)
{
    compiler self = {.problem = problem, .bits = item_bits_assign(problem)};
    const polya_status status =
        self.bits.places ? compile(why, &self, work, purpose) : OUT_OF_MEMORY(why);
    free(self.bits.places);
    free(self.forbidden);
    return status;
}
