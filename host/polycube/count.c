#include "polycube/count.h"

#include "job/job.h"
#include "polycube/counters.h"
#include "polycube/plan1/plan1.h"
#include "polycube/plan2.h"
#include "polycube/side_question.h"

enum { QUICK_FRONTIER_CELLS = 12 }; /* A few seconds on a CPU. */

static const polycube_counter *counter_for(const polycube_question *asked)
{
    if (polycube_is_plain(asked))
        return &cubic_counter;
    if (asked->table == BY_SYMMETRY)
        return &class_counter;
    if (asked->table == BY_DIMENSION || asked->dimension > POLYA_MAX_DIMENSION_OF_KINDS)
        return &dimension_counter;
    return &lattice_counter;
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    polycube_question asked;
    const polya_status status = polycube_question_read(&ctx->why, &asked, description, false);
    return status != POLYA_OK ? status : counter_for(&asked)->make_plan(&ctx->why, work, &asked);
}

static polya_status reduce_for(polya_context *ctx, polya_table **result, const json_t *description,
                               json_t *changes, const plan *work, const sums *total)
{
    polycube_question counted;
    polya_status status = polycube_question_read(&ctx->why, &counted, description, false);
    polycube_question asked = counted;
    if (status == POLYA_OK && changes)
        status = side_question_read(&ctx->why, &asked, &counted, description, changes);
    const finished_count done = {&asked, &counted, work->subject, total};
    return status != POLYA_OK ? status : counter_for(&counted)->reduce(&ctx->why, result, &done);
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    return reduce_for(ctx, result, description, NULL, work, total);
}

static polya_status plan_check(polya_context *ctx, check_ways *ways, json_t *description)
{
    polycube_question asked;
    const polya_status status = polycube_question_read(&ctx->why, &asked, description, false);
    if (status != POLYA_OK)
        return status;
    *ways = (check_ways){.by_other_method = !asked.has_box && polycube_is_plain(&asked),
                         .by_other_split = true,
                         .by_earlier_plan = asked.plan_version > 1 && !asked.is_frontier &&
                                            polycube_is_plain(&asked) &&
                                            asked.cells <= plan1_search.most_cells};
    if (!asked.is_frontier && asked.cells > QUICK_FRONTIER_CELLS)
        json_integer_set(json_object_get(description, "cells"), QUICK_FRONTIER_CELLS);
    return description_set_method(&ctx->why, description,
                                  asked.is_frontier ? "checkerboard" : "frontier");
}

static bool is_short_of_memory(polya_context *ctx, const json_t *description)
{
    fault ignored;
    polycube_question asked;
    return ctx->memory < PLAN2_MEMORY &&
           polycube_question_read(&ignored, &asked, description, false) == POLYA_OK &&
           !asked.is_frontier && polycube_is_plain(&asked) &&
           asked.cells <= plan1_search.most_cells;
}

static const char *const METHODS[] = {"checkerboard", "frontier", NULL};

const job_kind polycube_plan1_kind = {
    .problem = POLYCUBE_PROBLEM,
    .plan_version = 1,
    .methods = METHODS,
    .make_plan = make_plan,
    .reduce = reduce,
    .reduce_for = reduce_for,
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
    .reduce_for = reduce_for,
    .plan_check = plan_check,
};
