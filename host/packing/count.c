/* Plan 1 has the two searches. Plan 2 has the sweep of memo/, a simple proof that there is no
 * packing, and the first search again after pruning. */
#include "packing/count.h"

#include "base/array.h"
#include "base/table.h"
#include "job/job.h"
#include "packing/as_cover.h"
#include "packing/memo/memo_stage.h"
#include "packing/memo/trial.h"
#include "packing/obstacle.h"
#include "packing/packing_stage.h"
#include "packing/pruning.h"
#include "packing/roots.h"
#include "packing/symmetry.h"

#include <string.h>

const char *const up_to_names[UP_TO_SENSES] = {"none", "rotation", "rotation-reflection"};

/* A search takes the place of a sweep, or checks one, if it needs no more work than this: about a
 * minute of one core. */
static const uint64_t SHORT_SEARCH_WORK = 600 * DEVICE_WORK;

/* A description, read. */
typedef struct {
    polya_puzzle *puzzle;
    placement_set all; /* Without symmetries. */
    polya_up_to up_to;
} question;

/* Clear it even if this fails. */
static polya_status question_read(polya_context *ctx, question *asked, const json_t *description)
{
    const size_t up_to = description_choice(description, "up_to", up_to_names, UP_TO_SENSES);
    *asked = (question){.up_to = (polya_up_to)up_to};
    polya_status status = puzzle_from_json(ctx, &asked->puzzle, description);
    if (status == POLYA_OK && up_to == UP_TO_SENSES)
        status = FAIL(&ctx->why, POLYA_EINPUT, "packings are not counted up to that");
    return status != POLYA_OK ? status : placements_find(ctx, &asked->all, asked->puzzle);
}

static void question_clear(question *asked)
{
    placements_clear(&asked->all);
    polya_puzzle_free(asked->puzzle);
}

static bool is_by(const json_t *description, const char *method)
{
    return strcmp(description_text(description, "method"), method) == 0;
}

static polya_status divide_sum(polya_context *ctx, polya_table **result, const sums *total,
                               const char *key, uint32_t order)
{
    mpz_t count;
    mpz_init(count);
    sums_get(count, total, "%s", key);
    polya_status status = POLYA_OK;
    if (mpz_fdiv_q_ui(count, count, order) != 0)
        status = FAIL(&ctx->why, POLYA_ECHECK,
                      "the number of symmetries does not divide Burnside's sum");
    polya_table *table = table_of_answer("packings", count);
    mpz_clear(count);
    return table_finish(&ctx->why, result, table, status);
}

/* What the reduction of a search needs. */
typedef struct {
    const char *key;
    uint32_t order;
} burnside_mean;

/* The search always takes out all the symmetry, whatever is asked. */
static polya_status add_search(fault *why, plan *work, const question *asked,
                               const json_t *description)
{
    const placement_set *all = &asked->all;
    const polya_up_to up_to = asked->up_to;
    burnside_mean *mean = malloc(sizeof *mean);
    if (!mean)
        return OUT_OF_MEMORY(why);
    work->subject = mean;
    work->free_subject = free;
    const uint32_t orders[] = {1, all->rotation_count, all->symmetry_count};
    const bool is_by_cover = is_by(description, "cover");
    *mean = (burnside_mean){is_by_cover ? COVER_SUM_KEY : packing_sum_keys[up_to], orders[up_to]};
    if (!is_by_cover)
        return packing_add_stage(why, work, all, search_purpose_of(description));
    cover_problem problem = {0};
    packing_as_cover(&problem, all, mean->order);
    const polya_status status =
        cover_add_stage(why, work, &problem, search_purpose_of(description));
    cover_clear(&problem);
    return status;
}

static polya_status plan_search(polya_context *ctx, plan *work, const json_t *description)
{
    question asked;
    polya_status status = question_read(ctx, &asked, description);
    if (status == POLYA_OK && is_by(description, "pruned"))
        status = placements_prune(&ctx->why, &asked.all);
    if (status == POLYA_OK)
        status = placements_add_roots(&ctx->why, &asked.all, POLYA_UP_TO_ROTATION_REFLECTION);
    if (status == POLYA_OK)
        status = add_search(&ctx->why, work, &asked, description);
    question_clear(&asked);
    return status;
}

static polya_status reduce_search(polya_context *ctx, polya_table **result,
                                  const json_t *description, const plan *work, const sums *total)
{
    (void)description;
    const burnside_mean *mean = work->subject;
    return divide_sum(ctx, result, total, mean->key, mean->order);
}

static polya_status check_search(polya_context *ctx, check_ways *ways, json_t *description)
{
    *ways = (check_ways){.by_other_method = true, .is_other_method_long = true};
    return description_set_method(&ctx->why, description,
                                  is_by(description, "cover") ? "placements" : "cover");
}

static const job_kind search_kind = {
    .problem = "packings",
    .plan_version = 1,
    .methods = (const char *const[]){"placements", "cover", NULL},
    .make_plan = plan_search,
    .reduce = reduce_search,
    .plan_check = check_search,
};

static polya_status require_obstacle(fault *why, const placement_set *all)
{
    fault reason;
    bool is_found = false;
    const polya_status status = obstacle_find(why, &reason, &is_found, all);
    if (status == POLYA_OK && !is_found)
        return FAIL(why, POLYA_EINPUT,
                    "the obstacle method finds no simple proof that this puzzle has no packing");
    return status;
}

/* The plan of an obstacle has no stage, and so a sum of 0. */
static polya_status plan_sweeps(polya_context *ctx, plan *work, const json_t *description)
{
    question asked;
    polya_status status = question_read(ctx, &asked, description);
    if (status == POLYA_OK && is_by(description, "obstacle")) {
        status = require_obstacle(&ctx->why, &asked.all);
    } else if (status == POLYA_OK) {
        status = symmetries_find(&ctx->why, &asked.all, asked.up_to);
        if (status == POLYA_OK)
            status =
                memo_add_stage(ctx, work, &asked.all, description_has_other_split(description));
    }
    question_clear(&asked);
    return status;
}

static polya_status reduce_sweeps(polya_context *ctx, polya_table **result,
                                  const json_t *description, const plan *work, const sums *total)
{
    return divide_sum(ctx, result, total, MEMO_SUM_KEY,
                      is_by(description, "obstacle") ? 1 : memo_group_order(work));
}

static polya_status try_both(polya_context *ctx, trial_result *found, const json_t *description)
{
    question asked;
    polya_status status = question_read(ctx, &asked, description);
    if (status == POLYA_OK)
        status = trial_run(&ctx->why, found, &asked.all, true);
    question_clear(&asked);
    return status;
}

/* Splits make a sweep slower by about the cube of the factor by which its memory falls short. */
static bool is_short_of_memory(polya_context *ctx, const json_t *description)
{
    trial_result found;
    if (!is_by(description, "memo") || try_both(ctx, &found, description) != POLYA_OK)
        return false;
    const uint64_t shortfall = found.sweep_bytes / ctx->memory;
    const uint64_t split_work = capped_product(capped_product(found.sweep_work, shortfall),
                                               capped_product(shortfall, shortfall));
    return shortfall > 1 && found.search_work < larger(SHORT_SEARCH_WORK, split_work);
}

/* An obstacle is checked by whichever method is faster. */
static polya_status check_sweeps(polya_context *ctx, check_ways *ways, json_t *description)
{
    trial_result found;
    const polya_status status = try_both(ctx, &found, description);
    if (status != POLYA_OK)
        return status;
    *ways = (check_ways){.by_other_method = true, .is_other_method_long = true};
    if (is_by(description, "obstacle")) {
        if (smaller(found.search_work, found.sweep_work) > SHORT_SEARCH_WORK)
            return FAIL(&ctx->why, POLYA_ELIMIT,
                        "this count cannot be double-checked: it comes from a simple proof, and "
                        "any other method would take far longer");
        return description_set_method(&ctx->why, description,
                                      found.sweep_work < found.search_work ? "memo" : "placements");
    }
    if (found.search_work <= larger(SHORT_SEARCH_WORK, found.sweep_work))
        return description_set_method(&ctx->why, description, "placements");
    *ways = (check_ways){.by_other_split = true,
                         .split_words = "the cells in another order, since a search would take "
                                        "too long"};
    return POLYA_OK;
}

static polya_status plan_any(polya_context *ctx, plan *work, const json_t *description)
{
    return (is_by(description, "pruned") ? plan_search : plan_sweeps)(ctx, work, description);
}

static polya_status reduce_any(polya_context *ctx, polya_table **result, const json_t *description,
                               const plan *work, const sums *total)
{
    return (is_by(description, "pruned") ? reduce_search : reduce_sweeps)(ctx, result, description,
                                                                          work, total);
}

static polya_status check_any(polya_context *ctx, check_ways *ways, json_t *description)
{
    return (is_by(description, "pruned") ? check_search : check_sweeps)(ctx, ways, description);
}

const job_kind packing_count_kind = {
    .problem = "packings",
    .plan_version = 2,
    .earlier_plan = &search_kind,
    .methods = (const char *const[]){"memo", "obstacle", "pruned", NULL},
    .is_short_of_memory = is_short_of_memory,
    .make_plan = plan_any,
    .reduce = reduce_any,
    .plan_check = check_any,
};

static polya_status choose_method(polya_context *ctx, const char **method, placement_set *all)
{
    fault reason;
    bool is_blocked = false;
    polya_status status = obstacle_find(&ctx->why, &reason, &is_blocked, all);
    *method = placements_suit_pruning(all) ? "pruned" : "placements";
    if (is_blocked) {
        *method = "obstacle";
        obstacle_note(ctx, &reason);
    }
    if (status != POLYA_OK || is_blocked || !trial_is_worthwhile(all))
        return status;
    trial_result found;
    status = trial_run(&ctx->why, &found, all, false);
    if (status == POLYA_OK && found.sweep_work <= found.search_work)
        *method = "memo";
    return status;
}

static polya_status describe(polya_context *ctx, polya_job **job, const polya_puzzle *puzzle,
                             polya_up_to up_to, const char *method)
{
    json_t *fields = puzzle_to_json(puzzle);
    if (json_object_set_new(fields, "up_to", json_string(up_to_names[up_to])) != 0) {
        json_decref(fields);
        return OUT_OF_MEMORY(&ctx->why);
    }
    return job_new_by(ctx, job, &packing_count_kind, fields, method);
}

polya_status polya_packing_job_new(polya_context *ctx, polya_job **job, const polya_puzzle *puzzle,
                                   polya_up_to up_to)
{
    if ((unsigned)up_to >= UP_TO_SENSES)
        return FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_up_to", (int)up_to);
    placement_set all;
    const char *method = NULL;
    polya_status status = placements_find(ctx, &all, puzzle);
    if (status == POLYA_OK)
        status = choose_method(ctx, &method, &all);
    placements_clear(&all);
    return status != POLYA_OK ? status : describe(ctx, job, puzzle, up_to, method);
}
