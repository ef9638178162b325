/* What all suites share. */
#ifndef POLYA_TESTS_SUPPORT_HARNESS_H
#define POLYA_TESTS_SUPPORT_HARNESS_H

#include "base/array.h"
#include "base/context.h"
#include "support/suite.h"

#include <CUnit/CUnit.h>
#include <polya/polya.h>

/* Each test gets a new context. */
extern polya_context *ctx;

/* Ends the test, with the context's error, unless the call succeeds. */
#define REQUIRE_OK(call) require_ok((call), #call, __FILE__, __LINE__)
void require_ok(polya_status status, const char *call, const char *file, unsigned line);

/* Ends the test unless the condition holds. */
#define REQUIRE(condition) ((condition) ? (void)0 : end_test(#condition, __FILE__, __LINE__))
_Noreturn void end_test(const char *condition, const char *file, unsigned line);

/* The call must fail in this way, with these words in its message. */
#define EXPECT_FAILURE(call, status, words)                                                        \
    expect_failure((call), (status), (words), __FILE__, __LINE__)
void expect_failure(polya_status got, polya_status wanted, const char *words, const char *file,
                    unsigned line);

#define EXPECT_TEXT(got, wanted) expect_text((got), (wanted), __FILE__, __LINE__)
void expect_text(const char *got, const char *wanted, const char *file, unsigned line);

/* The value for POLYA_TEST_SIZE: small under the sanitizers, and long for tools/test --long. */
uint64_t by_size(uint64_t small, uint64_t usual, uint64_t large);

/* A second context, for the caller to free. A context keeps the kernels that it has built, so
 * build options count only if they are set before its first use. */
polya_context *new_variant(launch_tuning tuning);

/* Build options for a variant. An unoptimized kernel builds five to ten times faster. */
#define VARIANT(options) (by_size(false, false, true) ? (options) : options " -cl-opt-disable")

/* A number below `bound`. Every test starts from the seed POLYA_TEST_SEED, or from 1. */
uint64_t random_below(uint64_t bound);

/* A positive number from the environment, or `otherwise`. */
uint64_t setting(const char *name, uint64_t otherwise);

typedef struct {
    char text[512];
} path_name;

/* A file in a folder that is emptied before each test. */
path_name scratch_path(const char *name);
void write_file(const char *path, const void *bytes, size_t length);
size_t scratch_file_count(void);

/* A file under POLYA_CORPUS. If that is not set, the test ends here as skipped. */
path_name corpus_path(const char *name);
FILE *open_corpus(const char *name);

/* Splits the next line that is no comment at its tabs. Returns the number of fields, 0 at the end.
 */
enum { LINE_SIZE = 4096, MAX_FIELDS = 16 };
size_t read_fields(FILE *file, char line[LINE_SIZE], char *fields[MAX_FIELDS]);

bool harness_open(void);
void harness_before_test(void);
void harness_close(void);

#endif
