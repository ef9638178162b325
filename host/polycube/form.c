#include "polycube/form.h"

#include "polycube/count.h"
#include "polycube/question.h"

static const job_field SIDE = {.type = FIELD_NUMBER, .least = 1, .most = UINT32_MAX};

static const job_field FIELDS[] = {
    {.name = "cells",
     .type = FIELD_NUMBER,
     .is_required = true,
     .least = 1,
     .most = POLYA_MAX_POLYCUBE_CELLS},
    {.name = "kind",
     .type = FIELD_TEXT,
     .choices = polycube_kind_names,
     .choice_count = POLYCUBE_KINDS + 1},
    {.name = "within", .type = FIELD_LIST, .least = 3, .most = 3, .inner = &SIDE},
    {.name = "table",
     .type = FIELD_TEXT,
     .choices = (const char *const[]){"by_color"},
     .choice_count = 1},
    {0},
};

static polya_status construct(polya_context *ctx, polya_job **job, const json_t *description)
{
    const size_t kind =
        description_choice(description, "kind", polycube_kind_names, POLYCUBE_KINDS);
    uint32_t box[3];
    polya_status status = polya_polycube_job_new(ctx, job, field_number(description, "cells"));
    if (status == POLYA_OK && kind < POLYCUBE_KINDS)
        status = polya_polycube_job_set_kind(ctx, *job, (polya_polycube_kind)kind);
    if (status == POLYA_OK && field_numbers(box, description, "within") > 0)
        status = polya_polycube_job_set_box(ctx, *job, box[0], box[1], box[2]);
    if (status == POLYA_OK && field_is_given(description, "table"))
        status = polya_polycube_job_set_by_color(ctx, *job);
    return status;
}

const job_form polycube_form = {&polycube_count_kind, FIELDS, construct};
