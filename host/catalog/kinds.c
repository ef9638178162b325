#include "catalog/kinds.h"

#include "cover/count.h"
#include "cover/form.h"
#include "grid/form.h"
#include "grid/grid_count.h"
#include "job/cluster/rank.h"
#include "job/store/merge.h"
#include "orbit/count.h"
#include "orbit/form.h"
#include "packing/count.h"
#include "packing/form.h"
#include "pattern/count.h"
#include "pattern/form.h"
#include "polycube/count.h"
#include "polycube/form.h"
#include "search/count.h"
#include "soma/census.h"
#include "soma/form.h"

#include <polya/job.h>

const job_kind *const all_job_kinds[] = {
    &polycube_count_kind, &orbit_count_kind,   &pattern_count_kind,
    &cover_count_kind,    &packing_count_kind, &soma_census_kind,
    &grid_count_kind,     &search_kind,        NULL};

const job_form *const all_job_forms[] = {&polycube_form, &orbit_form,   &pattern_form,
                                         &cover_form,    &packing_form, &soma_form,
                                         &grid_form,     &search_form,  NULL};

polya_status polya_merge_as(polya_context *ctx, polya_table **result, const char *const *part_paths,
                            size_t part_count, polya_parts_format format)
{
    return merge_parts(ctx, result, all_job_kinds, part_paths, part_count, format, NULL);
}

polya_status polya_merge(polya_context *ctx, polya_table **result, const char *const *part_paths,
                         size_t part_count)
{
    return polya_merge_as(ctx, result, part_paths, part_count, POLYA_PARTS_DETECT);
}

polya_status polya_cluster_work(polya_context *ctx)
{
    return rank_work(ctx, all_job_kinds);
}
