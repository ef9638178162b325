#include "orbit/image/chain_tables.h"

#include "base/text.h"

#include <stdlib.h>

static void find_levels(chain_tables *tables, const chain *stabilisers)
{
    for (uint32_t base = 0; base < tables->degree; base++) {
        const uint32_t size = chain_orbit_size(stabilisers, base);
        if (size > 1) {
            tables->levels[tables->level_count++] =
                (coloring_level){base, base, size, tables->element_count};
            tables->element_count += size;
        }
        if (tables->level_count > 0)
            tables->levels[tables->level_count - 1].end = base + 1;
    }
}

polya_status chain_tables_make(polya_context *ctx, chain_tables *tables, const chain *stabilisers)
{
    const uint32_t degree = tables->degree = chain_degree(stabilisers);
    tables->levels = calloc(degree + 1, sizeof *tables->levels);
    if (!tables->levels)
        return OUT_OF_MEMORY(&ctx->why);
    find_levels(tables, stabilisers);
    if (chain_tables_bytes(tables) > context_memory(ctx))
        return FAIL(
            &ctx->why, POLYA_ENOMEM,
            "the permutations of this group's stabiliser chain need %s; raise " MEMORY_SETTING,
            phrase_for_bytes(chain_tables_bytes(tables)).text);
    tables->images = malloc(chain_tables_bytes(tables) + 1);
    if (!tables->images)
        return OUT_OF_MEMORY(&ctx->why);
    polya_status status = POLYA_OK;
    for (uint32_t i = 0, next = 0; i < tables->level_count; i++) {
        const coloring_level level = tables->levels[i];
        for (uint32_t image = level.base; status == POLYA_OK && next < level.start + level.size;
             image++) {
            uint16_t *element = chain_tables_element(tables, next);
            for (uint32_t point = degree; point < coloring_stride(degree); point++)
                element[point] = (uint16_t)point;
            next += chain_transversal(stabilisers, element, level.base, image);
            status = context_check_canceled(ctx);
        }
    }
    return status;
}

void chain_tables_clear(chain_tables *tables)
{
    free(tables->levels);
    free(tables->images);
}
