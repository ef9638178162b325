#include "packing/memo/sweep.h"

#include "base/array.h"
#include "packing/memo/bounds.h"
#include "packing/memo/order.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    sweep *made;
    quotient problem;
    item_order order;
    kind_bounds bounds[MAX_KINDS];
    uint32_t bit_count;
} compiler;

void sweep_free(sweep *self)
{
    if (self)
        free(self->rules);
    free(self);
}

static void add_at(uint64_t *key, uint32_t bit, uint64_t amount)
{
    key[bit / 64] += amount << bit % 64;
}

/* An item that joins the frontier takes the lowest free bit, which may be that of the step's own.
 */
static void assign_item_bits(compiler *self)
{
    sweep *made = self->made;
    bool is_taken[POLYA_MAX_FIGURE_CELLS] = {false};
    for (uint32_t step = 0; step < made->step_count; step++)
        made->steps[step] =
            (sweep_step){.move_count = 1, .bit = NO_BIT, .width = self->order.widths[step]};
    for (uint32_t step = 0; step < made->step_count; step++) {
        if (made->steps[step].bit != NO_BIT)
            is_taken[made->steps[step].bit] = false;
        uint16_t bit = 0;
        for (uint32_t later = step + 1; later < made->step_count; later++) {
            if (self->order.reached[later] != step)
                continue;
            while (is_taken[bit])
                bit++;
            is_taken[bit] = true;
            made->steps[later].bit = bit;
            self->bit_count = (uint32_t)larger(self->bit_count, bit + 1U);
        }
    }
}

static bool stops_when_full(kind_bounds bounds)
{
    return bounds.least > 0 && bounds.most == UNBOUNDED;
}

/* A piece that may be used once needs no guard bit: moves test its one bit, as they do an item's.
 */
static void add_counter(compiler *self, uint32_t kind)
{
    sweep *made = self->made;
    const kind_bounds bounds = self->bounds[kind];
    const bool stops = stops_when_full(bounds);
    const uint32_t low_bits = stops ? made->full_shift : bit_length(bounds.most);
    const uint32_t bits = low_bits + (bounds.most != 1);
    const uint32_t start = (1U << low_bits) - (stops ? bounds.least : bounds.most + 1);
    if (self->bit_count % 64 + bits > 64)
        self->bit_count += 64 - self->bit_count % 64;
    assert(self->bit_count + bits <= 64 * SWEEP_MAX_KEY_WORDS);
    made->counters[kind] =
        (sweep_counter){(uint16_t)self->bit_count, (uint16_t)bits, start + bounds.least};
    add_at(made->start, self->bit_count, start);
    self->bit_count += bits;
    made->counter_bits += bit_length(stops ? bounds.least : bounds.most);
}

static void add_counters(compiler *self)
{
    sweep *made = self->made;
    const uint32_t kind_count = self->problem.all->hole + 1;
    for (uint32_t kind = 0; kind < kind_count; kind++) {
        if (!stops_when_full(self->bounds[kind]))
            continue;
        const uint32_t bits = bit_length(larger(self->bounds[kind].least, LONGEST_ORBIT));
        made->full_shift = (uint32_t)larger(made->full_shift, bits);
        made->merge_bits = LONGEST_ORBIT;
    }
    for (uint32_t kind = 0; kind < kind_count; kind++)
        if (self->bounds[kind].least > 0 || self->bounds[kind].most != UNBOUNDED)
            add_counter(self, kind);
    made->key_words = (uint32_t)larger((self->bit_count + 63) / 64, 1);
}

static void write_counter_masks(const compiler *self)
{
    const sweep *made = self->made;
    for (uint32_t kind = 0; kind < MAX_KINDS; kind++) {
        const sweep_counter counter = made->counters[kind];
        if (counter.bits == 0 || self->bounds[kind].most == 1)
            continue;
        const size_t mask =
            stops_when_full(self->bounds[kind]) ? SWEEP_FULL_BITS : SWEEP_GUARD_BITS;
        add_at(made->rules + mask * made->key_words, counter.first_bit + counter.bits - 1U, 1);
    }
}

/* One that is not could also carry a counter past its guard bit. */
static bool is_within_bounds(const compiler *self, const orbit_option *option)
{
    for (uint32_t i = 0; i < option->piece_count; i++) {
        uint32_t copies = 0;
        for (uint32_t j = 0; j < option->piece_count; j++)
            copies += option->kinds[j] == option->kinds[i];
        if (copies > self->bounds[option->kinds[i]].most)
            return false;
    }
    return true;
}

static uint64_t *next_move(const sweep *made, sweep_step *step)
{
    return made->rules + step->first_rule +
           (size_t)step->move_count++ * MOVE_MASKS * made->key_words;
}

static void write_move(const compiler *self, const orbit_option *option)
{
    sweep *made = self->made;
    sweep_step *own = &made->steps[order_step_of(&self->order, &self->problem, option)];
    uint64_t *tests = next_move(made, own);
    uint64_t *adds = tests + made->key_words;
    for (uint32_t entry = option->first; entry < option->end; entry++) {
        const sweep_step *item = &made->steps[self->order.steps[self->problem.entries[entry]]];
        if (item->bit != NO_BIT)
            tests[item->bit / 64] |= UINT64_C(1) << item->bit % 64;
        if (item != own)
            add_at(adds, item->bit, 1);
    }
    for (uint32_t i = 0; i < option->piece_count; i++) {
        const sweep_counter counter = made->counters[option->kinds[i]];
        add_at(adds, counter.first_bit, counter.bits > 0);
        add_at(tests, counter.first_bit, self->bounds[option->kinds[i]].most == 1);
    }
}

/* Adding the negative of a bit that is set clears it. */
static void write_passing_move(const sweep *made, sweep_step *step)
{
    uint64_t *tests = next_move(made, step);
    if (step->bit != NO_BIT) {
        add_at(tests, step->bit, 1);
        add_at(tests + made->key_words, step->bit, UINT64_MAX);
    }
}

static polya_status write_rules(fault *why, const compiler *self)
{
    sweep *made = self->made;
    const quotient *problem = &self->problem;
    const orbit_option *end = problem->options + problem->option_count;
    for (const orbit_option *next = problem->options; next < end; next++)
        made->steps[order_step_of(&self->order, problem, next)].move_count +=
            is_within_bounds(self, next);
    made->rule_words = (size_t)SWEEP_COUNTER_MASKS * made->key_words;
    for (sweep_step *step = made->steps; step < made->steps + made->step_count; step++) {
        step->first_rule = (uint32_t)made->rule_words;
        made->rule_words += (size_t)step->move_count * MOVE_MASKS * made->key_words;
        step->move_count = 0;
    }
    made->rules = calloc(made->rule_words, sizeof *made->rules);
    if (!made->rules)
        return OUT_OF_MEMORY(why);

    write_counter_masks(self);
    for (sweep_step *step = made->steps; step < made->steps + made->step_count; step++)
        write_passing_move(made, step);
    for (const orbit_option *next = problem->options; next < end; next++)
        if (is_within_bounds(self, next))
            write_move(self, next);
    return POLYA_OK;
}

polya_status sweep_new(fault *why, sweep **made, const placement_set *all, uint32_t symmetry,
                       bool has_other_order)
{
    compiler self = {.made = calloc(1, sizeof **made)};
    *made = self.made;
    if (!self.made)
        return OUT_OF_MEMORY(why);
    polya_status status = quotient_make(why, &self.problem, all, symmetry);
    self.made->is_empty = self.problem.has_bare_cell || !bounds_find(self.bounds, all);
    if (status == POLYA_OK && !self.made->is_empty) {
        order_choose(&self.order, &self.problem, has_other_order);
        self.made->step_count = self.problem.item_count;
        self.made->cost = self.order.cost;
        assign_item_bits(&self);
        add_counters(&self);
        status = write_rules(why, &self);
    }
    quotient_clear(&self.problem);
    return status;
}

bool sweep_accepts(const sweep *self, const uint64_t *key)
{
    for (const sweep_counter *next = self->counters; next < self->counters + MAX_KINDS; next++)
        if ((key[next->first_bit / 64] >> next->first_bit % 64 & ((1U << next->bits) - 1)) <
            next->least)
            return false;
    return true;
}
