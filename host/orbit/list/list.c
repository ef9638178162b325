#include "orbit/list/list.h"

#include "base/text.h"
#include "job/answer.h"
#include "orbit/count.h"
#include "orbit/list/orderly.h"

#include <polya/orbit.h>

#include <math.h>
#include <stdlib.h>

struct polya_orbit_list {
    orderly *search; /* NULL after a failure. */
    bool is_whole;
    mpz_t total, given;
    meter progress;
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

polya_status polya_orbit_list_open(polya_context *ctx, polya_orbit_list **list,
                                   const polya_job *job)
{
    polya_orbit_list *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    mpz_inits(self->total, self->given, NULL);
    self->is_whole = job->share.count == 1;
    polya_job whole = *job;
    whole.share = (shard){0, 1};

    polya_group *group = NULL;
    orbit_question asked;
    device_list devices;
    polya_status status = orbit_job_read(ctx, &group, &asked, job);
    if (status == POLYA_OK)
        status = check_listable(&ctx->why, &asked, job);
    if (status == POLYA_OK)
        status = job_count(ctx, self->total, &whole);
    if (status == POLYA_OK)
        status = device_find_chosen(ctx, &devices);
    if (status == POLYA_OK)
        status = orderly_open(ctx, &self->search, devices.items[0], group, &asked, job->share);
    polya_group_free(group);
    if (status != POLYA_OK) {
        polya_orbit_list_free(self);
        return status;
    }
    const bool is_countable = self->is_whole && mpz_sizeinbase(self->total, 2) < 1000;
    self->progress = meter_start(ctx, is_countable ? mpz_get_d(self->total) : INFINITY);
    *list = self;
    return POLYA_OK;
}

mpz_srcptr polya_orbit_list_total(const polya_orbit_list *list)
{
    return list->total;
}

polya_status polya_orbit_list_next(polya_context *ctx, const uint8_t **coloring,
                                   polya_orbit_list *list)
{
    if (!list->search)
        return FAIL(&ctx->why, POLYA_EINPUT, "this list has failed, and can only be freed");
    const uint8_t *next = NULL;
    polya_status status = orderly_next(list->search, &next);
    if (status == POLYA_OK && next) {
        mpz_add_ui(list->given, list->given, 1);
        status = meter_add(&list->progress, 1);
    } else if (status == POLYA_OK && list->is_whole && mpz_cmp(list->given, list->total) != 0) {
        status = FAIL(&ctx->why, POLYA_ECHECK,
                      "the list ended after %s colourings, and not %s; run `polya devices --test`",
                      phrase_for_integer(list->given).text, phrase_for_integer(list->total).text);
    } else if (status == POLYA_OK) {
        meter_finish(&list->progress);
    }
    if (status == POLYA_OK) {
        *coloring = next;
    } else {
        orderly_close(list->search);
        list->search = NULL;
    }
    return status;
}

void polya_orbit_list_free(polya_orbit_list *list)
{
    if (!list)
        return;
    orderly_close(list->search);
    mpz_clears(list->total, list->given, NULL);
    free(list);
}

polya_status orbit_list_probe(polya_context *ctx, uint64_t *answer, device *on)
{
    polya_group *ring = NULL;
    orderly *search = NULL;
    polya_status status = polya_group_dihedral(ctx, &ring, 10);
    if (status == POLYA_OK)
        status = orderly_open(ctx, &search, on, ring, &(orbit_question){BY_COLORS, 2, {0}},
                              (shard){0, 1});
    for (const uint8_t *next = NULL;
         status == POLYA_OK && (status = orderly_next(search, &next)) == POLYA_OK && next;)
        ++*answer;
    orderly_close(search);
    polya_group_free(ring);
    return status;
}
