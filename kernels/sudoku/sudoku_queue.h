/* The frame that both Sudoku kernels share; see sudoku_layout.h. */
#ifndef POLYA_KERNELS_SUDOKU_SUDOKU_QUEUE_H
#define POLYA_KERNELS_SUDOKU_SUDOKU_QUEUE_H

#include "common/receipt.h"
#include "sudoku_layout.h"

#define SUDOKU_PARAMETERS                                                                          \
    volatile __global sudoku_batch *batch, __global const uint *restrict positions,                \
        __global uint *restrict splits, volatile __global sudoku_tally *tallies,                   \
        __global uchar *restrict solutions, __global uchar *restrict states

#define SUDOKU_QUEUE(cells)                                                                        \
    {                                                                                              \
        batch, positions, splits, tallies, solutions, batch->given, (cells), 0, false              \
    }

typedef struct {
    volatile __global sudoku_batch *batch;
    __global const uint *positions;
    __global uint *splits;
    volatile __global sudoku_tally *tallies;
    __global uchar *solutions;
    sudoku_request given;
    uint cells;
    uint finished;
    bool is_dry;
} sudoku_queue;

/* Ends a search whose puzzle has enough solutions from earlier launches. */
static void review_search(sudoku_queue *queue, __global sudoku_search *search)
{
    if (search->is_busy && queue->tallies[search->puzzle].wanted == 0) {
        search->is_busy = false;
        queue->finished++;
    }
}

/* Ends the search, starts it on the next position, and returns its cells; or 0 if there is none. */
static __global const uint *take_position(sudoku_queue *queue, __global sudoku_search *search)
{
    queue->finished += search->is_busy;
    for (search->is_busy = false; !queue->is_dry;) {
        const uint place = atomic_inc(&queue->batch->taken);
        queue->is_dry = place >= queue->given.queued;
        __global const uint *position =
            queue->positions + (size_t)(queue->is_dry ? 0 : place) * (1 + queue->cells);
        if (!queue->is_dry && queue->tallies[*position].wanted > 0) {
            *search = (sudoku_search){true, *position, 0, 0};
            return position + 1;
        }
        queue->finished += !queue->is_dry;
    }
    return 0;
}

/* Counts a solution, and drops the search's stack if that is enough. Returns where to write the
 * solution's digits, or 0. */
static __global uchar *count_solution(const sudoku_queue *queue, __global sudoku_search *search)
{
    const uint before = atomic_inc(&queue->tallies[search->puzzle].found);
    if (before + 1 >= queue->tallies[search->puzzle].wanted)
        search->top = search->bottom;
    return before == 0 && queue->given.keeps_solutions
               ? queue->solutions + (size_t)search->puzzle * queue->cells
               : 0;
}

/* At the end of a launch: how many positions the search is to split off, from its bottom. */
static uint count_splits(const sudoku_queue *queue, __global const sudoku_search *search)
{
    if (!search->is_busy)
        return 0;
    atomic_inc(&queue->batch->busy);
    const bool is_dry = atomic_add(&queue->batch->taken, 0) > queue->given.queued;
    return is_dry ? min(search->top - search->bottom, (uint)SUDOKU_SPLITS) : 0;
}

static __global uint *new_split(const sudoku_queue *queue, __global const sudoku_search *search)
{
    __global uint *position =
        queue->splits + (size_t)atomic_inc(&queue->batch->splits) * (1 + queue->cells);
    *position = search->puzzle;
    return position + 1;
}

static void close_queue(const sudoku_queue *queue)
{
    atomic_add(&queue->batch->finished, queue->finished);
    sign_receipt(&queue->batch->receipt);
}

#endif
