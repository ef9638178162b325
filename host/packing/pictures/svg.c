/* Draws packings, and the pieces of a puzzle, in SVG. The drawing itself is in shape/picture. */
#include "base/text.h"
#include "packing/pictures/piece_caption.h"
#include "packing/solutions.h"
#include "shape/picture/diagram.h"
#include "shape/picture/palette.h"

#include <inttypes.h>
#include <polya/pictures.h>
#include <string.h>

enum { MOST_SOLUTIONS = 1000, MOST_CELLS = 1 << 19, DIAGRAM_GAP = 130 };

_Static_assert(POLYA_MAX_FIGURE_CELLS <= MOST_SCENE_PIECES, "every cell may be a piece");

typedef struct {
    scene shown;
    piece_look looks[MOST_SCENE_PIECES];
    collage page;
    uint64_t cells_drawn;
} drawing;

static piece_look look_of(uint32_t mark, const char *name)
{
    piece_look look = {.name = name};
    memcpy(look.mark, text_of_character(mark).text, sizeof look.mark);
    return look;
}

/* Readies the scene, once it has its cells. */
static polya_status set_scene(polya_context *ctx, drawing *self, uint32_t piece_count)
{
    self->shown.looks = self->looks;
    self->shown.piece_count = piece_count;
    self->cells_drawn += self->shown.cell_count;
    if (self->cells_drawn > MOST_CELLS)
        return FAIL(&ctx->why, POLYA_ELIMIT,
                    "a sheet may have %d cells, and there are more" ADVICE("; give " LIMIT_SETTING),
                    MOST_CELLS);
    scene_settle(&self->shown);
    scene_lay_flat(&self->shown);
    const polya_status status = scene_check_size(&ctx->why, &self->shown);
    return status != POLYA_OK ? status : context_check_canceled(ctx);
}

static polya_status draw_packing(polya_context *ctx, drawing *self, const polya_puzzle *puzzle,
                                 const packing *found, const char *title)
{
    scene *shown = &self->shown;
    shown->cell_count = puzzle->cell_count;
    for (uint32_t i = 0; i < puzzle->cell_count; i++)
        shown->cells[i] = (scene_cell){puzzle->cells[i].at, EMPTY_CELL, 0};
    for (uint32_t i = 0; i < found->cell_count; i++)
        shown->cells[puzzle_find_cell(puzzle, found->cells[i].at)] =
            (scene_cell){found->cells[i].at, found->cells[i].piece, found->colors[i]};
    for (uint32_t piece = 0; piece < found->piece_count; piece++)
        self->looks[piece] = look_of(found->marks[piece], found->names[piece]);
    const polya_status status = set_scene(ctx, self, found->piece_count);
    if (status != POLYA_OK)
        return status;
    palette_assign(self->looks, shown);
    diagram_of_scene(&self->page, shown, title);
    return POLYA_OK;
}

polya_status polya_packings_draw(polya_context *ctx, uint64_t *count, FILE *to, const char *name,
                                 polya_packings *packings, uint64_t most)
{
    drawing *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    polya_status status = POLYA_OK;
    uint64_t drawn = 0;
    for (const packing *found = NULL;
         status == POLYA_OK && drawn < most &&
         (status = packings_next(packings, &found)) == POLYA_OK && found;
         drawn++) {
        phrase title;
        snprintf(title.text, sizeof title.text, "Solution %" PRIu64, drawn + 1);
        if (drawn == MOST_SOLUTIONS)
            status = FAIL(
                &ctx->why, POLYA_ELIMIT,
                "a sheet may have %d solutions, and there are more" ADVICE("; give " LIMIT_SETTING),
                MOST_SOLUTIONS);
        else
            status = draw_packing(ctx, self, packings_puzzle(packings), found,
                                  most > 1 ? title.text : NULL);
    }
    status = collage_finish(&ctx->why, to, name, &self->page, DIAGRAM_GAP, status);
    *count = status == POLYA_OK ? drawn : *count;
    free(self);
    return status;
}

static polya_status draw_piece(polya_context *ctx, drawing *self, const listed_piece *piece,
                               uint32_t color)
{
    scene *shown = &self->shown;
    shown->cell_count = piece->drawn.size;
    for (uint32_t i = 0; i < piece->drawn.size; i++)
        shown->cells[i] =
            (scene_cell){piece->drawn.cells[i].at, 0, (uint8_t)piece->drawn.cells[i].color};
    self->looks[0] = look_of(piece->mark, piece->name);
    self->looks[0].color = color;
    const polya_status status = set_scene(ctx, self, 1);
    if (status == POLYA_OK)
        diagram_of_piece(&self->page, shown, piece_caption_of(piece).text);
    return status;
}

polya_status polya_puzzle_draw_pieces(polya_context *ctx, FILE *to, const char *name,
                                      const polya_puzzle *puzzle)
{
    drawing *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    polya_status status = puzzle_require_pieces(&ctx->why, puzzle);
    for (uint32_t i = 0; status == POLYA_OK && i < puzzle->listed_count; i++)
        status = draw_piece(ctx, self, &puzzle->listed[i], palette_color(i % PALETTE_SIZE));
    status = collage_finish(&ctx->why, to, name, &self->page, DIAGRAM_GAP, status);
    free(self);
    return status;
}
