/* Time: 1 s */
#include "io/text_file.h"
#include "support/harness.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { LIMIT = 1 << 20 };

#define BYTES(literal)                                                                             \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

static void expect_contents(const char *path, const char *wanted)
{
    char *text = NULL;
    REQUIRE_OK(text_file_read(&ctx->why, &text, ctx, path, LIMIT));
    EXPECT_TEXT(text, wanted);
    free(text);
}

static void every_way_of_saving_reads_alike(void)
{
    static const struct {
        const char *bytes;
        size_t length;
    } forms[] = {BYTES("a b\nc\n"),
                 BYTES("a b\r\nc\r\n"),
                 BYTES("a b\rc\r"),
                 BYTES("\357\273\277a\302\240b\nc\n"),
                 BYTES("\377\376a\0 \0b\0\r\0\n\0c\0\n\0"),
                 BYTES("\376\377\0a\0\240\0b\0\n\0c\0\n"),
                 BYTES("a\0 \0b\0\n\0c\0\n\0")};
    const path_name path = scratch_path("text");
    for (size_t i = 0; i < LENGTH(forms); i++) {
        write_file(path.text, forms[i].bytes, forms[i].length);
        expect_contents(path.text, "a b\nc\n");

        gzFile packed = gzopen(path.text, "wb");
        gzwrite(packed, forms[i].bytes, (unsigned)forms[i].length);
        gzclose(packed);
        expect_contents(path.text, "a b\nc\n");
    }
}

static void binary_cut_and_endless_files_are_refused(void)
{
    const path_name path = scratch_path("text");
    char *text = NULL;
    write_file(path.text, "abc\0def", 7);
    EXPECT_FAILURE(text_file_read(&ctx->why, &text, ctx, path.text, LIMIT), POLYA_EINPUT, "binary");

    gzFile packed = gzopen(path.text, "wb");
    for (int i = 0; i < LIMIT; i++)
        gzputs(packed, "ab");
    gzclose(packed);
    EXPECT_FAILURE(text_file_read(&ctx->why, &text, ctx, path.text, LIMIT), POLYA_ELIMIT, "1M");
    CU_ASSERT_EQUAL(truncate(path.text, 100), 0);
    EXPECT_FAILURE(text_file_read(&ctx->why, &text, ctx, path.text, LIMIT), POLYA_EINPUT,
                   "cut short");
    EXPECT_FAILURE(text_file_read(&ctx->why, &text, ctx, "/dev/zero", LIMIT), POLYA_ELIMIT,
                   "/dev/zero");
    CU_ASSERT_PTR_NULL(text);
}

static void an_output_appears_only_when_committed(void)
{
    const path_name path = scratch_path("result");
    const path_name link = scratch_path("link");
    write_file(path.text, "old", 3);
    CU_ASSERT(chmod(path.text, 0600) == 0 && symlink(path.text, link.text) == 0);
    for (int commits = 0; commits < 2; commits++) {
        polya_output *output = NULL;
        REQUIRE_OK(polya_output_open(ctx, &output, link.text));
        fputs("new", polya_output_stream(output));
        fflush(polya_output_stream(output));
        expect_contents(path.text, "old");
        if (commits)
            REQUIRE_OK(polya_output_commit(ctx, output));
        polya_output_free(output);
        expect_contents(path.text, commits ? "new" : "old");
        CU_ASSERT_EQUAL(scratch_file_count(), 2);
    }
    struct stat status;
    CU_ASSERT(stat(path.text, &status) == 0 && (status.st_mode & 0777) == 0600);
    CU_ASSERT_TRUE(polya_output_is_same_file(path.text, link.text));
}

static void a_full_disk_leaves_the_old_file(void)
{
    const path_name path = scratch_path("result");
    write_file(path.text, "old", 3);
    polya_output *output = NULL;
    REQUIRE_OK(polya_output_open(ctx, &output, path.text));

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    fputs("more than ten bytes", polya_output_stream(output));
    const polya_status status = polya_output_commit(ctx, output);
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_FAILURE(status, POLYA_EIO, "free some space");
    polya_output_free(output);
    expect_contents(path.text, "old");
    CU_ASSERT_EQUAL(scratch_file_count(), 1);
}

static void gzip_output_reads_back(void)
{
    static char text[LIMIT];
    const path_name path = scratch_path("result.gz");
    for (int round = 0; round < 8; round++) {
        const size_t length = round == 0 ? 0 : random_below(LIMIT >> (2 * round));
        for (size_t i = 0; i < length; i++)
            text[i] = (char)('a' + random_below(26));
        text[length] = '\0';
        polya_output *output = NULL;
        REQUIRE_OK(polya_output_open_by_name(ctx, &output, path.text));
        for (size_t done = 0; done < length;)
            done += fwrite(text + done, 1, 1 + random_below(length - done),
                           polya_output_stream(output));
        REQUIRE_OK(polya_output_commit(ctx, output));
        polya_output_free(output);
        gzFile packed = gzopen(path.text, "rb");
        CU_ASSERT_FALSE(gzdirect(packed));
        gzclose(packed);
        expect_contents(path.text, text);
    }
    const path_name full = scratch_path("full.gz");
    polya_output *output = NULL;
    REQUIRE(symlink("/dev/full", full.text) == 0);
    REQUIRE_OK(polya_output_open_by_name(ctx, &output, full.text));
    EXPECT_FAILURE(polya_output_commit(ctx, output), POLYA_EIO, "No space left");
    polya_output_free(output);
}

/* /dev/stdout is such a link while standard output is closed. */
static void a_link_to_no_file_is_followed_and_not_replaced(void)
{
    const path_name link = scratch_path("link");
    polya_output *output = NULL;
    struct stat status;
    REQUIRE(symlink("result", link.text) == 0);
    REQUIRE_OK(polya_output_open(ctx, &output, link.text));
    fputs("new", polya_output_stream(output));
    REQUIRE_OK(polya_output_commit(ctx, output));
    polya_output_free(output);
    CU_ASSERT(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
    expect_contents(scratch_path("result").text, "new");
}

static void a_fifo_with_no_writer_can_be_canceled(void)
{
    const path_name path = scratch_path("fifo");
    polya_table *result = NULL;
    REQUIRE(mkfifo(path.text, 0600) == 0);
    polya_context_cancel(ctx);
    EXPECT_FAILURE(polya_merge(ctx, &result, (const char *[]){path.text}, 1), POLYA_ECANCELED,
                   "stopped");
}

SUITE(TEST(every_way_of_saving_reads_alike), TEST(binary_cut_and_endless_files_are_refused),
      TEST(an_output_appears_only_when_committed), TEST(a_full_disk_leaves_the_old_file),
      TEST(gzip_output_reads_back), TEST(a_link_to_no_file_is_followed_and_not_replaced),
      TEST(a_fifo_with_no_writer_can_be_canceled));
