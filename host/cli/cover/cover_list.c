#include "cli/cover/cover_list.h"

polya_status cover_list_next(polya_context *ctx, const void **item, void *state)
{
    cover_list *self = state;
    const uint32_t *options = NULL;
    const polya_status status =
        polya_cover_solutions_next(ctx, &options, &self->option_count, self->solutions);
    *item = options;
    return status;
}

void cover_list_clear(cover_list *self)
{
    polya_cover_solutions_free(self->solutions);
    polya_cover_free(self->cover);
}
