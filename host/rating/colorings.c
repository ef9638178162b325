/* Colourings of marked cells, as an exact cover: each cell once, and each digit at most once a
 * unit. */
#include "job/answer.h"
#include "rating/state.h"

#include <polya/rating.h>

#include <stdio.h>
#include <stdlib.h>

static void write_problem(char *to, const bool *is_marked, uint32_t digit_count)
{
    to += sprintf(to, "start");
    for (uint32_t cell = 0; cell < CELLS; cell++)
        to += is_marked[cell] ? sprintf(to, " c%u", cell) : 0;
    to += sprintf(to, " |");
    for (uint32_t variable = CELLS; variable < VARIABLES; variable++)
        to += sprintf(to, " v%u", variable);
    to += sprintf(to, "\nstart");
    model links;
    model_fill(&links);
    for (uint32_t candidate = 0; candidate < CANDIDATES; candidate++) {
        const uint16_t *in = links.places[candidate].variables;
        if (is_marked[candidate / SIDE] && candidate % SIDE < digit_count)
            to += sprintf(to, "\nc%u v%u v%u v%u", in[0], in[1], in[2], in[3]);
    }
}

polya_status polya_sudoku_count_colorings(polya_context *ctx, mpz_t count, const bool *is_marked,
                                          uint32_t digit_count)
{
    if (digit_count < 1 || digit_count > SIDE)
        return FAIL(&ctx->why, POLYA_EINPUT, "a colouring takes 1 to 9 digits, not %u",
                    digit_count);
    char text[(VARIABLES + CANDIDATES) * sizeof "\nc80 v323 v323 v323"];
    write_problem(text, is_marked, digit_count);
    polya_cover *cover = NULL;
    polya_job *job = NULL;
    polya_status status = polya_cover_parse(ctx, &cover, text);
    if (status == POLYA_OK)
        status = polya_cover_job_new(ctx, &job, cover);
    if (status == POLYA_OK)
        status = job_count(ctx, count, job);
    polya_job_free(job);
    polya_cover_free(cover);
    return status;
}
