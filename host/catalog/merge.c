#include "job/store/merge.h"

#include "catalog/kinds.h"

polya_status polya_merge_as(polya_context *ctx, polya_table **result, const char *const *part_paths,
                            size_t part_count, polya_parts_format format)
{
    return merge_parts_as(ctx, result, all_job_kinds, part_paths, part_count, format);
}
