/* Cubes are painted from the back to the front, a face at a time, each with its own lines. The view
 * is not isometric, since there a cube hides another exactly, and a lone piece becomes a riddle. */
#include "shape/picture/solid_view.h"

#include "shape/picture/lettering.h"
#include "shape/picture/palette.h"

enum { ALL_PIECES = -1, FACE_LETTERS = 44, OUTLINE = 8, SEAM_SHADE = -50 };

typedef struct {
    int x, y;
} spot;

/* By axis: a step on the page, the face that looks at the reader, and how that face is lit. */
static const spot STEPS[3] = {{96, 26}, {-54, 50}, {0, 96}};
static const int NEAR_FACES[3] = {0, 2, 5};
static const int SHADES[3] = {-24, -4, 28};

typedef struct {
    collage *on;
    const scene *shown;
    int only; /* A piece, or ALL_PIECES. */
    spot origin;
} view;

static spot project(const view *self, cell point)
{
    spot found = self->origin;
    for (int axis = 0; axis < 3; axis++) {
        found.x += point.at[axis] * STEPS[axis].x;
        found.y += point.at[axis] * STEPS[axis].y;
    }
    return found;
}

/* Negative where the view has no cube. */
static int piece_at(const view *self, cell at)
{
    const int piece = scene_piece_at(self->shown, at);
    return self->only == ALL_PIECES || piece == self->only ? piece : NO_CELL;
}

/* Whether the side of a face, towards `side`, borders on another piece or on what lies behind. */
static bool is_border(const view *self, cell at, int face, int side)
{
    const int own = piece_at(self, at);
    const int beside = piece_at(self, cell_across(at, side));
    const int above = piece_at(self, cell_across(cell_across(at, side), face));
    const bool is_near = side == NEAR_FACES[side / 2];
    if (above >= 0)
        return above != own || is_near || beside != own;
    return beside >= 0 ? beside != own : !is_near;
}

static void draw_face(const view *self, cell at, int axis)
{
    const int face = NEAR_FACES[axis];
    const int first = 2 * ((axis + 1) % 3);
    const int second = 2 * ((axis + 2) % 3);
    /* Round the face: the step from each corner, and the side along which that leads. */
    const int steps[4] = {first, second, first + 1, second + 1};
    const int sides[4] = {second + 1, first, second, first + 1};
    spot spots[4];
    cell corner = face % 2 ? at : cell_across(at, face);
    for (int i = 0; i < 4; corner = cell_across(corner, steps[i++]))
        spots[i] = project(self, corner);

    const piece_look *look = &self->shown->looks[piece_at(self, at)];
    const uint32_t color = palette_shade(look->color, SHADES[axis]);
    collage_print(self->on,
                  "<path d=\"M%d %d %d %d %d %d %d %dz\" fill=\"#%06x\" stroke=\"#%06x\" "
                  "stroke-width=\"%d\"/>\n",
                  spots[0].x, spots[0].y, spots[1].x, spots[1].y, spots[2].x, spots[2].y,
                  spots[3].x, spots[3].y, color, palette_shade(look->color, SEAM_SHADE), THIN_LINE);
    bool has_border = false;
    for (int i = 0; i < 4; i++) {
        if (!is_border(self, at, face, sides[i]))
            continue;
        collage_print(self->on, "%sM%d %d %d %d", has_border ? "" : "<path d=\"", spots[i].x,
                      spots[i].y, spots[(i + 1) % 4].x, spots[(i + 1) % 4].y);
        has_border = true;
    }
    if (has_border)
        collage_print(self->on, "\" fill=\"none\" stroke=\"" INK "\" stroke-width=\"%d\"/>\n",
                      OUTLINE);
    const label_place middle = {(spots[0].x + spots[2].x) / 2, (spots[0].y + spots[2].y) / 2,
                                FACE_LETTERS, false};
    if (self->only == ALL_PIECES)
        lettering_label(self->on, look->mark, middle, color);
}

/* Puts the origin where the cubes touch the panel's top and left, and returns the panel's size. */
static spot frame_cubes(view *self, const cell *cubes, size_t count)
{
    if (count == 0)
        return (spot){0, 0};
    spot least = project(self, cubes[0]);
    spot most = least;
    for (size_t i = 1; i < count; i++) {
        const spot next = project(self, cubes[i]);
        least = (spot){next.x < least.x ? next.x : least.x, next.y < least.y ? next.y : least.y};
        most = (spot){next.x > most.x ? next.x : most.x, next.y > most.y ? next.y : most.y};
    }
    self->origin = (spot){-least.x - STEPS[1].x, -least.y};
    return (spot){most.x - least.x + STEPS[0].x - STEPS[1].x,
                  most.y - least.y + STEPS[0].y + STEPS[1].y + STEPS[2].y};
}

/* A cube hides only ones that are no higher, no farther right and no nearer. */
static int compare_back_to_front(const void *left, const void *right)
{
    const cell *a = left;
    const cell *b = right;
    return a->at[2] != b->at[2] ? b->at[2] - a->at[2] : cell_compare(*a, *b);
}

static void draw_view(view *self)
{
    cell cubes[POLYA_MAX_SHAPE_CELLS];
    size_t count = 0;
    for (uint32_t i = 0; i < self->shown->cell_count; i++) {
        const scene_cell next = self->shown->cells[i];
        if (self->only == ALL_PIECES ? next.piece != EMPTY_CELL : next.piece == self->only)
            cubes[count++] = next.at;
    }
    const spot size = frame_cubes(self, cubes, count);
    qsort(cubes, count, sizeof *cubes, compare_back_to_front);
    for (size_t i = 0; i < count; i++)
        for (int axis = 0; axis < 3; axis++)
            if (piece_at(self, cell_across(cubes[i], NEAR_FACES[axis])) < 0)
                draw_face(self, cubes[i], axis);
    collage_end_panel(self->on, size.x, size.y);
}

void solid_view_of_all(collage *on, const scene *shown)
{
    draw_view(&(view){.on = on, .shown = shown, .only = ALL_PIECES});
}

void solid_view_of_piece(collage *on, const scene *shown, int piece)
{
    draw_view(&(view){.on = on, .shown = shown, .only = piece});
}
