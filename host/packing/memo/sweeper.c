#include "packing/memo/sweeper.h"

#include "base/array.h"

#include <math.h>
#include <stdlib.h>

polya_status sweeper_open(fault *why, sweeper *self, const sweep *rules, device *on,
                          uint64_t memory)
{
    *self = (sweeper){.why = why};
    mpz_init(self->count);
    return layers_open(why, &self->now, rules, on, memory);
}

void sweeper_close(sweeper *self)
{
    layers_close(&self->now);
    free(self->splits);
    mpz_clear(self->count);
}

/* The steps for which a bit of the children keeps its meaning. */
static uint32_t lifetime(const sweep_layers *now, uint32_t bit)
{
    uint32_t step = now->step + 1;
    while (step < now->rules->step_count && now->rules->steps[step].bit != bit)
        step++;
    return step - now->step;
}

/* The best bit halves the sample, and keeps the halves apart for long, since both then go on to
 * find the same states. NO_BIT if all its keys are equal. */
static uint16_t choose_bit(const sweep_layers *now)
{
    uint16_t best = NO_BIT;
    uint64_t best_merit = 0;
    for (uint32_t bit = 0; bit < 64 * now->rules->key_words; bit++) {
        uint64_t set = 0;
        for (size_t row = 0; row < now->sample_rows; row++)
            set += now->sample[row * now->sample_row_words + bit / 64] >> bit % 64 & 1;
        const uint64_t minority = smaller(set, now->sample_rows - set);
        const uint64_t merit = minority > 0 ? minority * lifetime(now, bit) : 0;
        if (merit > best_merit) {
            best = (uint16_t)bit;
            best_merit = merit;
        }
    }
    return best;
}

static polya_status split_layer(sweeper *self)
{
    const uint16_t bit = choose_bit(&self->now);
    if (bit == NO_BIT)
        return FAIL(self->why, POLYA_ECHECK, "a layer of the sweep holds one state several times");
    layer_split *splits =
        array_reserve(self->splits, &self->split_capacity, self->split_count + 1, sizeof *splits);
    if (!splits)
        return OUT_OF_MEMORY(self->why);
    self->splits = splits;
    splits[self->split_count++] = (layer_split){(uint16_t)self->now.step, bit, false};
    self->has_split = true;
    return POLYA_OK;
}

static void set_filter(sweeper *self)
{
    key_filter *kept = &self->now.control.kept;
    for (uint32_t word = 0; word < self->now.rules->key_words; word++)
        kept->bits[word] = kept->values[word] = 0;
    for (size_t i = 0; i < self->split_count; i++) {
        const layer_split split = self->splits[i];
        if (split.step != self->now.step)
            continue;
        kept->bits[split.bit / 64] |= UINT64_C(1) << split.bit % 64;
        kept->values[split.bit / 64] |= (uint64_t)split.is_set << split.bit % 64;
    }
}

/* Its keys hold only counters. */
static polya_status add_last_layer(sweeper *self)
{
    sweep_layers *now = &self->now;
    polya_status status = POLYA_OK;
    mpz_t count;
    mpz_init(count);
    for (uint32_t first = 0; status == POLYA_OK && first < now->state_count; first += SAMPLE_ROWS) {
        status = layers_read(now, first);
        for (size_t row = 0; status == POLYA_OK && row < now->sample_rows; row++) {
            const uint64_t *key = now->sample + row * now->sample_row_words;
            mpz_import(count, now->count_words, -1, sizeof *key, 0, 0, key + now->rules->key_words);
            if (sweep_accepts(now->rules, key))
                mpz_add(self->count, self->count, count);
        }
    }
    mpz_clear(count);
    return status;
}

static void begin_next_pass(sweeper *self)
{
    while (self->split_count > 0 && self->splits[self->split_count - 1].is_set)
        self->split_count--;
    self->is_finished = self->split_count == 0;
    if (self->is_finished)
        return;
    self->splits[self->split_count - 1].is_set = true;
    self->pass_start = self->now.work;
    layers_restart(&self->now);
}

polya_status sweeper_advance(sweeper *self)
{
    sweep_layers *now = &self->now;
    if (now->state_count == 0 || now->step == now->rules->step_count) {
        const polya_status status = add_last_layer(self);
        begin_next_pass(self);
        return status;
    }
    if (now->state_count > self->peak_states && now->step > 0) {
        self->peak_states = now->state_count;
        self->peak_step = now->step - 1;
    }
    if (now->state != STEP_UNDER_WAY)
        set_filter(self);
    const polya_status status = layers_advance(now);
    return status == POLYA_OK && now->state == STEP_TOO_LARGE ? split_layer(self) : status;
}

/* The logarithm of a layer's size is taken to be proportional to its width, by the ratio at the
 * largest layer so far. */
static double work_left_in_pass(const sweeper *self)
{
    const sweep *rules = self->now.rules;
    const double peak_bits = rules->steps[self->peak_step].width + rules->counter_bits;
    const double density = log2(fmax(self->peak_states, 1)) / fmax(peak_bits, 1);
    const double most_states = (double)self->now.most_bytes / (2 * sizeof(uint64_t));
    double left = 0;
    for (uint32_t step = self->now.step + 1; step < rules->step_count; step++) {
        const double bits = rules->steps[step - 1].width + rules->counter_bits;
        left += fmin(exp2(density * bits), most_states) * (double)layers_state_work(rules, step);
    }
    return left;
}

/* Both sides of a split are taken to cost alike. */
double sweeper_progress(const sweeper *self)
{
    if (self->is_finished)
        return 1;
    double done = 0;
    double share = 1;
    for (size_t i = 0; i < self->split_count; i++) {
        share /= 2;
        done += self->splits[i].is_set ? share : 0;
    }
    const double work = (double)(self->now.work - self->pass_start);
    return done + share * work / (work + work_left_in_pass(self) + 1);
}
