#include "shape/picture/diagram.h"

#include "base/array.h"
#include "base/text.h"
#include "shape/picture/floor_plan.h"
#include "shape/picture/lettering.h"
#include "shape/picture/solid_view.h"

#include <string.h>

enum {
    CAPTION_GAP = 20,
    LAYER_LETTERS = 42,
    KEY_GAP = 40,
    PLAN_GAP = 70,
    SECTION_GAP = 110,
    SWATCH_SIDE = 84,
    LEAST_KEY_WIDTH = 1800,
    ROW_OF_PLANS = 2900
};

/* Rows of that width, or wider ones if the grid would be a tower. */
static void nest_in_rows(collage *to, collage *parts, int64_t width, int gap)
{
    const size_t columns = collage_columns_within(parts, width, gap);
    collage_nest(to, parts, larger(columns, collage_columns_for_screen(parts, gap)), gap);
}

static bool has_layer(const scene *shown, int layer)
{
    for (uint32_t i = 0; i < shown->cell_count; i++)
        if (shown->cells[i].at.at[2] == layer)
            return true;
    return false;
}

/* A layer with no cell is left out, which its number shows. */
static void add_plans(collage *to, const scene *shown)
{
    const int count = shown->sides.at[2];
    collage plans = {0};
    for (int layer = 0; layer < count; layer++) {
        if (!has_layer(shown, layer))
            continue;
        const char *which = layer == 0 ? ", top" : "";
        phrase caption;
        snprintf(caption.text, sizeof caption.text, "layer %d%s", layer + 1,
                 layer == count - 1 ? ", base" : which);
        collage plan = {0};
        lettering_caption(&plan, caption.text, LAYER_LETTERS);
        floor_plan_of_layer(&plan, shown, layer);
        collage_nest(&plans, &plan, 1, CAPTION_GAP);
    }
    nest_in_rows(to, &plans, ROW_OF_PLANS, PLAN_GAP);
}

/* Returns its width. */
static int64_t add_view_and_plans(collage *to, const scene *shown)
{
    collage both = {0};
    solid_view_of_all(&both, shown);
    add_plans(&both, shown);
    return collage_nest(to, &both, 2, PLAN_GAP);
}

/* A cell as the plans have it, and the name where that says more. */
static void add_key_line(collage *to, const piece_look *look)
{
    const int inset = (SWATCH_SIDE - LINE_HEIGHT) / 2;
    char *words = text_format("= %s", look ? look->name : "empty");
    panel size = {0};
    to->is_out_of_memory |= !words;
    floor_plan_swatch(to, look, SWATCH_SIDE);
    if (words && (!look || strcmp(look->name, look->mark) != 0))
        size = lettering_lines(to, words, SWATCH_SIDE + CAPTION_GAP, inset, LETTER_SIZE);
    collage_end_panel(to, SWATCH_SIDE + CAPTION_GAP + size.width,
                      size.height > 0 ? size.height + SWATCH_SIDE - LINE_HEIGHT : SWATCH_SIDE);
    free(words);
}

/* Ends the key with the sign of an empty cell, if there is one. */
static void add_key(collage *to, collage *key, const scene *shown, int64_t width, int gap)
{
    uint32_t filled = 0;
    while (filled < shown->cell_count && shown->cells[filled].piece != EMPTY_CELL)
        filled++;
    if (filled < shown->cell_count)
        add_key_line(key, NULL);
    to->is_out_of_memory |= key->is_out_of_memory;
    if (key->count > 0)
        nest_in_rows(to, key, width > LEAST_KEY_WIDTH ? width : LEAST_KEY_WIDTH, gap);
}

static void add_tiling(collage *to, const scene *shown)
{
    bool is_marked[MOST_SCENE_PIECES] = {false};
    collage key = {0};
    floor_plan_of_tiling(to, is_marked, shown);
    for (uint32_t piece = 0; piece < shown->piece_count; piece++)
        if (is_marked[piece])
            add_key_line(&key, &shown->looks[piece]);
    add_key(to, &key, shown, (int64_t)shown->sides.at[0] * CELL_SIDE, KEY_GAP);
}

static void add_solid(collage *to, const scene *shown, bool draws_pieces)
{
    const int64_t width = add_view_and_plans(to, shown);
    collage key = {0};
    for (int piece = 0; piece < (int)shown->piece_count; piece++) {
        const piece_look *look = &shown->looks[piece];
        if (!draws_pieces && strcmp(look->name, look->mark) == 0)
            continue;
        collage entry = {0};
        add_key_line(&entry, look);
        if (draws_pieces)
            solid_view_of_piece(&entry, shown, piece);
        collage_nest(&key, &entry, 1, CAPTION_GAP);
    }
    add_key(to, &key, shown, width, draws_pieces ? PLAN_GAP : KEY_GAP);
}

void diagram_of_scene(collage *page, const scene *shown, const char *title)
{
    const bool is_flat = shown->sides.at[2] == 1;
    collage sections = {0};
    collage titled = {0};
    if (title)
        lettering_caption(&titled, title, LETTER_SIZE);
    if (is_flat)
        add_tiling(&sections, shown);
    else
        add_solid(&sections, shown, !title);
    collage_nest(&titled, &sections, 1, is_flat || title ? KEY_GAP : SECTION_GAP);
    collage_nest(page, &titled, 1, CAPTION_GAP);
}

void diagram_of_piece(collage *page, const scene *shown, const char *title)
{
    collage titled = {0};
    lettering_caption(&titled, title, LETTER_SIZE);
    if (shown->sides.at[2] == 1)
        floor_plan_of_tiling(&titled, &(bool){false}, shown);
    else
        add_view_and_plans(&titled, shown);
    collage_nest(page, &titled, 1, CAPTION_GAP);
}
