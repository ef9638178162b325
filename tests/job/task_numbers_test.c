/* Time: 1 s */
#include "job/schedule.h"
#include "job/shuffle.h"
#include "job/store/ranges.h"
#include "support/harness.h"

#include <stdlib.h>

enum { UNIVERSE = 300 };

static void shuffling_is_a_permutation(void)
{
    for (uint64_t count = 1; count <= UNIVERSE; count++) {
        bool is_seen[UNIVERSE] = {false};
        uint64_t distinct = 0;
        for (uint64_t task = 0; task < count; task++) {
            const uint64_t unit = shuffle(task, count);
            REQUIRE(unit < count);
            distinct += !is_seen[unit];
            is_seen[unit] = true;
        }
        CU_ASSERT_EQUAL(distinct, count);
    }
}

/* Units have digits in base 16, and a shard of 16 must not be stuck with one digit. */
static void every_shard_is_a_fair_sample(void)
{
    enum { SHARDS = 16, EACH = 1024, TASKS = SHARDS * SHARDS * EACH };
    unsigned low_digits[SHARDS][SHARDS] = {{0}};
    unsigned high_digits[SHARDS][SHARDS] = {{0}};
    for (uint64_t task = 0; task < TASKS; task++) {
        low_digits[task % SHARDS][shuffle(task, TASKS) % SHARDS]++;
        high_digits[task % SHARDS][shuffle(task, TASKS) / (TASKS / SHARDS)]++;
    }
    for (size_t i = 0; i < SHARDS; i++) {
        for (size_t digit = 0; digit < SHARDS; digit++) {
            CU_ASSERT(abs((int)low_digits[i][digit] - EACH) < EACH / 6);
            CU_ASSERT(abs((int)high_digits[i][digit] - EACH) < EACH / 6);
        }
    }
}

static void expect_members(const ranges *set, const bool is_member[UNIVERSE + 1])
{
    uint64_t absent = UNIVERSE;
    uint64_t members = 0;
    for (uint64_t i = UNIVERSE; i-- > 0;) {
        absent = is_member[i] ? absent : i;
        members += is_member[i];
        REQUIRE(ranges_next_absent(set, i) == absent);
    }
    CU_ASSERT_EQUAL(set->members, members);
}

static void ranges_agree_with_flags_and_survive_text(void)
{
    bool is_member[UNIVERSE + 1] = {false};
    ranges set = {0};
    while (set.members < UNIVERSE) {
        uint64_t batch[UNIVERSE];
        size_t count = 0;
        for (uint64_t i = 0; i < UNIVERSE; i++) {
            if (!is_member[i] && random_below(10) == 0) {
                is_member[i] = true;
                batch[count++] = i;
            }
        }
        REQUIRE(ranges_add(&set, batch, count));
        CU_ASSERT(count == 0 || !ranges_add(&set, batch + count - 1, 1));
        expect_members(&set, is_member);

        ranges copy = {0};
        char *text = ranges_to_text(&set);
        CU_ASSERT_TRUE(ranges_from_text(&copy, text, UNIVERSE));
        expect_members(&copy, is_member);
        ranges_clear(&copy);
        free(text);
    }
    CU_ASSERT_EQUAL(set.count, 1);
    ranges_clear(&set);
}

static void malformed_ranges_are_refused(void)
{
    const char *const texts[] = {",",     "1,",   "-1", "1-", "3-2",   "2,1",
                                 "1-3,3", "0-10", "1 ", "x",  "1-2-3", "99999999999999999999999"};
    for (size_t i = 0; i < LENGTH(texts); i++) {
        ranges set = {0};
        CU_ASSERT_FALSE(ranges_from_text(&set, texts[i], 10));
        ranges_clear(&set);
    }
}

static void the_outlook_weighs_stages_by_their_cost(void)
{
    const plan work = {
        .stages = {{.name = "cheap", .task_count = 100}, {.name = "dear", .task_count = 10}},
        .stage_count = 2};
    ledger state;
    REQUIRE_OK(ledger_start(&ctx->why, &state, NULL, &work, (shard){0, 1}));
    schedule scheduler;
    REQUIRE_OK(schedule_start(&ctx->why, &scheduler, &state, 1));
    uint64_t tasks[50];
    step_report report = {.finished = tasks};

    report.finished_count = schedule_claim(&scheduler, tasks, 0, 0, 50);
    REQUIRE_OK(schedule_accept(&ctx->why, &scheduler, 0, 0, &report, 5));
    CU_ASSERT(schedule_outlook(&scheduler).seconds_left < 0);
    CU_ASSERT_EQUAL(schedule_choose_stage(&scheduler, 0), 1);

    report.finished_count = schedule_claim(&scheduler, tasks, 0, 1, 1);
    REQUIRE_OK(schedule_accept(&ctx->why, &scheduler, 0, 1, &report, 9));
    CU_ASSERT_DOUBLE_EQUAL(schedule_outlook(&scheduler).seconds_left, 5 + 81, 1e-9);
    CU_ASSERT_DOUBLE_EQUAL(schedule_outlook(&scheduler).fraction, 0.14, 1e-9);

    CU_ASSERT_EQUAL(schedule_claim(&scheduler, tasks + 1, 0, 1, 1), 1);
    EXPECT_FAILURE(schedule_accept(&ctx->why, &scheduler, 0, 1, &report, 1), POLYA_EDEVICE,
                   "twice");
    tasks[0] = 5;
    EXPECT_FAILURE(schedule_accept(&ctx->why, &scheduler, 0, 1, &report, 1), POLYA_EDEVICE,
                   "not given");
    schedule_clear(&scheduler);
    ledger_clear(&state);
}

SUITE(TEST(shuffling_is_a_permutation), TEST(every_shard_is_a_fair_sample),
      TEST(ranges_agree_with_flags_and_survive_text), TEST(malformed_ranges_are_refused),
      TEST(the_outlook_weighs_stages_by_their_cost));
