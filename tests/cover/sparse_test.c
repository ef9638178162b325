/* The sparse search on problems too large for brute force, and the choice between the searches. */
/* Time: 4 s */
#include "cover/method.h"
#include "cover/searches.h"
#include "job/launch/pool.h"
#include "support/stages.h"

#include "common/random.h"

#include <string.h>

typedef struct {
    FILE *file;
    char *text;
    size_t length;
} draft;

static FILE *open_draft(draft *self)
{
    self->file = open_memstream(&self->text, &self->length);
    REQUIRE(self->file);
    return self->file;
}

static polya_cover *close_draft(draft *self)
{
    REQUIRE(fclose(self->file) == 0);
    polya_cover *cover = NULL;
    REQUIRE_OK(polya_cover_parse(ctx, &cover, self->text));
    free(self->text);
    return cover;
}

/* The options are the edges of a complete graph. */
static polya_cover *graphs_of_degree(const char *bounds, int points)
{
    draft made;
    FILE *text = open_draft(&made);
    for (int point = 0; point < points; point++)
        fprintf(text, "%s|v%d ", bounds, point);
    for (int point = 0; point < points; point++)
        for (int other = 0; other < point; other++)
            fprintf(text, "\nv%d v%d", point, other);
    return close_draft(&made);
}

static polya_cover *dominating_queens(int side, int queens)
{
    draft made;
    FILE *text = open_draft(&made);
    fprintf(text, "%d|queen", queens);
    for (int cell = 0; cell < side * side; cell++)
        fprintf(text, " 1:%d|c%d", queens, cell);
    for (int queen = 0; queen < side * side; queen++) {
        fprintf(text, "\nqueen");
        for (int cell = 0; cell < side * side; cell++) {
            const int across = abs(cell % side - queen % side);
            const int down = abs(cell / side - queen / side);
            if (across == 0 || down == 0 || across == down)
                fprintf(text, " c%d", cell);
        }
    }
    return close_draft(&made);
}

static polya_cover *dominoes(int rows, int columns)
{
    draft made;
    FILE *text = open_draft(&made);
    for (int cell = 0; cell < rows * columns; cell++)
        fprintf(text, "c%d ", cell);
    for (int cell = 0; cell < rows * columns; cell++) {
        if (cell % columns > 0)
            fprintf(text, "\nc%d c%d", cell - 1, cell);
        if (cell >= columns)
            fprintf(text, "\nc%d c%d", cell - columns, cell);
    }
    return close_draft(&made);
}

enum { MIXED_PRIMARY = 36, MIXED_ITEMS = 44 };

/* Primary items with all kinds of bounds, some of which need nothing, and secondary ones with and
 * without colours. Each option has a few near one another. */
static polya_cover *random_mixture(void)
{
    static const char *const bounds[] = {"1", "1", "1", "1", "2", "1:2", "2:3", "0:1", "0:2"};
    static const char *const colors[] = {"", ":a", ":a", ":b"};
    draft made;
    FILE *text = open_draft(&made);
    for (int item = 0; item < MIXED_PRIMARY; item++)
        fprintf(text, "%s|i%d ", bounds[random_below(LENGTH(bounds))], item);
    fprintf(text, "|");
    for (int item = MIXED_PRIMARY; item < MIXED_ITEMS; item++)
        fprintf(text, " i%d", item);
    for (int option = 0; option < 2 * MIXED_PRIMARY; option++) {
        fprintf(text, "\ni%d", option / 2);
        for (int step = 1; step <= 5; step++)
            if (random_below(4) == 0)
                fprintf(text, " i%d", (option / 2 + step) % MIXED_PRIMARY);
        for (int item = MIXED_PRIMARY; item < MIXED_ITEMS; item++)
            if (random_below(20) == 0)
                fprintf(text, " i%d%s", item, colors[random_below(LENGTH(colors))]);
    }
    return close_draft(&made);
}

/* Frees the problem. */
static void expect_count(polya_context *gpu, polya_cover *cover, uint64_t wanted)
{
    CU_ASSERT_EQUAL(count_by(ctx, cover, "auto", 1), wanted);
    CU_ASSERT_EQUAL(count_by(ctx, cover, "sparse", 2), wanted);
    CU_ASSERT_EQUAL(count_by(gpu, cover, "sparse", 2), wanted);
    polya_cover_free(cover);
}

/* Expected values: OEIS A002829, A000085, A002564 and A004003. */
static void published_counts_are_reproduced(void)
{
    polya_context *gpu = new_variant(TEAM_VARIANT);
    expect_count(gpu, graphs_of_degree("3", 8), 19355);
    expect_count(gpu, graphs_of_degree("0:1", 10), 9496);
    expect_count(gpu, dominating_queens(6, 3), 4);
    expect_count(gpu, dominoes(6, 6), 6728);
    polya_context_free(gpu);
}

/* 2^66 graphs on 12 points: the sum passes a word, and the options pass SPARSE_MOST_FREE. */
static void options_that_constrain_nothing_are_counted_at_once(void)
{
    polya_cover *cover = graphs_of_degree("0:11", 12);
    polya_context *gpu = new_variant(TEAM_VARIANT);
    for (uint32_t way = 0; way < 3; way++) {
        polya_job *job = NULL;
        polya_table *result = NULL;
        REQUIRE_OK(polya_cover_job_new(ctx, &job, cover));
        REQUIRE_OK(polya_job_set_split(ctx, job, way == 0 ? 1 : 2));
        REQUIRE_OK(polya_job_run(way == 2 ? gpu : ctx, &result, job));
        EXPECT_TEXT(polya_table_answer(result), "73786976294838206464");
        polya_table_free(result);
        polya_job_free(job);
    }
    polya_context_free(gpu);
    polya_cover_free(cover);
}

static uint64_t value_of_tasks(polya_context *on, const stage *of, uint64_t first, uint64_t count)
{
    sums total = {0};
    run_tasks(on, &total, of, first, count);
    mpz_t value;
    mpz_init(value);
    sums_get(value, &total, COVER_SUM_KEY);
    const uint64_t result = mpz_get_ui(value);
    mpz_clear(value);
    sums_clear(&total);
    return result;
}

/* A GPU's form cuts a few tasks into parts, and splits those. Frees the problem. */
static void expect_same_tasks(polya_context *gpu, polya_cover *cover)
{
    enum { RUN = 3 };
    plan work = sparse_plan(cover, SEARCH_COUNT);
    const stage *of = &work.stages[0];
    uint64_t found = 0;
    for (uint64_t round = 0; round < by_size(3, 4, 40); round++) {
        const uint64_t first = random_below(of->task_count - RUN);
        const uint64_t wanted = value_of_tasks(ctx, of, first, RUN);
        CU_ASSERT_EQUAL(value_of_tasks(gpu, of, first, RUN), wanted);
        found += wanted;
    }
    CU_ASSERT(found > 0);
    plan_clear(&work);
    polya_cover_free(cover);
}

static void tasks_keep_their_values_on_any_device(void)
{
    polya_context *gpu = new_variant(TEAM_VARIANT);
    expect_same_tasks(gpu, graphs_of_degree("2:3", 8));
    expect_same_tasks(gpu, dominoes(8, 8));
    polya_context_free(gpu);
}

/* Of the first solutions in the kernel's order, each as a set. */
static uint64_t digest_of_records(polya_context *on, const polya_cover *cover)
{
    plan work = sparse_plan(cover, SEARCH_LIST);
    const list_plan list = pool_list_plan(&work.stages[0]);
    record_stream *records = NULL;
    REQUIRE_OK(record_stream_open(on, &records, &list, NULL));
    uint64_t digest = 0;
    for (int found = 0; found < 100; found++) {
        const void *next = NULL;
        REQUIRE_OK(record_stream_next(records, &next));
        const uint32_t *record = next;
        if (!record)
            break;
        digest *= 1000003;
        for (uint32_t i = 1; i <= record[0]; i++)
            digest += random_next(&(uint64_t){record[i]});
    }
    record_stream_close(records);
    plan_clear(&work);
    return digest;
}

/* 0 if they are too many for the host. */
static uint64_t count_on_host(const polya_cover *cover)
{
    sparse_trial trial;
    sparse_count count;
    REQUIRE_OK(sparse_trial_open(&ctx->why, &trial, &cover->problem, ALL_BOUNDS));
    const bool is_finished = sparse_trial_finish(&trial, &count);
    sparse_trial_clear(&trial);
    return is_finished ? count.low : 0;
}

static void expect_same_tree(polya_context *gpu, const polya_cover *cover, uint64_t total)
{
    plan work = sparse_plan(cover, SEARCH_COUNT);
    const stage *of = &work.stages[0];
    uint64_t found = 0;
    for (uint64_t first = 0, count = 0; first < of->task_count; first += count) {
        count = 1 + random_below(of->task_count - first) / 2;
        const uint64_t value = value_of_tasks(gpu, of, first, count);
        CU_ASSERT_EQUAL(value, value_of_tasks(ctx, of, first, count));
        found += value;
    }
    CU_ASSERT_EQUAL(found, total);
    CU_ASSERT_EQUAL(digest_of_records(gpu, cover), digest_of_records(ctx, cover));
    plan_clear(&work);
}

/* A team takes forced options together, and must still reach the nodes that a CPU does. */
static void teams_search_the_same_tree(void)
{
    polya_context *gpu = new_variant(TEAM_VARIANT);
    for (uint64_t round = 0, compared = 0; compared < by_size(1, 4, 200); round++) {
        REQUIRE(round < 200 * (compared + 1));
        polya_cover *cover = random_mixture();
        const uint64_t total = count_on_host(cover);
        if (total > 20 && total < 500) {
            expect_same_tree(gpu, cover, total);
            compared++;
        }
        polya_cover_free(cover);
    }
    polya_context_free(gpu);
}

/* The 140,152 matchings of 12 points (A000085) are too many for the host. Teams are slow on a CPU,
 * so only the first are compared. */
static void a_list_has_one_order_on_any_device(void)
{
    polya_cover *cover = graphs_of_degree("0:1", 12);
    const size_t compared = by_size(3000, 10000, 140152);
    uint64_t digests[2] = {0};
    for (uint32_t i = 0; i < LENGTH(digests); i++) {
        polya_context *on = new_variant(i == 0 ? (launch_tuning){0} : TEAM_VARIANT);
        polya_cover_solutions *solutions = NULL;
        REQUIRE_OK(polya_cover_solutions_open(on, &solutions, cover));
        const uint32_t *options = NULL;
        size_t found = 0;
        for (size_t count = 0;
             (i == 0 || found < compared) &&
             polya_cover_solutions_next(on, &options, &count, solutions) == POLYA_OK && options;
             found++)
            for (size_t j = 0; j < count && found < compared; j++)
                digests[i] = digests[i] * 67 + options[j];
        CU_ASSERT_EQUAL(found, i == 0 ? 140152 : compared);
        polya_cover_solutions_free(solutions);
        polya_context_free(on);
    }
    CU_ASSERT_EQUAL(digests[1], digests[0]);
    polya_cover_free(cover);
}

static void only_the_dense_search_limits_options_times_items(void)
{
    polya_cover *cover = dominoes(1, 40000);
    CU_ASSERT_EQUAL(count_by(ctx, cover, "auto", 1), 1);
    CU_ASSERT_EQUAL(count_by(ctx, cover, "sparse", 2), 1);
    polya_cover_solutions *solutions = NULL;
    EXPECT_FAILURE(polya_cover_solutions_open_by(ctx, &solutions, cover, "search"), POLYA_ELIMIT,
                   "The sparse method has no such limit");
    EXPECT_FAILURE(polya_cover_solutions_open_by(ctx, &solutions, cover, "links"), POLYA_EINPUT,
                   "'links' is not a method");
    polya_cover_free(cover);
}

/* Frees the problem. */
static void expect_method(polya_cover *cover, const char *wanted)
{
    const char *method = NULL;
    REQUIRE_OK(cover_choose_method(&ctx->why, &method, &cover->problem));
    EXPECT_TEXT(method, wanted);
    polya_cover_free(cover);
}

/* Each of 30 items is covered alone, or with one use of an item that needs 26. */
static polya_cover *nearly_all_of_thirty(void)
{
    draft made;
    FILE *text = open_draft(&made);
    fprintf(text, "26:30|most");
    for (int item = 0; item < 30; item++)
        fprintf(text, " i%d", item);
    for (int item = 0; item < 30; item++)
        fprintf(text, "\ni%d\ni%d most", item, item);
    return close_draft(&made);
}

static void the_trial_chooses_the_cheaper_search(void)
{
    expect_method(graphs_of_degree("1", 20), DENSE_METHOD);
    expect_method(graphs_of_degree("1", 8), SPARSE_METHOD); /* It needs no device. */
    expect_method(graphs_of_degree("2", 20), SPARSE_METHOD);
    expect_method(nearly_all_of_thirty(), SPARSE_METHOD);
}

SUITE(TEST(published_counts_are_reproduced),
      TEST(options_that_constrain_nothing_are_counted_at_once),
      TEST(tasks_keep_their_values_on_any_device), TEST(teams_search_the_same_tree),
      TEST(a_list_has_one_order_on_any_device),
      TEST(only_the_dense_search_limits_options_times_items),
      TEST(the_trial_chooses_the_cheaper_search));
