/* Rates puzzles on the host's threads, while the caller's reports progress and watches for a
 * cancel. */
#ifndef POLYA_RATING_BATCH_H
#define POLYA_RATING_BATCH_H

#include "base/context.h"
#include "rating/rate.h"

/* A listener is for a batch of one. */
polya_status rate_batch(polya_context *ctx, int32_t *ratings, polya_sudoku_solver *solver,
                        const uint32_t *puzzles, size_t count, rating_request asked,
                        const step_listener *listener);

#endif
