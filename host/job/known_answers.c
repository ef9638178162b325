#include "job/known_answers.h"

#include "job/supervisor.h"

#include <inttypes.h>
#include <string.h>

static polya_status count_silently(polya_context *ctx, polya_table **result, const polya_job *job,
                                   device *on)
{
    const device_list one = {{on}, 1};
    plan work;
    ledger state = {0};
    run_summary summary;
    polya_status status = job_make_plan(ctx, &work, job->kind, job->description);
    if (status == POLYA_OK)
        status = ledger_start(&ctx->why, &state, job->description, &work, job->share);
    if (status == POLYA_OK)
        status = supervise(ctx, &summary, &state, &work, &one, false, NULL, RUN_SILENTLY);
    if (status == POLYA_OK)
        status = ledger_reduce(ctx, result, &state, job->kind, &work);
    ledger_clear(&state);
    plan_clear(&work);
    return status;
}

static polya_status judge(fault *why, const char *answer, const known_answer *test)
{
    if (strcmp(answer, test->expected) != 0)
        return FAIL(why, POLYA_ECHECK, "it gave %s in place of %s", answer, test->expected);
    return POLYA_OK;
}

static polya_status run_probe(polya_context *ctx, const known_answer *test, device *on)
{
    uint64_t answer = 0;
    const polya_status status = test->probe(ctx, &answer, on);
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%" PRIu64, answer);
    return status != POLYA_OK ? status : judge(&ctx->why, digits, test);
}

polya_status self_test_run(polya_context *ctx, const job_kind *kind, const known_answer *test,
                           device *on)
{
    if (test->probe)
        return run_probe(ctx, test, on);
    polya_job *job = NULL;
    polya_table *result = NULL;
    polya_status status = job_new(ctx, &job, kind, json_loads(test->description, 0, NULL));
    if (status == POLYA_OK)
        status = count_silently(ctx, &result, job, on);
    if (status == POLYA_OK)
        status = judge(
            &ctx->why,
            polya_table_text(result, polya_table_rows(result) - 1, polya_table_columns(result) - 1),
            test);
    polya_table_free(result);
    polya_job_free(job);
    return status;
}

polya_status self_test_kind(polya_context *ctx, const job_kind *kind, const device_list *devices)
{
    for (size_t i = 0; i < devices->count; i++) {
        for (const known_answer *test = kind->known_answers; test->kernel; test++) {
            const polya_status status =
                test->probe ? POLYA_OK : self_test_run(ctx, kind, test, devices->items[i]);
            if (status == POLYA_ECHECK)
                return FAIL(&ctx->why, POLYA_EDEVICE,
                            "device %u (%s) failed the self-test of the kernel %s; update its "
                            "driver, or choose another device with " DEVICE_SETTING,
                            device_number(devices->items[i]), device_name(devices->items[i]),
                            test->kernel);
            if (status != POLYA_OK)
                return status;
        }
    }
    context_notify(ctx, POLYA_NOTICE_INFO, "the kernels passed their self-test");
    return POLYA_OK;
}
