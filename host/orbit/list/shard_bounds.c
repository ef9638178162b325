/* Shards depend on every step here, which therefore never changes. No expression both multiplies
 * and adds weights, so that no compiler can fuse the two. */
#include "orbit/list/shard_bounds.h"

#include "base/array.h"
#include "base/meter.h"

#include "common/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A sample is as large as a moment's work allows, or else a small part of a shard's. */
enum { MOMENT_STEPS = 1 << 25, LINES_A_TEST = 128 };
enum { LEAST_SAMPLE = 64, LEAST_A_SHARD = 32, MOST_A_SHARD = 2048, MOST_SAMPLE_BYTES = 1 << 26 };

/* A stratum has beginnings of about one sum, and about one ceiling for their next place. */
enum { SUM_STRATA = 32, CEILING_STRATA = 8, STRATA = SUM_STRATA * CEILING_STRATA };

typedef struct {
    double weight; /* Its share of all beginnings of this length. */
    uint32_t parent, sum;
    uint8_t color, ceiling; /* Of its last place, and of the next. */
    bool is_complete;       /* Only zeros can follow. */
} beginning;

/* In increasing order. */
typedef struct {
    beginning *items;
    uint8_t *colors;
    size_t count, capacity, color_capacity;
} sample;

static polya_status append(fault *why, sample *self, beginning added)
{
    beginning *items = array_reserve(self->items, &self->capacity, self->count + 1, sizeof *items);
    if (!items)
        return OUT_OF_MEMORY(why);
    self->items = items;
    items[self->count++] = added;
    return POLYA_OK;
}

/* Appends the ways in which one beginning goes on at `place`. */
static polya_status extend(sample *next, const sample *from, uint32_t index,
                           const list_scope *scope, uint32_t place)
{
    fault *why = &scope->group->ctx->why;
    const beginning parent = from->items[index];
    if (parent.is_complete)
        return append(why, next, (beginning){parent.weight, index, parent.sum, 0, 0, true});
    uint8_t *colors = from->colors + (size_t)index * scope->degree;
    color_tally used;
    scope_tally(&used, scope, colors);
    polya_status status = POLYA_OK;
    for (uint32_t color = 0; status == POLYA_OK && color <= scope_ceiling(scope, colors, place);
         color++) {
        colors[place] = (uint8_t)color;
        color_tally_add(&used, color, color > 0);
        bool is_kept = scope_admits(scope, &used, colors, place + 1);
        if (is_kept && color > 0)
            status = image_is_greatest(why, &is_kept, scope->group, colors);
        const uint32_t ceiling =
            place + 1 < scope->degree ? scope_ceiling(scope, colors, place + 1) : 0;
        if (status == POLYA_OK && is_kept)
            status = append(why, next,
                            (beginning){parent.weight, index, used.sum, (uint8_t)color,
                                        (uint8_t)ceiling, scope_is_used_up(scope, &used)});
        color_tally_add(&used, color, -(color > 0));
    }
    colors[place] = 0;
    return status;
}

typedef struct {
    size_t count;
    double weight, steps;
} stratum;

static size_t stratum_of(const beginning *item, uint32_t most_sum, uint32_t colors)
{
    return item->sum * SUM_STRATA / (most_sum + 1) * CEILING_STRATA +
           item->ceiling * CEILING_STRATA / colors;
}

/* Each stratum that is too large keeps the beginnings at equal steps of its weight, from a random
 * start. */
static void thin(sample *self, size_t size, uint32_t colors, uint64_t *random_state)
{
    uint32_t most_sum = 0;
    for (size_t i = 0; i < self->count; i++)
        most_sum = (uint32_t)larger(most_sum, self->items[i].sum);
    stratum strata[STRATA] = {{0}};
    size_t filled = 0;
    double total = 0;
    for (const beginning *item = self->items; item < self->items + self->count; item++) {
        stratum *own = &strata[stratum_of(item, most_sum, colors)];
        if (own->count++ == 0) {
            filled++;
            own->steps = ldexp((uint32_t)random_next(random_state), -32);
        }
        own->weight += item->weight;
        total += item->weight;
    }
    const size_t quota = larger(size / larger(filled, 1), 1);
    size_t kept = 0;
    for (size_t i = 0; i < self->count; i++) {
        beginning item = self->items[i];
        stratum *own = &strata[stratum_of(&item, most_sum, colors)];
        if (self->count > size && own->count > quota) {
            const double step = own->weight / (double)quota;
            const double before = floor(own->steps);
            own->steps += item.weight / step;
            item.weight = (floor(own->steps) - before) * step;
        }
        item.weight /= total;
        self->items[kept] = item;
        kept += item.weight > 0;
    }
    self->count = kept;
}

static polya_status write_colors(fault *why, sample *self, const sample *parents, size_t degree,
                                 uint32_t place)
{
    uint8_t *colors = array_reserve(self->colors, &self->color_capacity, self->count, degree);
    if (!colors)
        return OUT_OF_MEMORY(why);
    self->colors = colors;
    for (size_t i = 0; i < self->count; i++, colors += degree) {
        memcpy(colors, parents->colors + self->items[i].parent * degree, degree);
        colors[place] = self->items[i].color;
    }
    return POLYA_OK;
}

/* If all beginnings come to dead ends, the last ones serve. */
static polya_status draw(sample *self, const list_scope *scope, size_t size)
{
    fault *why = &scope->group->ctx->why;
    sample next = {0};
    uint64_t random_state = 0;
    meter progress = meter_start(scope->group->ctx, scope->degree);
    self->colors = calloc(scope_record_bytes(scope), 1);
    polya_status status =
        self->colors ? append(why, self, (beginning){.weight = 1}) : OUT_OF_MEMORY(why);
    for (uint32_t place = 0; status == POLYA_OK && place < scope->degree; place++) {
        next.count = 0;
        for (uint32_t i = 0; status == POLYA_OK && i < self->count; i++)
            status = extend(&next, self, i, scope, place);
        if (status != POLYA_OK || next.count == 0)
            break;
        thin(&next, size, scope->colors, &random_state);
        status = write_colors(why, &next, self, scope->degree, place);
        status = status != POLYA_OK ? status : meter_set(&progress, place);
        const sample spent = *self;
        *self = next;
        next = spent;
    }
    free(next.items);
    free(next.colors);
    return status;
}

/* Copies the last colouring that has at most so much of the weight before it. */
static const uint8_t *find_bound(uint8_t *bound, const sample *self, size_t degree, double fraction)
{
    size_t index = 0;
    for (double passed = 0;
         index + 1 < self->count && (passed += self->items[index].weight) <= fraction;)
        index++;
    return memcpy(bound, self->colors + index * degree, degree);
}

static size_t choose_size(const list_scope *scope, double length, double shards)
{
    const chain_tables *tables = scope->group->tables;
    const double places = (double)scope_record_bytes(scope);
    const double test_steps = places * (tables ? tables->level_count + 1 : 1);
    const double affordable =
        fmax(MOMENT_STEPS / test_steps, length / shards / LINES_A_TEST) / places;
    const double wanted = fmin(fmax(affordable, LEAST_A_SHARD * shards), MOST_A_SHARD * shards);
    return (size_t)fmin(fmax(wanted, LEAST_SAMPLE),
                        MOST_SAMPLE_BYTES / (places + sizeof(beginning)));
}

polya_status shard_narrow_scope(list_scope *scope, uint8_t bounds[2][POLYA_MAX_DEGREE],
                                double length, shard share)
{
    const double shards = share.count;
    sample drawn = {0};
    const polya_status status = draw(&drawn, scope, choose_size(scope, length, shards));
    if (status == POLYA_OK && share.index > 0)
        scope->first = find_bound(bounds[0], &drawn, scope->degree, share.index / shards);
    if (status == POLYA_OK && share.index + 1 < share.count)
        scope->end = find_bound(bounds[1], &drawn, scope->degree, (share.index + 1) / shards);
    free(drawn.items);
    free(drawn.colors);
    return status;
}
