#include "packing/burrtools.h"

#include "base/array.h"

#include <string.h>

#define DISTINCT_SETTING SETTING("distinct", "the setting for distinct pieces")

typedef struct {
    polya_context *ctx;
    polya_puzzle *puzzle;
    const char *name;
    const burrtools_file *file;
    const burrtools_statement *problem;
    bool has_noted_colors, has_noted_twins;

    /* The shape at hand. */
    cell_list cells;
    uint8_t colors[POLYA_MAX_SHAPE_CELLS];
    bool is_variable[POLYA_MAX_SHAPE_CELLS];
} importer;

#define NOTE(self, line, format, ...)                                                              \
    context_notify((self)->ctx, POLYA_NOTICE_WARNING, "%s:%lu: " format, (self)->name, (line),     \
                   __VA_ARGS__)

/* In a file without a palette, every piece may lie anywhere. */
static polya_status check_color(importer *self, const burrtools_shape *shape, burrtools_mark *mark)
{
    const uint32_t most = (uint32_t)smaller(self->file->palette_size, MAX_COLOR);
    if (most == 0) {
        if (!self->has_noted_colors)
            NOTE(self, shape->line, "ignoring colours such as %u, since the file defines none",
                 mark->color);
        self->has_noted_colors = true;
        mark->color = 0;
        return POLYA_OK;
    }
    if (mark->state == '_')
        return FAIL(&self->ctx->why, POLYA_EINPUT, "an empty cell cannot have a colour");
    if (mark->color > most)
        return FAIL(&self->ctx->why, POLYA_EINPUT, "a cell's colour must be from 1 to %u here",
                    most);
    return POLYA_OK;
}

static polya_status gather_cells(importer *self, const burrtools_shape *shape)
{
    const uint32_t *sides = shape->sides;
    if ((uint64_t)sides[0] * sides[1] * sides[2] != shape->length)
        return FAIL(&self->ctx->why, POLYA_EINPUT,
                    "this voxel does not have x times y times z cells");
    uint32_t count = 0;
    for (size_t i = 0; i < shape->length; i++) {
        burrtools_mark mark = self->file->marks[shape->first + i];
        const polya_status status = mark.color > 0 ? check_color(self, shape, &mark) : POLYA_OK;
        if (status != POLYA_OK)
            return status;
        if (mark.state == '_')
            continue;
        if (count == POLYA_MAX_FIGURE_CELLS)
            return FAIL(&self->ctx->why, POLYA_ELIMIT, "a shape may have %d cells",
                        POLYA_MAX_FIGURE_CELLS);
        self->cells.cells[count] = (cell){
            {(int)(i % sides[0]), (int)(i / sides[0] % sides[1]), (int)(i / sides[0] / sides[1])}};
        self->colors[count] = mark.color;
        self->is_variable[count++] = mark.state == '+';
    }
    self->cells.count = count;
    return POLYA_OK;
}

/* BurrTools has no limit on names. The cut falls between two characters. */
static void cut_name(importer *self, const burrtools_shape *shape)
{
    size_t length = MAX_NAME_BYTES;
    if (strlen(shape->name) <= length)
        return;
    while ((shape->name[length] & 0xC0) == 0x80)
        length--;
    shape->name[length] = '\0';
    NOTE(self, shape->line, "keeping only the first %zu bytes of this shape's name", length);
}

static polya_status add_piece(importer *self, burrtools_use use)
{
    const burrtools_shape *shape = &self->file->shapes[use.shape];
    polya_status status = gather_cells(self, shape);
    if (status != POLYA_OK)
        return status;
    for (uint32_t i = 0; i < self->cells.count; i++)
        if (self->is_variable[i])
            return FAIL(&self->ctx->why, POLYA_EINPUT, "a piece cannot have optional cells");
    cut_name(self, shape);
    const uint32_t known_shapes = self->puzzle->shape_count;
    const piece_spec piece = {.name = shape->name,
                              .cells = &self->cells,
                              .colors = self->colors,
                              .least = use.least,
                              .most = use.most};
    status = puzzle_add_piece(&self->ctx->why, self->puzzle, &piece);
    if (status == POLYA_OK && self->puzzle->shape_count == known_shapes && !self->has_noted_twins) {
        NOTE(self, shape->line,
             "reading the shape S%u as a copy of an earlier piece that is congruent; BurrTools "
             "tells such pieces apart" ADVICE(", and so does " DISTINCT_SETTING),
             use.shape + 1);
        self->has_noted_twins = true;
    }
    return status;
}

static polya_status add_figure(importer *self)
{
    polya_status status = gather_cells(self, &self->file->shapes[self->problem->result]);
    for (uint32_t i = 0; status == POLYA_OK && i < self->cells.count; i++)
        status = puzzle_add_cell(&self->ctx->why, self->puzzle,
                                 (figure_cell){.at = self->cells.cells[i],
                                               .is_optional = self->is_variable[i],
                                               .color = self->colors[i]});
    for (uint32_t color = 1; color <= MAX_COLOR; color++)
        self->puzzle->color_rules[color] |= self->problem->color_rules[color];
    return status;
}

/* BurrTools heeds the limit only if some piece has a range, but saves it in any case. */
static void limit_holes(importer *self)
{
    polya_puzzle *puzzle = self->puzzle;
    const uint32_t most_holes = self->problem->most_holes;
    uint64_t volume = 0;
    for (uint32_t i = 0; i < puzzle->shape_count; i++) {
        const piece_shape *shape = &puzzle->shapes[i];
        if (shape->least < shape->most) {
            puzzle->most_holes = (uint32_t)smaller(puzzle->most_holes, most_holes);
            return;
        }
        volume += (uint64_t)shape->most * shape->form.size;
    }
    if (volume + most_holes < puzzle->cell_count)
        NOTE(self, self->problem->line,
             "ignoring maxHoles=\"%u\", as BurrTools does when no piece has a range of copies",
             most_holes);
}

static polya_status locate(importer *self, uint32_t shape, polya_status status)
{
    if (status != POLYA_OK)
        fault_locate(&self->ctx->why, "%s:%lu: ", self->name, self->file->shapes[shape].line);
    return status;
}

polya_status burrtools_import(polya_context *ctx, polya_puzzle *puzzle, const burrtools_file *file,
                              const char *name, size_t problem)
{
    const burrtools_statement *stated = &file->problems[problem];
    importer self = {.ctx = ctx, .puzzle = puzzle, .name = name, .file = file, .problem = stated};
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < stated->use_count; i++) {
        const burrtools_use use = file->uses[stated->first_use + i];
        status = locate(&self, use.shape, add_piece(&self, use));
    }
    if (status != POLYA_OK || !stated->has_result)
        return status;
    status = locate(&self, stated->result, add_figure(&self));
    if (status != POLYA_OK)
        return status;
    limit_holes(&self);
    if (problem == 0)
        context_notify(
            ctx, POLYA_NOTICE_INFO,
            "packings are BurrTools' assemblies: polya does not test whether one comes apart");
    return POLYA_OK;
}

polya_status burrtools_read(polya_context *ctx, polya_puzzle *puzzle, input *from,
                            burrtools_choice choice)
{
    burrtools_file file;
    polya_status status = burrtools_parse(&ctx->why, &file, from, choice);
    if (status == POLYA_OK)
        status = burrtools_import(ctx, puzzle, &file, input_name(from), 0);
    burrtools_file_clear(&file);
    return status;
}
