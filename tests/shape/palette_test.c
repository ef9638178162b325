/* The colours of pieces, checked pair by pair.
 * Time: 1 s */
#include "shape/picture/palette.h"
#include "support/harness.h"

static scene shown;
static piece_look looks[MOST_SCENE_PIECES];

/* Colours the scene, and returns how many colours it got. */
static uint32_t count_colors(uint32_t piece_count)
{
    shown.piece_count = piece_count;
    scene_settle(&shown);
    palette_assign(looks, &shown);
    uint32_t clashes = 0;
    for (const scene_cell *a = shown.cells; a < shown.cells + shown.cell_count; a++)
        for (const scene_cell *b = shown.cells; b < a; b++)
            clashes += a->piece != b->piece && a->piece >= 0 && b->piece >= 0 &&
                       cell_distance(a->at, b->at) == 1 &&
                       looks[a->piece].color == looks[b->piece].color;
    CU_ASSERT_EQUAL(clashes, 0);
    uint32_t colors = 0;
    for (uint32_t piece = 0; piece < piece_count; piece++) {
        uint32_t first = 0;
        while (looks[first].color != looks[piece].color)
            first++;
        colors += first == piece;
    }
    return colors;
}

/* Scattered pieces touch far more others than connected ones do. */
static void touching_pieces_differ(void)
{
    static const uint32_t counts[] = {1, 14, 15, 25, PALETTE_SIZE, 37, 60, 200, MOST_SCENE_PIECES};
    for (uint64_t round = 0; round < by_size(1, 2, 30) * LENGTH(counts); round++) {
        const uint32_t count = counts[round % LENGTH(counts)];
        const int side = 2 << random_below(4);
        shown.cell_count = count + (uint32_t)random_below(MOST_SCENE_PIECES + 1 - count);
        for (int i = 0; i < (int)shown.cell_count; i++)
            shown.cells[i] = (scene_cell){{{i % side, i / side % 8, i / side / 8}},
                                          i < (int)count ? i : (int)random_below(count + 1) - 1,
                                          0};
        CU_ASSERT(count_colors(count) >= (count <= PALETTE_SIZE ? count : PALETTE_SIZE / 2));
    }
}

static void pieces_that_all_touch_go_past_the_palette(void)
{
    enum { COUNT = 60 };
    shown.cell_count = 0;
    for (int a = 0; a < COUNT; a++) {
        for (int b = 0; b < a; b++) {
            shown.cells[shown.cell_count++] = (scene_cell){{{2 * a, 2 * b, 0}}, a, 0};
            shown.cells[shown.cell_count++] = (scene_cell){{{2 * a, 2 * b, 1}}, b, 0};
        }
    }
    CU_ASSERT_EQUAL(count_colors(COUNT), COUNT);
}

/* Only a piece of 9 cells or more touches the whole palette, and so needs a colour beyond it. */
static void there_is_a_color_for_every_piece(void)
{
    uint32_t repeats = 0;
    for (uint32_t a = 0; a <= PALETTE_SIZE + MOST_SCENE_PIECES / 9; a++)
        for (uint32_t b = 0; b < a; b++)
            repeats += palette_color(a) == palette_color(b);
    CU_ASSERT_EQUAL(repeats, 0);
}

SUITE(TEST(touching_pieces_differ), TEST(pieces_that_all_touch_go_past_the_palette),
      TEST(there_is_a_color_for_every_piece));
