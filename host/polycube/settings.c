/* Makes the description of a job on polycubes; see <polya/polycube.h>. A choice that is the default
 * leaves no field, so that it is the same job, whose parts merge. */
#include "base/array.h"
#include "job/answer.h"
#include "job/fields.h"
#include "polycube/count.h"

#include <stdlib.h>
#include <string.h>

/* Takes over `value`. */
static polya_status set_field(polya_context *ctx, polya_job *job, const char *name, json_t *value,
                              bool is_default)
{
    const polya_status status = job_set_field(ctx, job, &polycube_count_kind, name, value);
    if (status == POLYA_OK && is_default)
        json_object_del(job->description, name);
    return status;
}

polya_status polya_polycube_job_new(polya_context *ctx, polya_job **job, uint32_t cells)
{
    if (cells < 1 || cells > POLYA_MAX_POLYCUBE_CELLS)
        return FAIL(&ctx->why, cells < 1 ? POLYA_EINPUT : POLYA_ELIMIT,
                    "the number of cells must be from 1 to %d, not %u", POLYA_MAX_POLYCUBE_CELLS,
                    cells);
    return job_new(
        ctx, job, &polycube_count_kind,
        json_pack("{s:i, s:s}", "cells", (int)cells, "kind", polycube_kind_names[POLYCUBE_KINDS]));
}

polya_status polya_polycube_job_set_cells(polya_context *ctx, polya_job *job, uint32_t cells)
{
    return set_field(ctx, job, "cells", json_integer(cells), false);
}

polya_status polya_polycube_job_set_kind(polya_context *ctx, polya_job *job,
                                         polya_polycube_kind kind)
{
    if ((unsigned)kind >= POLYCUBE_KINDS)
        return FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_polycube_kind", (int)kind);
    return set_field(ctx, job, "kind", json_string(polycube_kind_names[kind]), false);
}

polya_status polya_polycube_job_set_box(polya_context *ctx, polya_job *job, uint32_t length,
                                        uint32_t width, uint32_t height)
{
    uint64_t sides[3] = {length, width, height};
    qsort(sides, LENGTH(sides), sizeof *sides, compare_uint64);
    if (sides[0] == 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "each side of the box must be at least 1");
    json_t *box = json_pack("[i, i, i]", (int)smaller(sides[2], POLYA_MAX_BOXED_POLYCUBE_CELLS),
                            (int)smaller(sides[1], POLYA_MAX_BOXED_POLYCUBE_CELLS),
                            (int)smaller(sides[0], POLYA_MAX_BOXED_POLYCUBE_CELLS));
    const polya_status status = set_field(ctx, job, "within", box, false);
    if (status != POLYA_OK)
        return status;
    return job_set_default_method(ctx, job, "frontier");
}

polya_status polya_polycube_job_set_dimension(polya_context *ctx, polya_job *job,
                                              uint32_t dimension)
{
    if (dimension < 2 || dimension > POLYA_MAX_POLYCUBE_DIMENSION)
        return FAIL(&ctx->why, dimension < 2 ? POLYA_EINPUT : POLYA_ELIMIT,
                    "the dimension must be from 2 to %d, not %u", POLYA_MAX_POLYCUBE_DIMENSION,
                    dimension);
    return set_field(ctx, job, "dimension", json_integer(dimension), dimension == 3);
}

polya_status polya_polycube_job_set_lattice(polya_context *ctx, polya_job *job,
                                            polya_lattice lattice)
{
    if ((unsigned)lattice >= POLYCUBE_LATTICES)
        return FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_lattice", (int)lattice);
    return set_field(ctx, job, "lattice", json_string(polycube_lattice_names[lattice]),
                     lattice == POLYA_LATTICE_CUBIC);
}

/* Each table has one kind, which need not be given. */
static polya_status set_table(polya_context *ctx, polya_job *job, polycube_table table,
                              polya_polycube_kind kind)
{
    const char *name = polycube_table_names[table];
    if (job_is_of(job, &polycube_count_kind) && field_is_given(job->description, "table") &&
        strcmp(description_text(job->description, "table"), name) != 0)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "a count has one table: by colour, by dimension or by symmetry");
    const polya_status status = set_field(ctx, job, "table", json_string(name), false);
    if (status != POLYA_OK || strcmp(description_text(job->description, "kind"),
                                     polycube_kind_names[POLYCUBE_KINDS]) != 0)
        return status;
    return polya_polycube_job_set_kind(ctx, job, kind);
}

polya_status polya_polycube_job_set_by_color(polya_context *ctx, polya_job *job)
{
    return set_table(ctx, job, BY_COLOR, POLYA_POLYCUBE_FIXED);
}

polya_status polya_polycube_job_set_by_dimension(polya_context *ctx, polya_job *job)
{
    return set_table(ctx, job, BY_DIMENSION, POLYA_POLYCUBE_FIXED);
}

polya_status polya_polycube_job_set_by_symmetry(polya_context *ctx, polya_job *job,
                                                bool symmetric_only)
{
    const polya_status status = set_table(ctx, job, BY_SYMMETRY, POLYA_POLYCUBE_FREE);
    return status != POLYA_OK ? status
                              : set_field(ctx, job, "symmetric_only", json_true(), !symmetric_only);
}

polya_status polya_polycube_job_set_class(polya_context *ctx, polya_job *job, const char *name)
{
    const named_class *found = NULL;
    polya_status status = class_find(&ctx->why, &found, name);
    if (status == POLYA_OK)
        status = set_table(ctx, job, BY_SYMMETRY, POLYA_POLYCUBE_FREE);
    return status != POLYA_OK ? status
                              : set_field(ctx, job, "class", json_string(found->name), false);
}

polya_status polya_polycube_count(polya_context *ctx, mpz_t count, uint32_t cells,
                                  polya_polycube_kind kind)
{
    polya_job *job = NULL;
    polya_status status = polya_polycube_job_new(ctx, &job, cells);
    if (status == POLYA_OK)
        status = polya_polycube_job_set_kind(ctx, job, kind);
    if (status == POLYA_OK)
        status = job_count(ctx, count, job);
    polya_job_free(job);
    return status;
}
