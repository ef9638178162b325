/* Time: 1 s */
#include "sudoku/naive_sudoku.h"
#include "support/harness.h"

#include <string.h>

enum { SIDE = 9, CELLS = 81, ORDERS = 6 * 6 * 6 * 6, BLANK = 511, NOTHING_YET = 0xFF };

/* Order number `index` of the nine rows or columns. */
static void find_order(uint8_t *lines, unsigned index)
{
    static const uint8_t triples[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                          {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    const unsigned within[3] = {index / 6 % 6, index / 36 % 6, index / 216};
    for (size_t i = 0; i < SIDE; i++)
        lines[i] = (uint8_t)(3 * triples[index % 6][i / 3] + triples[within[i / 3]][i % 3]);
}

static void read_digits(uint8_t *digits, const test_puzzle *puzzle, bool transposes)
{
    for (size_t cell = 0; cell < CELLS; cell++) {
        const uint32_t set = puzzle->cells[transposes ? cell % SIDE * SIDE + cell / SIDE : cell];
        digits[cell] = (uint8_t)(set == BLANK ? 0 : 1 + __builtin_ctz(set));
    }
}

typedef struct {
    uint8_t of[SIDE + 1], count;
} naming;

/* Tries every order of the columns, and under it every order of the rows until it is greater. */
typedef struct {
    uint8_t digits[CELLS], columns[SIDE], least[CELLS];
    uint32_t ties;
} naive_search;

static bool add_row(naive_search *self, naming *names, unsigned row, unsigned depth)
{
    for (size_t i = 0, cell = (size_t)depth * SIDE; i < SIDE; i++, cell++) {
        const uint8_t digit = self->digits[row * SIDE + self->columns[i]];
        if (digit > 0 && names->of[digit] == 0)
            names->of[digit] = ++names->count;
        if (names->of[digit] > self->least[cell])
            return false;
        if (names->of[digit] < self->least[cell]) {
            memset(self->least + cell, NOTHING_YET, CELLS - cell);
            self->least[cell] = names->of[digit];
            self->ties = 0;
        }
    }
    return true;
}

static void choose_rows(naive_search *self, naming names, unsigned used, unsigned last,
                        unsigned depth)
{
    self->ties += depth == SIDE;
    for (unsigned row = 0; row < SIDE; row++) {
        naming more = names;
        if (!(used >> row & 1) && (depth % 3 == 0 || row / 3 == last / 3) &&
            add_row(self, &more, row, depth))
            choose_rows(self, more, used | 1U << row, row, depth + 1);
    }
}

static void check_against_naive_search(const test_puzzle *puzzle)
{
    naive_search naive = {0};
    memset(naive.least, NOTHING_YET, CELLS);
    for (unsigned transposes = 0; transposes < 2; transposes++) {
        read_digits(naive.digits, puzzle, transposes);
        for (unsigned order = 0; order < ORDERS; order++) {
            find_order(naive.columns, order);
            choose_rows(&naive, (naming){{0}, 0}, 0, 0, 0);
        }
    }
    uint8_t digits[CELLS];
    uint32_t count = 0;
    REQUIRE_OK(polya_sudoku_canonicalize(ctx, digits, puzzle->cells));
    REQUIRE(memcmp(digits, naive.least, CELLS) == 0);
    const test_puzzle image = random_isomorph(puzzle);
    REQUIRE_OK(polya_sudoku_count_automorphisms(ctx, &count, digits, image.cells));
    REQUIRE(memcmp(digits, naive.least, CELLS) == 0);
    REQUIRE(count == naive.ties);
}

static test_puzzle thinned(test_puzzle puzzle, uint64_t percent)
{
    for (size_t cell = 0; cell < CELLS; cell++)
        puzzle.cells[cell] = random_below(100) < percent ? puzzle.cells[cell] : BLANK;
    return puzzle;
}

/* Solves parts of a regular grid anew. With few clues, the naive solver could take minutes. */
static test_puzzle random_solution(void)
{
    test_puzzle puzzle = random_puzzle(3, 3, 100);
    for (unsigned round = 0; round < 4; round++) {
        const test_puzzle source = random_isomorph(&puzzle);
        for (size_t cell = 0; cell < CELLS; cell++)
            puzzle.cells[cell] = cell < CELLS / 3 || cell % SIDE < 2 ? source.cells[cell] : BLANK;
        uint8_t solution[CELLS];
        REQUIRE(naive_count(&puzzle, solution, 1 + random_below(4)) > 0);
        for (size_t cell = 0; cell < CELLS; cell++)
            puzzle.cells[cell] = 1U << (solution[cell] - 1);
    }
    return puzzle;
}

static test_puzzle random_digits(uint64_t kinds)
{
    test_puzzle puzzle = {3, 3, {0}};
    for (size_t cell = 0; cell < CELLS; cell++)
        puzzle.cells[cell] = 1U << random_below(kinds);
    return puzzle;
}

static void puzzles_and_solutions_match_a_naive_search(void)
{
    for (unsigned i = 0; i < by_size(10, 100, 1500); i++) {
        const test_puzzle cases[] = {thinned(random_solution(), 20 + random_below(20)),
                                     thinned(random_solution(), 40 + random_below(60)),
                                     random_solution(),
                                     random_puzzle(3, 3, 90 + (uint32_t)random_below(11))};
        for (size_t kind = 0; kind < LENGTH(cases); kind++)
            check_against_naive_search(&cases[kind]);
    }
}

static void nearly_empty_grids_match_a_naive_search(void)
{
    for (unsigned i = 0; i < by_size(5, 40, 400); i++) {
        const test_puzzle puzzle = thinned(random_digits(1 + random_below(9)), 4 + i % 12);
        check_against_naive_search(&puzzle);
    }
}

static void conflicting_clues_match_a_naive_search(void)
{
    for (unsigned i = 0; i < by_size(20, 300, 5000); i++) {
        test_puzzle puzzle = thinned(random_digits(2 + random_below(8)), 25 + random_below(90));
        const uint64_t rows = 1 + 2 * random_below(2);
        if (i % 3 == 0) /* Equal rows, or equal bands. */
            memcpy(puzzle.cells + rows * SIDE, puzzle.cells, rows * SIDE * sizeof *puzzle.cells);
        check_against_naive_search(&puzzle);
    }
}

/* Exchanging two rows and two columns of a solution breaks only its boxes. */
static void latin_squares_match_a_naive_search(void)
{
    for (unsigned i = 0; i < by_size(5, 60, 1000); i++) {
        const test_puzzle solution = i % 2 ? random_solution() : random_puzzle(3, 3, 100);
        uint8_t lines[SIDE] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
        const uint8_t other = (uint8_t)(3 + random_below(6));
        lines[0] = other;
        lines[other] = 0;
        test_puzzle square = solution;
        for (size_t cell = 0; cell < CELLS; cell++)
            square.cells[cell] = solution.cells[lines[cell / SIDE] * SIDE + lines[cell % SIDE]];
        check_against_naive_search(&square);
    }
}

/* Without some digits all lines are dense, with their blanks in any stacks. */
static void grids_that_lack_digits_match_a_naive_search(void)
{
    for (unsigned i = 0; i < by_size(10, 150, 1500); i++) {
        test_puzzle puzzle = i % 4 ? random_solution() : random_puzzle(3, 3, 100);
        const uint64_t lacking =
            i % 2 ? 1 : 1 | 1U << random_below(SIDE) | 1U << random_below(SIDE);
        for (size_t cell = 0; cell < CELLS; cell++)
            puzzle.cells[cell] = puzzle.cells[cell] & lacking ? BLANK : puzzle.cells[cell];
        puzzle = thinned(puzzle, i % 3 ? 100 : 97);
        check_against_naive_search(&puzzle);
    }
}

static bool is_kept(const uint8_t *own, const uint8_t *moved, const uint8_t *rows,
                    const uint8_t *columns)
{
    /* One more than each digit's image, and than its source. A blank stays one. */
    uint8_t images[SIDE + 1] = {1};
    uint8_t sources[SIDE + 1] = {1};
    for (size_t cell = 0; cell < CELLS; cell++) {
        const uint8_t digit = moved[rows[cell / SIDE] * SIDE + columns[cell % SIDE]];
        if (images[digit] == 0 && sources[own[cell]] == 0) {
            images[digit] = own[cell] + 1;
            sources[own[cell]] = digit + 1;
        }
        if (images[digit] != own[cell] + 1)
            return false;
    }
    return true;
}

static uint32_t count_by_definition(const test_puzzle *puzzle)
{
    uint8_t orders[ORDERS][SIDE];
    uint8_t digits[2][CELLS];
    for (unsigned order = 0; order < ORDERS; order++)
        find_order(orders[order], order);
    read_digits(digits[0], puzzle, false);
    read_digits(digits[1], puzzle, true);
    uint32_t count = 0;
    for (unsigned i = 0; i < 2 * ORDERS * ORDERS; i++)
        count += is_kept(digits[0], digits[i / ORDERS / ORDERS], orders[i / ORDERS % ORDERS],
                         orders[i % ORDERS]);
    return count;
}

/* Each is its own transpose, with the digits d and 10 - d exchanged off the diagonal. */
static void automorphisms_follow_their_definition(void)
{
    for (unsigned i = 0; i < by_size(1, 6, 40); i++) {
        test_puzzle puzzle = thinned(random_digits(SIDE), 10 + random_below(30));
        for (size_t row = 0; row < SIDE; row++) {
            puzzle.cells[row * SIDE + row] = BLANK;
            for (size_t column = 0; column < row; column++) {
                const uint32_t set = puzzle.cells[column * SIDE + row];
                puzzle.cells[row * SIDE + column] = set == BLANK ? BLANK : 256 / set;
            }
        }
        uint32_t count = 0;
        REQUIRE_OK(polya_sudoku_count_automorphisms(ctx, &count, NULL, puzzle.cells));
        CU_ASSERT(count % 2 == 0);
        CU_ASSERT_EQUAL(count, count_by_definition(&puzzle));
    }
}

static uint32_t automorphisms_of(const test_puzzle *puzzle)
{
    uint32_t count = 0;
    REQUIRE_OK(polya_sudoku_count_automorphisms(ctx, &count, NULL, puzzle->cells));
    return count;
}

/* The most symmetric solution grid has 648, a published value. */
static void very_symmetric_grids_are_counted(void)
{
    test_puzzle puzzle = puzzle_of_line("123456789456789123789123456231564897564897231897231564"
                                        "312645978645978312978312645");
    CU_ASSERT_EQUAL(automorphisms_of(&puzzle), 648);
    puzzle = random_puzzle(3, 3, 0);
    CU_ASSERT_EQUAL(automorphisms_of(&puzzle), 2 * ORDERS * ORDERS);
    puzzle.cells[random_below(CELLS)] = 1;
    CU_ASSERT_EQUAL(automorphisms_of(&puzzle), 2 * ORDERS * ORDERS / CELLS);
    for (size_t cell = 0; cell < CELLS; cell++)
        puzzle.cells[cell] = cell % SIDE == cell / SIDE ? 1U << cell % SIDE : BLANK;
    CU_ASSERT_EQUAL(automorphisms_of(&puzzle), 2 * ORDERS);
    for (size_t cell = 0; cell < CELLS; cell++)
        puzzle.cells[cell] = 1U << cell % SIDE;
    CU_ASSERT_EQUAL(automorphisms_of(&puzzle), ORDERS * ORDERS);
    puzzle = random_digits(1);
    CU_ASSERT_EQUAL(automorphisms_of(&puzzle), 2 * ORDERS * ORDERS);
}

static void pencilmarks_are_refused(void)
{
    test_puzzle puzzle = random_puzzle(3, 3, 30);
    uint8_t digits[CELLS];
    for (uint32_t marks = 0; marks <= 3; marks += 3) {
        puzzle.cells[CELLS - 1] = marks;
        EXPECT_FAILURE(polya_sudoku_canonicalize(ctx, digits, puzzle.cells), POLYA_EINPUT,
                       "pencilmarks");
    }
}

SUITE(TEST(puzzles_and_solutions_match_a_naive_search),
      TEST(nearly_empty_grids_match_a_naive_search), TEST(conflicting_clues_match_a_naive_search),
      TEST(latin_squares_match_a_naive_search), TEST(grids_that_lack_digits_match_a_naive_search),
      TEST(automorphisms_follow_their_definition), TEST(very_symmetric_grids_are_counted),
      TEST(pencilmarks_are_refused));
