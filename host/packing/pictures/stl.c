/* Puts the pieces of a packing, or of a puzzle, on a printer's bed. */
#include "packing/pictures/piece_caption.h"
#include "packing/solutions.h"
#include "shape/stl/bed.h"

#include <polya/pictures.h>

static polya_status add_piece(print_bed *bed, const listed_piece *piece, uint32_t copies)
{
    const piece_caption title = piece_title_of(piece);
    if (copies == POLYA_ANY_NUMBER)
        return FAIL(&bed->ctx->why, POLYA_EINPUT,
                    "%s has no limit on its copies, so say how many to print", title.text);
    if (copies == 0)
        return POLYA_OK;
    cell_list cells;
    piece_form_cells(&cells, piece->drawn);
    /* The top layer goes up. Of positions that print equally well, the piece keeps this one. */
    for (uint32_t i = 0; i < cells.count; i++)
        cells.cells[i] = cell_turned(cells.cells[i], (orientation){{0, 1, 2}, {1, -1, -1}});
    bed_turn_to_print(&cells);
    return bed_add(bed, &cells, copies, title.text);
}

static polya_status add_packing(print_bed *bed, const polya_puzzle *puzzle, const packing *found)
{
    polya_status status = POLYA_OK;
    for (size_t listed = 0; status == POLYA_OK && listed < puzzle->listed_count; listed++) {
        uint32_t copies = 0;
        for (uint32_t piece = 0; piece < found->piece_count; piece++)
            copies += found->listed[piece] == listed;
        status = add_piece(bed, &puzzle->listed[listed], copies);
    }
    return status;
}

static polya_status require_piece(const print_bed *bed)
{
    return bed->count > 0 ? POLYA_OK
                          : FAIL(&bed->ctx->why, POLYA_EINPUT, "there is no piece to print");
}

polya_status polya_packings_write_stl(polya_context *ctx, uint64_t *count, FILE *to,
                                      const char *name, polya_packings *packings, double cell_size,
                                      double gap)
{
    print_bed bed;
    const packing *found = NULL;
    polya_status status = bed_start(ctx, &bed, cell_size, gap);
    if (status == POLYA_OK)
        status = packings_next(packings, &found);
    if (status == POLYA_OK && found)
        status = add_packing(&bed, packings_puzzle(packings), found);
    if (status == POLYA_OK && found)
        status = require_piece(&bed);
    status = bed_finish(&bed, &(sink){.why = &ctx->why, .to = to, .name = name}, status);
    if (status == POLYA_OK)
        *count = found != NULL;
    return status;
}

polya_status polya_puzzle_write_pieces_stl(polya_context *ctx, FILE *to, const char *name,
                                           const polya_puzzle *puzzle, double cell_size, double gap)
{
    print_bed bed;
    polya_status status = bed_start(ctx, &bed, cell_size, gap);
    for (size_t i = 0; status == POLYA_OK && i < puzzle->listed_count; i++)
        status = add_piece(&bed, &puzzle->listed[i], puzzle->listed[i].most);
    if (status == POLYA_OK)
        status = require_piece(&bed);
    return bed_finish(&bed, &(sink){.why = &ctx->why, .to = to, .name = name}, status);
}
