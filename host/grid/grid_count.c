#include "grid/grid_count.h"

#include "base/table.h"
#include "grid/all_grids.h"
#include "grid/fixed_grids.h"
#include "group/grid_classes.h"
#include "job/job.h"
#include "sudoku/box_symmetries.h"

#include <polya/grids.h>

#include <stdlib.h>
#include <string.h>

const char *const grid_question_names[GRID_QUESTIONS] = {[POLYA_GRIDS_ALL] = "all",
                                                         [POLYA_GRIDS_ESSENTIAL] = "essential",
                                                         [POLYA_GRIDS_BY_CLASS] = "classes"};

typedef struct {
    box_shape box;
    polya_grids_question question;
    bool transposes;
    bool is_other_split; /* Then other members stand for the classes of bands and of symmetries. */
} grid_request;

static polya_status read_request(fault *why, grid_request *asked, const json_t *description)
{
    *asked = (grid_request){.transposes = json_is_true(json_object_get(description, "transpose")),
                            .is_other_split = description_has_other_split(description)};
    asked->question = (polya_grids_question)description_choice(
        description, "asked", grid_question_names, POLYA_GRIDS_BY_CLASS);
    polya_status status =
        description_number(why, &asked->box.rows, description, "box_rows", 0, UINT32_MAX);
    if (status == POLYA_OK)
        status =
            description_number(why, &asked->box.columns, description, "box_columns", 0, UINT32_MAX);
    if (status == POLYA_OK)
        status = band_check_box(why, asked->box, "counted");
    asked->transposes &= asked->box.rows == asked->box.columns;
    return status;
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    (void)work;
    return read_request(&ctx->why, &(grid_request){0}, description);
}

static polya_status count_fixed(polya_context *ctx, mpz_t fixed, const grid_templates *templates,
                                grid_shape shape, grid_symmetry by, bool is_other_split)
{
    if (is_other_split) {
        grid_symmetry turn = {.transposes = false};
        line_permutation(turn.rows, shape.rows, line_group_order(shape.rows) - 1);
        line_permutation(turn.columns, shape.columns, line_group_order(shape.columns) - 1);
        by = symmetry_conjugate(&by, &turn);
    }
    uint64_t count = 0;
    const polya_status status = fixed_grids_count(ctx, &count, templates, &by);
    mpz_set_ui(fixed, count);
    return status;
}

/* Turns the number of all grids into that of essentially different ones, and fills the table of
 * classes. */
static polya_status apply_burnside(polya_context *ctx, mpz_t grids, polya_table *table,
                                   grid_request asked)
{
    grid_shape shape = shape_of_box(asked.box);
    shape.transposes = asked.transposes;
    grid_classes classes = {0};
    grid_templates *templates = grid_templates_new(shape);
    polya_status status =
        templates ? grid_classes_find(&ctx->why, &classes, shape) : OUT_OF_MEMORY(&ctx->why);
    mpz_t fixed;
    mpz_t divisor;
    mpz_inits(fixed, divisor, NULL);
    mpz_fac_ui(divisor, grid_side(asked.box));
    bool is_exact = mpz_divisible_p(grids, divisor);
    mpz_tdiv_q(fixed, grids, divisor);
    mpz_set_ui(grids, 0);
    for (size_t i = 0; status == POLYA_OK && i < classes.count; i++) {
        if (i > 0)
            status = count_fixed(ctx, fixed, templates, shape, classes.items[i].member,
                                 asked.is_other_split);
        mpz_addmul_ui(grids, fixed, classes.items[i].size);
        if (table)
            class_table_add(table, shape, &classes, i, fixed);
    }
    grid_group_order(divisor, shape);
    is_exact &= mpz_divisible_p(grids, divisor) != 0;
    mpz_tdiv_q(grids, grids, divisor);
    mpz_clears(fixed, divisor, NULL);
    free(classes.items);
    free(templates);
    return status != POLYA_OK || is_exact
               ? status
               : FAIL(&ctx->why, POLYA_ECHECK,
                      "the number of symmetries does not divide Burnside's sum");
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    (void)work;
    (void)total;
    grid_request asked;
    mpz_t grids;
    mpz_init(grids);
    polya_status status = read_request(&ctx->why, &asked, description);
    if (status == POLYA_OK)
        status = all_grids_count(&ctx->why, grids, tall_box(asked.box), asked.is_other_split);
    polya_table *table = asked.question == POLYA_GRIDS_BY_CLASS ? class_table_new() : NULL;
    if (status == POLYA_OK && asked.question != POLYA_GRIDS_ALL)
        status = apply_burnside(ctx, grids, table, asked);
    if (asked.question != POLYA_GRIDS_BY_CLASS)
        table = table_of_answer("grids", grids);
    mpz_clear(grids);
    return table_finish(&ctx->why, result, table, status);
}

const job_kind grid_count_kind = {
    .problem = "grids",
    .plan_version = 1,
    .methods = (const char *const[]){"classes", NULL},
    .make_plan = make_plan,
    .reduce = reduce,
};

polya_status polya_grids_job_new(polya_context *ctx, polya_job **job, uint32_t box_rows,
                                 uint32_t box_columns, polya_grids_question question)
{
    if ((size_t)question >= GRID_QUESTIONS)
        return FAIL(&ctx->why, POLYA_EINPUT, "there is no question number %d about grids",
                    (int)question);
    json_t *fields = json_pack("{s:I, s:I, s:s, s:b}", "box_rows", (json_int_t)box_rows,
                               "box_columns", (json_int_t)box_columns, "asked",
                               grid_question_names[question], "transpose", box_rows == box_columns);
    const polya_status status =
        fields ? read_request(&ctx->why, &(grid_request){0}, fields) : POLYA_OK;
    if (status == POLYA_OK)
        return job_new(ctx, job, &grid_count_kind, fields);
    json_decref(fields);
    return status;
}

polya_status polya_grids_job_set_transpose(polya_context *ctx, polya_job *job, bool allowed)
{
    return job_set_field(ctx, job, &grid_count_kind, "transpose", json_boolean(allowed));
}
