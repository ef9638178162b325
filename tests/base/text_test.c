/* Time: 1 s */
#include "base/table.h"
#include "base/text.h"
#include "support/harness.h"

static void integers_are_read_strictly(void)
{
    mpz_t value;
    mpz_init_set_ui(value, 7);
    const char *const malformed[] = {"", "-", " 1", "1 2", "1.0", "+1", "0x10", "1e3"};
    for (size_t i = 0; i < LENGTH(malformed); i++)
        CU_ASSERT_FALSE(text_to_integer(value, malformed[i]));
    CU_ASSERT_EQUAL(mpz_get_ui(value), 7);
    CU_ASSERT_TRUE(text_to_integer(value, "-18446744073709551616"));
    CU_ASSERT(mpz_sgn(value) < 0 && mpz_scan1(value, 0) == 64);
    mpz_clear(value);
}

static void times_and_sizes_get_fitting_units(void)
{
    EXPECT_TEXT(phrase_for_seconds(40).text, "40 seconds");
    EXPECT_TEXT(phrase_for_seconds(5400).text, "1.5 hours");
    EXPECT_TEXT(phrase_for_seconds(86400 * 30).text, "30 days");
    EXPECT_TEXT(phrase_for_bytes(1).text, "1K");
    EXPECT_TEXT(phrase_for_bytes(1500 << 10).text, "1500K");
    EXPECT_TEXT(phrase_for_bytes(UINT64_C(8) << 30).text, "8G");
}

static void tables_answer_inside_and_refuse_outside(void)
{
    char name[] = "n";
    const table_column columns[] = {{"seconds", POLYA_COLUMN_NUMBER}, {name, POLYA_COLUMN_COUNT}};
    polya_table *table = table_new(columns, LENGTH(columns));
    name[0] = '?'; /* The table has its own copy. */
    table_add_seconds(table, 1.999);
    table_add(table, "%d", 42);
    REQUIRE_OK(table_finish(&ctx->why, &table, table, POLYA_OK));

    size_t column = 0;
    mpz_t value;
    mpz_init(value);
    EXPECT_TEXT(polya_table_text(table, 0, 0), "2.00");
    CU_ASSERT(polya_table_find_column(table, &column, "n") && column == 1);
    CU_ASSERT(polya_table_integer(table, value, 0, 1) && mpz_get_ui(value) == 42);
    CU_ASSERT_FALSE(polya_table_find_column(table, &column, "m"));
    CU_ASSERT_FALSE(polya_table_integer(table, value, 0, 0));
    CU_ASSERT_PTR_NULL(polya_table_text(table, 1, 0));
    CU_ASSERT_PTR_NULL(polya_table_column_name(table, 2));
    CU_ASSERT_PTR_NULL(polya_table_answer(table));
    mpz_clear(value);
    polya_table_free(table);
}

SUITE(TEST(integers_are_read_strictly), TEST(times_and_sizes_get_fitting_units),
      TEST(tables_answer_inside_and_refuse_outside));
