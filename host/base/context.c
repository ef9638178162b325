#include "base/context.h"

#include "base/machine.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

_Static_assert(ATOMIC_BOOL_LOCK_FREE == 2, "cancelling must be safe in a signal handler");

const char *polya_version(void)
{
    return POLYA_VERSION;
}

void polya_context_free(polya_context *ctx)
{
    if (!ctx)
        return;
    if (ctx->devices)
        ctx->free_devices(ctx->devices);
    free(ctx->cluster.is_waiting);
    free(ctx->cache_folder);
    free(ctx->invalid_bands);
    free(ctx);
}

void polya_context_on_setting_name(polya_context *ctx, polya_setting_name_callback *callback,
                                   void *user)
{
    ctx->on_setting_name = callback;
    ctx->setting_name_user = user;
}

static const char *show(fault *shown, const polya_context *ctx, const char *message)
{
    setting_name_all(shown->text, sizeof shown->text, message, ctx->on_setting_name,
                     ctx->setting_name_user);
    return shown->text;
}

/* No context is a constant object, so the cast is sound. */
const char *polya_context_error(const polya_context *ctx)
{
    return show((fault *)&ctx->shown_why, ctx, ctx->why.text);
}

void polya_context_set_threads(polya_context *ctx, uint32_t threads)
{
    ctx->threads = threads;
}

void polya_context_set_neighbors(polya_context *ctx, uint32_t index, uint32_t count)
{
    ctx->neighbor = index;
    ctx->neighbors = count;
}

uint32_t context_threads(const polya_context *ctx)
{
    return ctx->threads > 0 ? ctx->threads : machine_cores(ctx->neighbors);
}

void polya_context_set_memory(polya_context *ctx, uint64_t bytes)
{
    ctx->memory = bytes;
}

uint64_t context_memory(const polya_context *ctx)
{
    return ctx->memory > 0 ? ctx->memory
                           : machine_memory() / 4 / (ctx->neighbors > 0 ? ctx->neighbors : 1);
}

void polya_context_on_progress(polya_context *ctx, polya_progress_callback *callback, void *user)
{
    ctx->on_progress = callback;
    ctx->progress_user = user;
}

void context_report_progress(const polya_context *ctx, double fraction, double seconds_left)
{
    if (ctx->on_progress)
        ctx->on_progress(ctx->progress_user, fraction, seconds_left);
}

void polya_context_on_notice(polya_context *ctx, polya_notice_callback *callback, void *user)
{
    ctx->on_notice = callback;
    ctx->notice_user = user;
}

void context_notify(const polya_context *ctx, polya_notice_level level, const char *format, ...)
{
    if (!ctx->on_notice)
        return;
    char text[FAULT_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fault shown;
    ctx->on_notice(ctx->notice_user, level, show(&shown, ctx, text));
}

void polya_context_clear_cancel(polya_context *ctx)
{
    ctx->canceled = false;
}

void polya_context_cancel(polya_context *ctx)
{
    atomic_store(&ctx->canceled, true);
}

polya_status context_take_cancel(fault *why, polya_context *ctx)
{
    if (atomic_exchange(&ctx->canceled, false))
        return FAIL(why, POLYA_ECANCELED, "stopped before the count was complete");
    return POLYA_OK;
}

polya_status context_check_canceled(polya_context *ctx)
{
    return context_take_cancel(&ctx->why, ctx);
}
