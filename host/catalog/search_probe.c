#include "catalog/search_probe.h"

#include "base/table.h"
#include "job/answer.h"
#include "search/puzzle_sums.h"
#include "search/search_stage.h"

#include <string.h>

static void add_completions(table_writer *tables, searched_pattern pattern, const char *digits)
{
    arm_filling fillings[2] = {0};
    clue_list placement = *pattern.clues;
    cross_plan crosses = {
        .arms = {{.fillings = &fillings[0], .count = 1}, {.fillings = &fillings[1], .count = 1}},
        .roots = &(cross_root){.weight = 1},
        .root_count = 1,
        .placements = placement.cells,
        .placement_count = 1};
    for (size_t cell = 0; digits[cell]; cell++) {
        arm *next = &crosses.arms[crosses.arms[0].cell_count == MOST_ARM_CELLS];
        if (digits[cell] == '.')
            continue;
        next->fillings->digits[next->cell_count] = (uint8_t)(digits[cell] - '0');
        next->cells[next->cell_count++] = (uint8_t)cell;
    }
    tables_add_crosses(tables, pattern, &crosses);
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    const char *question = description_text(description, "question");
    const box_shape box = probe_box(question);
    const char *marks = strchr(question, ' ') + 1;
    const char *digits = strchr(marks, ' ') + 1;
    clue_list clues = {0};
    uint8_t given[MOST_CLUES];
    uint32_t given_count = 0;
    bool is_prefix = true;
    for (uint32_t cell = 0; cell < grid_cells(box); cell++) {
        if (marks[cell] == 'x')
            clues.cells[clues.count++] = (uint8_t)cell;
        if (digits[cell] != '.')
            is_prefix &= marks[cell] == 'x' && clues.count == given_count + 1;
        if (digits[cell] != '.' && is_prefix)
            given[given_count++] = (uint8_t)(digits[cell] - '0');
    }
    line_orders all;
    line_orders_fill(&all, box);
    table_writer tables = {.all = &all};
    const clue_symmetries identity = {.items = &(numbered_symmetry){.transposes = false},
                                      .count = 1};
    const searched_pattern pattern = {0, &clues, &identity};
    if (is_prefix) {
        filling_plan fillings;
        fillings_plan(&fillings, &clues, box, given, given_count);
        tables_add_fillings(&tables, pattern, &fillings);
    } else {
        add_completions(&tables, pattern, digits);
    }
    const polya_status status = search_add_stage(&ctx->why, work, &tables, false);
    tables_clear(&tables);
    return status;
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    (void)description;
    mpz_t counts[PUZZLE_COUNTS];
    mpz_inits(counts[0], counts[1], counts[2], counts[3], NULL);
    const polya_status status = puzzle_sums_count(
        &ctx->why, counts, total, TABLE_AT(pattern_tables, search_tables_of(work), patterns));
    mpz_add(counts[ALL_PUZZLES], counts[ALL_PUZZLES], counts[MINIMAL_PUZZLES]);
    polya_table *table = table_of_answer("puzzles", counts[ALL_PUZZLES]);
    mpz_clears(counts[0], counts[1], counts[2], counts[3], NULL);
    return table_finish(&ctx->why, result, table, status);
}

static const job_kind partial_search_kind = {.problem = "partial search",
                                             .plan_version = 1,
                                             .methods = (const char *const[]){"given", NULL},
                                             .make_plan = make_plan,
                                             .reduce = reduce};

polya_status probe_search(polya_context *ctx, uint64_t *answer, const char *question)
{
    polya_job *job = NULL;
    mpz_t count;
    mpz_init(count);
    polya_status status =
        job_new(ctx, &job, &partial_search_kind, json_pack("{s:s}", "question", question));
    if (status == POLYA_OK)
        status = job_count(ctx, count, job);
    *answer = mpz_get_ui(count);
    mpz_clear(count);
    polya_job_free(job);
    return status;
}
