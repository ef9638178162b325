/* Time: 14 s */
#include "catalog/kinds.h"
#include "device/kernel_sources.h"
#include "job/known_answers.h"
#include "support/harness.h"

#include <string.h>

enum { KERNEL_COLUMN = 2, STATUS_COLUMN = 3 };

static void the_device_test_covers_every_kernel(void)
{
    polya_table *report = NULL;
    REQUIRE_OK(polya_device_test(ctx, &report));
    for (size_t i = 0; i < kernel_source_count; i++) {
        bool is_covered = false;
        for (size_t row = 0; row < polya_table_rows(report); row++) {
            EXPECT_TEXT(polya_table_text(report, row, STATUS_COLUMN), "ok");
            is_covered |=
                strcmp(polya_table_text(report, row, KERNEL_COLUMN), kernel_sources[i].name) == 0;
        }
        CU_ASSERT_TRUE(is_covered);
    }
    polya_table_free(report);
}

static void a_wrong_answer_fails_the_self_test(void)
{
    device_list devices;
    REQUIRE_OK(device_find_chosen(ctx, &devices));
    job_kind kind = *all_job_kinds[0];
    known_answer wrong[] = {kind.known_answers[0], {0}};
    wrong[0].expected = "1";
    kind.known_answers = wrong;
    EXPECT_FAILURE(self_test_kind(ctx, &kind, &devices), POLYA_EDEVICE, wrong[0].kernel);
}

static void totals_are_chosen_by_name_or_first_words(void)
{
    polya_table *report = NULL;
    const char *const names[] = {"boolean", "boolean-functions-7", "boolea"};
    EXPECT_FAILURE(polya_verify(ctx, &report, names, 3, false), POLYA_EINPUT, "'boolea'");
    REQUIRE_OK(polya_verify(ctx, &report, names, 2, false));
    CU_ASSERT_EQUAL(polya_table_rows(report), 2);
    for (size_t row = 0; row < polya_table_rows(report); row++)
        EXPECT_TEXT(polya_table_text(report, row, STATUS_COLUMN), "ok");
    polya_table_free(report);
}

SUITE(TEST(the_device_test_covers_every_kernel), TEST(a_wrong_answer_fails_the_self_test),
      TEST(totals_are_chosen_by_name_or_first_words));
