/* Time: 1 s */
#include "sudoku/written_grids.h"

#include <stdlib.h>
#include <string.h>

static polya_sudoku_reader *open_with_remarks(const char *text)
{
    polya_sudoku_reader *reader = NULL;
    REQUIRE_OK(polya_sudoku_reader_open_text(ctx, &reader, text));
    REQUIRE_OK(polya_sudoku_reader_keep_remarks(ctx, reader));
    return reader;
}

/* Each in angle brackets, after a ! if its puzzle is bad. */
static const char *remarks_of(const char *text)
{
    static char all[TEXT_SIZE];
    char *to = all;
    polya_sudoku_reader *reader = open_with_remarks(text);
    for (size_t count = 1; count > 0;) {
        const uint32_t *cells = NULL;
        const bool is_bad = polya_sudoku_reader_next(ctx, &cells, &count, reader) != POLYA_OK;
        count = is_bad ? 1 : count;
        for (size_t i = 0; i < count; i++)
            to += sprintf(to, "%s<%s>", is_bad ? "!" : "", polya_sudoku_reader_remark(reader, i));
    }
    polya_sudoku_reader_free(reader);
    return all;
}

static void a_puzzle_keeps_what_stands_beside_it(void)
{
    static const char *const examples[][2] = {
        {P " one\n" Q "\n" P ";2;b \n" Q "\t3\t\tc\n", "<one><><2;b><3\t\tc>"},
        {P " \u201Ca\u201D \u2013 b\n" Q " \u201Ca\u201D \u2013 b\n",
         "<\u201Ca\u201D \u2013 b><\u201Ca\u201D \u2013 b>"},
        {"\u201C" P "\u201D, a\u2026\n", "<a\u2026>"},
        {P " caf\xE9\n", "<caf\uFFFD>"},
        {P " a\n1" P " b\n" Q " c\n", "<a>!<b><c>"},
        {"17 " P " hard\nPuzzle 2: " Q "\n>14 " P "\n", "<17 hard><Puzzle 2><>14>"},
        {"> " P " see `this`\n[code]" Q " [b]x[/b][/code]\n", "<see `this`><[b]x[/b]>"},
        {"id,puzzle,note\n1," P ",\"a, \"\"b\"\"\nc\"\n2," Q ",\u2019\n3,,x\n",
         "<1,a, \"b\"\nc><2,\u2019>!<3,x>"},
        {"puzzle;rating\n" P ";2,5\n" Q ";3,5\n", "<2,5><3,5>"},
        {"From Ann\n" P "\n" Q "\nPuzzle 3:\n" P "\n", "<From Ann><><Puzzle 3>"},
        {"{\"id\": 1, \"puzzle\": \"" P "\"}\n", "<>"},
    };
    for (size_t i = 0; i < LENGTH(examples); i++)
        EXPECT_TEXT(remarks_of(examples[i][0]), examples[i][1]);
    EXPECT_TEXT(remarks_of(styled(P, (style){"first,", "0", ",", ",", ",easy\n"})), "<first,easy>");
}

static void a_title_names_one_grid(void)
{
    char text[TEXT_SIZE];
    char *to = write_grid(text, P, (style){"Grid 01\n", "0", "", "\n", "\n"});
    to = write_grid(to, Q, (style){"", ".", " ", "\n", " " Q " beside\n"});
    write_grid(to, P, (style){"Puzzle 3:\n", "", "\t", "\n", "\n"});
    EXPECT_TEXT(remarks_of(text), "<Grid 01><><beside><Puzzle 3>");
}

static void remarks_stay_with_their_puzzles_across_batches(void)
{
    enum { PUZZLES = 14000, LINE_BYTES = 90 };
    char *text = malloc((size_t)PUZZLES * LINE_BYTES);
    REQUIRE(text);
    char *to = text;
    for (size_t i = 0; i < PUZZLES; i++)
        to += sprintf(to, "%s %zu\n", i % 9000 == 7 ? "1234............" : P, i);
    polya_sudoku_reader *reader = open_with_remarks(text);
    size_t right = 0;
    for (size_t count = 1; count > 0;) {
        const uint32_t *cells = NULL;
        REQUIRE_OK(polya_sudoku_reader_next(ctx, &cells, &count, reader));
        for (size_t i = 0; i < count; i++)
            right += strtoul(polya_sudoku_reader_remark(reader, i), NULL, 10) == right;
    }
    CU_ASSERT_EQUAL(right, PUZZLES);
    EXPECT_FAILURE(polya_sudoku_reader_keep_remarks(ctx, reader), POLYA_EINPUT, "before reading");
    polya_sudoku_reader_free(reader);
    free(text);
}

SUITE(TEST(a_puzzle_keeps_what_stands_beside_it), TEST(a_title_names_one_grid),
      TEST(remarks_stay_with_their_puzzles_across_batches));
