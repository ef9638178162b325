#include "cover/form.h"

#include "cover/count.h"
#include "job/job.h"

#include <polya/cover.h>

static const job_field FIELDS[] = {
    {.name = "dlx", .type = FIELD_TEXT, .is_required = true},
    {0},
};

static polya_status construct(polya_context *ctx, polya_job **job, const json_t *description)
{
    polya_cover *cover = NULL;
    polya_status status = polya_cover_parse(ctx, &cover, description_text(description, "dlx"));
    if (status == POLYA_OK)
        status = polya_cover_job_new(ctx, job, cover);
    polya_cover_free(cover);
    return field_blame(&ctx->why, "dlx", status);
}

const job_form cover_form = {&cover_count_kind, FIELDS, construct};
