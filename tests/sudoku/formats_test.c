/* Time: 1 s */
#include "sudoku/naive_sudoku.h"
#include "sudoku/written_grids.h"

#include <stdlib.h>
#include <string.h>

#define EMPTY_ROW ",,,,,,,,\n"

static const style STYLES[] = {
    {"", "", ",", "\n", "\n"},
    {"", "", ";", "\r\n", "\r\n"},
    {"", "", "\t", "\n", "\n"},
    {"\"", "", "\",\"", "\"\n\"", "\"\n"},
    {"", "-1", ",", "\n", "\n"},
    {"", "0", ",", ",\n", ",\n"},
    {"", "", ",", ",", "\n"},
    {"", "-1", " ", "\n", "\n"},
    {"", "0", ".0,", ".0\n", "\n"},
    {"a1,a2,a3,a4,a5,a6,a7,a8,a9\n", "", ",", "\n", "\n"},
    {"id,grid\n7,\"", ".", " ", "\n", "\"\n"},
    {"[[", "-1", ", ", "],\n [", "]]\n"},
    {"[\n [\n  ", "null", ",\n  ", "\n ],\n [\n  ", "\n ]\n]\n"},
    {"[[\"", "", "\",\"", "\"],[\"", "\"]] "},
    {"[\"", ".", "", "\", \"", "\"]\n"},
    {"[", "0", ",", ",", "]\n"},
    {"[", "null", ",", "]\n[", "]\n"},
    {"{\"id\": 12, \"puzzle\": [[", "0", ",", "],[", "]], \"name\": \"caf\xE9\"}\n"},
    {"{\"value\": \"", " ", "", "", "\"}\n"},
    {"grid = np.array([\n (", "None", ", ", "),  # a row's end\n (", "),\n], dtype=int)\n"},
    {"[[", "-1", " ", "]\n [", "]]\n"},
    {"int grid[9][9] = {\n{", "0", ",", "},\n{", "}\n};\n"},
    {"\u250C\u2500\u2500\u2510\n\u2502", "\u00B7", " ", "\u2502\n\u2502",
     "\u2502\n\u2514\u2500\u2500\u2518\n"},
    {"\u0421\u0443\u0434\u043E\u043A\u0443 1\n", ".", "", "\n", "\n"},
    {"Easy\n", ".", "", "\n", "\n"},
    {"0,1,2,3,4,5,6,7,8\n", "", ",", "\n", "\n"},
    {"\"V1\"\tV2\tV3\tV4\tV5\tV6\tV7\tV8\tV9\n\"1\"\t", "NA", "\t", "\n\"2\"\t", "\n"},
    {"", "", ",", ",\"easy, it seems\"\n", ",\n"},
    {"top;", "0", ";", "\nnext row;", "\n"},
    {"", "0", ",", ",", ",EASY\n"},
    {"", ".", " ", "  # a row\n", "  from the Sunday newspaper of last week\n"},
    {"\"", "-", "", "\"\n\"", "\"\n"},
    {"| ", " ", " | ", " |\n| ", " |\n"},
};

static void every_style_gives_the_same_puzzles_and_patterns(void)
{
    for (size_t i = 0; i < LENGTH(STYLES); i++) {
        const style how = STYLES[i];
        char text[TEXT_SIZE];
        write_grid(write_grid(write_grid(text, P, how), E, how), Q, how);
        EXPECT_TEXT(read_as(NULL, text), "PEQ");
        EXPECT_SAID(NULL);
        EXPECT_TEXT(read_patterns(NULL, text), "PEQ");
        EXPECT_SAID(NULL);
    }
}

static void random_puzzles_read_back(void)
{
    for (size_t round = 0; round < 10 * LENGTH(STYLES); round++) {
        const test_puzzle puzzle = random_puzzle(3, 3, 20 + (uint32_t)random_below(60));
        char grid[81];
        for (size_t cell = 0; cell < 81; cell++)
            grid[cell] =
                (char)(puzzle.cells[cell] == 511 ? '.' : '1' + __builtin_ctz(puzzle.cells[cell]));
        read_as(NULL, styled(grid, STYLES[round % LENGTH(STYLES)]));
        EXPECT_SAID(NULL);
        CU_ASSERT(found.count == 1 && memcmp(found.last, puzzle.cells, sizeof found.last) == 0);
    }
}

static void a_table_gives_its_column_of_puzzles(void)
{
    static const example examples[] = {
        {"id,puzzle,solution,clues\n1," P "," S ",25\n2," Q "," S ",25\n", "PQ", NULL},
        {"solution;puzzle;rating\n" S ";" P ";2,5\n" S ";" Q ";3,5\n", "PQ", NULL},
        {"1\t" P "\t" S "\n2\t" Q "\t" S "\n", "PQ", NULL},
        {"puzzle,note\n" P ",\"a\nb, c\"\n" Q ",\"d\ne\"\n", "PQ", NULL},
        {P ",\"a remark\n" Q ",b\n", "PQ", NULL},
        {"puzzle,canonical\n1," P "\npuzzle,canonical\n1," Q "\n,\n", "PQ", NULL},
        {"id,p\n550e8400-e29b-41d4-a716-446655440000," P "\n", "P", NULL},
        {"puzzle,solution\n," S "\n" P "," S "\n," S "\n", "!P!", ":4: the place of the puzzle"},
        {"id,puzzle,solution\n1,1" P "," S "\n2," Q "," S "\n", "!Q", ":2: 82 cells"},
        {"input\tpuzzle\tcanonical\n?\t1\terror\n" P "\t2\t" Q "\n" P "\t3\t" Q "\n", "!PP",
         "'input' is read, and not 'canonical'"},
        {"puzzle,solution\n1,none\n2," S "\n", "!S", "'solution' is read"},
        {P "," S "\n," S "\n" Q "," S "\n", "PSQ", NULL},
        {",0\n0," P "\n1," Q "\n", "PQ", NULL},
        {"\"puzzle\"\t\"solution\"\n\"1\"\t" P "\t" S "\n\"2\"\t" Q "\t" S "\n", "PQ", NULL},
        {"Puzzle, easy\n12,34\n34,12\n21,43\n43,21\n", "?", NULL},
        {"puzzle,solutions\n1,12\n2,1\n", "!", "this table holds no puzzle"},
        {"id,puzzle\n#1," P "\n2," Q "\n", "Q", ":2: a record that starts with #"},
        {"time,puzzle\n#DIV/0!," P "\n#N/A," Q "\n", "PQ", NULL},
        {"id,puzzle,note\n1," P ",\"open\n", "!", ":2: a quote"},
    };
    expect_examples(examples, LENGTH(examples));
}

static void space_around_a_spreadsheets_grid_is_no_blank(void)
{
    char text[TEXT_SIZE];
    const style spaced = {EMPTY_ROW, "", ",", "\n", "\n"};
    write_grid(write_grid(stpcpy(text, "My grids" EMPTY_ROW), P, spaced), Q, spaced);
    EXPECT_TEXT(read_as(NULL, text), "PQ");
    EXPECT_TEXT(read_as(NULL, styled(P, (style){",", "", ",", ",,\n,", ",,\n"})), "P");
    EXPECT_TEXT(read_as(NULL, styled(P, (style){"", "", ",", "\n\n", "\n"})), "P");
    EXPECT_TEXT(read_as(NULL, styled(E, (style){EMPTY_ROW, "0", ",", "\n", "\n" EMPTY_ROW})), "E");
    EXPECT_TEXT(read_as(NULL, styled(P, (style){",0,1,2,3,4,5,6,7,8\n0,", "0", ",", "\n1,", ""})),
                "P");
    EXPECT_TEXT(read_as(NULL, styled(E, (style){"", "", ",", "\n", "\n" EMPTY_ROW})), "!");
    EXPECT_SAID("rows of empty fields");
    EXPECT_TEXT(read_as(NULL, styled(S, (style){"", "", ",", "\n" EMPTY_ROW, "\n"})), "S");
    EXPECT_TEXT(
        read_as(NULL, styled(P, (style){"Sudoku, easy\n(", "0", " ", ")\n" EMPTY_ROW "(", ")"})),
        "P");
    EXPECT_TEXT(read_as("csv", styled(E, STYLES[0])), "E");
}

static void a_row_that_counts_is_a_heading_only_if_it_is_spare(void)
{
    char text[TEXT_SIZE];
    const style plain = {"", "", ",", "\n", "\n"};
    const style spaced = {"", "", ",", "\n", "\n" EMPTY_ROW};
    const style headed = {"1,2,3,4,5,6,7,8,9\n", "", ",", "\n", "\n"};
    write_grid(write_grid(write_grid(text, E, headed), M, plain), P, plain);
    EXPECT_TEXT(read_as(NULL, text), "EMP");
    EXPECT_TEXT(read_patterns(NULL, text), "ESP");
    write_grid(write_grid(text, M, plain), E, plain);
    EXPECT_TEXT(read_as(NULL, text), "ME");
    EXPECT_TEXT(read_as(NULL, styled(M, headed)), "M");
    EXPECT_SAID(NULL);
    EXPECT_TEXT(read_as(NULL, styled(M, spaced)), "M");
    EXPECT_TEXT(read_as(NULL, styled(E, (style){",A,B,C,D,E,F,G,H,I\n1,", "", ",", "\n2,", "\n"})),
                "E");
    EXPECT_SAID(NULL);
    write_grid(write_grid(text, M, spaced), M, spaced);
    EXPECT_TEXT(read_as(NULL, text), "MM");
    EXPECT_TEXT(read_as(NULL, styled(BLANK, (style){headed.start, "0", ",", "\n", "\n"})), "0");
    EXPECT_SAID(":1: this row counts the columns, and is read as their heading");
}

static void numbered_columns_are_chosen_by_name(void)
{
    static const char *const names[][3] = {{"solution", "puzzle", NULL},
                                           {"a", "b", "'a0' is read, and not 'b0'"},
                                           {"", "z", "and not"}};
    for (size_t i = 0; i < LENGTH(names); i++) {
        char text[TEXT_SIZE];
        char *to = text;
        for (size_t column = 0; column < 162; column++)
            to += sprintf(to, "%s%zu%c", names[i][column / 81], column % 81,
                          column < 161 ? ',' : '\n');
        write_grid(write_grid(to, S, (style){"", "0", ",", ",", ","}), P,
                   (style){"", "0", ",", ",", "\n"});
        EXPECT_TEXT(read_as(NULL, text), i == 0 ? "P" : "S");
        EXPECT_SAID(names[i][2]);
    }
}

static void json_gives_each_of_its_puzzles(void)
{
    static const example examples[] = {
        {"[\"" P "\", \"" Q "\", \"" P "\"]", "PQP", NULL},
        {"{\n\"" P "\",\n\"" Q "\"\n};\n", "PQ", NULL},
        {"['" P "', '" Q "',]", "PQ", NULL},
        {"{'solution': '" S "', 'puzzle': '" P "', 'it\\'s': True}", "P", NULL},
        {"{\"easy\": [\"" P "\"], \"hard\": \"" Q "\", \"sizes\": [9, 9]}", "PQ", NULL},
        {"{\"rows\": [{\"puzzle\": 1, \"canonical\": \"" P "\"}, {\"puzzle\": 2, \"canonical\": "
         "\"error\"}], \"method\": \"\"}",
         "P!", "entry 2: 'error' is no puzzle"},
        {"{\"input\": \"" P "\", \"canonical\": \"" Q "\"}", "P", "and not 'canonical'"},
        {"[\"" P "\", null, \"1" P "\", \"" Q "\"]", "P!!Q", "entry 3: 82 cells"},
        {"{\"data\": [[\"" P "\", \"" S "\"], [7, \"" Q "\", \"easy\"]]}", "PQ", "as a record"},
        {"[[\"" P "\", \"" Q "\"], [\"" S "\"]]", "PQS", NULL},
        {"{\"puzzle\": {\"0\": \"" P "\", \"1\": null, \"2\": \"" Q "\"}}", "P!Q", "entry 2"},
        {"{\"index\": [0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15], \"data\": \"" P "\"}", "P", NULL},
        {"{\"start\": \"" P "\", \"end\": \"" S "\"}", "PS", "both 'start' and 'end'"},
        {"{\"seed\": 18446744073709551616, \"puzzle\": \"" P "\"}", "P", NULL},
        {"{\"puzzle\": \"\", \"solution\": \"" S "\"}", "!", "is empty"},
        {"{\"puzzle\": \"" P "\"\n{\"puzzle\": \"" Q "\"}\n", "!Q", ":1: this JSON is damaged"},
        {"[\n\"" P "\",\n\"1..", "!", ":3: this JSON is damaged"},
        {"{\"puzzle\": \"" P "\", \"puzzle\": \"" Q "\"}", "!", "duplicate"},
        {"{\"rows\": [{\"puzzle\": 1, \"solutions\": \"12\"}]}", "!", "holds no puzzle"},
        {"[\r\n\"" P "\"\r\n]\r\n" Q "\r\n1" Q, "PQ!", ":5: 82 cells"},
        {"[[1,2,3,4],[3,4,1],[0,0,0,0],[0,0,0,0]]", "!", "row 2 of this list has 3 cells"},
        {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]", "!", "32 deep"},
    };
    expect_examples(examples, LENGTH(examples));
    EXPECT_TEXT(read_as(NULL, styled(P, (style){"[[", "-2", ",", "],[", "]]"})), "!");
    EXPECT_SAID("'-2' at r1c2");
    EXPECT_TEXT(
        read_as(NULL, styled(P, (style){"[[[", "1,2,3,4,5,6,7,8,9", "],[", "]],[[", "]]]"})), "P");
}

static void long_json_is_read_in_pieces(void)
{
    enum { ROWS = 4000 };
    static const char *const layouts[][3] = {
        {"[", "\"" P "\"", "]"},
        {"{\n \"rows\": [\n", "{\"puzzle\": 1,\n \"canonical\": \"" P "\"}",
         "],\n \"seconds\": 1}"},
        {"{\"solutions\": [\"" S "\"], \"count\": 5, \"puzzles\": [", "\"" P "\"", "]}"},
    };
    char *text = malloc((size_t)ROWS * 200);
    REQUIRE(text);
    for (size_t i = 0; i < LENGTH(layouts); i++) {
        char *to = stpcpy(text, layouts[i][0]);
        for (size_t row = 0; row < ROWS; row++)
            to = stpcpy(stpcpy(to, row > 0 ? ", " : ""), layouts[i][1]);
        stpcpy(to, layouts[i][2]);
        CU_ASSERT(strspn(read_as(NULL, text), "P") == sizeof found.names - 1);
        CU_ASSERT_EQUAL(found.count, ROWS);
        EXPECT_SAID(NULL);
        *to = '\0';
        read_as(NULL, text);
        CU_ASSERT_EQUAL(found.count, ROWS + 1);
        EXPECT_SAID("this JSON is damaged");
    }
    free(text);
}

static void opensudoku_gives_the_clues_of_each_game(void)
{
    static const example examples[] = {
        {"\n<?xml version='1.0' encoding='UTF-8'?>\n<opensudoku><name>caf\xE9</name>\n<game "
         "data='" P "'/><!-- <game data='" S "'/> -->\n<game/><game data='" Q "'/></opensudoku>",
         "P!Q", ":5: the place of the puzzle is empty"},
        {"<opensudoku><game data='" P "'/><ga", "P!", "this XML is damaged"},
        {"<?xml version='1.0'?><puzzle version='2'/>", "!", "a BurrTools puzzle"},
    };
    expect_examples(examples, LENGTH(examples));
    static const char *const marks[] = {"1,2,|", "3||", "3|", "3|0|"};
    for (size_t version = 1; version <= LENGTH(marks); version++) {
        char text[TEXT_SIZE];
        char *to =
            text +
            sprintf(text, "<opensudoku version='2'><folder><game data='version: %zu&#10;", version);
        for (size_t cell = 0; cell < 81; cell++)
            to += sprintf(to, "%c|%s%d|", S[cell], marks[version - 1], P[cell] == '.');
        stpcpy(to, "'/></folder></opensudoku>");
        EXPECT_TEXT(read_as(NULL, text), "P");
        EXPECT_SAID("not its moves");
    }
}

static void doubtful_text_gets_one_note(void)
{
    static const example examples[] = {
        {"https://example.org/s?bd=" P "&n=2\n2 " Q "\n", "PQ", ":1: the 81 cells within"},
        {"1" P " " S "\n", "!", "82 cells"},
        {P "\n" P " " Q "\n" Q "," P "\n", "PPQ", ":2: only one puzzle of a line"},
        {P " " S "\n" P ":1:" S "\n" P "," S "\n", "PPP", NULL},
        {"x........" NINE NINE NINE NINE NINE NINE NINE "........x\n", "0", "a pattern of clues"},
        {"1100110011001100\n", "?", "a pattern of clues"},
        {"# caf\xE9\n" P " caf\xE9\n\xB7" P "\n", "P!", ":3: some cells here are bytes that"},
    };
    expect_examples(examples, LENGTH(examples));
    EXPECT_TEXT(read_as(NULL, styled(P, (style){"", ".", "", "\n", "\n\nI017\nE79004\n"})), "P");
    EXPECT_SAID(":11: the clues of a saved game");
    EXPECT_TEXT(read_as(NULL, styled(P, (style){"", "\xB7", " ", "\n", "\n"})), "!");
    EXPECT_SAID("save the file as UTF-8");
    EXPECT_TEXT(read_as(NULL, styled(E, (style){"", "-", "", "\n", "\n"})), "!");
    EXPECT_SAID("a line of dashes is read as a frame");
    EXPECT_TEXT(read_as(NULL, styled(M, (style){"{", "", ",", "\n\t\t\t\t\n", "}\n"})), "M");
    read_as(NULL, styled(P, (style){"1", ".", " ", "\n", "\n"}));
    EXPECT_SAID("'11' is read as pencilmarks");
    read_as(NULL, "[[0,1,-1,-1],[2,3,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1]]");
    EXPECT_SAID("0 is read as a blank");
    EXPECT_TEXT(read_patterns(NULL, "x" NINE NINE NINE NINE NINE NINE NINE NINE "1234567."), "?");
    EXPECT_SAID("beside digits, x and * are read as blanks");
}

static void hodoku_deletes_candidates(void)
{
    static const char line[] = ":0000:x:" Q ":711 813:211::";
    EXPECT_TEXT(read_as(NULL, line), "?");
    CU_ASSERT(found.last[0] == 511 - 64 && found.last[1] == 511 && found.last[2] == 511 - 128);
    EXPECT_SAID("deletes are removed");
    EXPECT_TEXT(read_as("hodoku", line), "?");
    EXPECT_SAID(NULL);
    EXPECT_TEXT(read_as("lines", line), "Q");
    EXPECT_TEXT(read_as(NULL, ":0000:x:" Q "::211::"), "Q");
    EXPECT_TEXT(read_as(NULL, ":0000:x:" Q ":71::"), "!");
    polya_sudoku_reader *reader = NULL;
    REQUIRE_OK(polya_sudoku_reader_open_text(ctx, &reader, line));
    polya_sudoku_reader_ignore_deletions(reader);
    read_rest(reader);
    EXPECT_TEXT(found.names, "Q");
    EXPECT_SAID("only the clues are read");
}

static void a_stated_format_reads_only_its_own(void)
{
    const char *const texts[] = {Q " 7\n",
                                 styled(Q, (style){"Grid 1\n", ".", "", "\n", "\n"}),
                                 ":0000:x:" Q ":::\n",
                                 "1," Q "\n",
                                 "1\t" Q "\n",
                                 "{\"puzzle\": \"" Q "\"}\n",
                                 "<opensudoku><game data='" Q "'/></opensudoku>\n"};
    const char *const *formats = polya_sudoku_reader_formats();
    REQUIRE(formats[LENGTH(texts) - 1] && !formats[LENGTH(texts)]);
    for (size_t i = 0; i < LENGTH(texts); i++) {
        EXPECT_TEXT(read_as(formats[i], texts[i]), "Q");
        EXPECT_TEXT(read_patterns(polya_pattern_reader_formats()[i], texts[i]), "Q");
        /* A plain line is also a table of one column, and HoDoKu's is also a line. */
        for (size_t other = 1; other < LENGTH(texts); other++)
            if (other != i && !(i == 0 && other == 2))
                EXPECT_TEXT(strchr(read_as(formats[i], texts[other]), 'Q') ? formats[i] : "", "");
    }
    polya_sudoku_reader *reader = NULL;
    REQUIRE_OK(polya_sudoku_reader_open_text(ctx, &reader, Q));
    EXPECT_FAILURE(polya_sudoku_reader_set_format(ctx, reader, "xml"), POLYA_EINPUT, "opensudoku");
    polya_sudoku_reader_free(reader);
}

/* Under the sanitizers this finds stray reads, and at any size it finds endless loops. */
static void damaged_files_end(void)
{
    static const char marks[] = "0123456789.\n\n\r ,,;|-#x[]{}():=\t\"\"'\\<>N\xC2\xE2\xFF";
    const char *const *formats = polya_sudoku_reader_formats();
    for (unsigned round = 0; round < by_size(1500, 1500, 100000); round++) {
        char text[TEXT_SIZE];
        char *end = write_grid(text, P, STYLES[random_below(LENGTH(STYLES))]);
        end = stpcpy(end, random_below(2) ? "id,puzzle\n1," Q "\n" : "");
        const size_t length =
            (size_t)(write_grid(end, E, STYLES[random_below(LENGTH(STYLES))]) - text);
        for (uint64_t edits = 1 + random_below(4); edits > 0; edits--)
            text[random_below(length)] = marks[random_below(sizeof marks)];
        const char *format = random_below(4) ? NULL : formats[random_below(7)];
        read_as(format, text);
        CU_ASSERT(found.count <= length);
        read_patterns(format, text);
        CU_ASSERT(found.count <= length);
    }
}

SUITE(TEST(every_style_gives_the_same_puzzles_and_patterns), TEST(random_puzzles_read_back),
      TEST(a_table_gives_its_column_of_puzzles), TEST(space_around_a_spreadsheets_grid_is_no_blank),
      TEST(a_row_that_counts_is_a_heading_only_if_it_is_spare),
      TEST(numbered_columns_are_chosen_by_name), TEST(json_gives_each_of_its_puzzles),
      TEST(long_json_is_read_in_pieces), TEST(opensudoku_gives_the_clues_of_each_game),
      TEST(doubtful_text_gets_one_note), TEST(hodoku_deletes_candidates),
      TEST(a_stated_format_reads_only_its_own), TEST(damaged_files_end));
