/* Cubes are painted from the back to the front, a face at a time, each with its own lines. */
#include "shape/picture/solid_view.h"

#include "shape/isometric.h"
#include "shape/picture/lettering.h"
#include "shape/picture/palette.h"

enum { ALL_PIECES = -1, FACE_LETTERS = 44, OUTLINE = 8 };

/* By the axis, in the view, along which a face looks: left, right and up. */
static const int SHADES[3] = {0, -20, 25};

typedef struct {
    collage *on;
    const scene *shown;
    int only; /* A piece, or ALL_PIECES. */
    spot origin;
} view;

/* A rotation that brings the top layer up, and is its own inverse. */
static cell upright(cell at)
{
    return (cell){{at.at[1], at.at[0], -at.at[2]}};
}

/* Negative where the view has no cube. */
static int piece_at(const view *self, cell at)
{
    const int piece = scene_piece_at(self->shown, upright(at));
    return self->only == ALL_PIECES || piece == self->only ? piece : NO_CELL;
}

/* Whether the side of a face, towards `side`, borders on another piece or on what lies behind. */
static bool is_border(const view *self, cell at, int face, int side)
{
    const int own = piece_at(self, at);
    const int beside = piece_at(self, cell_across(at, side));
    const int above = piece_at(self, cell_across(cell_across(at, side), face));
    const bool is_near_side = side % 2 == 0;
    if (above >= 0)
        return above != own || is_near_side || beside != own;
    return beside >= 0 ? beside != own : !is_near_side;
}

static void draw_face(const view *self, cell at, int axis)
{
    const int first = 2 * ((axis + 1) % 3);
    const int second = 2 * ((axis + 2) % 3);
    /* Round the face from the cube's nearest corner, with the side that follows each. */
    const int sides[4] = {second, first + 1, second + 1, first};
    const cell corners[4] = {at, cell_across(at, first + 1),
                             cell_across(cell_across(at, first + 1), second + 1),
                             cell_across(at, second + 1)};
    spot spots[4];
    for (int i = 0; i < 4; i++) {
        spots[i] = isometric_project(corners[i]);
        spots[i] = (spot){spots[i].x + self->origin.x, spots[i].y + self->origin.y};
    }
    const piece_look *look = &self->shown->looks[piece_at(self, at)];
    const uint32_t color = palette_shade(look->color, SHADES[axis]);
    collage_print(self->on,
                  "<path d=\"M%d %d %d %d %d %d %d %dz\" fill=\"#%06x\" stroke=\"#%06x\" "
                  "stroke-width=\"%d\"/>\n",
                  spots[0].x, spots[0].y, spots[1].x, spots[1].y, spots[2].x, spots[2].y,
                  spots[3].x, spots[3].y, color, palette_shade(look->color, -45), THIN_LINE);
    bool has_border = false;
    for (int i = 0; i < 4; i++) {
        if (!is_border(self, at, 2 * axis, sides[i]))
            continue;
        collage_print(self->on, "%sM%d %d %d %d", has_border ? "" : "<path d=\"", spots[i].x,
                      spots[i].y, spots[(i + 1) % 4].x, spots[(i + 1) % 4].y);
        has_border = true;
    }
    if (has_border)
        collage_print(self->on, "\" stroke=\"" INK "\" stroke-width=\"%d\"/>\n", OUTLINE);
    const label_place middle = {(spots[0].x + spots[2].x) / 2, (spots[0].y + spots[2].y) / 2,
                                FACE_LETTERS, false};
    if (self->only == ALL_PIECES)
        lettering_label(self->on, look->mark, middle, color);
}

static void draw_view(view *self)
{
    cube cubes[POLYA_MAX_SHAPE_CELLS];
    size_t count = 0;
    for (uint32_t i = 0; i < self->shown->cell_count; i++) {
        const cell at = upright(self->shown->cells[i].at);
        if (piece_at(self, at) >= 0)
            cubes[count++] = (cube){at, 0};
    }
    const frame covered = count > 0 ? isometric_frame(cubes, count) : (frame){0};
    self->origin = (spot){-covered.left, -covered.top};
    isometric_sort(cubes, count);
    for (size_t i = 0; i < count; i++)
        for (int axis = 0; axis < 3; axis++)
            if (piece_at(self, cell_across(cubes[i].at, 2 * axis)) < 0)
                draw_face(self, cubes[i].at, axis);
    collage_end_panel(self->on, covered.right - covered.left, covered.bottom - covered.top);
}

void solid_view_of_all(collage *on, const scene *shown)
{
    draw_view(&(view){.on = on, .shown = shown, .only = ALL_PIECES});
}

void solid_view_of_piece(collage *on, const scene *shown, int piece)
{
    draw_view(&(view){.on = on, .shown = shown, .only = piece});
}
