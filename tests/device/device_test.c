/* Time: 1 s */
#include "support/harness.h"

#include <string.h>

static void exactly_one_device_is_chosen_by_default(void)
{
    polya_table *devices = NULL;
    size_t column = 0;
    REQUIRE_OK(polya_context_set_device(ctx, NULL));
    REQUIRE_OK(polya_device_list(ctx, &devices));
    REQUIRE(polya_table_find_column(devices, &column, "chosen"));
    size_t chosen = 0;
    for (size_t row = 0; row < polya_table_rows(devices); row++)
        chosen += strcmp(polya_table_text(devices, row, column), "yes") == 0;
    CU_ASSERT_EQUAL(chosen, 1);
    polya_table_free(devices);
}

static void absent_devices_and_tiny_memory_are_errors(void)
{
    mpz_t count;
    mpz_init_set_ui(count, 99);
    polya_context_set_memory(ctx, 1024);
    EXPECT_FAILURE(polya_polycube_count(ctx, count, 9, POLYA_POLYCUBE_FIXED), POLYA_ENOMEM,
                   "raise the memory limit");
    EXPECT_FAILURE(polya_context_set_device(ctx, "-1"), POLYA_EINPUT, "gpu, cpu, all");
    REQUIRE_OK(polya_context_set_device(ctx, "64"));
    EXPECT_FAILURE(polya_polycube_count(ctx, count, 9, POLYA_POLYCUBE_FIXED), POLYA_EDEVICE,
                   "no OpenCL device '64'");
    CU_ASSERT_EQUAL(mpz_get_ui(count), 99);
    mpz_clear(count);
}

static void a_failed_build_shows_the_log(void)
{
    polya_context *broken = polya_context_new();
    REQUIRE(broken);
    broken->tuning.options = "-DFACE_BITS=undeclared_name";
    mpz_t count;
    mpz_init(count);
    CU_ASSERT_EQUAL(polya_polycube_count(broken, count, 9, POLYA_POLYCUBE_FIXED), POLYA_EDEVICE);
    CU_ASSERT_PTR_NOT_NULL(strstr(polya_context_error(broken), "undeclared_name"));
    CU_ASSERT_PTR_NOT_NULL(strstr(polya_context_error(broken), "turns.h"));
    mpz_clear(count);
    polya_context_free(broken);
}

SUITE(TEST(exactly_one_device_is_chosen_by_default),
      TEST(absent_devices_and_tiny_memory_are_errors), TEST(a_failed_build_shows_the_log));
