/* Time: 1 s */
#include "group/notation/notation.h"
#include "group/random_groups.h"
#include "support/harness.h"

#include <stdlib.h>

static void expect_generators(const char *text, uint32_t degree, const char *wanted)
{
    polya_group *group = parsed(text, 0);
    char *written = notation_write(group->generators);
    EXPECT_TEXT(written, wanted);
    CU_ASSERT_EQUAL(polya_group_degree(group), degree);
    free(written);
    polya_group_free(group);
}

static void every_notation_gives_the_same_generators(void)
{
    static const char *const texts[] = {
        "(1,2,3)(4,5), (1,2)",
        "(1 2 3) (4 5)\r\n\r\n(1\302\2402) # a swap",
        "(123)(45); (12)",
        "(012)(34)\n(01)",
        "a = (1,2,3)*(4,5)\nb = (1,2)",
        "gap> G := Group([ (1,2,\n  3)\n  (4,\\\n5), (1,2) ]);",
        "Group((1,2,3)(4,5), (1,2))",
        "[(1,2,3)(4,5), (1,2)]",
        "((1,2,3)(4,5), (1,2))",
        "[(1,2,3),(4,5)]\n[(1,2)]",
        "sage: PermutationGroup([[(1,2,3),(4,5)], [(1,2)]])",
        "PermutationGroup(['(1,2,3)(4,5)', '(1,2)'])",
        "PermutationGroup[{Cycles[{{1, 2, 3}, {4, 5}}], Cycles[{{1, 2}}]}]",
        "[[0,1,2],[3,4]]\n[[0,1]]",
        "[[[0,1,2],[3,4]], [[0,1]]]",
        ">>> PermutationGroup([Permutation(0, 1, 2)(3, 4), Permutation(4)(0, 1)])",
        "[2,3,1,5,4]\n[2,1]",
        "[[2,3,1,5,4], [2,1,3,4,5]]",
        "1 2 0 4 3\n1,0,2,3,4\n",
    };
    for (size_t i = 0; i < LENGTH(texts); i++)
        expect_generators(texts[i], 5, "(1,2,3)(4,5), (1,2)");
}

static void the_finer_points_are_as_documented(void)
{
    expect_generators("(1,2)(2,3)", 3, "(1,3,2)");
    expect_generators("(1,2)(7)", 7, "(1,2)");
    expect_generators("(10,1\\\n2)", 12, "(10,12)");
    expect_generators("[(1,2),(3,4)]", 4, "(1,2), (3,4)");
    expect_generators("Permutation([(1,2),(3,4)])", 4, "(1,2)(3,4)");
    expect_generators("[[0,1]]", 2, "(1,2)");
    expect_generators("[0,1]", 2, "()");
}

static void written_generators_read_back(void)
{
    for (int round = 0; round < 100; round++) {
        polya_group *group = random_group(1 + (uint32_t)random_below(30));
        polya_group *plain = disguised(group);
        char *text = notation_write(plain->generators);
        polya_group *again = parsed(text, plain->degree);
        char *second = notation_write(again->generators);
        EXPECT_TEXT(second, text);
        free(second);
        free(text);
        polya_group_free(again);
        polya_group_free(plain);
        polya_group_free(group);
    }
}

static void mistakes_get_their_place(void)
{
    static const struct {
        const char *text;
        uint32_t degree;
        const char *words;
    } cases[] = {{"(1,2)\n(3,4\n(5,6)", 0, "line 2, column 1: this '(' is never closed"},
                 {"[(1,2)", 0, "column 1: this '[' is never closed"},
                 {"(1,2]", 0, "column 1: this '(' is never closed"},
                 {"(1,2))", 0, "column 6: this ')' closes no bracket"},
                 {"(1,2,1)", 0, "column 6: point 1 is repeated in this cycle"},
                 {"(1231)", 0, "column 5: point 1 is repeated"},
                 {"(1,2)(3,14)", 9, "column 9: point 14 is beyond the degree 9"},
                 {"(0,3)", 3, "as points count from 0"},
                 {"[1,2,2]", 0, "column 6: point 2 is repeated in this list of images"},
                 {"[1,4]", 0, "column 4: a list of 2 images"},
                 {"(1,,2)", 0, "column 4: nothing between two commas"},
                 {"(1,-2)", 0, "column 4: unexpected '-'"},
                 {"(a,b)", 0, "column 2: unexpected 'a'"},
                 {"(1,2)3", 0, "column 6: this number is in no cycle"},
                 {"(123), (1,2)", 0, "may be a cycle of digits"},
                 {"", 3, "no point is named"},
                 {"()", 0, "give the degree"},
                 {"graph:5", 0, "not a family"},
                 {"matrix:5", 0, "RxC"},
                 {"cyclic:5", 4, "beyond the degree 4"}};
    polya_group *group = NULL;
    for (size_t i = 0; i < LENGTH(cases); i++)
        EXPECT_FAILURE(polya_group_parse(ctx, &group, cases[i].text, cases[i].degree), POLYA_EINPUT,
                       cases[i].words);
    EXPECT_FAILURE(polya_group_parse(ctx, &group, "(1,4097)", 0), POLYA_ELIMIT, "degree, 4096");
    EXPECT_FAILURE(polya_group_parse(ctx, &group, "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", 0),
                   POLYA_ELIMIT, "nested 32 deep");
    CU_ASSERT_PTR_NULL(group);
}

SUITE(TEST(every_notation_gives_the_same_generators), TEST(the_finer_points_are_as_documented),
      TEST(written_generators_read_back), TEST(mistakes_get_their_place));
