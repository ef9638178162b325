/* Draws a stream of polycubes on an SVG sheet, each perhaps turned so as to show most of it. */
#include "shape/sheet.h"
#include "shape/stream.h"

enum { COLOR = 0x5B9BD5, LARGEST_TURNED = 256 };

static void place_cubes(cube *cubes, const cell_list *shape, orientation by)
{
    for (uint32_t i = 0; i < shape->count; i++)
        cubes[i] = (cube){cell_turned(shape->cells[i], by), COLOR};
}

/* The rotation that shows most, and of those the one that lies lowest. */
static orientation best_view(cube *cubes, const cell_list *shape)
{
    const cell sides = cells_extent(shape->cells, shape->count);
    orientation best = orientation_number(0);
    uint64_t best_score = 0;
    for (unsigned number = 0; number < ORIENTATION_COUNT; number++) {
        const orientation by = orientation_number(number);
        if (orientation_reflects(by))
            continue;
        place_cubes(cubes, shape, by);
        const uint64_t score =
            isometric_visibility(cubes, shape->count) * (POLYA_MAX_SHAPE_SIDE + 1) -
            (uint64_t)sides.at[by.axes[2]];
        if (score > best_score) {
            best = by;
            best_score = score;
        }
    }
    return best;
}

static polya_status add_shape(polya_context *ctx, sheet *page, const uint8_t *record, bool turns)
{
    if (page->count == POLYA_MAX_DRAWN_SHAPES)
        return FAIL(&ctx->why, POLYA_ELIMIT, "a sheet may have %d shapes", POLYA_MAX_DRAWN_SHAPES);
    cell_list shape;
    cube cubes[POLYA_MAX_SHAPE_CELLS];
    record_decode(&shape, record);
    place_cubes(cubes, &shape,
                turns && shape.count <= LARGEST_TURNED ? best_view(cubes, &shape)
                                                       : orientation_number(0));
    const polya_status status = sheet_add(&ctx->why, page, cubes, shape.count);
    return status != POLYA_OK ? status : context_check_canceled(ctx);
}

polya_status polya_shapes_draw(polya_context *ctx, FILE *to, const char *name, polya_shapes *shapes,
                               bool turns)
{
    sheet page = {0};
    polya_status status = POLYA_OK;
    for (const uint8_t *record = NULL; status == POLYA_OK &&
                                       (status = shapes_next_record(shapes, &record)) == POLYA_OK &&
                                       record;)
        status = add_shape(ctx, &page, record, turns);
    if (status == POLYA_OK && page.count == 0)
        status = FAIL(&ctx->why, POLYA_EINPUT, "there is no shape to draw");
    return sheet_finish(&ctx->why, to, name, &page, status);
}
