/* Canonical forms and files. */
/* Time: 1 s */
#include "shape/naive_forms.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

/* Grows mostly at its newest cell, so that its box is large. */
static plain_shape random_shape(uint32_t count)
{
    plain_shape shape = {1, {{-3, 1000, 7}}};
    while (shape.count < count) {
        int32_t *next = shape.cells[shape.count];
        memcpy(next, shape.cells[random_below(8) ? shape.count - 1 : random_below(shape.count)],
               sizeof *shape.cells);
        next[random_below(3)] += random_below(5) ? 1 : -1;
        bool is_new = true;
        for (uint32_t i = 0; i < shape.count; i++)
            is_new &= memcmp(next, shape.cells[i], sizeof *shape.cells) != 0;
        shape.count += is_new;
    }
    return shape;
}

/* Since the form is one of the shape's own orientations, different shapes cannot share it. */
static void forms_are_the_greatest_record_from_every_orientation(void)
{
    for (int round = 0; round < 120; round++) {
        const plain_shape shape =
            random_shape(1 + (uint32_t)random_below(round % 2 ? 9 : PLAIN_MAX_CELLS));
        const plain_shape mirrored = plain_turned(&shape, 1);
        const plain_record wanted[3] = {plain_canonical(&shape, false),
                                        plain_canonical(&mirrored, false),
                                        plain_canonical(&shape, true)};
        size_t faults = 0;
        for (unsigned i = 0; i < 3 * 48; i++) {
            const polya_polycube_kind kind = (polya_polycube_kind)(i / 48);
            plain_shape form = plain_turned(&shape, i % 48);
            const plain_record given = plain_record_of(&form);
            REQUIRE_OK(polya_polycube_canonicalize(ctx, form.cells[0], form.count, kind));
            const plain_record got = plain_record_of(&form);
            faults += memcmp(&got,
                             kind == POLYA_POLYCUBE_FIXED
                                 ? &given
                                 : &wanted[kind == POLYA_POLYCUBE_FREE ? 2 : i % 2],
                             sizeof got) != 0;
        }
        CU_ASSERT_EQUAL(faults, 0);
    }
}

static polya_status convert(const char *to, const char *from, polya_shapes_format format,
                            polya_gzip gzip)
{
    polya_shapes *shapes = NULL;
    FILE *file = fopen(to, "wb");
    REQUIRE(file);
    polya_status status = polya_shapes_read(ctx, &shapes, from, POLYA_SHAPES_DETECT);
    if (status == POLYA_OK)
        status = polya_shapes_write(ctx, file, to, shapes, format, gzip);
    polya_shapes_free(shapes);
    fclose(file);
    return status;
}

enum { MOST_BYTES = 1 << 20 };

static size_t read_bytes(uint8_t *bytes, const char *path)
{
    FILE *file = fopen(path, "rb");
    REQUIRE(file);
    const size_t length = fread(bytes, 1, MOST_BYTES, file);
    fclose(file);
    return length;
}

static void expect_lines(const char *text, const char *wanted)
{
    static uint8_t got[MOST_BYTES];
    write_file(scratch_path("in").text, text, strlen(text));
    REQUIRE_OK(convert(scratch_path("out").text, scratch_path("in").text, POLYA_SHAPES_LINES,
                       POLYA_GZIP_NONE));
    got[read_bytes(got, scratch_path("out").text)] = '\0';
    EXPECT_TEXT((const char *)got, wanted);
}

static void every_text_form_gives_the_same_shape(void)
{
    static const char *const texts[] = {
        "0,0,0 1,0,0 1,1,0 1,1,1",
        "# a comment, 1,2\r\n\r\n6,0,-1\t5,-1,-1  6,-1,-1 6,0,0 # twisted\r\n",
        "[(0, 0, 0), (1, 0, 0), (1, 1, 0), (1, 1, 1)]\n",
        "0,0,0,1,0,0,1,1,0,1,1,1\n,,,\n",
        "\"0,0,0\";\"1,0,0\";\"1,1,0\";\"1,1,1\"",
        "**\n.*\n\n\n..\n.*\n",
        "# top\noo\n o\n# bottom\n.\n \xE2\x96\x88",
        "/SOMA1\n; by layers\n/11/-0\n/.1/.2 ; twisted\n"};
    for (size_t i = 0; i < LENGTH(texts); i++)
        expect_lines(texts[i], "0,0,0 1,0,0 1,1,0 1,1,1\n");
    expect_lines("", "");
}

#define PCUBE(rest)                                                                                \
    {                                                                                              \
        "\xCB\xEC\xCB\xEC" rest, sizeof(rest) + 3                                                  \
    }
#define TEXT(all)                                                                                  \
    {                                                                                              \
        all, sizeof(all) - 1                                                                       \
    }

static void faults_get_their_record_or_line(void)
{
    static const struct {
        struct {
            const char *bytes;
            size_t length;
        } file;
        const char *words;
    } cases[] = {{PCUBE("\0\0"), "header is damaged"},
                 {PCUBE("\0\2\0"), "unknown orientation or compression"},
                 {PCUBE("\0\0\2\1\1\1\1"), "record 2: the file ends here"},
                 {PCUBE("\0\0\1\1\1\1\1\1\1\1\1"), "record 2: there is more"},
                 {PCUBE("\0\0\0\1\1\1\1\3\3\3\1"), "record 2: the file is cut short"},
                 {PCUBE("\0\0\0\1\1\1\3"), "record 1: damaged"},
                 {PCUBE("\0\0\0\1\1\1\0"), "record 1: the shape is empty"},
                 {PCUBE("\0\0\0\0\0\0"), "record 1: the shape is empty"},
                 {PCUBE("\0\0\0\2\2\1\11"), "record 1: the shape is not connected"},
                 {PCUBE("\0\1\1\37\213\10"), "gzip data is damaged or cut short, at record 1"},
                 {TEXT("0,0,0\n\n0,0,0 0,1,0 0,0,0"), "in:3: the cell 0,0,0 is repeated"},
                 {TEXT("0,0,0\n0,0,0 0,1,1"), "in:2: the shape is not connected"},
                 {TEXT("0,0,0 900000000,0,0"), "in:1: the shape is not connected"},
                 {TEXT("0,0 0,1 1,1"), "in:1: cell 1 lacks a coordinate"},
                 {TEXT("0,0,0 0,1"), "in:1: cell 2 lacks a coordinate"},
                 {TEXT("0,0,0\n[]"), "in:2: the shape is empty"},
                 {TEXT("0,0,0.5"), "in:1: '0.5' is not a coordinate"},
                 {TEXT("0,0,0\n1,\0"), "in:2: binary data"},
                 {TEXT("\n*.*"), "in:2: the shape is not connected"},
                 {TEXT("*\t*"), "in:1: a tab"},
                 {TEXT("##\n#."), "# starts a comment"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        write_file(scratch_path("in").text, cases[i].file.bytes, cases[i].file.length);
        EXPECT_FAILURE(
            convert("/dev/null", scratch_path("in").text, POLYA_SHAPES_LINES, POLYA_GZIP_NONE),
            POLYA_EINPUT, cases[i].words);
    }
}

static void expect_same_ending(const char *first, const char *second, size_t skipped)
{
    static uint8_t bytes[2][MOST_BYTES];
    const size_t lengths[2] = {read_bytes(bytes[0], first), read_bytes(bytes[1], second)};
    const size_t compared = lengths[0] - skipped;
    CU_ASSERT(lengths[0] > skipped && compared <= lengths[1] &&
              memcmp(bytes[0] + skipped, bytes[1] + lengths[1] - compared, compared) == 0);
}

/* Files with a padded count or with gzip are compared by their records. */
static void files_of_other_programs_survive_a_round_trip(void)
{
    static const struct {
        const char *name, *plain;
        size_t header;
    } files[] = {{"opencubes_py_6", "opencubes_py_6", 0},
                 {"opencubes_py_6_gzip", "opencubes_py_6", 0},
                 {"tripod18", "tripod18", 6},
                 {"snowman_5", "snowman_5", 16},
                 {"snowman_7", "snowman_7", 16},
                 {"snowman_8", "snowman_8", 16},
                 {"snowman_8_gzip", "snowman_8", 16}};
    const path_name folder = corpus_path("polycubes/pcube");
    for (size_t i = 0; i < LENGTH(files); i++) {
        path_name given, plain;
        snprintf(given.text, sizeof given.text, "%.400s/%s.pcube", folder.text, files[i].name);
        snprintf(plain.text, sizeof plain.text, "%.400s/%s.pcube", folder.text, files[i].plain);
        REQUIRE_OK(
            convert(scratch_path("a").text, given.text, POLYA_SHAPES_LINES, POLYA_GZIP_FILE));
        REQUIRE_OK(convert(scratch_path("b").text, scratch_path("a").text, POLYA_SHAPES_PCUBE,
                           POLYA_GZIP_CONTENTS));
        REQUIRE_OK(convert(scratch_path("c").text, scratch_path("b").text, POLYA_SHAPES_PCUBE,
                           POLYA_GZIP_NONE));
        expect_same_ending(plain.text, scratch_path("c").text, files[i].header);
    }
}

SUITE(TEST(forms_are_the_greatest_record_from_every_orientation),
      TEST(every_text_form_gives_the_same_shape), TEST(faults_get_their_record_or_line),
      TEST(files_of_other_programs_survive_a_round_trip));
