#include "pattern/count.h"

#include "base/table.h"
#include "orbit/question.h"
#include "orbit/survey.h"
#include "pattern/burnside.h"
#include "pattern/frame.h"
#include "pattern/orderly.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CLUE_OR_BLANK = 2 };

/* The most orbits that the orderly method counts, and that it recounts for a double check. */
static const double MOST_GENERATED = 1e11;
static const double MOST_REGENERATED = 1e8;

typedef enum { BY_CYCLE_INDEX, BY_CLASSES, BY_GENERATING } route;

static double log_binomial(uint32_t n, uint32_t k)
{
    double sum = 0;
    for (uint32_t i = 0; i < k; i++)
        sum += log((double)(n - i) / (i + 1));
    return sum;
}

/* About how many orbits the orderly method would meet; infinite where it does not apply. */
static double estimate_orbits(const pattern_question *asked)
{
    fault ignored;
    pattern_frame frame;
    const grid_shape shape = asked->shape;
    if (asked->table >= POLYA_PATTERNS_BY_MAP || frame_make(&ignored, &frame, shape) != POLYA_OK)
        return INFINITY;
    double patterns = 0;
    for (uint32_t clues = asked->least_clues; clues <= asked->most_clues; clues++)
        patterns += exp(log_binomial(shape_cells(shape), clues));
    double of_map =
        (double)(frame.order_count * line_group_order((line_structure){shape.rows.blocks, 1}));
    for (uint32_t box = 0; asked->has_map && box < shape_boxes(shape); box++)
        of_map *= exp(log_binomial(shape_box_cells(shape), asked->map.of[box]));
    patterns = asked->has_map ? fmin(patterns, of_map) : patterns;
    return patterns / (double)(line_group_order(shape.rows) * line_group_order(shape.columns)
                               << shape.transposes);
}

static polya_status read_route(fault *why, route *way, pattern_question *asked,
                               const json_t *description)
{
    const polya_status status = pattern_question_read(why, asked, description);
    const char *method = description_text(description, "method");
    const bool is_orderly = strcmp(method, "orderly") == 0;
    *way = is_orderly || asked->symmetry         ? BY_GENERATING
           : pattern_question_is_detailed(asked) ? BY_CLASSES
                                                 : BY_CYCLE_INDEX;
    if (status != POLYA_OK || *way == BY_CYCLE_INDEX)
        return status;
    if (!is_orderly && strcmp(method, "auto") != 0)
        return FAIL(
            why, POLYA_EINPUT,
            "the %s method counts only totals and counts by clues, without other constraints",
            method);
    if (*way == BY_CLASSES)
        return burnside_check(why, asked);
    if (asked->table >= POLYA_PATTERNS_BY_MAP)
        return FAIL(why, POLYA_EINPUT, "%s is not supported with %s",
                    asked->table == POLYA_PATTERNS_BY_MAP ? BY_MAP_SETTING : BY_CLASS_SETTING,
                    asked->symmetry ? SYMMETRY_SETTING : "the orderly method");
    const double orbits = estimate_orbits(asked);
    if (!asked->symmetry && isfinite(orbits) && orbits > MOST_GENERATED)
        return FAIL(
            why, POLYA_ELIMIT,
            "the orderly method would have to generate about %.0e patterns; use " METHOD_SETTING
            " auto",
            orbits);
    return POLYA_OK;
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    route way = BY_CYCLE_INDEX;
    pattern_question asked;
    polya_status status = read_route(&ctx->why, &way, &asked, description);
    if (status != POLYA_OK || way == BY_CLASSES)
        return status;
    if (way == BY_GENERATING)
        return pattern_add_stage(ctx, work, &asked, description_has_other_split(description), NULL);
    polya_group *group = NULL;
    status = family_sudoku(&ctx->why, &group, asked.shape.rows, asked.shape.columns,
                           asked.shape.transposes);
    if (status == POLYA_OK)
        status = survey_make_plan(ctx, work, &(group_list){&group, 1}, description,
                                  !asked.has_clues && asked.table == POLYA_PATTERNS_TOTAL);
    polya_group_free(group);
    return status;
}

/* `found` has the count of each number of clues from `first` on, in its last column. */
static polya_status select_counts(fault *why, polya_table **result, const pattern_question *asked,
                                  const polya_table *found, uint32_t first)
{
    mpz_t *counts = calloc(asked->most_clues + 1, sizeof *counts);
    if (!counts)
        return OUT_OF_MEMORY(why);
    for (uint32_t clues = asked->least_clues; clues <= asked->most_clues; clues++)
        mpz_init_set_str(counts[clues],
                         polya_table_text(found, clues - first, polya_table_columns(found) - 1),
                         10);
    polya_table *table = table_of_counts(asked, counts);
    for (uint32_t clues = asked->least_clues; clues <= asked->most_clues; clues++)
        mpz_clear(counts[clues]);
    free(counts);
    return table_finish(why, result, table, POLYA_OK);
}

static polya_status reduce_cycle_index(polya_context *ctx, polya_table **result,
                                       const pattern_question *asked, const plan *work,
                                       const sums *total)
{
    const uint32_t clues = asked->least_clues;
    orbit_question colorings = {
        BY_WEIGHT, CLUE_OR_BLANK, {(uint16_t)clues, (uint16_t)(shape_cells(asked->shape) - clues)}};
    if (pattern_question_fixes_clues(asked))
        colorings.kind = BY_CONTENT;
    else if (!asked->has_clues && asked->table == POLYA_PATTERNS_TOTAL)
        colorings.kind = BY_COLORS;
    class_source source;
    polya_table *found = NULL;
    polya_status status = survey_conclude(ctx, &source, work, total);
    if (status == POLYA_OK)
        status = question_tabulate(&source, colorings.kind == BY_COLORS ? result : &found,
                                   survey_groups(work)->items[0], &colorings, "patterns");
    survey_clear_source(&source);
    if (found)
        status = select_counts(&ctx->why, result, asked, found,
                               colorings.kind == BY_CONTENT ? clues : 0);
    polya_table_free(found);
    return status;
}

static polya_status reduce_generated(polya_context *ctx, polya_table **result,
                                     const pattern_question *asked, const sums *total)
{
    mpz_t counts[PATTERN_CELLS + 1];
    for (uint32_t clues = 0; clues <= PATTERN_CELLS; clues++) {
        mpz_init(counts[clues]);
        sums_get(counts[clues], total, "clues %u", clues);
    }
    polya_table *table = table_of_counts(asked, counts);
    for (uint32_t clues = 0; clues <= PATTERN_CELLS; clues++)
        mpz_clear(counts[clues]);
    return table_finish(&ctx->why, result, table, POLYA_OK);
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    route way = BY_CYCLE_INDEX;
    pattern_question asked;
    const polya_status status = read_route(&ctx->why, &way, &asked, description);
    return status != POLYA_OK      ? status
           : way == BY_CYCLE_INDEX ? reduce_cycle_index(ctx, result, &asked, work, total)
           : way == BY_CLASSES     ? burnside_tabulate(ctx, result, &asked)
                                   : reduce_generated(ctx, result, &asked, total);
}

static polya_status plan_check(polya_context *ctx, check_ways *ways, json_t *description)
{
    route way = BY_CYCLE_INDEX;
    pattern_question asked;
    polya_status status = read_route(&ctx->why, &way, &asked, description);
    if (status == POLYA_OK && way != BY_CYCLE_INDEX) {
        ways->by_other_split = way == BY_GENERATING;
        ways->by_other_method =
            way == BY_GENERATING ? !asked.symmetry : estimate_orbits(&asked) <= MOST_REGENERATED;
        return description_set_method(&ctx->why, description,
                                      way == BY_GENERATING ? "auto" : "orderly");
    }
    polya_group *group = NULL;
    if (status == POLYA_OK)
        status = family_sudoku(&ctx->why, &group, asked.shape.rows, asked.shape.columns,
                               asked.shape.transposes);
    if (status == POLYA_OK)
        status = survey_plan_check(ctx, ways, &(size_t){0}, &(group_list){&group, 1}, description);
    polya_group_free(group);
    return status;
}

const job_kind pattern_count_kind = {
    .problem = "patterns",
    .plan_version = 1,
    .methods = (const char *const[]){"auto", "cosets", "elements", "orderly", NULL},
    .make_plan = make_plan,
    .reduce = reduce,
    .plan_check = plan_check,
};
