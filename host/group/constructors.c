/* The public ways to build a group. */
#include "group/families.h"

#include <stdlib.h>

static polya_status copy_generator(fault *why, permutations *list, size_t index,
                                   const uint32_t *images)
{
    bool is_taken[POLYA_MAX_DEGREE] = {false};
    for (uint32_t point = 0; point < list->degree; point++) {
        const uint32_t image = images[point];
        if (image >= list->degree || is_taken[image])
            return FAIL(why, POLYA_EINPUT, "generator %zu sends point %u to %u, which is %s", index,
                        point, image,
                        image >= list->degree ? "beyond the degree" : "already an image");
        is_taken[image] = true;
        permutation_at(list, index)[point] = (uint16_t)image;
    }
    return POLYA_OK;
}

polya_status polya_group_new(polya_context *ctx, polya_group **group, uint32_t degree,
                             const uint32_t *images, size_t generator_count)
{
    if (degree < 1 || degree > POLYA_MAX_DEGREE)
        return FAIL(&ctx->why, degree < 1 ? POLYA_EINPUT : POLYA_ELIMIT,
                    "the degree must be from 1 to %d, not %u", POLYA_MAX_DEGREE, degree);
    permutations *list = NULL;
    polya_status status = permutations_new(&ctx->why, &list, degree, generator_count);
    for (size_t i = 0; status == POLYA_OK && i < generator_count; i++)
        status = copy_generator(&ctx->why, list, i, images + i * degree);
    if (status == POLYA_OK)
        return group_new_generated(&ctx->why, group, list, NULL);
    free(list);
    return status;
}

polya_status polya_group_cyclic(polya_context *ctx, polya_group **group, uint32_t n)
{
    return group_new_family(&ctx->why, group, GROUP_CYCLIC, n);
}

polya_status polya_group_dihedral(polya_context *ctx, polya_group **group, uint32_t n)
{
    return group_new_family(&ctx->why, group, GROUP_DIHEDRAL, n);
}

polya_status polya_group_symmetric(polya_context *ctx, polya_group **group, uint32_t n)
{
    return group_new_family(&ctx->why, group, GROUP_SYMMETRIC, n);
}

polya_status polya_group_alternating(polya_context *ctx, polya_group **group, uint32_t n)
{
    return group_new_family(&ctx->why, group, GROUP_ALTERNATING, n);
}

polya_status polya_group_hypercube(polya_context *ctx, polya_group **group, uint32_t n)
{
    return group_new_family(&ctx->why, group, GROUP_HYPERCUBE, n);
}

/* `second` may be NULL. */
static polya_status construct(polya_context *ctx, polya_group **group, group_form form,
                              const polya_group *first, const polya_group *second)
{
    polya_group *parts[2] = {NULL, NULL};
    polya_status status = group_copy(&ctx->why, &parts[0], first);
    if (status == POLYA_OK && second)
        status = group_copy(&ctx->why, &parts[1], second);
    return group_construct(&ctx->why, group, status, form, parts, second ? 2 : 1);
}

polya_status polya_group_direct_product(polya_context *ctx, polya_group **group,
                                        const polya_group *first, const polya_group *second)
{
    return construct(ctx, group, GROUP_DIRECT, first, second);
}

polya_status polya_group_wreath_product(polya_context *ctx, polya_group **group,
                                        const polya_group *block, const polya_group *top)
{
    return construct(ctx, group, GROUP_WREATH, block, top);
}

polya_status polya_group_on_grid(polya_context *ctx, polya_group **group, const polya_group *rows,
                                 const polya_group *columns)
{
    return construct(ctx, group, GROUP_GRID, rows, columns);
}

polya_status polya_group_on_square(polya_context *ctx, polya_group **group,
                                   const polya_group *lines)
{
    return construct(ctx, group, GROUP_SQUARE, lines, NULL);
}

polya_status polya_group_on_pairs(polya_context *ctx, polya_group **group,
                                  const polya_group *points)
{
    return construct(ctx, group, GROUP_PAIRS, points, NULL);
}

polya_status polya_group_on(polya_context *ctx, polya_group **group, const polya_group *points,
                            const char *action)
{
    polya_group *copy = NULL;
    const polya_status status = group_copy(&ctx->why, &copy, points);
    return status != POLYA_OK ? status : action_parse(&ctx->why, group, copy, action);
}
