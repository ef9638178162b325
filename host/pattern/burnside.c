#include "pattern/burnside.h"

#include "base/meter.h"
#include "base/table.h"
#include "group/grid_classes.h"
#include "pattern/maps.h"
#include "pattern/terms.h"
#include "pattern/validity.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BARRED_LINES = 20, MOST_CELLS = MAX_LINES * MAX_LINES };

/* Bounds the maps that are looked at, and those times the terms. */
static const double MOST_MAPS = 1e8;
static const double MOST_MAP_STEPS = 2e10;

typedef struct {
    polya_context *ctx;
    const pattern_question *asked;
    grid_classes classes;
    box_group boxes;
    box_map *images;
    invalid_bands invalid;
    term_set terms;
    mpz_t order;
    mpz_t counts[MOST_CELLS + 1]; /* By clues. */
} summation;

polya_status burnside_check(fault *why, const pattern_question *asked)
{
    if (asked->bars_full_units &&
        line_count(asked->shape.rows) + line_count(asked->shape.columns) > MOST_BARRED_LINES)
        return FAIL(why, POLYA_ELIMIT,
                    NO_FULL_UNIT_SETTING " is supported for grids of up to 10x10");
    if (asked->needs_validity && asked->table == POLYA_PATTERNS_BY_CLASS)
        return FAIL(why, POLYA_EINPUT, VALID_SETTING " is not supported with " BY_CLASS_SETTING);
    return shape_check_boxes(why, asked->shape);
}

static void add_up(mpz_t total, const pattern_question *asked, mpz_t *counts)
{
    mpz_set_ui(total, 0);
    for (uint32_t clues = asked->least_clues; clues <= asked->most_clues; clues++)
        mpz_add(total, total, counts[clues]);
}

polya_table *table_of_counts(const pattern_question *asked, mpz_t *counts)
{
    if (asked->table == POLYA_PATTERNS_TOTAL) {
        mpz_t total;
        mpz_init(total);
        add_up(total, asked, counts);
        polya_table *table = table_of_answer("patterns", total);
        mpz_clear(total);
        return table;
    }
    polya_table *table = table_new(
        (table_column[]){{"clues", POLYA_COLUMN_NUMBER}, {"patterns", POLYA_COLUMN_COUNT}}, 2);
    for (uint32_t clues = asked->least_clues; clues <= asked->most_clues; clues++) {
        table_add(table, "%u", clues);
        table_add_integer(table, counts[clues]);
    }
    return table;
}

/* Over all the map's images, whose number it returns. */
static size_t sum_map(mpz_t sum, const summation *self, const box_map *map)
{
    const size_t count = map_images(self->images, &self->boxes, map);
    mpz_set_ui(sum, 0);
    for (size_t i = 0; i < count; i++)
        term_set_sum_map(sum, &self->terms, &self->images[i]);
    return count;
}

static polya_status sum_by_clues(summation *self)
{
    for (uint32_t clues = 0; clues <= self->asked->most_clues; clues++)
        mpz_set_ui(self->counts[clues], 0);
    if (!self->asked->has_map)
        return term_set_sum_clues(self->ctx, self->counts, &self->terms, self->asked->most_clues);
    sum_map(self->counts[self->asked->least_clues], self, &self->asked->map);
    return POLYA_OK;
}

static polya_status divide(const summation *self, mpz_t sum)
{
    if (!mpz_divisible_p(sum, self->order))
        return FAIL(&self->ctx->why, POLYA_ECHECK,
                    "the number of symmetries does not divide Burnside's sum");
    mpz_divexact(sum, sum, self->order);
    return POLYA_OK;
}

static polya_status add_classes(summation *self)
{
    meter progress = meter_start(self->ctx, (double)self->classes.count);
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < self->classes.count; i++) {
        status = term_set_add(&self->ctx->why, &self->terms, &self->classes.items[i].member,
                              self->classes.items[i].size);
        status = status != POLYA_OK ? status : meter_add(&progress, 1);
    }
    meter_finish(&progress);
    return status;
}

static polya_status tabulate_clues(summation *self, polya_table **table)
{
    const pattern_question *asked = self->asked;
    polya_status status = sum_by_clues(self);
    for (uint32_t clues = 0; status == POLYA_OK && clues <= asked->most_clues; clues++) {
        status = divide(self, self->counts[clues]);
        if (asked->needs_validity)
            mpz_sub_ui(
                self->counts[clues], self->counts[clues],
                invalid_bands_count(&self->invalid, clues, asked->has_map ? &asked->map : NULL));
    }
    *table = table_of_counts(asked, self->counts);
    return status;
}

static void add_map_row(polya_table *table, const summation *self, const box_map *map,
                        mpz_t patterns)
{
    char text[MAX_BOXES * sizeof ",25"] = "";
    char *to = text;
    uint32_t clues = 0;
    for (uint32_t box = 0; box < self->boxes.boxes; clues += map->of[box++])
        to += sprintf(to, "%s%u", box > 0 && self->boxes.box_cells > 9 ? "," : "", map->of[box]);
    table_add(table, "%s", text);
    if (!shape_is_band(self->asked->shape)) {
        table_add_integer(table, patterns);
        return;
    }
    const uint32_t invalid = invalid_bands_count(&self->invalid, clues, map);
    const uint32_t valid = (uint32_t)mpz_get_ui(patterns) - invalid;
    const uint32_t shown_invalid = self->asked->needs_validity ? 0 : invalid;
    table_add(table, "%u", valid + shown_invalid);
    table_add(table, "%u", valid);
    table_add(table, "%u", shown_invalid);
}

static polya_status tabulate_maps(summation *self, polya_table **table)
{
    static const table_column columns[] = {{"map", POLYA_COLUMN_TEXT},
                                           {"patterns", POLYA_COLUMN_COUNT},
                                           {"valid", POLYA_COLUMN_COUNT},
                                           {"invalid", POLYA_COLUMN_COUNT}};
    const pattern_question *asked = self->asked;
    const double maps =
        asked->has_map ? 1 : maps_with_sums(&self->boxes, asked->least_clues, asked->most_clues);
    if (maps > MOST_MAPS || maps * (double)self->terms.groups[0].terms.count > MOST_MAP_STEPS)
        return FAIL(&self->ctx->why, POLYA_ELIMIT,
                    "this table of about %.0f maps is too long%s; give " MAP_SETTING ", or %s",
                    maps / (double)self->boxes.count,
                    asked->bars_full_units ? " for " NO_FULL_UNIT_SETTING : "",
                    asked->has_clues ? "fewer clues" : CLUES_SETTING);
    *table = table_new(columns, shape_is_band(asked->shape) ? 4 : 2);
    box_map map = map_first(&self->boxes, asked->least_clues);
    if (asked->has_map && map_images(self->images, &self->boxes, &asked->map))
        map = self->images[0];
    meter progress = meter_start(self->ctx, maps);
    polya_status status = POLYA_OK;
    for (bool has_more = true; status == POLYA_OK && has_more;
         has_more = !asked->has_map &&
                    map_next(&self->boxes, &map, asked->least_clues, asked->most_clues)) {
        if (!map_is_least(&self->boxes, &map))
            continue;
        status = meter_add(&progress, (double)sum_map(self->counts[0], self, &map));
        status = status != POLYA_OK ? status : divide(self, self->counts[0]);
        add_map_row(*table, self, &map, self->counts[0]);
    }
    meter_finish(&progress);
    return status;
}

static polya_status count_fixed(summation *self, mpz_t fixed, const grid_symmetry *by)
{
    if (!self->asked->has_clues && !self->asked->bars_full_units) {
        mpz_ui_pow_ui(fixed, 2, symmetry_cycles(by, self->asked->shape));
        return POLYA_OK;
    }
    term_set_clear(&self->terms);
    polya_status status = term_set_add(&self->ctx->why, &self->terms, by, 1);
    status = status != POLYA_OK ? status : sum_by_clues(self);
    add_up(fixed, self->asked, self->counts);
    return status;
}

static polya_status tabulate_classes(summation *self, polya_table **table)
{
    *table = class_table_new();
    meter progress = meter_start(self->ctx, (double)self->classes.count);
    polya_status status = POLYA_OK;
    mpz_t fixed;
    mpz_t sum;
    mpz_inits(fixed, sum, NULL);
    for (size_t i = 0; status == POLYA_OK && i < self->classes.count; i++) {
        status = count_fixed(self, fixed, &self->classes.items[i].member);
        mpz_addmul_ui(sum, fixed, self->classes.items[i].size);
        class_table_add(*table, self->asked->shape, &self->classes, i, fixed);
        status = status != POLYA_OK ? status : meter_add(&progress, 1);
    }
    meter_finish(&progress);
    status = status != POLYA_OK ? status : divide(self, sum);
    mpz_clears(fixed, sum, NULL);
    return status;
}

static polya_status tabulate(summation *self, polya_table **table)
{
    const pattern_question *asked = self->asked;
    fault *why = &self->ctx->why;
    polya_status status = grid_classes_find(why, &self->classes, asked->shape);
    status = status != POLYA_OK ? status : box_group_find(why, &self->boxes, asked->shape);
    if (status != POLYA_OK)
        return status;
    grid_group_order(self->order, asked->shape);
    self->images = calloc(self->boxes.count, sizeof *self->images);
    if (!self->images)
        return OUT_OF_MEMORY(why);
    if (asked->table == POLYA_PATTERNS_BY_CLASS)
        return tabulate_classes(self, table);
    if (asked->needs_validity ||
        (asked->table == POLYA_PATTERNS_BY_MAP && shape_is_band(asked->shape)))
        status = invalid_bands_find(why, &self->invalid, asked->bars_full_units);
    status = status != POLYA_OK ? status : add_classes(self);
    return status != POLYA_OK
               ? status
               : (asked->table == POLYA_PATTERNS_BY_MAP ? tabulate_maps : tabulate_clues)(self,
                                                                                          table);
}

polya_status burnside_tabulate(polya_context *ctx, polya_table **result,
                               const pattern_question *asked)
{
    summation self = {.ctx = ctx,
                      .asked = asked,
                      .terms = {.shape = asked->shape, .bars_full_units = asked->bars_full_units}};
    mpz_init(self.order);
    for (uint32_t clues = 0; clues <= MOST_CELLS; clues++)
        mpz_init(self.counts[clues]);
    polya_table *table = NULL;
    const polya_status status = tabulate(&self, &table);
    for (uint32_t clues = 0; clues <= MOST_CELLS; clues++)
        mpz_clear(self.counts[clues]);
    mpz_clear(self.order);
    term_set_clear(&self.terms);
    invalid_bands_clear(&self.invalid);
    free(self.classes.items);
    free(self.boxes.moves);
    free(self.images);
    return table_finish(&ctx->why, result, table, status);
}
