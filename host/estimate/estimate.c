/* Runs an estimate of minimal puzzles until it has its samples, or its error. */
#include "base/machine.h"
#include "base/table.h"
#include "estimate/quantities.h"

#include <inttypes.h>
#include <math.h>

enum {
    FIRST_SAMPLES = 256,
    MOST_GROWTH = 8, /* A variance from few samples is uncertain. */
    MOST_EMPTY_SAMPLES = 4096
};

/* A greater relative error comes from so few puzzles that it is itself in doubt. */
static const double MOST_RELIABLE_ERROR = 0.2;

static polya_status reach_error(polya_context *ctx, minimal_samples *samples,
                                whole_progress *progress, double error)
{
    polya_status status = minimal_samples_add(ctx, samples, FIRST_SAMPLES, NULL, 0);
    while (status == POLYA_OK) {
        const estimate so_far = minimal_samples_mean(samples, 0);
        if (rounds_are_enough(so_far, error))
            break;
        if (so_far.value == 0 && samples->count >= MOST_EMPTY_SAMPLES)
            return FAIL(&ctx->why, POLYA_ELIMIT,
                        "%" PRIu64 " samples met no minimal puzzle, so there are none or too few "
                        "to estimate" ADVICE(
                            "; " SETTING("samples", "a number of samples") " can try more"),
                        samples->count);
        const double count = (double)samples->count;
        const double expected = fmax((rounds_growth(so_far, error) - 1) * count, FIRST_SAMPLES);
        status = minimal_samples_add(
            ctx, samples, (uint64_t)fmin(expected, (MOST_GROWTH - 1) * count), progress, expected);
    }
    return status;
}

static polya_status run_samples(polya_context *ctx, minimal_samples *samples,
                                const polya_sudoku_estimate *request)
{
    whole_progress progress;
    progress_open(&progress, ctx);
    progress.watch = request->samples == 0 ? rounds_warn_if_long : NULL;
    const polya_status status = request->samples > 0
                                    ? minimal_samples_add(ctx, samples, request->samples, &progress,
                                                          (double)request->samples)
                                    : reach_error(ctx, samples, &progress, request->error);
    progress_close(&progress, status == POLYA_OK);
    if (status == POLYA_OK &&
        !rounds_are_enough(minimal_samples_mean(samples, 0), MOST_RELIABLE_ERROR))
        context_notify(ctx, POLYA_NOTICE_WARNING,
                       "these samples met too few minimal puzzles for the standard error to be "
                       "trusted");
    return status;
}

polya_status polya_sudoku_estimate_run(polya_context *ctx, polya_table **result,
                                       const polya_sudoku_estimate *request)
{
    const double start = machine_seconds();
    minimal_samples samples;
    exact_factors factors;
    polya_status status = minimal_samples_start(ctx, &samples, request);
    if (status == POLYA_OK)
        status = exact_factors_find(ctx, &factors, request);
    if (status == POLYA_OK)
        status = run_samples(ctx, &samples, request);
    polya_table *table = NULL;
    if (status == POLYA_OK) {
        table = quantities_tabulate(&samples, &factors, request);
        table_set_label(table, TABLE_METHOD, "sampling");
        table_set_label(table, TABLE_DEVICE, device_name(samples.devices.items[0]));
        table_set_seconds(table, machine_seconds() - start);
    }
    minimal_samples_clear(&samples);
    return table_finish(&ctx->why, result, table, status);
}
