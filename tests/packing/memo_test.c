/* The memo method, against brute force, the search and Kasteleyn's determinant.
 * Time: 6 s */
#include <stdio.h> /* First, or gmp.h leaves out gmp_fprintf. */

#include "device/choice.h"
#include "packing/memo/sweeper.h"
#include "packing/random_puzzles.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

/* The first leaves only large sweeps to a device. Any tuning sends all of them there. */
enum { ON_HOST, CPU_FORM, GPU_FORM, PLACES };

static void open_places(polya_context *places[PLACES])
{
    places[ON_HOST] = new_variant((launch_tuning){0});
    places[CPU_FORM] = new_variant((launch_tuning){0, 1e-4, ""});
    places[GPU_FORM] = new_variant((launch_tuning){64, 1e-4, VARIANT("-DGPU_VARIANT")});
}

static void close_places(polya_context *places[PLACES])
{
    for (size_t i = 0; i < PLACES; i++)
        polya_context_free(places[i]);
}

static void count_by(mpz_t count, polya_context *on, const polya_puzzle *puzzle, polya_up_to up_to,
                     const char *method, uint32_t split)
{
    polya_job *job = NULL;
    polya_table *result = NULL;
    REQUIRE_OK(polya_packing_job_new(ctx, &job, puzzle, up_to));
    REQUIRE_OK(polya_job_set_method(ctx, job, method));
    REQUIRE_OK(polya_job_set_split(ctx, job, split));
    if (polya_job_run(on, &result, job) != POLYA_OK)
        end_test(polya_context_error(on), __FILE__, __LINE__);
    mpz_set_str(count, polya_table_answer(result), 10);
    polya_table_free(result);
    polya_job_free(job);
}

/* In either of its orders. */
static void expect_by_memo(const mpz_t wanted, polya_context *on, const polya_puzzle *puzzle,
                           polya_up_to up_to)
{
    mpz_t count;
    mpz_init(count);
    count_by(count, on, puzzle, up_to, "memo", 1 + (uint32_t)random_below(2));
    if (mpz_cmp(count, wanted) != 0)
        gmp_fprintf(stderr, "%Zd by memo, not %Zd\n", count, wanted);
    CU_ASSERT_EQUAL(mpz_cmp(count, wanted), 0);
    mpz_clear(count);
}

static polya_puzzle *box_of(const char *pieces, uint32_t columns, uint32_t rows, uint32_t layers)
{
    polya_puzzle *puzzle = NULL;
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    REQUIRE_OK(polya_puzzle_add_pieces(ctx, puzzle, pieces));
    REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, columns, rows, layers));
    return puzzle;
}

static void small_puzzles_agree_with_brute_force(void)
{
    polya_context *places[PLACES];
    open_places(places);
    mpz_t wanted;
    mpz_init(wanted);
    for (uint64_t solvable = 0; solvable < by_size(30, 100, 5000);) {
        const naive_puzzle plain = random_ruled_puzzle();
        polya_puzzle *puzzle = puzzle_from_naive(&plain);
        if (puzzle_check_volume(&ctx->why, puzzle) == POLYA_OK) {
            uint64_t counts[3];
            naive_packing_counts(counts, &plain);
            solvable += counts[0] > 0;
            const uint64_t on_device = random_below(12);
            for (polya_up_to up_to = 0; up_to <= POLYA_UP_TO_ROTATION_REFLECTION; up_to++) {
                mpz_set_ui(wanted, counts[up_to]);
                expect_by_memo(wanted, places[ON_HOST], puzzle, up_to);
                if (on_device / 2 == up_to)
                    expect_by_memo(wanted, places[CPU_FORM + on_device % 2], puzzle, up_to);
            }
        }
        polya_puzzle_free(puzzle);
    }
    mpz_clear(wanted);
    close_places(places);
}

/* Too large for brute force, with every sort of bound. Its volumes match. */
static polya_puzzle *random_larger_puzzle(void)
{
    static const char *const sets[] = {"domino",      "tromino:L", "tromino:I", "tetromino:T",
                                       "tetromino:L", "AB",        "P"};
    static const char *const copies[] = {"any",  "any",  "1..99", "2..99",
                                         "0..1", "0..3", "2",     "1..4"};
    static const uint32_t boxes[][3] = {{5, 5, 1}, {6, 4, 1}, {3, 3, 2}, {2, 2, 5}, {3, 8, 1}};
    for (;;) {
        polya_puzzle *puzzle = NULL;
        REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
        for (uint64_t count = 2 + random_below(2); count > 0; count--) {
            char set[32];
            const char *name = sets[random_below(LENGTH(sets))];
            snprintf(set, sizeof set, "%s=%s", name, copies[random_below(LENGTH(copies))]);
            REQUIRE_OK(polya_puzzle_add_pieces(ctx, puzzle, set));
        }
        const uint32_t *box = boxes[random_below(LENGTH(boxes))];
        REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, box[0], box[1], box[2]));
        if (random_below(3) == 0)
            REQUIRE_OK(polya_puzzle_set_holes(ctx, puzzle, (uint32_t)random_below(2), 1));
        if (puzzle_check_volume(&ctx->why, puzzle) == POLYA_OK)
            return puzzle;
        polya_puzzle_free(puzzle);
    }
}

/* Returns whether it was split. */
static bool expect_in_least_memory(const mpz_t wanted, polya_context *on,
                                   const polya_puzzle *puzzle)
{
    placement_set all;
    sweep *rules = NULL;
    device_list devices = {{NULL}, 1};
    REQUIRE_OK(placements_find(ctx, &all, puzzle));
    REQUIRE_OK(sweep_new(&ctx->why, &rules, &all, 0, false));
    REQUIRE(!on->tuning.options || device_find_chosen(on, &devices) == POLYA_OK);
    bool has_split = false;
    if (!rules->is_empty) {
        sweeper run;
        const uint64_t memory = layers_least_memory(rules);
        REQUIRE_OK(sweeper_open(&ctx->why, &run, rules, devices.items[0], memory));
        while (!run.is_finished)
            REQUIRE_OK(sweeper_advance(&run));
        CU_ASSERT_EQUAL(mpz_cmp(run.count, wanted), 0);
        CU_ASSERT(layers_memory(&run.now) <= memory);
        has_split = run.has_split;
        sweeper_close(&run);
    }
    sweep_free(rules);
    placements_clear(&all);
    return has_split;
}

static void larger_puzzles_agree_with_the_search_even_if_split(void)
{
    polya_context *places[PLACES];
    open_places(places);
    mpz_t wanted;
    mpz_init(wanted);
    /* The turn passes to the next place with each puzzle that was split. */
    for (uint64_t split = 0; split < by_size(3, 6, 300);) {
        polya_puzzle *puzzle = random_larger_puzzle();
        for (int up_to = POLYA_UP_TO_ROTATION_REFLECTION; up_to >= 0; up_to--) {
            count_by(wanted, ctx, puzzle, (polya_up_to)up_to, "placements", 1);
            expect_by_memo(wanted, places[(split + (uint64_t)up_to) % PLACES], puzzle,
                           (polya_up_to)up_to);
        }
        split += expect_in_least_memory(wanted, places[split % PLACES], puzzle);
        polya_puzzle_free(puzzle);
    }
    mpz_clear(wanted);
    close_places(places);
}

/* Bareiss's elimination, in which every division is exact. Gives the absolute value. */
static void find_determinant(mpz_t determinant, mpz_t *matrix, size_t size)
{
    mpz_set_ui(determinant, 1);
    for (size_t k = 0; k < size; k++) {
        size_t pivot = k;
        while (mpz_sgn(matrix[pivot * size + k]) == 0)
            REQUIRE(++pivot < size);
        for (size_t j = 0; j < size; j++)
            mpz_swap(matrix[k * size + j], matrix[pivot * size + j]);
        for (size_t i = k + 1; i < size; i++) {
            for (size_t j = k + 1; j < size; j++) {
                mpz_ptr entry = matrix[i * size + j];
                mpz_mul(entry, entry, matrix[k * size + k]);
                mpz_submul(entry, matrix[i * size + k], matrix[k * size + j]);
                mpz_divexact(entry, entry, determinant);
            }
        }
        mpz_set(determinant, matrix[k * size + k]);
    }
    mpz_abs(determinant, determinant);
}

/* Rows are black cells and columns white ones. The vertical edges of every other column are
 * negative, so that each face has one. `columns` is even. */
static void kasteleyn_count(mpz_t count, size_t columns, size_t rows)
{
    const size_t size = columns * rows / 2;
    REQUIRE(columns > 0 && size > 0);
    mpz_t *matrix = calloc(size * size, sizeof *matrix);
    REQUIRE(matrix);
    for (size_t i = 0; i < size * size; i++)
        mpz_init(matrix[i]);
    for (size_t at = 0; at < 2 * size; at++) {
        const size_t x = at % columns;
        const bool is_black = (x + at / columns) % 2 == 0;
        const size_t neighbors[] = {x + 1 < columns ? at + 1 : SIZE_MAX, at + columns};
        for (size_t i = 0; i < 2; i++)
            if (neighbors[i] < 2 * size)
                mpz_set_si(matrix[is_black ? at / 2 * size + neighbors[i] / 2
                                           : neighbors[i] / 2 * size + at / 2],
                           i == 1 && x % 2 == 1 ? -1 : 1);
    }
    find_determinant(count, matrix, size);
    for (size_t i = 0; i < size * size; i++)
        mpz_clear(matrix[i]);
    free(matrix);
}

static void dominoes_agree_with_kasteleyn(void)
{
    const uint32_t side = (uint32_t)by_size(16, 20, 22);
    const uint32_t boards[][3] = {
        {side, side, ON_HOST}, {6, 41, ON_HOST}, {10, 21, CPU_FORM}, {8, 25, GPU_FORM}};
    polya_context *places[PLACES];
    open_places(places);
    mpz_t wanted;
    mpz_t count;
    mpz_inits(wanted, count, NULL);
    for (size_t i = 0; i < LENGTH(boards); i++) {
        polya_puzzle *puzzle = box_of("domino=any", boards[i][0], boards[i][1], 1);
        kasteleyn_count(wanted, boards[i][0], boards[i][1]);
        count_by(count, places[boards[i][2]], puzzle, POLYA_UP_TO_NONE, "auto", 1);
        CU_ASSERT_EQUAL(mpz_cmp(count, wanted), 0);
        polya_puzzle_free(puzzle);
    }
    mpz_clears(wanted, count, NULL);
    close_places(places);
}

/* A strip as wide as its rods ends in one rod across, or in a square of them along. */
static void keys_and_counts_may_take_many_words(void)
{
    static const uint32_t strips[][2] = {{2, 512}, {9, 40}, {16, 34}};
    polya_context *places[PLACES];
    open_places(places);
    mpz_t counts[513];
    for (size_t i = 0; i < LENGTH(strips); i++) {
        const uint32_t width = strips[i][0];
        const uint32_t length = strips[i][1];
        int32_t rod[16][3] = {{0}};
        for (int32_t j = 0; j < 16; j++)
            rod[j][0] = j;
        for (uint32_t rows = 0; rows <= length; rows++) {
            mpz_init_set_ui(counts[rows], 1);
            if (rows >= width)
                mpz_add(counts[rows], counts[rows - 1], counts[rows - width]);
        }
        polya_puzzle *puzzle = NULL;
        REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
        REQUIRE_OK(polya_puzzle_add_piece(ctx, puzzle, 0, rod[0], width, 0, POLYA_ANY_NUMBER));
        REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, width, length, 1));
        for (size_t place = 0; place < PLACES; place++)
            expect_by_memo(counts[length], places[place], puzzle, POLYA_UP_TO_NONE);
        polya_puzzle_free(puzzle);
        for (uint32_t rows = 0; rows <= length; rows++)
            mpz_clear(counts[rows]);
    }
    close_places(places);
}

static void bounds_that_cannot_bind_add_nothing_to_the_state(void)
{
    static const struct {
        const char *sets[2];
        uint32_t most_holes, counter_bits;
    } cases[] = {
        {{"domino=any"}, 0, 0},
        {{"domino=18"}, 0, 0},
        {{"domino=5..30"}, 0, 0},
        {{"domino=any"}, POLYA_ANY_NUMBER, 0},
        {{"domino=any", "tromino:L=0..12"}, 0, 0},
        {{"domino=1..99"}, POLYA_ANY_NUMBER, 1},
        {{"domino=any", "tromino:L=0..7"}, 0, 3},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_puzzle *puzzle = NULL;
        REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
        for (size_t j = 0; j < 2 && cases[i].sets[j]; j++)
            REQUIRE_OK(polya_puzzle_add_pieces(ctx, puzzle, cases[i].sets[j]));
        REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, 6, 6, 1));
        if (cases[i].most_holes > 0)
            REQUIRE_OK(polya_puzzle_set_holes(ctx, puzzle, 0, cases[i].most_holes));
        placement_set all;
        sweep *rules = NULL;
        REQUIRE_OK(placements_find(ctx, &all, puzzle));
        REQUIRE_OK(sweep_new(&ctx->why, &rules, &all, 0, false));
        CU_ASSERT_EQUAL(rules->counter_bits, cases[i].counter_bits);
        sweep_free(rules);
        placements_clear(&all);
        polya_puzzle_free(puzzle);
    }
}

/* In each case the other method takes several times as long. */
static void the_trial_chooses_the_faster_method(void)
{
    static const struct {
        const char *pieces;
        uint32_t box[3];
        const char *method;
    } cases[] = {
        {"domino=any", {4, 6, 6}, "\"memo\""},
        {"tetromino=any", {8, 8, 1}, "\"memo\""},
        {"tetromino:T=any", {16, 16, 1}, "\"memo\""},
        {"pentomino:L=any", {10, 20, 1}, "\"memo\""},
        {"pentomino:Y=any", {5, 5, 5}, "\"placements\""},
        {"bedlam", {4, 4, 4}, "\"placements\""},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const uint32_t *box = cases[i].box;
        polya_puzzle *puzzle = box_of(cases[i].pieces, box[0], box[1], box[2]);
        polya_job *job = NULL;
        char *json = NULL;
        REQUIRE_OK(polya_packing_job_new(ctx, &job, puzzle, POLYA_UP_TO_NONE));
        REQUIRE_OK(polya_job_to_json(ctx, &json, job));
        CU_ASSERT_PTR_NOT_NULL(strstr(json, cases[i].method));
        free(json);
        polya_job_free(job);
        polya_puzzle_free(puzzle);
    }
}

SUITE(TEST(small_puzzles_agree_with_brute_force),
      TEST(larger_puzzles_agree_with_the_search_even_if_split), TEST(dominoes_agree_with_kasteleyn),
      TEST(keys_and_counts_may_take_many_words),
      TEST(bounds_that_cannot_bind_add_nothing_to_the_state),
      TEST(the_trial_chooses_the_faster_method));
