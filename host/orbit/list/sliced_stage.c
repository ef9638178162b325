#include "orbit/list/sliced_stage.h"

#include "job/launch/batch.h"
#include "orbit/list/sliced_search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BLOCK_PLACES = 7, STEP_RECORDS = 1024, STEP_SEARCHES = 256 };

/* A search may visit every element, and it tests colourings that are out of scope. */
enum { MOST_ELEMENTS_A_LINE = 16, MOST_ORBITS_A_LINE = 64 };

typedef struct {
    const uint8_t *places;
    uint32_t place_count;
    uint32_t length; /* With it, so many places from the first are settled. */
    bool is_tested;  /* No later place is. */
    slice left;      /* The greatest fillings that are still to be followed. */
} block;

typedef struct {
    batch_executor base;
    const list_scope *scope;
    sliced_chain *stabilisers;
    uint32_t bits, block_places;
    uint8_t fillings[SLICE_LANES][MOST_BLOCK_PLACES]; /* Of each lane; they increase. */
    slice filling_slices[MOST_SLICES];
    uint8_t free_places[MOST_SLICES]; /* All but the arcs that their reverses settle. */

    block blocks[MOST_SLICES];
    uint32_t depth; /* How many are being filled. */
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
    const uint32_t free_places = scope->reverses ? scope->degree / 2 : scope->degree;
    return order <= MOST_ELEMENTS_A_LINE * length &&
           pow(scope->colors, free_places) / order <= MOST_ORBITS_A_LINE * length;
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

static uint32_t bit_of(const lister *self, uint8_t color, uint32_t index)
{
    return color >> (self->bits - 1 - index) & 1U;
}

static void tabulate_fillings(lister *self)
{
    const uint32_t colors = self->scope->colors;
    uint32_t count = colors;
    for (self->block_places = 1; count * colors <= SLICE_LANES; count *= colors)
        self->block_places++;
    for (uint32_t lane = 0; lane < count; lane++) {
        for (uint32_t place = self->block_places, rest = lane; place-- > 0; rest /= colors)
            self->fillings[lane][place] = (uint8_t)(rest % colors);
        for (uint32_t i = 0; i < self->block_places * self->bits; i++)
            if (bit_of(self, self->fillings[lane][i / self->bits], i % self->bits))
                self->filling_slices[i] |= lone_lane(lane);
    }
}

/* Only the first block of a run is short. A run is all the places, but in a tournament it ends
 * wherever each arc so far has its reverse. */
static void cut_blocks(lister *self)
{
    const list_scope *scope = self->scope;
    block *next = self->blocks;
    for (uint32_t place = 0, count = 0, taken = 0; place < scope->degree; place++) {
        if (!scope->reverses || scope->reverses[place] > place)
            self->free_places[count++] = (uint8_t)place;
        if (place + 1 < (scope->reverses ? 2 * count : scope->degree))
            continue;
        for (; taken < count; next++) {
            next->places = self->free_places + taken;
            next->place_count = (count - taken - 1) % self->block_places + 1;
            taken += next->place_count;
            next->length = taken < count ? self->free_places[taken] : place + 1;
            next->is_tested = !scope->reverses || taken == count;
        }
    }
}

static void set_slice(lister *self, uint32_t place, uint32_t bit, slice lanes)
{
    self->colorings[place * self->bits + bit] = lanes;
    if (self->scope->reverses)
        self->colorings[self->scope->reverses[place]] = ~lanes;
}

/* Starts the next block, and finds its greatest fillings. */
static polya_status open_block(lister *self)
{
    block *at = &self->blocks[self->depth++];
    const slice *next =
        self->filling_slices + (size_t)(self->block_places - at->place_count) * self->bits;
    uint32_t count = 1;
    for (uint32_t i = 0; i < at->place_count; i++, count *= self->scope->colors)
        for (uint32_t bit = 0; bit < self->bits; bit++)
            set_slice(self, at->places[i], bit, *next++);
    at->left = count < SLICE_LANES ? lone_lane(count) - (slice){1, count >= 64} : ~(slice){0};
    polya_context *ctx = self->scope->group->ctx;
    if (at->is_tested)
        at->left =
            sliced_keep_greatest(self->stabilisers, self->colorings, at->left, &ctx->canceled);
    return context_take_cancel(self->base.why, ctx);
}

static void clear_place(lister *self, size_t place)
{
    self->colors[place] = 0;
    memset(self->colorings + place * self->bits, 0, self->bits * sizeof(slice));
}

static void close_block(lister *self)
{
    const block *at = &self->blocks[--self->depth];
    for (uint32_t i = 0; i < at->place_count; i++) {
        clear_place(self, at->places[i]);
        if (self->scope->reverses)
            clear_place(self, self->scope->reverses[at->places[i]]);
    }
}

static void fill_colors(lister *self, const block *at, uint32_t lane)
{
    const uint32_t count = at->place_count;
    const uint8_t *places = at->places;
    const uint8_t *filling = self->fillings[lane] + self->block_places - count;
    for (uint32_t i = 0; i < count; i++)
        self->colors[places[i]] = filling[i];
    for (uint32_t i = 0; self->scope->reverses && i < count; i++)
        self->colors[self->scope->reverses[places[i]]] = !filling[i];
}

static void fill_slices(lister *self, const block *at)
{
    for (const uint8_t *place = at->places; place < at->places + at->place_count; place++)
        for (uint32_t bit = 0; bit < self->bits; bit++)
            set_slice(self, *place, bit, (slice){0} - bit_of(self, self->colors[*place], bit));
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
    return open_block((lister *)base);
}

static polya_status advance(batch_executor *base, bool *is_finished, sums *gained)
{
    (void)gained;
    lister *self = (lister *)base;
    const uint32_t degree = self->scope->degree;
    const bool is_narrow = scope_is_narrow(self->scope);
    polya_status status = POLYA_OK;
    for (uint32_t searches = 0; status == POLYA_OK && self->depth > 0 &&
                                self->record_count < STEP_RECORDS && searches < STEP_SEARCHES;) {
        block *last = &self->blocks[self->depth - 1];
        if (slice_is_empty(last->left)) {
            close_block(self);
            continue;
        }
        fill_colors(self, last, take_lane(&last->left));
        if (is_narrow && !is_admitted(self, last->length))
            continue;
        if (last->length == degree) {
            memcpy(self->records + self->record_count++ * degree, self->colors, degree);
        } else {
            fill_slices(self, last);
            status = open_block(self);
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
    cut_blocks(self);
    return batch_executor_finish_opening(opened, &self->base,
                                         self->stabilisers ? POLYA_OK : OUT_OF_MEMORY(why));
}

stage sliced_stage(list_scope *scope)
{
    return (stage){"blocks", 1, scope, open_lister, NULL};
}
