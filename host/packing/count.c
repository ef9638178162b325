#include "packing/count.h"

#include "base/array.h"
#include "base/table.h"
#include "job/job.h"
#include "packing/as_cover.h"
#include "packing/packing_stage.h"
#include "packing/roots.h"

#include <string.h>

const char *const up_to_names[UP_TO_SENSES] = {"none", "rotation", "rotation-reflection"};

/* What the reduction needs. */
typedef struct {
    const char *key;
    uint32_t order;
} burnside_mean;

static bool is_by_cover(const json_t *description)
{
    return strcmp(description_text(description, "method"), "cover") == 0;
}

/* The search always takes out all the symmetry, whatever is asked. */
static polya_status plan_search(fault *why, plan *work, const placement_set *all,
                                const json_t *description)
{
    const size_t up_to = description_choice(description, "up_to", up_to_names, UP_TO_SENSES);
    if (up_to == UP_TO_SENSES)
        return FAIL(why, POLYA_EINPUT, "packings are not counted up to that");
    burnside_mean *mean = malloc(sizeof *mean);
    if (!mean)
        return OUT_OF_MEMORY(why);
    work->subject = mean;
    work->free_subject = free;
    const uint32_t orders[] = {1, all->rotation_count, all->symmetry_count};
    *mean = (burnside_mean){is_by_cover(description) ? COVER_SUM_KEY : packing_sum_keys[up_to],
                            orders[up_to]};
    if (!is_by_cover(description))
        return packing_add_stage(why, work, all, search_purpose_of(description));
    cover_problem problem = {0};
    packing_as_cover(&problem, all, mean->order);
    const polya_status status =
        cover_add_stage(why, work, &problem, search_purpose_of(description));
    cover_clear(&problem);
    return status;
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    polya_puzzle *puzzle = NULL;
    placement_set all = {0};
    polya_status status = puzzle_from_json(ctx, &puzzle, description);
    if (status == POLYA_OK)
        status = placements_with_roots(ctx, &all, puzzle, POLYA_UP_TO_ROTATION_REFLECTION);
    if (status == POLYA_OK)
        status = plan_search(&ctx->why, work, &all, description);
    placements_clear(&all);
    polya_puzzle_free(puzzle);
    return status;
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    (void)description;
    const burnside_mean *mean = work->subject;
    mpz_t count;
    mpz_init(count);
    sums_get(count, total, "%s", mean->key);
    polya_status status = POLYA_OK;
    if (mpz_fdiv_q_ui(count, count, mean->order) != 0)
        status = FAIL(&ctx->why, POLYA_ECHECK,
                      "the number of symmetries does not divide Burnside's sum");
    polya_table *table = table_of_answer("packings", count);
    mpz_clear(count);
    return table_finish(&ctx->why, result, table, status);
}

static polya_status plan_check(polya_context *ctx, check_ways *ways, json_t *description)
{
    *ways = (check_ways){.by_other_method = true, .is_other_method_long = true};
    return description_set_method(&ctx->why, description,
                                  is_by_cover(description) ? "placements" : "cover");
}

const job_kind packing_count_kind = {
    .problem = "packings",
    .plan_version = 1,
    .methods = (const char *const[]){"placements", "cover", NULL},
    .make_plan = make_plan,
    .reduce = reduce,
    .plan_check = plan_check,
};

polya_status polya_packing_job_new(polya_context *ctx, polya_job **job, const polya_puzzle *puzzle,
                                   polya_up_to up_to)
{
    if ((unsigned)up_to >= UP_TO_SENSES)
        return FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_up_to", (int)up_to);
    const polya_status status = puzzle_check_volume(&ctx->why, puzzle);
    if (status != POLYA_OK)
        return status;
    json_t *fields = puzzle_to_json(puzzle);
    if (json_object_set_new(fields, "up_to", json_string(up_to_names[up_to])) != 0) {
        json_decref(fields);
        return OUT_OF_MEMORY(&ctx->why);
    }
    return job_new(ctx, job, &packing_count_kind, fields);
}
