/* A context is made here, at the top, since it carries the self-tests down to the choice of
 * devices, and those draw on every subject. */
#include "base/context.h"

#include "catalog/self_test.h"

#include <stdlib.h>

polya_context *polya_context_new(void)
{
    polya_context *ctx = calloc(1, sizeof *ctx);
    if (!ctx)
        return NULL;
    atomic_init(&ctx->canceled, false);
    ctx->test_kernel = self_test_kernel;
    return ctx;
}
