/* Adds pieces to a puzzle, and finds the shape that some cells have. */
#include "base/array.h"
#include "packing/piece_names.h"
#include "shape/record.h"

#include <string.h>

static uint32_t find_form(const polya_puzzle *puzzle, piece_form form, uint32_t first)
{
    while (first < puzzle->shape_count && !piece_forms_are_equal(puzzle->shapes[first].form, form))
        first++;
    return first;
}

uint32_t puzzle_next_twin(const polya_puzzle *puzzle, uint32_t shape)
{
    return find_form(puzzle, puzzle->shapes[shape].form, shape + 1);
}

polya_status puzzle_find_shape(fault *why, uint32_t *shape, const polya_puzzle *puzzle,
                               const cell_list *cells)
{
    piece_form form;
    polya_status status = piece_form_make(why, &form, cells, NULL);
    if (status == POLYA_OK && !piece_form_make_canonical(&form, puzzle->flips))
        status = OUT_OF_MEMORY(why);
    if (status == POLYA_OK)
        *shape = find_form(puzzle, form, 0);
    free(form.cells);
    return status;
}

static void add_copies(uint32_t *total, uint32_t copies)
{
    *total = (uint32_t)smaller((uint64_t)*total + copies, POLYA_ANY_NUMBER);
}

/* A piece without a name is a further copy of any that has its shape. */
static listed_piece *find_listed(const polya_puzzle *puzzle, uint32_t shape, const char *name)
{
    for (size_t i = 0; i < puzzle->listed_count; i++)
        if (puzzle->listed[i].shape == shape &&
            (!name[0] || strcmp(puzzle->listed[i].name, name) == 0))
            return &puzzle->listed[i];
    return NULL;
}

/* Lists a piece, with no copies yet, and adds its shape if that is new. It takes over the forms
 * that it keeps. */
static polya_status list_piece(fault *why, polya_puzzle *puzzle, const char *name, uint32_t shape,
                               piece_form *drawn, piece_form *canonical)
{
    if (shape == POLYA_MAX_PIECE_SHAPES)
        return FAIL(why, POLYA_ELIMIT, "a puzzle may have %d shapes of piece",
                    POLYA_MAX_PIECE_SHAPES);
    if (puzzle->listed_count == MAX_LISTED_PIECES)
        return FAIL(why, POLYA_ELIMIT, "a puzzle may have %d named pieces", MAX_LISTED_PIECES);
    listed_piece *listed = array_reserve(puzzle->listed, &puzzle->listed_capacity,
                                         puzzle->listed_count + 1, sizeof *listed);
    puzzle->listed = listed ? listed : puzzle->listed;
    const char letter[] = {puzzle_free_letter(puzzle, name), '\0'};
    char *own_name = listed ? strdup(name[0] ? name : letter) : NULL;
    if (!own_name)
        return OUT_OF_MEMORY(why);
    if (shape == puzzle->shape_count) {
        puzzle->shapes[puzzle->shape_count++] = (piece_shape){*canonical, 0, 0, letter[0]};
        canonical->cells = NULL;
    }
    listed[puzzle->listed_count++] = (listed_piece){own_name, 0, shape, 0, 0, *drawn};
    drawn->cells = NULL;
    puzzle_mark_pieces(puzzle);
    return POLYA_OK;
}

static polya_status add_drawn(fault *why, polya_puzzle *puzzle, const char *name, piece_form *drawn,
                              copy_range copies)
{
    if (!puzzle->flips && piece_form_sides(*drawn).at[2] > 1)
        return FAIL(why, POLYA_EINPUT,
                    "with " NO_FLIP_SETTING
                    ", each piece must lie in one layer, and %.40s does not",
                    name[0] ? name : "this one");
    piece_form canonical;
    polya_status status = POLYA_OK;
    if (!piece_form_copy(&canonical, *drawn) ||
        !piece_form_make_canonical(&canonical, puzzle->flips))
        status = OUT_OF_MEMORY(why);
    const uint32_t shape = status != POLYA_OK || puzzle->tells_apart
                               ? puzzle->shape_count
                               : find_form(puzzle, canonical, 0);
    if (status == POLYA_OK && !find_listed(puzzle, shape, name))
        status = list_piece(why, puzzle, name, shape, drawn, &canonical);
    free(canonical.cells);
    if (status != POLYA_OK)
        return status;
    listed_piece *piece = find_listed(puzzle, shape, name);
    add_copies(&piece->least, copies.least);
    add_copies(&piece->most, copies.most);
    add_copies(&puzzle->shapes[shape].least, copies.least);
    add_copies(&puzzle->shapes[shape].most, copies.most);
    return POLYA_OK;
}

polya_status puzzle_add_piece(fault *why, polya_puzzle *puzzle, const piece_spec *piece)
{
    const char *name = piece->name ? piece->name : "";
    const copy_range copies = puzzle->copies.is_set && !piece->keeps_copies
                                  ? puzzle->copies
                                  : (copy_range){true, piece->least, piece->most};
    if (copies.least > copies.most)
        return FAIL(why, POLYA_EINPUT, "a piece cannot be used from %u to %u times", copies.least,
                    copies.most);
    piece_form drawn = {0};
    polya_status status = piece_name_check(why, name);
    if (status == POLYA_OK)
        status = piece_form_make(why, &drawn, piece->cells, piece->colors);
    if (status == POLYA_OK)
        status = add_drawn(why, puzzle, name, &drawn, copies);
    free(drawn.cells);
    return status;
}

polya_status puzzle_add_connected_piece(fault *why, polya_puzzle *puzzle, const piece_spec *piece)
{
    cell_list moved;
    moved.count = piece->cells->count;
    memcpy(moved.cells, piece->cells->cells, moved.count * sizeof(cell));
    record_buffer record = {0};
    const polya_status status = record_encode(why, &record, &moved);
    free(record.bytes);
    return status != POLYA_OK ? status : puzzle_add_piece(why, puzzle, piece);
}

polya_status polya_puzzle_add_piece(polya_context *ctx, polya_puzzle *puzzle, char name,
                                    const int32_t *coordinates, uint32_t cell_count, uint32_t least,
                                    uint32_t most)
{
    cell_list cells;
    const char text[] = {name, '\0'};
    const piece_spec piece = {
        piece_name_as_mark(text) ? text : NULL, &cells, NULL, least, most, true};
    const polya_status status = cell_list_import(&ctx->why, &cells, coordinates, cell_count);
    return status != POLYA_OK ? status : puzzle_add_connected_piece(&ctx->why, puzzle, &piece);
}

polya_status polya_puzzle_add_named_piece(polya_context *ctx, polya_puzzle *puzzle,
                                          const char *name, const int32_t *coordinates,
                                          const uint8_t *colors, uint32_t cell_count,
                                          uint32_t least, uint32_t most)
{
    cell_list cells;
    const piece_spec piece = {name, &cells, colors, least, most, true};
    const polya_status status = cell_list_import(&ctx->why, &cells, coordinates, cell_count);
    return status != POLYA_OK ? status : puzzle_add_piece(&ctx->why, puzzle, &piece);
}

uint32_t polya_puzzle_piece_count(const polya_puzzle *puzzle)
{
    return (uint32_t)puzzle->listed_count;
}

const char *polya_puzzle_piece_name(const polya_puzzle *puzzle, uint32_t piece)
{
    return piece < puzzle->listed_count ? puzzle->listed[piece].name : NULL;
}
