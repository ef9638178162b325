/* Generators that can be read in two ways: the value, the note, and the format for the other one.
 * Time: 1 s */
#include "group/notation/notation.h"
#include "group/random_groups.h"
#include "support/harness.h"
#include "support/notes.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *text;
    polya_generators_format format;
    uint32_t degree;
    const char *generators, *note;
} reading;

static void expect_reading(reading wanted)
{
    polya_group *group = NULL;
    watch_notes();
    REQUIRE_OK(polya_group_parse_as(ctx, &group, wanted.text, 0, wanted.format));
    char *written = notation_write(group->generators);
    EXPECT_TEXT(written, wanted.generators);
    CU_ASSERT_EQUAL(polya_group_degree(group), wanted.degree);
    EXPECT_NOTE(wanted.note);
    free(written);
    polya_group_free(group);
}

#define DETECT POLYA_GENERATORS_DETECT
#define LONG_LINE "(1,2)(3,4)(5,6)(7,8)(9,10)(11,12)(13,14)(15,16)(17,18)(19,20)(21,22)(23,24)"

static void lines_and_separators_part_generators(void)
{
    static const reading cases[] = {
        {"(1,2,3)\t(1,2)", DETECT, 3, "(1,2,3), (1,2)", NULL},
        {"(1,2) \t (3,4)\t\n", DETECT, 4, "(1,2), (3,4)", NULL},
        {"'(1,2)' '(3,4)'", DETECT, 4, "(1,2), (3,4)", NULL},
        {"\"(1,2)\",\"(3,4)\",,\n\"(1,3)\",,,\n", DETECT, 4, "(1,2), (3,4), (1,3)", NULL},
        {"Group([ (1,2)\t\n\t(3,4) ])", DETECT, 4, "(1,2)(3,4)", NULL},
        {"(1,2)*\n(2,3)", DETECT, 3, "(1,3,2)", NULL},
        {"* (1,2)\n* (2,3)", DETECT, 3, "(1,2), (2,3)", NULL},
        {"(1,2)\n(3,4)", DETECT, 4, "(1,2), (3,4)", NULL},
        {"(1,2) (2,3)", DETECT, 3, "(1,3,2)", "column 7: this cycle overlaps"},
        {"(1 2)\n   (3 4)\n   (5 6)", DETECT, 6, "(1,2)(3,4)(5,6)", "line 2, column 4: reading"},
        {"(1 2)\n   (3 4)", POLYA_GENERATORS_CYCLES, 4, "(1,2), (3,4)", NULL},
        {"(1 2)\n   (2 3)", DETECT, 3, "(1,2), (2,3)", NULL},
        {"(1 2)\n  (3 4)\n  (1 5)", DETECT, 5, "(1,2)(3,4), (1,5)", "indented"},
        {"(1 2),\n   (3 4)\n\n      (5 6)", DETECT, 6, "(1,2), (3,4), (5,6)", NULL},
        {"  (1 2)\n  (3 4)", DETECT, 4, "(1,2), (3,4)", "wrapped"},
        {"1 0\n   3 2\n0 2 1 3", DETECT, 4, "(1,2)(3,4), (2,3)", NULL},
        {LONG_LINE "\n(25,26)", DETECT, 26, LONG_LINE ", (25,26)", "wrapped"},
        {LONG_LINE "\n(25,26)\n(1,3)", POLYA_GENERATORS_WRAPPED, 26, LONG_LINE "(25,26), (1,3)",
         NULL},
        {"Group((1,2)); Group((3,4))", DETECT, 4, "(1,2), (3,4)", "a second group"}};
    for (size_t i = 0; i < LENGTH(cases); i++)
        expect_reading(cases[i]);
}

static void lists_are_cycles_or_images(void)
{
    static const reading cases[] = {
        {"[[2,3,1], [2,1]]", DETECT, 3, "(2,3)", "list of images"},
        {"[[2,3,1], [2,1]]", POLYA_GENERATORS_IMAGES, 3, "(1,2,3), (1,2)", NULL},
        {"[[3,2,1,0]]", DETECT, 4, "(1,4,3,2)", "list of images"},
        {"[[3,2,1,0]]", POLYA_GENERATORS_IMAGES, 4, "(1,4)(2,3)", NULL},
        {"[[3,2,1,0]]", POLYA_GENERATORS_CYCLES, 4, "(1,4,3,2)", NULL},
        {"[(1,0,2), (0,2,1)]", POLYA_GENERATORS_IMAGES, 3, "(1,2), (2,3)", NULL},
        {"[[0,1],[2,3]]", DETECT, 4, "(1,2)(3,4)", NULL},
        {"Cycles[{{2,1}}]", DETECT, 2, "(1,2)", NULL},
        {"[1,2,3]", DETECT, 3, "()", "moves no point"},
        {"[1,2,3]", POLYA_GENERATORS_CYCLES, 3, "(1,2,3)", NULL},
        {"('1','2')", DETECT, 2, "(1,2)", NULL},
        {"(1, 0, 2)\n(1, 2, 0)", DETECT, 3, "(1,3,2), (1,2,3)", "a list of images"},
        {"[(1, 0, 2), (0, 2, 1)]", DETECT, 3, "(1,3,2), (1,3,2)", "a list of images"},
        {"(1,2,3), (1,3,2)", DETECT, 3, "(1,2,3), (1,3,2)", NULL},
        {"[\"(1,2)\", \"(3,4)\"]", DETECT, 4, "(1,2), (3,4)", NULL},
        {"0 1 2\n(1 2)", DETECT, 3, "(), (2,3)", NULL},
        {"0\n\"(0,1)\"", DETECT, 2, "(), (1,2)", NULL},
        {"[(1,2),(3,4)]", DETECT, 4, "(1,2), (3,4)", "cycle-lists"},
        {"[(1,2),(3,4)]", POLYA_GENERATORS_CYCLE_LISTS, 4, "(1,2)(3,4)", NULL}};
    for (size_t i = 0; i < LENGTH(cases); i++)
        expect_reading(cases[i]);
}

static void python_has_its_own_points(void)
{
    static const reading cases[] = {
        {"[Permutation(1, 2, 3), Permutation(2, 3)]", DETECT, 4, "(2,3,4), (3,4)", "0 to 3"},
        {"Permutation(1, 2)", POLYA_GENERATORS_CYCLES, 2, "(1,2)", NULL},
        {"Permutation([[1, 2]])", DETECT, 3, "(2,3)", "SymPy"},
        {"Permutation(12)(0, 1)", DETECT, 13, "(1,2)", NULL},
        {"Permutation(0, 1, size=6)", DETECT, 6, "(1,2)", NULL},
        {"Permutation([2, 3, 1])", DETECT, 3, "(1,2,3)", NULL},
        {"Permutation('(1,2)')", DETECT, 2, "(1,2)", "Sage"},
        {"PermutationGroup([\n    (1 2 3)])", DETECT, 3, "(1,2,3)", "if SymPy printed them"},
        {"[(4)(1 2), (1 4)]", DETECT, 4, "(1,2), (1,4)", "if SymPy printed them"},
        {"[(4)(1 2), (1 4)]", POLYA_GENERATORS_SYMPY, 5, "(2,3), (2,5)", NULL},
        {"(12)(0 1)", POLYA_GENERATORS_SYMPY, 13, "(1,2)", NULL},
        {"PermutationGroup(['(1 2)'])", DETECT, 2, "(1,2)", NULL},
        {"(1 2)(3)(4)", DETECT, 4, "(1,2)", NULL},
        {"[[1,2]]", POLYA_GENERATORS_SYMPY, 3, "(2,3)", NULL},
        {"PermutationGroup([(1,2)], domain=[1,2,3,4])", DETECT, 4, "(1,2)", NULL},
        {"PermutationGroup(gens=[(70,5),(5,9)], domain = [9, 70, 5])", DETECT, 3, "(2,3), (1,3)",
         NULL},
        {"Permutation Group with generators [(3,4), (1,2)]", DETECT, 4, "(3,4), (1,2)", NULL}};
    for (size_t i = 0; i < LENGTH(cases); i++)
        expect_reading(cases[i]);
}

/* As nauty does, each generator starts a line, and its further cycles are indented. */
static void wrapped_generators_read_back(void)
{
    for (int round = 0; round < 100; round++) {
        polya_group *group = random_group(2 + (uint32_t)random_below(30));
        polya_group *plain = disguised(group);
        char *text = notation_write(plain->generators);
        char *wrapped = calloc(strlen(text) + 1, 4);
        REQUIRE(wrapped);
        char *to = wrapped;
        for (const char *at = text; *at; at++) {
            if (*at == '(' && at > text && at[-1] == ')' && random_below(2))
                to = stpcpy(to, "\n  ");
            if (*at != ',' || at[1] != ' ')
                *to++ = (char)(*at == ' ' ? '\n' : *at);
        }
        polya_group *again = parsed(wrapped, plain->degree);
        char *second = notation_write(again->generators);
        EXPECT_TEXT(second, text);
        free(second);
        free(wrapped);
        free(text);
        polya_group_free(again);
        polya_group_free(plain);
        polya_group_free(group);
    }
}

static void what_cannot_be_read_is_named(void)
{
    static const char *const cases[][2] = {
        {"PermutationGroup([(1,5)], domain=[1,2])", "point 5 is not in the domain"},
        {"PermutationGroup([(7,7)], domain=[1,7])", "point 7 is repeated in this cycle"},
        {"PermutationGroup([(1,2)], domain=[1,2,1])", "point 1 is repeated in the domain"},
        {"PermutationGroup([(1,2)], domain=range(4))", "a list of numbers"},
        {"Permutation([1,0])*Permutation([0,2,1])", "only cycles can be multiplied"},
        {"(1,2) \351", "'\\xE9'; save the file as UTF-8"},
        {"(1,2)\033[2J", "unexpected '\\x1B'"},
        {"{\"generators\": [[2,1]]}", "this seems to be JSON"},
        {"(12)(0 1)", "if SymPy printed it"},
        {"0\n\"(1,2,3)\"\n\"(1,2)\"\n", "a table (CSV)"},
        {",0\n0,\"(1,2,3)\"\n", "a table (CSV)"},
        {"0,1\n(1 2 3),(1 2)\n", "a table (CSV)"},
        {"0,1,2\n2,3,1\n", "a table (CSV)"},
        {",0,1,2\n0,1,0,2\n", "a table (CSV)"},
        {"name;generator\nr;(1,2,3)\n", "a table (CSV)"},
        {"1,\"(1,2,3)\"\n2,\"(1,2)\"\n", "a table (CSV)"},
        {"2,1\n#REF!,1\n", "in:2:1: a spreadsheet's error"},
        {"<puzzle/>", "this seems to be a BurrTools puzzle, not generators"},
        {"0,0,0 0,1,0\n", "this seems to be a list of polycubes"}};
    const path_name path = scratch_path("in");
    polya_group *group = NULL;
    for (size_t i = 0; i < LENGTH(cases); i++) {
        write_file(path.text, cases[i][0], strlen(cases[i][0]));
        EXPECT_FAILURE(polya_group_read(ctx, &group, path.text, 0), POLYA_EINPUT, cases[i][1]);
    }
    EXPECT_FAILURE(polya_group_parse_as(ctx, &group, "cyclic:3", 0, POLYA_GENERATORS_IMAGES),
                   POLYA_EINPUT, "names a family");
}

SUITE(TEST(lines_and_separators_part_generators), TEST(lists_are_cycles_or_images),
      TEST(python_has_its_own_points), TEST(wrapped_generators_read_back),
      TEST(what_cannot_be_read_is_named));
