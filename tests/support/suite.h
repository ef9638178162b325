/* How a file NAME_test.c lists its tests. The build finds the file, and defines SUITE_NAME as its
 * path from tests/, without _test.c. */
#ifndef POLYA_TESTS_SUPPORT_SUITE_H
#define POLYA_TESTS_SUPPORT_SUITE_H

#include <stddef.h>

typedef struct {
    const char *name;
    void (*run)(void);
} test_case;

typedef struct suite {
    const char *name;
    const test_case *tests;
    size_t test_count;
    const struct suite *next;
} suite;

/* clang-format off */
#define TEST(function) {#function, function}
/* clang-format on */

/* Ends the file: SUITE(TEST(first), TEST(second)); */
#define SUITE(...)                                                                                 \
    static const test_case all_tests[] = {__VA_ARGS__};                                            \
    static suite this_suite;                                                                       \
    __attribute__((constructor)) static void add_this_suite(void)                                  \
    {                                                                                              \
        suite_add(&this_suite);                                                                    \
    }                                                                                              \
    static suite this_suite = {SUITE_NAME, all_tests, sizeof all_tests / sizeof *all_tests, NULL}

void suite_add(suite *added);

/* Ends the test as skipped, for the lack of `need`. */
_Noreturn void skip_test(const char *need);

#endif
