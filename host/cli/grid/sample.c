#include "cli/command.h"
#include "cli/output/list.h"
#include "cli/values.h"

#include <polya/grids.h>
#include <polya/sudoku.h>

typedef struct {
    polya_grid_sampler *sampler;
    uint32_t box[2];
} listing;

static polya_status next_grid(polya_context *ctx, const void **item, void *state)
{
    const listing *self = state;
    const uint8_t *grid = NULL;
    const polya_status status = polya_grid_sampler_next(ctx, &grid, self->sampler);
    *item = grid;
    return status;
}

static exit_code write_grid(stream *out, const void *item, void *state)
{
    const listing *self = state;
    const uint8_t *digits = item;
    const uint32_t side = self->box[0] * self->box[1];
    char line[POLYA_MAX_SUDOKU_CELLS + 1] = {0};
    for (uint32_t cell = 0; cell < side * side; cell++)
        line[cell] = (char)('0' + digits[cell]);
    return stream_write_line(out, line);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    listing self = {.box = {3, 3}};
    uint64_t count = 1;
    uint64_t seed = 1;
    exit_code code = stream_check(ctx, args);
    if (code == EXIT_DONE)
        code = read_box(self.box, option_value(args, &box_option));
    if (code == EXIT_DONE)
        code = read_option_long(&count, args, &count_option);
    if (code == EXIT_DONE)
        code = read_option_long(&seed, args, &seed_option);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_grid_sampler_open(ctx, &self.sampler, self.box[0],
                                                          self.box[1], count, seed));
    if (code == EXIT_DONE)
        code = list_print(ctx, args, (list_source){&self, next_grid, write_grid});
    polya_grid_sampler_free(self.sampler);
    return code;
}

const command grids_sample_command = {
    .name = "grids sample",
    .operands = "",
    .options = COMMAND_OPTIONS(&count_option, &seed_option, &box_option, &output_option),
    .summary = "draw uniform random Sudoku solution grids",
    .details =
        "Boxes are 3x3, 2x2, 2x3 or 2x4. Every grid has exactly the same chance, and takes a\n"
        "line. With the same seed, a smaller count gives the first of the same grids.",
    .examples = "polya grids sample --count 3 --seed 7\n"
                "  polya grids sample --box 2x3",
    .run = run,
};
