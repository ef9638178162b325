/* Time: 16 s, once the kernels of polycubes are built. */
#include "catalog/self_test.h"
#include "device/choice.h"
#include "device/kernel_sources.h"
#include "device/passes.h"
#include "sudoku/naive_sudoku.h"
#include "support/harness.h"

#include <string.h>

enum { STATUS_COLUMN = 3 };

static const known_answer *first_answer(const char *kernel, test_length length)
{
    for (const known_answer *test = known_answers; test->kernel; test++)
        if (strcmp(test->kernel, kernel) == 0 && test->length == length)
            return test;
    return NULL;
}

static void every_kernel_has_a_short_and_a_long_answer(void)
{
    for (size_t i = 0; i < kernel_source_count; i++) {
        const char *kernel = kernel_sources[i].name;
        CU_ASSERT_PTR_NOT_NULL(first_answer(kernel, SHORT_TEST));
        CU_ASSERT(first_answer(kernel, LONG_TEST) || strcmp(kernel, known_answers[0].kernel) == 0);
    }
}

static void the_device_test_passes_every_kernel_in_any_memory(void)
{
    ctx->skips_self_tests = false;
    polya_context_set_memory(ctx, 1024);
    polya_table *report = NULL;
    device_list devices;
    REQUIRE_OK(polya_device_test(ctx, &report));
    REQUIRE_OK(device_find_chosen(ctx, &devices));
    for (size_t row = 0; row < polya_table_rows(report); row++)
        EXPECT_TEXT(polya_table_text(report, row, STATUS_COLUMN), "ok");
    for (size_t i = 0; i < kernel_source_count; i++)
        CU_ASSERT_TRUE(passes_include(devices.items[0], kernel_sources[i].name));
    CU_ASSERT_EQUAL(context_memory(ctx), 1024);
    polya_table_free(report);
}

static void a_wrong_answer_fails_the_self_test(void)
{
    device_list devices;
    REQUIRE_OK(device_find_chosen(ctx, &devices));
    known_answer wrong = *first_answer("search_cover", SHORT_TEST);
    wrong.expected++;
    EXPECT_FAILURE(self_test_answer(ctx, devices.items[0], &wrong), POLYA_ECHECK, "in place of");
}

static void the_long_sudoku_has_its_number_of_solutions(void)
{
    const known_answer *test = first_answer("solve_nines", LONG_TEST);
    REQUIRE(test);
    char line[82] = "";
    const char *clues = strchr(test->question, ' ') + 1;
    memset(line, '.', 81);
    memcpy(line, clues, strnlen(clues, 81));
    const test_puzzle puzzle = puzzle_of_line(line);
    uint8_t solution[81];
    CU_ASSERT_EQUAL(naive_count(&puzzle, solution, UINT64_MAX), test->expected);
}

static unsigned tests_run;

static polya_status count_test(polya_context *with, device *on, const char *kernel)
{
    tests_run++;
    return self_test_kernel(with, on, kernel);
}

static void count_call(void *user, double fraction, double seconds_left)
{
    (void)fraction;
    (void)seconds_left;
    ++*(unsigned *)user;
}

static void a_context_tests_each_kernel_once_and_in_silence(void)
{
    unsigned reports = 0;
    device_list devices;
    tests_run = 0;
    ctx->skips_self_tests = false;
    ctx->test_kernel = count_test;
    polya_context_on_progress(ctx, count_call, &reports);
    for (int i = 0; i < 2; i++)
        REQUIRE_OK(device_find_tested(ctx, &devices, KERNELS("search_cover")));
    CU_ASSERT_EQUAL(tests_run, 2); /* With the long loop. */
    CU_ASSERT_EQUAL(reports, 0);
    CU_ASSERT(ctx->on_progress == count_call);
}

SUITE(TEST(every_kernel_has_a_short_and_a_long_answer),
      TEST(the_device_test_passes_every_kernel_in_any_memory),
      TEST(a_wrong_answer_fails_the_self_test), TEST(the_long_sudoku_has_its_number_of_solutions),
      TEST(a_context_tests_each_kernel_once_and_in_silence));
