#include "base/context.h"

bool polya_context_has_unsaved_work(const polya_context *ctx)
{
    return ctx->has_unsaved_work;
}

void polya_context_on_temporary_file(polya_context *ctx, polya_temporary_file_callback *callback,
                                     void *user)
{
    ctx->on_temporary_file = callback;
    ctx->temporary_file_user = user;
}

void polya_context_on_rescue(polya_context *ctx, polya_rescue_callback *callback, void *user)
{
    ctx->on_rescue = callback;
    ctx->rescue_user = user;
}
