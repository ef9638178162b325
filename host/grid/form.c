#include "grid/form.h"

#include "grid/grid_count.h"

#include <polya/grids.h>

static const job_field FIELDS[] = {
    {.name = "box_rows", .type = FIELD_NUMBER, .is_required = true, .most = UINT32_MAX},
    {.name = "box_columns", .type = FIELD_NUMBER, .is_required = true, .most = UINT32_MAX},
    {.name = "asked",
     .type = FIELD_TEXT,
     .fallback = "\"all\"",
     .choices = grid_question_names,
     .choice_count = GRID_QUESTIONS},
    {.name = "transpose", .type = FIELD_FLAG},
    {0},
};

static polya_status construct(polya_context *ctx, polya_job **job, const json_t *description)
{
    const size_t question =
        description_choice(description, "asked", grid_question_names, GRID_QUESTIONS);
    polya_status status = polya_grids_job_new(ctx, job, field_number(description, "box_rows"),
                                              field_number(description, "box_columns"),
                                              (polya_grids_question)question);
    status = field_blame(&ctx->why, "box_rows, box_columns", status);
    if (status == POLYA_OK && field_is_given(description, "transpose"))
        status = polya_grids_job_set_transpose(ctx, *job, field_flag(description, "transpose"));
    return status;
}

const job_form grid_form = {&grid_count_kind, FIELDS, construct};
