/* Random problems in which any primary item may be bounded, against all subsets of their options:
 * by both searches, on the host and in both forms of their kernels. */
/* Time: 3 s */
#include "cover/searches.h"
#include "job/launch/pool.h"

#include <string.h>

enum { MOST_PRIMARY = 6, MOST_ITEMS = MOST_PRIMARY + 3, MOST_OPTIONS = 12, ABSENT = -1 };

typedef struct {
    unsigned primary_count, item_count, option_count;
    unsigned least[MOST_PRIMARY], most[MOST_PRIMARY];
    int colors[MOST_OPTIONS][MOST_ITEMS]; /* 0 for an item with none. */
} problem;

typedef struct {
    bool has[1 << MOST_OPTIONS];
    uint64_t count;
} solution_set;

static problem random_problem(void)
{
    problem made = {.primary_count = 1 + (unsigned)random_below(MOST_PRIMARY),
                    .option_count = (unsigned)random_below(MOST_OPTIONS + 1)};
    made.item_count = made.primary_count + (unsigned)random_below(MOST_ITEMS - MOST_PRIMARY + 1);
    const uint64_t ordinary_fourths = random_below(4);
    for (unsigned item = 0; item < made.primary_count; item++) {
        const bool is_ordinary = random_below(4) < ordinary_fourths;
        made.least[item] = is_ordinary ? 1 : (unsigned)(random_below(2) * random_below(4));
        made.most[item] = is_ordinary ? 1 : (unsigned)larger(made.least[item] + random_below(4), 1);
    }
    const uint64_t rarity = 2 + random_below(4);
    for (unsigned option = 0; option < made.option_count; option++) {
        int *colors = made.colors[option];
        for (unsigned item = 0; item < made.item_count; item++) {
            colors[item] = item < made.primary_count ? 0 : (int)random_below(3);
            if (random_below(rarity) > 0)
                colors[item] = ABSENT;
        }
        colors[random_below(made.primary_count)] = 0;
    }
    return made;
}

/* `padding` unused items before each primary one spread the keys over several blocks. */
static polya_cover *parsed(const problem *of, unsigned padding)
{
    char text[1 << 13];
    char *to = text;
    for (unsigned item = 0; item < of->primary_count; item++) {
        for (unsigned i = 0; i < padding; i++)
            to += sprintf(to, "0:1|pad%u_%u ", item, i);
        if (of->least[item] != of->most[item])
            to += sprintf(to, "%u:", of->least[item]);
        to += sprintf(to, "%u|i%u ", of->most[item], item);
    }
    to += sprintf(to, "|");
    for (unsigned item = of->primary_count; item < of->item_count; item++)
        to += sprintf(to, " i%u", item);
    for (unsigned option = 0; option < of->option_count; option++) {
        to += sprintf(to, "\n");
        for (unsigned item = 0; item < of->item_count; item++) {
            if (of->colors[option][item] != ABSENT)
                to += sprintf(to, " i%u", item);
            if (of->colors[option][item] > 0)
                to += sprintf(to, ":%d", of->colors[option][item]);
        }
    }
    polya_cover *cover = NULL;
    REQUIRE_OK(polya_cover_parse(ctx, &cover, text));
    return cover;
}

static bool is_solution(const problem *of, unsigned chosen)
{
    for (unsigned item = 0; item < of->item_count; item++) {
        unsigned uses = 0;
        unsigned colors = 0;
        for (unsigned option = 0; option < of->option_count; option++) {
            if (chosen >> option & 1 && of->colors[option][item] != ABSENT) {
                uses++;
                colors |= 1U << of->colors[option][item];
            }
        }
        if (item < of->primary_count ? uses < of->least[item] || uses > of->most[item]
                                     : uses > 1 && (colors & 1 || colors & (colors - 1)))
            return false;
    }
    return true;
}

static void cross_off(solution_set *left, const uint32_t *options, size_t count)
{
    unsigned chosen = 0;
    for (size_t i = 0; i < count; i++) {
        REQUIRE(options[i] < MOST_OPTIONS && (chosen >> options[i] & 1) == 0);
        chosen |= 1U << options[i];
    }
    REQUIRE(left->has[chosen]);
    left->has[chosen] = false;
    left->count--;
}

static void expect_list(const polya_cover *cover, const char *method, solution_set left)
{
    polya_cover_solutions *solutions = NULL;
    REQUIRE_OK(polya_cover_solutions_open_by(ctx, &solutions, cover, method));
    const uint32_t *options = NULL;
    do {
        size_t count = 0;
        REQUIRE_OK(polya_cover_solutions_next(ctx, &options, &count, solutions));
        if (options)
            cross_off(&left, options, count);
    } while (options);
    CU_ASSERT_EQUAL(left.count, 0);
    polya_cover_solutions_free(solutions);
}

static void expect_sparse_records(polya_context *on, const polya_cover *cover, solution_set left)
{
    plan work = sparse_plan(cover, SEARCH_LIST);
    const list_plan list = pool_list_plan(&work.stages[0]);
    record_stream *records = NULL;
    REQUIRE_OK(record_stream_open(on, &records, &list, NULL));
    const void *record = NULL;
    do {
        REQUIRE_OK(record_stream_next(records, &record));
        if (record)
            cross_off(&left, (const uint32_t *)record + 1, *(const uint32_t *)record);
    } while (record);
    CU_ASSERT_EQUAL(left.count, 0);
    record_stream_close(records);
    plan_clear(&work);
}

/* The host is quick, so it gets ten problems for each that the kernels do. */
static void both_searches_agree_with_brute_force(void)
{
    polya_context *gpu = new_variant(TEAM_VARIANT);
    uint64_t solvable = 0;
    const uint64_t rounds = by_size(200, 800, 20000);
    for (uint64_t round = 0; round < rounds; round++) {
        const problem made = random_problem();
        solution_set wanted = {0};
        for (unsigned chosen = 0; chosen < 1U << made.option_count; chosen++)
            wanted.count += wanted.has[chosen] = is_solution(&made, chosen);
        solvable += wanted.count > 0;

        polya_cover *cover = parsed(&made, (unsigned)(random_below(2) * random_below(40)));
        CU_ASSERT_EQUAL(count_by(ctx, cover, "auto", 1), wanted.count);
        expect_list(cover, "sparse", wanted);
        if (round % 10 == 0) {
            polya_context *on = round % 20 == 0 ? ctx : gpu;
            CU_ASSERT_EQUAL(count_by(on, cover, "sparse", 2), wanted.count);
            CU_ASSERT_EQUAL(count_by(on, cover, "search", 1), wanted.count);
            expect_sparse_records(on, cover, wanted);
            expect_list(cover, "search", wanted);
            expect_list(cover, "auto", wanted);
        }
        polya_cover_free(cover);
    }
    CU_ASSERT(solvable > rounds / 3);
    polya_context_free(gpu);
}

SUITE(TEST(both_searches_agree_with_brute_force));
