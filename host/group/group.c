#include "group/group.h"

#include "base/context.h"

#include <stdlib.h>

enum { MAX_GENERATOR_POINTS = 1 << 22 };

polya_status group_new_trivial(fault *why, polya_group **group, uint32_t degree,
                               size_t generator_count)
{
    if (degree < 1 || degree > POLYA_MAX_DEGREE)
        return FAIL(why, degree < 1 ? POLYA_EINPUT : POLYA_ELIMIT,
                    "the degree must be from 1 to %d, not %u", POLYA_MAX_DEGREE, degree);
    if (generator_count > MAX_GENERATOR_POINTS / degree)
        return FAIL(why, POLYA_ELIMIT, "a group of degree %u may have %u generators, not %zu",
                    degree, MAX_GENERATOR_POINTS / degree, generator_count);
    polya_group *made = malloc(sizeof *made + generator_count * degree * sizeof(uint16_t));
    if (!made)
        return OUT_OF_MEMORY(why);
    made->degree = degree;
    made->generator_count = generator_count;
    for (size_t i = 0; i < generator_count * degree; i++)
        made->images[i] = (uint16_t)(i % degree);
    *group = made;
    return POLYA_OK;
}

static polya_status copy_generator(fault *why, polya_group *group, size_t index,
                                   const uint32_t *images)
{
    bool is_taken[POLYA_MAX_DEGREE] = {false};
    for (uint32_t point = 0; point < group->degree; point++) {
        const uint32_t image = images[point];
        if (image >= group->degree || is_taken[image])
            return FAIL(why, POLYA_EINPUT, "generator %zu sends point %u to %u, which is %s", index,
                        point, image,
                        image >= group->degree ? "beyond the degree" : "already an image");
        is_taken[image] = true;
        group_generator(group, index)[point] = (uint16_t)image;
    }
    return POLYA_OK;
}

polya_status polya_group_new(polya_context *ctx, polya_group **group, uint32_t degree,
                             const uint32_t *images, size_t generator_count)
{
    polya_group *made = NULL;
    polya_status status = group_new_trivial(&ctx->why, &made, degree, generator_count);
    for (size_t i = 0; status == POLYA_OK && i < generator_count; i++)
        status = copy_generator(&ctx->why, made, i, images + i * degree);
    if (status == POLYA_OK)
        *group = made;
    else
        polya_group_free(made);
    return status;
}

void polya_group_free(polya_group *group)
{
    free(group);
}

uint32_t polya_group_degree(const polya_group *group)
{
    return group->degree;
}
