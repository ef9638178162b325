#include "sudoku/long_count.h"

#include "base/text.h"
#include "cover/dlx.h"
#include "cover/long_search.h"
#include "sudoku/sat_count.h"
#include "sudoku/sat_formula.h"

#include <polya/sudoku.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

/* An estimate takes time, so each comes twice as late as the one before. */
static const double FIRST_LOOK_SECONDS = 1;

/* A batch that takes longer has a grid that CaDiCaL would probably settle sooner. */
static const double SAT_ADVICE_SECONDS = 5;

/* Below this, a limit is not what makes a count long. */
enum { HIGH_LIMIT = 1000 };

#define LIMIT_ADVICE ADVICE(". " SETTING("limit", "A limit") " stops a count early")

static bool warn_of_puzzle(const count_watch *self, size_t index, double found, double seconds)
{
    polya_context *ctx = self->progress.ctx;
    const box_shape box = self->request->box;
    const uint32_t *puzzle = self->request->puzzles + index * grid_cells(box);
    polya_cover *cover = NULL;
    if (polya_sudoku_to_cover(ctx, &cover, puzzle, box.rows, box.columns) != POLYA_OK)
        return false;
    uint32_t clues = 0;
    for (size_t cell = 0; cell < grid_cells(box); cell++)
        clues += is_clue(puzzle[cell]);
    const uint64_t limit = self->request->limit;
    phrase subject;
    snprintf(subject.text, sizeof subject.text, "a puzzle of %u clue%s", clues,
             clues == 1 ? "" : "s");
    const long_search search = {subject.text,
                                LIMIT_ADVICE,
                                cover_estimate_size(&cover->problem),
                                limit < UINT64_MAX ? (double)limit : INFINITY,
                                found,
                                seconds};
    polya_cover_free(cover);
    return long_search_warn(ctx, &search);
}

/* The suspect is the unfinished puzzle with the most solutions so far. Other threads may be adding
 * to the counts, and any recent value will do. */
static bool warn_of_most_solutions(const count_watch *self, double seconds)
{
    size_t suspect = 0;
    uint64_t most = 0;
    double found = 0;
    for (size_t i = 0; i < self->count; i++) {
        const uint64_t count = __atomic_load_n(&self->request->counts[i], __ATOMIC_RELAXED);
        found += count == UNSETTLED ? 0 : (double)count;
        if (count > most && count < self->request->limit) {
            suspect = i;
            most = count;
        }
    }
    return most > 0 && warn_of_puzzle(self, suspect, found, seconds);
}

static void look(whole_progress *progress, double seconds, double seconds_left)
{
    count_watch *self = (count_watch *)progress;
    if (self->misses_sat && seconds >= SAT_ADVICE_SECONDS) {
        self->misses_sat = false;
        context_notify(progress->ctx, POLYA_NOTICE_WARNING,
                       "this build has no SAT solver, which is much faster on hard large grids; "
                       "install libcadical-dev and g++, and build again");
    }
    const bool is_limit_high = self->request->limit >= HIGH_LIMIT;
    const bool estimates = is_limit_high && seconds >= self->next_look;
    if (estimates)
        self->next_look = 2 * seconds;
    if ((estimates && warn_of_most_solutions(self, seconds)) ||
        long_search_warn_unsized(progress->ctx, seconds, seconds_left,
                                 is_limit_high ? LIMIT_ADVICE : ""))
        progress->watch = NULL;
}

void count_watch_open(count_watch *self, polya_context *ctx, const solve_request *request,
                      size_t count)
{
    *self = (count_watch){.request = request,
                          .count = count,
                          .next_look = FIRST_LOOK_SECONDS,
                          .misses_sat = sat_suits(request) && !sat_is_built_in()};
    memset(request->counts, 0, count * sizeof *request->counts);
    progress_open(&self->progress, ctx);
    self->progress.watch = look;
}
