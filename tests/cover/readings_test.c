/* Cover problems as matrices, and files that are no DLX.
 * Time: 1 s */
#include "cover/dlx.h"
#include "support/harness.h"
#include "support/notes.h"

#include <string.h>

static polya_status read_text(polya_cover **cover, const char *text, polya_cover_format format)
{
    const path_name path = scratch_path("in");
    write_file(path.text, text, strlen(text));
    watch_notes();
    return polya_cover_read_as(ctx, cover, path.text, format);
}

static void matrices_and_odd_problems_are_read(void)
{
    static const struct {
        const char *text;
        polya_cover_format format;
        const char *dlx, *note;
    } cases[] = {
        {"0 0 1\n1 1 0\n", POLYA_COVER_MATRIX, "1 2 3\n3\n1 2\n", NULL},
        {"0.0e+00 0.0 1.0e+00\n1 1 0\n", POLYA_COVER_MATRIX, "1 2 3\n3\n1 2\n", NULL},
        {"# rows\n001\n\n110", POLYA_COVER_MATRIX, "1 2 3\n3\n1 2\n", NULL},
        {"[[0, 0, 1],\n [true, 1, 0]]", POLYA_COVER_MATRIX, "1 2 3\n3\n1 2\n", NULL},
        {"a;\"b\";c;\n0;0;1;\n\"1\";1;0;\n", POLYA_COVER_MATRIX, "a b c\nc\na b\n", NULL},
        {"[[0. 0. 1.]\n [1. 1. 0.]]\n", POLYA_COVER_MATRIX, "1 2 3\n3\n1 2\n", NULL},
        {"[0, 0, 1]\n[1, 1, 0]\n", POLYA_COVER_MATRIX, "1 2 3\n3\n1 2\n", NULL},
        {"FALSE,FALSE,TRUE\nTrue,True,False\n", POLYA_COVER_MATRIX, "1 2 3\n3\n1 2\n", NULL},
        {"0,1,2\n0,0,1\n1,1,0\n", POLYA_COVER_MATRIX, "0 1 2\n2\n0 1\n", NULL},
        {",0,1\n0,0,1\n1,1,0\n", POLYA_COVER_MATRIX, "0 1\n1\n0\n", NULL},
        {",,\n,a,b\nA,0,1\nB,1,0\n", POLYA_COVER_MATRIX, "a b\nb\na\n", NULL},
        {"0 1\n0\n1\n", POLYA_COVER_DETECT, "0 1\n0\n1\n", NULL},
        {"<a> <b>\n<a> <b>\n", POLYA_COVER_DETECT, "<a> <b>\n<a> <b>\n", NULL},
        {"1 1\n0 0\n", POLYA_COVER_MATRIX, "1 2\n1 2\n", "1 rows that have no 1"},
        {"0 1\n1 0\n", POLYA_COVER_DETECT, "0 1\n1 0\n", "a 0/1 matrix"},
        {"[[0,1],[1,0]]", POLYA_COVER_DETECT, "[[0,1],[1,0]]\n", "a 0/1 matrix"},
        {"0 1\n1 0\n", POLYA_COVER_DLX, "0 1\n1 0\n", NULL},
        {"a b | c\na c\n", POLYA_COVER_DETECT, "a b | c\na c\n", "no option has the item 'b'"},
        {"| caf\351\na 0:1|b | c\na\n", POLYA_COVER_DETECT, "a 0:1|b | c\na\n", NULL}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_cover *cover = NULL;
        REQUIRE_OK(read_text(&cover, cases[i].text, cases[i].format));
        EXPECT_TEXT(cover->text, cases[i].dlx);
        EXPECT_NOTE(cases[i].note);
        polya_cover_free(cover);
    }
}

static void refusals_name_the_file_and_a_remedy(void)
{
    static const struct {
        const char *text;
        polya_cover_format format;
        const char *words;
    } cases[] = {
        {"0 0 1\n1 1 0\n", POLYA_COVER_DETECT, "a 0/1 matrix"},
        {"001\n110\n", POLYA_COVER_DETECT, "a 0/1 matrix"},
        {"a,b,c\n0,0,1\n", POLYA_COVER_DETECT, "a 0/1 matrix"},
        {"<puzzle/>", POLYA_COVER_DETECT, "a BurrTools puzzle, not an exact cover problem"},
        {"a\n\016\r\033b\n", POLYA_COVER_DETECT, "unknown item '\\x0E'"},
        {"0 1\n1 1 0\n", POLYA_COVER_MATRIX, "in:2: this row has 3 columns"},
        {"0,1,1\n1,,1\n", POLYA_COVER_MATRIX, "in:2: column 2 has ''"},
        {",1,0\n1,0,1\n", POLYA_COVER_MATRIX, "in:1: column 1 has ''"},
        {"[[0,1],[2,0]]", POLYA_COVER_MATRIX, "row 2: column 1"},
        {"0,1\n#N/A,1\n", POLYA_COVER_MATRIX, "in:2: column 1 has '#N/A'"},
        {"# none\n", POLYA_COVER_MATRIX, "no row"}};
    polya_cover *cover = NULL;
    for (size_t i = 0; i < LENGTH(cases); i++)
        EXPECT_FAILURE(read_text(&cover, cases[i].text, cases[i].format), POLYA_EINPUT,
                       cases[i].words);
    CU_ASSERT_PTR_NULL(cover);
}

SUITE(TEST(matrices_and_odd_problems_are_read), TEST(refusals_name_the_file_and_a_remedy));
