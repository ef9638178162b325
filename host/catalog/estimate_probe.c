#include "catalog/estimate_probe.h"

#include <stdlib.h>

polya_status probe_start_samples(polya_context *ctx, minimal_samples *samples, uint64_t *count,
                                 const char *question)
{
    polya_sudoku_estimate request = {.box = probe_box(question), .seed = 1};
    char *rest = NULL;
    const uint64_t first = strtoull(question + 3, &rest, 10);
    *count = strtoull(rest, &rest, 10);
    const uint32_t size = (uint32_t)strtoul(rest, &rest, 10);
    request.has_pattern = *rest != '\0';
    for (size_t cell = 0; request.has_pattern && rest[1 + cell]; cell++)
        request.pattern[cell] = rest[1 + cell] == 'x';
    const polya_status status = minimal_samples_start(ctx, samples, &request);
    samples->count = first;
    samples->tables.fillings.draws = size;
    for (size_t clues = 0; clues <= MOST_ROOT_CLUES; clues++)
        samples->tables.deletions.populations[clues] = size;
    return status;
}

polya_status probe_minimal_samples(polya_context *ctx, uint64_t *answer, const char *question)
{
    minimal_samples samples;
    uint64_t count = 0;
    polya_status status = probe_start_samples(ctx, &samples, &count, question);
    if (status == POLYA_OK)
        status = minimal_samples_add(ctx, &samples, count, NULL, 0);
    mpz_t sum;
    mpz_init(sum);
    sums_get(sum, &samples.total, "%u", VALUE_TOTAL);
    *answer = mpz_get_ui(sum);
    mpz_clear(sum);
    minimal_samples_clear(&samples);
    return status;
}
