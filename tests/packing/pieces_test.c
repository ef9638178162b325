/* The named sets, the notation that picks from them, the forms of pieces, and their names.
 * Time: 1 s */
#include "packing/puzzle.h"
#include "shape/naive_forms.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

static polya_puzzle *with_set(const char *set, bool flips)
{
    polya_puzzle *puzzle = NULL;
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    REQUIRE_OK(polya_puzzle_set_flips(ctx, puzzle, flips));
    REQUIRE_OK(polya_puzzle_add_pieces(ctx, puzzle, set));
    return puzzle;
}

/* So many different connected shapes of one size are all that there are: OEIS A000105, A000988 and
 * A000162. */
static void each_set_has_all_shapes_of_its_kind(void)
{
    static const struct {
        const char *set;
        uint32_t size, shapes;
        bool is_flat, flips;
    } cases[] = {{"monomino", 1, 1, true, true},     {"domino", 2, 1, true, true},
                 {"tromino", 3, 2, true, true},      {"tetromino", 4, 5, true, true},
                 {"Pentominoes", 5, 12, true, true}, {"hexomino", 6, 35, true, true},
                 {"tricube", 3, 2, true, true},      {"tetracube", 4, 8, false, true},
                 {"pentacube", 5, 29, false, true},  {"one-sided-pentomino", 5, 18, true, false}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_puzzle *puzzle = with_set(cases[i].set, cases[i].flips);
        polya_puzzle *connected = NULL;
        REQUIRE_OK(polya_puzzle_new(ctx, &connected));
        CU_ASSERT_EQUAL(puzzle->shape_count, cases[i].shapes);
        CU_ASSERT_EQUAL(polya_puzzle_piece_count(puzzle), cases[i].shapes);
        for (uint32_t piece = 0; piece < polya_puzzle_piece_count(puzzle); piece++) {
            const listed_piece *listed = &puzzle->listed[piece];
            cell_list cells;
            piece_form_cells(&cells, listed->drawn);
            CU_ASSERT_EQUAL(cells.count, cases[i].size);
            CU_ASSERT(!cases[i].is_flat || piece_form_sides(listed->drawn).at[2] == 1);
            CU_ASSERT_EQUAL(listed->mark, (uint32_t)listed->name[0]);
            REQUIRE_OK(
                polya_puzzle_add_piece(ctx, connected, 0, cells.cells[0].at, cells.count, 1, 1));
        }
        polya_puzzle_free(connected);
        polya_puzzle_free(puzzle);
    }
}

static void the_notation_picks_pieces_and_copies(void)
{
    static const char *const cases[][2] = {{"pentomino:LUP", "L1-1 U1-1 P1-1 "},
                                           {"pentomino:yy", "Y2-2 "},
                                           {"one-sided-pentomino:Ff", "F1-1 f1-1 "},
                                           {"tromino=0..2", "I0-2 L0-2 "},
                                           {"tetromino:T=2,SL=0..1,O", "T2-2 S0-1 L0-1 O1-1 "},
                                           {"VL=3,v", "V4-4 L3-3 "},
                                           {"domino=any", "I0-2147483647 "}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_puzzle *puzzle = with_set(cases[i][0], true);
        char text[64] = "";
        for (size_t piece = 0; piece < puzzle->listed_count; piece++)
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s%u-%u ",
                     polya_puzzle_piece_name(puzzle, (uint32_t)piece), puzzle->listed[piece].least,
                     puzzle->listed[piece].most);
        EXPECT_TEXT(text, cases[i][1]);
        polya_puzzle_free(puzzle);
    }
    static const char *const refusals[][2] = {
        {"pentomino:Q", "the letters FILNPTUVWXYZ, and not 'Q'"},
        {"pentomino:", "and not ''"},
        {"pentomino:L,", "and not ''"},
        {"domino=", "'' is not N, MIN..MAX or any"},
        {"domino=3..2", "'3..2' is not"},
        {"domino=-1", "'-1' is not"},
        {"domino=2147483648", "is not N"},
        {"domino=2,3", "take commas"},
        {"dominos", "no set of pieces"}};
    polya_puzzle *puzzle = with_set("V", true);
    for (size_t i = 0; i < LENGTH(refusals); i++)
        EXPECT_FAILURE(polya_puzzle_add_pieces(ctx, puzzle, refusals[i][0]), POLYA_EINPUT,
                       refusals[i][1]);
    EXPECT_FAILURE(polya_puzzle_set_flips(ctx, puzzle, false), POLYA_EINPUT, "before adding");
    polya_puzzle_free(puzzle);
}

/* Stored plans number the placements from that position. */
static void a_shape_lies_as_its_greatest_record(void)
{
    for (int turn = 0; turn < 200; turn++) {
        plain_shape shape = {0};
        for (int32_t i = 0; i < 4 * 3 * 3; i++)
            if (i == 0 || random_below(4) == 0)
                memcpy(shape.cells[shape.count++], (int32_t[]){i % 3, i / 9, i / 3 % 3},
                       sizeof *shape.cells);
        polya_puzzle *puzzle = NULL;
        REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
        REQUIRE_OK(polya_puzzle_add_named_piece(ctx, puzzle, NULL, shape.cells[0], NULL,
                                                shape.count, 1, 1));
        cell_list cells;
        piece_form_cells(&cells, puzzle->shapes[0].form);
        const plain_shape turned = plain_shape_from(cells.cells[0].at, cells.count);
        const plain_record records[] = {plain_record_of(&turned), plain_canonical(&shape, false)};
        CU_ASSERT(memcmp(&records[0], &records[1], sizeof *records) == 0);
        polya_puzzle_free(puzzle);
    }
}

static void packings_give_the_names_of_their_pieces(void)
{
    static const int32_t rod[] = {0, 0, 0, 1, 0, 0, 2, 0, 0};
    static const char *const wanted[] = {"Würfel\n1", "短", "短", "б"};
    polya_puzzle *puzzle = NULL;
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    REQUIRE_OK(polya_puzzle_add_named_piece(ctx, puzzle, wanted[0], rod, NULL, 3, 1, 1));
    REQUIRE_OK(polya_puzzle_add_named_piece(ctx, puzzle, wanted[1], rod, NULL, 2, 2, 2));
    REQUIRE_OK(polya_puzzle_add_named_piece(ctx, puzzle, wanted[3], rod, NULL, 2, 0, 9));
    EXPECT_FAILURE(polya_puzzle_add_named_piece(ctx, puzzle, "\374", rod, NULL, 1, 1, 1),
                   POLYA_EINPUT, "UTF-8");
    REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, 9, 1, 1));
    CU_ASSERT_PTR_NULL(polya_puzzle_piece_name(puzzle, 3));
    polya_packings *packings = NULL;
    REQUIRE_OK(polya_packings_open_any(ctx, &packings, puzzle, POLYA_UP_TO_NONE));
    polya_puzzle_free(puzzle);
    const int32_t *cells = NULL;
    uint32_t count = 0;
    REQUIRE_OK(polya_packings_next(ctx, &cells, &count, packings));
    for (uint32_t piece = 0; piece < LENGTH(wanted); piece++)
        EXPECT_TEXT(polya_packings_piece_name(packings, piece), wanted[piece]);
    CU_ASSERT_PTR_NULL(polya_packings_piece_name(packings, LENGTH(wanted)));
    REQUIRE_OK(polya_packings_next(ctx, &cells, &count, packings));
    CU_ASSERT_PTR_NULL(cells);
    polya_packings_free(packings);
}

SUITE(TEST(each_set_has_all_shapes_of_its_kind), TEST(the_notation_picks_pieces_and_copies),
      TEST(a_shape_lies_as_its_greatest_record), TEST(packings_give_the_names_of_their_pieces));
