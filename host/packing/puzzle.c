#include "packing/puzzle.h"

#include "base/array.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { MAX_COORDINATE = 1 << 20 };

polya_status polya_puzzle_new(polya_context *ctx, polya_puzzle **puzzle)
{
    polya_puzzle *made = calloc(1, sizeof *made);
    if (!made)
        return OUT_OF_MEMORY(&ctx->why);
    *puzzle = made;
    return POLYA_OK;
}

void polya_puzzle_free(polya_puzzle *puzzle)
{
    for (uint32_t i = 0; puzzle && i < puzzle->shape_count; i++)
        free(puzzle->shapes[i].form);
    free(puzzle);
}

/* The caller frees the form, even after a failure. */
static polya_status find_form(fault *why, record_buffer *form, uint32_t *shape,
                              const polya_puzzle *puzzle, cell_list *cells)
{
    record_buffer spare = {0};
    polya_status status = record_encode(why, &spare, cells);
    if (status == POLYA_OK)
        status = record_canonical(why, form, &spare, cells, POLYA_POLYCUBE_ONE_SIDED);
    free(spare.bytes);
    for (*shape = 0; status == POLYA_OK && *shape < puzzle->shape_count; ++*shape) {
        const uint8_t *known = puzzle->shapes[*shape].form;
        if (memcmp(known, form->bytes, RECORD_SIDES) == 0 &&
            memcmp(known, form->bytes, record_length(known)) == 0)
            break;
    }
    return status;
}

polya_status puzzle_find_shape(fault *why, uint32_t *shape, const polya_puzzle *puzzle,
                               cell_list *cells)
{
    record_buffer form = {0};
    const polya_status status = find_form(why, &form, shape, puzzle, cells);
    free(form.bytes);
    return status;
}

static bool has_name(const polya_puzzle *puzzle, char name)
{
    for (uint32_t i = 0; i < puzzle->shape_count; i++)
        if (puzzle->shapes[i].name == name)
            return true;
    return false;
}

static char free_name(const polya_puzzle *puzzle, char wanted)
{
    if (isalnum((unsigned char)wanted) && wanted > 0 && !has_name(puzzle, wanted))
        return wanted;
    const char *name = PIECE_NAMES;
    while (name[1] && has_name(puzzle, *name))
        name++;
    return *name;
}

size_t puzzle_spare_names(char names[sizeof PIECE_NAMES], const polya_puzzle *puzzle)
{
    size_t count = 0;
    for (const char *name = PIECE_NAMES; *name; name++)
        if (!name[1] || !has_name(puzzle, *name))
            names[count++] = *name;
    names[count] = '\0';
    return count;
}

polya_status puzzle_add_piece(fault *why, polya_puzzle *puzzle, char name, cell_list *cells,
                              uint32_t least, uint32_t most)
{
    if (least > most)
        return FAIL(why, POLYA_EINPUT, "a piece cannot be used from %u to %u times", least, most);
    record_buffer form = {0};
    uint32_t number = 0;
    polya_status status = find_form(why, &form, &number, puzzle, cells);
    if (status == POLYA_OK && number == POLYA_MAX_PIECE_SHAPES)
        status =
            FAIL(why, POLYA_ELIMIT, "a puzzle may have %d shapes of piece", POLYA_MAX_PIECE_SHAPES);
    if (status == POLYA_OK && number == puzzle->shape_count) {
        puzzle->shapes[number] =
            (piece_shape){free_name(puzzle, name), 0, 0, form.bytes, cells->count};
        puzzle->shape_count++;
        form.bytes = NULL;
    }
    if (status == POLYA_OK) {
        piece_shape *shape = &puzzle->shapes[number];
        shape->least = (uint32_t)smaller((uint64_t)shape->least + least, INT32_MAX);
        shape->most = (uint32_t)smaller((uint64_t)shape->most + most, INT32_MAX);
    }
    free(form.bytes);
    return status;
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

polya_status puzzle_add_cell(fault *why, polya_puzzle *puzzle, cell at, bool is_optional)
{
    if (puzzle->cell_count == POLYA_MAX_FIGURE_CELLS)
        return FAIL(why, POLYA_ELIMIT, "a figure may have %d cells", POLYA_MAX_FIGURE_CELLS);
    for (int axis = 0; axis < 3; axis++)
        if (at.at[axis] < -MAX_COORDINATE || at.at[axis] > MAX_COORDINATE)
            return FAIL(why, POLYA_ELIMIT, "a figure's coordinates may reach %d", MAX_COORDINATE);
    if (puzzle_find_cell(puzzle, at) < puzzle->cell_count)
        return FAIL(why, POLYA_EINPUT, "the cell %d,%d,%d is repeated", at.at[0], at.at[1],
                    at.at[2]);
    figure_cell *place = puzzle->cells + place_of(puzzle, at);
    memmove(place + 1, place,
            (size_t)(puzzle->cells + puzzle->cell_count++ - place) * sizeof *place);
    *place = (figure_cell){at, is_optional, 0};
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

polya_status puzzle_place(fault *why, polya_puzzle *puzzle, const cell_list *cells)
{
    cell_list moved = *cells;
    uint32_t shape = 0;
    const polya_status status = puzzle_find_shape(why, &shape, puzzle, &moved);
    if (status != POLYA_OK)
        return status;
    if (shape == puzzle->shape_count ||
        puzzle_fixed_uses(puzzle, shape) == puzzle->shapes[shape].most)
        return FAIL(why, POLYA_EINPUT, "no piece of that shape is left to place");
    for (uint32_t i = 0; i < cells->count; i++)
        if (!is_free(puzzle, cells->cells[i]))
            return FAIL(why, POLYA_EINPUT, "a piece must be placed on free cells of the figure");
    puzzle->fixed_shapes[++puzzle->fixed_count] = (uint8_t)shape;
    for (uint32_t i = 0; i < cells->count; i++) {
        figure_cell *held = &puzzle->cells[puzzle_find_cell(puzzle, cells->cells[i])];
        *held = (figure_cell){held->at, false, (uint16_t)puzzle->fixed_count};
    }
    return POLYA_OK;
}

static void append_range(fault *why, uint64_t least, uint64_t most)
{
    fault_append(why, "%" PRIu64, least);
    if (most > least)
        fault_append(why, " to %" PRIu64, most);
}

polya_status puzzle_check_volume(fault *why, const polya_puzzle *puzzle)
{
    uint64_t least = 0;
    uint64_t most = 0;
    for (const piece_shape *shape = puzzle->shapes; shape < puzzle->shapes + puzzle->shape_count;
         shape++) {
        least += (uint64_t)shape->least * shape->size;
        most += (uint64_t)shape->most * shape->size;
    }
    uint32_t required = 0;
    for (uint32_t i = 0; i < puzzle->cell_count; i++)
        required += !puzzle->cells[i].is_optional;
    if (puzzle->cell_count > 0 && least <= puzzle->cell_count && most >= required)
        return POLYA_OK;
    fault_set(why, "the figure has ");
    append_range(why, required, puzzle->cell_count);
    fault_append(why, " cells, but the pieces have ");
    append_range(why, least, most);
    return POLYA_EINPUT;
}

static bool fits_somewhere(const polya_puzzle *puzzle, const cell_list *shape)
{
    for (unsigned number = 0; number < ORIENTATION_COUNT; number++) {
        const orientation by = orientation_number(number);
        for (uint32_t start = 0; !orientation_reflects(by) && start < puzzle->cell_count; start++) {
            const cell shift =
                cell_difference(puzzle->cells[start].at, cell_turned(shape->cells[0], by));
            uint32_t fitted = 0;
            while (fitted < shape->count &&
                   is_free(puzzle, cell_sum(cell_turned(shape->cells[fitted], by), shift)))
                fitted++;
            if (fitted == shape->count)
                return true;
        }
    }
    return false;
}

void puzzle_note_misfit(const polya_context *ctx, const polya_puzzle *puzzle)
{
    for (uint32_t i = 0; i < puzzle->shape_count; i++) {
        const piece_shape *piece = &puzzle->shapes[i];
        cell_list shape;
        record_decode(&shape, piece->form);
        if (piece->least <= puzzle_fixed_uses(puzzle, i) || fits_somewhere(puzzle, &shape))
            continue;
        context_notify(
            ctx, POLYA_NOTICE_WARNING,
            "the piece %c, of %u cells in a box of %ux%ux%u, fits nowhere in the figure, "
            "so there is no packing",
            piece->name, piece->size, piece->form[0], piece->form[1], piece->form[2]);
        return;
    }
}

polya_status polya_puzzle_add_piece(polya_context *ctx, polya_puzzle *puzzle, char name,
                                    const int32_t *coordinates, uint32_t cell_count, uint32_t least,
                                    uint32_t most)
{
    cell_list cells;
    const polya_status status = cell_list_import(&ctx->why, &cells, coordinates, cell_count);
    return status != POLYA_OK ? status
                              : puzzle_add_piece(&ctx->why, puzzle, name, &cells, least, most);
}

polya_status polya_puzzle_add_cells(polya_context *ctx, polya_puzzle *puzzle,
                                    const int32_t *coordinates, uint32_t cell_count,
                                    bool are_optional)
{
    polya_status status = POLYA_OK;
    for (const int32_t *next = coordinates; status == POLYA_OK && cell_count-- > 0; next += 3)
        status =
            puzzle_add_cell(&ctx->why, puzzle, (cell){{next[0], next[1], next[2]}}, are_optional);
    return status;
}

polya_status polya_puzzle_add_box(polya_context *ctx, polya_puzzle *puzzle, uint32_t columns,
                                  uint32_t rows, uint32_t layers)
{
    if (columns == 0 || rows == 0 || layers == 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "each side of a box must be at least 1");
    polya_status status = POLYA_OK;
    for (uint32_t i = 0; status == POLYA_OK && i / layers / rows < columns; i++)
        status = puzzle_add_cell(
            &ctx->why, puzzle,
            (cell){{(int)(i / layers / rows), (int)(i / layers % rows), (int)(i % layers)}}, false);
    return status;
}

polya_status polya_puzzle_place(polya_context *ctx, polya_puzzle *puzzle,
                                const int32_t *coordinates, uint32_t cell_count)
{
    cell_list cells;
    const polya_status status = cell_list_import(&ctx->why, &cells, coordinates, cell_count);
    return status != POLYA_OK ? status : puzzle_place(&ctx->why, puzzle, &cells);
}
