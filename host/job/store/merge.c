#include "job/store/merge.h"

#include "base/array.h"
#include "job/store/ledger_series.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char *path; /* With its line, if the file holds several. */
    ledger state;
} part;

/* Every complaint goes on its own line of one message, so that one attempt names them all. */
typedef struct {
    fault *why;
    size_t complaints;
    part *parts;
    size_t count, capacity;
} merger;

static fault *complain(merger *self)
{
    self->complaints++;
    fault_append(self->why, "\n  ");
    return self->why;
}

static bool is_same_run(const ledger *a, const ledger *b)
{
    return a->share.count == b->share.count && json_equal(a->description, b->description);
}

/* The part that the others must match: one of the majority, if there is one (Boyer and Moore). */
static const part *elect_model(const merger *self)
{
    const part *model = self->parts;
    size_t lead = 0;
    for (const part *next = self->parts; next < self->parts + self->count; next++) {
        if (lead == 0)
            model = next;
        lead = is_same_run(&model->state, &next->state) ? lead + 1 : lead - 1;
    }
    return model;
}

static bool belongs(merger *self, const part *next, const part *model)
{
    if (description_differs_only_in_plan(next->state.description, model->state.description)) {
        const uint32_t its = description_plan(next->state.description);
        const uint32_t wanted = description_plan(model->state.description);
        fault_append(complain(self),
                     "%s: of plan %u, but %s is of plan %u; to finish a set of plan %u, run its "
                     "other shards with " PLAN_SETTING " %u",
                     next->path, its, model->path, wanted, its < wanted ? its : wanted,
                     its < wanted ? its : wanted);
        return false;
    }
    if (!json_equal(next->state.description, model->state.description)) {
        fault_append(complain(self), "%s: from another job than %s: ", next->path, model->path);
        description_explain_difference(self->why, next->state.description,
                                       model->state.description);
        return false;
    }
    if (next->state.share.count != model->state.share.count) {
        fault_append(complain(self), "%s: one of %u shards, but %s is one of %u", next->path,
                     next->state.share.count, model->path, model->state.share.count);
        return false;
    }
    return true;
}

static void name_missing(merger *self, const char *const *owners, uint32_t shards)
{
    for (uint32_t first = 0; first < shards; first++) {
        if (owners[first])
            continue;
        uint32_t last = first;
        while (last + 1 < shards && !owners[last + 1])
            last++;
        if (last == first)
            fault_append(complain(self), "shard %u/%u is missing", first, shards);
        else
            fault_append(complain(self), "shards %u/%u to %u/%u are missing", first, shards, last,
                         shards);
        first = last;
    }
}

static polya_status check_coverage(merger *self, const part *model)
{
    const uint32_t shards = model->state.share.count;
    const char **owners = calloc(shards, sizeof *owners);
    if (!owners)
        return OUT_OF_MEMORY(self->why);
    for (const part *next = self->parts; next < self->parts + self->count; next++) {
        if (!belongs(self, next, model))
            continue;
        const uint32_t index = next->state.share.index;
        if (owners[index])
            fault_append(complain(self), "%s: shard %u/%u is repeated; %s has it too", next->path,
                         index, shards, owners[index]);
        else if (!ledger_is_complete(&next->state))
            fault_append(complain(self), "%s: shard %u/%u is not finished", next->path, index,
                         shards);
        owners[index] = next->path;
    }
    name_missing(self, owners, shards);
    free(owners);
    return self->complaints > 0 ? POLYA_EINPUT : POLYA_OK;
}

static polya_status add_part(fault *why, ledger *whole, const part *next, const plan *work)
{
    if (!ledger_follows(&next->state, work))
        return FAIL(why, POLYA_EINPUT, "%s: damaged: its tasks are not those of its job",
                    next->path);
    bool has_memory = sums_add_all(&whole->total, &next->state.total);
    for (size_t i = 0; has_memory && i < json_array_size(next->state.devices); i++)
        has_memory =
            ledger_note_device(whole, json_string_value(json_array_get(next->state.devices, i)));
    whole->seconds += next->state.seconds;
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(why);
}

static polya_status add_up(polya_context *ctx, polya_table **result, const merger *self,
                           const job_kind *const *kinds, json_t *changes)
{
    const part *first = &self->parts[0];
    json_t *description = first->state.description;
    const job_kind *kind = job_find_kind(kinds, description);
    if (!kind)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "%s: from a count that this polya lacks (%.40s, plan %u); upgrade", first->path,
                    description_text(description, "problem"), description_plan(description));
    if (changes && !kind->reduce_for)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "%s: from a count of %s, whose parts answer only their own question; only "
                    "those of polycubes give other sizes, kinds, classes or dimensions",
                    first->path, kind->problem);

    plan work;
    ledger whole = {0};
    polya_status status = job_make_plan(ctx, &work, kind, description);
    if (status != POLYA_OK)
        fault_append(&ctx->why, " (in %s)", first->path);
    else
        status = ledger_start(&ctx->why, &whole, description, &work, (shard){0, 1});
    for (size_t i = 0; status == POLYA_OK && i < self->count; i++)
        status = add_part(&ctx->why, &whole, &self->parts[i], &work);
    if (status == POLYA_OK)
        status = ledger_reduce(ctx, result, &whole, kind, &work, changes);
    ledger_clear(&whole);
    plan_clear(&work);
    return status;
}

/* A fault in the file is a complaint. Only a lack of memory or a request to cancel fails. */
static polya_status read_parts(polya_context *ctx, merger *self, const char *path,
                               polya_parts_format format)
{
    fault cause;
    ledger_series series;
    polya_status status = ledger_series_open(&cause, &series, ctx, path, format);
    if (status != POLYA_OK && status != POLYA_ECANCELED) {
        fault_append(complain(self), "%s", cause.text);
        status = POLYA_OK;
    }
    while (ledger_series_has_next(&series) && (status = context_check_canceled(ctx)) == POLYA_OK) {
        part *parts = array_reserve(self->parts, &self->capacity, self->count + 1, sizeof *parts);
        if (!parts) {
            status = OUT_OF_MEMORY(self->why);
            break;
        }
        self->parts = parts;
        part *next = &parts[self->count];
        if (ledger_series_next(&cause, &next->state, &next->path, &series) == POLYA_OK) {
            self->count++;
        } else {
            fault_append(complain(self), "%s", cause.text);
            free(next->path);
        }
    }
    ledger_series_close(&series);
    return status;
}

polya_status merge_parts(polya_context *ctx, polya_table **result, const job_kind *const *kinds,
                         const char *const *paths, size_t count, polya_parts_format format,
                         json_t *changes)
{
    if ((unsigned)format > POLYA_PARTS_LOG)
        return FAIL(&ctx->why, POLYA_EINPUT, "there is no such format of parts");
    if (count == 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "there are no parts to merge");
    merger self = {.why = &ctx->why};
    fault_set(self.why, "cannot merge these parts:");
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < count; i++)
        status = read_parts(ctx, &self, paths[i], format);
    if (status == POLYA_OK)
        status = self.count > 0 ? check_coverage(&self, elect_model(&self)) : POLYA_EINPUT;
    if (status == POLYA_OK)
        status = add_up(ctx, result, &self, kinds, changes);

    for (size_t i = 0; i < self.count; i++) {
        ledger_clear(&self.parts[i].state);
        free(self.parts[i].path);
    }
    free(self.parts);
    return status;
}
