/* Figures and pieces from files: BurrTools, text in layers, or any file of shapes. */
#include "io/text_file.h"
#include "packing/burrtools.h"
#include "packing/piece_sets.h"
#include "shape/figure.h"
#include "shape/reader.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    polya_context *ctx;
    polya_puzzle *puzzle;
    const char *path;
    figure drawn;
    bool is_taken[POLYA_MAX_SHAPE_CELLS];
    cell_list part;
} reading;

static polya_status locate(const reading *self, polya_status status, uint32_t cell_number,
                           const char *what)
{
    fault *why = &self->ctx->why;
    const fault cause = *why;
    if (status != POLYA_OK)
        fault_set(why, "%s:%u: %s%.999s", self->path, self->drawn.lines[cell_number], what,
                  cause.text);
    return status;
}

/* Gathers the cells that are joined to one by faces and have its mark. */
static void take_part(reading *self, uint32_t first)
{
    const cell_list *all = &self->drawn.shape;
    self->part.cells[0] = all->cells[first];
    self->part.count = 1;
    self->is_taken[first] = true;
    for (uint32_t done = 0; done < self->part.count; done++) {
        for (uint32_t i = first; i < all->count; i++) {
            if (self->is_taken[i] || self->drawn.marks[i] != self->drawn.marks[first] ||
                cell_distance(all->cells[i], self->part.cells[done]) != 1)
                continue;
            self->is_taken[i] = true;
            self->part.cells[self->part.count++] = all->cells[i];
        }
    }
}

static bool has_one_mark(const figure *drawn)
{
    return memcmp(drawn->marks, drawn->marks + 1, drawn->shape.count - 1) == 0;
}

static polya_status add_drawn_pieces(reading *self)
{
    polya_status status = POLYA_OK;
    for (uint32_t i = 0; status == POLYA_OK && i < self->drawn.shape.count; i++) {
        if (self->is_taken[i])
            continue;
        take_part(self, i);
        const char name = (char)(has_one_mark(&self->drawn) ? 0 : self->drawn.marks[i]);
        status = locate(
            self, puzzle_add_piece(&self->ctx->why, self->puzzle, name, &self->part, 1, 1), i, "");
    }
    return status;
}

/* Whether the shape is that of the Soma piece. */
static bool is_soma_piece(const reading *self, uint32_t shape, char letter)
{
    cell_list cells;
    uint32_t found = 0;
    soma_piece_cells(&cells, letter);
    return puzzle_find_shape(&self->ctx->why, &found, self->puzzle, &cells) == POLYA_OK &&
           found == shape;
}

/* A mark names a piece by its name or, for Soma's, as the program yass does. Files differ in which
 * way their layers go, so p and n are either of the mirror pair. */
static bool names_shape(const reading *self, char mark, uint32_t shape)
{
    static const char yass[] = "3ltzpnc";
    const piece_shape *piece = &self->puzzle->shapes[shape];
    const char *place = strchr(yass, mark);
    if (piece->name == mark || !place || !strchr(SOMA_LETTERS, piece->name) ||
        !is_soma_piece(self, shape, piece->name))
        return piece->name == mark;
    return strchr("pn", mark) ? strchr("AB", piece->name) != NULL
                              : SOMA_LETTERS[place - yass] == piece->name;
}

static polya_status place_part(reading *self, uint32_t first)
{
    fault *why = &self->ctx->why;
    const char mark = self->drawn.marks[first];
    take_part(self, first);
    cell_list moved = self->part;
    uint32_t shape = 0;
    polya_status status = puzzle_find_shape(why, &shape, self->puzzle, &moved);
    if (status == POLYA_OK &&
        (shape == self->puzzle->shape_count || !names_shape(self, mark, shape)))
        status = FAIL(why, POLYA_EINPUT,
                      "the cells marked %c from here do not have that piece's shape", mark);
    if (status == POLYA_OK)
        status = puzzle_place(why, self->puzzle, &self->part);
    return locate(self, status, first, "a pre-placed piece: ");
}

static polya_status add_drawn_figure(reading *self)
{
    const figure *drawn = &self->drawn;
    polya_status status = POLYA_OK;
    for (uint32_t i = 0; status == POLYA_OK && i < drawn->shape.count; i++)
        status = locate(
            self, puzzle_add_cell(&self->ctx->why, self->puzzle, drawn->shape.cells[i], false), i,
            "");
    if (drawn->is_bundgaard || has_one_mark(drawn))
        return status;
    for (uint32_t i = 0; status == POLYA_OK && i < drawn->shape.count; i++)
        for (uint32_t shape = 0; status == POLYA_OK && shape < self->puzzle->shape_count; shape++)
            if (!self->is_taken[i] && names_shape(self, drawn->marks[i], shape))
                status = place_part(self, i);
    return status;
}

static polya_status add_listed(reading *self, polya_shapes *shapes, bool is_figure)
{
    fault *why = &self->ctx->why;
    polya_status status = POLYA_OK;
    for (const uint8_t *record = NULL; status == POLYA_OK &&
                                       (status = shapes_next_record(shapes, &record)) == POLYA_OK &&
                                       record;) {
        record_decode(&self->part, record);
        if (!is_figure)
            status = puzzle_add_piece(why, self->puzzle, 0, &self->part, 1, 1);
        else if (shapes->given > 1)
            status = FAIL(why, POLYA_EINPUT, "%s: a figure is one shape, and this file has more",
                          self->path);
        for (uint32_t i = 0; is_figure && status == POLYA_OK && i < self->part.count; i++)
            status = puzzle_add_cell(why, self->puzzle, self->part.cells[i], false);
    }
    if (status == POLYA_OK && shapes->given == 0)
        return FAIL(why, POLYA_EINPUT, "%s: there is no shape in this file", self->path);
    return status;
}

static bool starts_as_xml(input *from)
{
    enum { SNIFFED_BYTES = 256 };
    const uint8_t *text = NULL;
    const size_t length = input_peek(from, &text, SNIFFED_BYTES);
    size_t i = 0;
    while (i < length && isspace(text[i]))
        i++;
    return i + 1 < length && text[i] == '<' && text[i + 1] != '<';
}

static polya_status read_text(reading *self, input *from, bool is_xml, burrtools_choice choice)
{
    fault *why = &self->ctx->why;
    char *text = NULL;
    polya_status status =
        text_file_read_rest(why, &text, from, is_xml ? MAX_BURRTOOLS_BYTES : MAX_FIGURE_BYTES);
    if (status == POLYA_OK)
        status = is_xml ? burrtools_parse(why, self->puzzle, text, self->path, choice)
                        : figure_parse(why, &self->drawn, text, self->path);
    free(text);
    if (status != POLYA_OK || is_xml)
        return status;
    return choice.takes_figure ? add_drawn_figure(self) : add_drawn_pieces(self);
}

static polya_status read_file(polya_context *ctx, polya_puzzle *puzzle, const char *path,
                              burrtools_choice choice)
{
    input *from = NULL;
    polya_status status = input_open(&ctx->why, &from, ctx, path);
    if (status != POLYA_OK)
        return status;
    const polya_shapes_format format = shapes_detect(from, POLYA_SHAPES_DETECT);
    const bool is_xml = format != POLYA_SHAPES_PCUBE && starts_as_xml(from);
    reading *self = calloc(1, sizeof *self);
    if (!self)
        status = OUT_OF_MEMORY(&ctx->why);
    else if (!is_xml && choice.problem > 0)
        status = FAIL(&ctx->why, POLYA_EINPUT,
                      "%s: only a BurrTools file has problems to choose from", path);
    else if (!is_xml && choice.takes_figure && choice.takes_pieces)
        status = piece_set_add(&ctx->why, puzzle, "soma");

    polya_shapes *shapes = NULL;
    if (status == POLYA_OK) {
        self->ctx = ctx;
        self->puzzle = puzzle;
        self->path = path;
        status = is_xml || format == POLYA_SHAPES_LAYERS ? read_text(self, from, is_xml, choice)
                                                         : shapes_open(ctx, &shapes, &from, format);
    }
    if (shapes)
        status = add_listed(self, shapes, choice.takes_figure);
    polya_shapes_free(shapes);
    input_close(from);
    free(self);
    return status;
}

polya_status polya_puzzle_read_figure(polya_context *ctx, polya_puzzle *puzzle, const char *path,
                                      uint32_t problem)
{
    return read_file(ctx, puzzle, path,
                     (burrtools_choice){problem, true, puzzle->shape_count == 0});
}

polya_status polya_puzzle_add_pieces(polya_context *ctx, polya_puzzle *puzzle, const char *set)
{
    if (piece_set_is_known(set))
        return piece_set_add(&ctx->why, puzzle, set);
    if (strcmp(set, "-") != 0 && access(set, F_OK) != 0)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "'%s' is no file, and no set of pieces: soma, pentomino, bedlam, tetris, or "
                    "letters of " SOMA_LETTERS,
                    set);
    return read_file(ctx, puzzle, set, (burrtools_choice){0, false, true});
}
