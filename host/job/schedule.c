#include "job/schedule.h"

#include "base/array.h"

#include <stdlib.h>

static uint64_t next_free_place(const schedule *board, size_t stage_index)
{
    return ranges_next_absent(&board->book->stages[stage_index].finished,
                              board->paces[stage_index].next_place);
}

size_t schedule_choose_stage(const schedule *board, const size_t held[MAX_STAGES])
{
    size_t chosen = MAX_STAGES;
    double least = 0;
    for (size_t i = 0; i < board->book->stage_count; i++) {
        const uint64_t places = ledger_places(board->book, i);
        if (held[i] == 0 && next_free_place(board, i) >= places)
            continue;
        const double advance = (double)board->paces[i].finished / (double)places;
        if (chosen == MAX_STAGES || advance < least) {
            chosen = i;
            least = advance;
        }
    }
    return chosen;
}

size_t schedule_claim(schedule *board, uint64_t *tasks, size_t stage_index, size_t most)
{
    const shard share = board->book->share;
    const uint64_t places = ledger_places(board->book, stage_index);
    size_t count = 0;
    while (count < most) {
        const uint64_t place = next_free_place(board, stage_index);
        if (place >= places)
            break;
        tasks[count++] = place * share.count + share.index;
        board->paces[stage_index].next_place = place + 1;
    }
    return count;
}

polya_status schedule_book(fault *why, schedule *board, size_t stage_index, step_report *report,
                           size_t was_under_way, double seconds)
{
    stage_pace *pace = &board->paces[stage_index];
    const shard share = board->book->share;
    uint64_t *places = report->finished;
    bool were_handed_out = true;
    for (size_t i = 0; i < report->finished_count; i++) {
        were_handed_out &= places[i] % share.count == share.index;
        places[i] /= share.count;
        were_handed_out &= places[i] < pace->next_place;
    }
    qsort(places, report->finished_count, sizeof *places, compare_uint64);
    if (!were_handed_out ||
        !ranges_add(&board->book->stages[stage_index].finished, places, report->finished_count))
        return FAIL(why, POLYA_EDEVICE,
                    "a device reported a task twice, or one that it was not given; run `polya "
                    "devices --test`");
    if (!sums_add_all(&board->book->total, &report->gained)) {
        board->is_torn = true;
        return OUT_OF_MEMORY(why);
    }
    pace->finished += report->finished_count;
    pace->under_way = pace->under_way + report->under_way - was_under_way;
    pace->busy_seconds += seconds;
    return POLYA_OK;
}

/* Tasks come in shuffled order, so those done so far are a fair sample of their stage.
 * One under way counts as half done. */
outlook schedule_outlook(const schedule *board, size_t device_count)
{
    outlook view = {0};
    double whole = 0;
    double left = 0;
    bool is_known = true;
    for (size_t i = 0; i < board->book->stage_count; i++) {
        const stage_pace *pace = &board->paces[i];
        const uint64_t places = ledger_places(board->book, i);
        const uint64_t unfinished = places - board->book->stages[i].finished.members;
        view.tasks_left += unfinished;
        view.tasks_sampled += pace->finished;
        if (pace->finished == 0) {
            is_known &= unfinished == 0;
            continue;
        }
        const double begun = 0.5 * (double)pace->under_way;
        const double task_seconds = pace->busy_seconds / ((double)pace->finished + begun);
        whole += task_seconds * (double)places;
        left += task_seconds * ((double)unfinished - begun);
    }
    view.fraction = is_known && whole > 0 ? 1 - left / whole : 0;
    view.seconds_left = is_known ? left / (double)device_count : -1;
    return view;
}
