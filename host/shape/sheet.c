/* A sheet of numbered shapes, in a grid. */
#include "base/array.h"
#include "base/sink.h"
#include "shape/isometric.h"
#include "shape/stream.h"

#include <math.h>
#include <string.h>

enum { COLOR = 0x5B9BD5, GAP = 90, MAX_CUBES = 1 << 20, LARGEST_TURNED = 256 };

static const double WIDTH_OVER_HEIGHT = 1.6;

typedef struct {
    cube *cubes;
    size_t cube_count, cube_capacity;
    size_t starts[POLYA_MAX_DRAWN_SHAPES + 1];
    size_t count;
    int width, height; /* Of the largest drawings. */
    cell_list shape;
} sheet;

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

static polya_status add_shape(polya_context *ctx, sheet *self, const uint8_t *record, bool turns)
{
    record_decode(&self->shape, record);
    const uint32_t size = self->shape.count;
    if (self->count == POLYA_MAX_DRAWN_SHAPES || self->cube_count + size > MAX_CUBES)
        return FAIL(&ctx->why, POLYA_ELIMIT, "a sheet may have %d shapes, and %d cells in all",
                    POLYA_MAX_DRAWN_SHAPES, MAX_CUBES);
    cube *cubes =
        array_reserve(self->cubes, &self->cube_capacity, self->cube_count + size, sizeof *cubes);
    if (!cubes)
        return OUT_OF_MEMORY(&ctx->why);
    self->cubes = cubes;
    cubes += self->cube_count;
    place_cubes(cubes, &self->shape,
                turns && size <= LARGEST_TURNED ? best_view(cubes, &self->shape)
                                                : orientation_number(0));
    const frame covered = isometric_frame(cubes, size);
    self->width = (int)larger((uint64_t)self->width, (uint64_t)(covered.right - covered.left));
    self->height = (int)larger((uint64_t)self->height, (uint64_t)(covered.bottom - covered.top));
    self->starts[++self->count] = self->cube_count += size;
    return context_check_canceled(ctx);
}

static void draw_sheet(FILE *to, const sheet *self)
{
    const int count = (int)self->count;
    const int width = self->width + GAP;
    const int height = self->height + (count > 1 ? LABEL_HEIGHT : GAP);
    const int widest = (int)fmin(ceil(sqrt(WIDTH_OVER_HEIGHT * count * height / width)), count);
    const int rows = (count + widest - 1) / widest;
    const int columns = (count + rows - 1) / rows;
    isometric_start_page(to, columns * width + GAP, rows * height + GAP);
    for (int i = 0; i < count; i++) {
        cube *cubes = self->cubes + self->starts[i];
        const size_t size = self->starts[i + 1] - self->starts[i];
        const frame covered = isometric_frame(cubes, size);
        const int middle = GAP / 2 + i % columns * width + width / 2;
        const int floor = GAP + i / columns * height + self->height;
        isometric_draw(to, cubes, size, middle - (covered.left + covered.right) / 2,
                       floor - covered.bottom);
        char label[sizeof "-2147483648"];
        snprintf(label, sizeof label, "%d", i + 1);
        if (count > 1)
            isometric_label(to, middle, floor + 2 * LABEL_HEIGHT / 3, label);
    }
    isometric_end_page(to);
}

polya_status polya_shapes_draw(polya_context *ctx, FILE *to, const char *name, polya_shapes *shapes,
                               bool turns)
{
    sheet *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    polya_status status = POLYA_OK;
    for (const uint8_t *record = NULL; status == POLYA_OK &&
                                       (status = shapes_next_record(shapes, &record)) == POLYA_OK &&
                                       record;)
        status = add_shape(ctx, self, record, turns);
    if (status == POLYA_OK && self->count == 0)
        status = FAIL(&ctx->why, POLYA_EINPUT, "there is no shape to draw");
    if (status == POLYA_OK)
        draw_sheet(to, self);
    free(self->cubes);
    free(self);
    return sink_finish(&(sink){.why = &ctx->why, .to = to, .name = name}, status);
}
