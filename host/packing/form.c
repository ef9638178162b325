#include "packing/form.h"

#include "packing/count.h"
#include "packing/piece_sets.h"

static const job_field NUMBER = {.type = FIELD_NUMBER, .most = INT32_MAX};
static const job_field COLOR = {.type = FIELD_NUMBER, .most = MAX_COLOR};

static const job_field PIECE_FIELDS[] = {
    {.name = "cells", .type = FIELD_TEXT, .is_required = true},
    {.name = "least", .type = FIELD_NUMBER, .fallback = "1", .most = INT32_MAX},
    {.name = "most", .type = FIELD_NUMBER, .fallback = "1", .most = INT32_MAX},
    {.name = "colors", .type = FIELD_LIST, .most = POLYA_MAX_SHAPE_CELLS, .inner = &COLOR},
    {0},
};

static const job_field COLORED_FIELDS[] = {
    {.name = "color", .type = FIELD_NUMBER, .is_required = true, .least = 1, .most = MAX_COLOR},
    {.name = "cells", .type = FIELD_TEXT, .is_required = true},
    {0},
};

static const job_field PIECE = {.type = FIELD_OBJECT, .inner = PIECE_FIELDS};
static const job_field SIDE = {.type = FIELD_NUMBER, .least = 1, .most = POLYA_MAX_FIGURE_CELLS};
static const job_field COLORED = {.type = FIELD_OBJECT, .inner = COLORED_FIELDS};
static const job_field RULE = {.type = FIELD_LIST, .least = 2, .most = 2, .inner = &COLOR};
static const job_field CELLS = {.type = FIELD_TEXT};

/* In the order in which puzzle_from_json() reads them. */
static const job_field FIELDS[] = {
    {.name = "no_flip", .type = FIELD_FLAG},
    {.name = "distinct", .type = FIELD_FLAG},
    {.name = "pieces",
     .type = FIELD_LIST,
     .may_be_text = true,
     .fallback = "\"soma\"",
     .most = POLYA_MAX_FIGURE_CELLS,
     .inner = &PIECE},
    {.name = "cells", .type = FIELD_TEXT},
    {.name = "optional", .type = FIELD_TEXT},
    {.name = "box", .type = FIELD_LIST, .least = 3, .most = 3, .inner = &SIDE},
    {.name = "placed", .type = FIELD_LIST, .most = POLYA_MAX_FIGURE_CELLS, .inner = &CELLS},
    {.name = "placed_pieces", .type = FIELD_LIST, .most = POLYA_MAX_FIGURE_CELLS, .inner = &NUMBER},
    {.name = "holes", .type = FIELD_LIST, .least = 2, .most = 2, .inner = &NUMBER},
    {.name = "colors", .type = FIELD_LIST, .most = POLYA_MAX_FIGURE_CELLS, .inner = &COLORED},
    {.name = "color_rules", .type = FIELD_LIST, .most = MAX_COLOR * MAX_COLOR, .inner = &RULE},
    {.name = "up_to",
     .type = FIELD_TEXT,
     .fallback = "\"rotation-reflection\"",
     .choices = up_to_names,
     .choice_count = UP_TO_SENSES},
    {0},
};

/* Reads the puzzle again with each further field, so that a refusal can name the one at fault. The
 * caller frees the puzzle, even after a failure. */
static polya_status read_puzzle(polya_context *ctx, polya_puzzle **puzzle,
                                const json_t *description)
{
    json_t *so_far = json_object();
    polya_status status = POLYA_OK;
    for (const job_field *field = FIELDS; status == POLYA_OK && field->name; field++) {
        json_t *value = json_object_get(description, field->name);
        if (!value)
            continue;
        polya_puzzle_free(*puzzle);
        *puzzle = NULL;
        status = json_object_set(so_far, field->name, value) == 0
                     ? field_blame(&ctx->why, field->name, puzzle_from_json(ctx, puzzle, so_far))
                     : OUT_OF_MEMORY(&ctx->why);
    }
    json_decref(so_far);
    return status;
}

static polya_status construct(polya_context *ctx, polya_job **job, const json_t *description)
{
    const char *set = json_string_value(json_object_get(description, "pieces"));
    if (set && !piece_set_is_named(set))
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "field 'pieces': '%.40s' is neither a named set, such as soma or pentomino, "
                    "nor letters of " SOMA_LETTERS,
                    set);
    const size_t up_to = description_choice(description, "up_to", up_to_names, UP_TO_SENSES);
    polya_puzzle *puzzle = NULL;
    polya_status status = read_puzzle(ctx, &puzzle, description);
    if (status == POLYA_OK)
        status = field_blame(&ctx->why, field_is_given(description, "box") ? "box" : "cells",
                             polya_packing_job_new(ctx, job, puzzle, (polya_up_to)up_to));
    polya_puzzle_free(puzzle);
    return status;
}

const job_form packing_form = {&packing_count_kind, FIELDS, construct};
