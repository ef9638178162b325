/* The puzzles of a generator are those of its successful attempts, in the order of their numbers.
 */
#include "base/meter.h"
#include "generate/attempt_stage.h"

#include <polya/generate.h>

#include <inttypes.h>
#include <stdlib.h>

/* It gives up once it has made so many attempts for each puzzle, and for the next. */
enum { ATTEMPTS_PER_PUZZLE = 500 };

struct polya_sudoku_generator {
    generate_request request;
    uint64_t count, given, attempts;
    mpz_t total;    /* The count again, for the stream's progress. */
    meter progress; /* The stream is never read to its end, so this reports that. */
    bool has_started;
    polya_status status;
    record_stream *stream;
    const uint8_t *block; /* The unread records. */
    size_t block_length;
    attempt_record last;
};

polya_status polya_sudoku_generator_new(polya_context *ctx, polya_sudoku_generator **generator,
                                        uint32_t box_rows, uint32_t box_columns, uint64_t count,
                                        uint64_t seed)
{
    generate_request request;
    const polya_status status =
        request_init(&ctx->why, &request, (box_shape){box_rows, box_columns}, seed);
    if (status != POLYA_OK)
        return status;
    if (count > MAX_TASKS / ATTEMPTS_PER_PUZZLE)
        return FAIL(&ctx->why, POLYA_ELIMIT, "at most %" PRIu64 " puzzles are generated at once",
                    MAX_TASKS / ATTEMPTS_PER_PUZZLE);
    polya_sudoku_generator *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    *self = (polya_sudoku_generator){.request = request, .count = count};
    mpz_init_set_ui(self->total, count);
    *generator = self;
    return POLYA_OK;
}

void polya_sudoku_generator_free(polya_sudoku_generator *generator)
{
    if (!generator)
        return;
    record_stream_close(generator->stream);
    mpz_clear(generator->total);
    free(generator);
}

static polya_status refuse_late_setting(polya_context *ctx)
{
    return FAIL(&ctx->why, POLYA_EINPUT, "a generator takes no setting after its first puzzle");
}

polya_status polya_sudoku_generator_set_clues(polya_context *ctx, polya_sudoku_generator *generator,
                                              uint32_t clues)
{
    return generator->has_started ? refuse_late_setting(ctx)
                                  : request_set_clues(&ctx->why, &generator->request, clues);
}

polya_status polya_sudoku_generator_set_symmetry(polya_context *ctx,
                                                 polya_sudoku_generator *generator,
                                                 const char *name)
{
    return generator->has_started ? refuse_late_setting(ctx)
                                  : request_set_symmetry(&ctx->why, &generator->request, name);
}

polya_status polya_sudoku_generator_set_pattern(polya_context *ctx,
                                                polya_sudoku_generator *generator,
                                                const uint8_t *pattern)
{
    return generator->has_started ? refuse_late_setting(ctx)
                                  : request_set_pattern(&ctx->why, &generator->request, pattern);
}

polya_status polya_sudoku_generator_allow_redundant(polya_context *ctx,
                                                    polya_sudoku_generator *generator)
{
    return generator->has_started ? refuse_late_setting(ctx)
                                  : request_allow_redundant(&ctx->why, &generator->request);
}

/* Without a core, every attempt succeeds. */
static polya_status start(polya_context *ctx, polya_sudoku_generator *self)
{
    const generate_request *request = &self->request;
    self->has_started = true;
    self->progress = meter_start(ctx, (double)self->count);
    const polya_status status = request_check_reach(&ctx->why, request);
    if (status != POLYA_OK)
        return status;
    list_plan list = attempt_list_plan(
        &self->request, self->count * (request->shared.has_core ? ATTEMPTS_PER_PUZZLE : 1));
    list.total = self->total;
    list.items = "puzzles";
    return record_stream_open(ctx, &self->stream, &list, NULL);
}

static polya_status give_up(polya_context *ctx, const polya_sudoku_generator *self)
{
    return FAIL(&ctx->why, POLYA_ELIMIT,
                "gave up after %" PRIu64 " attempts, with %" PRIu64 " of %" PRIu64
                " puzzles; such puzzles are rare, or there are none",
                self->attempts, self->given, self->count);
}

static polya_status find_next(polya_context *ctx, polya_sudoku_generator *self)
{
    do {
        if (self->attempts == (self->given + 1) * ATTEMPTS_PER_PUZZLE)
            return give_up(ctx, self);
        const polya_status status =
            self->block_length > 0 ? POLYA_OK
                                   : record_stream_next_block(self->stream, &self->block,
                                                              &self->block_length, self->given);
        if (status != POLYA_OK)
            return status;
        self->last = *(const attempt_record *)self->block;
        self->block += sizeof self->last;
        self->block_length -= sizeof self->last;
        self->attempts++;
    } while (self->last.outcome != ATTEMPT_FOUND);
    if (++self->given < self->count)
        return POLYA_OK;
    const polya_status status = meter_set(&self->progress, (double)self->count);
    if (status == POLYA_OK)
        meter_finish(&self->progress);
    return status;
}

polya_status polya_sudoku_generator_next(polya_context *ctx, const uint8_t **digits,
                                         polya_sudoku_generator *generator)
{
    *digits = NULL;
    if (generator->status != POLYA_OK || generator->given == generator->count)
        return generator->status;
    polya_status status = generator->has_started ? POLYA_OK : start(ctx, generator);
    if (status == POLYA_OK)
        status = find_next(ctx, generator);
    if (status == POLYA_OK)
        *digits = generator->last.digits;
    if (status != POLYA_OK || generator->given == generator->count) {
        /* Devices would work on at attempts that nobody reads. */
        record_stream_close(generator->stream);
        generator->stream = NULL;
    }
    return generator->status = status;
}
