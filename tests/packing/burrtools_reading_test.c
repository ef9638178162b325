/* What BurrTools' files mean. Every count of a file that BurrTools can load is also its own, with
 * no rotation or mirror image removed. Time: 1 s */
#include "base/text.h"
#include "packing/puzzle.h"
#include "support/harness.h"
#include "support/notes.h"

#include <string.h>

#define ROW(length, cells) "<voxel x='" #length "' y='1' z='1' type='0'>" cells "</voxel>"
#define USE(id, least, most) "<shape id='" #id "' min='" #least "' max='" #most "'/>"
#define PAIR(piece, result) "<pair piece='" #piece "' result='" #result "'/>"

/* The first shape is the result. The shapes are on line 2, and the problem is on line 3. */
typedef struct {
    uint32_t colors;
    const char *shapes, *attributes, *uses, *pairs;
} problem_text;

static path_name saved(problem_text problem)
{
    const path_name path = scratch_path("in");
    FILE *to = fopen(path.text, "w");
    REQUIRE(to);
    fputs("<puzzle version='2'><colors>", to);
    for (uint32_t i = 0; i < problem.colors; i++)
        fputs("<color red='0' green='0' blue='0'/>", to);
    fprintf(to,
            "</colors>\n<shapes>%s</shapes>\n<problems><problem %s><shapes>%s</shapes>"
            "<result id='0'/><bitmap>%s</bitmap></problem></problems></puzzle>",
            problem.shapes, problem.attributes, problem.uses, problem.pairs);
    REQUIRE(fclose(to) == 0);
    return path;
}

static polya_puzzle *new_puzzle(void)
{
    polya_puzzle *puzzle = NULL;
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    watch_notes();
    return puzzle;
}

/* Frees the puzzle. */
static uint64_t packings_of(polya_puzzle *puzzle)
{
    polya_packings *packings = NULL;
    REQUIRE_OK(polya_packings_open(ctx, &packings, puzzle, POLYA_UP_TO_NONE));
    uint64_t count = 0;
    const int32_t *cells = NULL;
    for (uint32_t cell_count = 0;; count++) {
        REQUIRE_OK(polya_packings_next(ctx, &cells, &cell_count, packings));
        if (!cells)
            break;
    }
    polya_packings_free(packings);
    polya_puzzle_free(puzzle);
    return count;
}

static void problems_have_their_assemblies(void)
{
    static const struct {
        problem_text problem;
        uint64_t count;
        const char *note;
    } cases[] = {
        /* A colour does not even lie on itself without a pair, and a pair has a direction. */
        {{2, ROW(3, "+1+2+") ROW(1, "#1"), "", USE(1, 1, 1), ""}, 1, NULL},
        {{2, ROW(4, "+1+2+2+") ROW(1, "#1"), "", USE(1, 1, 1), PAIR(0, 0)}, 2, NULL},
        {{2, ROW(4, "+1+2+2+") ROW(1, "#1"), "", USE(1, 1, 1), PAIR(0, 1)}, 3, NULL},
        {{2, ROW(4, "+1+2+2+") ROW(1, "#1"), "", USE(1, 1, 1), PAIR(1, 0)}, 1, NULL},
        {{2, ROW(4, "+1+2+2+") ROW(1, "#"), "", USE(1, 1, 1), ""}, 4, NULL},
        {{63, ROW(2, "+63+6") ROW(1, "#63"), "", USE(1, 1, 1), PAIR(62, 62) PAIR(70, 5)}, 1, NULL},
        /* Turning a piece so that only its colours move gives another assembly. */
        {{1, ROW(2, "##") ROW(2, "#1#"), "", USE(1, 1, 1), ""}, 2, NULL},
        {{0, ROW(2, "#1#2") ROW(2, "#3#3"), "", USE(1, 1, 1), ""}, 1, "in:2: ignoring colours"},
        {{0, ROW(5, "+#+++") ROW(2, "##"), "", USE(1, 1, 2), ""}, 5, NULL},
        {{0, ROW(5, "+#+++") ROW(2, "##"), "maxHoles='1'", USE(1, 1, 2), ""}, 3, NULL},
        {{0, ROW(4, "####") ROW(2, "##"), "maxHoles='2'", USE(1, 1, 2), ""}, 1, NULL},
        {{0, ROW(5, "+#+++") ROW(2, "##"), "maxHoles='3'", USE(1, 1, 1), ""}, 2, NULL},
        {{0, ROW(5, "+#+++") ROW(2, "##"), "maxHoles='2'", USE(1, 1, 1), ""},
         2,
         "in:3: ignoring maxHoles"},
        {{0, ROW(5, "#####") ROW(3, "#_#") ROW(1, "#"), "", USE(1, 2, 2) "<shape id='2'/>", ""},
         2,
         NULL},
        {{0, ROW(2, "##") "<voxel x='4' y='1' z='1' hx='2' weight='3' type='0'>_##_</voxel>", "",
          "<shape id='1' count='1'><group group='1' count='1'/></shape>", ""},
         1,
         NULL}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_puzzle *puzzle = new_puzzle();
        REQUIRE_OK(polya_puzzle_read_figure(ctx, puzzle, saved(cases[i].problem).text, 0));
        EXPECT_NOTE(cases[i].note);
        CU_ASSERT_EQUAL(packings_of(puzzle), cases[i].count);
    }
}

static void twins_are_told_apart_only_on_request(void)
{
    const path_name path = saved((problem_text){0, ROW(4, "####") ROW(2, "##") ROW(3, "_##"), "",
                                                USE(1, 1, 1) USE(2, 1, 1), ""});
    for (int are_distinct = 0; are_distinct < 2; are_distinct++) {
        polya_puzzle *puzzle = new_puzzle();
        REQUIRE_OK(polya_puzzle_set_distinct(ctx, puzzle, are_distinct));
        REQUIRE_OK(polya_puzzle_read_figure(ctx, puzzle, path.text, 0));
        EXPECT_NOTE(are_distinct ? NULL : "in:2: reading the shape S3 as a copy");
        CU_ASSERT_EQUAL(packings_of(puzzle), are_distinct ? 2 : 1);
    }
}

static void the_limit_on_holes_follows_the_copies_in_force(void)
{
    const path_name path =
        saved((problem_text){0, ROW(5, "+#+++") ROW(2, "##"), "maxHoles='1'", USE(1, 1, 1), ""});
    polya_puzzle *puzzle = new_puzzle();
    REQUIRE_OK(polya_puzzle_set_copies(ctx, puzzle, 0, POLYA_ANY_NUMBER));
    REQUIRE_OK(polya_puzzle_read_figure(ctx, puzzle, path.text, 0));
    EXPECT_NOTE(NULL);
    CU_ASSERT_EQUAL(packings_of(puzzle), 3);
}

static void a_name_is_kept_as_far_as_it_fits(void)
{
    char name[2 * 200 + 1] = "";
    for (char *end = name; end < name + sizeof name - 1;)
        end = stpcpy(end, "\320\226");
    char *shapes = text_format(ROW(3, "###") "<voxel x='1' y='1' z='1' name='&lt;\351\215\265 &amp;"
                                             "'>#</voxel><voxel x='2' y='1' z='1' name='%s'>##"
                                             "</voxel>",
                               name);
    const path_name path = saved((problem_text){0, shapes, "", USE(1, 1, 1) USE(2, 1, 1), ""});
    free(shapes);
    polya_puzzle *puzzle = new_puzzle();
    REQUIRE_OK(polya_puzzle_read_pieces(ctx, puzzle, path.text, POLYA_SHAPES_DETECT));
    EXPECT_NOTE("the first 254 bytes");
    name[254] = '\0';
    EXPECT_TEXT(polya_puzzle_piece_name(puzzle, 0), "<\351\215\265 &");
    EXPECT_TEXT(polya_puzzle_piece_name(puzzle, 1), name);
    polya_puzzle_free(puzzle);
}

static void faults_are_named_with_their_line(void)
{
    static const struct {
        problem_text problem;
        const char *refusal;
    } cases[] = {
        {{2, ROW(1, "#3"), "", USE(0, 1, 1), ""}, "in:2: a cell's colour must be from 1 to 2"},
        {{70, ROW(1, "#64"), "", USE(0, 1, 1), ""}, "from 1 to 63"},
        {{70, ROW(1, "#257"), "", USE(0, 1, 1), ""}, "from 1 to 63"},
        {{1, ROW(2, "#_1"), "", USE(0, 1, 1), ""}, "in:2: an empty cell cannot have a colour"},
        {{1, ROW(1, "1#"), "", USE(0, 1, 1), ""}, "in:2: a voxel's cells are"},
        {{0, ROW(2, "#+"), "", USE(0, 1, 1), ""}, "in:2: a piece cannot have optional cells"},
        {{0, ROW(3, "##"), "", USE(0, 1, 1), ""}, "in:2: this voxel does not have"},
        {{0, ROW(1, "#") ROW(1, "_"), "", USE(1, 1, 1), ""}, "in:2: the shape is empty"},
        {{0, ROW(1, "#"), "", USE(0, 2, 1), ""}, "in:3: a piece cannot be used from 2 to 1"},
        {{0, ROW(1, "#"), "maxHoles='-1'", USE(0, 1, 1), ""}, "in:3: the attribute maxHoles"},
        {{1, ROW(1, "#"), "", USE(0, 1, 1), "<pair piece='0'/>"}, "in:3: the attribute result"},
        {{0, ROW(1, "#"), "", USE(0, 1, 1) "<result id='0'/>", ""}, "a second result"},
        {{0, "<gridType type='1'/>", "", "", ""}, "type 1, of triangular prisms"},
        {{0, "<gridType type='4'/>", "", "", ""}, "type 4, of tetrahedra and octahedra"},
        {{0, "<gridType type='5'/>", "", "", ""}, "type 5, of unknown cells"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_puzzle *puzzle = new_puzzle();
        EXPECT_FAILURE(polya_puzzle_read_figure(ctx, puzzle, saved(cases[i].problem).text, 0),
                       POLYA_EINPUT, cases[i].refusal);
        polya_puzzle_free(puzzle);
    }
}

SUITE(TEST(problems_have_their_assemblies), TEST(twins_are_told_apart_only_on_request),
      TEST(the_limit_on_holes_follows_the_copies_in_force), TEST(a_name_is_kept_as_far_as_it_fits),
      TEST(faults_are_named_with_their_line));
