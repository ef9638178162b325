#include "packing/memo/sweep_size.h"

#include "base/array.h"
#include "base/hash_map.h"
#include "packing/memo/layers.h"
#include "packing/memo/work.h"

#include "common/random.h"

#include <string.h>

enum { BEAM_MEMORY = 16 << 20, MOST_STATE_BITS = 40 };

/* Beams favour the states that many paths reach, so they meet more often than even samples would.
 */
enum { LEAST_COMMON_STATES = 2, UNEVENNESS = 6 };

enum { STEPS_A_COMPARISON = 4 };

typedef struct {
    sweep_layers beams[2];
    uint64_t random_state;
    uint64_t states; /* Of the whole layer. */
} beam_pair;

static uint64_t *row_of(const sweep_layers *beam, size_t state)
{
    return beam->buffers.host_layers[beam->buffers.parents] +
           state * (beam->rules->key_words + beam->count_words);
}

/* Keeps one state from each of `kept` equal stretches. */
static void thin(beam_pair *self, sweep_layers *beam, uint64_t kept)
{
    const size_t bytes = (beam->rules->key_words + beam->count_words) * sizeof(uint64_t);
    for (uint64_t i = 0; i < kept; i++) {
        const uint64_t first = i * beam->state_count / kept;
        const uint64_t length = (i + 1) * beam->state_count / kept - first;
        memmove(row_of(beam, i), row_of(beam, first + random_next(&self->random_state) % length),
                bytes);
    }
    beam->state_count = (uint32_t)kept;
}

/* A step that is too large is tried again with fewer parents. Adds their number to `parents`. */
static polya_status take_step(beam_pair *self, sweep_layers *beam, uint64_t *parents)
{
    polya_status status = POLYA_OK;
    uint32_t taken = 0;
    do {
        if (beam->state == STEP_TOO_LARGE)
            thin(self, beam, beam->state_count / 2);
        taken = beam->state_count;
        status = layers_advance(beam);
    } while (status == POLYA_OK && beam->state != STEP_NOT_BEGUN);
    *parents += taken;
    return status;
}

static polya_status compare_beams(fault *why, beam_pair *self)
{
    const size_t key_bytes = self->beams[0].rules->key_words * sizeof(uint64_t);
    const uint64_t counts[] = {self->beams[0].state_count, self->beams[1].state_count};
    hash_map keys = {0};
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < counts[0]; i++)
        has_memory = hash_map_at(&keys, row_of(&self->beams[0], i), key_bytes) != NULL;
    uint64_t common = 0;
    for (size_t i = 0; i < counts[1]; i++)
        common += hash_map_find(&keys, row_of(&self->beams[1], i), key_bytes) != NULL;
    hash_map_clear(&keys);
    if (common >= LEAST_COMMON_STATES)
        self->states = smaller(self->states, UNEVENNESS * counts[0] * counts[1] / common);
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(why);
}

/* If the beams die out, though they were only samples, the last size stands for the rest. */
static polya_status follow_step(fault *why, beam_pair *self, uint32_t width)
{
    uint64_t parents = 0;
    polya_status status = take_step(self, &self->beams[0], &parents);
    if (status == POLYA_OK)
        status = take_step(self, &self->beams[1], &parents);
    const uint64_t children = (uint64_t)self->beams[0].state_count + self->beams[1].state_count;
    if (parents > 0 && (children > 0 || parents == 2 * self->states))
        self->states = capped_product(self->states, children) / parents;
    for (size_t i = 0; i < 2; i++)
        if (self->beams[i].state_count > width)
            thin(self, &self->beams[i], width);
    const bool compares = self->states > width && self->beams[0].step % STEPS_A_COMPARISON == 0;
    return status == POLYA_OK && compares ? compare_beams(why, self) : status;
}

polya_status sweep_size_estimate(fault *why, sweep_size *found, const sweep *rules, uint32_t width)
{
    beam_pair self = {.states = 1};
    const uint64_t memory = BEAM_MEMORY + layers_least_memory(rules);
    polya_status status = layers_open(why, &self.beams[0], rules, NULL, memory);
    if (status == POLYA_OK)
        status = layers_open(why, &self.beams[1], rules, NULL, memory);
    *found = (sweep_size){0};
    for (uint32_t step = 0; status == POLYA_OK && step < rules->step_count; step++) {
        found->work =
            capped_sum(found->work, capped_product(self.states, layers_state_work(rules, step)));
        if (self.states >> MOST_STATE_BITS == 0)
            status = follow_step(why, &self, width);
        const uint64_t bits = rules->steps[step].width + rules->counter_bits;
        self.states = smaller(self.states, UINT64_C(1) << smaller(bits, MOST_STATE_BITS));
        found->bytes = larger(found->bytes, layers_memory_for(&self.beams[0], self.states));
    }
    found->own_work = self.beams[0].work + self.beams[1].work;
    layers_close(&self.beams[0]);
    layers_close(&self.beams[1]);
    return status;
}
