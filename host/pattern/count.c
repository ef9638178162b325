#include "pattern/count.h"

#include "base/array.h"
#include "group/elements.h"
#include "job/job.h"
#include "pattern/grid_group.h"

#include <polya/pattern.h>

enum { CLUE_OR_BLANK = 2 };

/* Blocks of one line each are the same structure as one block of all the lines. */
static line_structure normalized(line_structure lines)
{
    return lines.lines_per_block == 1 ? (line_structure){1, lines.blocks} : lines;
}

static bool can_transpose(grid_shape shape)
{
    const line_structure rows = normalized(shape.rows);
    const line_structure columns = normalized(shape.columns);
    return rows.blocks == columns.blocks && rows.lines_per_block == columns.lines_per_block;
}

static polya_status read_shape(fault *why, grid_shape *shape, const json_t *description)
{
    *shape = (grid_shape){{1, 1}, {1, 1}, false};
    const struct {
        const char *name;
        uint32_t *value;
    } fields[] = {{"bands", &shape->rows.blocks},
                  {"rows", &shape->rows.lines_per_block},
                  {"stacks", &shape->columns.blocks},
                  {"columns", &shape->columns.lines_per_block}};
    uint64_t cells = 1;
    for (size_t i = 0; i < LENGTH(fields); i++) {
        const polya_status status = description_number(why, fields[i].value, description,
                                                       fields[i].name, 1, POLYA_MAX_DEGREE);
        if (status != POLYA_OK)
            return status;
        cells *= *fields[i].value;
    }
    if (cells > POLYA_MAX_DEGREE)
        return FAIL(why, POLYA_ELIMIT, "the grid may have %d cells, and this one has %.0f",
                    POLYA_MAX_DEGREE, (double)cells);
    shape->transposes =
        json_is_true(json_object_get(description, "transpose")) && can_transpose(*shape);
    return POLYA_OK;
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    grid_shape shape;
    polya_group *group = NULL;
    polya_status status = read_shape(&ctx->why, &shape, description);
    if (status == POLYA_OK)
        status = grid_group_new(&ctx->why, &group, shape);
    if (status == POLYA_OK)
        status = elements_make_plan(ctx, work, group, description_has_other_split(description));
    polya_group_free(group);
    return status;
}

static polya_status reduce(fault *why, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    (void)description;
    return elements_reduce(why, result, work, total, CLUE_OR_BLANK, "patterns");
}

/* The patterns of one band: Serg, on the New Sudoku Players' Forum. */
static const known_answer KNOWN_ANSWERS[] = {
    {"count_cycles", "{\"bands\": 1, \"rows\": 3, \"stacks\": 3, \"columns\": 3}", "51912"},
    {NULL, NULL, NULL},
};

const job_kind pattern_count_kind = {
    .problem = "patterns",
    .plan_version = 1,
    .methods = (const char *const[]){"elements", NULL},
    .known_answers = KNOWN_ANSWERS,
    .make_plan = make_plan,
    .reduce = reduce,
};

polya_status polya_pattern_job_set_transpose(polya_context *ctx, polya_job *job, bool allowed)
{
    grid_shape shape = {{1, 1}, {1, 1}, false};
    if (job->kind == &pattern_count_kind) {
        const polya_status status = read_shape(&ctx->why, &shape, job->description);
        if (status != POLYA_OK)
            return status;
    }
    return job_set_field(ctx, job, &pattern_count_kind, "transpose",
                         json_boolean(allowed && can_transpose(shape)));
}

polya_status polya_pattern_job_new(polya_context *ctx, polya_job **job, uint32_t bands,
                                   uint32_t rows, uint32_t stacks, uint32_t columns)
{
    polya_job *made = NULL;
    polya_status status = job_new(ctx, &made, &pattern_count_kind,
                                  json_pack("{s:I, s:I, s:I, s:I}", "bands", (json_int_t)bands,
                                            "rows", (json_int_t)rows, "stacks", (json_int_t)stacks,
                                            "columns", (json_int_t)columns));
    if (status == POLYA_OK)
        status = polya_pattern_job_set_transpose(ctx, made, true);
    if (status == POLYA_OK)
        *job = made;
    else
        polya_job_free(made);
    return status;
}
