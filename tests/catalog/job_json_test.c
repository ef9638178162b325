/* Jobs from JSON, against those of the constructors. An apostrophe stands for a quotation mark. */
#include "catalog/kinds.h"
#include "group/random_groups.h"
#include "job/job.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

#define POLYCUBES "{'problem': 'polycubes', "
#define ORBITS "{'problem': 'orbits', "
#define NECKLACES ORBITS "'group': 'cyclic:6'"
#define PATTERNS "{'problem': 'patterns', 'rows': 3, 'stacks': 3, 'columns': 3, "
#define GRIDS "{'problem': 'grids', "
#define COVERS "{'problem': 'covers', "
#define PACKINGS "{'problem': 'packings', "
#define SOMA "{'problem': 'soma-shapes', "

static polya_status from_text(polya_job **job, const char *text)
{
    char *json = strdup(text);
    REQUIRE(json);
    for (char *at = json; (at = strchr(at, '\''));)
        *at = '"';
    const polya_status status = polya_job_from_json(ctx, job, json);
    free(json);
    return status;
}

static polya_job *described(const char *text)
{
    polya_job *job = NULL;
    REQUIRE_OK(from_text(&job, text));
    return job;
}

/* Frees `got`. */
static void expect_same(polya_job *got, const polya_job *wanted, bool is_plan_chosen)
{
    char *texts[] = {json_dumps(got->description, JSON_SORT_KEYS),
                     json_dumps(wanted->description, JSON_SORT_KEYS)};
    EXPECT_TEXT(texts[0], texts[1]);
    CU_ASSERT_PTR_EQUAL(got->kind, wanted->kind);
    CU_ASSERT_PTR_EQUAL(got->newest_plan, wanted->newest_plan);
    CU_ASSERT_PTR_EQUAL(got->default_method, wanted->default_method);
    CU_ASSERT_EQUAL(got->is_plan_chosen, is_plan_chosen);
    free(texts[0]);
    free(texts[1]);
    polya_job_free(got);
}

/* Both its own description and the one that its files hold must give the job again. */
static void expect_round_trips(const polya_job *job)
{
    polya_job *again = NULL;
    char *text = NULL;
    REQUIRE_OK(polya_job_to_json(ctx, &text, job));
    REQUIRE_OK(polya_job_from_json(ctx, &again, text));
    expect_same(again, job, job->is_plan_chosen);
    free(text);
    text = json_dumps(job->description, JSON_SORT_KEYS);
    REQUIRE_OK(polya_job_from_json(ctx, &again, text));
    expect_same(again, job, true);
    free(text);
}

static void expect_described(const polya_job *job, const char *text)
{
    expect_same(described(text), job, job->is_plan_chosen);
    expect_round_trips(job);
}

static void every_problem_has_its_fields(void)
{
    for (const job_kind *const *kind = all_job_kinds; *kind; kind++) {
        const job_form *const *form = all_job_forms;
        while (*form && (*form)->kind != *kind)
            form++;
        CU_ASSERT_EQUAL(*form != NULL, (*kind)->make_plan != NULL);
    }
}

static void polycubes_match_the_constructor(void)
{
    polya_job *job = NULL;
    REQUIRE_OK(polya_polycube_job_new(ctx, &job, 10));
    expect_described(job, POLYCUBES "'cells': 10}");
    expect_described(job, POLYCUBES "'cells': 10, 'method': 'auto', 'split': 1, 'kind': 'all'}");
    REQUIRE_OK(polya_polycube_job_set_by_color(ctx, job));
    expect_described(job, POLYCUBES "'cells': 10, 'table': 'by_color'}");
    polya_job_free(job);

    REQUIRE_OK(polya_polycube_job_new(ctx, &job, 10));
    REQUIRE_OK(polya_polycube_job_set_dimension(ctx, job, 7));
    expect_described(job, POLYCUBES "'cells': 10, 'dimension': 7, 'lattice': 'cubic'}");
    REQUIRE_OK(polya_polycube_job_set_dimension(ctx, job, 3));
    REQUIRE_OK(polya_polycube_job_set_lattice(ctx, job, POLYA_LATTICE_BCC));
    expect_described(job, POLYCUBES "'cells': 10, 'lattice': 'bcc'}");
    REQUIRE_OK(polya_polycube_job_set_lattice(ctx, job, POLYA_LATTICE_CUBIC));
    REQUIRE_OK(polya_polycube_job_set_by_symmetry(ctx, job, true));
    expect_described(job, POLYCUBES "'cells': 10, 'symmetric_only': true}");
    REQUIRE_OK(polya_polycube_job_set_by_symmetry(ctx, job, false));
    REQUIRE_OK(polya_polycube_job_set_class(ctx, job, "bbc"));
    REQUIRE_OK(polya_polycube_job_set_cells(ctx, job, 70));
    expect_described(job, POLYCUBES "'cells': 70, 'class': 'BBC'}");
    polya_job_free(job);

    REQUIRE_OK(polya_polycube_job_new(ctx, &job, 9));
    REQUIRE_OK(polya_polycube_job_set_kind(ctx, job, POLYA_POLYCUBE_ONE_SIDED));
    REQUIRE_OK(polya_job_set_plan(ctx, job, 1));
    REQUIRE_OK(polya_job_set_split(ctx, job, 2));
    expect_described(job, POLYCUBES "'cells': 9, 'kind': 'one_sided', 'plan': 1, 'split': 2}");
    REQUIRE_OK(polya_polycube_job_set_box(ctx, job, 2, 100, 3));
    expect_described(job, POLYCUBES "'cells': 9, 'kind': 'one_sided', 'plan': 1, 'split': 2, "
                                    "'within': [2, 100, 3]}");
    polya_job_free(job);
}

static void orbits_match_the_constructors(void)
{
    polya_job *job = NULL;
    polya_group *group = parsed("cyclic:6", 0);
    REQUIRE_OK(polya_orbit_job_new(ctx, &job, group, 2));
    expect_described(job, NECKLACES "}");
    expect_described(job, ORBITS "'group': {'form': 'cyclic', 'n': 6}}");
    REQUIRE_OK(polya_orbit_job_set_content(ctx, job, (const uint32_t[]){1, 0, 5}, 3));
    expect_described(job, NECKLACES ", 'question': {'content': [1, 0, 5]}}");
    REQUIRE_OK(polya_orbit_job_set_by_weight(ctx, job));
    expect_described(job, NECKLACES ", 'question': {'by': 'weight'}}");
    polya_job_free(job);
    REQUIRE_OK(polya_cycle_index_job_new(ctx, &job, group));
    REQUIRE_OK(polya_job_set_method(ctx, job, "cosets"));
    expect_described(job, NECKLACES ", 'question': {'by': 'cycle_type'}, 'method': 'cosets'}");
    polya_job_free(job);
    polya_group_free(group);

    group = parsed("(1,2,3), (1,2)", 5);
    REQUIRE_OK(polya_orbit_job_new(ctx, &job, group, UINT32_MAX));
    expect_described(job, ORBITS "'group': '(1,2,3), (1,2)', 'degree': 5, "
                                 "'question': {'colors': 4294967295}}");
    polya_job_free(job);
    polya_group_free(group);

    REQUIRE_OK(polya_orbit_job_new_range(ctx, &job, "graphs", 1, 9, 2));
    expect_described(job, ORBITS "'family': 'graphs', 'first': 1, 'last': 9}");
    REQUIRE_OK(polya_orbit_job_set_sum(ctx, job, 0));
    expect_described(job,
                     ORBITS "'family': 'graphs', 'first': 1, 'last': 9, 'question': {'sum': 0}}");
    polya_job_free(job);
}

/* Frees the group. */
static void expect_group_to_survive(polya_group *group)
{
    polya_job *job = NULL;
    REQUIRE_OK(polya_orbit_job_new(ctx, &job, group, 3));
    expect_round_trips(job);
    polya_job_free(job);
    polya_group_free(group);
}

static void any_group_survives_its_description(void)
{
    static const char *const names[] = {"symmetric:0", "graphs:2", "sudoku:2x3", "matrix:3x3"};
    for (size_t i = 0; i < LENGTH(names); i++)
        expect_group_to_survive(parsed(names[i], 0));
    expect_group_to_survive(parsed("()", 3));
    for (int round = 0; round < 500; round++)
        expect_group_to_survive(random_group(1 + (uint32_t)random_below(24)));

    polya_group *point = parsed("cyclic:1", 0);
    polya_group *deepest = parsed("cyclic:3", 0);
    for (polya_group *next = NULL; polya_group_on_grid(ctx, &next, deepest, point) == POLYA_OK;) {
        polya_group_free(deepest);
        deepest = next;
    }
    CU_ASSERT_EQUAL(deepest->depth, MAX_GROUP_DEPTH);
    expect_group_to_survive(deepest);
    polya_group_free(point);
}

static void patterns_match_the_constructor(void)
{
    polya_job *job = NULL;
    REQUIRE_OK(polya_pattern_job_new(ctx, &job, 3, 3, 3, 3));
    expect_described(job, PATTERNS "'bands': 3}");
    REQUIRE_OK(polya_pattern_job_set_transpose(ctx, job, false));
    REQUIRE_OK(polya_pattern_job_set_table(ctx, job, POLYA_PATTERNS_TOTAL));
    REQUIRE_OK(polya_pattern_job_set_symmetry(ctx, job, "mirror"));
    REQUIRE_OK(polya_pattern_job_set_clues(ctx, job, 0));
    expect_described(job, PATTERNS
                     "'bands': 3, 'transpose': false, 'by': '', 'symmetry': 'mirror', 'clues': 0}");
    polya_job_free(job);

    REQUIRE_OK(polya_pattern_job_new(ctx, &job, 1, 3, 3, 3));
    REQUIRE_OK(polya_pattern_job_set_map(ctx, job, (const uint32_t[]){3, 4, 5}, 3));
    REQUIRE_OK(polya_pattern_job_set_valid(ctx, job, true));
    REQUIRE_OK(polya_pattern_job_set_no_full_unit(ctx, job, false));
    REQUIRE_OK(polya_pattern_job_set_table(ctx, job, POLYA_PATTERNS_BY_CLASS));
    expect_described(
        job, PATTERNS
        "'bands': 1, 'map': [3, 4, 5], 'valid': true, 'no_full_unit': false, 'by': 'class'}");
    polya_job_free(job);
}

static void grids_match_the_constructor(void)
{
    polya_job *job = NULL;
    REQUIRE_OK(polya_grids_job_new(ctx, &job, 2, 3, POLYA_GRIDS_ALL));
    expect_described(job, GRIDS "'box_rows': 2, 'box_columns': 3}");
    polya_job_free(job);
    REQUIRE_OK(polya_grids_job_new(ctx, &job, 2, 2, POLYA_GRIDS_ESSENTIAL));
    expect_described(job, GRIDS "'box_rows': 2, 'box_columns': 2, 'asked': 'essential'}");
    polya_job_free(job);
    REQUIRE_OK(polya_grids_job_new(ctx, &job, 3, 3, POLYA_GRIDS_BY_CLASS));
    REQUIRE_OK(polya_grids_job_set_transpose(ctx, job, false));
    expect_described(job, GRIDS
                     "'box_rows': 3, 'box_columns': 3, 'asked': 'classes', 'transpose': false}");
    polya_job_free(job);
}

static void covers_and_soma_shapes_match_their_constructors(void)
{
    polya_job *job = NULL;
    polya_cover *cover = NULL;
    REQUIRE_OK(polya_cover_parse(ctx, &cover, "a 1:2|b | x\na b x:red\na\n"));
    REQUIRE_OK(polya_cover_job_new(ctx, &job, cover));
    expect_described(job, COVERS "'dlx': '| A comment\\na  1:2|b | x\\r\\na b x:red\\n\\na'}");
    polya_job_free(job);
    polya_cover_free(cover);

    REQUIRE_OK(polya_soma_census_job_new(ctx, &job, "VLT"));
    expect_described(job, SOMA "'pieces': 'tlv'}");
    polya_job_free(job);
    REQUIRE_OK(polya_soma_census_job_new_all(ctx, &job, 2));
    expect_described(job, SOMA "'size': 2}");
    polya_job_free(job);
}

static void expect_puzzle(const polya_puzzle *puzzle, polya_up_to up_to, const char *text)
{
    polya_job *job = NULL;
    REQUIRE_OK(polya_packing_job_new(ctx, &job, puzzle, up_to));
    expect_described(job, text);
    polya_job_free(job);
}

static void packings_match_the_constructor(void)
{
    polya_puzzle *puzzle = NULL;
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    REQUIRE_OK(polya_puzzle_add_pieces(ctx, puzzle, "soma"));
    REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, 3, 3, 3));
    expect_puzzle(puzzle, POLYA_UP_TO_ROTATION_REFLECTION, PACKINGS "'box': [3, 3, 3]}");
    expect_puzzle(puzzle, POLYA_UP_TO_NONE,
                  PACKINGS "'box': [3, 3, 3], 'pieces': 'VLTZABP', 'up_to': 'none'}");
    polya_puzzle_free(puzzle);

    static const int32_t row[] = {0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0};
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    REQUIRE_OK(polya_puzzle_add_piece(ctx, puzzle, 0, row, 2, 0, 5));
    REQUIRE_OK(polya_puzzle_add_piece(ctx, puzzle, 0, row, 1, 1, 1));
    REQUIRE_OK(polya_puzzle_add_cells(ctx, puzzle, row, 3, false));
    REQUIRE_OK(polya_puzzle_add_cells(ctx, puzzle, row + 9, 1, true));
    REQUIRE_OK(polya_puzzle_place(ctx, puzzle, row, 2));
    expect_puzzle(puzzle, POLYA_UP_TO_ROTATION,
                  PACKINGS "'pieces': [{'cells': '5,5,5 5,5,6', 'least': 0, 'most': 5}, "
                           "{'cells': '0,0,0'}], 'cells': '2,0,0 1,0,0 0,0,0', "
                           "'optional': '3,0,0', 'placed': ['0,0,0 1,0,0'], 'up_to': 'rotation'}");
    polya_puzzle_free(puzzle);
}

/* Frees the job. */
static void expect_answer(polya_job *job, const char *wanted)
{
    polya_table *result = NULL;
    REQUIRE_OK(polya_job_run(ctx, &result, job));
    EXPECT_TEXT(polya_table_answer(result), wanted);
    polya_table_free(result);
    polya_job_free(job);
}

static polya_job *with_checkpoint(polya_job *job, const char *path)
{
    REQUIRE_OK(polya_job_set_checkpoint(ctx, job, path));
    return job;
}

/* Free polycubes of 8 cells: OEIS A038119. */
static void a_checkpoint_chooses_the_plan_unless_the_description_does(void)
{
    const path_name path = scratch_path("run.json");
    polya_job *job = NULL;
    REQUIRE_OK(polya_polycube_job_new(ctx, &job, 8));
    REQUIRE_OK(polya_polycube_job_set_kind(ctx, job, POLYA_POLYCUBE_FREE));
    REQUIRE_OK(polya_job_set_plan(ctx, job, 1));
    expect_answer(with_checkpoint(job, path.text), "3811");

    expect_answer(with_checkpoint(described(POLYCUBES "'cells': 8, 'kind': 'free'}"), path.text),
                  "3811");
    job = with_checkpoint(described(POLYCUBES "'cells': 8, 'kind': 'free', 'plan': 2}"), path.text);
    EXPECT_FAILURE(polya_job_run(ctx, &(polya_table *){NULL}, job), POLYA_EINPUT,
                   "of plan 1, not of plan 2");
    polya_job_free(job);
}

/* Conway and Guy's 240 solutions of the Soma cube. */
static void the_job_in_a_part_runs_the_other_shard(void)
{
    const path_name parts[] = {scratch_path("0.json"), scratch_path("1.json")};
    polya_job *job = described(PACKINGS "'box': [3, 3, 3]}");
    REQUIRE_OK(polya_job_set_shard(ctx, job, 0, 2));
    REQUIRE_OK(polya_job_run_shard(ctx, job, parts[0].text));
    polya_job_free(job);

    json_t *part = json_load_file(parts[0].text, 0, NULL);
    char *text = json_dumps(json_object_get(part, "job"), 0);
    REQUIRE(text);
    REQUIRE_OK(polya_job_from_json(ctx, &job, text));
    REQUIRE_OK(polya_job_set_shard(ctx, job, 1, 2));
    REQUIRE_OK(polya_job_run_shard(ctx, job, parts[1].text));
    polya_table *result = NULL;
    REQUIRE_OK(polya_merge(ctx, &result, (const char *const[]){parts[0].text, parts[1].text}, 2));
    EXPECT_TEXT(polya_table_answer(result), "240");
    polya_table_free(result);
    polya_job_free(job);
    free(text);
    json_decref(part);
}

/* Necklaces of three black and three white beads: OEIS A003239. */
static void setters_and_lists_take_a_described_job(void)
{
    polya_job *job = described(NECKLACES "}");
    polya_orbit_list *list = NULL;
    const uint8_t *coloring = NULL;
    size_t length = 0;
    REQUIRE_OK(polya_orbit_job_set_content(ctx, job, (const uint32_t[]){3, 3}, 2));
    REQUIRE_OK(polya_orbit_list_open(ctx, &list, job));
    do {
        REQUIRE_OK(polya_orbit_list_next(ctx, &coloring, list));
        length += coloring != NULL;
    } while (coloring);
    CU_ASSERT_EQUAL(length, 4);
    polya_orbit_list_free(list);
    expect_answer(job, "4");
}

typedef struct {
    const char *text, *words;
} refusal;

static void expect_refusals(const refusal *cases, size_t count, polya_status status)
{
    for (size_t i = 0; i < count; i++) {
        polya_job *job = NULL;
        EXPECT_FAILURE(from_text(&job, cases[i].text), status, cases[i].words);
        CU_ASSERT_PTR_NULL(job);
    }
}

static void a_refusal_names_the_field(void)
{
    static const refusal cases[] = {
        {"", "line 1, column 0"},
        {POLYCUBES "\n'cells': 3,}", "line 2, column 12"},
        {POLYCUBES "'cells': 3} 4", "end of file expected"},
        {POLYCUBES "'cells': 3, 'cells': 3}", "duplicate object key near '\"cells\"'"},
        {"[]", "must be a JSON object"},
        {"{}", "'problem': must be one of \"polycubes\""},
        {"{'problem': 'solutions'}", "not \"solutions\""},
        {"{'problem': 'polycubes'}", "'cells': missing"},
        {POLYCUBES "'cels': 3}",
         "'cels': unknown; the fields are problem, plan, method, split, cells"},
        {POLYCUBES "'cells': '3'}", "'cells': must be a whole number, not \"3\""},
        {POLYCUBES "'cells': 3.0}", "'cells': must be a whole number, not 3.0"},
        {POLYCUBES "'cells': -1}", "'cells': must be from 1 to 96, not -1"},
        {POLYCUBES "'cells': 3, 'kind': null}", "'kind': must be a string, not null"},
        {POLYCUBES "'cells': 3, 'kind': 'fre'}", "'kind': \"fre\" is none of \"fixed\""},
        {POLYCUBES "'cells': 3, 'within': [1, 2, 3, 4]}", "'within': its length must be 3, not 4"},
        {POLYCUBES "'cells': 3, 'within': [1, 2, 0]}", "'within[2]': must be from 1"},
        {POLYCUBES "'cells': 3, 'plan': 3}", "'plan': there is no plan 3"},
        {POLYCUBES "'cells': 3, 'method': 'guess'}", "'method': 'guess' is not a method"},
        {POLYCUBES "'cells': 3, 'split': 0}", "'split': must be from 1 to 2"},
        {ORBITS "'group': 6}", "'group': must be an object or a string"},
        {ORBITS "'group': 'cyclical:6'}", "'group': "},
        {ORBITS "'group': {'form': 'cyclic'}}", "needs the field 'n'"},
        {ORBITS "'group': {'form': 'cyclic', 'n': 2, 'generators': '()'}}",
         "takes no field 'generators'"},
        {ORBITS "'group': {'form': 'pairs', 'parts': [{'form': 'cyclic', 'm': 2}]}}",
         "'group.parts[0].m': unknown"},
        {ORBITS "'group': {'form': 'pairs', 'parts': [{'form': 'pairs'}]}}",
         "needs the field 'parts'"},
        {ORBITS "'group': {'form': 'grid', 'parts': [{'form': 'cyclic', 'n': 2}]}}",
         "needs 2 in the field 'parts', not 1"},
        {ORBITS "'group': {'form': 'cyclic', 'n': 2}, 'degree': 3}", "'degree': only"},
        {NECKLACES ", 'last': 3}", "either the field 'group'"},
        {ORBITS "'family': 'graphs', 'last': 3}", "all of 'family', 'first' and 'last'"},
        {ORBITS "'family': 'graphs', 'first': 4, 'last': 3}", "first, last': the range 4..3"},
        {ORBITS "'family': 'graphs', 'first': 1, 'last': 3, 'question': {'by': 'cycle_type'}}",
         "'question.by': needs one group"},
        {NECKLACES ", 'question': {'colors': 2, 'sum': 2}}", "'question': must have exactly one"},
        {NECKLACES ", 'question': {'colours': 2}}", "'question.colours': unknown"},
        {NECKLACES ", 'question': {'content': [1, 2]}}", "'question.content': the content sums"},
        {PATTERNS "'bands': 3, 'valid': 1}", "'valid': must be true or false"},
        {PATTERNS "'bands': 3, 'valid': true}", "'valid': validity"},
        {PATTERNS "'bands': 3, 'clues': 82}", "'clues': the grid has 81 cells"},
        {PATTERNS "'bands': 3, 'map': [1]}", "'map': the grid has 9 boxes"},
        {PATTERNS "'bands': 3, 'symmetry': 'spiral'}", "'symmetry': 'spiral'"},
        {PATTERNS "'bands': 3, 'by': 'clue'}", "'by': \"clue\" is none of"},
        {GRIDS "'box_rows': 2, 'box_columns': 2, 'asked': 'some'}", "'asked': \"some\""},
        {COVERS "'dlx': 'a\\nb'}", "'dlx': the problem:2: unknown item 'b'"},
        {PACKINGS "'box': [3, 3, 3], 'pieces': 'somas'}", "'pieces': 'somas'"},
        {PACKINGS "'box': [3, 3, 2]}", "'box': the figure has 18 cells"},
        {PACKINGS "'pieces': [{'cells': '0,0,0', 'most': -1}]}", "'pieces[0].most'"},
        {PACKINGS "'cells': '0,0,0', 'optional': '1,0'}", "'optional': cell 1 lacks"},
        {PACKINGS "'box': [3, 3, 3], 'placed': ['0,0,0']}", "'placed': no piece of that shape"},
        {SOMA "'pieces': 'VV'}", "'pieces': 'VV'"},
        {SOMA "'pieces': 'V', 'size': 1}", "either the field 'pieces' or 'size'"},
    };
    static const refusal too_large[] = {
        {POLYCUBES "'cells': 4294967297}", "'cells': must be from 1 to 96, not 4294967297"},
        {PATTERNS "'bands': 4000}", "'bands, rows, stacks, columns': "},
        {GRIDS "'box_rows': 4, 'box_columns': 4}", "'box_rows, box_columns': "},
        {PACKINGS "'box': [1000, 1000, 1000]}", "'box': a figure may have 2048 cells"},
    };
    expect_refusals(cases, LENGTH(cases), POLYA_EINPUT);
    expect_refusals(too_large, LENGTH(too_large), POLYA_ELIMIT);
}

static void length_and_depth_are_limited(void)
{
    enum { MOST = POLYA_MAX_DESCRIPTION_BYTES, LEVELS = 500 };
    static const char small[] = "{\"problem\": \"polycubes\", \"cells\": 1}";
    char *text = calloc(MOST + 2, 1);
    REQUIRE(text);
    memset(text, ' ', MOST + 1);
    memcpy(text + MOST + 2 - sizeof small, small, sizeof small);
    polya_job *job = NULL;
    EXPECT_FAILURE(polya_job_from_json(ctx, &job, text), POLYA_ELIMIT, "64 MB");
    REQUIRE_OK(polya_job_from_json(ctx, &job, text + 1));
    polya_job_free(job);

    char *end = stpcpy(text, ORBITS "'group': ");
    for (int i = 0; i < LEVELS; i++)
        end = stpcpy(end, "{'form': 'pairs', 'parts': [");
    for (int i = 0; i < LEVELS; i++)
        end = stpcpy(end, "]}");
    stpcpy(end, "}");
    EXPECT_FAILURE(from_text(&job, text), POLYA_ELIMIT, "nested 200 deep");
    free(text);
}

SUITE(TEST(every_problem_has_its_fields), TEST(polycubes_match_the_constructor),
      TEST(orbits_match_the_constructors), TEST(any_group_survives_its_description),
      TEST(patterns_match_the_constructor), TEST(grids_match_the_constructor),
      TEST(covers_and_soma_shapes_match_their_constructors), TEST(packings_match_the_constructor),
      TEST(a_checkpoint_chooses_the_plan_unless_the_description_does),
      TEST(the_job_in_a_part_runs_the_other_shard), TEST(setters_and_lists_take_a_described_job),
      TEST(a_refusal_names_the_field), TEST(length_and_depth_are_limited));
