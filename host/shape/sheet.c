#include "shape/sheet.h"

#include "base/array.h"
#include "io/sink.h"

#include <math.h>
#include <string.h>

enum { GAP = 90, MAX_CUBES = 1 << 20, MAX_DRAWING_SIDE = 1 << 17 };

static const double WIDTH_OVER_HEIGHT = 1.6;

polya_status sheet_add(fault *why, sheet *page, const cube *cubes, size_t count)
{
    if (page->cube_count + count > MAX_CUBES)
        return FAIL(why, POLYA_ELIMIT, "a sheet may have %d cubes", MAX_CUBES);
    for (size_t i = 0; i < count; i++)
        if (cell_distance(cubes[i].at, (cell){{0}}) > MAX_DRAWING_SIDE / 100)
            return FAIL(why, POLYA_ELIMIT, "the figure is too large to draw");
    cube *all =
        array_reserve(page->cubes, &page->cube_capacity, page->cube_count + count, sizeof *all);
    page->cubes = all ? all : page->cubes;
    size_t *ends = array_reserve(page->ends, &page->capacity, page->count + 1, sizeof *ends);
    page->ends = ends ? ends : page->ends;
    if (!all || !ends)
        return OUT_OF_MEMORY(why);
    memcpy(all + page->cube_count, cubes, count * sizeof *all);
    const frame covered = isometric_frame(cubes, count);
    page->width = covered.right - covered.left + GAP > page->width
                      ? covered.right - covered.left + GAP
                      : page->width;
    page->height =
        covered.bottom - covered.top > page->height ? covered.bottom - covered.top : page->height;
    ends[page->count++] = page->cube_count += count;
    return POLYA_OK;
}

/* A shape stands on the floor of its place. */
static void draw_shape(FILE *to, const sheet *page, size_t number, int left, int floor)
{
    const size_t first = number > 0 ? page->ends[number - 1] : 0;
    const size_t size = page->ends[number] - first;
    const frame covered = isometric_frame(page->cubes + first, size);
    isometric_draw(to, page->cubes + first, size,
                   left + page->width / 2 - (covered.left + covered.right) / 2,
                   floor - covered.bottom);
}

static void draw(FILE *to, const sheet *page)
{
    const int count = (int)page->count;
    const int width = page->width;
    const int height = page->height + (count > 1 ? LABEL_HEIGHT : 0);
    const int widest = (int)fmin(ceil(sqrt(WIDTH_OVER_HEIGHT * count * height / width)), count);
    const int rows = (count + widest - 1) / widest;
    const int columns = (count + rows - 1) / rows;
    isometric_start_page(to, columns * width + GAP, rows * height + (count > 1 ? GAP : 2 * GAP));
    for (int i = 0; i < count; i++) {
        const int left = GAP / 2 + i % columns * width;
        const int floor = GAP + i / columns * height + page->height;
        draw_shape(to, page, (size_t)i, left, floor);
        if (count > 1)
            isometric_label(to, left + width / 2, floor + 2 * LABEL_HEIGHT / 3, i + 1);
    }
    isometric_end_page(to);
}

polya_status sheet_finish(fault *why, FILE *to, const char *name, sheet *page, polya_status status)
{
    if (status == POLYA_OK && page->cube_count > 0)
        draw(to, page);
    free(page->cubes);
    free(page->ends);
    return sink_finish(&(sink){.why = why, .to = to, .name = name}, status);
}
