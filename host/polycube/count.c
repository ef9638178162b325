#include "polycube/count.h"

#include "base/array.h"
#include "base/table.h"
#include "job/answer.h"
#include "polycube/frontier/frontier_count.h"
#include "polycube/plan1/plan1.h"
#include "polycube/plan2.h"

#include <polya/polycube.h>

#include <stdlib.h>
#include <string.h>

enum {
    KINDS = POLYCUBE_KINDS,
    ROTATIONS = 24,
    QUICK_FRONTIER_CELLS = 12, /* A few seconds on a CPU. */
};

static const checkerboard_search *search_of(polycube_question asked)
{
    return asked.plan_version == 1 ? &plan1_search : &plan2_search;
}

static burnside_terms needed_terms(polycube_question asked)
{
    return (burnside_terms){.identity = asked.kind != POLYA_POLYCUBE_ACHIRAL,
                            .rotations = asked.kind == POLYA_POLYCUBE_ONE_SIDED ||
                                         asked.kind == POLYA_POLYCUBE_FREE,
                            .reflections = !asked.has_kind || asked.kind >= POLYA_POLYCUBE_FREE};
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    fault *why = &ctx->why;
    polycube_question asked;
    const polya_status status = polycube_question_read(why, &asked, description, false);
    if (status != POLYA_OK)
        return status;
    const bool is_other_split = description_has_other_split(description);
    if (asked.is_frontier)
        return frontier_add_stage(work, asked.cells, asked.box, is_other_split)
                   ? POLYA_OK
                   : OUT_OF_MEMORY(why);
    const checkerboard_search *search = search_of(asked);
    if (asked.cells > search->most_cells)
        return FAIL(why, POLYA_ELIMIT, "cells must be from 1 to %u, not %u, for plan %u",
                    search->most_cells, asked.cells, asked.plan_version);
    return search->add_stages(why, work, asked.cells, needed_terms(asked), is_other_split);
}

/* Adds the fixed polycubes that each rotation, or each reflection, leaves unchanged to `count`,
 * and takes the mean. Returns false unless that is a whole number. */
static bool take_burnside_mean(mpz_t count, const checkerboard_search *search, const sums *total,
                               uint32_t n, bool of_reflections)
{
    mpz_t unchanged;
    mpz_init(unchanged);
    bool is_sound = true;
    for (symmetry_class_id id = 0; id < SYMMETRY_CLASS_COUNT; id++) {
        if (symmetry_classes[id].is_reflection != of_reflections)
            continue;
        is_sound &= search->unchanged_count(unchanged, total, id, n);
        mpz_addmul_ui(count, unchanged, symmetry_classes[id].members);
    }
    mpz_clear(unchanged);
    return mpz_fdiv_q_ui(count, count, ROTATIONS) == 0 && is_sound;
}

/* A chiral free polycube is two one-sided ones, so one_sided + achiral = 2 free. */
static bool reduce_checkerboard(mpz_t counts[KINDS], polycube_question asked, const sums *total,
                                uint32_t n)
{
    mpz_ptr fixed = counts[POLYA_POLYCUBE_FIXED];
    mpz_ptr one_sided = counts[POLYA_POLYCUBE_ONE_SIDED];
    mpz_ptr free_count = counts[POLYA_POLYCUBE_FREE];
    mpz_ptr achiral = counts[POLYA_POLYCUBE_ACHIRAL];
    const checkerboard_search *search = search_of(asked);
    const burnside_terms needed = needed_terms(asked);
    if (needed.identity && !search->fixed_count(fixed, total, n))
        return false;
    mpz_set(one_sided, fixed);
    mpz_set_ui(achiral, 0);
    if ((needed.rotations && !take_burnside_mean(one_sided, search, total, n, false)) ||
        (needed.reflections && !take_burnside_mean(achiral, search, total, n, true)))
        return false;
    mpz_add(free_count, one_sided, achiral);
    return mpz_fdiv_q_ui(free_count, free_count, 2) == 0 ||
           !(needed.rotations && needed.reflections);
}

static bool reduce_frontier(mpz_t counts[KINDS], const sums *total, uint32_t n)
{
    mpz_ptr one_sided = counts[POLYA_POLYCUBE_ONE_SIDED];
    frontier_counts(counts[POLYA_POLYCUBE_FIXED], counts[POLYA_POLYCUBE_FREE],
                    counts[POLYA_POLYCUBE_ACHIRAL], total, n);
    mpz_mul_ui(one_sided, counts[POLYA_POLYCUBE_FREE], 2);
    mpz_sub(one_sided, one_sided, counts[POLYA_POLYCUBE_ACHIRAL]);
    return mpz_cmp(counts[POLYA_POLYCUBE_FREE], one_sided) <= 0 &&
           mpz_cmp(one_sided, counts[POLYA_POLYCUBE_FIXED]) <= 0;
}

static polya_status tabulate_kinds(fault *why, polya_table **result, polycube_question asked,
                                   const sums *total)
{
    polya_status status = POLYA_OK;
    const unsigned first = asked.has_kind ? asked.kind : 0;
    const unsigned shown = asked.has_kind ? 1 : KINDS;
    table_column columns[1 + KINDS] = {{"n", POLYA_COLUMN_NUMBER}};
    for (unsigned i = 0; i < shown; i++)
        columns[1 + i] = (table_column){polycube_kind_names[first + i], POLYA_COLUMN_COUNT};
    polya_table *table = table_new(columns, 1 + shown);
    if (asked.has_kind)
        table_mark_answer(table);

    mpz_t counts[KINDS];
    mpz_inits(counts[0], counts[1], counts[2], counts[3], NULL);
    for (uint32_t n = 1; status == POLYA_OK && n <= asked.cells; n++) {
        if (!(asked.is_frontier ? reduce_frontier(counts, total, n)
                                : reduce_checkerboard(counts, asked, total, n)))
            status = FAIL(why, POLYA_ECHECK, "the sums for %u cells fail their exactness check", n);
        table_add(table, "%u", n);
        for (unsigned i = 0; i < shown; i++)
            table_add_integer(table, counts[first + i]);
    }
    mpz_clears(counts[0], counts[1], counts[2], counts[3], NULL);
    return table_finish(why, result, table, status);
}

static polya_status tabulate_colorings(fault *why, polya_table **result, uint32_t cells,
                                       const sums *total)
{
    static const table_column columns[] = {{"black", POLYA_COLUMN_NUMBER},
                                           {"white", POLYA_COLUMN_NUMBER},
                                           {"shapes", POLYA_COLUMN_COUNT}};
    polya_table *table = table_new(columns, LENGTH(columns));
    mpz_t shapes;
    mpz_init(shapes);
    for (uint32_t n = 1; n <= cells; n++) {
        for (uint32_t black = 0; black <= n; black++) {
            plan2_colorings(shapes, total, black, n - black);
            if (mpz_sgn(shapes) == 0)
                continue;
            table_add(table, "%u", black);
            table_add(table, "%u", n - black);
            table_add_integer(table, shapes);
        }
    }
    mpz_clear(shapes);
    return table_finish(why, result, table, POLYA_OK);
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    (void)work;
    fault *why = &ctx->why;
    polycube_question asked;
    polya_status status = polycube_question_read(why, &asked, description, false);
    if (status == POLYA_OK && !asked.is_frontier && search_of(asked)->check_sums)
        status = search_of(asked)->check_sums(why, total, asked.cells, needed_terms(asked));
    if (status != POLYA_OK)
        return status;
    return asked.is_by_color ? tabulate_colorings(why, result, asked.cells, total)
                             : tabulate_kinds(why, result, asked, total);
}

static polya_status plan_check(polya_context *ctx, check_ways *ways, json_t *description)
{
    polycube_question asked;
    const polya_status status = polycube_question_read(&ctx->why, &asked, description, false);
    if (status != POLYA_OK)
        return status;
    *ways = (check_ways){.by_other_method = !asked.has_box && !asked.is_by_color,
                         .by_other_split = true,
                         .by_earlier_plan = asked.plan_version > 1 && !asked.is_frontier &&
                                            !asked.is_by_color &&
                                            asked.cells <= plan1_search.most_cells};
    if (!asked.is_frontier && asked.cells > QUICK_FRONTIER_CELLS)
        json_integer_set(json_object_get(description, "cells"), QUICK_FRONTIER_CELLS);
    return description_set_method(&ctx->why, description,
                                  asked.is_frontier ? "checkerboard" : "frontier");
}

static bool is_short_of_memory(const json_t *description, uint64_t limit)
{
    fault ignored;
    polycube_question asked;
    return limit < PLAN2_MEMORY &&
           polycube_question_read(&ignored, &asked, description, false) == POLYA_OK &&
           !asked.is_frontier && !asked.is_by_color && asked.cells <= plan1_search.most_cells;
}

static const char *const METHODS[] = {"checkerboard", "frontier", NULL};

const job_kind polycube_plan1_kind = {
    .problem = POLYCUBE_PROBLEM,
    .plan_version = 1,
    .methods = METHODS,
    .make_plan = make_plan,
    .reduce = reduce,
    .plan_check = plan_check,
};

const job_kind polycube_count_kind = {
    .problem = POLYCUBE_PROBLEM,
    .plan_version = 2,
    .earlier_plan = &polycube_plan1_kind,
    .methods = METHODS,
    .is_short_of_memory = is_short_of_memory,
    .make_plan = make_plan,
    .reduce = reduce,
    .plan_check = plan_check,
};

polya_status polya_polycube_job_new(polya_context *ctx, polya_job **job, uint32_t cells)
{
    if (cells < 1 || cells > POLYA_MAX_POLYCUBE_CELLS)
        return FAIL(&ctx->why, cells < 1 ? POLYA_EINPUT : POLYA_ELIMIT,
                    "the number of cells must be from 1 to %d, not %u", POLYA_MAX_POLYCUBE_CELLS,
                    cells);
    return job_new(
        ctx, job, &polycube_count_kind,
        json_pack("{s:i, s:s}", "cells", (int)cells, "kind", polycube_kind_names[KINDS]));
}

polya_status polya_polycube_job_set_kind(polya_context *ctx, polya_job *job,
                                         polya_polycube_kind kind)
{
    if ((unsigned)kind >= KINDS)
        return FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_polycube_kind", (int)kind);
    return job_set_field(ctx, job, &polycube_count_kind, "kind",
                         json_string(polycube_kind_names[kind]));
}

polya_status polya_polycube_job_set_box(polya_context *ctx, polya_job *job, uint32_t length,
                                        uint32_t width, uint32_t height)
{
    uint64_t sides[3] = {length, width, height};
    qsort(sides, LENGTH(sides), sizeof *sides, compare_uint64);
    if (sides[0] == 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "each side of the box must be at least 1");
    json_t *box = json_pack("[i, i, i]", (int)smaller(sides[2], FRONTIER_MAX_CELLS),
                            (int)smaller(sides[1], FRONTIER_MAX_CELLS),
                            (int)smaller(sides[0], FRONTIER_MAX_CELLS));
    const polya_status status = job_set_field(ctx, job, &polycube_count_kind, "within", box);
    if (status != POLYA_OK)
        return status;
    job->default_method = "frontier";
    return polya_job_set_method(ctx, job, "auto");
}

/* With and without the kind "fixed" it is one job, whose parts merge. */
polya_status polya_polycube_job_set_by_color(polya_context *ctx, polya_job *job)
{
    const polya_status status =
        job_set_field(ctx, job, &polycube_count_kind, "table", json_string("by_color"));
    if (status != POLYA_OK ||
        strcmp(description_text(job->description, "kind"), polycube_kind_names[KINDS]) != 0)
        return status;
    return polya_polycube_job_set_kind(ctx, job, POLYA_POLYCUBE_FIXED);
}

polya_status polya_polycube_count(polya_context *ctx, mpz_t count, uint32_t cells,
                                  polya_polycube_kind kind)
{
    polya_job *job = NULL;
    polya_status status = polya_polycube_job_new(ctx, &job, cells);
    if (status == POLYA_OK)
        status = polya_polycube_job_set_kind(ctx, job, kind);
    if (status == POLYA_OK)
        status = job_count(ctx, count, job);
    polya_job_free(job);
    return status;
}
