#include "soma/form.h"

#include "job/job.h"
#include "soma/census.h"
#include "soma/pieces.h"

#include <polya/soma.h>

static const job_field FIELDS[] = {
    {.name = "pieces", .type = FIELD_TEXT},
    {.name = "size", .type = FIELD_NUMBER, .least = 1, .most = SOMA_PIECE_COUNT},
    {0},
};

static polya_status construct(polya_context *ctx, polya_job **job, const json_t *description)
{
    if (field_is_given(description, "pieces") == field_is_given(description, "size"))
        return FAIL(&ctx->why, POLYA_EINPUT, "give either the field 'pieces' or 'size'");
    if (field_is_given(description, "size"))
        return polya_soma_census_job_new_all(ctx, job, field_number(description, "size"));
    return field_blame(
        &ctx->why, "pieces",
        polya_soma_census_job_new(ctx, job, description_text(description, "pieces")));
}

const job_form soma_form = {&soma_census_kind, FIELDS, construct};
