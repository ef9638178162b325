/* A puzzle in a job's description: "pieces", each with its "cells", "least" and "most"; "cells" and
 * "optional" of the figure; and "placed", the cells of each pre-placed piece. Cells are text.
 * Known answers also name a set of "pieces", and give a "box". */
#include "job/job.h"
#include "packing/piece_sets.h"

/* NULL when memory runs out. */
static json_t *encode_cells(const cell_list *shape)
{
    char *text = malloc(shape->count * sizeof "-1048576,-1048576,-1048576" + 1);
    if (!text)
        return NULL;
    size_t length = 0;
    for (const cell *next = shape->cells; next < shape->cells + shape->count; next++)
        length += (size_t)sprintf(text + length, "%s%d,%d,%d", length > 0 ? " " : "", next->at[0],
                                  next->at[1], next->at[2]);
    json_t *string = json_stringn(text, length);
    free(text);
    return string;
}

/* Those of a pre-placed piece or, for 0, all that are optional or are not. */
static json_t *encode_figure(const polya_puzzle *puzzle, uint32_t fixed_piece, bool are_optional)
{
    cell_list shape;
    shape.count = 0;
    for (const figure_cell *next = puzzle->cells; next < puzzle->cells + puzzle->cell_count; next++)
        if (fixed_piece > 0 ? next->fixed_piece == fixed_piece : next->is_optional == are_optional)
            shape.cells[shape.count++] = next->at;
    return encode_cells(&shape);
}

json_t *puzzle_to_json(const polya_puzzle *puzzle)
{
    json_t *pieces = json_array();
    json_t *placed = json_array();
    int failures = 0;
    for (const piece_shape *next = puzzle->shapes; next < puzzle->shapes + puzzle->shape_count;
         next++) {
        cell_list shape;
        record_decode(&shape, next->form);
        failures |= json_array_append_new(
            pieces, json_pack("{s:o, s:i, s:i}", "cells", encode_cells(&shape), "least",
                              (int)next->least, "most", (int)next->most));
    }
    for (uint32_t piece = 1; piece <= puzzle->fixed_count; piece++)
        failures |= json_array_append_new(placed, encode_figure(puzzle, piece, false));
    json_t *fields = json_pack("{s:o, s:o, s:o, s:o}", "pieces", pieces, "cells",
                               encode_figure(puzzle, 0, false), "optional",
                               encode_figure(puzzle, 0, true), "placed", placed);
    if (failures)
        json_decref(fields);
    return failures ? NULL : fields;
}

static polya_status decode_piece(fault *why, polya_puzzle *puzzle, const json_t *piece)
{
    cell_list shape;
    uint32_t least = 0;
    uint32_t most = 0;
    polya_status status = cell_list_parse(why, &shape, description_text(piece, "cells"));
    if (status == POLYA_OK)
        status = description_number(why, &least, piece, "least", 0, INT32_MAX);
    if (status == POLYA_OK)
        status = description_number(why, &most, piece, "most", 0, INT32_MAX);
    return status != POLYA_OK ? status : puzzle_add_piece(why, puzzle, 0, &shape, least, most);
}

/* The caller frees the puzzle, even after a failure. */
polya_status puzzle_from_json(polya_context *ctx, polya_puzzle **puzzle, const json_t *fields)
{
    const json_t *pieces = json_object_get(fields, "pieces");
    const json_t *placed = json_object_get(fields, "placed");
    cell_list shape;
    polya_status status = polya_puzzle_new(ctx, puzzle);
    const char *set = description_text(fields, "pieces");
    if (status == POLYA_OK && polya_piece_set_is_known(set))
        status = piece_set_add(&ctx->why, *puzzle, set);
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(pieces); i++)
        status = decode_piece(&ctx->why, *puzzle, json_array_get(pieces, i));
    for (int is_optional = 0; status == POLYA_OK && is_optional < 2; is_optional++) {
        status = cell_list_parse(&ctx->why, &shape,
                                 description_text(fields, is_optional ? "optional" : "cells"));
        for (uint32_t i = 0; status == POLYA_OK && i < shape.count; i++)
            status = puzzle_add_cell(&ctx->why, *puzzle, shape.cells[i], is_optional);
    }
    int box[3];
    if (status == POLYA_OK &&
        json_unpack(json_object_get(fields, "box"), "[iii]", box, box + 1, box + 2) == 0)
        status = polya_puzzle_add_box(ctx, *puzzle, (uint32_t)box[0], (uint32_t)box[1],
                                      (uint32_t)box[2]);
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(placed); i++) {
        const char *text = json_string_value(json_array_get(placed, i));
        status = cell_list_parse(&ctx->why, &shape, text ? text : "");
        if (status == POLYA_OK)
            status = puzzle_place(&ctx->why, *puzzle, &shape);
    }
    return status;
}
