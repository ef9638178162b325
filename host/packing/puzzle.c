#include "packing/puzzle.h"

#include "base/array.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_COORDINATE = 1 << 20 };

polya_status polya_puzzle_new(polya_context *ctx, polya_puzzle **puzzle)
{
    polya_puzzle *made = calloc(1, sizeof *made);
    if (!made)
        return OUT_OF_MEMORY(&ctx->why);
    made->flips = true;
    made->most_holes = POLYA_ANY_NUMBER;
    *puzzle = made;
    return POLYA_OK;
}

void polya_puzzle_free(polya_puzzle *puzzle)
{
    if (!puzzle)
        return;
    for (uint32_t i = 0; i < puzzle->shape_count; i++)
        free(puzzle->shapes[i].form.cells);
    for (size_t i = 0; i < puzzle->listed_count; i++) {
        free(puzzle->listed[i].name);
        free(puzzle->listed[i].drawn.cells);
    }
    free(puzzle->listed);
    free(puzzle);
}

polya_status polya_puzzle_copy(polya_context *ctx, polya_puzzle **copy, const polya_puzzle *puzzle)
{
    polya_puzzle *made = malloc(sizeof *made);
    if (!made)
        return OUT_OF_MEMORY(&ctx->why);
    *made = *puzzle;
    made->listed_capacity = puzzle->listed_count + 1;
    made->listed = calloc(made->listed_capacity, sizeof *made->listed);
    made->listed_count = made->listed ? puzzle->listed_count : 0;
    bool has_memory = made->listed != NULL;
    for (uint32_t i = 0; i < made->shape_count; i++)
        has_memory &= piece_form_copy(&made->shapes[i].form, puzzle->shapes[i].form);
    for (size_t i = 0; i < made->listed_count; i++) {
        made->listed[i] = puzzle->listed[i];
        made->listed[i].name = strdup(puzzle->listed[i].name);
        has_memory &= piece_form_copy(&made->listed[i].drawn, puzzle->listed[i].drawn) &&
                      made->listed[i].name;
    }
    if (!has_memory) {
        polya_puzzle_free(made);
        return OUT_OF_MEMORY(&ctx->why);
    }
    *copy = made;
    return POLYA_OK;
}

/* Where the cell is, or belongs. */
static uint32_t place_of(const polya_puzzle *puzzle, cell at)
{
    uint32_t first = 0;
    for (uint32_t end = puzzle->cell_count; first < end;) {
        const uint32_t middle = (first + end) / 2;
        if (cell_compare(puzzle->cells[middle].at, at) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

uint32_t puzzle_find_cell(const polya_puzzle *puzzle, cell at)
{
    const uint32_t place = place_of(puzzle, at);
    return place < puzzle->cell_count && cell_compare(puzzle->cells[place].at, at) == 0
               ? place
               : puzzle->cell_count;
}

polya_status puzzle_add_cell(fault *why, polya_puzzle *puzzle, figure_cell added)
{
    const cell at = added.at;
    if (puzzle->cell_count == POLYA_MAX_FIGURE_CELLS)
        return FAIL(why, POLYA_ELIMIT, "a figure may have %d cells", POLYA_MAX_FIGURE_CELLS);
    for (int axis = 0; axis < 3; axis++)
        if (at.at[axis] < -MAX_COORDINATE || at.at[axis] > MAX_COORDINATE)
            return FAIL(why, POLYA_ELIMIT, "a figure's coordinates may reach %d", MAX_COORDINATE);
    if (puzzle_find_cell(puzzle, at) < puzzle->cell_count)
        return FAIL(why, POLYA_EINPUT, "the cell %d,%d,%d is repeated", at.at[0], at.at[1],
                    at.at[2]);
    if (!puzzle->flips && puzzle->cell_count > 0 && at.at[2] != puzzle->cells[0].at.at[2])
        return FAIL(why, POLYA_EINPUT, "with " NO_FLIP_SETTING ", the figure must have one layer");
    figure_cell *place = puzzle->cells + place_of(puzzle, at);
    memmove(place + 1, place,
            (size_t)(puzzle->cells + puzzle->cell_count++ - place) * sizeof *place);
    *place = added;
    return POLYA_OK;
}

uint32_t puzzle_fixed_uses(const polya_puzzle *puzzle, uint32_t shape)
{
    uint32_t uses = 0;
    for (uint32_t piece = 1; piece <= puzzle->fixed_count; piece++)
        uses += puzzle->fixed_shapes[piece] == shape;
    return uses;
}

static bool is_free(const polya_puzzle *puzzle, cell at)
{
    const uint32_t place = puzzle_find_cell(puzzle, at);
    return place < puzzle->cell_count && puzzle->cells[place].fixed_piece == 0;
}

uint32_t puzzle_unused_twin(const polya_puzzle *puzzle, uint32_t shape)
{
    while (shape < puzzle->shape_count &&
           puzzle_fixed_uses(puzzle, shape) == puzzle->shapes[shape].most)
        shape = puzzle_next_twin(puzzle, shape);
    return shape;
}

polya_status puzzle_place_shape(fault *why, polya_puzzle *puzzle, const cell_list *cells,
                                uint32_t shape)
{
    if (shape == puzzle->shape_count ||
        puzzle_fixed_uses(puzzle, shape) == puzzle->shapes[shape].most)
        return FAIL(why, POLYA_EINPUT, "no piece of that shape is left to place");
    for (uint32_t i = 0; i < cells->count; i++)
        if (!is_free(puzzle, cells->cells[i]))
            return FAIL(why, POLYA_EINPUT, "a piece must be placed on free cells of the figure");
    puzzle->fixed_shapes[++puzzle->fixed_count] = (uint8_t)shape;
    for (uint32_t i = 0; i < cells->count; i++) {
        figure_cell *held = &puzzle->cells[puzzle_find_cell(puzzle, cells->cells[i])];
        held->is_optional = false;
        held->fixed_piece = (uint16_t)puzzle->fixed_count;
    }
    return POLYA_OK;
}

polya_status puzzle_place(fault *why, polya_puzzle *puzzle, const cell_list *cells)
{
    uint32_t shape = 0;
    const polya_status status = puzzle_find_shape(why, &shape, puzzle, cells);
    return status != POLYA_OK
               ? status
               : puzzle_place_shape(why, puzzle, cells, puzzle_unused_twin(puzzle, shape));
}

uint32_t puzzle_count_optional_cells(const polya_puzzle *puzzle)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < puzzle->cell_count; i++)
        count += puzzle->cells[i].is_optional;
    return count;
}

bool puzzle_has_optional_cell(const polya_puzzle *puzzle)
{
    return puzzle_count_optional_cells(puzzle) > 0;
}

static void append_range(fault *why, uint64_t least, uint64_t most)
{
    fault_append(why, "%" PRIu64, least);
    if (most >= POLYA_ANY_NUMBER && most > least)
        fault_append(why, " or more");
    else if (most > least)
        fault_append(why, " to %" PRIu64, most);
}

polya_status puzzle_check_volume(fault *why, const polya_puzzle *puzzle)
{
    uint64_t least = 0;
    uint64_t most = 0;
    for (const piece_shape *shape = puzzle->shapes; shape < puzzle->shapes + puzzle->shape_count;
         shape++) {
        least += (uint64_t)shape->least * shape->form.size;
        most += (uint64_t)shape->most * shape->form.size;
    }
    const uint32_t optional = puzzle_count_optional_cells(puzzle);
    if (puzzle->least_holes > optional)
        return FAIL(why, POLYA_EINPUT, "only %u cells of the figure may stay empty, and not %u",
                    optional, puzzle->least_holes);
    const uint64_t least_filled = puzzle->cell_count - smaller(optional, puzzle->most_holes);
    const uint64_t most_filled = puzzle->cell_count - puzzle->least_holes;
    if (puzzle->cell_count > 0 && least <= most_filled && most >= least_filled)
        return POLYA_OK;
    fault_set(why, "the figure has ");
    append_range(why, least_filled, most_filled);
    fault_append(why, " cells%s, but the pieces have ",
                 puzzle->most_holes < POLYA_ANY_NUMBER ? " to fill" : "");
    append_range(why, least, most);
    return POLYA_EINPUT;
}

polya_status polya_puzzle_add_cells(polya_context *ctx, polya_puzzle *puzzle,
                                    const int32_t *coordinates, uint32_t cell_count,
                                    bool are_optional)
{
    polya_status status = POLYA_OK;
    for (const int32_t *next = coordinates; status == POLYA_OK && cell_count-- > 0; next += 3)
        status = puzzle_add_cell(
            &ctx->why, puzzle,
            (figure_cell){.at = {{next[0], next[1], next[2]}}, .is_optional = are_optional});
    return status;
}

polya_status polya_puzzle_add_box(polya_context *ctx, polya_puzzle *puzzle, uint32_t columns,
                                  uint32_t rows, uint32_t layers)
{
    if (columns == 0 || rows == 0 || layers == 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "each side of a box must be at least 1");
    polya_status status = POLYA_OK;
    for (uint32_t i = 0; status == POLYA_OK && i / layers / rows < columns; i++)
        status =
            puzzle_add_cell(&ctx->why, puzzle,
                            (figure_cell){.at = {{(int)(i / layers / rows),
                                                  (int)(i / layers % rows), (int)(i % layers)}}});
    return status;
}

polya_status polya_puzzle_place(polya_context *ctx, polya_puzzle *puzzle,
                                const int32_t *coordinates, uint32_t cell_count)
{
    cell_list cells;
    const polya_status status = cell_list_import(&ctx->why, &cells, coordinates, cell_count);
    return status != POLYA_OK ? status : puzzle_place(&ctx->why, puzzle, &cells);
}
