#include "support/harness.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

polya_context *ctx;

static uint64_t random_state;
static char scratch_folder[] = "/tmp/polya-tests-XXXXXX";

void end_test(const char *condition, const char *file, unsigned line)
{
    CU_assertImplementation(CU_FALSE, line, condition, file, "", CU_TRUE);
    abort();
}

void require_ok(polya_status status, const char *call, const char *file, unsigned line)
{
    if (status != POLYA_OK)
        printf("\n%s\n", polya_context_error(ctx));
    CU_assertImplementation(status == POLYA_OK, line, call, file, "", CU_TRUE);
}

void expect_failure(polya_status got, polya_status wanted, const char *words, const char *file,
                    unsigned line)
{
    const bool holds = got == wanted && strstr(polya_context_error(ctx), words);
    if (!holds)
        printf("\nstatus %d, not %d: %s\n", got, wanted, polya_context_error(ctx));
    CU_assertImplementation(holds, line, words, file, "", CU_FALSE);
}

void expect_text(const char *got, const char *wanted, const char *file, unsigned line)
{
    const bool holds = got && strcmp(got, wanted) == 0;
    if (!holds)
        printf("\ngot %s, not %s\n", got ? got : "nothing", wanted);
    CU_assertImplementation(holds, line, wanted, file, "", CU_FALSE);
}

uint64_t setting(const char *name, uint64_t otherwise)
{
    const char *text = getenv(name);
    const uint64_t value = text ? strtoull(text, NULL, 10) : 0;
    return value > 0 ? value : otherwise;
}

uint64_t by_size(uint64_t small, uint64_t usual, uint64_t large)
{
    const char *size = getenv("POLYA_TEST_SIZE");
    if (!size || strcmp(size, "usual") == 0)
        return usual;
    if (strcmp(size, "small") == 0)
        return small;
    if (strcmp(size, "long") != 0)
        end_test("POLYA_TEST_SIZE must be small, usual or long", __FILE__, __LINE__);
    return large;
}

polya_context *new_variant(launch_tuning tuning)
{
    polya_context *variant = polya_context_new();
    REQUIRE(variant);
    REQUIRE(polya_context_set_device(variant, getenv("POLYA_DEVICE")) == POLYA_OK);
    polya_context_require_device(variant, true);
    variant->tuning = tuning;
    variant->skips_self_tests = true;
    return variant;
}

/* A linear congruential generator with Knuth's constants, with its high half folded down. */
uint64_t random_below(uint64_t bound)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (random_state ^ random_state >> 32) % bound;
}

path_name scratch_path(const char *name)
{
    path_name path;
    snprintf(path.text, sizeof path.text, "%s/%s", scratch_folder, name);
    return path;
}

void write_file(const char *path, const void *bytes, size_t length)
{
    FILE *file = fopen(path, "wb");
    REQUIRE(file);
    CU_ASSERT_EQUAL(fwrite(bytes, 1, length, file), length);
    fclose(file);
}

static size_t visit_scratch_files(bool removes)
{
    size_t count = 0;
    DIR *folder = opendir(scratch_folder);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (entry->d_name[0] == '.')
            continue;
        count++;
        if (removes)
            unlink(scratch_path(entry->d_name).text);
    }
    if (folder)
        closedir(folder);
    return count;
}

size_t scratch_file_count(void)
{
    return visit_scratch_files(false);
}

path_name corpus_path(const char *name)
{
    const char *folder = getenv("POLYA_CORPUS");
    if (!folder || !folder[0])
        skip_test("POLYA_CORPUS");
    path_name path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

FILE *open_corpus(const char *name)
{
    FILE *file = fopen(corpus_path(name).text, "r");
    REQUIRE(file);
    return file;
}

size_t read_fields(FILE *file, char line[LINE_SIZE], char *fields[MAX_FIELDS])
{
    do {
        if (!fgets(line, LINE_SIZE, file))
            return 0;
    } while (line[0] == '#');
    line[strcspn(line, "\n")] = '\0';
    size_t count = 0;
    for (char *rest = line; rest && count < MAX_FIELDS;)
        fields[count++] = strsep(&rest, "\t");
    return count;
}

bool harness_open(void)
{
    return mkdtemp(scratch_folder) != NULL;
}

void harness_before_test(void)
{
    visit_scratch_files(true);
    random_state = setting("POLYA_TEST_SEED", 1);
    polya_context_free(ctx);
    ctx = new_variant((launch_tuning){0});
}

void harness_close(void)
{
    visit_scratch_files(true);
    rmdir(scratch_folder);
    polya_context_free(ctx);
}
