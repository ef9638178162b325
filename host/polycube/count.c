#include "polycube/count.h"

#include "base/array.h"
#include "base/table.h"
#include "job/answer.h"
#include "polycube/frontier_count.h"
#include "polycube/list.h"
#include "polycube/plan1/checkerboard.h"
#include "polycube/plan1/symmetric.h"
#include "polycube/sample.h"

#include <polya/polycube.h>

#include <stdlib.h>
#include <string.h>

enum {
    KINDS = POLYCUBE_KINDS,
    ROTATIONS = 24,
    QUICK_FRONTIER_CELLS = 12, /* A few seconds on a CPU. */
    QUICK_CHECKERBOARD_CELLS = 19,
};

static bool needs_fixed(polycube_question asked)
{
    return asked.kind != POLYA_POLYCUBE_ACHIRAL;
}

static symmetry_choice needed_symmetries(polycube_question asked)
{
    return (symmetry_choice){.rotations = asked.kind == POLYA_POLYCUBE_ONE_SIDED ||
                                          asked.kind == POLYA_POLYCUBE_FREE,
                             .reflections = !asked.has_kind || asked.kind >= POLYA_POLYCUBE_FREE};
}

static bool add_checkerboard_stages(plan *work, polycube_question asked, bool is_other_split)
{
    const symmetry_choice chosen = needed_symmetries(asked);
    return (!needs_fixed(asked) || plan1_add_fixed_stage(work, asked.cells, is_other_split)) &&
           (!chosen.reflections || plan1_add_mirrored_stage(work, asked.cells, is_other_split)) &&
           (!(chosen.rotations || chosen.reflections) ||
            plan1_symmetric_add_stage(work, asked.cells, chosen, is_other_split));
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    polycube_question asked;
    const polya_status status = polycube_question_read(&ctx->why, &asked, description, false);
    if (status != POLYA_OK)
        return status;
    const bool is_other_split = description_has_other_split(description);
    work->is_long =
        asked.cells > (asked.is_frontier ? QUICK_FRONTIER_CELLS : QUICK_CHECKERBOARD_CELLS);
    const bool has_memory = asked.is_frontier
                                ? frontier_add_stage(work, asked.cells, asked.box, is_other_split)
                                : add_checkerboard_stages(work, asked, is_other_split);
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
}

/* Adds the fixed polycubes that each rotation, or each reflection, leaves unchanged to `count`,
 * and takes the mean. Returns false unless that is a whole number. */
static bool take_burnside_mean(mpz_t count, const sums *total, uint32_t n, bool of_reflections)
{
    mpz_t unchanged;
    mpz_init(unchanged);
    bool is_sound = true;
    for (symmetry_class_id id = 0; id < SYMMETRY_CLASS_COUNT; id++) {
        if (plan1_symmetry_classes[id].is_reflection != of_reflections)
            continue;
        plan1_symmetric_count(unchanged, total, id, n);
        mpz_addmul_ui(count, unchanged, plan1_symmetry_classes[id].members);
        if (id == FACE_MIRROR || id == EDGE_MIRROR) {
            is_sound &= plan1_mirrored_count(unchanged, total, id == EDGE_MIRROR, n);
            mpz_addmul_ui(count, unchanged, plan1_symmetry_classes[id].members);
        }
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
    const symmetry_choice chosen = needed_symmetries(asked);
    if (needs_fixed(asked) && !plan1_fixed_count(fixed, total, n))
        return false;
    mpz_set(one_sided, fixed);
    mpz_set_ui(achiral, 0);
    if ((chosen.rotations && !take_burnside_mean(one_sided, total, n, false)) ||
        (chosen.reflections && !take_burnside_mean(achiral, total, n, true)))
        return false;
    mpz_add(free_count, one_sided, achiral);
    return mpz_fdiv_q_ui(free_count, free_count, 2) == 0 ||
           !(chosen.rotations && chosen.reflections);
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

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    (void)work;
    fault *why = &ctx->why;
    polycube_question asked;
    polya_status status = polycube_question_read(why, &asked, description, false);
    if (status != POLYA_OK)
        return status;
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

static polya_status plan_check(polya_context *ctx, check_ways *ways, json_t *description)
{
    *ways = (check_ways){.by_other_method = !json_object_get(description, "within"),
                         .by_other_split = true};
    const bool is_frontier = strcmp(description_text(description, "method"), "frontier") == 0;
    json_t *cells = json_object_get(description, "cells");
    if (!is_frontier && json_integer_value(cells) > QUICK_FRONTIER_CELLS)
        json_integer_set(cells, QUICK_FRONTIER_CELLS);
    return description_set_method(&ctx->why, description,
                                  is_frontier ? "checkerboard" : "frontier");
}

/* Expected values: OEIS A001931, A000162, A007743 and A038119. */
static const known_answer KNOWN_ANSWERS[] = {
    {"count_skeletons", "{\"cells\": 12, \"kind\": \"fixed\"}", "446205905", NULL},
    {"count_symmetric", "{\"cells\": 10, \"kind\": \"one_sided\"}", "346543", NULL},
    {"count_mirrored", "{\"cells\": 11, \"kind\": \"achiral\"}", "36552", NULL},
    {"grow_frontier", "{\"cells\": 7, \"kind\": \"free\", \"method\": \"frontier\"}", "607", NULL},
    {"write_records", NULL, "700", polycube_list_probe},
    {"sample_polycubes", NULL, "15", polycube_sample_probe},
    {0},
};

const job_kind polycube_count_kind = {
    .problem = "polycubes",
    .plan_version = 1,
    .methods = (const char *const[]){"checkerboard", "frontier", NULL},
    .known_answers = KNOWN_ANSWERS,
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
