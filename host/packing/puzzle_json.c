/* A puzzle in a job's description: "pieces", each with its "cells", "least" and "most"; "cells" and
 * "optional" of the figure; and "placed", the cells of each pre-placed piece. Cells are text.
 * Known answers also name a set of "pieces", and give a "box". form.c lists the other fields. Each
 * is written only if it differs from its default, so that stored descriptions stay equal. */
#include "base/array.h"
#include "job/fields.h"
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

/* Appends to a list, which it starts if need be. As in Jansson, this takes over the value, and 0 is
 * success. */
static int append_to(json_t *object, const char *name, json_t *value)
{
    if (!field_is_given(object, name))
        json_object_set_new(object, name, json_array());
    return json_array_append_new(json_object_get(object, name), value);
}

static int encode_piece(json_t *fields, const piece_shape *shape)
{
    cell_list cells;
    piece_form_cells(&cells, shape->form);
    json_t *piece = json_pack("{s:o, s:i, s:i}", "cells", encode_cells(&cells), "least",
                              (int)shape->least, "most", (int)shape->most);
    const bool has_colors = piece_form_has_colors(shape->form);
    int failures = 0;
    for (uint32_t i = 0; has_colors && i < shape->form.size; i++)
        failures |= append_to(piece, "colors", json_integer(shape->form.cells[i].color));
    return append_to(fields, "pieces", piece) | failures;
}

static int encode_colors(json_t *fields, const polya_puzzle *puzzle)
{
    int failures = 0;
    for (int color = 1; color <= MAX_COLOR; color++) {
        cell_list cells;
        cells.count = 0;
        for (uint32_t i = 0; i < puzzle->cell_count; i++)
            if (puzzle->cells[i].color == color)
                cells.cells[cells.count++] = puzzle->cells[i].at;
        if (cells.count > 0)
            failures |=
                append_to(fields, "colors",
                          json_pack("{s:i, s:o}", "color", color, "cells", encode_cells(&cells)));
        for (uint64_t rest = puzzle->color_rules[color]; rest; rest &= rest - 1)
            failures |=
                append_to(fields, "color_rules", json_pack("[ii]", color, __builtin_ctzll(rest)));
    }
    return failures;
}

static int encode_rules(json_t *fields, const polya_puzzle *puzzle)
{
    int failures = 0;
    if (!puzzle->flips)
        failures |= json_object_set_new(fields, "no_flip", json_true());
    if (puzzle->tells_apart)
        failures |= json_object_set_new(fields, "distinct", json_true());
    for (uint32_t piece = 1; puzzle->tells_apart && piece <= puzzle->fixed_count; piece++)
        failures |= append_to(fields, "placed_pieces", json_integer(puzzle->fixed_shapes[piece]));
    if (puzzle_has_optional_cell(puzzle) &&
        (puzzle->least_holes > 0 || puzzle->most_holes < POLYA_ANY_NUMBER))
        failures |= json_object_set_new(
            fields, "holes", json_pack("[ii]", (int)puzzle->least_holes, (int)puzzle->most_holes));
    return failures;
}

json_t *puzzle_to_json(const polya_puzzle *puzzle)
{
    json_t *fields =
        json_pack("{s:[], s:o, s:o, s:[]}", "pieces", "cells", encode_figure(puzzle, 0, false),
                  "optional", encode_figure(puzzle, 0, true), "placed");
    int failures = 0;
    for (uint32_t shape = 0; shape < puzzle->shape_count; shape++)
        failures |= encode_piece(fields, &puzzle->shapes[shape]);
    for (uint32_t piece = 1; piece <= puzzle->fixed_count; piece++)
        failures |= append_to(fields, "placed", encode_figure(puzzle, piece, false));
    failures |= encode_rules(fields, puzzle);
    failures |= encode_colors(fields, puzzle);
    if (failures)
        json_decref(fields);
    return failures ? NULL : fields;
}

/* UINT32_MAX, which every use refuses, for what is no such number. */
static uint32_t number_in(const json_t *list, size_t index)
{
    const json_t *item = json_array_get(list, index);
    const json_int_t value = json_integer_value(item);
    return json_is_integer(item) && value >= 0 && value <= INT32_MAX ? (uint32_t)value : UINT32_MAX;
}

static polya_status decode_piece(fault *why, polya_puzzle *puzzle, const json_t *fields)
{
    cell_list cells;
    uint8_t colors[POLYA_MAX_SHAPE_CELLS];
    const json_t *listed = json_object_get(fields, "colors");
    piece_spec piece = {.cells = &cells, .colors = listed ? colors : NULL};
    polya_status status = cell_list_parse(why, &cells, description_text(fields, "cells"));
    if (status == POLYA_OK && listed && json_array_size(listed) != cells.count)
        return FAIL(why, POLYA_EINPUT, "a piece of %u cells has %zu colours", cells.count,
                    json_array_size(listed));
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(listed); i++)
        colors[i] = (uint8_t)smaller(number_in(listed, i), UINT8_MAX);
    if (status == POLYA_OK)
        status = description_number(why, &piece.least, fields, "least", 0, INT32_MAX);
    if (status == POLYA_OK)
        status = description_number(why, &piece.most, fields, "most", 0, INT32_MAX);
    return status != POLYA_OK ? status : puzzle_add_piece(why, puzzle, &piece);
}

static polya_status decode_pieces(fault *why, polya_puzzle *puzzle, const json_t *fields)
{
    const char *set = description_text(fields, "pieces");
    const json_t *pieces = json_object_get(fields, "pieces");
    polya_status status = piece_set_is_named(set) ? piece_set_add(why, puzzle, set) : POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(pieces); i++)
        status = decode_piece(why, puzzle, json_array_get(pieces, i));
    return status;
}

static polya_status decode_figure(polya_context *ctx, polya_puzzle *puzzle, const json_t *fields)
{
    cell_list cells;
    polya_status status = POLYA_OK;
    for (int is_optional = 0; status == POLYA_OK && is_optional < 2; is_optional++) {
        status = cell_list_parse(&ctx->why, &cells,
                                 description_text(fields, is_optional ? "optional" : "cells"));
        for (uint32_t i = 0; status == POLYA_OK && i < cells.count; i++)
            status = puzzle_add_cell(
                &ctx->why, puzzle, (figure_cell){.at = cells.cells[i], .is_optional = is_optional});
    }
    int box[3];
    if (status == POLYA_OK &&
        json_unpack(json_object_get(fields, "box"), "[iii]", box, box + 1, box + 2) == 0)
        status =
            polya_puzzle_add_box(ctx, puzzle, (uint32_t)box[0], (uint32_t)box[1], (uint32_t)box[2]);
    return status;
}

/* `shapes` is NULL, or says which of several congruent ones each pre-placed piece has. */
static polya_status decode_placed(fault *why, polya_puzzle *puzzle, const json_t *placed,
                                  const json_t *shapes)
{
    if (shapes && json_array_size(shapes) != json_array_size(placed))
        return FAIL(why, POLYA_EINPUT, "there must be one for each pre-placed piece");
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(placed); i++) {
        const char *text = json_string_value(json_array_get(placed, i));
        cell_list cells;
        uint32_t shape = 0;
        status = cell_list_parse(why, &cells, text ? text : "");
        if (status == POLYA_OK)
            status = puzzle_find_shape(why, &shape, puzzle, &cells);
        while (status == POLYA_OK && shapes && shape < puzzle->shape_count &&
               shape != number_in(shapes, i))
            shape = puzzle_next_twin(puzzle, shape);
        if (status == POLYA_OK)
            status = puzzle_place_shape(why, puzzle, &cells,
                                        shapes ? shape : puzzle_unused_twin(puzzle, shape));
    }
    return status;
}

static polya_status decode_colors(polya_context *ctx, polya_puzzle *puzzle, const json_t *fields)
{
    const json_t *colors = json_object_get(fields, "colors");
    const json_t *rules = json_object_get(fields, "color_rules");
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(colors); i++) {
        const json_t *group = json_array_get(colors, i);
        cell_list cells;
        status = cell_list_parse(&ctx->why, &cells, description_text(group, "cells"));
        for (uint32_t j = 0; status == POLYA_OK && j < cells.count; j++)
            status = polya_puzzle_color_cells(ctx, puzzle, cells.cells[j].at, 1,
                                              field_number(group, "color"));
    }
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i);
        status = polya_puzzle_allow_color(ctx, puzzle, number_in(rule, 0), number_in(rule, 1));
    }
    return status;
}

/* The caller frees the puzzle, even after a failure. */
polya_status puzzle_from_json(polya_context *ctx, polya_puzzle **puzzle, const json_t *fields)
{
    polya_status status = polya_puzzle_new(ctx, puzzle);
    if (status != POLYA_OK)
        return status;
    (*puzzle)->flips = !field_flag(fields, "no_flip");
    (*puzzle)->tells_apart = field_flag(fields, "distinct");
    status = decode_pieces(&ctx->why, *puzzle, fields);
    if (status == POLYA_OK)
        status = decode_figure(ctx, *puzzle, fields);
    if (status == POLYA_OK)
        status = decode_placed(&ctx->why, *puzzle, json_object_get(fields, "placed"),
                               json_object_get(fields, "placed_pieces"));
    const json_t *holes = json_object_get(fields, "holes");
    if (status == POLYA_OK && holes)
        status = polya_puzzle_set_holes(ctx, *puzzle, number_in(holes, 0), number_in(holes, 1));
    return status != POLYA_OK ? status : decode_colors(ctx, *puzzle, fields);
}
