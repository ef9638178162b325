#include "search/count.h"

#include "base/array.h"
#include "base/machine.h"
#include "base/table.h"
#include "search/method.h"
#include "search/puzzle_sums.h"
#include "search/search_stage.h"

#include <polya/search.h>

#include <stdlib.h>
#include <string.h>

_Static_assert(POLYA_MAX_SEARCH_CLUES == MOST_CLUES, "the public limit is the kernel's");

enum { MOST_SIDE_FOR_BOTH_METHODS = 6 };
static const double LONG_PLAN_SECONDS = 5;

static const char *const METHODS[SEARCH_METHODS + 1] = {"cheaper", "fillings", "crosses", NULL};
static const char *const QUESTIONS[] = {"counts", "list", "essential"};

static polya_search_question question_of(const json_t *description)
{
    return (polya_search_question)description_choice(description, "asked", QUESTIONS,
                                                     LENGTH(QUESTIONS));
}

static polya_status check_sizes(fault *why, box_shape box, size_t pattern_count)
{
    const polya_status status = clue_list_check_box(why, box);
    if (status != POLYA_OK)
        return status;
    if (pattern_count == 0 || pattern_count > POLYA_MAX_SEARCH_PATTERNS)
        return FAIL(why, pattern_count == 0 ? POLYA_EINPUT : POLYA_ELIMIT,
                    "one search takes from 1 to %d patterns, not %zu", POLYA_MAX_SEARCH_PATTERNS,
                    pattern_count);
    return POLYA_OK;
}

static polya_status read_clues(fault *why, clue_list *clues, const json_t *line, box_shape box)
{
    const char *text = json_string_value(line);
    if (!text || strlen(text) != grid_cells(box) || text[strspn(text, "x.")] != '\0')
        return FAIL(why, POLYA_EINPUT, "a pattern must be %u characters, each x or a dot",
                    grid_cells(box));
    uint8_t pattern[NINE_CELLS] = {0};
    for (uint32_t cell = 0; text[cell]; cell++)
        pattern[cell] = text[cell] == 'x';
    return clue_list_read(why, clues, pattern, box);
}

static polya_status check_description(fault *why, box_shape *box, const json_t *description)
{
    const json_t *patterns = json_object_get(description, "patterns");
    *box = (box_shape){0, 0};
    polya_status status =
        description_number(why, &box->rows, description, "box_rows", 0, UINT32_MAX);
    if (status == POLYA_OK)
        status = description_number(why, &box->columns, description, "box_columns", 0, UINT32_MAX);
    if (status == POLYA_OK)
        status = check_sizes(why, *box, json_array_size(patterns));
    if (status == POLYA_OK && question_of(description) == LENGTH(QUESTIONS))
        return FAIL(why, POLYA_EINPUT, "asked must be counts, list or essential");
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(patterns); i++)
        status = read_clues(why, &(clue_list){0}, json_array_get(patterns, i), *box);
    return status;
}

/* Each pattern whose crosses are tried takes a moment, so a long list takes long to plan. */
static polya_status plan_patterns(polya_context *ctx, search_planner *planner,
                                  const json_t *patterns)
{
    const double start = machine_seconds();
    const size_t count = json_array_size(patterns);
    bool has_told = false;
    polya_status status = POLYA_OK;
    for (uint32_t i = 0; status == POLYA_OK && i < count; i++) {
        if (!has_told && machine_seconds() - start > LONG_PLAN_SECONDS) {
            context_notify(ctx, POLYA_NOTICE_INFO, "planning the search: %u of %zu patterns so far",
                           i, count);
            has_told = true;
        }
        clue_list clues = {0};
        read_clues(&ctx->why, &clues, json_array_get(patterns, i), planner->tables.all->box);
        status = planner_add(ctx, planner, i, clues);
        if (status == POLYA_OK)
            status = context_check_canceled(ctx);
    }
    return status;
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    box_shape box;
    polya_status status = check_description(&ctx->why, &box, description);
    if (status != POLYA_OK)
        return status;
    line_orders all;
    line_orders_fill(&all, box);
    search_planner planner = {
        .method = (search_method)description_choice(description, "method", METHODS, SEARCH_METHODS),
        .is_other_split = description_has_other_split(description),
        .tables.all = &all};
    if (planner.method == BY_CROSSES && !box_has_crosses(box))
        return FAIL(&ctx->why, POLYA_EINPUT, "the crosses method takes boxes of at most 3x3");
    status = plan_patterns(ctx, &planner, json_object_get(description, "patterns"));
    if (status == POLYA_OK)
        status = search_add_stage(&ctx->why, work, &planner.tables,
                                  question_of(description) == POLYA_SEARCH_LIST);
    tables_clear(&planner.tables);
    return status;
}

/* Adds a row for each pattern unless the table is NULL, and adds up their classes. */
static polya_status add_counts(fault *why, polya_table *table, mpz_t classes,
                               const json_t *patterns, const search_tables *tables,
                               const sums *total)
{
    const pattern_tables *searched = TABLE_AT(pattern_tables, tables, patterns);
    const pattern_tables *end = searched + tables->pattern_count;
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(patterns); i++) {
        mpz_t counts[PUZZLE_COUNTS];
        for (size_t j = 0; j < PUZZLE_COUNTS; j++)
            mpz_init(counts[j]);
        if (searched < end && searched->number == i)
            status = puzzle_sums_count(why, counts, total, searched++);
        mpz_add(classes, classes, counts[ALL_CLASSES]);
        for (size_t j = 0; j < PUZZLE_COUNTS; j++) {
            if (table)
                table_add_integer(table, counts[j]);
            mpz_clear(counts[j]);
        }
        if (table)
            table_add(table, "%s", json_string_value(json_array_get(patterns, i)));
    }
    return status;
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    static const table_column list_column = {"puzzle", POLYA_COLUMN_TEXT};
    static const table_column columns[] = {{"puzzles", POLYA_COLUMN_COUNT},
                                           {"minimal", POLYA_COLUMN_COUNT},
                                           {"essential", POLYA_COLUMN_COUNT},
                                           {"essential_minimal", POLYA_COLUMN_COUNT},
                                           {"pattern", POLYA_COLUMN_TEXT}};
    const polya_search_question question = question_of(description);
    const search_tables *tables = search_tables_of(work);
    if (question == POLYA_SEARCH_LIST) {
        polya_table *list = table_new(&list_column, 1);
        return table_finish(&ctx->why, result, list,
                            puzzle_sums_list(&ctx->why, list, total, tables));
    }
    polya_table *table =
        question == POLYA_SEARCH_COUNTS ? table_new(columns, LENGTH(columns)) : NULL;
    mpz_t classes;
    mpz_init(classes);
    const polya_status status = add_counts(&ctx->why, table, classes,
                                           json_object_get(description, "patterns"), tables, total);
    if (question == POLYA_SEARCH_ESSENTIAL)
        table = table_of_answer("essential", classes);
    mpz_clear(classes);
    return table_finish(&ctx->why, result, table, status);
}

/* On larger grids, one method can take ages where the other takes minutes. */
static polya_status plan_check(polya_context *ctx, check_ways *ways, json_t *description)
{
    box_shape box;
    const polya_status status = check_description(&ctx->why, &box, description);
    if (status != POLYA_OK || grid_side(box) > MOST_SIDE_FOR_BOTH_METHODS)
        return status;
    const bool is_by_crosses =
        strcmp(description_text(description, "method"), METHODS[BY_CROSSES]) == 0;
    ways->by_other_method = true;
    return description_set_method(&ctx->why, description,
                                  METHODS[is_by_crosses ? BY_FILLINGS : BY_CROSSES]);
}

const job_kind search_kind = {
    .problem = "search",
    .plan_version = 1,
    .methods = METHODS,
    .make_plan = make_plan,
    .reduce = reduce,
    .plan_check = plan_check,
};

/* Takes over `patterns`, which may be NULL for lack of memory. */
static polya_status new_job(polya_context *ctx, polya_job **job, json_t *patterns, box_shape box,
                            const char *asked)
{
    json_t *fields =
        json_pack("{s:I, s:I, s:s, s:o}", "box_rows", (json_int_t)box.rows, "box_columns",
                  (json_int_t)box.columns, "asked", asked, "patterns", patterns);
    const polya_status status = fields ? check_description(&ctx->why, &box, fields) : POLYA_OK;
    if (status == POLYA_OK)
        return job_new(ctx, job, &search_kind, fields);
    json_decref(fields);
    return status;
}

polya_status polya_search_job_new(polya_context *ctx, polya_job **job, const uint8_t *patterns,
                                  size_t count, uint32_t box_rows, uint32_t box_columns,
                                  polya_search_question question)
{
    const box_shape box = {box_rows, box_columns};
    if ((size_t)question >= LENGTH(QUESTIONS))
        return FAIL(&ctx->why, POLYA_EINPUT, "there is no question number %d about a search",
                    (int)question);
    const polya_status status = check_sizes(&ctx->why, box, count);
    if (status != POLYA_OK)
        return status;
    json_t *lines = json_array();
    for (size_t i = 0; i < count; i++) {
        char line[NINE_CELLS + 1] = "";
        for (uint32_t cell = 0; cell < grid_cells(box); cell++)
            line[cell] = *patterns++ ? 'x' : '.';
        if (json_array_append_new(lines, json_string(line)) != 0) {
            json_decref(lines);
            return OUT_OF_MEMORY(&ctx->why);
        }
    }
    return new_job(ctx, job, lines, box, QUESTIONS[question]);
}

static const job_field FIELDS[] = {
    {.name = "patterns",
     .type = FIELD_LIST,
     .is_required = true,
     .least = 1,
     .most = POLYA_MAX_SEARCH_PATTERNS,
     .inner = &(const job_field){.name = "pattern", .type = FIELD_TEXT}},
    {.name = "box_rows", .type = FIELD_NUMBER, .fallback = "3", .most = UINT32_MAX},
    {.name = "box_columns", .type = FIELD_NUMBER, .fallback = "3", .most = UINT32_MAX},
    {.name = "asked",
     .type = FIELD_TEXT,
     .fallback = "\"counts\"",
     .choices = QUESTIONS,
     .choice_count = LENGTH(QUESTIONS)},
    {0},
};

static polya_status construct(polya_context *ctx, polya_job **job, const json_t *description)
{
    const box_shape box = {field_number(description, "box_rows"),
                           field_number(description, "box_columns")};
    const polya_status status =
        field_blame(&ctx->why, "box_rows, box_columns", check_sizes(&ctx->why, box, 1));
    return status != POLYA_OK
               ? status
               : field_blame(&ctx->why, "patterns",
                             new_job(ctx, job,
                                     json_deep_copy(json_object_get(description, "patterns")), box,
                                     description_text(description, "asked")));
}

const job_form search_form = {&search_kind, FIELDS, construct};
