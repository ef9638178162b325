/* Runs all suites, or those named on the command line. */
#include "support/harness.h"

#include <CUnit/Basic.h>
#include <inttypes.h>
#include <string.h>

#define SUITES(X)                                                                                  \
    X(text)                                                                                        \
    X(files)                                                                                       \
    X(device)                                                                                      \
    X(task_numbers)                                                                                \
    X(shares)                                                                                      \
    X(ledger_file)                                                                                 \
    X(long_runs)                                                                                   \
    X(group)                                                                                       \
    X(notation)                                                                                    \
    X(orbit_brute_force)                                                                           \
    X(orbit_methods)                                                                               \
    X(polycube_counts)                                                                             \
    X(polycube_colorings)                                                                          \
    X(fixed_tasks)                                                                                 \
    X(plan1_tasks)                                                                                 \
    X(shapes)                                                                                      \
    X(polycube_lists)                                                                              \
    X(cover)                                                                                       \
    X(packing)                                                                                     \
    X(soma)                                                                                        \
    X(sudoku_solver)                                                                               \
    X(sudoku_reader)                                                                               \
    X(rating)                                                                                      \
    X(grids)                                                                                       \
    X(pattern_constraints)                                                                         \
    X(pattern)                                                                                     \
    X(catalog)

#define DECLARE(name) extern CU_TestInfo name##_tests[];
SUITES(DECLARE)

#define ENTRY(name) {#name, NULL, NULL, harness_before_test, NULL, name##_tests},

int main(int argc, char **argv)
{
    CU_SuiteInfo all[] = {SUITES(ENTRY)};
    CU_SuiteInfo chosen[LENGTH(all) + 1] = {0};
    size_t count = 0;
    for (size_t i = 0; i < LENGTH(all); i++) {
        bool is_chosen = argc == 1;
        for (int j = 1; j < argc; j++)
            is_chosen |= strcmp(argv[j], all[i].pName) == 0;
        if (is_chosen)
            chosen[count++] = all[i];
    }
    if (count == 0 || !harness_open() || CU_initialize_registry() != CUE_SUCCESS ||
        CU_register_suites(chosen) != CUE_SUCCESS) {
        fputs("usage: polya_tests [SUITE...]\n", stderr);
        return 2;
    }

    setvbuf(stdout, NULL, _IOLBF, 0);
    CU_basic_set_mode(CU_BRM_VERBOSE);
    CU_basic_run_tests();
    const unsigned failures = CU_get_number_of_failures();
    if (failures > 0)
        printf("To repeat this run, set POLYA_TEST_SEED=%" PRIu64 "\n",
               setting("POLYA_TEST_SEED", 1));
    CU_cleanup_registry();
    harness_close();
    return failures > 0;
}
