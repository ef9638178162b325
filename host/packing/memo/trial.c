#include "packing/memo/trial.h"

#include "base/array.h"
#include "packing/memo/classes.h"
#include "packing/memo/search_size.h"
#include "packing/memo/sweeper.h"
#include "packing/symmetry.h"

/* A beam is a sweep that keeps only so many states of each layer. */
enum { NARROWEST_BEAM = 1 << 10, WIDEST_BEAM = 1 << 16, BEAM_GROWTH = 8 };

/* A wider beam is tried if it might change the choice, and the search would cost far more. */
enum { MOST_OVERESTIMATE = 10000, SEARCH_PER_BEAM = 16, MOST_BEAM_WORK = 1000000000 };

enum { BEAM_MEMORY = 32 << 20, MOST_STATE_BITS = 40 };

typedef struct {
    uint64_t work, bytes; /* Of the whole sweep. */
    uint64_t own_work;
} beam_result;

/* Tells how many parents it took, since a step that is too large is tried again with fewer. */
static polya_status take_step(sweep_layers *beam, uint32_t *parents)
{
    polya_status status = POLYA_OK;
    do {
        if (beam->state == STEP_TOO_LARGE)
            layers_thin(beam, beam->state_count / 2);
        *parents = beam->state_count;
        status = layers_advance(beam);
    } while (status == POLYA_OK && beam->state != STEP_NOT_BEGUN);
    return status;
}

/* Each whole layer is taken to grow as the beam does, but not past the keys that its width allows.
 * A thinned beam misses states that would merge, so it errs upwards. If it dies out, or the size is
 * past all use, the last size stands for the rest. */
static polya_status run_beam(fault *why, beam_result *found, const sweep *rules, uint32_t width)
{
    sweep_layers beam;
    polya_status status =
        layers_open(why, &beam, rules, NULL, BEAM_MEMORY + layers_least_memory(rules));
    *found = (beam_result){0};
    uint64_t states = 1;
    for (uint32_t step = 0; status == POLYA_OK && states > 0 && step < rules->step_count; step++) {
        found->work =
            capped_sum(found->work, capped_product(states, layers_state_work(rules, step)));
        uint32_t parents = 0;
        if (beam.state_count > 0 && states >> MOST_STATE_BITS == 0)
            status = take_step(&beam, &parents);
        if (parents > 0 && (beam.state_count > 0 || states == parents))
            states = capped_product(states, beam.state_count) / parents;
        const uint64_t bits = rules->steps[step].width + rules->counter_bits;
        states = smaller(states, UINT64_C(1) << smaller(bits, MOST_STATE_BITS));
        found->bytes = larger(found->bytes, layers_memory_for(&beam, states));
        if (beam.state_count > width)
            layers_thin(&beam, width);
    }
    found->own_work = beam.work;
    layers_close(&beam);
    return status;
}

/* The search takes out all the symmetry, whatever is asked. */
static polya_status estimate_search(fault *why, uint64_t *work, placement_set *all, uint64_t enough)
{
    polya_status status = symmetries_find(why, all, POLYA_UP_TO_ROTATION_REFLECTION);
    if (status != POLYA_OK)
        return status;
    const uint32_t saving = classes_count_distinct(all);
    status = search_size_estimate(why, work, all, capped_product(enough, saving));
    *work = *work == UINT64_MAX ? *work : *work / saving;
    return status;
}

static bool is_wider_beam_worthwhile(beam_result beam, uint64_t search)
{
    const uint64_t cost = beam.own_work * BEAM_GROWTH;
    return beam.work > search && beam.work / MOST_OVERESTIMATE < search &&
           cost < smaller(search / SEARCH_PER_BEAM, MOST_BEAM_WORK);
}

polya_status trial_run(fault *why, trial_result *found, placement_set *all,
                       uint64_t search_of_interest)
{
    sweep *rules = NULL;
    beam_result beam = {0};
    uint64_t search = 0;
    polya_status status = sweep_new(why, &rules, all, 0, false);
    if (status == POLYA_OK && !rules->is_empty)
        status = run_beam(why, &beam, rules, NARROWEST_BEAM);
    const uint64_t enough = larger(search_of_interest, beam.work > DEVICE_WORK ? beam.work : 0);
    if (status == POLYA_OK && enough > 0)
        status = estimate_search(why, &search, all, enough);
    for (uint32_t width = NARROWEST_BEAM * BEAM_GROWTH;
         status == POLYA_OK && width <= WIDEST_BEAM && is_wider_beam_worthwhile(beam, search);
         width *= BEAM_GROWTH)
        status = run_beam(why, &beam, rules, width);
    sweep_free(rules);
    *found = (trial_result){beam.work, capped_sum(search, DEVICE_WORK), beam.bytes};
    return status;
}

/* It gives up as soon as layers like the current one would use up the budget well before the end.
 */
static bool is_within(const sweep_layers *now, uint64_t budget)
{
    const uint32_t steps_left = now->rules->step_count - now->step;
    if (steps_left == 0 || now->state == STEP_UNDER_WAY)
        return true;
    const uint64_t step_work = now->state_count * layers_state_work(now->rules, now->step);
    return now->work + step_work * (1 + steps_left / 4) <= budget;
}

polya_status trial_finish_sweep(fault *why, bool *is_finished, mpz_t count, uint64_t *budget,
                                const sweep *rules, uint64_t memory)
{
    *is_finished = false;
    if (memory < layers_least_memory(rules))
        return POLYA_OK;
    sweeper host;
    polya_status status = sweeper_open(why, &host, rules, NULL, memory);
    while (status == POLYA_OK && !host.is_finished && is_within(&host.now, *budget))
        status = sweeper_advance(&host);
    *is_finished = host.is_finished;
    *budget -= smaller(host.now.work, *budget);
    mpz_set(count, host.count);
    sweeper_close(&host);
    return status;
}
