/* Writes the pieces of a puzzle as text. They stand side by side in bands that fit a terminal, and
 * a band's layers follow each other. All else is a comment, so the text is a file of pieces. */
#include "base/text.h"
#include "io/sink.h"
#include "packing/pictures/piece_caption.h"
#include "shape/figure.h"

#include <polya/pictures.h>
#include <string.h>

enum { BAND_WIDTH = 72, COLUMNS_BETWEEN = 2 };

typedef struct {
    size_t first, end; /* Its pieces, in the puzzle's list. */
    cell_list shape;
    uint32_t marks[POLYA_MAX_SHAPE_CELLS];
} band;

/* Takes the pieces that follow the band's, and at least one. */
static void fill_next_band(band *self, const polya_puzzle *puzzle)
{
    int left = 0;
    self->shape.count = 0;
    for (self->first = self->end; self->end < puzzle->listed_count; self->end++) {
        const listed_piece *piece = &puzzle->listed[self->end];
        const int width = piece_form_sides(piece->drawn).at[0];
        if (left > 0 && (left + width > BAND_WIDTH ||
                         self->shape.count + piece->drawn.size > POLYA_MAX_SHAPE_CELLS))
            return;
        for (uint32_t i = 0; i < piece->drawn.size; i++) {
            self->marks[self->shape.count] = piece->mark;
            self->shape.cells[self->shape.count++] =
                cell_sum(piece->drawn.cells[i].at, (cell){{left, 0, 0}});
        }
        left += width + COLUMNS_BETWEEN;
    }
}

/* Then it needs an empty layer above it, or two pieces of one mark might read back as one. */
static bool repeats_a_mark(const band *self, const polya_puzzle *puzzle)
{
    for (size_t own = self->first; own < self->end; own++)
        for (size_t earlier = 0; earlier < self->first; earlier++)
            if (puzzle->listed[earlier].mark == puzzle->listed[own].mark)
                return true;
    return false;
}

static void write_heading(FILE *to, const band *self, const polya_puzzle *puzzle)
{
    const int layers = cells_extent(self->shape.cells, self->shape.count).at[2];
    fprintf(to, "# piece%s %zu", self->end - self->first > 1 ? "s" : "", self->first + 1);
    if (self->end - self->first > 1)
        fprintf(to, " to %zu", self->end);
    fprintf(to, " of %zu", puzzle->listed_count);
    if (layers > 1)
        fprintf(to, ", in %d layers from the top", layers);
    fputc('\n', to);
    for (size_t i = self->first; i < self->end; i++) {
        const piece_caption caption = piece_caption_of(&puzzle->listed[i]);
        if (strcmp(caption.text, text_of_character(puzzle->listed[i].mark).text) != 0)
            fprintf(to, "# %s\n", caption.text);
    }
}

polya_status polya_puzzle_write_pieces(polya_context *ctx, FILE *to, const char *name,
                                       const polya_puzzle *puzzle)
{
    band next = {0};
    polya_status status = puzzle_require_pieces(&ctx->why, puzzle);
    while (status == POLYA_OK && next.end < puzzle->listed_count && !ferror(to)) {
        fill_next_band(&next, puzzle);
        if (next.first > 0)
            fputs(repeats_a_mark(&next, puzzle) ? "\n.\n\n" : "\n", to);
        write_heading(to, &next, puzzle);
        if (!figure_write(to, &next.shape, next.marks))
            status = OUT_OF_MEMORY(&ctx->why);
    }
    return sink_finish(&(sink){.why = &ctx->why, .to = to, .name = name}, status);
}
