/* Time: 1 s */
#include "support/harness.h"

enum { STATUS_COLUMN = 3 };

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

SUITE(TEST(totals_are_chosen_by_name_or_first_words));
