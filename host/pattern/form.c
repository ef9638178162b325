#include "pattern/form.h"

#include "job/job.h"
#include "pattern/count.h"
#include "pattern/question.h"

enum { TABLES = POLYA_PATTERNS_BY_CLASS + 1 };

#define GRID_NUMBER .type = FIELD_NUMBER, .is_required = true, .least = 1, .most = POLYA_MAX_DEGREE

static const job_field CLUES = {.type = FIELD_NUMBER, .most = POLYA_MAX_DEGREE};

static const job_field FIELDS[] = {
    {.name = "bands", GRID_NUMBER},
    {.name = "rows", GRID_NUMBER},
    {.name = "stacks", GRID_NUMBER},
    {.name = "columns", GRID_NUMBER},
    {.name = "transpose", .type = FIELD_FLAG},
    {.name = "by", .type = FIELD_TEXT, .choices = pattern_table_names, .choice_count = TABLES},
    {.name = "clues", .type = FIELD_NUMBER, .most = POLYA_MAX_DEGREE},
    {.name = "clue_range", .type = FIELD_LIST, .least = 2, .most = 2, .inner = &CLUES},
    {.name = "map", .type = FIELD_LIST, .least = 1, .most = MAX_BOXES, .inner = &CLUES},
    {.name = "valid", .type = FIELD_FLAG},
    {.name = "no_full_unit", .type = FIELD_FLAG},
    {.name = "symmetry", .type = FIELD_TEXT},
    {0},
};

static polya_status set_flag(polya_context *ctx, polya_job *job, const json_t *description,
                             const char *name,
                             polya_status (*set)(polya_context *ctx, polya_job *job, bool value))
{
    if (!field_is_given(description, name))
        return POLYA_OK;
    return field_blame(&ctx->why, name, set(ctx, job, field_flag(description, name)));
}

static polya_status set_clues(polya_context *ctx, polya_job *job, const json_t *description)
{
    fault *why = &ctx->why;
    uint32_t range[2];
    const bool has_range = field_numbers(range, description, "clue_range") > 0;
    const bool has_number = field_is_given(description, "clues");
    if (has_range && has_number)
        return FAIL(why, POLYA_EINPUT, "field 'clue_range': give this or 'clues', and not both");
    if (has_range)
        return field_blame(why, "clue_range",
                           polya_pattern_job_set_clue_range(ctx, job, range[0], range[1]));
    if (has_number)
        return field_blame(
            why, "clues",
            polya_pattern_job_set_clues(ctx, job, field_number(description, "clues")));
    return POLYA_OK;
}

static polya_status set_constraints(polya_context *ctx, polya_job *job, const json_t *description)
{
    fault *why = &ctx->why;
    uint32_t map[MAX_BOXES];
    const size_t boxes = field_numbers(map, description, "map");
    polya_status status = set_clues(ctx, job, description);
    if (status == POLYA_OK && boxes > 0)
        status = field_blame(why, "map", polya_pattern_job_set_map(ctx, job, map, boxes));
    if (status == POLYA_OK)
        status = set_flag(ctx, job, description, "valid", polya_pattern_job_set_valid);
    if (status == POLYA_OK)
        status =
            set_flag(ctx, job, description, "no_full_unit", polya_pattern_job_set_no_full_unit);
    if (status == POLYA_OK && field_is_given(description, "symmetry"))
        status = field_blame(
            why, "symmetry",
            polya_pattern_job_set_symmetry(ctx, job, description_text(description, "symmetry")));
    return status;
}

static polya_status construct(polya_context *ctx, polya_job **job, const json_t *description)
{
    const size_t table = description_choice(description, "by", pattern_table_names, TABLES);
    polya_status status = polya_pattern_job_new(
        ctx, job, field_number(description, "bands"), field_number(description, "rows"),
        field_number(description, "stacks"), field_number(description, "columns"));
    status = field_blame(&ctx->why, "bands, rows, stacks, columns", status);
    if (status == POLYA_OK)
        status = set_flag(ctx, *job, description, "transpose", polya_pattern_job_set_transpose);
    if (status == POLYA_OK && field_is_given(description, "by"))
        status = polya_pattern_job_set_table(ctx, *job, (polya_pattern_table)table);
    return status != POLYA_OK ? status : set_constraints(ctx, *job, description);
}

const job_form pattern_form = {&pattern_count_kind, FIELDS, construct};
