#include "orbit/list/sliced_stage.h"

#include "job/launch/batch.h"
#include "orbit/list/sliced_search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BLOCK_PLACES = 7, STEP_RECORDS = 1024, STEP_SEARCHES = 256 };

/* A search may visit every element, and it tests colourings that are out of scope. */
enum { MOST_ELEMENTS_A_LINE = 16, MOST_ORBITS_A_LINE = 64 };

/* The blocks end with the last place, so the first may be short. */
typedef struct {
    uint32_t start, end;
    slice left; /* The greatest fillings that are still to be followed. */
} block;

typedef struct {
    batch_executor base;
    const list_scope *scope;
    sliced_chain *stabilisers;
    uint32_t bits, block_places;
    uint8_t fillings[SLICE_LANES][MOST_BLOCK_PLACES]; /* Of each lane; they increase. */
    slice filling_slices[MOST_SLICES];

    block blocks[MOST_SLICES];
    uint32_t depth; /* How many blocks are being filled. */
    uint8_t colors[MOST_SLICES];
    slice colorings[MOST_SLICES];
    uint8_t records[STEP_RECORDS * MOST_SLICES];
    size_t record_count;
} lister;

static uint32_t color_bits(uint32_t colors)
{
    return 32 - (uint32_t)__builtin_clz(colors - 1);
}

bool sliced_stage_suits(const list_scope *scope, double length)
{
    if (!scope->group->tables || scope->colors < 2 || scope->colors > SLICE_LANES ||
        scope->degree == 0 || scope->degree * color_bits(scope->colors) > MOST_SLICES)
        return false;
    const double order = mpz_get_d(scope->group->order);
    return order <= MOST_ELEMENTS_A_LINE * length &&
           pow(scope->colors, scope->degree) / order <= MOST_ORBITS_A_LINE * length;
}

static slice lone_lane(uint32_t lane)
{
    const uint64_t bit = UINT64_C(1) << lane % 64;
    return lane < 64 ? (slice){bit, 0} : (slice){0, bit};
}

static uint32_t take_lane(slice *lanes)
{
    const uint32_t lane = (*lanes)[0] ? (uint32_t)__builtin_ctzll((*lanes)[0])
                                      : 64 + (uint32_t)__builtin_ctzll((*lanes)[1]);
    *lanes ^= lone_lane(lane);
    return lane;
}

static uint32_t bit_of(const lister *self, const uint8_t *colors, uint32_t index)
{
    return colors[index / self->bits] >> (self->bits - 1 - index % self->bits) & 1U;
}

static void tabulate_fillings(lister *self)
{
    const uint32_t colors = self->scope->colors;
    uint32_t count = 1;
    for (; count * colors <= SLICE_LANES; count *= colors)
        self->block_places++;
    for (uint32_t lane = 0; lane < count; lane++) {
        for (uint32_t place = self->block_places, rest = lane; place-- > 0; rest /= colors)
            self->fillings[lane][place] = (uint8_t)(rest % colors);
        for (uint32_t i = 0; i < self->block_places * self->bits; i++)
            if (bit_of(self, self->fillings[lane], i))
                self->filling_slices[i] |= lone_lane(lane);
    }
}

/* Starts the block that follows the others, and finds its greatest fillings. */
static polya_status open_block(lister *self, uint32_t start)
{
    const list_scope *scope = self->scope;
    const uint32_t places = (scope->degree - start - 1) % self->block_places + 1;
    uint32_t count = 1;
    for (uint32_t i = 0; i < places; i++)
        count *= scope->colors;
    const slice lanes =
        count < SLICE_LANES ? lone_lane(count) - (slice){1, count >= 64} : ~(slice){0};
    memcpy(self->colorings + (size_t)start * self->bits,
           self->filling_slices + (size_t)(self->block_places - places) * self->bits,
           (size_t)places * self->bits * sizeof(slice));
    polya_context *ctx = scope->group->ctx;
    self->blocks[self->depth++] =
        (block){start, start + places,
                sliced_keep_greatest(self->stabilisers, self->colorings, lanes, &ctx->canceled)};
    return context_take_cancel(self->base.why, ctx);
}

static void fill_colors(lister *self, const block *at, uint32_t lane)
{
    const uint32_t places = at->end - at->start;
    memcpy(self->colors + at->start, self->fillings[lane] + self->block_places - places, places);
}

static void fill_slices(lister *self, const block *at)
{
    for (uint32_t i = at->start * self->bits; i < at->end * self->bits; i++)
        self->colorings[i] = (slice){0} - bit_of(self, self->colors, i);
}

static bool is_admitted(const lister *self, uint32_t length)
{
    const list_scope *scope = self->scope;
    color_tally used;
    if (scope->has_content || scope->has_sum)
        scope_tally(&used, scope, self->colors);
    return scope_admits(scope, &used, self->colors, length);
}

static polya_status start(batch_executor *base)
{
    return open_block((lister *)base, 0);
}

static polya_status advance(batch_executor *base, bool *is_finished, sums *gained)
{
    (void)gained;
    lister *self = (lister *)base;
    const uint32_t degree = self->scope->degree;
    polya_status status = POLYA_OK;
    for (uint32_t searches = 0; status == POLYA_OK && self->depth > 0 &&
                                self->record_count < STEP_RECORDS && searches < STEP_SEARCHES;) {
        block *last = &self->blocks[self->depth - 1];
        if (slice_is_empty(last->left)) {
            fill_colors(self, last, 0);
            fill_slices(self, last);
            self->depth--;
            continue;
        }
        fill_colors(self, last, take_lane(&last->left));
        if (!is_admitted(self, last->end))
            continue;
        if (last->end == degree) {
            memcpy(self->records + self->record_count++ * degree, self->colors, degree);
        } else {
            fill_slices(self, last);
            status = open_block(self, last->end);
            searches++;
        }
    }
    *is_finished = self->depth == 0;
    return status;
}

static const uint8_t *next_records(batch_executor *base, size_t *length)
{
    lister *self = (lister *)base;
    *length = self->record_count * self->scope->degree;
    self->record_count = 0;
    return *length > 0 ? self->records : NULL;
}

static void clear_lister(batch_executor *base)
{
    free(((lister *)base)->stabilisers);
}

static polya_status open_lister(fault *why, executor **opened, const stage *of, device *on,
                                uint64_t memory)
{
    (void)on;
    (void)memory;
    static const batch_methods methods = {start, advance, next_records, clear_lister};
    lister *self = batch_executor_new(why, sizeof *self, &methods);
    if (!self)
        return OUT_OF_MEMORY(why);
    self->scope = of->data;
    self->bits = color_bits(self->scope->colors);
    self->stabilisers = sliced_chain_new(self->scope->group->tables, self->bits);
    tabulate_fillings(self);
    return batch_executor_finish_opening(opened, &self->base,
                                         self->stabilisers ? POLYA_OK : OUT_OF_MEMORY(why));
}

stage sliced_stage(list_scope *scope)
{
    return (stage){"blocks", 1, scope, open_lister, NULL};
}
