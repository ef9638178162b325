/* Files of shapes as users save them: the value, the note, and the format for the other reading.
 * Time: 1 s */
#include "support/harness.h"
#include "support/notes.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *text;
    polya_shapes_format format;
    const char *lines, *note;
} reading;

static polya_status read_as_lines(char **lines, const char *bytes, size_t length,
                                  polya_shapes_format format)
{
    const path_name path = scratch_path("in");
    write_file(path.text, bytes, length);
    polya_shapes *shapes = NULL;
    size_t written = 0;
    FILE *to = open_memstream(lines, &written);
    REQUIRE(to);
    watch_notes();
    polya_status status = polya_shapes_read(ctx, &shapes, path.text, format);
    if (status == POLYA_OK)
        status = polya_shapes_write(ctx, to, "out", shapes, POLYA_SHAPES_LINES, POLYA_GZIP_NONE);
    polya_shapes_free(shapes);
    fclose(to);
    return status;
}

static void expect_readings(const reading *cases, size_t count)
{
    for (const reading *next = cases; next < cases + count; next++) {
        char *lines = NULL;
        REQUIRE_OK(read_as_lines(&lines, next->text, strlen(next->text), next->format));
        EXPECT_TEXT(lines, next->lines);
        EXPECT_NOTE(next->note);
        free(lines);
    }
}

#define DETECT POLYA_SHAPES_DETECT
#define CELL "0,0,0\n"
#define DOMINO "0,0,0 1,0,0\n"
#define BEND "0,0,0 1,0,0 1,1,0\n"
#define SQUARE "0,0,0 0,1,0 1,0,0 1,1,0\n"

static void spreadsheets_give_their_shapes(void)
{
    static const reading cases[] = {
        {"0,0,0\n1,0,0\n1,1,0\n", DETECT, CELL CELL CELL, "3 shapes of one cell each"},
        {"0,0,0\n1,0,0\n1,1,0\n", POLYA_SHAPES_LINES, CELL CELL CELL, NULL},
        {"0,0,0\n1,0,0\n1,1,0\n", POLYA_SHAPES_CELLS, BEND, NULL},
        {"0 0 0 # first\n1.0 0.0 0.0\n", POLYA_SHAPES_CELLS, DOMINO, NULL},
        {"0.0e+00 0.0e+00 1.2e+01\n1E+00 0 12\n", POLYA_SHAPES_CELLS, DOMINO, NULL},
        {"sep=;\n0;0;0;1;0;0\n", DETECT, DOMINO, NULL},
        {"x,y\n0,0\n1,0\n", DETECT, DOMINO, "taking z as 0"},
        {"x,y,z\n", DETECT, "", "no row"},
        {"shape,x,y,z\n#1,0,0,0\n# note\nTotal,0,0,0\n", DETECT, CELL CELL,
         "in:4: reading the row 'Total'"},
        {CELL CELL, DETECT, CELL CELL, NULL},
        {"\"0\",\"0\",\"0\",\"1\",\"0\",\"0\"\r\n\"5\",\"5\",\"-5\",\"\",\"\",\"\"", DETECT,
         DOMINO CELL, NULL},
        {"0\t0\t0\t1\t0\t0\n", DETECT, DOMINO, NULL},
        {"x,y,z\n0,0,0\n1,0,0\n\n1,1,0\n", DETECT, BEND, NULL},
        {"\"Z\";\"Y\";\"X\"\n0;0;0\n0;0;1\n", DETECT, DOMINO, NULL},
        {"shape,x,y,z\na,0,0,0\n,1,0,0\nb,0,0,0\n", DETECT, DOMINO CELL, NULL},
        {",x,y,z\n0,0,0,0\n1,1,0,0\n", DETECT, DOMINO, "in:1: ignoring the column ''"},
        {"My shapes,,\n\nx,y,z\n0,0,0\n1,0,0\n", DETECT, DOMINO, "in:1: ignoring the titles"},
        {"x1,y1,z1,x2,y2,z2\n0,0,0,1,0,0\n0,0,0\n", DETECT, DOMINO CELL, NULL},
        {"name,cells\n\"a,\nb\",\"0,0,0 1,0,0\"\n", DETECT, DOMINO, "the column 'name'"}};
    expect_readings(cases, LENGTH(cases));
}

static void json_gives_its_shapes(void)
{
    static const reading cases[] = {
        {"[[0,0,0],\n [1,0,0]]", DETECT, DOMINO, NULL},
        {"[\n [\n  0,\n  0,\n  0\n ]\n]", DETECT, CELL, NULL},
        {"[[[0,0,0],[1,0,0]],[[1,1,0]]]", DETECT, DOMINO CELL, NULL},
        {"[[[0,0,0],[1,0,0]],\n [[1,1,0]],\n", DETECT, DOMINO CELL, NULL},
        {"[[0,0,0],[1,0,0]]\n[[1,1,0]]\n", DETECT, DOMINO CELL, NULL},
        {"[[0,0,0],[1,0,0]]\n[[1,1,0]]\n", POLYA_SHAPES_JSON, DOMINO CELL, NULL},
        {"[\"0,0,0\", \"1,0,0\"]", DETECT, DOMINO, NULL},
        {"[\"0,0,0 1,0,0\", \"0,0,0\"]", DETECT, DOMINO CELL, NULL},
        {"[{\"x\": 0, \"y\": 0, \"z\": 0}, {\"x\": 1.0, \"y\": 0, \"z\": 0}]", DETECT, DOMINO,
         NULL},
        {"{\"shapes\": [{\"id\": 7, \"cells\": [[0,0,0],[1,0,0]]}]}", DETECT, DOMINO,
         "the key 'id'"},
        {"[[0,0,0,1,0,0],\n [0,0,0,1,0,0,1,1,0]]", DETECT, DOMINO BEND, NULL},
        {"[(0, 0, 0), (1, 0, 0),\n (1, 1, 0)]", DETECT, DOMINO CELL, "leaves its list open"},
        {"[(0, 0, 0), (1, 0, 0),\n (1, 1, 0)]", POLYA_SHAPES_CELLS, BEND, NULL},
        {"{{0,0,0}}\n{{0,0,0},{1,0,0},\n {1,1,0}}", DETECT, CELL DOMINO CELL, "in:2: reading each"},
        {"[[(0,0,0), (1,0,0)],\n [(1,1,0)]]", DETECT, DOMINO CELL, NULL},
        {"[[(0,0,0), (1,0,0)], [(1,1,0)]]", DETECT, BEND, "all the lists of this line"}};
    expect_readings(cases, LENGTH(cases));
}

static void drawings_give_their_shapes(void)
{
    static const reading cases[] = {
        {"**\n# note\n**\n", DETECT, "0,0,0 0,0,1 1,0,0 1,0,1\n",
         "in:2: this comment ends a layer"},
        {"**\n# note\n**\n", POLYA_SHAPES_COMMENTED, SQUARE, NULL},
        {"# top\n** # row\n**\n# end\n\n", DETECT, SQUARE, NULL},
        {" * *\n   *\n", POLYA_SHAPES_SPACED, BEND, NULL},
        {"11\n01\n", DETECT, SQUARE, "in:2: reading '0' as a cell"},
        {"11\n01\n", POLYA_SHAPES_MATRIX, BEND, NULL},
        {"1 1\n0 1\n", POLYA_SHAPES_MATRIX, BEND, NULL},
        {"1.0e+00 1.0e+00\n0.0e+00 1.0e+00\n", POLYA_SHAPES_MATRIX, BEND, NULL},
        {"[[1. 1.]\n [0. 1.]]\n", POLYA_SHAPES_MATRIX, BEND, NULL},
        {"TRUE;1.0\nFALSE;1\n", POLYA_SHAPES_MATRIX, BEND, NULL},
        {"[[1, 1], [0, 1]]", POLYA_SHAPES_MATRIX, BEND, NULL},
        {"[[[1, 0]], [[true, 0]]]", POLYA_SHAPES_MATRIX, "0,0,0 0,0,1\n", NULL},
        {"11\n.1\n", POLYA_SHAPES_MATRIX, BEND, NULL},
        {"[]\n", DETECT, DOMINO, "reading '[' as a cell"},
        {"x,\"x\",\n,x,\n", POLYA_SHAPES_MATRIX, BEND, NULL},
        {"**\n\302\267*\n", DETECT, SQUARE, "reading '\302\267' as a cell"},
        {"Top\n*\n", DETECT, "0,0,0 0,1,0 1,0,0 2,0,0\n", "start a title with #"},
        {"x1\n.1\n", DETECT, BEND, NULL},
        {"**#\n", DETECT, DOMINO, "draw cells as * or o"},
        {"** # caf\351\n", DETECT, DOMINO, NULL},
        {"\342\254\233\357\270\217\342\254\233\357\270\217\n", DETECT, DOMINO, NULL},
        {"**\n\n\n# next\n**\n.*\n", POLYA_SHAPES_PARAGRAPHS, DOMINO BEND, NULL},
        {"# solution 1\nAB\n\n# solution 2\nBA\n", DETECT, DOMINO DOMINO, NULL}};
    expect_readings(cases, LENGTH(cases));
}

static void refusals_name_the_file_and_a_remedy(void)
{
    static const char *const cases[][2] = {
        {"\3\1\1\7\2\2\1\7", "a .pcube file without its header, not polycubes; put the bytes"},
        {"<?xml version=\"1.0\"?>\n<puzzle/>", "a BurrTools puzzle, not polycubes"},
        {"<svg><g/></svg>", "an SVG picture"},
        {"{\"format\": \"polya-part\"}", "a part of a count"},
        {"{\"columns\": [\"n\"]}", "JSON of another kind"},
        {"[\n[0,0,0],\n[1,0,", "in:3: malformed JSON"},
        {"[[0,0,0],\n [1,null,0]]", "shape 1: cell 2 is not x, y and z"},
        {"[[[0,0,0]],[[0,0,0,1]]]", "shape 2: cell 1 is not"},
        {"0,0,0\n#DIV/0!,0,0\n", "in:2: '#DIV/0!' is not a coordinate"},
        {"\"NaN\",\"0\",\"0\"\n", "in:1: 'NaN' is not a coordinate"},
        {"0,0,1.5e0", "'1.5e0' is not a coordinate"},
        {"0,,0,0", "cell 1 lacks a coordinate"},
        {"x,y,z\n0,0,0\n1,,0\n", "in:3: cell 1 lacks a coordinate"},
        {"x,y,z\n0,0,0,1,0,0\n", "in:2: this row has more fields"},
        {"x;y;z\n0,5;0;0\n", "in:2: cell 1 lacks a coordinate"},
        {"shape,x,y,z\na,0,0,0\nb,0,0,0\na,1,0,0\n", "in:4: the shape 'a' has rows further up"},
        {"[[1,1],\n [1,0]]", "a 0/1 matrix"},
        {"0 0 0\n1 0 0\n", "for coordinates, give"},
        {"(1,2)(3,4)\n", "a list of permutations"},
        {"a b c\na b\nc\n", "an exact cover problem"},
        {"* *\n* *\n", "spaced"},
        {"**\n\267*\n", "in:2: the byte \\xB7 is no character in UTF-8"},
        {"0,0,\033[0m", "'\\x1B' is not a coordinate"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        char *lines = NULL;
        EXPECT_FAILURE(read_as_lines(&lines, cases[i][0], strlen(cases[i][0]), DETECT),
                       POLYA_EINPUT, cases[i][1]);
        free(lines);
    }
}

/* A random walk of cells, written in each format, is read as it was and with no note. */
static void what_is_written_reads_back(void)
{
    enum { STEPS = 12 };
    for (int round = 0; round < 40; round++) {
        char walk[STEPS * sizeof "-12,-12,-12"];
        int at[3] = {0};
        size_t used = 0;
        for (uint64_t step = 1 + random_below(STEPS); step-- > 0; at[random_below(3)]++)
            used += (size_t)sprintf(walk + used, "%d,%d,%d ", at[0], -at[1], at[2]);
        char *wanted = NULL;
        REQUIRE_OK(read_as_lines(&wanted, walk, used, DETECT));

        const polya_shapes_format format = (polya_shapes_format)(POLYA_SHAPES_LINES + round % 3);
        const polya_gzip gzip =
            format == POLYA_SHAPES_LAYERS ? POLYA_GZIP_NONE : (polya_gzip)random_below(3);
        char *bytes = NULL;
        size_t length = 0;
        FILE *to = open_memstream(&bytes, &length);
        polya_shapes *shapes = NULL;
        REQUIRE_OK(polya_shapes_read(ctx, &shapes, scratch_path("in").text, DETECT));
        REQUIRE_OK(polya_shapes_write(ctx, to, "out", shapes, format, gzip));
        polya_shapes_free(shapes);
        fclose(to);

        char *again = NULL;
        REQUIRE_OK(read_as_lines(&again, bytes, length, DETECT));
        EXPECT_TEXT(again, wanted);
        EXPECT_NOTE(NULL);
        free(again);
        free(bytes);
        free(wanted);
    }
}

SUITE(TEST(spreadsheets_give_their_shapes), TEST(json_gives_its_shapes),
      TEST(drawings_give_their_shapes), TEST(refusals_name_the_file_and_a_remedy),
      TEST(what_is_written_reads_back));
