#include "catalog/trials.h"

#include "base/array.h"
#include "base/context.h"
#include "base/machine.h"
#include "catalog/hard_sudokus.h"
#include "catalog/probes.h"
#include "shape/stream.h"

#include <polya/soma.h>
#include <polya/sudoku.h>

#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static polya_status check_answer(fault *why, const char *found, const char *expected)
{
    if (strcmp(found, expected) != 0)
        return FAIL(why, POLYA_ECHECK, "it gave %s in place of %s", found, expected);
    return POLYA_OK;
}

polya_status trial_count(polya_context *ctx, double *seconds, const char *question,
                         const char *expected)
{
    const double start = machine_seconds();
    polya_table *result = NULL;
    const char *answer = NULL;
    polya_status status = probe_last_cell(ctx, &result, &answer, question);
    *seconds = machine_seconds() - start;
    if (status == POLYA_OK)
        status = check_answer(&ctx->why, answer, expected);
    polya_table_free(result);
    return status;
}

polya_status trial_shape_list(polya_context *ctx, double *seconds, const char *question,
                              const char *expected)
{
    const double start = machine_seconds();
    polya_shapes *shapes = NULL;
    polya_status status = probe_open_shapes(ctx, &shapes, question);
    uint64_t length = 0;
    for (const uint8_t *record = NULL; status == POLYA_OK &&
                                       (status = shapes_next_record(shapes, &record)) == POLYA_OK &&
                                       record;)
        length++;
    polya_shapes_free(shapes);
    *seconds = machine_seconds() - start;

    char answer[sizeof "18446744073709551615"];
    snprintf(answer, sizeof answer, "%" PRIu64, length);
    return status != POLYA_OK ? status : check_answer(&ctx->why, answer, expected);
}

/* Each row and column takes one queen, and each diagonal at most one. Free the result. */
static char *describe_queens(uint32_t side)
{
    char *job = NULL;
    size_t length = 0;
    FILE *text = open_memstream(&job, &length);
    if (!text)
        return NULL;
    fputs("{\"problem\": \"covers\", \"method\": \"search\", \"dlx\": \"", text);
    for (uint32_t line = 0; line < side; line++)
        fprintf(text, "r%u c%u ", line, line);
    fputs("|", text);
    for (uint32_t diagonal = 0; diagonal < 2 * side - 1; diagonal++)
        fprintf(text, " a%u b%u", diagonal, diagonal);
    for (uint32_t row = 0; row < side; row++)
        for (uint32_t column = 0; column < side; column++)
            fprintf(text, "\\nr%u c%u a%u b%u", row, column, row + column, side - 1 + row - column);
    fputs("\"}", text);
    const bool has_failed = ferror(text);
    if (fclose(text) == 0 && !has_failed)
        return job;
    free(job);
    return NULL;
}

polya_status trial_queens(polya_context *ctx, double *seconds, const char *question,
                          const char *expected)
{
    char *job = describe_queens((uint32_t)strtoul(question, NULL, 10));
    const polya_status status =
        job ? trial_count(ctx, seconds, job, expected) : OUT_OF_MEMORY(&ctx->why);
    free(job);
    return status;
}

/* Jansson reads a decimal point in every locale. */
static double number_in(const char *text)
{
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    const double number = json_number_value(value);
    json_decref(value);
    return number;
}

polya_status trial_estimate(polya_context *ctx, double *seconds, const char *question,
                            const char *expected)
{
    enum { QUANTITY, METHOD, VALUE, STANDARD_ERROR };
    enum { MOST_STANDARD_ERRORS = 5 };
    char pieces[sizeof "VLTZABP"];
    const int letters = (int)strcspn(question, " ");
    snprintf(pieces, sizeof pieces, "%.*s", letters, question);

    const double start = machine_seconds();
    polya_table *result = NULL;
    polya_status status =
        polya_soma_estimate(ctx, &result, pieces, 1 / number_in(question + letters), 1);
    *seconds = machine_seconds() - start;
    for (size_t row = 0; status == POLYA_OK && row < polya_table_rows(result); row++) {
        const char *value = polya_table_text(result, row, VALUE);
        const char *error = polya_table_text(result, row, STANDARD_ERROR);
        if (strcmp(polya_table_text(result, row, QUANTITY), "shapes_fixed") == 0 &&
            fabs(number_in(value) - number_in(expected)) > MOST_STANDARD_ERRORS * number_in(error))
            status = FAIL(&ctx->why, POLYA_ECHECK,
                          "it gave %s, with a standard error of %s, in place of %s", value, error,
                          expected);
    }
    polya_table_free(result);
    return status;
}

/* Adds to `seconds`. */
static polya_status solve_batch(polya_context *ctx, double *seconds, polya_sudoku_solver *solver,
                                hard_sudokus *batch)
{
    const double start = machine_seconds();
    const polya_status status = polya_sudoku_solve(ctx, batch->counts, batch->found, solver,
                                                   batch->puzzles, batch->count, 2);
    *seconds += machine_seconds() - start;
    return status != POLYA_OK ? status : hard_sudokus_take_answers(&ctx->why, batch);
}

/* A large number repeats one batch, which is enough to fill the largest card. */
polya_status trial_sudokus(polya_context *ctx, double *seconds, const char *question,
                           const char *expected)
{
    enum { LARGEST_BATCH = 1 << 19, SHARE_OF_MEMORY = 4 };
    (void)expected;
    size_t left = strtoul(question, NULL, 10);
    const size_t room = context_memory(ctx) / SHARE_OF_MEMORY / HARD_SUDOKU_BYTES + 1;
    hard_sudokus batch;
    polya_sudoku_solver *solver = NULL;
    polya_status status =
        hard_sudokus_make(&ctx->why, &batch, smaller(left, smaller(room, LARGEST_BATCH)));
    if (status == POLYA_OK)
        status = polya_sudoku_solver_new(ctx, &solver, 3, 3);
    for (*seconds = 0; status == POLYA_OK && left > 0; left -= batch.count) {
        batch.count = smaller(batch.count, left);
        status = solve_batch(ctx, seconds, solver, &batch);
    }
    polya_sudoku_solver_free(solver);
    hard_sudokus_clear(&batch);
    return status;
}
