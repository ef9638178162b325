/* Time: 1 s */
#include "sudoku/naive_sudoku.h"
#include "sudoku/written_grids.h"

#include <string.h>

/* Its last row is empty. */
#define L "1..6..35.2......86..9......4...1....5..3.4....1..8.46....8.....6..43............."
/* Its first column counts, and its last is empty. */
#define C "1...5....2....6...3......1.4..1.....5.....2..6.......87...1....8..2.....9....3..."
#define RULE "+-------+-------+-------+\n"

/* In a row, each @ stands for a cell, # for the row's number, and $ for its letter. */
typedef struct {
    const char *start, *row, *blank, *after_band, *end;
    bool trims_tabs;
} drawing;

static char *draw(char *to, const char *grid, drawing how)
{
    to = stpcpy(to, how.start);
    for (int row = 0; row < 9; row++) {
        const char *start = to;
        for (const char *at = how.row; *at; grid += *at++ == '@') {
            if (*at == '@' && *grid == '.')
                to = stpcpy(to, how.blank);
            else if (*at == '#' || *at == '$')
                *to++ = (char)((*at == '#' ? '1' : 'A') + row);
            else
                *to++ = *(*at == '@' ? grid : at);
        }
        while (how.trims_tabs && to > start && to[-1] == '\t')
            to--;
        to = stpcpy(stpcpy(to, "\n"), row == 2 || row == 5 ? how.after_band : "");
    }
    return stpcpy(to, how.end);
}

static const char *drawn(const char *grid, drawing how)
{
    static char text[TEXT_SIZE];
    draw(text, grid, how);
    return text;
}

static bool was_read(const char *grid)
{
    bool is_same = found.count == 1 && *found.names != '!';
    for (size_t cell = 0; cell < 81; cell++)
        is_same &= found.last[cell] == (grid[cell] == '.' ? 511 : 1U << (grid[cell] - '1'));
    return is_same;
}

#define FRAMED "| @ @ @ | @ @ @ | @ @ @ |"
#define SPACED "@ @ @ @ @ @ @ @ @"
#define TIGHT "@@@@@@@@@"
#define TABS "@\t@\t@\t@\t@\t@\t@\t@\t@"
#define NUMBERS "1 2 3 4 5 6 7 8 9\n"
#define TABBED_NUMBERS "1\t2\t3\t4\t5\t6\t7\t8\t9\n"
#define TABBED_LETTERS "A\tB\tC\tD\tE\tF\tG\tH\tI\n"

static const drawing FRAME = {RULE, FRAMED, ".", RULE, RULE, false};
static const drawing TRIMMED = {"", TABS, "", "", "", true};

static const drawing PASTES[] = {
    {"    1 2 3   4 5 6   7 8 9\n  " RULE, "$ " FRAMED, ".", "  " RULE, "  " RULE, false},
    {"  1 2 3   4 5 6   7 8 9\n" RULE, FRAMED, ".", RULE, RULE NUMBERS, false},
    {"  A B C D E F G H I\n", "# " SPACED " #", "0", "\n", "  A B C D E F G H I\n", false},
    {"c1 c2 c3 c4 c5 c6 c7 c8 c9\n", "r# " SPACED, "123456789", "", "", false},
    {"abcdefghi\n", TIGHT " #", ".", "", "", false},
    {"", "Row #: " TIGHT, ".", "", "", false},
    {"", "#. @@@|@@@|@@@", ".", "---+---+---\n", "", false},
    {"", SPACED " $", "-", "", "", false},
    {"", "$\t" TABS, "", "", "", false},
    {"", TABS "\tr#", "", "", "", false},
    {"\t" TABBED_NUMBERS, "r#\t" TABS, "", "", "", true},
    {"\t" TABBED_LETTERS, "#\t" TABS, "", "", "", true},
    {"My grid,,,,,,,,,\n,,,,,,,,,\n", "$,@,@,@,@,@,@,@,@,@", "", "", "", false},
    {"| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|\n", "| $ |@|@|@|@|@|@|@|@|@|", " ", "", "",
     false},
    {"Ann wrote:\n> Try this:\n>\n> " RULE, "> " FRAMED, ".", "> " RULE, "> " RULE ">\n", false},
    {"", "> > $ " SPACED, ".", "> >\n", "", false},
    {"", ">" TABS, "", "", "", false},
    {"[quote=\"Ann\"][code]", TIGHT, ".", "", "[/code][/quote]\n", false},
    {"```text\n", "`" SPACED "`", ".", "", "```\n", false},
    {"```", TIGHT, ".", "", "```\n", false},
    {"", "\u00AB" TIGHT "\u00BB", ".", "", "", false},
    {"Puzzle: ", SPACED, ".", "", "", false},
    {"PUZZLE:\n", TIGHT, ".", "", "", false},
};

static void every_paste_gives_its_puzzle_and_pattern(void)
{
    for (size_t i = 0; i < LENGTH(PASTES); i++) {
        char text[TEXT_SIZE];
        char *to = stpcpy(draw(text, P, PASTES[i]), "\n");
        draw(stpcpy(draw(to, Q, PASTES[i]), "\n"), E, PASTES[i]);
        if (*PASTES[i].blank == '-')
            *to = '\0';
        const char *names = *to ? "PQE" : "P";
        EXPECT_TEXT(read_as(NULL, text), names);
        if (strlen(PASTES[i].blank) <= 1)
            EXPECT_TEXT(read_patterns(NULL, text), names);
    }
}

static void random_pastes_read_back(void)
{
    for (size_t round = 0; round < 20 * LENGTH(PASTES); round++) {
        const test_puzzle puzzle = random_puzzle(3, 3, 30 + (uint32_t)random_below(50));
        const drawing how = PASTES[round % LENGTH(PASTES)];
        char grid[81];
        for (size_t cell = 0; cell < 81; cell++)
            grid[cell] =
                (char)(puzzle.cells[cell] == 511 ? '.' : '1' + __builtin_ctz(puzzle.cells[cell]));
        read_as(NULL, drawn(grid, how));
        CU_ASSERT(was_read(grid));
    }
}

/* Puts text at the end of a line, from 0. */
static const char *with_beside(const char *grid, size_t line, const char *beside)
{
    static char text[TEXT_SIZE];
    const char *end = strchr(grid, '\n');
    for (; line > 0; line--)
        end = strchr(end + 1, '\n');
    snprintf(text, sizeof text, "%.*s%s%s", (int)(end - grid), grid, beside, end);
    return text;
}

static void a_line_beside_a_grid_follows_it(void)
{
    const drawing labelled = {"", "$ " SPACED, ".", "", "", false};
    const drawing sheet = {"", TABS, "", "", "", false};
    EXPECT_TEXT(read_as(NULL, with_beside(drawn(P, FRAME), 0, "  " Q)), "QP");
    for (size_t line = 1; line < 13; line++)
        EXPECT_TEXT(read_as(NULL, with_beside(drawn(P, FRAME), line, "  " Q " 7.2")), "PQ");
    for (size_t line = 0; line < 9; line++) {
        EXPECT_TEXT(read_as(NULL, with_beside(drawn(P, labelled), line, "  " P)), "PP");
        EXPECT_TEXT(read_as(NULL, with_beside(drawn(P, sheet), line, "\t" Q)), "PQ");
    }
    const drawing records = {"", SPACED " " Q, "0", "", "", false};
    EXPECT_TEXT(read_as(NULL, drawn(P, records)), "QQQQQQQQQ");
}

static void trimmed_tabs_are_blanks(void)
{
    char text[TEXT_SIZE];
    EXPECT_TEXT(read_as(NULL, drawn(P, TRIMMED)), "P");
    EXPECT_SAID(":1: rows that lack their last tabs");
    EXPECT_TEXT(read_as(NULL, drawn(E, TRIMMED)), "E");
    EXPECT_SAID("a blank line is read as an empty row");
    read_as(NULL, drawn(L, TRIMMED));
    CU_ASSERT(was_read(L));
    draw(draw(text, P, TRIMMED), Q, TRIMMED);
    EXPECT_TEXT(read_as(NULL, text), "PQ");
    EXPECT_TEXT(read_as(NULL, drawn(P, (drawing){"\n", TABS, "", "\n", "\n", true})), "P");
    EXPECT_TEXT(read_as(NULL, drawn(E, (drawing){TABBED_LETTERS, TABS, "", "", "", true})), "E");
    EXPECT_TEXT(read_as(NULL, drawn(Q, (drawing){TABBED_NUMBERS, TABS, "", "", "", true})), "Q");
    EXPECT_TEXT(read_as(NULL, drawn(P, (drawing){"", "> " TABS, "", "", "", true})), "P");
}

static void a_doubtful_paste_names_its_cause(void)
{
    EXPECT_TEXT(read_as(NULL, drawn(E, (drawing){"", TABS, "", "", "\n", true})), "!");
    EXPECT_SAID("the empty rows may lie above or below");
    EXPECT_TEXT(read_as(NULL, drawn(P, (drawing){"7\n", TABS, "", "", "", true})), "!");
    EXPECT_SAID("these 10 rows");
    /* Its first tabs were trimmed, and its others were not. */
    const char *sheet = drawn(Q, (drawing){"", TABS, "", "", "", false});
    CU_ASSERT(strspn(read_as(NULL, sheet + strspn(sheet, "\t")), "!") == found.count);
    EXPECT_TEXT(read_as(NULL, drawn(C, (drawing){"", SPACED " #", ".", "", "", false})), "!");
    EXPECT_SAID("both count the rows");
    EXPECT_TEXT(read_as(NULL, with_beside(drawn(P, PASTES[5]), 4, "7")), "!");
    EXPECT_SAID(":5: this row has 10 cells beside its label");
    EXPECT_TEXT(read_as(NULL, with_beside(drawn(P, PASTES[8]), 4, "n/a")), "!");
    EXPECT_SAID("'n/a' at r5c9");
}

static void cells_that_count_stay_cells(void)
{
    char text[TEXT_SIZE];
    const drawing plain = {"", SPACED, ".", "", "", false};
    draw(draw(stpcpy(draw(draw(text, M, plain), M, plain), "\n"), M, FRAME), P, plain);
    EXPECT_TEXT(read_as(NULL, text), "MMMP");
    EXPECT_SAID(NULL);
    EXPECT_TEXT(read_as(NULL, drawn(M, (drawing){NUMBERS, SPACED, ".", "", "", false})), "M");
    EXPECT_SAID(":1: this row counts the columns, and is read as their heading");
    read_as(NULL, drawn(C, (drawing){TABBED_LETTERS, TABS, "", "", "", false}));
    CU_ASSERT(was_read(C));
    EXPECT_SAID(NULL);
    read_as(NULL, drawn(C, (drawing){"", TABS "\t", "", "", "", false}));
    CU_ASSERT(was_read(C));
    EXPECT_SAID("a column counts the rows, and is read as cells");
    EXPECT_TEXT(read_as(NULL, drawn(P, (drawing){"Puzzle of the day: 12.3.2021\n", TIGHT, ".", "",
                                                 "", false})),
                "P");
}

/* As pandas writes it, with an index that runs through both grids. */
static void a_heading_serves_all_of_its_table(void)
{
    char text[TEXT_SIZE];
    char *to = draw(text, P, (drawing){"\t" TABBED_NUMBERS, "#\t" TABS, "0", "", "# c\n", false});
    draw(to, Q, (drawing){"", "1#\t" TABS, "0", "", "", false});
    EXPECT_TEXT(read_as(NULL, text), "PQ");
}

static void a_line_may_be_quoted_or_introduced(void)
{
    static const example examples[] = {
        {"> " P "\n> > " Q "\n>>" P "\n", "PQP", NULL},
        {"```" P "```\n`" Q "`\n[code]" P "[/code]\n[code]\n" Q "\n[/code]\n", "PQPQ", NULL},
        {"Puzzle 1:\n" P "\nPuzzle 2:\n" Q "\n", "PQ", NULL},
        {"Puzzle: " P ".\n", "!", "82 cells"},
        {"Puzzle: 1.3.2.4.3.1.4.2.\n", "?", "within this line"},
    };
    expect_examples(examples, LENGTH(examples));
    EXPECT_TEXT(read_as(NULL, styled(P, (style){"Puzzle: ", "-", "", "", "\n"})), "P");
    EXPECT_TEXT(read_as(NULL, styled(P, (style){"Puzzle: ", "0", " ", " ", "\n"})), "P");
    EXPECT_TEXT(read_as("lines", "> " P "\n"), "!");
}

static void lines_are_counted_past_a_paste(void)
{
    EXPECT_TEXT(
        read_as(NULL, drawn(P, (drawing){"", "$ " SPACED "\r", ".", "", "1" P "\r\n", false})),
        "P!");
    EXPECT_SAID(":10: 82 cells");
}

/* Under the sanitizers this finds stray reads, and at any size it finds endless loops. */
static void damaged_pastes_end(void)
{
    static const char marks[] = "0123456789.\n\n\r\t\t ,|-#>`[]:=\"Arc\xC2\xE2";
    for (unsigned round = 0; round < by_size(1000, 1000, 100000); round++) {
        char text[TEXT_SIZE];
        char *to = text;
        for (int grid = 0; grid < 2; grid++) {
            const drawing how = random_below(4) ? PASTES[random_below(LENGTH(PASTES))] : TRIMMED;
            to = stpcpy(to, with_beside(drawn(grid ? E : P, how), random_below(9),
                                        random_below(2) ? "\t" Q : ""));
        }
        const size_t length = (size_t)(to - text);
        for (uint64_t edits = random_below(4); edits > 0; edits--)
            text[random_below(length)] = marks[random_below(sizeof marks)];
        polya_sudoku_reader *reader = NULL;
        REQUIRE_OK(polya_sudoku_reader_open_text(ctx, &reader, text));
        REQUIRE_OK(polya_sudoku_reader_keep_remarks(ctx, reader));
        read_rest(reader);
        CU_ASSERT(found.count <= length);
        read_patterns(NULL, text);
        CU_ASSERT(found.count <= length);
    }
}

SUITE(TEST(every_paste_gives_its_puzzle_and_pattern), TEST(random_pastes_read_back),
      TEST(a_line_beside_a_grid_follows_it), TEST(trimmed_tabs_are_blanks),
      TEST(a_doubtful_paste_names_its_cause), TEST(cells_that_count_stay_cells),
      TEST(a_heading_serves_all_of_its_table), TEST(a_line_may_be_quoted_or_introduced),
      TEST(lines_are_counted_past_a_paste), TEST(damaged_pastes_end));
