#include "polycube/form.h"

#include "polycube/count.h"
#include "polycube/question.h"

static const job_field SIDE = {.type = FIELD_NUMBER, .least = 1, .most = UINT32_MAX};

static const job_field FIELDS[] = {
    {.name = "cells",
     .type = FIELD_NUMBER,
     .is_required = true,
     .least = 1,
     .most = POLYA_MAX_CLASS_CELLS},
    {.name = "kind",
     .type = FIELD_TEXT,
     .choices = polycube_kind_names,
     .choice_count = POLYCUBE_KINDS + 1},
    {.name = "within", .type = FIELD_LIST, .least = 3, .most = 3, .inner = &SIDE},
    {.name = "table", .type = FIELD_TEXT, .choices = polycube_table_names, .choice_count = BY_KIND},
    {.name = "dimension", .type = FIELD_NUMBER, .least = 2, .most = POLYA_MAX_POLYCUBE_DIMENSION},
    {.name = "lattice",
     .type = FIELD_TEXT,
     .choices = polycube_lattice_names,
     .choice_count = POLYCUBE_LATTICES},
    {.name = "symmetric_only", .type = FIELD_FLAG},
    {.name = "class", .type = FIELD_TEXT},
    {0},
};

static polya_status set_table(polya_context *ctx, polya_job *job, const json_t *description)
{
    const size_t table = description_choice(description, "table", polycube_table_names, BY_KIND);
    const bool is_symmetric_only = field_flag(description, "symmetric_only");
    polya_status status = POLYA_OK;
    if (table == BY_COLOR)
        status = polya_polycube_job_set_by_color(ctx, job);
    if (table == BY_DIMENSION)
        status = polya_polycube_job_set_by_dimension(ctx, job);
    if (status == POLYA_OK && (table == BY_SYMMETRY || is_symmetric_only))
        status = polya_polycube_job_set_by_symmetry(ctx, job, is_symmetric_only);
    if (status == POLYA_OK && field_is_given(description, "class"))
        status = field_blame(
            &ctx->why, "class",
            polya_polycube_job_set_class(ctx, job, description_text(description, "class")));
    return status;
}

static polya_status construct(polya_context *ctx, polya_job **job, const json_t *description)
{
    const size_t kind =
        description_choice(description, "kind", polycube_kind_names, POLYCUBE_KINDS);
    const size_t lattice =
        description_choice(description, "lattice", polycube_lattice_names, POLYCUBE_LATTICES);
    uint32_t box[3];
    polya_status status = polya_polycube_job_new(ctx, job, 1);
    if (status == POLYA_OK)
        status = polya_polycube_job_set_cells(ctx, *job, field_number(description, "cells"));
    if (status == POLYA_OK && kind < POLYCUBE_KINDS)
        status = polya_polycube_job_set_kind(ctx, *job, (polya_polycube_kind)kind);
    if (status == POLYA_OK && field_numbers(box, description, "within") > 0)
        status = polya_polycube_job_set_box(ctx, *job, box[0], box[1], box[2]);
    if (status == POLYA_OK && field_is_given(description, "dimension"))
        status =
            polya_polycube_job_set_dimension(ctx, *job, field_number(description, "dimension"));
    if (status == POLYA_OK && lattice < POLYCUBE_LATTICES)
        status = polya_polycube_job_set_lattice(ctx, *job, (polya_lattice)lattice);
    return status != POLYA_OK ? status : set_table(ctx, *job, description);
}

const job_form polycube_form = {&polycube_count_kind, FIELDS, construct};
