#include "shape/isometric.h"

#include "shape/picture/palette.h"

/* An edge is 100 units long. */
enum { EDGE = 100, EDGE_ACROSS = 87, EDGE_DOWN = 50, UNITS_A_PIXEL = 5, LABEL_SIZE = 70 };

typedef struct {
    int x, y;
} spot;

/* x runs to the lower left and y to the lower right, which keeps the handedness. */
static spot project(cell at)
{
    return (spot){(at.at[1] - at.at[0]) * EDGE_ACROSS,
                  (at.at[0] + at.at[1]) * EDGE_DOWN - at.at[2] * EDGE};
}

frame isometric_frame(const cube *cubes, size_t count)
{
    frame all = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (size_t i = 0; i < count; i++) {
        const spot centre = project(cubes[i].at);
        all.left = centre.x - EDGE_ACROSS < all.left ? centre.x - EDGE_ACROSS : all.left;
        all.right = centre.x + EDGE_ACROSS > all.right ? centre.x + EDGE_ACROSS : all.right;
        all.top = centre.y - EDGE < all.top ? centre.y - EDGE : all.top;
        all.bottom = centre.y + EDGE > all.bottom ? centre.y + EDGE : all.bottom;
    }
    return all;
}

static int depth_of(cell at)
{
    return at.at[0] + at.at[1] + at.at[2];
}

static int compare_back_to_front(const void *left, const void *right)
{
    const cell a = ((const cube *)left)->at;
    const cell b = ((const cube *)right)->at;
    return depth_of(a) != depth_of(b) ? depth_of(a) - depth_of(b) : cell_compare(a, b);
}

static bool has_cube(const cube *sorted, size_t count, cell at)
{
    return bsearch(&(cube){at, 0}, sorted, count, sizeof *sorted, compare_back_to_front) != NULL;
}

/* The line of sight through a triangle steps along the three axes in turn, in one of six orders. */
static bool is_in_sight(const cube *sorted, size_t count, cell from, orientation steps)
{
    for (int step = 0; depth_of(from) < depth_of(sorted[count - 1].at); step++) {
        from.at[steps.axes[step % 3]]++;
        if (has_cube(sorted, count, from))
            return false;
    }
    return true;
}

uint64_t isometric_visibility(cube *cubes, size_t count)
{
    qsort(cubes, count, sizeof *cubes, compare_back_to_front);
    /* The first triangles of a cube tell the most. */
    static const unsigned worth[7] = {0, 12, 18, 21, 23, 24, 25};
    enum { STANDING = 4 };
    uint64_t score = 0;
    int floor = INT32_MAX;
    for (size_t i = 0; i < count; i++)
        floor = cubes[i].at.at[2] < floor ? cubes[i].at.at[2] : floor;
    for (size_t i = 0; i < count; i++) {
        unsigned shown = 0;
        for (unsigned order = 0; order < 6; order++)
            shown += is_in_sight(cubes, count, cubes[i].at, orientation_number(8 * order));
        const bool stands =
            cubes[i].at.at[2] == floor || has_cube(cubes, count, cell_across(cubes[i].at, 5));
        score += worth[shown] + (stands ? STANDING : 0U);
    }
    return score;
}

void isometric_draw(FILE *to, cube *cubes, size_t count, int x, int y)
{
    static const int shades[3] = {0, -28, 55};
    qsort(cubes, count, sizeof *cubes, compare_back_to_front);
    fputs("<g>\n", to);
    for (size_t i = 0; i < count; i++) {
        const spot corner = project(cubes[i].at); /* The nearest, which hides the farthest. */
        for (int axis = 0; axis < 3; axis++) {
            if (has_cube(cubes, count, cell_across(cubes[i].at, 2 * axis)))
                continue;
            const spot u = project(cell_across((cell){{0}}, 2 * ((axis + 1) % 3) + 1));
            const spot v = project(cell_across((cell){{0}}, 2 * ((axis + 2) % 3) + 1));
            fprintf(to, "<path d=\"M%d %dl%d %d %d %d %d %dz\" fill=\"#%06x\"/>\n", x + corner.x,
                    y + corner.y, u.x, u.y, v.x, v.y, -u.x, -u.y,
                    palette_shade(cubes[i].color, shades[axis]));
        }
    }
    fputs("</g>\n", to);
}

void isometric_start_page(FILE *to, int width, int height)
{
    fprintf(to,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
            "%d\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
            "<g stroke=\"#1f2933\" stroke-width=\"5\" stroke-linejoin=\"round\" "
            "font-family=\"sans-serif\" font-size=\"%d\" text-anchor=\"middle\">\n",
            width / UNITS_A_PIXEL, height / UNITS_A_PIXEL, width, height, LABEL_SIZE);
}

void isometric_label(FILE *to, int x, int y, int number)
{
    fprintf(to, "<text x=\"%d\" y=\"%d\" stroke=\"none\" fill=\"#52606d\">%d</text>\n", x, y,
            number);
}

void isometric_end_page(FILE *to)
{
    fputs("</g>\n</svg>\n", to);
}
