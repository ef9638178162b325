#include "estimate/request.h"

#include "grid/bands.h"
#include "job/rounds.h"

#include "estimate/minimal_layout.h"

#include <inttypes.h>
#include <stdlib.h>

/* No 9x9 puzzle has fewer (McGuire, Tugemann and Civario). Others need all digits but one. */
enum { LEAST_NINE_CLUES = 17 };

static const double USUAL_ERROR = 0.02;
static const double MOST_ERROR = 0.2;

polya_status polya_sudoku_estimate_new(polya_context *ctx, polya_sudoku_estimate **request,
                                       uint32_t box_rows, uint32_t box_columns, uint64_t seed)
{
    const box_shape box = {box_rows, box_columns};
    const polya_status status = band_check_box(&ctx->why, box, "sampled");
    if (status != POLYA_OK)
        return status;
    polya_sudoku_estimate *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    *self = (polya_sudoku_estimate){.box = box, .seed = seed, .error = USUAL_ERROR};
    *request = self;
    return POLYA_OK;
}

void polya_sudoku_estimate_free(polya_sudoku_estimate *request)
{
    free(request);
}

polya_status polya_sudoku_estimate_set_clues(polya_context *ctx, polya_sudoku_estimate *request,
                                             uint32_t clues)
{
    const uint32_t cells = grid_cells(request->box);
    const uint32_t most = cells < MOST_MINIMAL_CLUES ? cells : MOST_MINIMAL_CLUES;
    const uint32_t least = cells == 81 ? LEAST_NINE_CLUES : grid_side(request->box) - 1;
    if (clues < least || clues > most)
        return FAIL(&ctx->why, POLYA_ELIMIT,
                    "estimates on this grid are for %u to %u clues, not %u", least, most, clues);
    request->clues = clues;
    request->has_pattern = false;
    return POLYA_OK;
}

polya_status polya_sudoku_estimate_set_pattern(polya_context *ctx, polya_sudoku_estimate *request,
                                               const uint8_t *pattern)
{
    uint32_t clues = 0;
    for (uint32_t cell = 0; cell < grid_cells(request->box); cell++)
        clues += pattern[cell] != 0;
    const polya_status status = polya_sudoku_estimate_set_clues(ctx, request, clues);
    if (status != POLYA_OK)
        return status;
    for (uint32_t cell = 0; cell < grid_cells(request->box); cell++)
        request->pattern[cell] = pattern[cell] != 0;
    request->has_pattern = true;
    return POLYA_OK;
}

polya_status polya_sudoku_estimate_set_error(polya_context *ctx, polya_sudoku_estimate *request,
                                             double error)
{
    if (!(error >= LEAST_ERROR && error <= MOST_ERROR))
        return FAIL(&ctx->why, POLYA_EINPUT, "the relative error must be from 0.000001 to 0.2");
    request->error = error;
    request->samples = 0;
    return POLYA_OK;
}

polya_status polya_sudoku_estimate_set_samples(polya_context *ctx, polya_sudoku_estimate *request,
                                               uint64_t samples)
{
    if (samples < 2 || samples > MAX_TASKS)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "the number of samples must be from 2 to 2^53, not %" PRIu64, samples);
    request->samples = samples;
    return POLYA_OK;
}
