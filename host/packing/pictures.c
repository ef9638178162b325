/* Draws packings in SVG, assembled and exploded. */
#include "base/array.h"
#include "packing/solutions.h"
#include "shape/sheet.h"

#include <math.h>

enum { MOST_DRAWN = 1000, SPREAD_STEPS = 4, LEAST_SPREAD = 4, MOST_SPREAD = 22 };

/* Okabe and Ito's colours, which colour-blind readers tell apart, and then more. */
static const uint32_t COLORS[] = {0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0x0072B2,
                                  0xD55E00, 0xCC79A7, 0x999999, 0x8C6BB1, 0xA6D854,
                                  0x8C510A, 0xFBB4AE, 0x17BECF, 0xB2182B};

/* Moves each piece by `spread` / SPREAD_STEPS times its centre. The first layer is on top. */
static void place_cubes(cube *cubes, const packing *found, int spread)
{
    for (uint32_t first = 0, end = 0; first < found->cell_count; first = end) {
        const int32_t piece = found->cells[first].piece;
        cell shift = {{0}};
        for (; end < found->cell_count && found->cells[end].piece == piece; end++)
            shift = cell_sum(shift, cell_difference(found->cells[end].at, found->cells[0].at));
        for (int axis = 0; axis < 3; axis++)
            shift.at[axis] =
                (int)lround((double)shift.at[axis] * spread / SPREAD_STEPS / (end - first));
        for (uint32_t i = first; i < end; i++) {
            const cell at =
                cell_sum(cell_difference(found->cells[i].at, found->cells[0].at), shift);
            cubes[i] =
                (cube){{{at.at[1], at.at[0], -at.at[2]}}, COLORS[(size_t)piece % LENGTH(COLORS)]};
        }
    }
}

/* Pairs of cubes of different pieces that touch or overlap on the page. */
static uint32_t count_overlaps(const cube *cubes, const packing *found)
{
    uint32_t overlaps = 0;
    for (uint32_t i = 0; i < found->cell_count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            const cell offset = cell_difference(cubes[i].at, cubes[j].at);
            const int *apart = offset.at;
            overlaps += found->cells[i].piece != found->cells[j].piece &&
                        abs(apart[0] - apart[1]) <= 2 && abs(apart[1] - apart[2]) <= 2 &&
                        abs(apart[2] - apart[0]) <= 2;
        }
    }
    return overlaps;
}

/* Takes the least spread that leaves the fewest overlaps. */
static void explode(cube *cubes, const packing *found)
{
    int best = LEAST_SPREAD;
    uint32_t fewest = UINT32_MAX;
    for (int spread = LEAST_SPREAD; spread <= MOST_SPREAD && fewest > 0; spread++) {
        place_cubes(cubes, found, spread);
        const uint32_t overlaps = count_overlaps(cubes, found);
        best = overlaps < fewest ? spread : best;
        fewest = overlaps < fewest ? overlaps : fewest;
    }
    place_cubes(cubes, found, best);
}

polya_status polya_packings_draw(polya_context *ctx, uint64_t *count, FILE *to, const char *name,
                                 polya_packings *packings, uint64_t most)
{
    sheet page = {.views = 2};
    polya_status status = POLYA_OK;
    uint64_t drawn = 0;
    for (const packing *found = NULL;
         status == POLYA_OK && drawn < most &&
         (status = packings_next(packings, &found)) == POLYA_OK && found;
         drawn++) {
        if (drawn == MOST_DRAWN)
            status = FAIL(&ctx->why, POLYA_ELIMIT,
                          "a sheet may have %d solutions, and there are more", MOST_DRAWN);
        cube cubes[POLYA_MAX_FIGURE_CELLS];
        place_cubes(cubes, found, 0);
        if (status == POLYA_OK)
            status = sheet_add(&ctx->why, &page, cubes, found->cell_count);
        explode(cubes, found);
        if (status == POLYA_OK)
            status = sheet_add(&ctx->why, &page, cubes, found->cell_count);
    }
    status = sheet_finish(&ctx->why, to, name, &page, status);
    *count = status == POLYA_OK ? drawn : *count;
    return status;
}
