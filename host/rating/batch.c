#include "rating/batch.h"

#include "base/array.h"
#include "base/meter.h"
#include "base/progress.h"
#include "job/launch/thread_pool.h"
#include "sudoku/solver.h"

#include <stdlib.h>

enum { MOST_THREADS = 1024 };

static const double LOOK_SECONDS = 0.02;
static const double SOLVING_SHARE = 0.01; /* Of the progress. */

typedef struct {
    model links;
    rating_request asked;
    const step_listener *listener;
    const uint32_t *puzzles;
    size_t count;
    uint64_t *solution_counts;
    uint8_t *solutions;
    int32_t *ratings;
    atomic_size_t next, done;
    const atomic_bool *is_stopped;
} batch;

static void rate_puzzles(void *shared, size_t thread)
{
    (void)thread;
    batch *self = shared;
    searcher own = {.links = &self->links, .is_stopped = self->is_stopped};
    for (size_t i = self->next++; i < self->count && !*self->is_stopped;
         i = self->next++, self->done++)
        self->ratings[i] = self->solution_counts[i] == 0 ? POLYA_RATED_NONE
                           : self->solution_counts[i] > 1
                               ? POLYA_RATED_MULTIPLE
                               : rate_puzzle(&own, self->asked, self->puzzles + i * CELLS,
                                             self->solutions + i * CELLS, self->listener);
}

static polya_status run_threads(polya_context *ctx, batch *self)
{
    const size_t wanted = smaller(smaller(context_threads(ctx), MOST_THREADS), self->count);
    thread_pool *threads = thread_pool_new(wanted);
    if (!threads)
        return OUT_OF_MEMORY(&ctx->why);
    self->is_stopped = thread_pool_stop_flag(threads);
    meter progress = meter_start(ctx, (double)self->count);
    polya_status status = thread_pool_start(threads, wanted, rate_puzzles, self) > 0
                              ? meter_set(&progress, 0)
                              : FAIL(&ctx->why, POLYA_ENOMEM, "cannot start a thread");
    while (status == POLYA_OK && !thread_pool_wait(threads, LOOK_SECONDS))
        status = meter_set(&progress, (double)self->done);
    thread_pool_free(threads);
    if (status == POLYA_OK)
        meter_finish(&progress);
    return status;
}

polya_status rate_batch(polya_context *ctx, int32_t *ratings, polya_sudoku_solver *solver,
                        const uint32_t *puzzles, size_t count, rating_request asked,
                        const step_listener *listener)
{
    if (solver_box(solver).rows != 3 || solver_box(solver).columns != 3)
        return FAIL(&ctx->why, POLYA_EINPUT, "ratings are for 9x9 puzzles");
    if ((unsigned)asked.rating > POLYA_RATING_DEPTH || asked.max_length > POLYA_MAX_CHAIN_LENGTH)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "a rating is W, B, BxB or depth, with chains of at most %d",
                    POLYA_MAX_CHAIN_LENGTH);
    if (count == 0)
        return POLYA_OK;
    batch self = {.asked = asked,
                  .listener = listener,
                  .puzzles = puzzles,
                  .count = count,
                  .solution_counts = calloc(count, sizeof(uint64_t) + CELLS)};
    if (!self.solution_counts)
        return OUT_OF_MEMORY(&ctx->why);
    self.solutions = (uint8_t *)(self.solution_counts + count);
    self.ratings = ratings;
    model_fill(&self.links);
    whole_progress progress;
    progress_open(&progress, ctx);
    progress_next_part(&progress, SOLVING_SHARE);
    polya_status status =
        polya_sudoku_solve(ctx, self.solution_counts, self.solutions, solver, puzzles, count, 2);
    progress_next_part(&progress, 1);
    if (status == POLYA_OK)
        status = run_threads(ctx, &self);
    progress_close(&progress, status == POLYA_OK);
    free(self.solution_counts);
    return status;
}

polya_status polya_sudoku_rate(polya_context *ctx, int32_t *ratings, polya_sudoku_solver *solver,
                               const uint32_t *puzzles, size_t count, polya_rating rating,
                               uint32_t max_length)
{
    return rate_batch(ctx, ratings, solver, puzzles, count, (rating_request){rating, max_length},
                      NULL);
}

bool polya_sudoku_apply_singles(uint32_t *puzzle)
{
    model links;
    state of;
    model_fill(&links);
    const bool is_sound = state_start(&links, &of, puzzle);
    for (uint32_t cell = 0; is_sound && cell < CELLS; cell++)
        puzzle[cell] = of.live[cell];
    return is_sound;
}
