/* Figures and pieces from files: BurrTools, text in layers, or any file of shapes. */
#include "packing/burrtools.h"
#include "packing/drawn_puzzle.h"
#include "packing/piece_sets.h"

#include <string.h>
#include <unistd.h>

/* Puts the cells in the corner of their box, so that a job does not depend on where they lay. */
static polya_status add_listed_figure(fault *why, polya_puzzle *puzzle, const cell_list *shape)
{
    if (shape->count == 0)
        return FAIL(why, POLYA_EINPUT, "the shape is empty");
    cell least = shape->cells[0];
    for (uint32_t i = 0; i < shape->count; i++) {
        for (uint32_t j = 0; j < i; j++)
            if (cell_compare(shape->cells[i], shape->cells[j]) == 0)
                return FAIL(why, POLYA_EINPUT, "the cell %d,%d,%d is repeated",
                            shape->cells[i].at[0], shape->cells[i].at[1], shape->cells[i].at[2]);
        for (int axis = 0; axis < 3; axis++)
            if (shape->cells[i].at[axis] < least.at[axis])
                least.at[axis] = shape->cells[i].at[axis];
    }
    polya_status status = POLYA_OK;
    for (uint32_t i = 0; status == POLYA_OK && i < shape->count; i++)
        status = puzzle_add_cell(why, puzzle, cell_difference(shape->cells[i], least), false);
    return status;
}

static polya_status refuse_second(polya_shapes *shapes, const figure *drawn,
                                  polya_shapes_format format)
{
    const char *cause = "a figure is one shape, and this file has more";
    if (shapes_are_drawn(format) && format != POLYA_SHAPES_PARAGRAPHS)
        cause = "a second packing; put the one that is meant in a file of its own";
    else if (!shapes_are_drawn(format) && drawn->shape.count == 1)
        cause = "a figure is one shape, and this file has more; if each line is a cell, "
                "give " INPUT_FORMAT_SETTING " cells, or matrix if 1 marks a cell";
    return shapes_locate(shapes, FAIL(&shapes->ctx->why, POLYA_EINPUT, "%s", cause));
}

static polya_status add_shapes(polya_puzzle *puzzle, polya_shapes *shapes, const char *path,
                               polya_shapes_format format, bool is_figure)
{
    fault *why = &shapes->ctx->why;
    const bool is_drawn = shapes_are_drawn(format);
    const bool takes_one = is_figure || (is_drawn && format != POLYA_SHAPES_PARAGRAPHS);
    polya_status status = POLYA_OK;
    bool has_shape = false;
    for (figure *next = NULL;
         status == POLYA_OK && (status = shapes_next_figure(shapes, &next)) == POLYA_OK && next;
         has_shape = true) {
        if (has_shape && takes_one)
            return refuse_second(shapes, next, format);
        if (is_drawn)
            status = (is_figure ? drawn_figure_add : drawn_pieces_add)(puzzle, shapes, next, path);
        else if (is_figure)
            status = shapes_locate(shapes, add_listed_figure(why, puzzle, &next->shape));
        else
            status = shapes_locate(shapes, puzzle_add_piece(why, puzzle, 0, &next->shape, 1, 1));
        if (status == POLYA_OK && is_figure)
            drawn_note_parts(shapes, next, is_drawn);
        status = shapes_explain(shapes, status);
    }
    if (status == POLYA_OK && !has_shape)
        return FAIL(why, POLYA_EINPUT, "%s: there is no shape in this file", path);
    return status;
}

static polya_status read_shapes(polya_context *ctx, polya_puzzle *puzzle, input **from,
                                const char *path, shapes_detection found, burrtools_choice choice)
{
    if (choice.problem > 0)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "%s: only a BurrTools file has problems to choose from", path);
    polya_status status = choice.takes_figure && choice.takes_pieces
                              ? piece_set_add(&ctx->why, puzzle, "soma")
                              : POLYA_OK;
    polya_shapes *shapes = NULL;
    if (status == POLYA_OK)
        status = shapes_open(ctx, &shapes, from, found);
    if (status == POLYA_OK)
        status = add_shapes(puzzle, shapes, path, found.format, choice.takes_figure);
    polya_shapes_free(shapes);
    return status;
}

static polya_status read_file(polya_context *ctx, polya_puzzle *puzzle, const char *path,
                              polya_shapes_format format, burrtools_choice choice)
{
    if ((unsigned)format > POLYA_SHAPES_BURRTOOLS)
        return FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_shapes_format", (int)format);
    input *from = NULL;
    shapes_detection found;
    polya_status status = input_open(&ctx->why, &from, ctx, path);
    if (status == POLYA_OK)
        status = shapes_detect(&ctx->why, &found, from, format, true,
                               choice.takes_figure ? "a figure" : "pieces");
    if (status == POLYA_OK)
        status = found.format == POLYA_SHAPES_BURRTOOLS
                     ? burrtools_read(&ctx->why, puzzle, from, choice)
                     : read_shapes(ctx, puzzle, &from, path, found, choice);
    input_close(from);
    return status;
}

polya_status polya_puzzle_read_figure_as(polya_context *ctx, polya_puzzle *puzzle, const char *path,
                                         uint32_t problem, polya_shapes_format format)
{
    return read_file(ctx, puzzle, path, format,
                     (burrtools_choice){problem, true, puzzle->shape_count == 0});
}

polya_status polya_puzzle_read_figure(polya_context *ctx, polya_puzzle *puzzle, const char *path,
                                      uint32_t problem)
{
    return polya_puzzle_read_figure_as(ctx, puzzle, path, problem, POLYA_SHAPES_DETECT);
}

polya_status polya_puzzle_read_pieces(polya_context *ctx, polya_puzzle *puzzle, const char *path,
                                      polya_shapes_format format)
{
    return read_file(ctx, puzzle, path, format, (burrtools_choice){0, false, true});
}

polya_status polya_puzzle_add_pieces(polya_context *ctx, polya_puzzle *puzzle, const char *set)
{
    if (piece_set_is_letters(set) && access(set, F_OK) == 0)
        context_notify(ctx, POLYA_NOTICE_WARNING,
                       "reading '%s' as the letters of Soma pieces; for the file, write ./%s", set,
                       set);
    if (polya_piece_set_is_known(set))
        return piece_set_add(&ctx->why, puzzle, set);
    if (strcmp(set, "-") != 0 && access(set, F_OK) != 0)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "'%s' is no file, and no set of pieces: soma, pentomino, bedlam, tetris, or "
                    "letters of " SOMA_LETTERS,
                    set);
    return polya_puzzle_read_pieces(ctx, puzzle, set, POLYA_SHAPES_DETECT);
}
