/* Time: 8 s */
#include "sudoku/naive_sudoku.h"
#include "sudoku/sat_count.h"
#include "sudoku/sat_formula.h"
#include "support/harness.h"

#include "sudoku/sudoku_layout.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH = 60, LIMIT = 300 };

static const char SAMPLE[] =
    ".....41.....8...9.9..17..8.....47...7...263.46.....9..132.....6.78...........1...";

/* count_as_cover() gives it 93 solutions. */
static const char LARGE_SAMPLE[] =
    ".A...F....H.B.JI...H.........ADC..J.D....E..B...K..J.....CAI......JFL..."
    "FJI...B..LDA.H.B.C......A........BK...E.H..BD....D.G..A.KF.......D.L.A.J";

static test_puzzle large_sample(void)
{
    test_puzzle puzzle = {3, 4, {0}};
    for (size_t cell = 0; cell < 144; cell++)
        puzzle.cells[cell] = LARGE_SAMPLE[cell] == '.' ? 4095 : 1U << (LARGE_SAMPLE[cell] - 'A');
    return puzzle;
}

/* Valid until the next call. */
static const uint32_t *pack(const test_puzzle *puzzles, size_t count)
{
    static uint32_t packed[BATCH * POLYA_MAX_SUDOKU_CELLS];
    const size_t side = (size_t)puzzles->box_rows * puzzles->box_columns;
    for (size_t i = 0; i < count; i++)
        memcpy(packed + i * side * side, puzzles[i].cells, side * side * sizeof *packed);
    return packed;
}

typedef void solving(uint64_t *counts, uint8_t *solutions, const test_puzzle *puzzles, size_t count,
                     uint64_t limit);

static void solve(uint64_t *counts, uint8_t *solutions, const test_puzzle *puzzles, size_t count,
                  uint64_t limit)
{
    polya_sudoku_solver *solver = NULL;
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, puzzles->box_rows, puzzles->box_columns));
    REQUIRE_OK(
        polya_sudoku_solve(ctx, counts, solutions, solver, pack(puzzles, count), count, limit));
    polya_sudoku_solver_free(solver);
}

static void solve_singly(uint64_t *counts, uint8_t *solutions, const test_puzzle *puzzles,
                         size_t count, uint64_t limit)
{
    const size_t side = (size_t)puzzles->box_rows * puzzles->box_columns;
    for (size_t i = 0; i < count; i++)
        solve(counts + i, solutions + i * side * side, puzzles + i, 1, limit);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the request writes them. */
static void solve_by_sat(uint64_t *counts, uint8_t *solutions, const test_puzzle *puzzles,
                         size_t count, uint64_t limit)
{
    const solve_request request = {{puzzles->box_rows, puzzles->box_columns},
                                   pack(puzzles, count),
                                   limit,
                                   counts,
                                   .solutions = solutions};
    for (size_t i = 0; i < count; i++)
        counts[i] = UNSETTLED;
    REQUIRE_OK(sat_count_unsettled(ctx, &request, count));
}

/* Some have pencilmarks, and some an arbitrary clue. Every other one is an isomorph of the last. */
static void compare_with_naive(solving *method, uint64_t limit, uint32_t box_rows,
                               uint32_t box_columns, uint32_t percent)
{
    static test_puzzle puzzles[BATCH];
    static uint8_t solutions[BATCH * POLYA_MAX_SUDOKU_CELLS];
    const size_t side = (size_t)box_rows * box_columns;
    for (size_t i = 0; i < BATCH; i += 2) {
        puzzles[i] = random_puzzle(box_rows, box_columns, percent + (uint32_t)random_below(25));
        for (uint64_t marks = random_below(4); marks > 0; marks--)
            puzzles[i].cells[random_below(side * side)] =
                (uint32_t)(random_below(3) ? random_below(1U << side) : 1U << random_below(side));
        puzzles[i + 1] = random_isomorph(&puzzles[i]);
    }
    uint64_t counts[BATCH];
    method(counts, solutions, puzzles, BATCH, limit);
    for (size_t i = 0; i < BATCH; i += 2) {
        uint8_t solution[POLYA_MAX_SUDOKU_CELLS];
        CU_ASSERT_EQUAL(counts[i], naive_count(&puzzles[i], solution, limit));
        CU_ASSERT_EQUAL(counts[i + 1], counts[i]);
        for (size_t cell = 0; counts[i] > 0 && cell < side * side; cell++)
            puzzles[i].cells[cell] &= 1U << (solutions[i * side * side + cell] - 1);
        CU_ASSERT_EQUAL(naive_count(&puzzles[i], solution, LIMIT), counts[i] > 0);
    }
}

static void compare_all_shapes(solving *method, uint64_t limit)
{
    static const uint32_t shapes[][3] = {{2, 2, 0},  {2, 3, 15}, {3, 2, 15}, {2, 4, 30},
                                         {3, 3, 30}, {3, 3, 30}, {5, 2, 40}, {3, 4, 45},
                                         {4, 4, 52}, {5, 5, 62}};
    for (size_t i = 0; i < LENGTH(shapes); i++)
        compare_with_naive(method, limit, shapes[i][0], shapes[i][1], shapes[i][2]);
}

static void counts_match_a_naive_solver(void)
{
    compare_all_shapes(solve, LIMIT);
}

static void the_host_matches_a_naive_solver(void)
{
    polya_context_require_device(ctx, false);
    compare_all_shapes(solve_singly, 16);
    CU_ASSERT_PTR_NULL(ctx->devices);
}

/* The empty grid is too much for the host, so it and the puzzles after it go to the device. */
static void a_device_takes_over_from_the_host(void)
{
    enum { HIGH_LIMIT = 100000 };
    test_puzzle puzzles[] = {puzzle_of_line(SAMPLE), random_puzzle(3, 3, 0),
                             random_puzzle(3, 3, 100)};
    uint64_t counts[LENGTH(puzzles)];
    uint8_t solutions[LENGTH(puzzles)][81];
    polya_context_require_device(ctx, false);
    solve(counts, *solutions, puzzles, LENGTH(puzzles), HIGH_LIMIT);
    CU_ASSERT_PTR_NOT_NULL(ctx->devices);
    CU_ASSERT_EQUAL(counts[1], HIGH_LIMIT);
    for (size_t i = 0; i < LENGTH(puzzles); i += 2) {
        uint8_t expected[81];
        CU_ASSERT_EQUAL(counts[i], naive_count(&puzzles[i], expected, 2));
        CU_ASSERT(memcmp(solutions[i], expected, 81) == 0);
    }
}

static void needs_cadical(void)
{
    if (!sat_is_built_in())
        skip_test("CaDiCaL");
}

static void cadical_matches_a_naive_solver(void)
{
    needs_cadical();
    compare_all_shapes(solve_by_sat, 5);
    const test_puzzle puzzle = large_sample();
    uint64_t count = 0;
    solve_by_sat(&count, NULL, &puzzle, 1, LIMIT);
    CU_ASSERT_EQUAL(count, 93);
}

static void wrong_solutions_are_noticed(void)
{
    const box_shape box = {2, 2};
    uint32_t puzzle[16];
    uint32_t grids[2][16];
    for (size_t cell = 0; cell < 16; cell++) {
        puzzle[cell] = UINT32_MAX;
        grids[0][cell] = 1U << ("1234341221434321"[cell] - '1');
        grids[1][cell] = 1U << ("1234341223414123"[cell] - '1');
    }
    CU_ASSERT(sat_is_new_solution(box, puzzle, *grids, 1));
    static const uint32_t wrong_cells[] = {0, 1, 4 | 8, 16};
    for (size_t i = 0; i < LENGTH(wrong_cells); i++) {
        grids[1][15] = wrong_cells[i];
        CU_ASSERT(!sat_is_new_solution(box, puzzle, *grids, 1));
    }
    memcpy(grids[1], grids[0], sizeof *grids);
    CU_ASSERT(!sat_is_new_solution(box, puzzle, *grids, 1));
    puzzle[0] = 2;
    CU_ASSERT(!sat_is_new_solution(box, puzzle, *grids, 0));
}

static void cancel(void *user, double fraction, double seconds_left)
{
    (void)fraction;
    (void)seconds_left;
    polya_context_cancel(user);
}

/* Thirteen cells of a row share twelve digits: pigeonholes, which take CaDiCaL very long. */
static void cadical_can_be_canceled(void)
{
    needs_cadical();
    test_puzzle puzzle = random_puzzle(5, 5, 0);
    for (size_t cell = 0; cell < 13; cell++)
        puzzle.cells[cell] = all_digits(12);
    polya_sudoku_solver *solver = NULL;
    polya_context_require_device(ctx, false);
    polya_context_on_progress(ctx, cancel, ctx);
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 5, 5));
    CU_ASSERT_EQUAL(polya_sudoku_solve(ctx, &(uint64_t){0}, NULL, solver, puzzle.cells, 1, 1),
                    POLYA_ECANCELED);
    CU_ASSERT_PTR_NULL(ctx->devices);
    polya_sudoku_solver_free(solver);
}

static uint64_t count_as_cover(const test_puzzle *puzzle)
{
    polya_cover *cover = NULL;
    polya_job *job = NULL;
    polya_table *table = NULL;
    REQUIRE_OK(
        polya_sudoku_to_cover(ctx, &cover, puzzle->cells, puzzle->box_rows, puzzle->box_columns));
    REQUIRE_OK(polya_cover_job_new(ctx, &job, cover));
    REQUIRE_OK(polya_job_run(ctx, &table, job));
    const uint64_t count = strtoull(polya_table_text(table, 0, 0), NULL, 10);
    polya_table_free(table);
    polya_job_free(job);
    polya_cover_free(cover);
    return count;
}

/* The 6x6 grids, 28200960 (OEIS A291187), over the 720 ways to fill a row. */
static void one_puzzle_is_shared_among_workers(void)
{
    test_puzzle sixes = {2, 3, {0}};
    for (uint32_t cell = 0; cell < 36; cell++)
        sixes.cells[cell] = cell < 6 ? 1U << cell : 63;
    test_puzzle nines = puzzle_of_line(SAMPLE);
    nines.cells[5] = nines.cells[6] = nines.cells[12] = nines.cells[16] = 511;
    const uint64_t expected = count_as_cover(&nines);
    REQUIRE(expected > 1000);
    for (uint32_t workers = 0; workers <= 64; workers += 64) {
        ctx->tuning = (launch_tuning){.workers = workers, .seconds = 1e-4};
        uint64_t count = 0;
        solve(&count, NULL, &sixes, 1, 0);
        CU_ASSERT_EQUAL(count, 28200960 / 720);
        solve(&count, NULL, &nines, 1, 0);
        CU_ASSERT_EQUAL(count, expected);
        solve(&count, NULL, &nines, 1, 777);
        CU_ASSERT_EQUAL(count, 777);
    }
}

/* Minimal puzzles of this size make the search start afresh, and probe. */
static void hard_large_puzzles_are_counted_exactly(void)
{
    test_puzzle puzzle = random_puzzle(3, 4, 100);
    for (uint32_t step = 0; step < 144; step++) {
        test_puzzle fewer = puzzle;
        fewer.cells[step * 55 % 144] = 4095;
        uint64_t count = 0;
        solve(&count, NULL, &fewer, 1, 2);
        if (step >= 134)
            solve(&count, NULL, &fewer, 1, 0);
        if (step >= 134)
            CU_ASSERT_EQUAL(count, count_as_cover(&fewer));
        puzzle = count == 1 ? fewer : puzzle;
    }
}

/* A 12x12 grid gets two teams. */
static void use_gpu_variants(double launch_seconds)
{
    ctx->tuning = (launch_tuning){
        .workers = 128, .seconds = launch_seconds, .options = VARIANT("-DGPU_VARIANT")};
}

static void gpu_variants_and_short_launches_agree(void)
{
    use_gpu_variants(1e-4);
    compare_with_naive(solve, LIMIT, 3, 3, 30);
    compare_with_naive(solve, LIMIT, 3, 4, 45);
}

/* Hard and easy puzzles alternate. Whenever a search gives up, no count may be wrong. */
static void check_giving_up(void)
{
    enum { PUZZLES = 6 };
    test_puzzle puzzles[PUZZLES];
    for (size_t i = 0; i < PUZZLES; i++)
        puzzles[i] = i % 2 ? random_puzzle(3, 4, 100) : large_sample();
    uint64_t counts[PUZZLES];
    solve_request request = {
        {3, 4}, pack(puzzles, PUZZLES), LIMIT, counts, .gpu_puzzles = &(size_t){0}};
    const list_plan list = solve_list_plan(&request);
    record_stream *stream = NULL;
    REQUIRE_OK(record_stream_open(ctx, &stream, &list, NULL));
    for (request.most_setbacks = 1; request.most_setbacks < 2000; request.most_setbacks *= 6) {
        REQUIRE_OK(record_stream_run(ctx, stream, PUZZLES));
        for (size_t i = 0; i < PUZZLES; i += 2) {
            CU_ASSERT(counts[i] == UNSETTLED || (counts[i] == 93 && request.most_setbacks > 1));
            CU_ASSERT_EQUAL(counts[i + 1], 1);
        }
    }
    record_stream_close(stream);
}

static void a_search_gives_up_on_hard_puzzles_alone(void)
{
    ctx->tuning.seconds = 1e-4;
    check_giving_up();
}

static void a_gpu_variant_gives_up_likewise(void)
{
    use_gpu_variants(1e-4);
    check_giving_up();
}

/* The large puzzle is hard enough for restarts, probes and splits. */
static void gpu_variants_share_one_puzzle(void)
{
    test_puzzle puzzles[] = {puzzle_of_line(SAMPLE), large_sample()};
    puzzles[0].cells[5] = puzzles[0].cells[6] = 511;
    const uint64_t expected[] = {naive_count(&puzzles[0], (uint8_t[81]){0}, UINT32_MAX), 93};
    REQUIRE(expected[0] > 100);
    use_gpu_variants(0);
    for (size_t i = 0; i < LENGTH(puzzles); i++) {
        uint64_t count = 0;
        solve(&count, NULL, &puzzles[i], 1, 0);
        CU_ASSERT_EQUAL(count, expected[i]);
    }
}

/* Each puzzle has one clue, which differs from its neighbours'. A 4x4 grid follows them. */
static void check_extended_batch(bool should_grow)
{
    enum { PUZZLES = 6600, USUAL_BATCH = 6472, LINE = 82 };
    static char text[PUZZLES * LINE + 18];
    memset(text, '.', sizeof text - 1);
    for (size_t i = 0; i < PUZZLES; i++) {
        text[i * LINE + i % 81] = (char)('1' + i / 81 % 9);
        text[i * LINE + 81] = '\n';
    }
    polya_sudoku_reader *reader = NULL;
    polya_sudoku_solver *solver = NULL;
    const uint32_t *puzzles = NULL;
    size_t count = 0;
    text[sizeof text - 2] = '\n';
    REQUIRE_OK(polya_sudoku_reader_open_text(ctx, &reader, text));
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    REQUIRE_OK(polya_sudoku_reader_next(ctx, &puzzles, &count, reader));
    REQUIRE_OK(polya_sudoku_reader_extend(ctx, &puzzles, &count, reader, solver));
    /* On a GPU, even a lone worker adds room for its splits. */
    REQUIRE(should_grow ? count == PUZZLES : count - USUAL_BATCH <= SUDOKU_SPLITS);
    const size_t left = PUZZLES - count;
    for (size_t i = 0; i < count; i++)
        REQUIRE(puzzles[i * 81 + i % 81] == 1U << i / 81 % 9);
    REQUIRE_OK(polya_sudoku_reader_next(ctx, &puzzles, &count, reader));
    CU_ASSERT_EQUAL(count, should_grow ? 1 : left);
    polya_sudoku_solver_free(solver);
    polya_sudoku_reader_free(reader);
}

static void a_batch_grows_for_a_gpu(void)
{
    use_gpu_variants(0);
    check_extended_batch(true);
}

static void a_batch_stays_for_a_cpu(void)
{
    ctx->tuning.workers = 1;
    check_extended_batch(false);
}

static void redundant_clues_match_a_naive_solver(void)
{
    test_puzzle puzzle = puzzle_of_line(SAMPLE);
    uint8_t solution[81];
    REQUIRE(naive_count(&puzzle, solution, 2) == 1);
    for (size_t cell = 0; cell < 81; cell += 1 + random_below(12))
        puzzle.cells[cell] = 1U << (solution[cell] - 1);
    polya_sudoku_solver *solver = NULL;
    bool is_redundant[81];
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    REQUIRE_OK(polya_sudoku_find_redundant(ctx, is_redundant, solver, puzzle.cells));
    polya_sudoku_solver_free(solver);
    for (size_t cell = 0; cell < 81; cell++) {
        test_puzzle fewer = puzzle;
        fewer.cells[cell] = 511;
        CU_ASSERT_EQUAL(is_redundant[cell],
                        puzzle.cells[cell] != 511 && naive_count(&fewer, solution, 2) == 1);
    }
}

static void isomorphs_have_one_least_form(void)
{
    for (uint32_t percent = 0; percent <= 100; percent += 10) {
        const test_puzzle puzzle = random_puzzle(3, 3, percent);
        uint8_t least[81];
        REQUIRE_OK(polya_sudoku_canonicalize(ctx, least, puzzle.cells));
        for (unsigned i = 0; i < 2000; i++) {
            const test_puzzle image = random_isomorph(&puzzle);
            uint8_t digits[81];
            uint8_t names[512] = {0};
            for (uint8_t cell = 0, named = 0; cell < 81; cell++) {
                if (image.cells[cell] != 511 && !names[image.cells[cell]])
                    names[image.cells[cell]] = ++named;
                digits[cell] = names[image.cells[cell]];
            }
            REQUIRE(memcmp(least, digits, 81) <= 0);
            if (i < 3) {
                REQUIRE_OK(polya_sudoku_canonicalize(ctx, digits, image.cells));
                CU_ASSERT(memcmp(least, digits, 81) == 0);
            }
        }
    }
}

SUITE(TEST(counts_match_a_naive_solver), TEST(gpu_variants_and_short_launches_agree),
      TEST(one_puzzle_is_shared_among_workers), TEST(hard_large_puzzles_are_counted_exactly),
      TEST(gpu_variants_share_one_puzzle), TEST(a_batch_grows_for_a_gpu),
      TEST(a_batch_stays_for_a_cpu), TEST(redundant_clues_match_a_naive_solver),
      TEST(isomorphs_have_one_least_form), TEST(the_host_matches_a_naive_solver),
      TEST(a_device_takes_over_from_the_host), TEST(a_search_gives_up_on_hard_puzzles_alone),
      TEST(a_gpu_variant_gives_up_likewise), TEST(cadical_matches_a_naive_solver),
      TEST(wrong_solutions_are_noticed), TEST(cadical_can_be_canceled));
