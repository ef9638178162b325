#include "group/orbit_count.h"

#include "group/elements.h"
#include "job/run.h"

#include <stdlib.h>

static polya_status read_group(polya_context *ctx, polya_group **group, const json_t *description)
{
    uint32_t degree = 0;
    polya_status status =
        description_number(&ctx->why, &degree, description, "degree", 1, POLYA_MAX_DEGREE);
    const json_t *generators = json_object_get(description, "generators");
    const size_t count = json_array_size(generators);
    for (size_t i = 0; status == POLYA_OK && i < count; i++)
        if (json_array_size(json_array_get(generators, i)) != degree)
            status = FAIL(&ctx->why, POLYA_EINPUT, "generator %zu has the wrong length", i);
    if (status != POLYA_OK)
        return status;

    uint32_t *images = calloc(count * degree + 1, sizeof *images);
    if (!images)
        return OUT_OF_MEMORY(&ctx->why);
    for (size_t i = 0; i < count; i++)
        for (size_t point = 0; point < degree; point++)
            images[i * degree + point] =
                (uint32_t)json_integer_value(json_array_get(json_array_get(generators, i), point));
    status = polya_group_new(ctx, group, degree, images, count);
    free(images);
    return status;
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    polya_group *group = NULL;
    polya_status status = read_group(ctx, &group, description);
    if (status == POLYA_OK)
        status = elements_make_plan(ctx, work, group, description_has_other_split(description));
    polya_group_free(group);
    return status;
}

static polya_status reduce(fault *why, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    uint32_t colors = 0;
    const polya_status status =
        description_number(why, &colors, description, "colors", 1, UINT32_MAX);
    return status != POLYA_OK ? status
                              : elements_reduce(why, result, work, total, colors, "orbits");
}

/* The 78 bracelets of ten beads in two colours: OEIS A000029. */
static const known_answer KNOWN_ANSWERS[] = {
    {"count_cycles",
     "{\"colors\": 2, \"degree\": 10, \"generators\": "
     "[[1, 2, 3, 4, 5, 6, 7, 8, 9, 0], [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]]}",
     "78"},
    {NULL, NULL, NULL},
};

const job_kind orbit_count_kind = {
    .problem = "orbits",
    .plan_version = 1,
    .methods = (const char *const[]){"elements", NULL},
    .known_answers = KNOWN_ANSWERS,
    .make_plan = make_plan,
    .reduce = reduce,
};

static json_t *encode_generators(const polya_group *group)
{
    json_t *generators = json_array();
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < group->generator_count; i++) {
        json_t *images = json_array();
        for (size_t point = 0; has_memory && point < group->degree; point++)
            has_memory = json_array_append_new(
                             images, json_integer(group->images[i * group->degree + point])) == 0;
        has_memory = json_array_append_new(generators, images) == 0 && has_memory;
    }
    if (!has_memory)
        json_decref(generators);
    return has_memory ? generators : NULL;
}

polya_status polya_orbit_job_new(polya_context *ctx, polya_job **job, const polya_group *group,
                                 uint32_t colors)
{
    if (colors == 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "there must be at least one colour");
    return job_new(ctx, job, &orbit_count_kind,
                   json_pack("{s:I, s:i, s:o}", "colors", (json_int_t)colors, "degree",
                             (int)group->degree, "generators", encode_generators(group)));
}

polya_status polya_orbit_count(polya_context *ctx, mpz_t count, const polya_group *group,
                               uint32_t colors)
{
    polya_job *job = NULL;
    polya_status status = polya_orbit_job_new(ctx, &job, group, colors);
    if (status == POLYA_OK)
        status = job_count(ctx, count, job);
    polya_job_free(job);
    return status;
}
