#include "job/rounds.h"

#include "base/text.h"
#include "job/supervisor.h"

#include <math.h>

static const double MARGIN = 1.02;
static const double WARNING_SECONDS = 1;
static const double HOUR_SECONDS = 3600;

void rounds_name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    snprintf(key, SUM_KEY_SIZE, "%u", index);
}

polya_status rounds_run(polya_context *ctx, sums *total, double *task_seconds, plan *work,
                        const device_list *devices, bool is_aloud)
{
    ledger state;
    run_summary summary;
    polya_status status = ledger_start(&ctx->why, &state, NULL, work, (shard){0, 1});
    if (status == POLYA_OK)
        status = supervise(ctx, &summary, &state, work, devices, false, NULL,
                           is_aloud ? RUN_ROUND : RUN_SILENTLY);
    if (status == POLYA_OK && !sums_add_all(total, &state.total))
        status = OUT_OF_MEMORY(&ctx->why);
    if (status == POLYA_OK)
        *task_seconds = summary.working_seconds / (double)work->stages[0].task_count;
    ledger_clear(&state);
    plan_clear(work);
    return status;
}

double rounds_mean(const sums *total, uint32_t index, uint64_t tasks)
{
    mpz_t sum;
    mpz_init(sum);
    sums_get(sum, total, "%u", index);
    const double mean = mpz_get_d(sum) / (double)tasks;
    mpz_clear(sum);
    return mean;
}

double rounds_error(uint64_t tasks, double variance)
{
    return sqrt(fmax(variance, 0) / (double)(tasks - 1));
}

bool rounds_are_enough(estimate so_far, double error)
{
    return so_far.value > 0 && so_far.error <= error * so_far.value;
}

double rounds_growth(estimate so_far, double error)
{
    return so_far.value > 0 ? MARGIN * pow(so_far.error / so_far.value / error, 2) : 2;
}

void rounds_warn_if_long(whole_progress *progress, double seconds_spent, double seconds_left)
{
    if (seconds_spent < WARNING_SECONDS || seconds_left <= HOUR_SECONDS)
        return;
    progress->watch = NULL;
    context_notify(progress->ctx, POLYA_NOTICE_WARNING,
                   "this will take over an hour: about %s" ADVICE(". With " SETTING(
                       "error", "an error") " ten times as large, it takes a hundredth of that"),
                   phrase_for_seconds(seconds_left).text);
}
