#include "shape/picture/floor_plan.h"

#include "base/forest.h"
#include "shape/picture/lettering.h"
#include "shape/picture/palette.h"

#include <string.h>

enum {
    SMALLEST_LETTERS = 34,
    LABEL_MARGIN = 24,
    GRID_SHADE = -22,
    MOST_GRID_LINES = 64,
    PAINT_LETTERS = 26
};

static void draw_square(collage *on, const piece_look *look, int x, int y, int side)
{
    collage_print(on, "<path d=\"M%d %dh%dv%dh%dz", x, y, side, side, -side);
    if (look) {
        collage_print(on, "\" fill=\"#%06x\" stroke=\"#%06x\" stroke-width=\"%d\"/>\n", look->color,
                      palette_shade(look->color, GRID_SHADE), THIN_LINE);
        return;
    }
    const int arm = side * 2 / 5;
    const int inset = (side - arm) / 2;
    collage_print(on,
                  "m%d %dl%d %dm0 %dl%d %d\" fill=\"#fff\" stroke=\"" PALE_INK
                  "\" stroke-width=\"%d\"/>\n",
                  inset, inset, arm, arm, -arm, -arm, arm, 2 * THIN_LINE);
}

void floor_plan_swatch(collage *on, const piece_look *look, int side)
{
    draw_square(on, look, 0, 0, side);
    if (look)
        lettering_label(on, look->mark, (label_place){side / 2, side / 2, LETTER_SIZE, false},
                        look->color);
}

/* A border between two pieces is drawn from the one that has the greater number. */
static void draw_borders(collage *on, const scene *shown, int layer)
{
    collage_print(on, "<path fill=\"none\" stroke=\"" INK "\" stroke-width=\"%d\" d=\"",
                  THICK_LINE);
    for (const scene_cell *next = shown->cells; next < shown->cells + shown->cell_count; next++) {
        if (next->at.at[2] != layer || next->piece == EMPTY_CELL)
            continue;
        for (int face = 0; face < 4; face++)
            if (scene_piece_at(shown, cell_across(next->at, face)) < next->piece)
                collage_print(on, "M%d %d%c%d", (next->at.at[0] + (face == 0)) * CELL_SIDE,
                              (next->at.at[1] + (face == 2)) * CELL_SIDE, face < 2 ? 'v' : 'h',
                              CELL_SIDE);
    }
    collage_print(on, "\"/>\n");
}

static void draw_cell(collage *on, const scene *shown, scene_cell drawn)
{
    const piece_look *look = drawn.piece == EMPTY_CELL ? NULL : &shown->looks[drawn.piece];
    const int x = drawn.at.at[0] * CELL_SIDE;
    const int y = drawn.at.at[1] * CELL_SIDE;
    draw_square(on, look, x, y, CELL_SIDE);
    if (!look || drawn.paint == 0)
        return;
    char number[4];
    snprintf(number, sizeof number, "%u", drawn.paint);
    const label_place corner = {x + CELL_SIDE * 4 / 5, y + CELL_SIDE * 5 / 6, PAINT_LETTERS, false};
    lettering_label(on, number, corner, look->color);
}

static void draw_cells(collage *on, const scene *shown, int layer)
{
    for (uint32_t i = 0; i < shown->cell_count; i++)
        if (shown->cells[i].at.at[2] == layer)
            draw_cell(on, shown, shown->cells[i]);
    draw_borders(on, shown, layer);
}

static label_place middle_of(cell at)
{
    return (label_place){at.at[0] * CELL_SIDE + CELL_SIDE / 2, at.at[1] * CELL_SIDE + CELL_SIDE / 2,
                         LETTER_SIZE, false};
}

void floor_plan_of_layer(collage *on, const scene *shown, int layer)
{
    const int width = shown->sides.at[0] * CELL_SIDE;
    const int height = shown->sides.at[1] * CELL_SIDE;
    collage_print(on, "<path fill=\"none\" stroke=\"#cbd2d9\" stroke-width=\"%d\" d=\"", THIN_LINE);
    const bool is_ruled = width + height <= MOST_GRID_LINES * CELL_SIDE;
    for (int x = 0; x <= width; x += is_ruled ? CELL_SIDE : width)
        collage_print(on, "M%d 0v%d", x, height);
    for (int y = 0; y <= height; y += is_ruled ? CELL_SIDE : height)
        collage_print(on, "M0 %dh%d", y, width);
    collage_print(on, "\"/>\n");
    draw_cells(on, shown, layer);
    for (const scene_cell *next = shown->cells; next < shown->cells + shown->cell_count; next++)
        if (next->at.at[2] == layer && next->piece != EMPTY_CELL)
            lettering_label(on, shown->looks[next->piece].mark, middle_of(next->at),
                            shown->looks[next->piece].color);
    collage_end_panel(on, width, height);
}

/* The cells of the same piece that follow one in a straight line. */
static int run_from(const scene *shown, scene_cell from, int face)
{
    int length = 0;
    for (cell at = cell_across(from.at, face); scene_piece_at(shown, at) == from.piece;
         at = cell_across(at, face))
        length++;
    return length;
}

/* A label's place along the row or column of a cell. Its size is as large as that run allows. */
static label_place place_in_run(const scene *shown, scene_cell from, int axis, const char *text)
{
    const int after = run_from(shown, from, 2 * axis);
    const int before = run_from(shown, from, 2 * axis + 1);
    const int room = (before + 1 + after) * CELL_SIDE - LABEL_MARGIN;
    const int width = lettering_width(text, LETTER_SIZE);
    label_place place = middle_of(from.at);
    if (width <= CELL_SIDE - LABEL_MARGIN)
        return place;
    *(axis == 0 ? &place.x : &place.y) += (after - before) * CELL_SIDE / 2;
    place.size = width <= room ? LETTER_SIZE : LETTER_SIZE * room / width;
    place.runs_upward = axis == 1;
    return place;
}

/* Large letters come first, then level ones, and then a cell in the thick of its piece. */
static label_place best_place(const scene *shown, const uint32_t *parts, uint32_t part,
                              const char *text)
{
    label_place best = {0};
    int best_score = -1;
    for (uint32_t i = part; i < shown->cell_count; i++) {
        if (parts[i] != part)
            continue;
        int neighbors = 0;
        for (int face = 0; face < 4; face++)
            neighbors += run_from(shown, shown->cells[i], face) > 0;
        for (int axis = 0; axis < 2; axis++) {
            const label_place place = place_in_run(shown, shown->cells[i], axis, text);
            const bool is_level = !place.runs_upward && place.size >= SMALLEST_LETTERS;
            const int score = 8 * (place.size + (is_level ? 12 : 0)) + neighbors;
            best = score > best_score ? place : best;
            best_score = score > best_score ? score : best_score;
        }
    }
    return best;
}

/* Gives each cell the first cell of its connected part of a piece. */
static void find_parts(uint32_t *parts, const scene *shown)
{
    forest_start(parts, shown->cell_count);
    for (uint32_t i = 0; i < shown->cell_count; i++) {
        for (int face = 0; face < 4; face += 2) {
            const uint32_t other = scene_find(shown, cell_across(shown->cells[i].at, face));
            if (other < shown->cell_count && shown->cells[other].piece == shown->cells[i].piece)
                forest_join(parts, i, other);
        }
    }
    for (uint32_t i = 0; i < shown->cell_count; i++)
        parts[i] = forest_root(parts, i);
}

static bool has_namesake(const scene *shown, int piece)
{
    for (int other = 0; other < (int)shown->piece_count; other++)
        if (other != piece && strcmp(shown->looks[other].name, shown->looks[piece].name) == 0)
            return true;
    return false;
}

void floor_plan_of_tiling(collage *on, bool *is_marked, const scene *shown)
{
    uint32_t parts[POLYA_MAX_SHAPE_CELLS];
    bool is_met[MOST_SCENE_PIECES] = {false};
    find_parts(parts, shown);
    for (uint32_t i = 0; i < shown->cell_count; i++) {
        const int piece = shown->cells[i].piece;
        if (parts[i] != i || piece == EMPTY_CELL)
            continue;
        is_marked[piece] |=
            best_place(shown, parts, i, shown->looks[piece].name).size < SMALLEST_LETTERS ||
            (is_met[piece] && has_namesake(shown, piece));
        is_met[piece] = true;
    }
    draw_cells(on, shown, 0);
    for (uint32_t i = 0; i < shown->cell_count; i++) {
        const int piece = shown->cells[i].piece;
        if (parts[i] != i || piece == EMPTY_CELL)
            continue;
        const piece_look *look = &shown->looks[piece];
        const char *text = is_marked[piece] ? look->mark : look->name;
        lettering_label(on, text, best_place(shown, parts, i, text), look->color);
    }
    collage_end_panel(on, (int64_t)shown->sides.at[0] * CELL_SIDE,
                      (int64_t)shown->sides.at[1] * CELL_SIDE);
}
