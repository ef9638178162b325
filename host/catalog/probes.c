#include "catalog/probes.h"

#include "base/hash_map.h"
#include "device/long_loop.h"
#include "shape/stream.h"
#include "soma/sampling.h"
#include "sudoku/grid.h"

#include <polya/orbit.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

polya_status probe_long_loop(polya_context *ctx, uint64_t *answer, const char *question)
{
    (void)question;
    *answer = 1;
    return long_loop_test(&ctx->why, ctx->tested_device);
}

polya_status probe_last_cell(polya_context *ctx, polya_table **table, const char **last,
                             const char *question)
{
    polya_job *job = NULL;
    polya_status status = polya_job_from_json(ctx, &job, question);
    if (status == POLYA_OK)
        status = polya_job_run(ctx, table, job);
    if (status == POLYA_OK)
        *last =
            polya_table_text(*table, polya_table_rows(*table) - 1, polya_table_columns(*table) - 1);
    polya_job_free(job);
    return status;
}

polya_status probe_count(polya_context *ctx, uint64_t *answer, const char *question)
{
    polya_table *result = NULL;
    const char *last = NULL;
    const polya_status status = probe_last_cell(ctx, &result, &last, question);
    if (status == POLYA_OK)
        *answer = strtoull(last, NULL, 10);
    polya_table_free(result);
    return status;
}

/* Takes over the shapes, and the status of the call that opened them. */
static polya_status count_different(polya_context *ctx, uint64_t *count, polya_shapes *shapes,
                                    polya_status status)
{
    hash_map seen = {0};
    for (const uint8_t *record = NULL; status == POLYA_OK &&
                                       (status = shapes_next_record(shapes, &record)) == POLYA_OK &&
                                       record;)
        if (!hash_map_at(&seen, record, record_length(record)))
            status = OUT_OF_MEMORY(&ctx->why);
    *count = seen.count;
    hash_map_clear(&seen);
    polya_shapes_free(shapes);
    return status;
}

polya_status probe_open_shapes(polya_context *ctx, polya_shapes **shapes, const char *question)
{
    polya_job *job = NULL;
    polya_status status = polya_job_from_json(ctx, &job, question);
    if (status == POLYA_OK)
        status = polya_shapes_list(ctx, shapes, job);
    polya_job_free(job);
    return status;
}

polya_status probe_shape_list(polya_context *ctx, uint64_t *answer, const char *question)
{
    polya_shapes *shapes = NULL;
    const polya_status status = probe_open_shapes(ctx, &shapes, question);
    return count_different(ctx, answer, shapes, status);
}

polya_status probe_samples(polya_context *ctx, uint64_t *answer, const char *question)
{
    char *rest = NULL;
    const uint32_t cells = (uint32_t)strtoul(question, &rest, 10);
    polya_shapes *shapes = NULL;
    const polya_status status =
        polya_shapes_sample(ctx, &shapes, cells, strtoul(rest, NULL, 10), 1);
    return count_different(ctx, answer, shapes, status);
}

polya_status probe_orbit_list(polya_context *ctx, uint64_t *answer, const char *question)
{
    polya_job *job = NULL;
    polya_orbit_list *list = NULL;
    polya_status status = polya_job_from_json(ctx, &job, question);
    if (status == POLYA_OK)
        status = polya_orbit_list_open(ctx, &list, job);
    *answer = 0;
    for (const uint8_t *next = NULL;
         status == POLYA_OK && (status = polya_orbit_list_next(ctx, &next, list)) == POLYA_OK &&
         next;)
        ++*answer;
    polya_orbit_list_free(list);
    polya_job_free(job);
    return status;
}

polya_status probe_estimates(polya_context *ctx, uint64_t *answer, const char *question)
{
    enum { TASKS = 4, RODS = 3 }; /* The polycubes of three cells that are not a V. */
    const device_list one = {{ctx->tested_device}, 1};
    const uint32_t samples = (uint32_t)strtoul(question, NULL, 10);
    polya_status status = POLYA_OK;
    for (soma_sampler i = 0; status == POLYA_OK && i <= SAMPLE_TILED_POLYCUBES; i++) {
        sampling run = {.sampler = i, .set = 1, .seed = 1, .task_samples = samples};
        status = sampling_run(ctx, &run, TASKS, &one, false);
        const double shapes = i == SAMPLE_POLYCUBES
                                  ? sampling_estimate(&run, ESTIMATE_POLYCUBES).value - RODS
                                  : sampling_estimate(&run, ESTIMATE_FIXED).value;
        const uint64_t rounded = (uint64_t)fmax(round(shapes), 0);
        *answer = i == 0 || rounded == *answer ? rounded : 0;
        sums_clear(&run.total);
    }
    return status;
}

/* A solution that is kept must agree with the clues, and break no rule. */
static bool solves(const uint8_t *solution, const uint32_t *puzzle, box_shape box)
{
    uint32_t grid[POLYA_MAX_SUDOKU_CELLS];
    bool is_in_conflict[POLYA_MAX_SUDOKU_CELLS];
    for (size_t i = 0; i < grid_cells(box); i++) {
        grid[i] = solution[i] - 1U < grid_side(box) ? 1U << (solution[i] - 1) : 0;
        if (!(grid[i] & puzzle[i]))
            return false;
    }
    return polya_sudoku_find_conflicts(is_in_conflict, grid, box.rows, box.columns) == 0;
}

box_shape probe_box(const char *question)
{
    return (box_shape){(uint32_t)(question[0] - '0'), (uint32_t)(question[2] - '0')};
}

polya_status probe_sudoku(polya_context *ctx, uint64_t *answer, const char *question)
{
    const box_shape box = probe_box(question);
    const char *clues = strchr(question, ' ') + 1;
    uint32_t puzzle[POLYA_MAX_SUDOKU_CELLS];
    for (size_t i = 0; i < grid_cells(box); i++)
        puzzle[i] = i < strlen(clues) && clues[i] != '.' ? 1U << (clues[i] - '1')
                                                         : all_digits(grid_side(box));
    polya_sudoku_solver *solver = NULL;
    uint8_t solution[POLYA_MAX_SUDOKU_CELLS] = {0};
    polya_status status = polya_sudoku_solver_new(ctx, &solver, box.rows, box.columns);
    if (status == POLYA_OK)
        status = polya_sudoku_solve(ctx, answer, solution, solver, puzzle, 1, 0);
    polya_sudoku_solver_free(solver);
    if (status == POLYA_OK && !solves(solution, puzzle, box))
        return FAIL(&ctx->why, POLYA_ECHECK, "it gave a wrong solution");
    return status;
}
