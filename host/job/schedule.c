#include "job/schedule.h"

#include "base/array.h"

#include <math.h>
#include <stdlib.h>

static size_t choose_stage(task_source *base, size_t worker)
{
    return schedule_choose_stage((schedule *)base, worker);
}

static size_t claim(task_source *base, uint64_t *tasks, size_t worker, size_t stage_index,
                    executor *engine)
{
    return schedule_claim((schedule *)base, tasks, worker, stage_index, engine->task_room);
}

static polya_status accept(fault *why, task_source *base, size_t worker, size_t stage_index,
                           executor *engine, step_report *report, double seconds)
{
    (void)engine;
    return schedule_accept(why, (schedule *)base, worker, stage_index, report, seconds);
}

polya_status schedule_start(fault *why, schedule *scheduler, ledger *state, size_t worker_count)
{
    *scheduler = (schedule){
        .base = {choose_stage, claim, accept}, .state = state, .worker_count = worker_count};
    for (size_t i = 0; i < state->stage_count; i++) {
        scheduler->paces[i].workers = calloc(worker_count, sizeof(worker_pace));
        if (!scheduler->paces[i].workers)
            return OUT_OF_MEMORY(why);
    }
    return POLYA_OK;
}

void schedule_clear(schedule *scheduler)
{
    for (size_t i = 0; i < MAX_STAGES; i++)
        free(scheduler->paces[i].workers);
    *scheduler = (schedule){0};
}

void schedule_weigh(schedule *scheduler, const plan *work)
{
    const ledger *state = scheduler->state;
    for (size_t i = 0; i < work->stage_count; i++) {
        const double *weights = work->task_weights[i];
        stage_pace *pace = &scheduler->paces[i];
        for (uint64_t place = 0; weights && place < ledger_places(state, i); place++) {
            const double weight = weights[place * state->share.count + state->share.index];
            pace->weight += weight;
            if (ranges_next_absent(&state->stages[i].finished, place) == place)
                pace->weight_at_start += weight;
        }
    }
}

size_t schedule_held(const schedule *scheduler, size_t worker, size_t stage_index)
{
    return scheduler->paces[stage_index].workers[worker].held;
}

static uint64_t unclaimed(const schedule *scheduler, size_t stage_index)
{
    return ledger_places(scheduler->state, stage_index) -
           scheduler->state->stages[stage_index].finished.members -
           scheduler->paces[stage_index].held;
}

size_t schedule_choose_stage(schedule *scheduler, size_t worker)
{
    size_t chosen = NO_WORK_LEFT;
    double least = 0;
    for (size_t i = 0; i < scheduler->state->stage_count; i++) {
        const stage_pace *pace = &scheduler->paces[i];
        worker_pace *own = &pace->workers[worker];
        own->has_retired |= share_should_retire(own, pace->workers, scheduler->worker_count,
                                                unclaimed(scheduler, i));
        if (own->has_retired || (own->held == 0 && unclaimed(scheduler, i) == 0))
            continue;
        const double advance = (double)pace->finished / (double)ledger_places(scheduler->state, i);
        if (chosen == NO_WORK_LEFT || advance < least) {
            chosen = i;
            least = advance;
        }
    }
    return chosen;
}

size_t schedule_claim(schedule *scheduler, uint64_t *tasks, size_t worker, size_t stage_index,
                      size_t most)
{
    stage_pace *pace = &scheduler->paces[stage_index];
    worker_pace *own = &pace->workers[worker];
    const shard share = scheduler->state->share;
    const uint64_t left = unclaimed(scheduler, stage_index);
    const size_t count = smaller(smaller(most, left),
                                 share_limit(own, pace->workers, scheduler->worker_count, left));
    for (size_t i = 0; i < count; i++) {
        const uint64_t place =
            ranges_next_absent(&scheduler->state->stages[stage_index].finished, pace->next_place);
        tasks[i] = place * share.count + share.index;
        pace->next_place = place + 1;
    }
    own->held += count;
    pace->held += count;
    return count;
}

polya_status schedule_accept(fault *why, schedule *scheduler, size_t worker, size_t stage_index,
                             step_report *report, double seconds)
{
    stage_pace *pace = &scheduler->paces[stage_index];
    const shard share = scheduler->state->share;
    uint64_t *places = report->finished;
    worker_pace *own = &pace->workers[worker];
    bool were_handed_out = report->finished_count <= own->held;
    for (size_t i = 0; i < report->finished_count; i++) {
        were_handed_out &= places[i] % share.count == share.index;
        places[i] /= share.count;
        were_handed_out &= places[i] < pace->next_place;
    }
    qsort(places, report->finished_count, sizeof *places, compare_uint64);
    if (!were_handed_out || !ranges_add(&scheduler->state->stages[stage_index].finished, places,
                                        report->finished_count))
        return fail_stray_task(why);
    if (!sums_add_all(&scheduler->state->total, &report->gained)) {
        scheduler->is_torn = true;
        return OUT_OF_MEMORY(why);
    }
    pace->finished += report->finished_count;
    pace->under_way = pace->under_way + report->under_way - own->under_way;
    pace->held -= report->finished_count;
    pace->busy_seconds += seconds;
    pace->weight_done += report->weight_done;
    scheduler->is_short_of_memory |= report->is_short_of_memory;
    if (report->finished_count > 0)
        pace->last_finish = pace->busy_seconds;
    worker_pace_add_step(own, report->finished_count, report->under_way, seconds);
    return POLYA_OK;
}

/* Tasks come in shuffled order, so those done so far are a fair sample of their stage.
 * One under way counts as half done. Before any has finished, each takes at least the time that
 * those under way have had. Tasks with weights tell their own progress instead. */
outlook schedule_outlook(const schedule *scheduler)
{
    outlook view = {.is_short_of_memory = scheduler->is_short_of_memory};
    double whole = 0;
    double left = 0;
    double least_unknown = 0;
    bool is_known = true;
    for (size_t i = 0; i < scheduler->state->stage_count; i++) {
        const stage_pace *pace = &scheduler->paces[i];
        const uint64_t places = ledger_places(scheduler->state, i);
        const uint64_t unfinished = places - scheduler->state->stages[i].finished.members;
        view.tasks_left += unfinished;
        view.tasks_sampled += pace->finished;
        if (pace->weight_done > 0) {
            const double weight_seconds = pace->busy_seconds / pace->weight_done;
            /* A task is not shared, so some workers may have none. */
            const double crowding =
                fmax((double)scheduler->worker_count / (double)larger(unfinished, 1), 1);
            view.has_long_tasks = true;
            whole += weight_seconds * pace->weight * crowding;
            left += weight_seconds * fmax(pace->weight_at_start - pace->weight_done, 0) * crowding;
            continue;
        }
        view.is_lower_bound |= unfinished > 0 && 2 * pace->last_finish <= pace->busy_seconds;
        if (pace->finished == 0) {
            is_known &= unfinished == 0;
            if (pace->under_way > 0)
                least_unknown += pace->busy_seconds / (double)pace->under_way *
                                 (double)(unfinished - pace->under_way);
            continue;
        }
        const double begun = 0.5 * (double)pace->under_way;
        const double task_seconds = pace->busy_seconds / ((double)pace->finished + begun);
        whole += task_seconds * (double)places;
        left += task_seconds * ((double)unfinished - begun);
    }
    view.fraction = is_known && whole > 0 ? 1 - left / whole : 0;
    view.seconds_left = is_known ? left / (double)scheduler->worker_count : -1;
    view.least_seconds_left = (left + least_unknown) / (double)scheduler->worker_count;
    return view;
}
