#include "orbit/canon/tournament.h"

#include "orbit/graph6.h"

uint32_t tournament_vertices(const polya_group *group)
{
    return group->form == GROUP_TOURNAMENTS ? group->parts[0]->degree : 0;
}

polya_status tournament_or_copy(polya_context *ctx, polya_group **acting, const polya_group *group)
{
    const polya_status status = group->form == GROUP_TOURNAMENTS
                                    ? polya_group_on(ctx, acting, group->parts[0], "ordered-pairs")
                                    : group_copy(&ctx->why, acting, group);
    return status != POLYA_OK ? status : group_check_points(&ctx->why, *acting);
}

static uint32_t arc_number(uint32_t from, uint32_t to, uint32_t vertices)
{
    return pair_points_number((pair_points){GROUP_ORDERED_PAIRS, vertices}, from, to);
}

uint32_t tournament_reverse(uint32_t arc, uint32_t vertices)
{
    const uint32_t start = arc / (vertices - 1);
    const uint32_t end = arc % (vertices - 1);
    return arc_number(end + (end >= start), start, vertices);
}

void tournament_to_arcs(uint8_t *arcs, const uint8_t *pairs, uint32_t vertices)
{
    for (uint32_t a = 0; a < vertices; a++) {
        for (uint32_t b = a + 1; b < vertices; b++) {
            arcs[arc_number(a, b, vertices)] = *pairs;
            arcs[arc_number(b, a, vertices)] = !*pairs++;
        }
    }
}

void tournament_from_arcs(uint8_t *pairs, const uint8_t *arcs, uint32_t vertices)
{
    for (uint32_t a = 0; a < vertices; a++)
        for (uint32_t b = a + 1; b < vertices; b++)
            *pairs++ = arcs[arc_number(a, b, vertices)];
}
