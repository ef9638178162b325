#include "catalog/self_test.h"

#include "base/array.h"

#include <inttypes.h>
#include <string.h>

/* Every known answer fits in this, so a low memory limit cannot keep a device from its test. */
enum { LEAST_MEMORY = 64 << 20 };

bool self_test_applies(const known_answer *test, const device *on)
{
    return test->length == SHORT_TEST || !device_is_simulator(on);
}

/* The test is an ordinary call on the context, but on one device, in one process, and in silence.
 */
static polya_status find_answer(polya_context *ctx, uint64_t *answer, device *on,
                                const known_answer *test)
{
    polya_progress_callback *const on_progress = ctx->on_progress;
    polya_notice_callback *const on_notice = ctx->on_notice;
    const cluster_link cluster = ctx->cluster;
    const uint64_t memory = ctx->memory;
    ctx->on_progress = NULL;
    ctx->on_notice = NULL;
    ctx->cluster = (cluster_link){0};
    ctx->memory = larger(context_memory(ctx), LEAST_MEMORY);
    ctx->tested_device = on;

    const polya_status status = test->find(ctx, answer, test->question);

    ctx->tested_device = NULL;
    ctx->memory = memory;
    ctx->cluster = cluster;
    ctx->on_notice = on_notice;
    ctx->on_progress = on_progress;
    return status;
}

polya_status self_test_answer(polya_context *ctx, device *on, const known_answer *test)
{
    uint64_t answer = 0;
    const polya_status status = find_answer(ctx, &answer, on, test);
    if (status == POLYA_OK && answer != test->expected)
        return FAIL(&ctx->why, POLYA_ECHECK, "it gave %" PRIu64 " in place of %" PRIu64, answer,
                    test->expected);
    return status;
}

polya_status self_test_kernel(polya_context *ctx, device *on, const char *kernel)
{
    polya_status status = POLYA_OK;
    for (const known_answer *test = known_answers; status == POLYA_OK && test->kernel; test++)
        if (strcmp(test->kernel, kernel) == 0 && self_test_applies(test, on))
            status = self_test_answer(ctx, on, test);
    return status;
}
