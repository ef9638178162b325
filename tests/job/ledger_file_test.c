/* Time: 5 s */
#include "io/text_file.h"
#include "job/store/ledger_file.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

static void write_sample(ledger *state, const char *path)
{
    const plan work = {.stages = {{.name = "only", .task_count = MAX_TASKS}}, .stage_count = 1};
    json_t *description = json_pack("{s:s, s:i}", "problem", "sample", "cells", 12);
    REQUIRE_OK(ledger_start(&ctx->why, state, description, &work, (shard){2, 7}));
    json_decref(description);
    const uint64_t finished[] = {0, 1, 2, 9, UINT64_C(1) << 40};
    CU_ASSERT_TRUE(ranges_add(&state->stages[0].finished, finished, LENGTH(finished)));
    mpz_t amount;
    mpz_init_set_str(amount, "-340282366920938463463374607431768211457", 10);
    CU_ASSERT(sums_add(&state->total, "key 07", amount) && ledger_note_device(state, "a \"name\""));
    mpz_clear(amount);
    REQUIRE_OK(ledger_write(ctx, path, ledger_encode(state, LEDGER_PART)));
}

static bool is_same(const ledger *a, const ledger *b)
{
    json_t *first = ledger_encode(a, LEDGER_PART);
    json_t *second = ledger_encode(b, LEDGER_PART);
    const bool equal = json_equal(first, second);
    json_decref(first);
    json_decref(second);
    return equal;
}

/* A change to the layout alone may be accepted, and must then change nothing. */
static bool is_refused_or_unchanged(const ledger *original, const char *path)
{
    ledger copy;
    ledger_role role = LEDGER_CHECKPOINT;
    const polya_status status = ledger_read(&ctx->why, &copy, &role, path);
    const bool holds = status == POLYA_OK
                           ? role == LEDGER_PART && is_same(original, &copy)
                           : status == POLYA_EINPUT && strstr(polya_context_error(ctx), path);
    ledger_clear(&copy);
    return holds;
}

static void no_flipped_bit_or_cut_goes_unnoticed(void)
{
    const path_name path = scratch_path("part");
    ledger state;
    ledger copy;
    ledger_role role = LEDGER_CHECKPOINT;
    write_sample(&state, path.text);
    REQUIRE_OK(ledger_read(&ctx->why, &copy, &role, path.text));
    CU_ASSERT(role == LEDGER_PART && is_same(&state, &copy));

    char *text = NULL;
    REQUIRE_OK(text_file_read(&ctx->why, &text, ctx, path.text, 1 << 20));
    unsigned char *bytes = (unsigned char *)text;
    const size_t length = strlen(text);
    for (size_t at = 0; at < length; at++) {
        write_file(path.text, bytes, at);
        CU_ASSERT_TRUE(is_refused_or_unchanged(&state, path.text));
        for (unsigned bit = 0; bit < 8; bit++) {
            bytes[at] ^= (unsigned char)(1U << bit);
            write_file(path.text, bytes, length);
            CU_ASSERT_TRUE(is_refused_or_unchanged(&state, path.text));
            bytes[at] ^= (unsigned char)(1U << bit);
        }
    }
    free(text);
    ledger_clear(&copy);
    ledger_clear(&state);
}

static void bad_fields_are_refused_despite_a_good_checksum(void)
{
    const char *const changes[] = {
        "{\"shard\": 7}",
        "{\"shards\": 0}",
        "{\"shard\": -1}",
        "{\"job\": 3}",
        "{\"devices\": [1]}",
        "{\"milliseconds\": -1}",
        "{\"stages\": 0}",
        "{\"sums\": {\"a\": 1}}",
        "{\"sums\": {\"a\": \"1.5\"}}",
        "{\"version\": 2}",
        "{\"format\": \"other\"}",
        "{\"stages\": [{\"name\": \"a\", \"tasks\": 9, \"finished\": \"0-1\"}]}",
        "{\"stages\": [{\"name\": \"a\", \"tasks\": -9, \"finished\": \"\"}]}"};
    const path_name path = scratch_path("part");
    ledger state;
    write_sample(&state, path.text);
    for (size_t i = 0; i < LENGTH(changes); i++) {
        json_t *contents = ledger_encode(&state, LEDGER_PART);
        json_t *change = json_loads(changes[i], 0, NULL);
        CU_ASSERT_EQUAL(json_object_update(contents, change), 0);
        json_decref(change);
        REQUIRE_OK(ledger_write(ctx, path.text, contents));
        ledger copy;
        ledger_role role = LEDGER_PART;
        EXPECT_FAILURE(ledger_read(&ctx->why, &copy, &role, path.text), POLYA_EINPUT, path.text);
    }
    ledger_clear(&state);
}

SUITE(TEST(no_flipped_bit_or_cut_goes_unnoticed),
      TEST(bad_fields_are_refused_despite_a_good_checksum));
