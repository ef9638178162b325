/* Figures and pieces as users draw them, and packings as polya prints them.
 * Time: 2 s */
#include "packing/puzzle.h"
#include "support/harness.h"
#include "support/notes.h"

#include <string.h>

static path_name saved(const char *name, const char *text)
{
    const path_name path = scratch_path(name);
    write_file(path.text, text, strlen(text));
    return path;
}

static polya_puzzle *with_pieces(const char *set)
{
    polya_puzzle *puzzle = NULL;
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    if (set)
        REQUIRE_OK(polya_puzzle_add_pieces(ctx, puzzle, set));
    watch_notes();
    return puzzle;
}

static void figures_have_their_cells_and_pieces(void)
{
    static const struct {
        const char *text, *set;
        uint32_t cells, placed;
        const char *note;
    } cases[] = {
        {"VVBB\nVABC\nAACC\n", "VVVV", 12, 4, NULL},
        {"VV**\nVA**\nAA**\n", "VVVV", 12, 2, "in:2: reading the cells marked A as a copy"},
        {"VVAA\nVAAA\nAAAA\n", "VVVV", 12, 1, "marked A as free"},
        {"VVxx\nVoxy\nooyy\n", "VVVV", 12, 1, NULL},
        {"AAB\nABB\n", "VV", 6, 0, NULL},
        {"* * *\n* * *\n", "VV", 6, 0, "spaced"},
        {"** **\n*   *\n", "VV", 6, 0, "in 2 parts"},
        {"0,0,0 1,0,0 0,1,0 5,0,0 6,0,0 5,1,0", "VV", 6, 0, "in 2 parts"},
        {"x,y,z\n-1,0,0\n0,0,0\n0,1,0\n", "V", 3, 0, NULL}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_puzzle *puzzle = with_pieces(cases[i].set);
        REQUIRE_OK(polya_puzzle_read_figure(ctx, puzzle, saved("in", cases[i].text).text, 0));
        REQUIRE_OK(puzzle_check_volume(&ctx->why, puzzle));
        CU_ASSERT_EQUAL(puzzle->cell_count, cases[i].cells);
        CU_ASSERT_EQUAL(puzzle->fixed_count, cases[i].placed);
        CU_ASSERT_EQUAL(puzzle->cells[0].at.at[0], 0);
        EXPECT_NOTE(cases[i].note);
        polya_puzzle_free(puzzle);
    }
}

static void burrtools_files_have_their_own_encodings(void)
{
    static const struct {
        const char *start, *encoding, *name;
        bool is_utf16;
        const char *refusal;
    } cases[] = {{"", "UTF-8", "W\303\274rfel", false, NULL},
                 {"", "ISO-8859-1", "W\374rfel", false, NULL},
                 {"", "windows-1252", "\200 \201", false, NULL},
                 {"", "utf8", "W\303\274rfel", false, NULL},
                 {"\357\273\277", "UTF-16", "W\303\274rfel", false, NULL},
                 {"", "UTF-16", "W\374rfel", true, NULL},
                 {"", "UTF-8", "W\374rfel", true, NULL},
                 {"", "UTF-8", "W\374rfel", false, "save the file as UTF-8"},
                 {"", "no-such", "", false, "unknown encoding; save the file as UTF-8"}};
    const path_name path = scratch_path("in");
    for (size_t i = 0; i < LENGTH(cases); i++) {
        char text[256];
        char wide[2 * sizeof text] = {0};
        const size_t length = (size_t)snprintf(
            text, sizeof text,
            "%s<?xml version='1.0' encoding='%s'?><puzzle><voxel x='2' y='1' z='1' name='%s'>##"
            "</voxel><problem><shape id='0'/><result id='0'/></problem></puzzle>",
            cases[i].start, cases[i].encoding, cases[i].name);
        for (size_t at = 0; at < length; at++)
            wide[2 * at] = text[at];
        write_file(path.text, cases[i].is_utf16 ? wide : text, length << cases[i].is_utf16);
        polya_puzzle *puzzle = with_pieces(NULL);
        if (cases[i].refusal)
            EXPECT_FAILURE(polya_puzzle_read_figure(ctx, puzzle, path.text, 0), POLYA_EINPUT,
                           cases[i].refusal);
        else
            REQUIRE_OK(polya_puzzle_read_figure(ctx, puzzle, path.text, 0));
        CU_ASSERT_EQUAL(puzzle->cell_count, cases[i].refusal ? 0 : 2);
        polya_puzzle_free(puzzle);
    }
}

static void drawings_have_their_pieces(void)
{
    static const struct {
        const char *text;
        polya_shapes_format format;
        uint32_t size, copies;
        const char *note;
    } cases[] = {
        {"\320\220\320\220\320\221\n\320\220\320\221\320\221\n", POLYA_SHAPES_DETECT, 3, 2, NULL},
        {"xxx\nx..\n\nxxx\nx..\n", POLYA_SHAPES_DETECT, 8, 1, "make 1 piece"},
        {"xxx\nx..\n\nxxx\nx..\n", POLYA_SHAPES_PARAGRAPHS, 4, 2, NULL},
        {"xxx\nx..\n\nxxx\nx..\n", POLYA_SHAPES_LAYERS, 8, 1, NULL},
        {"0,0,0\n1,0,0\n", POLYA_SHAPES_DETECT, 1, 2, "one cell each"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_puzzle *puzzle = with_pieces(NULL);
        REQUIRE_OK(polya_puzzle_read_pieces(ctx, puzzle, saved("in", cases[i].text).text,
                                            cases[i].format));
        CU_ASSERT_EQUAL(puzzle->shape_count, 1);
        CU_ASSERT_EQUAL(puzzle->shapes[0].form.size, cases[i].size);
        CU_ASSERT_EQUAL(puzzle->shapes[0].most, cases[i].copies);
        EXPECT_NOTE(cases[i].note);
        polya_puzzle_free(puzzle);
    }
}

static void a_piece_that_fits_nowhere_is_named(void)
{
    static const char *const notes[] = {"the piece A, of 4 cells in a box of 2x2x2, fits nowhere",
                                        NULL};
    for (uint32_t layers = 1; layers <= 2; layers++) {
        polya_puzzle *puzzle = with_pieces("LLA");
        polya_job *job = NULL;
        REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, 3, 4 / layers, layers));
        REQUIRE_OK(polya_packing_job_new(ctx, &job, puzzle, POLYA_UP_TO_NONE));
        EXPECT_NOTE(notes[layers - 1]);
        polya_job_free(job);
        polya_puzzle_free(puzzle);
    }
}

static void what_is_no_figure_is_named(void)
{
    static const char *const cases[][2] = {
        {"0,0,0\n1,0,0\n",
         "in:2: a figure is one shape, and this file has more; if each line is a cell"},
        {"5,5,5 5,5,6 5,5,5\n", "in:1: the cell 5,5,5 is repeated"},
        {"# solution 1\n**\n\n# solution 2\n**\n", "in:5: a second packing"},
        {"<svg></svg>", "an SVG picture, not a figure"},
        {"%PDF-1.4\n", "a PDF document"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_puzzle *puzzle = with_pieces(NULL);
        EXPECT_FAILURE(polya_puzzle_read_figure(ctx, puzzle, saved("in", cases[i][0]).text, 0),
                       POLYA_EINPUT, cases[i][1]);
        polya_puzzle_free(puzzle);
    }
}

/* Every piece must be in place again, under the same mark or another. */
static void expect_round_trip(const char *set, uint32_t columns, uint32_t rows, uint32_t layers,
                              uint32_t pieces)
{
    polya_puzzle *puzzle = with_pieces(set);
    polya_packings *packings = NULL;
    REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, columns, rows, layers));
    REQUIRE_OK(polya_packings_open(ctx, &packings, puzzle, POLYA_UP_TO_NONE));
    const path_name path = scratch_path("printed");
    uint64_t count = 1;
    for (int round = 0; round < 5 && count > 0; round++) {
        FILE *to = fopen(path.text, "w");
        REQUIRE(to);
        REQUIRE_OK(polya_packings_write(ctx, &count, to, path.text, packings, 1));
        fclose(to);
        if (round > 0 && count == 0)
            break;
        polya_puzzle *again = with_pieces(set);
        REQUIRE_OK(polya_puzzle_read_figure(ctx, again, path.text, 0));
        CU_ASSERT_EQUAL(again->fixed_count, pieces);
        EXPECT_NOTE(NULL);
        polya_puzzle_free(again);
    }
    polya_packings_free(packings);
    polya_puzzle_free(puzzle);
}

static void a_printed_packing_reads_back_as_itself(void)
{
    expect_round_trip("VVVV", 4, 3, 1, 4);
    expect_round_trip("VVVVLLAB", 7, 2, 2, 8);

    /* With more pieces than names, some share one. In a strip of this length they would touch. */
    enum { SIDE = 62, CELLS = 2 * SIDE };
    char cells[CELLS * sizeof "0,0,0" + 1];
    for (size_t i = 0; i < CELLS; i++)
        memcpy(cells + i * strlen("0,0,0\n"), "0,0,0\n", sizeof "0,0,0\n");
    const path_name monocubes = saved("monocubes", cells);
    expect_round_trip(monocubes.text, SIDE, 2, 1, CELLS);
    expect_round_trip(monocubes.text, 2, SIDE, 1, CELLS);
}

SUITE(TEST(figures_have_their_cells_and_pieces), TEST(drawings_have_their_pieces),
      TEST(burrtools_files_have_their_own_encodings), TEST(a_piece_that_fits_nowhere_is_named),
      TEST(what_is_no_figure_is_named), TEST(a_printed_packing_reads_back_as_itself));
