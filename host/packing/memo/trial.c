#include "packing/memo/trial.h"

#include "base/array.h"
#include "packing/memo/search_size.h"
#include "packing/memo/sweep_size.h"
#include "packing/memo/sweeper.h"
#include "packing/roots.h"

enum { NARROWEST_BEAM = 1 << 10, WIDEST_BEAM = 1 << 16, BEAM_GROWTH = 8 };

/* A wider beam is tried if it might change the choice, and the search would cost far more. */
enum { MOST_OVERESTIMATE = 300, SEARCH_PER_BEAM = 16, MOST_BEAM_WORK = 1000000000 };

bool trial_is_worthwhile(const placement_set *all)
{
    for (uint32_t kind = 0; kind <= all->hole; kind++)
        if (all->kinds[kind].most > 1)
            return true;
    return false;
}

polya_status trial_sweep_work(fault *why, uint64_t *work, const placement_set *all)
{
    *work = UINT64_MAX;
    if (!trial_is_worthwhile(all))
        return POLYA_OK;
    sweep *rules = NULL;
    sweep_size beam = {0};
    polya_status status = sweep_new(why, &rules, all, 0, false);
    if (status == POLYA_OK && !rules->is_empty)
        status = sweep_size_estimate(why, &beam, rules, NARROWEST_BEAM);
    sweep_free(rules);
    *work = beam.work;
    return status;
}

/* The search leaves out as much symmetry as its roots do, whatever is asked. */
static polya_status estimate_search(fault *why, uint64_t *work, placement_set *all, uint64_t enough)
{
    polya_status status = placements_add_roots(why, all, POLYA_UP_TO_ROTATION_REFLECTION);
    if (status != POLYA_OK)
        return status;
    uint64_t weights = 0;
    for (size_t i = 0; i < all->root_count; i++)
        weights += all->roots[i].weight;
    const uint64_t saving = larger(weights / larger(all->root_count, 1), 1);
    status = search_size_estimate(why, work, all, capped_product(enough, saving));
    *work = *work == UINT64_MAX ? *work : *work / saving;
    return status;
}

static bool is_wider_beam_worthwhile(sweep_size beam, uint64_t search)
{
    const uint64_t cost = beam.own_work * BEAM_GROWTH;
    return beam.work > search && beam.work / MOST_OVERESTIMATE < search &&
           cost < smaller(search / SEARCH_PER_BEAM, MOST_BEAM_WORK);
}

polya_status trial_run(fault *why, trial_result *found, placement_set *all, bool needs_whole_search)
{
    sweep *rules = NULL;
    sweep_size beam = {0};
    uint64_t search = 0;
    polya_status status = sweep_new(why, &rules, all, 0, false);
    if (status == POLYA_OK && !rules->is_empty)
        status = sweep_size_estimate(why, &beam, rules, NARROWEST_BEAM);
    if (status == POLYA_OK && (needs_whole_search || beam.work > DEVICE_WORK))
        status = estimate_search(why, &search, all, needs_whole_search ? UINT64_MAX : beam.work);
    for (uint32_t width = NARROWEST_BEAM * BEAM_GROWTH;
         status == POLYA_OK && width <= WIDEST_BEAM && is_wider_beam_worthwhile(beam, search);
         width *= BEAM_GROWTH)
        status = sweep_size_estimate(why, &beam, rules, width);
    sweep_free(rules);
    *found = (trial_result){beam.work, capped_sum(search, DEVICE_WORK), beam.bytes};
    return status;
}

/* False once layers like the current one would use up the budget well before the end. */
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

polya_status trial_finds_none(fault *why, bool *has_none, const placement_set *all, uint64_t memory)
{
    *has_none = false;
    if (!trial_is_worthwhile(all))
        return POLYA_OK;
    sweep *rules = NULL;
    mpz_t count;
    mpz_init(count);
    uint64_t budget = DEVICE_WORK;
    bool is_finished = false;
    polya_status status = sweep_new(why, &rules, all, 0, false);
    if (status == POLYA_OK && !rules->is_empty)
        status = trial_finish_sweep(why, &is_finished, count, &budget, rules, memory);
    *has_none = status == POLYA_OK && (rules->is_empty || (is_finished && mpz_sgn(count) == 0));
    mpz_clear(count);
    sweep_free(rules);
    return status;
}
