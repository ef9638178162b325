#include "pattern/count.h"

#include "base/array.h"
#include "group/families.h"
#include "job/job.h"
#include "orbit/question.h"
#include "orbit/survey.h"

#include <polya/pattern.h>

enum { CLUE_OR_BLANK = 2 };

typedef struct {
    line_structure rows, columns;
} grid_shape;

static polya_status read_shape(fault *why, grid_shape *shape, const json_t *description)
{
    const struct {
        const char *name;
        uint32_t *value;
    } fields[] = {{"bands", &shape->rows.blocks},
                  {"rows", &shape->rows.lines_per_block},
                  {"stacks", &shape->columns.blocks},
                  {"columns", &shape->columns.lines_per_block}};
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < LENGTH(fields); i++)
        status = description_number(why, fields[i].value, description, fields[i].name, 1,
                                    POLYA_MAX_DEGREE);
    return status;
}

static polya_status read_group(fault *why, polya_group **group, const json_t *description)
{
    grid_shape shape;
    const polya_status status = read_shape(why, &shape, description);
    return status != POLYA_OK
               ? status
               : family_sudoku(why, group, shape.rows, shape.columns,
                               json_is_true(json_object_get(description, "transpose")));
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    polya_group *group = NULL;
    polya_status status = read_group(&ctx->why, &group, description);
    if (status == POLYA_OK)
        status = survey_make_plan(ctx, work, &(group_list){&group, 1}, description, true);
    polya_group_free(group);
    return status;
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    (void)description;
    class_source source;
    polya_status status = survey_conclude(ctx, &source, work, total);
    if (status == POLYA_OK)
        status = question_tabulate(&source, result, survey_groups(work)->items[0],
                                   &(orbit_question){BY_COLORS, CLUE_OR_BLANK, {0}}, "patterns");
    survey_clear_source(&source);
    return status;
}

static polya_status plan_check(polya_context *ctx, check_ways *ways, json_t *description)
{
    polya_group *group = NULL;
    polya_status status = read_group(&ctx->why, &group, description);
    if (status == POLYA_OK)
        status = survey_plan_check(ctx, ways, &(size_t){0}, &(group_list){&group, 1}, description);
    polya_group_free(group);
    return status;
}

/* The patterns of one band: Serg, on the New Sudoku Players' Forum. */
static const known_answer KNOWN_ANSWERS[] = {
    {"count_cycles",
     "{\"method\": \"elements\", \"bands\": 1, \"rows\": 3, \"stacks\": 3, \"columns\": 3}",
     "51912", NULL},
    {0},
};

const job_kind pattern_count_kind = {
    .problem = "patterns",
    .plan_version = 1,
    .methods = survey_methods,
    .known_answers = KNOWN_ANSWERS,
    .make_plan = make_plan,
    .reduce = reduce,
    .plan_check = plan_check,
};

polya_status polya_pattern_job_set_transpose(polya_context *ctx, polya_job *job, bool allowed)
{
    grid_shape shape = {{1, 1}, {1, 1}};
    if (job->kind == &pattern_count_kind) {
        const polya_status status = read_shape(&ctx->why, &shape, job->description);
        if (status != POLYA_OK)
            return status;
    }
    return job_set_field(ctx, job, &pattern_count_kind, "transpose",
                         json_boolean(allowed && line_structures_match(shape.rows, shape.columns)));
}

polya_status polya_pattern_job_new(polya_context *ctx, polya_job **job, uint32_t bands,
                                   uint32_t rows, uint32_t stacks, uint32_t columns)
{
    polya_job *made = NULL;
    polya_group *group = NULL;
    polya_status status = job_new(ctx, &made, &pattern_count_kind,
                                  json_pack("{s:I, s:I, s:I, s:I}", "bands", (json_int_t)bands,
                                            "rows", (json_int_t)rows, "stacks", (json_int_t)stacks,
                                            "columns", (json_int_t)columns));
    if (status == POLYA_OK)
        status = read_group(&ctx->why, &group, made->description);
    polya_group_free(group);
    if (status == POLYA_OK)
        status = polya_pattern_job_set_transpose(ctx, made, true);
    if (status == POLYA_OK)
        *job = made;
    else
        polya_job_free(made);
    return status;
}
