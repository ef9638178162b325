/* Time: 8 s */
#include "catalog/estimate_probe.h"
#include "catalog/known_answers.h"
#include "estimate/naive_samples.h"
#include "support/harness.h"
#include "support/notes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS = 16, GRIDS = 288, RENAMINGS = 24, SUBSETS = 1 << CELLS };
enum { VALUE = 2, STANDARD_ERROR = 3 };

/* The minimal 4x4 puzzles up to renaming, by their sets of cells. */
typedef struct {
    uint8_t grids[GRIDS][CELLS];
    double puzzles[SUBSETS];
    double by_clues[CELLS + 1]; /* With all at 0. */
} census;

static void list_grids(census *all)
{
    size_t count = 0;
    for (uint32_t digits = 0; digits < 1 << 2 * 12; digits++) {
        uint8_t grid[CELLS];
        bool fits = true;
        for (uint32_t cell = 0; fits && cell < CELLS; cell++) {
            grid[cell] = (uint8_t)(cell < 4 ? cell : digits >> 2 * (CELLS - 1 - cell) & 3);
            for (uint32_t other = 0; other < cell; other++)
                fits &= grid[other] != grid[cell] ||
                        ((other ^ cell) & 3 && (other ^ cell) & 12 && (other ^ cell) & 10);
            digits |= fits ? 0 : (1U << 2 * (CELLS - 1 - cell)) - 1;
        }
        for (uint32_t order = 0; fits && order < 256; order++) {
            uint32_t seen = 0;
            for (uint32_t digit = 0; digit < 4; digit++)
                seen |= 1U << (order >> 2 * digit & 3);
            for (uint32_t cell = 0; seen == 15 && cell < CELLS; cell++)
                all->grids[count][cell] = order >> 2 * grid[cell] & 3;
            count += seen == 15;
        }
    }
    REQUIRE(count == GRIDS);
}

/* A set of cells has one solution unless another grid agrees on all of them. */
static const census *take_census(void)
{
    static census all;
    static bool is_open[SUBSETS];
    memset(&all, 0, sizeof all);
    list_grids(&all);
    for (size_t grid = 0; grid < GRIDS; grid += RENAMINGS) {
        memset(is_open, 0, sizeof is_open);
        for (size_t other = 0; other < GRIDS; other++) {
            uint32_t agreeing = 0;
            for (uint32_t cell = 0; cell < CELLS; cell++)
                agreeing |= (uint32_t)(all.grids[grid][cell] == all.grids[other][cell]) << cell;
            is_open[agreeing] |= other != grid;
        }
        for (uint32_t set = SUBSETS; set-- > 0;)
            for (uint32_t rest = set; is_open[set] && rest; rest &= rest - 1)
                is_open[set ^ (rest & -rest)] = true;
        for (uint32_t set = 0; set < SUBSETS; set++) {
            bool is_minimal = !is_open[set];
            for (uint32_t rest = set; is_minimal && rest; rest &= rest - 1)
                is_minimal = is_open[set ^ (rest & -rest)];
            all.puzzles[set] += is_minimal;
            all.by_clues[__builtin_popcount(set)] += is_minimal;
            all.by_clues[0] += is_minimal;
        }
    }
    return &all;
}

static polya_sudoku_estimate *new_request(uint32_t box_rows, uint32_t box_columns)
{
    polya_sudoku_estimate *request = NULL;
    REQUIRE_OK(
        polya_sudoku_estimate_new(ctx, &request, box_rows, box_columns, random_below(UINT32_MAX)));
    return request;
}

static void set_pattern(polya_sudoku_estimate *request, uint32_t set)
{
    uint8_t pattern[CELLS];
    for (uint32_t cell = 0; cell < CELLS; cell++)
        pattern[cell] = set >> cell & 1;
    REQUIRE_OK(polya_sudoku_estimate_set_pattern(ctx, request, pattern));
}

/* Frees the request. */
static polya_table *run(polya_sudoku_estimate *request, uint64_t samples)
{
    polya_table *table = NULL;
    REQUIRE_OK(polya_sudoku_estimate_set_samples(ctx, request, samples));
    REQUIRE_OK(polya_sudoku_estimate_run(ctx, &table, request));
    polya_sudoku_estimate_free(request);
    return table;
}

static double number_at(const polya_table *table, const char *quantity, uint32_t clues,
                        size_t column)
{
    for (size_t row = 0; row < polya_table_rows(table); row++)
        if (strcmp(polya_table_text(table, row, 0), quantity) == 0 &&
            strtoul(polya_table_text(table, row, 1), NULL, 10) == clues)
            return strtod(polya_table_text(table, row, column), NULL);
    REQUIRE(false);
}

/* How far off it is, in standard errors. Some patterns have none but that of the seven digits. */
static double score(const polya_table *table, const char *quantity, uint32_t clues, double truth)
{
    return (number_at(table, quantity, clues, VALUE) - truth) /
           (number_at(table, quantity, clues, STANDARD_ERROR) + 1e-6 * truth);
}

/* Of the total, one number of clues, and a pattern. Each limit is four standard deviations. */
static void intervals_cover_the_4x4_counts(void)
{
    const census *all = take_census();
    const uint64_t runs = by_size(12, 45, 1000);
    double covered = 0;
    double scores[3] = {0};
    double squares = 0;
    for (uint64_t i = 0; i < runs; i++) {
        polya_sudoku_estimate *request = new_request(2, 2);
        uint32_t clues = i % 3 == 1 ? 4 + (uint32_t)(i / 3 % 3) : 0;
        uint32_t set = 0;
        if (clues > 0)
            REQUIRE_OK(polya_sudoku_estimate_set_clues(ctx, request, clues));
        while (i % 3 == 2 && all->puzzles[set] == 0)
            set = (uint32_t)random_below(SUBSETS);
        if (set != 0) {
            set_pattern(request, set);
            clues = (uint32_t)__builtin_popcount(set);
        }
        polya_table *table = run(request, 64);
        const double off =
            set != 0 ? score(table, "per_pattern", clues, all->puzzles[set])
                     : score(table, "minimal_puzzles", clues, all->by_clues[clues] * RENAMINGS);
        covered += fabs(off) < 1.96;
        scores[i % 3] += off;
        squares += off * off;
        polya_table_free(table);
    }
    const double count = (double)runs;
    CU_ASSERT(fabs(covered - 0.95 * count) < 4 * sqrt(0.95 * 0.05 * count));
    CU_ASSERT(fabs(squares - count) < 4 * sqrt(2 * count));
    for (size_t i = 0; i < 3; i++)
        CU_ASSERT(fabs(scores[i]) < 4 * sqrt(count / 3) + 0.05 * count / 3); /* For the skew. */
}

static void quantities_follow_from_exact_counts(void)
{
    const census *all = take_census();
    polya_table *table = run(new_request(2, 2), 400);
    CU_ASSERT_EQUAL(polya_table_rows(table), 12); /* For all clues, and for 4, 5 and 6. */
    for (uint32_t clues = 4; clues <= 6; clues++)
        CU_ASSERT(fabs(score(table, "per_grid", clues, all->by_clues[clues] * RENAMINGS / GRIDS)) <
                  5);
    /* The grid has 128 symmetries, and 33 patterns of 4 clues. */
    CU_ASSERT(fabs(score(table, "per_pattern", 4, all->by_clues[4] / 128 / 33)) < 5);
    polya_table_free(table);

    /* A clue in each row, column and box: there are 16 such patterns, and all are alike. */
    polya_sudoku_estimate *request = new_request(2, 2);
    set_pattern(request, 0x8241);
    table = run(request, 64);
    CU_ASSERT(fabs(score(table, "minimal_puzzles", 4, all->puzzles[0x8241] * 16 * RENAMINGS)) < 5);
    polya_table_free(table);
}

/* Denis Berthier's total, and his shares from 23 clues on. */
static void the_9x9_total_agrees_with_berthier(void)
{
    static const double TOTAL = 3.1055e37;
    static const double percentages[] = {0.149, 2.28, 13.42, 31.94, 32.74};
    polya_table *table = run(new_request(3, 3), by_size(128, 128, 3000));
    CU_ASSERT(fabs(score(table, "minimal_puzzles", 0, TOTAL)) < 5);
    for (uint32_t i = 0; i < LENGTH(percentages); i++)
        CU_ASSERT(fabs(score(table, "minimal_puzzles", 23 + i, TOTAL * percentages[i] / 100)) < 6);
    polya_table_free(table);
}

/* The kernel's sum must be the naive one, and is returned. */
static uint64_t compare_with_naive(const char *question)
{
    minimal_samples samples;
    uint64_t count = 0;
    uint64_t naive = 0;
    uint64_t answer = 0;
    REQUIRE_OK(probe_start_samples(ctx, &samples, &count, question));
    for (uint64_t i = 0; i < count; i++)
        naive += naive_sample_value(&samples, samples.count + i);
    minimal_samples_clear(&samples);
    REQUIRE_OK(probe_minimal_samples(ctx, &answer, question));
    CU_ASSERT_EQUAL(answer, naive);
    return answer;
}

static void samples_agree_with_a_naive_solver(void)
{
    for (const known_answer *known = known_answers; known->kernel; known++)
        if (known->find == probe_minimal_samples &&
            (known->length == SHORT_TEST || by_size(false, false, true)))
            CU_ASSERT_EQUAL(compare_with_naive(known->question), known->expected);
    static const char *const forms[][2] = {{"2x2", "8 9"},
                                           {"3x2", "2 6"},
                                           {"3x3", "1 3"},
                                           {"2x3", "4 50 xx......x.x..x...x..x...x..x......x."}};
    for (size_t i = 0; i < LENGTH(forms); i++) {
        char question[LINE_SIZE];
        snprintf(question, sizeof question, "%s %u %s", forms[i][0],
                 (unsigned)random_below(UINT32_MAX), forms[i][1]);
        compare_with_naive(question);
    }
}

/* Its launches are so short that they interrupt every task. The small grids have one form. */
static void the_gpu_form_gives_the_known_answers(void)
{
    polya_context *variant = new_variant((launch_tuning){64, 0.002, VARIANT("-DGPU_VARIANT")});
    for (const known_answer *known = known_answers; known->kernel; known++) {
        uint64_t answer = 0;
        if (strcmp(known->kernel, "estimate_nines") != 0)
            continue;
        CU_ASSERT_EQUAL(known->find(variant, &answer, known->question), POLYA_OK);
        CU_ASSERT_EQUAL(answer, known->expected);
    }
    polya_context_free(variant);
}

static void too_few_puzzles_are_reported(void)
{
    polya_sudoku_estimate *request = new_request(2, 2);
    polya_table *table = NULL;
    REQUIRE_OK(polya_sudoku_estimate_set_clues(ctx, request, 15));
    EXPECT_FAILURE(polya_sudoku_estimate_run(ctx, &table, request), POLYA_ELIMIT,
                   "met no minimal puzzle");
    watch_notes();
    REQUIRE_OK(polya_sudoku_estimate_set_samples(ctx, request, 10));
    REQUIRE_OK(polya_sudoku_estimate_run(ctx, &table, request));
    EXPECT_NOTE("too few minimal puzzles");
    CU_ASSERT_EQUAL(number_at(table, "per_grid", 15, VALUE), 0);
    polya_table_free(table);
    polya_sudoku_estimate_free(request);
}

SUITE(TEST(intervals_cover_the_4x4_counts), TEST(quantities_follow_from_exact_counts),
      TEST(the_9x9_total_agrees_with_berthier), TEST(samples_agree_with_a_naive_solver),
      TEST(the_gpu_form_gives_the_known_answers), TEST(too_few_puzzles_are_reported));
