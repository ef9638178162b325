#include "orbit/sample/cycle_shares.h"

#include "base/array.h"
#include "base/draw.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STATES = 1 << 21, KEY_HEAD = 3, CHOICE_STEPS = 32 };

/* Stage 0 shares out the points, and so picks a content. Stage s shares out the type's run s - 1.
 */
typedef struct {
    uint32_t stage, color;
    uint32_t left; /* To share out in this stage. */
} state;

typedef struct {
    uint32_t least, most;
} share_range;

void shares_init(cycle_shares *self, polya_context *ctx, const orbit_request *request,
                 uint32_t degree)
{
    const orbit_question *asked = &request->asked;
    *self = (cycle_shares){.ctx = ctx, .is_sum = asked->kind == BY_SUM};
    self->colors = self->is_sum ? 1 : asked->number;
    self->total = self->is_sum ? asked->number : degree;
    for (uint32_t color = 0; color < self->colors; color++) {
        self->least[color] = self->is_sum ? 0 : asked->content[color];
        self->most[color] = self->is_sum ? (uint16_t)self->total : request->most_content[color];
    }
}

void shares_clear(cycle_shares *self)
{
    tally_clear(&self->known);
}

void shares_set_type(cycle_shares *self, const cycle_type *type)
{
    cycle_type ordered = {.size = type->size};
    uint32_t commonest = 0;
    for (uint32_t i = 0; i < type->size; i++)
        commonest = type->runs[i].count > type->runs[commonest].count ? i : commonest;
    for (uint32_t i = type->size, next = 0; i-- > 0;)
        ordered.runs[i == commonest ? type->size - 1 : next++] = type->runs[i];
    if (memcmp(&ordered, &self->type, sizeof ordered) != 0)
        tally_clear(&self->known);
    self->type = ordered;
}

/* The last run must complete each colour, and the last colour must take what is left. */
static share_range range_of(const cycle_shares *self, state at)
{
    const bool takes_rest = at.color + 1 == self->colors && (at.stage == 0 || !self->is_sum);
    share_range range = {self->least[at.color], self->most[at.color]};
    if (at.stage > 0) {
        const uint32_t length = self->type.runs[at.stage - 1].length;
        const uint32_t missing = self->missing[at.color];
        range = (share_range){at.stage == self->type.size ? (missing + length - 1) / length : 0,
                              missing / length};
    }
    if (at.stage == 0 || !self->is_sum)
        range.most = (uint32_t)smaller(range.most, at.left);
    if (takes_rest)
        range.least = (uint32_t)larger(range.least, at.left);
    return range;
}

/* `sign` is 1 to give the share, and -1 to take it back. */
static state give(cycle_shares *self, state at, uint32_t share, int sign)
{
    const int points = at.stage == 0 ? 1 : -self->type.runs[at.stage - 1].length;
    self->missing[at.color] = (uint16_t)(self->missing[at.color] + sign * points * (int)share);
    if (at.color + 1 < self->colors)
        return (state){at.stage, at.color + 1, at.left - share};
    return (state){at.stage + 1, 0, self->type.runs[at.stage].count};
}

/* The colours that have had their share are alike, and so are the others. */
static mpz_ptr entry_of(cycle_shares *self, state at)
{
    uint16_t key[KEY_HEAD + POLYA_MAX_LISTED_COLORS] = {(uint16_t)at.stage, (uint16_t)at.color,
                                                        (uint16_t)at.left};
    uint16_t *missing = memcpy(key + KEY_HEAD, self->missing, self->colors * sizeof *key);
    qsort(missing, at.color, sizeof *key, compare_uint16);
    qsort(missing + at.color, self->colors - at.color, sizeof *key, compare_uint16);
    self->steps += (uint64_t)CHOICE_STEPS * self->colors;
    mpz_ptr entry = tally_at(&self->known, key, KEY_HEAD + self->colors);
    if (!entry)
        self->status = OUT_OF_MEMORY(&self->ctx->why);
    else if (self->known.count > MOST_STATES)
        self->status = FAIL(&self->ctx->why, POLYA_ELIMIT,
                            "this content can be split among the cycles in too many ways");
    else if (self->status == POLYA_OK)
        self->status = context_check_canceled(self->ctx);
    return self->status == POLYA_OK ? entry : NULL;
}

static void count_from(cycle_shares *self, mpz_t ways, state at);

static void count_with_share(cycle_shares *self, mpz_t ways, state at, uint32_t share)
{
    count_from(self, ways, give(self, at, share, 1));
    give(self, at, share, -1);
    self->steps += CHOICE_STEPS;
    if (at.stage == 0 || mpz_sgn(ways) == 0)
        return;
    mpz_t choices;
    mpz_init(choices);
    mpz_bin_uiui(choices, self->is_sum ? at.left + share - 1 : at.left, share);
    mpz_mul(ways, ways, choices);
    mpz_clear(choices);
}

/* An entry is one more than its number, so that a new one can be told. */
static void count_from(cycle_shares *self, mpz_t ways, state at)
{
    mpz_set_ui(ways, at.stage > self->type.size);
    if (at.stage > self->type.size)
        return;
    const share_range range = range_of(self, at);
    if (range.least == range.most)
        count_with_share(self, ways, at, range.least);
    mpz_ptr entry = range.least < range.most ? entry_of(self, at) : NULL;
    if (!entry)
        return;
    if (mpz_sgn(entry) > 0) {
        mpz_sub_ui(ways, entry, 1);
        return;
    }
    mpz_t some;
    mpz_init(some);
    for (uint32_t share = range.least; self->status == POLYA_OK && share <= range.most; share++) {
        count_with_share(self, some, at, share);
        mpz_add(ways, ways, some);
    }
    mpz_clear(some);
    entry = entry_of(self, at);
    if (entry)
        mpz_add_ui(entry, ways, 1);
}

static state start(cycle_shares *self)
{
    memset(self->missing, 0, sizeof self->missing);
    return (state){0, 0, self->total};
}

polya_status shares_count(cycle_shares *self, mpz_t ways)
{
    count_from(self, ways, start(self));
    return self->status;
}

static uint32_t draw_share(cycle_shares *self, state at, uint64_t *random)
{
    const share_range range = range_of(self, at);
    if (range.least == range.most)
        return range.least;
    mpz_t ways, drawn;
    mpz_inits(ways, drawn, NULL);
    count_from(self, ways, at);
    if (self->status == POLYA_OK)
        draw_integer_below(random, drawn, ways);
    uint32_t share = range.least;
    for (; self->status == POLYA_OK && share < range.most; share++) {
        count_with_share(self, ways, at, share);
        mpz_sub(drawn, drawn, ways);
        if (mpz_sgn(drawn) < 0)
            break;
    }
    mpz_clears(ways, drawn, NULL);
    return share;
}

polya_status shares_draw(cycle_shares *self, uint8_t *colors, const uint16_t *lengths,
                         uint32_t cycles, uint64_t *random)
{
    uint16_t values[POLYA_MAX_DEGREE] = {0}; /* Of one run's cycles. */
    for (state at = start(self); self->status == POLYA_OK && at.stage <= self->type.size;) {
        const uint32_t share = draw_share(self, at, random);
        const state next = give(self, at, share, 1);
        const cycle_run run = at.stage > 0 ? self->type.runs[at.stage - 1] : (cycle_run){0, 0};
        if (at.stage > 0 && self->is_sum)
            draw_composition(random, values, run.count, share);
        for (uint32_t i = 0; at.stage > 0 && !self->is_sum && i < share; i++) {
            const uint32_t filled = run.count - at.left + i;
            const uint64_t place = draw_below(random, filled + 1);
            values[filled] = values[place];
            values[place] = (uint16_t)at.color;
        }
        for (uint32_t i = 0, taken = 0; next.stage > at.stage && i < cycles; i++)
            if (lengths[i] == run.length)
                colors[i] = (uint8_t)values[taken++];
        at = next;
    }
    return self->status;
}
