/* Writes packings as layers of letters, which read back as figures with their pieces in place. */
#include "base/text.h"
#include "io/sink.h"
#include "packing/solutions.h"
#include "shape/figure.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_LAYER_PLACES = 1 << 24 };

static polya_status write_layers(fault *why, FILE *to, const packing *found)
{
    cell_list shape;
    uint32_t marks[POLYA_MAX_FIGURE_CELLS];
    cell least = {{0}};
    for (uint32_t i = 0; i < found->cell_count; i++)
        for (int axis = 0; axis < 3; axis++)
            least.at[axis] = found->cells[i].at.at[axis] < least.at[axis]
                                 ? found->cells[i].at.at[axis]
                                 : least.at[axis];
    for (shape.count = 0; shape.count < found->cell_count; shape.count++) {
        shape.cells[shape.count] = cell_difference(found->cells[shape.count].at, least);
        marks[shape.count] = found->marks[found->cells[shape.count].piece];
    }
    const cell sides = cells_extent(shape.cells, shape.count);
    if ((double)sides.at[0] * sides.at[1] * sides.at[2] > MOST_LAYER_PLACES)
        return FAIL(why, POLYA_ELIMIT, "the figure's box is too large to write as layers");
    return figure_write(to, &shape, marks) ? POLYA_OK : OUT_OF_MEMORY(why);
}

/* A name must not end its comment. */
static void write_name(FILE *to, const char *name)
{
    uint32_t code = 0;
    while (*name) {
        name += text_character(&code, name);
        fputs(text_of_character(text_is_control(code) ? ' ' : code).text, to);
    }
}

/* A comment for each piece that its name cannot draw. */
static void write_legend(FILE *to, const packing *found, const polya_puzzle *puzzle)
{
    for (uint32_t piece = 0; piece < found->piece_count; piece++) {
        const listed_piece *listed = &puzzle->listed[found->listed[piece]];
        if (strcmp(listed->name, text_of_character(listed->mark).text) == 0)
            continue;
        fprintf(to, "# %s = ", text_of_character(found->marks[piece]).text);
        write_name(to, listed->name);
        fputc('\n', to);
    }
}

polya_status polya_packings_write(polya_context *ctx, uint64_t *count, FILE *to, const char *name,
                                  polya_packings *packings, uint64_t most)
{
    polya_status status = POLYA_OK;
    uint64_t written = 0;
    for (const packing *found = NULL;
         status == POLYA_OK && written < most && !ferror(to) &&
         (status = packings_next(packings, &found)) == POLYA_OK && found;
         written++) {
        if (most > 1)
            fprintf(to, "%s" FIGURE_HEADING "%" PRIu64 "\n", written > 0 ? "\n" : "", written + 1);
        status = write_layers(&ctx->why, to, found);
        write_legend(to, found, packings_puzzle(packings));
    }
    status = sink_finish(&(sink){.why = &ctx->why, .to = to, .name = name}, status);
    *count = status == POLYA_OK ? written : *count;
    return status;
}
