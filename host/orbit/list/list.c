/* The public list of orbits; see <polya/orbit.h>. */
#include "job/answer.h"
#include "orbit/count.h"
#include "orbit/list/orderly_stage.h"

#include <polya/orbit.h>

#include <stdlib.h>

struct polya_orbit_list {
    orbit_listing listing;
    record_stream *records; /* NULL after a failure. */
    mpz_t total;
};

static polya_status check_listable(fault *why, const orbit_question *asked, const polya_job *job)
{
    if (asked->kind != BY_COLORS && asked->kind != BY_CONTENT)
        return FAIL(why, POLYA_EINPUT, "orbits are listed by colours or by content only");
    if (asked->number > POLYA_MAX_LISTED_COLORS)
        return FAIL(why, POLYA_ELIMIT, "a list may have %d colours, not %u",
                    POLYA_MAX_LISTED_COLORS, asked->number);
    if (job->checkpoint_path)
        return FAIL(why, POLYA_EINPUT, "a list has no checkpoint; write it in shards");
    return POLYA_OK;
}

static polya_status start(polya_context *ctx, polya_orbit_list *self, const device_list *devices,
                          const polya_group *group, const orbit_question *asked, shard share)
{
    list_plan list;
    const polya_status status =
        orbit_list_plan(ctx, &list, &self->listing, devices, group, asked, share);
    if (share.count == 1)
        list.total = self->total;
    return status != POLYA_OK ? status : record_stream_open(ctx, &self->records, &list, devices);
}

polya_status polya_orbit_list_open(polya_context *ctx, polya_orbit_list **list,
                                   const polya_job *job)
{
    polya_orbit_list *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    mpz_init(self->total);
    polya_job whole = *job;
    whole.share = (shard){0, 1};

    polya_group *group = NULL;
    orbit_question asked;
    device_list devices;
    polya_status status = orbit_job_read(ctx, &group, &asked, job);
    if (status == POLYA_OK)
        status = check_listable(&ctx->why, &asked, job);
    if (status == POLYA_OK)
        status = job_count_ahead(ctx, self->total, &whole);
    if (status == POLYA_OK)
        status = device_find_tested(ctx, &devices, KERNELS("test_colorings"));
    if (status == POLYA_OK)
        status = start(ctx, self, &devices, group, &asked, job->share);
    polya_group_free(group);
    if (status == POLYA_OK)
        *list = self;
    else
        polya_orbit_list_free(self);
    return status;
}

mpz_srcptr polya_orbit_list_total(const polya_orbit_list *list)
{
    return list->total;
}

polya_status polya_orbit_list_next(polya_context *ctx, const uint8_t **coloring,
                                   polya_orbit_list *list)
{
    if (!list->records)
        return FAIL(&ctx->why, POLYA_EINPUT, "this list has failed, and can only be freed");
    const void *next = NULL;
    const polya_status status = record_stream_next(list->records, &next);
    if (status == POLYA_OK) {
        *coloring = next;
    } else {
        record_stream_close(list->records);
        list->records = NULL;
    }
    return status;
}

void polya_orbit_list_free(polya_orbit_list *list)
{
    if (!list)
        return;
    record_stream_close(list->records);
    orbit_listing_clear(&list->listing);
    mpz_clear(list->total);
    free(list);
}
