#include "catalog/generator_probe.h"

#include <polya/generate.h>

#include <stdlib.h>

polya_status probe_generator(polya_context *ctx, uint64_t *answer, const char *question)
{
    const box_shape box = probe_box(question);
    char *rest = NULL;
    const uint64_t count = strtoul(question + 3, &rest, 10);
    const uint32_t clues = (uint32_t)strtoul(rest, NULL, 10);
    polya_sudoku_generator *generator = NULL;
    polya_status status =
        polya_sudoku_generator_new(ctx, &generator, box.rows, box.columns, count, 1);
    if (status == POLYA_OK && clues > 0)
        status = polya_sudoku_generator_set_clues(ctx, generator, clues);
    *answer = 0;
    for (const uint8_t *digits = NULL;
         status == POLYA_OK &&
         (status = polya_sudoku_generator_next(ctx, &digits, generator)) == POLYA_OK && digits;)
        for (uint32_t cell = 0; cell < grid_cells(box); cell++)
            *answer += (uint64_t)digits[cell] * (cell + 1);
    polya_sudoku_generator_free(generator);
    return status;
}
