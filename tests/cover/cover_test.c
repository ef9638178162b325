/* Random problems with secondary items, colours and bounds, against all subsets of their options.
 */
/* Time: 1 s */
#include "cover/team_variant.h"

#include <stdlib.h>
#include <string.h>

enum {
    PRIMARY = 5,
    BOUNDED = PRIMARY,
    ITEMS = BOUNDED + 4,
    MOST_OPTIONS = 13,
    ABSENT = -1,
    TEXT_SIZE = 8192
};

typedef struct {
    int colors[MOST_OPTIONS][ITEMS]; /* 0 for an item with none. */
    unsigned count, least, most;
    char text[TEXT_SIZE];
} problem;

/* `padding` further primary items, which one more option covers, widen the kernel's tables. */
static void write_problem(problem *made, unsigned padding)
{
    char *to = made->text + sprintf(made->text, "| a comment\n");
    for (unsigned line = 0; line < 2; line++) {
        for (unsigned i = 0; i <= padding; i++)
            to += sprintf(to, "pad%u ", i);
        if (line == 0)
            to += sprintf(to, "i0 i1 i2 i3 i4 %u:%u|i5 | i6 i7 i8\n", made->least, made->most);
    }
    for (unsigned option = 0; option < made->count; option++) {
        to += sprintf(to, "\r\n");
        for (unsigned item = 0; item < ITEMS; item++) {
            const int color = made->colors[option][item];
            to += color == ABSENT ? 0
                  : color > 0     ? sprintf(to, " i%u:c%d", item, color)
                                  : sprintf(to, "\ti%u", item);
        }
    }
}

static void fill_at_random(problem *made)
{
    made->count = 1 + (unsigned)random_below(MOST_OPTIONS);
    made->least = (unsigned)random_below(2);
    made->most = 1 + (unsigned)random_below(3);
    for (unsigned option = 0; option < made->count; option++) {
        for (unsigned item = 0; item < ITEMS; item++)
            made->colors[option][item] = random_below(item < PRIMARY ? 7 : 4) ? ABSENT
                                         : item > BOUNDED                     ? (int)random_below(4)
                                                                              : 0;
        made->colors[option][option % PRIMARY] = 0;
    }
}

static bool is_cover(const problem *of, unsigned chosen)
{
    for (unsigned item = 0; item < ITEMS; item++) {
        unsigned uses = 0;
        unsigned colors = 0;
        for (unsigned option = 0; option < of->count; option++) {
            if (chosen >> option & 1 && of->colors[option][item] != ABSENT) {
                uses++;
                colors |= 1U << of->colors[option][item];
            }
        }
        if (item < PRIMARY    ? uses != 1
            : item == BOUNDED ? uses < of->least || uses > of->most
                              : uses > 1 && (colors & 1 || colors & (colors - 1)))
            return false;
    }
    return true;
}

static uint64_t counted(polya_context *on, const polya_cover *cover)
{
    polya_job *job = NULL;
    polya_table *result = NULL;
    REQUIRE_OK(polya_cover_job_new(ctx, &job, cover));
    polya_job_set_double_check(job, true);
    REQUIRE_OK(polya_job_run(on, &result, job));
    const uint64_t count = strtoull(polya_table_answer(result), NULL, 10);
    polya_table_free(result);
    polya_job_free(job);
    return count;
}

static void counts_and_solutions_agree_with_brute_force(void)
{
    polya_context *teams = new_variant(TEAM_VARIANT);
    uint64_t all_covers = 0;
    for (unsigned round = 0; round < 150; round++) {
        problem made;
        fill_at_random(&made);
        write_problem(&made, round % 3 * round % 3 * (unsigned)random_below(300));
        static bool is_wanted[1 << MOST_OPTIONS];
        uint64_t wanted = 0;
        for (unsigned chosen = 0; chosen < 1U << made.count; chosen++)
            wanted += is_wanted[chosen] = is_cover(&made, chosen);
        all_covers += wanted;

        polya_cover *cover = NULL;
        polya_cover_solutions *solutions = NULL;
        REQUIRE_OK(polya_cover_parse(ctx, &cover, made.text));
        CU_ASSERT_EQUAL(counted(ctx, cover), wanted);
        CU_ASSERT_EQUAL(counted(teams, cover), wanted);
        REQUIRE_OK(
            polya_cover_solutions_open_by(ctx, &solutions, cover, round % 4 ? "search" : "auto"));
        for (;; wanted--) {
            const uint32_t *options = NULL;
            size_t count = 0;
            REQUIRE_OK(polya_cover_solutions_next(ctx, &options, &count, solutions));
            if (!options)
                break;
            unsigned chosen = 0;
            for (size_t i = 1; i < count; i++)
                chosen |= 1U << (options[i] - 1);
            REQUIRE(is_wanted[chosen]);
            is_wanted[chosen] = false;
        }
        CU_ASSERT_EQUAL(wanted, 0);
        polya_cover_solutions_free(solutions);
        polya_cover_free(cover);
    }
    CU_ASSERT(all_covers > 100);
    polya_context_free(teams);
}

/* The 8! ways to put rooks on a board. A small memory makes workers wait for the first task. */
static void solutions_come_in_one_order_on_any_device(void)
{
    char text[TEXT_SIZE] = "a b c d e f g h 0 1 2 3 4 5 6 7";
    for (int cell = 0; cell < 64; cell++)
        sprintf(text + strlen(text), "\n%c %d", 'a' + cell / 8, cell % 8);
    polya_cover *cover = NULL;
    REQUIRE_OK(polya_cover_parse(ctx, &cover, text));
    uint64_t digests[3] = {0};
    for (uint32_t i = 0; i < LENGTH(digests); i++) {
        polya_context *on =
            new_variant(i < 2 ? (launch_tuning){64 * i, 1e-4 * i, NULL} : TEAM_VARIANT);
        polya_context_set_memory(on, (uint64_t)i << 22);
        polya_cover_solutions *solutions = NULL;
        REQUIRE_OK(polya_cover_solutions_open(on, &solutions, cover));
        const uint32_t *options = NULL;
        size_t found = 0;
        for (size_t count = 0;
             polya_cover_solutions_next(ctx, &options, &count, solutions) == POLYA_OK && options;
             found++)
            for (size_t j = 0; j < count; j++)
                digests[i] = digests[i] * 67 + options[j];
        CU_ASSERT_EQUAL(found, 40320);
        CU_ASSERT_EQUAL(digests[i], digests[0]);
        polya_cover_solutions_free(solutions);
        polya_context_free(on);
    }
    polya_cover_free(cover);
}

static void mistakes_get_their_line(void)
{
    static const char *const cases[][2] = {
        {"a b\n\na c", ":3: unknown item 'c'"},       {"a a", ":1: the item 'a' is listed twice"},
        {"a b\nb b", ":2: the item 'b' is repeated"}, {"a b\na:x", ":2: 'a' is primary"},
        {"a | b | c", ":1: '|' is no item"},          {"3:2|a", ":1: '3:2|a' is no item"},
        {"a\n\xE9", ":2: this line is not in UTF-8"}, {"| only this", "there are no items"}};
    polya_cover *cover = NULL;
    for (size_t i = 0; i < LENGTH(cases); i++)
        EXPECT_FAILURE(polya_cover_parse(ctx, &cover, cases[i][0]), POLYA_EINPUT, cases[i][1]);
}

SUITE(TEST(counts_and_solutions_agree_with_brute_force),
      TEST(solutions_come_in_one_order_on_any_device), TEST(mistakes_get_their_line));
