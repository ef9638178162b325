/* Both methods against brute force, on 4x4 and 6x6 grids. */
/* Time: 5 s */
#include "search/naive_search.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PATTERNS = 256, COUNT_WAYS = 4, LIST_WAYS = 2 };

typedef struct {
    naive_grids all;
    uint8_t patterns[MOST_PATTERNS * NAIVE_CELLS];
    size_t count;
} sample;

static polya_table *search(polya_context *with, const sample *of, polya_search_question question,
                           uint32_t way)
{
    polya_job *job = NULL;
    polya_table *table = NULL;
    REQUIRE_OK(polya_search_job_new(ctx, &job, of->patterns, of->count, of->all.box_rows,
                                    of->all.box_columns, question));
    REQUIRE_OK(polya_job_set_method(ctx, job, way % 2 ? "crosses" : "fillings"));
    REQUIRE_OK(polya_job_set_split(ctx, job, 1 + way / 2));
    REQUIRE(polya_job_run(with, &table, job) == POLYA_OK);
    polya_job_free(job);
    return table;
}

/* The counts by both methods and both splits, and the list by both methods. */
static void compare_all_ways(polya_context *with, const sample *of)
{
    static naive_puzzles wanted;
    polya_table *counts[COUNT_WAYS];
    polya_table *lists[LIST_WAYS];
    for (uint32_t way = 0; way < COUNT_WAYS; way++)
        counts[way] = search(with, of, POLYA_SEARCH_COUNTS, way);
    for (uint32_t way = 0; way < LIST_WAYS; way++)
        lists[way] = search(with, of, POLYA_SEARCH_LIST, way);
    size_t listed = 0;
    uint64_t minimal = 0;
    for (size_t row = 0; row < of->count; row++) {
        naive_search(&wanted, &of->all, of->patterns + row * of->all.side * of->all.side);
        for (size_t i = 0; i < (size_t)4 * COUNT_WAYS; i++)
            CU_ASSERT_EQUAL(strtoull(polya_table_text(counts[i / 4], row, i % 4), NULL, 10),
                            wanted.counts[i % 4]);
        for (size_t i = 0; i < wanted.counts[2]; i++, listed++)
            for (size_t way = 0; way < LIST_WAYS; way++)
                EXPECT_TEXT(polya_table_text(lists[way], listed, 0), wanted.classes[i].text);
        minimal += wanted.counts[3];
    }
    CU_ASSERT(minimal > 0 && listed > minimal);
    for (size_t way = 0; way < COUNT_WAYS; way++)
        polya_table_free(counts[way]);
    for (size_t way = 0; way < LIST_WAYS; way++) {
        CU_ASSERT_EQUAL(polya_table_rows(lists[way]), listed);
        polya_table_free(lists[way]);
    }
}

static sample *new_sample(uint32_t box_rows, uint32_t box_columns)
{
    sample *made = calloc(1, sizeof *made);
    REQUIRE(made);
    naive_list_grids(&made->all, box_rows, box_columns);
    return made;
}

static uint8_t *next_pattern(sample *of)
{
    return of->patterns + of->count++ * of->all.side * of->all.side;
}

/* Of at least so many clues, and kept by a symmetry: with number 0, the identity. */
static void add_random(sample *to, uint32_t clues, size_t symmetry)
{
    uint8_t *pattern = next_pattern(to);
    for (uint32_t count = 0; count < clues;)
        for (size_t cell = random_below((uint64_t)to->all.side * to->all.side); !pattern[cell];
             cell = to->all.symmetries[symmetry][cell], count++)
            pattern[cell] = 1;
}

static void add_line(sample *to, const char *line)
{
    for (uint8_t *pattern = next_pattern(to); *line; line++)
        *pattern++ = *line == 'x';
}

static void random_4x4_patterns(void)
{
    sample *of = new_sample(2, 2);
    add_line(of, "x.....x..x...x.x"); /* That of the self-tests, as is the first of 6x6 below. */
    while (of->count < MOST_PATTERNS)
        add_random(of, (uint32_t)of->count % 17,
                   of->count % 2 * random_below(of->all.symmetry_count));
    compare_all_ways(ctx, of);
    free(of);
}

static void random_6x6_patterns(void)
{
    for (uint32_t rows = 2; rows <= 3; rows++) {
        sample *of = new_sample(rows, 6 / rows);
        add_line(of, rows == 2 ? "x..x.."
                                 ".x..x."
                                 "..x..x"
                                 "x..x.."
                                 ".x..x."
                                 "..x..x"
                               : "x.x.x."
                                 ".x.x.x"
                                 "x.x.x."
                                 ".x.x.x"
                                 "......"
                                 "x....x");
        while (of->count < by_size(2, 5, 100))
            add_random(of, 9 + (uint32_t)of->count % 6,
                       of->count % 3 > 0 ? random_below(of->all.symmetry_count) : 0);
        compare_all_ways(ctx, of);
        free(of);
    }
}

/* Launches are short, so that searches outlast them. */
static void the_form_for_gpus_agrees(void)
{
    polya_context *variant = new_variant((launch_tuning){128, 0.002, VARIANT("-DGPU_VARIANT")});
    sample *of = new_sample(2, 2);
    while (of->count < 40)
        add_random(of, 4 + (uint32_t)of->count % 5, random_below(of->all.symmetry_count));
    compare_all_ways(variant, of);
    free(of);
    polya_context_free(variant);
}

/* Each of the 39,168 grids is a puzzle, far more than one launch has records for. The published
 * number of essentially different ones is 49. */
static void the_full_pattern_gives_the_grids(void)
{
    sample *of = new_sample(2, 3);
    memset(next_pattern(of), 1, NAIVE_CELLS);
    polya_table *table = search(ctx, of, POLYA_SEARCH_COUNTS, 1);
    EXPECT_TEXT(polya_table_text(table, 0, 0), "39168");
    EXPECT_TEXT(polya_table_text(table, 0, 1), "0");
    EXPECT_TEXT(polya_table_text(table, 0, 2), "49");
    polya_table_free(table);
    free(of);
}

SUITE(TEST(random_4x4_patterns), TEST(random_6x6_patterns), TEST(the_form_for_gpus_agrees),
      TEST(the_full_pattern_gives_the_grids));
