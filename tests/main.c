/* Runs one suite, or some of its tests, and prints a line for each in the form of tests/cli/run. */
#include "base/machine.h"
#include "support/harness.h"

#include <CUnit/TestRun.h>
#include <inttypes.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

typedef enum { PASSED, FAILED, SKIPPED, OUTCOMES } outcome;
enum { EXIT_USAGE = 2, EXIT_ALL_SKIPPED = 77 };

static const suite *suites;
static const test_case *running;
static const char *lacking;
static unsigned asserts_before;
static jmp_buf after_test;

void suite_add(suite *added)
{
    added->next = suites;
    suites = added;
}

void skip_test(const char *need)
{
    lacking = need;
    longjmp(after_test, 1);
}

static void run_until_skipped(void)
{
    harness_before_test();
    asserts_before = CU_get_number_of_asserts();
    if (setjmp(after_test) == 0)
        running->run();
}

static outcome run_test(CU_pSuite runner, const test_case *test)
{
    const double start = machine_seconds();
    running = test;
    lacking = NULL;
    CU_run_test(runner, CU_add_test(runner, test->name, run_until_skipped));

    for (const CU_FailureRecord *failure = CU_get_failure_list(); failure; failure = failure->pNext)
        printf("%s:%u: %s\n", failure->strFileName, failure->uiLineNumber, failure->strCondition);
    if (CU_get_number_of_failure_records() > 0) {
        printf("FAILED %s, with POLYA_TEST_SEED=%" PRIu64 "\n", test->name,
               setting("POLYA_TEST_SEED", 1));
        return FAILED;
    }
    if (lacking) {
        printf("skipped %s: it needs %s\n", test->name, lacking);
        return SKIPPED;
    }
    if (CU_get_number_of_asserts() == asserts_before) {
        printf("FAILED %s, which made no assertion\n", test->name);
        return FAILED;
    }
    printf("passed %s in %.1f s\n", test->name, machine_seconds() - start);
    return PASSED;
}

static const suite *find_suite(const char *name)
{
    const suite *found = suites;
    while (found && strcmp(found->name, name) != 0)
        found = found->next;
    return found;
}

static const test_case *find_test(const suite *in, const char *name)
{
    for (size_t i = 0; i < in->test_count; i++)
        if (strcmp(in->tests[i].name, name) == 0)
            return &in->tests[i];
    return NULL;
}

static int usage(void)
{
    fputs("usage: polya_tests SUITE [TEST...]\nThe suites are:\n", stderr);
    for (const suite *each = suites; each; each = each->next)
        fprintf(stderr, "  %s\n", each->name);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    const suite *chosen = argc > 1 ? find_suite(argv[1]) : NULL;
    if (!chosen)
        return usage();
    char **names = argv + 2;
    const size_t name_count = (size_t)argc - 2;
    for (size_t i = 0; i < name_count; i++)
        if (!find_test(chosen, names[i])) {
            fprintf(stderr, "%s has no test %s\n", chosen->name, names[i]);
            return EXIT_USAGE;
        }
    if (!harness_open() || CU_initialize_registry() != CUE_SUCCESS) {
        perror("cannot prepare the tests");
        return EXIT_FAILURE;
    }

    setvbuf(stdout, NULL, _IOLBF, 0);
    CU_pSuite runner = CU_add_suite(chosen->name, NULL, NULL);
    const size_t count = name_count > 0 ? name_count : chosen->test_count;
    size_t tally[OUTCOMES] = {0};
    for (size_t i = 0; i < count; i++)
        tally[run_test(runner, name_count > 0 ? find_test(chosen, names[i]) : &chosen->tests[i])]++;
    printf("%zu passed, %zu failed, %zu skipped\n", tally[PASSED], tally[FAILED], tally[SKIPPED]);
    CU_cleanup_registry();
    harness_close();
    if (tally[FAILED] > 0)
        return EXIT_FAILURE;
    return tally[PASSED] > 0 ? EXIT_SUCCESS : EXIT_ALL_SKIPPED;
}
