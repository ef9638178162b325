#include "packing/memo/layers.h"

#include "base/array.h"

#include "packing/sweep_step.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Memory is two layers, a table of one and a half, and the half that holds the parents while the
 * buffers double. */
enum { LAYERS_IN_MEMORY = 4, FIRST_LAYER_BYTES = 1 << 14 };
enum { LEAST_SLOTS = 16, MOST_SLOTS = 1 << 30 };
enum { STATE_WORK = 16, STEP_WORK = 500 };

static uint32_t move_bits(const sweep *rules, uint32_t step)
{
    return step < rules->step_count ? bit_length(rules->steps[step].move_count - 1) : 0;
}

/* A child's count is the sum of at most 2^this counts of parents. It is below 32. */
static uint32_t growth_bits(const sweep *rules, uint32_t step)
{
    return move_bits(rules, step) + rules->merge_bits;
}

/* The bytes of the longest row that any layer can have. */
static size_t longest_row(const sweep *rules)
{
    size_t bits = 1;
    for (uint32_t step = 0; step < rules->step_count; step++)
        bits += growth_bits(rules, step);
    return (rules->key_words + bits / 64 + 1) * sizeof(uint64_t);
}

static uint64_t fixed_memory(const sweep *rules)
{
    return rules->rule_words * sizeof(uint64_t) + SAMPLE_ROWS * longest_row(rules);
}

uint64_t layers_least_memory(const sweep *rules)
{
    return fixed_memory(rules) + (uint64_t)LAYERS_IN_MEMORY * SAMPLE_ROWS * longest_row(rules);
}

uint64_t layers_memory(const sweep_layers *self)
{
    return fixed_memory(self->rules) + 2 * self->buffers.layer_bytes +
           table_bytes_for(self->buffers.layer_bytes);
}

uint64_t layers_state_work(const sweep *rules, uint32_t step)
{
    return STATE_WORK + (uint64_t)rules->steps[step].move_count * rules->key_words;
}

/* The sizes of a layer's buffer are the greatest, its half, and so on. */
static size_t size_above(const sweep_layers *self, size_t bytes)
{
    size_t size = self->most_bytes;
    while (size / 2 > bytes)
        size /= 2;
    return size;
}

polya_status layers_open(fault *why, sweep_layers *self, const sweep *rules, device *on,
                         uint64_t memory)
{
    assert(memory >= layers_least_memory(rules));
    const size_t least_bytes = SAMPLE_ROWS * longest_row(rules);
    *self = (sweep_layers){.rules = rules,
                           .most_bytes = (memory - fixed_memory(rules)) / LAYERS_IN_MEMORY,
                           .sample = malloc(least_bytes)};
    if (!self->sample)
        return OUT_OF_MEMORY(why);
    const size_t bytes = size_above(self, larger(FIRST_LAYER_BYTES, least_bytes));
    const polya_status status = buffers_open(why, &self->buffers, on, rules, bytes);
    self->most_bytes = smaller(self->most_bytes, self->buffers.largest_layer);
    if (status == POLYA_OK)
        layers_restart(self);
    return status;
}

void layers_close(sweep_layers *self)
{
    buffers_close(&self->buffers);
    free(self->sample);
    *self = (sweep_layers){0};
}

static size_t row_bytes(const sweep_layers *self, uint32_t count_words)
{
    return (self->rules->key_words + (size_t)count_words) * sizeof(uint64_t);
}

uint64_t layers_memory_for(const sweep_layers *self, uint64_t states)
{
    return LAYERS_IN_MEMORY * states * row_bytes(self, self->count_words);
}

void layers_restart(sweep_layers *self)
{
    const uint32_t key_words = self->rules->key_words;
    self->step = self->top_bits = 0;
    self->state_count = self->count_words = 1;
    self->state = STEP_NOT_BEGUN;
    memcpy(self->sample, self->rules->start, key_words * sizeof(uint64_t));
    self->sample[key_words] = 1;
    buffers_write_parents(&self->buffers, self->sample, row_bytes(self, 1));
}

static polya_status read_sample(sweep_layers *self, uint32_t first, uint32_t end,
                                uint32_t count_words)
{
    const size_t bytes = row_bytes(self, count_words);
    self->sample_rows = (uint32_t)smaller(end - first, SAMPLE_ROWS);
    self->sample_row_words = self->rules->key_words + count_words;
    return buffers_read_parents(&self->buffers, self->sample, first * bytes,
                                self->sample_rows * bytes);
}

polya_status layers_read(sweep_layers *self, uint32_t first)
{
    return read_sample(self, first, self->state_count, self->count_words);
}

static uint32_t slot_room(const sweep_layers *self)
{
    const size_t slot_bytes = sizeof(uint32_t) + self->control.child_words * sizeof(uint64_t);
    return (uint32_t)smaller(table_bytes_for(self->buffers.layer_bytes) / slot_bytes, MOST_SLOTS);
}

/* A reference to a child and one of its moves must fit 32 bits. */
static uint32_t most_children(const sweep_layers *self)
{
    return (uint32_t)smaller(UINT32_MAX >> move_bits(self->rules, self->step + 1), MOST_SLOTS);
}

static uint32_t child_room(const sweep_layers *self)
{
    const size_t rows = self->buffers.layer_bytes / row_bytes(self, self->control.child_words);
    return (uint32_t)smaller(rows, most_children(self));
}

static bool can_grow(const sweep_layers *self)
{
    return self->buffers.layer_bytes < self->most_bytes && child_room(self) < most_children(self);
}

/* Begins the step, or begins it again, with room for about so many children. */
static polya_status begin_expanding(sweep_layers *self, uint64_t children)
{
    sweep_control *control = &self->control;
    const uint64_t slots = larger(2 * children, LEAST_SLOTS);
    polya_status status = POLYA_OK;
    while (status == POLYA_OK && can_grow(self) &&
           (children + children / 2 > slot_room(self) || children > child_room(self)))
        status = buffers_grow(&self->buffers, size_above(self, self->buffers.layer_bytes),
                              self->state_count * row_bytes(self, self->count_words));
    control->phase = SWEEP_EXPAND;
    control->slot_count = (uint32_t)smaller(slots, slot_room(self));
    control->child_room = child_room(self);
    control->first = control->child_count = control->is_crowded = control->top_bits = 0;
    self->state = STEP_UNDER_WAY;
    self->work += STEP_WORK + self->state_count * layers_state_work(self->rules, self->step);
    return status;
}

/* A layer is in the order of its hashes, so its first states are a fair sample. Their moves tell
 * how many children there are before equal ones are merged. */
static polya_status begin_step(sweep_layers *self)
{
    const sweep *rules = self->rules;
    sweep_control *control = &self->control;
    const bool needs_word = bit_length(self->top_bits) + growth_bits(rules, self->step) > 32;
    control->key_words = rules->key_words;
    control->full_shift = rules->full_shift;
    control->parent_words = self->count_words;
    control->child_words = self->count_words + needs_word;
    control->first_rule = rules->steps[self->step].first_rule;
    control->move_count = rules->steps[self->step].move_count;
    control->move_bits = move_bits(rules, self->step);

    const polya_status status = layers_read(self, 0);
    if (status != POLYA_OK)
        return status;
    const sweep_view view = view_step(control, rules->rules, self->sample);
    uint64_t moves = 0;
    for (uint32_t row = 0; row < self->sample_rows; row++)
        for (uint32_t batch = 0; batch < view.move_count; batch += MOVES_A_BATCH)
            moves +=
                (uint64_t)__builtin_popcount(fitting_moves(&view, parent_at(&view, row), batch));
    return begin_expanding(self, self->state_count * moves / larger(self->sample_rows, 1));
}

static polya_status end_step(sweep_layers *self)
{
    const sweep_control *control = &self->control;
    if (!control->is_crowded && control->child_count <= control->child_room) {
        buffers_swap(&self->buffers);
        self->step++;
        self->state_count = control->child_count;
        self->count_words = control->child_words;
        self->top_bits = control->top_bits;
        self->state = STEP_NOT_BEGUN;
        return POLYA_OK;
    }
    const bool may_spread = control->is_crowded && control->slot_count < slot_room(self);
    if (may_spread || can_grow(self))
        return begin_expanding(self,
                               control->is_crowded ? control->slot_count : control->child_count);
    self->state = STEP_TOO_LARGE;
    buffers_swap(&self->buffers);
    const polya_status status = read_sample(self, 0, control->child_count, control->child_words);
    buffers_swap(&self->buffers);
    return status;
}

/* A crowded table is collected too, since that clears it. */
polya_status layers_advance(sweep_layers *self)
{
    sweep_control *control = &self->control;
    polya_status status = self->state == STEP_UNDER_WAY ? POLYA_OK : begin_step(self);
    const bool expands = control->phase == SWEEP_EXPAND;
    const uint32_t end = expands ? self->state_count : control->slot_count;
    if (status == POLYA_OK)
        status = buffers_launch(&self->buffers, control, end);
    if (status != POLYA_OK)
        return status;
    if (!expands)
        return control->first == end ? end_step(self) : POLYA_OK;
    if (control->first == end || control->is_crowded) {
        control->phase = SWEEP_COLLECT;
        control->first = 0;
    }
    return POLYA_OK;
}
