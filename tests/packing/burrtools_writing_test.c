/* Files for BurrTools: they show the packings, and read back as the same problem.
 * Time: 2 s */
#include "packing/saved_problem.h"
#include "packing/solutions.h"
#include "support/harness.h"
#include "support/notes.h"

#include <string.h>

enum { MOST_COMPARED = 300, MOST_CELLS = 12 };

static polya_puzzle *new_puzzle(bool flips, bool are_distinct)
{
    polya_puzzle *puzzle = NULL;
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    REQUIRE_OK(polya_puzzle_set_flips(ctx, puzzle, flips));
    REQUIRE_OK(polya_puzzle_set_distinct(ctx, puzzle, are_distinct));
    return puzzle;
}

static polya_packings *opened(const polya_puzzle *puzzle, polya_up_to up_to)
{
    polya_packings *packings = NULL;
    REQUIRE_OK(polya_packings_open(ctx, &packings, puzzle, up_to));
    return packings;
}

static polya_status write_out(uint64_t *count, const polya_puzzle *puzzle, polya_up_to up_to,
                              uint64_t most)
{
    polya_packings *packings = opened(puzzle, up_to);
    FILE *to = fopen(scratch_path("out").text, "w");
    REQUIRE(to);
    watch_notes();
    const polya_status status =
        polya_packings_write_burrtools(ctx, count, to, "out", packings, most);
    fclose(to);
    polya_packings_free(packings);
    return status;
}

static polya_puzzle *read_back(bool are_distinct)
{
    polya_puzzle *puzzle = new_puzzle(true, are_distinct);
    REQUIRE_OK(polya_puzzle_read_figure(ctx, puzzle, scratch_path("out").text, 0));
    return puzzle;
}

/* It stops at MOST_COMPARED. */
static uint64_t counted(const polya_puzzle *puzzle, polya_up_to up_to)
{
    polya_packings *packings = opened(puzzle, up_to);
    uint64_t count = 0;
    for (const packing *found = NULL; count < MOST_COMPARED; count++) {
        REQUIRE_OK(packings_next(packings, &found));
        if (!found)
            break;
    }
    polya_packings_free(packings);
    return count;
}

/* Makes a piece of the next few cells, which need not touch, so that there is a packing. A coloured
 * one fits there since each colour may lie on itself. */
static uint32_t cut_piece(polya_puzzle *puzzle, const figure_cell *cells, uint32_t left,
                          bool has_ranges)
{
    const uint32_t size = (uint32_t)smaller(1 + random_below(5), left);
    const bool has_colors = random_below(3) == 0;
    int32_t at[MOST_CELLS][3];
    uint8_t colors[MOST_CELLS];
    for (uint32_t i = 0; i < size; i++) {
        memcpy(at[i], cells[i].at.at, sizeof *at);
        colors[i] = has_colors ? cells[i].color : 0;
    }
    const bool has_range = has_ranges && random_below(2);
    const uint32_t most = has_range && random_below(2) ? POLYA_ANY_NUMBER : 1;
    REQUIRE_OK(
        polya_puzzle_add_named_piece(ctx, puzzle, NULL, *at, colors, size, !has_range, most));
    /* Placing takes the first of the twins that has a copy left, which must be this one. */
    if (!has_colors && random_below(5) == 0 && !(puzzle->tells_apart && has_ranges))
        REQUIRE_OK(polya_puzzle_place(ctx, puzzle, *at, size));
    return size;
}

static polya_puzzle *random_puzzle(void)
{
    static const int32_t boxes[][3] = {{2, 2, 2}, {3, 2, 2}, {3, 3, 1}, {4, 3, 1}, {2, 4, 1}};
    const int32_t *box = boxes[random_below(LENGTH(boxes))];
    const uint32_t volume = (uint32_t)(box[0] * box[1] * box[2]);
    polya_puzzle *puzzle = new_puzzle(box[2] > 1 || random_below(3) == 0, random_below(4) == 0);
    const uint64_t colors = random_below(2) ? 1 : 3;
    const uint32_t holes = random_below(2) ? 0 : (uint32_t)random_below(3);
    const uint32_t first_optional = holes > 0 ? (uint32_t)random_below(volume - holes) : volume;
    figure_cell cells[MOST_CELLS] = {0};
    for (int32_t i = 0; i < (int32_t)volume; i++) {
        cells[i] = (figure_cell){.at = {{i % box[0] - 1, i / box[0] % box[1], i / box[0] / box[1]}},
                                 .is_optional = (uint32_t)i >= first_optional,
                                 .color = (uint8_t)random_below(colors)};
        cells[i].at.at[2] += 2;
        REQUIRE_OK(puzzle_add_cell(&ctx->why, puzzle, cells[i]));
    }
    puzzle_allow_color(puzzle, 1, 1);
    puzzle_allow_color(puzzle, 2, 2);
    puzzle_allow_color(puzzle, 1, 1 + (uint32_t)random_below(2));
    const bool has_ranges = random_below(2);
    for (uint32_t cut = 0; cut < volume - holes;)
        cut += cut_piece(puzzle, cells + cut, volume - holes - cut, has_ranges);
    if (holes > 0 && random_below(4) > 0)
        REQUIRE_OK(polya_puzzle_set_holes(ctx, puzzle, (uint32_t)random_below(holes + 1),
                                          holes + (uint32_t)random_below(2)));
    return puzzle;
}

/* The same cells are filled, and two of them share a copy just if they share a piece. */
static void expect_shown(const saved_problem *problem, int assembly, const polya_puzzle *puzzle,
                         const packing *found)
{
    saved_filling fillings[SAVED_MAX_CELLS];
    saved_problem_assemble(fillings, problem, assembly);
    int copies[MOST_CELLS];
    for (uint32_t i = 0; i < found->cell_count; i++) {
        const cell at = cell_difference(found->cells[i].at, puzzle->cells[0].at);
        const saved_filling shown = fillings[saved_problem_find_cell(problem, at.at)];
        copies[i] = shown.copy;
        REQUIRE(shown.copy > 0);
        EXPECT_TEXT(problem->shapes[shown.shape].name, found->names[found->cells[i].piece]);
        if (puzzle->flips && puzzle->fixed_count == 0 && puzzle->least_holes == 0)
            CU_ASSERT_EQUAL(shown.color, found->colors[i]);
        for (uint32_t j = 0; j < i; j++)
            REQUIRE((copies[i] == copies[j]) == (found->cells[i].piece == found->cells[j].piece));
    }
    uint32_t filled = 0;
    for (uint32_t i = 0; i < puzzle->cell_count; i++)
        filled +=
            fillings[i].copy > 0 && strcmp(problem->shapes[fillings[i].shape].name, "Hole") != 0;
    CU_ASSERT_EQUAL(filled, found->cell_count);
}

static void expect_all_shown(const polya_puzzle *puzzle, polya_up_to up_to, uint64_t count)
{
    saved_problem *problem = saved_problem_load(scratch_path("out").text);
    REQUIRE(problem->assembly_count == (int)count);
    CU_ASSERT_EQUAL(problem->stated_assemblies, (int)count);
    CU_ASSERT_EQUAL(problem->state, count < MOST_COMPARED ? 2 : 3);
    polya_packings *packings = opened(puzzle, up_to);
    for (int i = 0; i < problem->assembly_count; i++) {
        const packing *found = NULL;
        REQUIRE_OK(packings_next(packings, &found));
        REQUIRE(found);
        expect_shown(problem, i, puzzle, found);
    }
    polya_packings_free(packings);
    saved_problem_free(problem);
}

static void random_puzzles_are_shown_and_read_back(void)
{
    for (uint64_t round = 0; round < by_size(30, 150, 3000); round++) {
        polya_puzzle *puzzle = random_puzzle();
        /* Pins may keep pre-placed pieces from changing places. */
        const polya_up_to up_to =
            puzzle->fixed_count > 1 ? POLYA_UP_TO_NONE : (polya_up_to)random_below(3);
        uint64_t count = 0;
        REQUIRE_OK(write_out(&count, puzzle, up_to, MOST_COMPARED));
        REQUIRE(count > 0);
        expect_all_shown(puzzle, up_to, count);
        polya_puzzle *again = read_back(puzzle->tells_apart);
        CU_ASSERT_EQUAL(counted(again, up_to), count);
        polya_puzzle_free(again);
        polya_puzzle_free(puzzle);
    }
}

static polya_puzzle *in_box(const char *set, uint32_t columns, uint32_t rows)
{
    polya_puzzle *puzzle = new_puzzle(true, false);
    REQUIRE_OK(polya_puzzle_add_pieces(ctx, puzzle, set));
    REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, columns, rows, 1));
    return puzzle;
}

/* Frees the puzzle. */
static void expect_round_trip(polya_puzzle *puzzle, const char *note, uint64_t wanted)
{
    uint64_t count = 0;
    REQUIRE_OK(write_out(&count, puzzle, POLYA_UP_TO_ROTATION_REFLECTION, UINT64_MAX));
    EXPECT_NOTE(note);
    CU_ASSERT_EQUAL(count, wanted);
    polya_puzzle *again = read_back(false);
    CU_ASSERT_EQUAL(counted(again, POLYA_UP_TO_ROTATION_REFLECTION), wanted);
    polya_puzzle_free(again);
    polya_puzzle_free(puzzle);
}

/* Between the two ends of a 2x5 strip, three dominoes lie in 3 ways, of which two are alike. */
static void pieces_that_are_placed_apart_keep_their_symmetry(void)
{
    polya_puzzle *puzzle = in_box("domino=any", 5, 2);
    REQUIRE_OK(polya_puzzle_place(ctx, puzzle, (int32_t[]){0, 0, 0, 0, 1, 0}, 2));
    REQUIRE_OK(polya_puzzle_place(ctx, puzzle, (int32_t[]){4, 0, 0, 4, 1, 0}, 2));
    expect_round_trip(puzzle, "out: BurrTools has no pre-placed pieces", 2);
}

/* Two As fill a cube in one way, and so do two Bs. Only equal ranges make those the same. */
static void any_number_stays_more_than_a_bound(void)
{
    static const char *const sets[] = {"soma:A=any,B=0..2", "soma:AB=any"};
    for (size_t i = 0; i < LENGTH(sets); i++) {
        polya_puzzle *puzzle = new_puzzle(true, false);
        REQUIRE_OK(polya_puzzle_add_pieces(ctx, puzzle, sets[i]));
        REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, 2, 2, 2));
        expect_round_trip(puzzle, NULL, 2 - i);
    }
}

static void names_stay_text(void)
{
    static const char *const names[][2] = {
        {"<a> & \"b\" 'c'", "<a> & \"b\" 'c'"},
        {"\320\226 \351\215\265 \360\237\247\251", "\320\226 \351\215\265 \360\237\247\251"},
        {"a\tb\nc\001", "a\tb\nc\357\277\275"}};
    const int32_t bar[] = {0, 0, 0, 1, 0, 0, 2, 0, 0};
    polya_puzzle *puzzle = new_puzzle(true, false);
    for (uint32_t i = 0; i < LENGTH(names); i++)
        REQUIRE_OK(polya_puzzle_add_named_piece(ctx, puzzle, names[i][0], bar, NULL, i + 1, 1, 1));
    REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, 6, 1, 1));
    expect_round_trip(puzzle, NULL, 3);
    polya_puzzle *again = read_back(false);
    for (uint32_t i = 0; i < LENGTH(names); i++)
        EXPECT_TEXT(polya_puzzle_piece_name(again, i), names[i][1]);
    polya_puzzle_free(again);
}

static void congruent_pieces_are_one_shape_with_their_names(void)
{
    polya_puzzle *puzzle = new_puzzle(true, false);
    for (int i = 0; i < 100; i++) {
        char name[16];
        snprintf(name, sizeof name, "P%d", i);
        REQUIRE_OK(polya_puzzle_add_named_piece(ctx, puzzle, name, (int32_t[3]){0}, NULL, 1, 0, 1));
    }
    REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, 2, 1, 1));
    expect_round_trip(puzzle, NULL, 1);
    polya_puzzle *again = read_back(false);
    const char *name = polya_puzzle_piece_name(again, 0);
    CU_ASSERT(strstr(name, "P0, P1, P2, ") == name);
    EXPECT_TEXT(strrchr(name, ','), ", ...");
    polya_puzzle_free(again);
}

static void what_the_format_cannot_hold_is_refused(void)
{
    uint64_t count = 0;
    polya_puzzle *puzzle = new_puzzle(false, false);
    REQUIRE_OK(polya_puzzle_add_pieces(ctx, puzzle, "domino=any"));
    REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, 64, 1, 1));
    for (int32_t color = 1; color <= 63; color++)
        REQUIRE_OK(polya_puzzle_color_cells(ctx, puzzle, (int32_t[3]){color}, 1, (uint32_t)color));
    EXPECT_FAILURE(write_out(&count, puzzle, POLYA_UP_TO_NONE, 1), POLYA_ELIMIT, "63 colours");
    polya_puzzle_free(puzzle);

    puzzle = in_box("domino=0", 2, 1);
    REQUIRE_OK(polya_puzzle_set_holes(ctx, puzzle, 2, 2));
    EXPECT_FAILURE(write_out(&count, puzzle, POLYA_UP_TO_NONE, 1), POLYA_EINPUT, "one piece");
    polya_puzzle_free(puzzle);

    /* A far cell makes a box that leaves room for a few solutions, and then for none. */
    for (int32_t rows = 8159; rows <= 8160; rows++) {
        puzzle = in_box("domino=any", 6, 6);
        REQUIRE_OK(polya_puzzle_add_cells(ctx, puzzle, (int32_t[]){8191, rows - 1, 0}, 1, true));
        EXPECT_FAILURE(write_out(&count, puzzle, POLYA_UP_TO_NONE, UINT64_MAX), POLYA_ELIMIT,
                       rows == 8159 ? "64 MB, which holds only" : "shapes are too large");
        polya_puzzle_free(puzzle);
    }
}

SUITE(TEST(random_puzzles_are_shown_and_read_back),
      TEST(pieces_that_are_placed_apart_keep_their_symmetry),
      TEST(any_number_stays_more_than_a_bound), TEST(names_stay_text),
      TEST(congruent_pieces_are_one_shape_with_their_names),
      TEST(what_the_format_cannot_hold_is_refused));
