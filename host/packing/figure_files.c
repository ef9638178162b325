/* Figures from files: one for a puzzle, or each of a file's in turn. */
#include "packing/burrtools.h"
#include "packing/drawn_puzzle.h"
#include "packing/piece_sets.h"
#include "packing/puzzle_files.h"

#include "base/array.h"
#include "base/text.h"

#include <string.h>

struct polya_figures {
    polya_puzzle *rules; /* With the pieces, and no cell. */
    char *path;
    puzzle_file file;
    burrtools_file parsed; /* If it is one. */
    size_t given;
    bool has_optional;
};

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
        status = puzzle_add_cell(why, puzzle,
                                 (figure_cell){.at = cell_difference(shape->cells[i], least)});
    return status;
}

static polya_status add_figure(polya_puzzle *puzzle, const puzzle_file *file, const figure *next)
{
    polya_shapes *shapes = file->shapes;
    const bool is_drawn = shapes_are_drawn(file->format);
    const polya_status status =
        is_drawn
            ? drawn_figure_add(puzzle, shapes, next, file->path)
            : shapes_locate(shapes, add_listed_figure(&shapes->ctx->why, puzzle, &next->shape));
    if (status == POLYA_OK)
        drawn_note_parts(shapes, next, is_drawn);
    return shapes_explain(shapes, status);
}

static polya_status refuse_second(const puzzle_file *file, const figure *second)
{
    fault *why = &file->shapes->ctx->why;
    const bool is_drawn = shapes_are_drawn(file->format);
    if (is_drawn && file->format != POLYA_SHAPES_PARAGRAPHS)
        fault_set(why, "a second packing; put the one that is meant in a file of its own");
    else if (!is_drawn && second->shape.count == 1)
        fault_set(why, "a figure is one shape, and this file has more; if each line is a cell, "
                       "give " INPUT_FORMAT_SETTING " cells, or matrix if 1 marks a cell");
    else
        fault_set(why, "a figure is one shape, and this file has more" ADVICE(
                           "; for all of them, give " EACH_SETTING));
    return shapes_locate(file->shapes, POLYA_EINPUT);
}

static polya_status check_mark(fault *why, const polya_puzzle *rules, const char *path,
                               bool has_optional)
{
    if (rules->optional_mark == 0 || has_optional)
        return POLYA_OK;
    return FAIL(why, POLYA_EINPUT, "%s: no cell is marked %s, which " OPTIONAL_SETTING " names",
                path, text_of_character(rules->optional_mark).text);
}

/* Close the file even if this fails. */
static polya_status open_figures(polya_context *ctx, puzzle_file *file, polya_puzzle *puzzle,
                                 const char *path, polya_shapes_format format)
{
    const polya_status status = puzzle_file_open(ctx, file, path, format, "a figure");
    if (status != POLYA_OK)
        return status;
    if (puzzle->optional_mark > 0 && (!file->shapes || !shapes_are_drawn(file->format)))
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "%s: only a figure that is drawn in text has marks, for " OPTIONAL_SETTING,
                    path);
    return file->shapes && puzzle->shape_count == 0 ? piece_set_add(&ctx->why, puzzle, "soma")
                                                    : POLYA_OK;
}

static polya_status read_only_figure(fault *why, polya_puzzle *puzzle, const puzzle_file *file)
{
    figure *next = NULL;
    polya_status status = shapes_next_figure(file->shapes, &next);
    if (status != POLYA_OK)
        return status;
    status = next ? add_figure(puzzle, file, next) : puzzle_file_refuse_empty(why, file);
    if (status == POLYA_OK)
        status = shapes_next_figure(file->shapes, &next);
    if (status != POLYA_OK)
        return status;
    return next ? refuse_second(file, next)
                : check_mark(why, puzzle, file->path, puzzle_has_optional_cell(puzzle));
}

polya_status polya_puzzle_read_figure_as(polya_context *ctx, polya_puzzle *puzzle, const char *path,
                                         uint32_t problem, polya_shapes_format format)
{
    puzzle_file file;
    polya_status status = open_figures(ctx, &file, puzzle, path, format);
    if (status == POLYA_OK && !file.shapes)
        status = burrtools_read(ctx, puzzle, file.from,
                                (burrtools_choice){(uint32_t)smaller(problem, INT32_MAX), true,
                                                   puzzle->shape_count == 0});
    else if (status == POLYA_OK && problem > 0)
        status = FAIL(&ctx->why, POLYA_EINPUT,
                      "%s: only a BurrTools file has problems to choose from", path);
    else if (status == POLYA_OK)
        status = read_only_figure(&ctx->why, puzzle, &file);
    puzzle_file_close(&file);
    return status;
}

polya_status polya_puzzle_read_figure(polya_context *ctx, polya_puzzle *puzzle, const char *path,
                                      uint32_t problem)
{
    return polya_puzzle_read_figure_as(ctx, puzzle, path, problem, POLYA_SHAPES_DETECT);
}

polya_status polya_figures_open(polya_context *ctx, polya_figures **figures,
                                const polya_puzzle *rules, const char *path,
                                polya_shapes_format format)
{
    if (rules->cell_count > 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "the puzzle has a figure already");
    polya_figures *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->path = strdup(path);
    polya_status status =
        self->path ? polya_puzzle_copy(ctx, &self->rules, rules) : OUT_OF_MEMORY(&ctx->why);
    if (status == POLYA_OK)
        status = open_figures(ctx, &self->file, self->rules, self->path, format);
    if (status == POLYA_OK && !self->file.shapes)
        status = burrtools_parse(
            &ctx->why, &self->parsed, self->file.from,
            (burrtools_choice){BURRTOOLS_EVERY_PROBLEM, true, rules->shape_count == 0});
    if (status == POLYA_OK)
        *figures = self;
    else
        polya_figures_free(self);
    return status;
}

static polya_status read_next(polya_context *ctx, bool *has_figure, polya_puzzle *puzzle,
                              polya_figures *self)
{
    if (!self->file.shapes) {
        *has_figure = self->given < self->parsed.problem_count;
        return *has_figure ? burrtools_import(ctx, puzzle, &self->parsed,
                                              input_name(self->file.from), self->given)
                           : POLYA_OK;
    }
    figure *next = NULL;
    const polya_status status = shapes_next_figure(self->file.shapes, &next);
    *has_figure = next != NULL;
    if (status != POLYA_OK || next)
        return next ? add_figure(puzzle, &self->file, next) : status;
    return self->given > 0 ? check_mark(&ctx->why, puzzle, self->path, self->has_optional)
                           : puzzle_file_refuse_empty(&ctx->why, &self->file);
}

polya_status polya_figures_next(polya_context *ctx, polya_puzzle **puzzle, polya_figures *figures)
{
    polya_puzzle *made = NULL;
    bool has_figure = false;
    polya_status status = polya_puzzle_copy(ctx, &made, figures->rules);
    if (status == POLYA_OK)
        status = read_next(ctx, &has_figure, made, figures);
    *puzzle = status == POLYA_OK && has_figure ? made : NULL;
    if (*puzzle) {
        figures->given++;
        figures->has_optional |= puzzle_has_optional_cell(made);
    } else {
        polya_puzzle_free(made);
    }
    return status;
}

void polya_figures_free(polya_figures *figures)
{
    if (!figures)
        return;
    puzzle_file_close(&figures->file);
    burrtools_file_clear(&figures->parsed);
    polya_puzzle_free(figures->rules);
    free(figures->path);
    free(figures);
}
