#include "packing/solutions.h"

#include "base/array.h"
#include "cover/list_watch.h"
#include "job/launch/pool.h"
#include "packing/as_cover.h"
#include "packing/packing_stage.h"
#include "packing/roots.h"

#include <string.h>

_Static_assert(sizeof(packed_cell) == 4 * sizeof(int32_t), "cells are given out as numbers");

struct polya_packings {
    polya_puzzle *puzzle;
    placement_set all;
    plan work;
    record_stream *records;
    list_watch watch;
    packing current;
};

static polya_status copy_puzzle(polya_context *ctx, polya_puzzle **copy, const polya_puzzle *puzzle)
{
    json_t *fields = puzzle_to_json(puzzle);
    const polya_status status =
        fields ? puzzle_from_json(ctx, copy, fields) : OUT_OF_MEMORY(&ctx->why);
    for (uint32_t i = 0; status == POLYA_OK && i < puzzle->shape_count; i++)
        (*copy)->shapes[i].name = puzzle->shapes[i].name;
    json_decref(fields);
    return status;
}

polya_status polya_packings_open(polya_context *ctx, polya_packings **packings,
                                 const polya_puzzle *puzzle, polya_up_to up_to)
{
    polya_packings *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    polya_status status = copy_puzzle(ctx, &self->puzzle, puzzle);
    if (status == POLYA_OK)
        status = placements_with_roots(ctx, &self->all, self->puzzle, up_to);
    if (status == POLYA_OK) {
        puzzle_note_misfit(ctx, puzzle);
        status = packing_add_stage(&ctx->why, &self->work, &self->all, SEARCH_LIST);
    }
    if (status == POLYA_OK) {
        const list_plan list = pool_list_plan(&self->work.stages[0]);
        status = record_stream_open(ctx, &self->records, &list, NULL);
    }
    self->watch = list_watch_start(ctx, "this puzzle");
    if (status == POLYA_OK)
        *packings = self;
    else
        polya_packings_free(self);
    return status;
}

void polya_packings_free(polya_packings *packings)
{
    if (!packings)
        return;
    record_stream_close(packings->records);
    plan_clear(&packings->work);
    placements_clear(&packings->all);
    polya_puzzle_free(packings->puzzle);
    free(packings);
}

/* Only the symmetries that keep its root lead to other packings that the search finds. */
static bool is_least_of_class(const placement_set *all, uint32_t root, const uint32_t *placements,
                              uint32_t count)
{
    uint32_t own[POLYA_MAX_FIGURE_CELLS] = {0};
    uint32_t turned[POLYA_MAX_FIGURE_CELLS];
    for (uint64_t rest = root_symmetries(all, &all->roots[root]); rest; rest &= rest - 1) {
        const uint32_t symmetry = (uint32_t)__builtin_ctzll(rest);
        uint32_t *into = symmetry == 0 ? own : turned;
        for (uint32_t i = 0; i < count; i++)
            into[i] = placement_image(all, symmetry, placements[i]);
        qsort(into, count, sizeof *into, compare_uint32);
        uint32_t same = 0;
        while (same < count && into[same] == own[same])
            same++;
        if (same < count && into[same] < own[same])
            return false;
    }
    return true;
}

/* Whether a piece touches an earlier one of its name. `starts` has the first cell of each. */
static bool touches_namesake(const packing *made, const uint32_t *starts, uint32_t piece)
{
    const char *name = &made->names[piece];
    for (const char *other = made->names; (other = memchr(other, *name, (size_t)(name - other)));
         other++) {
        const uint32_t *range = &starts[other - made->names];
        for (uint32_t i = range[0]; i < range[1]; i++)
            for (uint32_t j = starts[piece]; j < starts[piece + 1]; j++)
                if (cell_distance(made->cells[i].at, made->cells[j].at) == 1)
                    return true;
    }
    return false;
}

/* Two pieces of one name that touch would read back as one. */
static void part_namesakes(packing *made, const char *spare)
{
    char others[sizeof PIECE_NAMES + sizeof RESERVE_NAMES];
    stpcpy(stpcpy(others, spare), RESERVE_NAMES);
    uint32_t starts[POLYA_MAX_FIGURE_CELLS + 1] = {0};
    for (uint32_t i = 0; i < made->cell_count; i++)
        starts[made->cells[i].piece + 1] = i + 1;
    for (uint32_t piece = 0; piece < made->piece_count; piece++)
        for (const char *other = others; *other && touches_namesake(made, starts, piece); other++)
            made->names[piece] = *other;
}

/* A shape's first piece has its name, and further ones have names that no shape has. */
static void name_pieces(packing *made, const polya_puzzle *puzzle)
{
    char spare[sizeof PIECE_NAMES];
    const size_t spare_count = puzzle_spare_names(spare, puzzle);
    uint32_t used = 0;
    for (uint32_t piece = 0; piece < made->piece_count; piece++) {
        const bool is_first = piece == 0 || made->shapes[piece] != made->shapes[piece - 1];
        made->names[piece] = (char)(is_first ? puzzle->shapes[made->shapes[piece]].name
                                             : spare[used++ % spare_count]);
    }
    if (used >= spare_count || spare_count == 1)
        part_namesakes(made, spare);
}

static void assemble(polya_packings *self, const uint32_t *placements, uint32_t count)
{
    const polya_puzzle *puzzle = self->puzzle;
    packing *made = &self->current;
    made->cell_count = made->piece_count = 0;
    for (uint32_t shape = 0; shape < puzzle->shape_count; shape++) {
        for (uint32_t fixed = 1; fixed <= puzzle->fixed_count; fixed++) {
            for (uint32_t i = 0; puzzle->fixed_shapes[fixed] == shape && i < puzzle->cell_count;
                 i++)
                if (puzzle->cells[i].fixed_piece == fixed)
                    made->cells[made->cell_count++] =
                        (packed_cell){puzzle->cells[i].at, (int32_t)made->piece_count};
            if (puzzle->fixed_shapes[fixed] == shape)
                made->shapes[made->piece_count++] = (uint8_t)shape;
        }
        for (uint32_t i = 0; i < count; i++) {
            const placement next = placement_at(&self->all, placements[i]);
            for (uint32_t j = 0; next.kind == shape && j < next.size; j++)
                made->cells[made->cell_count++] =
                    (packed_cell){puzzle->cells[self->all.item_cells[next.cells[j]]].at,
                                  (int32_t)made->piece_count};
            if (next.kind == shape)
                made->shapes[made->piece_count++] = (uint8_t)shape;
        }
    }
    name_pieces(made, puzzle);
}

/* Whether the record's placements cover each free cell once. */
static bool is_sound(const polya_packings *self, const uint32_t *record)
{
    if (record[0] >= self->all.root_count ||
        record[1] > pool_layout_of(&self->work.stages[0])->record_words - 2)
        return false;
    bool is_covered[POLYA_MAX_FIGURE_CELLS] = {false};
    uint32_t covered = 0;
    for (uint32_t i = 0; i < record[1]; i++) {
        if (record[2 + i] >= self->all.placements.count)
            return false;
        const placement next = placement_at(&self->all, record[2 + i]);
        for (uint32_t j = 0; j < next.size; j++, covered++) {
            if (is_covered[next.cells[j]])
                return false;
            is_covered[next.cells[j]] = true;
        }
    }
    return covered == self->all.cell_count;
}

static tree_size estimate_size(const placement_set *all)
{
    cover_problem problem = {0};
    packing_as_cover(&problem, all, 1);
    const tree_size size =
        problem.is_out_of_memory ? (tree_size){0} : cover_estimate_size(&problem);
    cover_clear(&problem);
    return size;
}

polya_status packings_next(polya_packings *packings, const packing **found)
{
    *found = NULL;
    /* A reader that wants just one packing does not pay for the estimate. */
    if (packings->watch.given > 0 && packings->watch.size.nodes == 0 &&
        packings->work.stages[0].task_count >= LONG_LIST_TASKS)
        packings->watch.size = estimate_size(&packings->all);
    for (;;) {
        const void *next = NULL;
        const polya_status status = list_watch_next(&packings->watch, packings->records, &next);
        const uint32_t *record = next;
        if (status != POLYA_OK || !record)
            return status;
        if (!is_sound(packings, record))
            return record_stream_fail(packings->records);
        if (is_least_of_class(&packings->all, record[0], record + 2, record[1])) {
            assemble(packings, record + 2, record[1]);
            *found = &packings->current;
            return POLYA_OK;
        }
    }
}

polya_status polya_packings_next(polya_context *ctx, const int32_t **cells, uint32_t *cell_count,
                                 polya_packings *packings)
{
    (void)ctx;
    const packing *found = NULL;
    const polya_status status = packings_next(packings, &found);
    if (status == POLYA_OK) {
        *cells = found ? found->cells[0].at.at : NULL;
        *cell_count = found ? found->cell_count : 0;
    }
    return status;
}
