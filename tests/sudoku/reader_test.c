/* Time: 2 s */
#include "sudoku/naive_sudoku.h"
#include "support/harness.h"

#include <string.h>

enum { TEXT_SIZE = 1 << 13, MOST_ANSWERS = 8, STYLE_COUNT = 6 };

/* What a text holds. A bad puzzle has no box. */
typedef struct {
    size_t count;
    test_puzzle puzzles[MOST_ANSWERS];
} reading;

static void read_all(reading *found, const char *text, size_t length)
{
    const path_name path = scratch_path("puzzles");
    write_file(path.text, text, length);
    polya_sudoku_reader *reader = NULL;
    REQUIRE_OK(polya_sudoku_reader_open(ctx, &reader, path.text));
    memset(found, 0, sizeof *found);
    for (size_t count = 1; count > 0;) {
        const uint32_t *cells = NULL;
        const polya_status status = polya_sudoku_reader_next(ctx, &cells, &count, reader);
        REQUIRE(status == POLYA_OK || strstr(polya_context_error(ctx), "puzzles"));
        found->count += status != POLYA_OK;
        for (size_t i = 0; status == POLYA_OK && i < count; i++) {
            test_puzzle *next = &found->puzzles[found->count++ % MOST_ANSWERS];
            polya_sudoku_reader_box(reader, &next->box_rows, &next->box_columns);
            const size_t side = (size_t)next->box_rows * next->box_columns;
            memcpy(next->cells, cells + i * side * side, side * side * sizeof *cells);
        }
        REQUIRE(found->count <= length + 1);
    }
    polya_sudoku_reader_free(reader);
}

static char *write_styled(char *to, const test_puzzle *puzzle, uint64_t style)
{
    static const struct {
        const char *start, *blank, *after_cell, *after_box, *after_row, *after_band, *end;
    } styles[STYLE_COUNT] = {
        {"", ".", "", "", "", "", " rated 7.2\n"},
        {"", "0", "", "", "", "", "\r\n"},
        {"Grid 07\n", "0", "", "", "\n", "", ""},
        {"+---+---+\n| ", ".", " ", " | ", " |\n| ", " |\n+---+---+\n| ", " |\n+---+---+\n"},
        {"[[", "0", ", ", ", ", "],\n [", "],\n [", "]]\n"},
        {"", "123456789", "  ", " ! ", "\n", "\n\n", "\n"},
    };
    to = stpcpy(to, styles[style].start);
    for (size_t cell = 0; cell < 81; cell++) {
        const char digit[] = {(char)('1' + __builtin_ctz(puzzle->cells[cell])), '\0'};
        const bool ends_band = cell % 27 == 26 && *styles[style].after_band;
        to = stpcpy(to, puzzle->cells[cell] == 511 ? styles[style].blank : digit);
        to = stpcpy(to, cell == 80      ? styles[style].end
                        : ends_band     ? styles[style].after_band
                        : cell % 9 == 8 ? styles[style].after_row
                        : cell % 3 == 2 ? styles[style].after_box
                                        : styles[style].after_cell);
    }
    return style == 2 ? stpcpy(to, "\n") : to;
}

static void every_style_reads_back(void)
{
    static reading found;
    for (uint64_t style = 0; style < STYLE_COUNT; style++) {
        const test_puzzle puzzles[] = {random_puzzle(3, 3, 30), random_puzzle(3, 3, 60)};
        char text[TEXT_SIZE];
        read_all(&found, text,
                 (size_t)(write_styled(write_styled(text, &puzzles[0], style), &puzzles[1], style) -
                          text));
        CU_ASSERT(found.count == 2 && memcmp(found.puzzles, puzzles, sizeof puzzles) == 0);
    }
}

static void a_line_of_the_wrong_length_spares_its_neighbours(void)
{
    static reading found;
    for (size_t length = 1; length < 200; length++) {
        const test_puzzle puzzle = random_puzzle(3, 3, 30);
        char text[TEXT_SIZE];
        char *to = write_styled(text, &puzzle, 1);
        for (size_t i = 0; i < length; i++)
            *to++ = "7.5"[i % 3];
        to = write_styled(stpcpy(to, "\n"), &puzzle, 1);
        read_all(&found, text, (size_t)(to - text));
        REQUIRE(found.count == 3);
        CU_ASSERT_EQUAL(found.puzzles[1].box_rows, length == 81 ? 3 : 0);
        CU_ASSERT(memcmp(&found.puzzles[0], &puzzle, sizeof puzzle) == 0);
        CU_ASSERT(memcmp(&found.puzzles[2], &puzzle, sizeof puzzle) == 0);
    }
}

static void damaged_text_gives_puzzles_or_errors(void)
{
    static reading found;
    static const char marks[] = "0123456789.\n\n\r ,|+-#*xAGz[]:=\t\"\xC2\xA0\xFF";
    for (unsigned round = 0; round < 2000; round++) {
        const test_puzzle puzzle = random_puzzle(3, 3, 40);
        char text[TEXT_SIZE];
        size_t length =
            (size_t)(write_styled(write_styled(text, &puzzle, random_below(STYLE_COUNT)), &puzzle,
                                  random_below(STYLE_COUNT)) -
                     text);
        for (uint64_t edits = 1 + random_below(8); edits > 0 && length > 0; edits--) {
            const size_t from = random_below(length);
            const size_t to = random_below(4) ? from : random_below(smaller(length, 500));
            memmove(text + to, text + from, length - from);
            length += to - from;
            text[to] = marks[random_below(sizeof marks)];
        }
        read_all(&found, text, length);
        for (size_t i = 0; i < smaller(found.count, MOST_ANSWERS); i++)
            for (uint32_t cell = 0; cell < POLYA_MAX_SUDOKU_CELLS; cell++)
                REQUIRE(found.puzzles[i].cells[cell] >>
                            found.puzzles[i].box_rows * found.puzzles[i].box_columns ==
                        0);
    }
}

SUITE(TEST(every_style_reads_back), TEST(a_line_of_the_wrong_length_spares_its_neighbours),
      TEST(damaged_text_gives_puzzles_or_errors));
