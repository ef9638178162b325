/* The progress of a command through all its puzzles. The library reports on each call by itself,
 * and this places those reports in the batch, and the batch in the inputs, so that they never fall.
 */
#ifndef POLYA_CLI_SUDOKU_BATCH_PROGRESS_H
#define POLYA_CLI_SUDOKU_BATCH_PROGRESS_H

#include <polya/context.h>

typedef struct {
    bool is_shown, has_reported;
    bool is_endless;             /* An input had no known length, so puzzles are counted instead. */
    double batch_from, batch_to; /* Within the whole. */
    uint64_t puzzles_before, batch_puzzles;
    double step_from, step_to; /* Of the current call, within the batch. */
    double reached, next_report;
} batch_progress;

void batch_progress_start(batch_progress *self, polya_context *ctx);

/* The next batch ends at this fraction of the whole, which is negative if that is unknown. */
void batch_progress_next(batch_progress *self, size_t puzzles, double end);

/* What follows is this span of the batch's work. */
void batch_progress_step(batch_progress *self, double from, double to);

void batch_progress_end(batch_progress *self, polya_context *ctx, bool is_complete);

#endif
