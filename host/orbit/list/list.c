/* The public list of orbits; see <polya/orbit_list.h>. Within, colourings are held by place. */
#include "base/array.h"
#include "job/answer.h"
#include "orbit/canon/tournament.h"
#include "orbit/color_group.h"
#include "orbit/count.h"
#include "orbit/graph6.h"
#include "orbit/list/dense_content.h"
#include "orbit/list/representatives.h"
#include "orbit/list/selection.h"
#include "orbit/list/shard_bounds.h"

#include <math.h>
#include <stdlib.h>

struct polya_orbit_list {
    mpz_t total;
    bool is_whole, has_failed;
    image_finder *group;
    selection wanted;
    uint16_t reverses[POLYA_MAX_DEGREE];
    uint8_t bounds[2][POLYA_MAX_DEGREE];

    /* The representatives come from the first if it is made. */
    dense_list dense;
    size_t next_dense;
    representatives source;
    const uint8_t *last;
    uint64_t given;

    uint32_t degree;
    pair_points pairs;
    uint16_t places[POLYA_MAX_DEGREE];
    bool has_own_order; /* Some point is not its own place. */
    uint8_t coloring[POLYA_MAX_DEGREE];
    char line[GRAPH6_SIZE];
};

static polya_status read_scope(fault *why, list_scope *scope, const orbit_request *request)
{
    const orbit_question *asked = &request->asked;
    scope->has_content = asked->kind == BY_CONTENT || asked->kind == BY_CONTENT_RANGES;
    scope->has_sum = asked->kind == BY_SUM;
    if (asked->kind != BY_COLORS && !scope->has_content && !scope->has_sum)
        return FAIL(why, POLYA_EINPUT,
                    "a table cannot be listed: a list is by one number of colours, by content or "
                    "by a sum");
    scope->sum = asked->number;
    scope->colors = asked->number + scope->has_sum;
    if (scope->colors > POLYA_MAX_LISTED_COLORS && scope->has_sum)
        return FAIL(why, POLYA_ELIMIT, "a list may have a sum of %d, not %u",
                    POLYA_MAX_LISTED_COLORS - 1, asked->number);
    if (scope->colors > POLYA_MAX_LISTED_COLORS)
        return FAIL(why, POLYA_ELIMIT, "a list may have %d colours, not %u",
                    POLYA_MAX_LISTED_COLORS, asked->number);
    for (uint32_t color = 0; scope->has_content && color < scope->colors; color++) {
        scope->least[color] = asked->content[color];
        scope->most[color] = request->most_content[color];
    }
    return POLYA_OK;
}

/* Tournaments are listed as digraphs, and a line has the arcs that start at their lesser vertex. */
static polya_status find_places(polya_context *ctx, polya_orbit_list *self,
                                const polya_group *group)
{
    polya_group *acting = NULL;
    polya_status status = tournament_or_copy(ctx, &acting, group);
    if (status == POLYA_OK)
        status = image_finder_new(ctx, &self->group, acting);
    polya_group_free(acting);
    if (status != POLYA_OK)
        return status;
    const uint32_t vertices = tournament_vertices(group);
    const uint16_t *places = self->group->places;
    for (uint32_t point = 0; point < self->group->degree; point++) {
        const uint32_t reverse = vertices > 0 ? tournament_reverse(point, vertices) : point;
        self->reverses[places[point]] = places[reverse];
        if (reverse >= point) {
            self->has_own_order |= places[point] != self->degree;
            self->places[self->degree++] = places[point];
        }
    }
    self->pairs = pair_points_of(group);
    self->wanted.scope.group = self->group;
    self->wanted.scope.degree = self->group->degree;
    self->wanted.scope.reverses = vertices > 0 ? self->reverses : NULL;
    return POLYA_OK;
}

static polya_status read_selection(polya_context *ctx, selection *wanted,
                                   const orbit_request *request)
{
    list_scope *scope = &wanted->scope;
    wanted->is_aperiodic = request->is_aperiodic;
    polya_status status = read_scope(&ctx->why, scope, request);
    if (status != POLYA_OK || !request->color_group)
        return status;
    status = color_group_elements(ctx, &wanted->recolorings, request->color_group, scope->colors);
    uint64_t all = 1;
    for (uint32_t color = 1; color <= scope->colors; color++)
        all = capped_product(all, color);
    scope->has_colors_in_order =
        status == POLYA_OK && !scope->has_content && wanted->recolorings->count == all;
    return status;
}

static polya_status open_source(polya_orbit_list *self, const polya_group *group, shard share)
{
    list_scope scope = self->wanted.scope;
    const permutations *recolorings = self->wanted.recolorings;
    const bool is_long = mpz_sizeinbase(self->total, 2) > 900;
    const double length = (is_long ? 0x1p900 : mpz_get_d(self->total)) *
                          (double)(recolorings ? recolorings->count : 1);
    polya_status status = dense_list_try(&self->dense, &scope, group, length, share.count > 1);
    if (self->dense.is_made) {
        self->next_dense = self->dense.count * share.index / share.count;
        self->dense.count = self->dense.count * (share.index + 1) / share.count;
        return status;
    }
    if (status == POLYA_OK && share.count > 1)
        status = shard_narrow_scope(&scope, self->bounds, length, share);
    return status != POLYA_OK ? status
                              : representatives_open(&self->source, &scope, length, share.count);
}

polya_status polya_orbit_list_open(polya_context *ctx, polya_orbit_list **list,
                                   const polya_job *job)
{
    polya_orbit_list *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    mpz_init(self->total);
    self->is_whole = job->share.count == 1;
    polya_job whole = *job;
    whole.share = (shard){0, 1};

    polya_group *group = NULL;
    orbit_request request;
    polya_status status = orbit_job_read_request(ctx, &group, &request, job);
    if (status == POLYA_OK && job->checkpoint_path)
        status = FAIL(&ctx->why, POLYA_EINPUT, "a list has no checkpoint; write it in shards");
    if (status == POLYA_OK)
        status = read_selection(ctx, &self->wanted, &request);
    if (status == POLYA_OK)
        status = job_count_ahead(ctx, self->total, &whole);
    if (status == POLYA_OK)
        status = find_places(ctx, self, group);
    if (status == POLYA_OK && mpz_sgn(self->total) > 0)
        status = open_source(self, group, job->share);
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

static polya_status take_representative(polya_context *ctx, polya_orbit_list *self)
{
    if (self->source.records)
        return representatives_next(&self->source, &self->last);
    self->last = self->next_dense < self->dense.count
                     ? self->dense.colors + self->next_dense++ * self->group->degree
                     : NULL;
    return context_check_canceled(ctx);
}

static polya_status find_next(polya_context *ctx, polya_orbit_list *self)
{
    for (bool is_kept = false; !is_kept;) {
        polya_status status = take_representative(ctx, self);
        if (status == POLYA_OK && !self->last)
            return list_check_length(&ctx->why, self->given, self->is_whole ? self->total : NULL,
                                     "colourings");
        if (status == POLYA_OK)
            status = selection_keeps(&ctx->why, &is_kept, &self->wanted, self->last);
        if (status != POLYA_OK)
            return status;
    }
    self->given++;
    return POLYA_OK;
}

polya_status polya_orbit_list_next(polya_context *ctx, const uint8_t **coloring,
                                   polya_orbit_list *list)
{
    if (list->has_failed)
        return FAIL(&ctx->why, POLYA_EINPUT, "this list has failed, and can only be freed");
    const polya_status status = find_next(ctx, list);
    list->has_failed = status != POLYA_OK;
    if (list->has_failed)
        return status;
    const uint8_t *last = *coloring = list->last;
    if (last && list->has_own_order) {
        for (uint32_t point = 0, degree = list->degree; point < degree; point++)
            list->coloring[point] = last[list->places[point]];
        *coloring = list->coloring;
    }
    return POLYA_OK;
}

polya_status polya_orbit_list_orbit_size(polya_context *ctx, mpz_t size,
                                         const polya_orbit_list *list)
{
    if (list->has_failed || !list->last)
        return FAIL(&ctx->why, POLYA_EINPUT, "the list has not just given a colouring");
    return selection_orbit_size(&ctx->why, size, &list->wanted, list->last);
}

polya_status polya_orbit_list_next_graph(polya_context *ctx, const char **line,
                                         polya_orbit_list *list, bool is_directed)
{
    const uint8_t *coloring = NULL;
    polya_status status =
        graph6_check(&ctx->why, list->pairs, list->wanted.scope.colors, is_directed);
    if (status == POLYA_OK)
        status = polya_orbit_list_next(ctx, &coloring, list);
    if (coloring)
        graph6_write(list->line, list->pairs, coloring, is_directed);
    *line = coloring ? list->line : NULL;
    return status;
}

void polya_orbit_list_free(polya_orbit_list *list)
{
    if (!list)
        return;
    representatives_close(&list->source);
    free(list->dense.colors);
    free(list->wanted.recolorings);
    image_finder_free(list->group);
    mpz_clear(list->total);
    free(list);
}
