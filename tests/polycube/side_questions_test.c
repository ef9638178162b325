/* What the parts of one count say of other questions, against counts of those questions. */
/* Time: 4 s */
#include "polycube/questions.h"

static const char *const PARTS[] = {"part-0.json", "part-1.json"};

static void write_parts(const char *fields)
{
    polya_job *job = job_for(ctx, "%s", fields);
    for (uint32_t i = 0; i < LENGTH(PARTS); i++) {
        REQUIRE_OK(polya_job_set_shard(ctx, job, i, LENGTH(PARTS)));
        REQUIRE_OK(polya_job_run_shard(ctx, job, scratch_path(PARTS[i]).text));
    }
    polya_job_free(job);
}

static polya_status merge_for(polya_table **table, const char *changes)
{
    char json[LINE_SIZE];
    snprintf(json, sizeof json, "{%s}", changes);
    double_the_quotes(json);
    const path_name parts[] = {scratch_path(PARTS[0]), scratch_path(PARTS[1])};
    const char *const paths[] = {parts[0].text, parts[1].text};
    return polya_merge_for(ctx, table, paths, LENGTH(paths), POLYA_PARTS_DETECT, json);
}

/* The count that it must equal has the same changes, and these other fields. */
static void expect_as_counted(const char *changes, const char *others)
{
    polya_table *merged = NULL;
    REQUIRE_OK(merge_for(&merged, changes));
    polya_table *counted = ask(ctx, "%s%s%s", changes, *others ? ", " : "", others);
    REQUIRE(polya_table_rows(merged) == polya_table_rows(counted));
    REQUIRE(polya_table_columns(merged) == polya_table_columns(counted));
    CU_ASSERT_EQUAL(!polya_table_answer(merged), !polya_table_answer(counted));
    for (size_t row = 0; row < polya_table_rows(merged); row++)
        for (size_t column = 0; column < polya_table_columns(merged); column++)
            EXPECT_TEXT(polya_table_text(merged, row, column),
                        polya_table_text(counted, row, column));
    polya_table_free(merged);
    polya_table_free(counted);
}

static void expect_refusal(const char *changes, const char *reason)
{
    polya_table *table = NULL;
    EXPECT_FAILURE(merge_for(&table, changes), POLYA_EINPUT, reason);
}

static void every_count_gives_its_smaller_sizes(void)
{
    static const struct {
        unsigned cells;
        const char *fields;
    } counts[] = {{14, "'kind': 'all'"},          {15, "'table': 'by_dimension'"},
                  {12, "'table': 'by_symmetry'"}, {14, "'plan': 1"},
                  {8, "'within': [4, 3, 2]"},     {14, "'table': 'by_color'"},
                  {15, "'dimension': 5"},         {15, "'dimension': 7"},
                  {15, "'lattice': 'diamond'"},   {14, "'class': 'CE'"}};
    for (size_t i = 0; i < by_size(3, LENGTH(counts), LENGTH(counts)); i++) {
        char fields[LINE_SIZE / 4];
        snprintf(fields, sizeof fields, "'cells': %u, %s", counts[i].cells, counts[i].fields);
        write_parts(fields);
        snprintf(fields, sizeof fields, "'cells': %u",
                 1 + (unsigned)random_below(counts[i].cells - 2));
        expect_as_counted(fields, counts[i].fields);
        snprintf(fields, sizeof fields, "'cells': %u", counts[i].cells + 1);
        expect_refusal(fields, "these parts count to");
    }
}

static void a_kind_is_given_just_where_its_symmetries_were_counted(void)
{
    static const char *const lattices[] = {"'cells': 10", "'cells': 10, 'lattice': 'diamond'"};
    static const char *const kinds[] = {"fixed", "one_sided", "free", "achiral", "chiral", "all"};
    static const char *const gives[] = {"y----", "yy---", "yyyyy", "---y-", "yyyyy", "yyyyy"};
    for (size_t i = 0; i < by_size(1, 2, 2) * LENGTH(kinds); i++) {
        const char *lattice = lattices[i / LENGTH(kinds)];
        char fields[LINE_SIZE / 4];
        snprintf(fields, sizeof fields, "%s, 'kind': '%s'", lattice, kinds[i % LENGTH(kinds)]);
        write_parts(fields);
        for (size_t asked = 0; asked + 1 < LENGTH(kinds); asked++) {
            snprintf(fields, sizeof fields, "'kind': '%s'", kinds[asked]);
            if (gives[i % LENGTH(kinds)][asked] == 'y')
                expect_as_counted(fields, lattice);
            else
                expect_refusal(fields, "which do not give");
        }
    }
}

static void a_class_is_given_just_where_it_was_counted(void)
{
    write_parts("'cells': 12, 'symmetric_only': true");
    expect_as_counted("'class': 'b'", "'cells': 12");
    expect_as_counted("'class': 'EE', 'cells': 9", "");
    expect_refusal("'class': 'I'", "leaves out class I");
    expect_refusal("'class': 'Z'", "Z");
    expect_refusal("'kind': 'fixed'", "counts free shapes");
    write_parts("'cells': 12, 'class': 'EE'");
    expect_as_counted("'class': 'BBC'", "'cells': 12");
    expect_refusal("'class': 'BB'", "leaves out class BB");
    write_parts("'cells': 12");
    expect_refusal("'class': 'B'", "hold no class");
}

static void only_the_table_by_dimension_gives_other_dimensions(void)
{
    write_parts("'cells': 11, 'table': 'by_dimension'");
    expect_as_counted("'dimension': 3", "'cells': 11, 'kind': 'fixed'");
    expect_as_counted("'dimension': 5, 'cells': 8", "'kind': 'fixed'");
    expect_as_counted("'dimension': 1000000", "'cells': 11, 'kind': 'fixed'");
    expect_refusal("'dimension': 3, 'kind': 'free'", "which do not give");
    write_parts("'cells': 11, 'dimension': 7");
    expect_as_counted("'dimension': 7", "'cells': 11");
    expect_refusal("'dimension': 8", "count in 7 dimensions");
    expect_refusal("'kind': 'free'", "has only fixed shapes");
    expect_refusal("'lattice': 'bcc'", "field 'lattice': unknown");
}

SUITE(TEST(every_count_gives_its_smaller_sizes),
      TEST(a_kind_is_given_just_where_its_symmetries_were_counted),
      TEST(a_class_is_given_just_where_it_was_counted),
      TEST(only_the_table_by_dimension_gives_other_dimensions));
