#include "shape/stl/bed.h"

#include "base/array.h"
#include "base/forest.h"
#include "shape/stl/surface.h"

#include <endian.h>
#include <math.h>
#include <polya/pictures.h>
#include <string.h>

enum { HEADER_BYTES = 80, TRIANGLE_NUMBERS = 12, TRIANGLE_BYTES = 4 * TRIANGLE_NUMBERS + 2 };

/* A float has 24 bits. This leaves the thinnest block of a mesh at least 8 steps of the last. */
static const double MOST_BLOCKS_ACROSS = 1 << 20;

polya_status polya_stl_check_sizes(polya_context *ctx, double cell_size, double gap)
{
    if (!(cell_size >= POLYA_MIN_CELL_SIZE && cell_size <= POLYA_MAX_CELL_SIZE))
        return FAIL(&ctx->why, POLYA_EINPUT, CELL_SIZE_SETTING " must be from %d to %d mm",
                    POLYA_MIN_CELL_SIZE, POLYA_MAX_CELL_SIZE);
    if (gap != 0 && !(gap >= POLYA_MIN_GAP && gap <= cell_size / 2))
        return FAIL(&ctx->why, POLYA_EINPUT,
                    GAP_SETTING " must be 0, or from %g mm to half a cell, which is %g mm",
                    POLYA_MIN_GAP, cell_size / 2);
    return POLYA_OK;
}

polya_status bed_start(polya_context *ctx, print_bed *bed, double cell_size, double gap)
{
    *bed = (print_bed){.ctx = ctx, .cell_size = cell_size, .gap = gap};
    return polya_stl_check_sizes(ctx, cell_size, gap);
}

static solid settle(cell_list *piece)
{
    cells_shift_to_origin(piece->cells, piece->count);
    qsort(piece->cells, piece->count, sizeof *piece->cells, cell_sort_order);
    return (solid){piece->cells, piece->count};
}

/* The cells that rest on nothing, when that face of the piece's box is the floor. */
static size_t count_overhangs(solid of, cell sides, int floor)
{
    const int level = floor % 2 ? 0 : sides.at[floor / 2] - 1;
    size_t count = 0;
    for (size_t i = 0; i < of.count; i++)
        count += of.cells[i].at[floor / 2] != level &&
                 solid_find(of, cell_across(of.cells[i], floor)) == of.count;
    return count;
}

void bed_turn_to_print(cell_list *piece)
{
    const solid given = settle(piece);
    const cell sides = cells_extent(given.cells, given.count);
    orientation best = orientation_number(0);
    uint64_t least_cost = UINT64_MAX;
    for (unsigned number = 0; number < ORIENTATION_COUNT; number++) {
        const orientation by = orientation_number(number);
        const int floor = 2 * by.axes[2] + (by.signs[2] > 0);
        if (orientation_reflects(by))
            continue;
        const uint64_t cost =
            (uint64_t)count_overhangs(given, sides, floor) << 32 | (uint64_t)sides.at[by.axes[2]];
        if (cost < least_cost) {
            best = by;
            least_cost = cost;
        }
    }
    for (uint32_t i = 0; i < piece->count; i++)
        piece->cells[i] = cell_turned(piece->cells[i], best);
}

static uint32_t count_parts(solid of)
{
    uint32_t parents[POLYA_MAX_SHAPE_CELLS];
    forest_start(parents, (uint32_t)of.count);
    for (uint32_t i = 0; i < of.count; i++) {
        for (int face = 0; face < 6; face += 2) {
            const size_t neighbor = solid_find(of, cell_across(of.cells[i], face));
            if (neighbor < of.count)
                forest_join(parents, i, (uint32_t)neighbor);
        }
    }
    uint32_t parts = 0;
    for (uint32_t i = 0; i < of.count; i++)
        parts += parents[i] == i;
    return parts;
}

polya_status bed_add(print_bed *bed, cell_list *piece, uint32_t copies, const char *title)
{
    fault *why = &bed->ctx->why;
    const solid added = settle(piece);
    if (bed->cell_count + (uint64_t)copies * added.count > POLYA_MAX_STL_CELLS)
        return FAIL(why, POLYA_ELIMIT, "an STL file may have %d cells", POLYA_MAX_STL_CELLS);
    if (bed->gap == 0 && surface_is_pinched(added))
        return FAIL(why, POLYA_EINPUT,
                    "%s touches itself along an edge or at a corner, so it is watertight only if "
                    "" GAP_SETTING " is above 0",
                    title);
    const uint32_t parts = count_parts(added);
    if (parts > 1)
        context_notify(bed->ctx, POLYA_NOTICE_WARNING,
                       "%s has %u parts that share no face; they print apart, and need joining",
                       title, parts);
    for (uint32_t copy = 0; copy < copies; copy++) {
        cell *cells = array_reserve(bed->cells, &bed->cell_capacity, bed->cell_count + added.count,
                                    sizeof *cells);
        bed->cells = cells ? cells : bed->cells;
        bed_piece *pieces =
            array_reserve(bed->pieces, &bed->capacity, bed->count + 1, sizeof *pieces);
        bed->pieces = pieces ? pieces : bed->pieces;
        if (!cells || !pieces)
            return OUT_OF_MEMORY(why);
        memcpy(cells + bed->cell_count, added.cells, added.count * sizeof *cells);
        pieces[bed->count++] = (bed_piece){.first = bed->cell_count,
                                           .count = added.count,
                                           .sides = cells_extent(added.cells, added.count)};
        bed->cell_count += added.count;
    }
    return POLYA_OK;
}

/* Fills rows in order, towards a square. Refuses a bed on which STL's numbers would blur a mesh. */
static polya_status lay_out(print_bed *bed)
{
    double area = 0;
    for (size_t i = 0; i < bed->count; i++)
        area += (bed->pieces[i].sides.at[0] + 1.0) * (bed->pieces[i].sides.at[1] + 1.0);
    const double width = 1.1 * sqrt(area);
    const double reach = MOST_BLOCKS_ACROSS * (bed->gap > 0 ? bed->gap / bed->cell_size : 1);
    cell next = {{0}};
    int next_row = 0;
    for (bed_piece *piece = bed->pieces; piece < bed->pieces + bed->count; piece++) {
        if (next.at[0] + (double)piece->sides.at[0] > width)
            next = (cell){{0, next_row, 0}};
        for (int axis = 0; axis < 3; axis++)
            if (next.at[axis] + (double)piece->sides.at[axis] > reach)
                return FAIL(&bed->ctx->why, POLYA_ELIMIT,
                            "the pieces reach over %.0f cells, where STL's numbers are too coarse "
                            "for " GAP_SETTING " and " CELL_SIZE_SETTING,
                            floor(reach));
        piece->place = next;
        next.at[0] += piece->sides.at[0] + 1;
        if (next.at[1] + piece->sides.at[1] >= next_row)
            next_row = next.at[1] + piece->sides.at[1] + 1;
    }
    return POLYA_OK;
}

typedef struct {
    const print_bed *bed;
    cell place;
    sink *out;
} triangle_writer;

/* The lowest plane of a piece is that of its place, so it stands on the bed. */
static float position_of(const triangle_writer *self, cell corner, int axis)
{
    const int plane = corner.at[axis];
    const int cells = self->place.at[axis] + (plane + 1) / 2;
    return (float)(cells * self->bed->cell_size - (plane % 2 ? self->bed->gap : 0));
}

/* A triangle is its normal, its three corners, and two bytes of zeros. */
static void write_triangles(void *state, const rectangle *found)
{
    const triangle_writer *self = state;
    const cell normal = cell_across((cell){{0}}, found->face);
    for (int half = 0; half < 2; half++) {
        float numbers[TRIANGLE_NUMBERS];
        for (int axis = 0; axis < 3; axis++) {
            numbers[axis] = (float)normal.at[axis];
            numbers[3 + axis] = position_of(self, found->corners[0], axis);
            numbers[6 + axis] = position_of(self, found->corners[half + 1], axis);
            numbers[9 + axis] = position_of(self, found->corners[half + 2], axis);
        }
        uint32_t words[TRIANGLE_NUMBERS + 1] = {0};
        memcpy(words, numbers, sizeof numbers);
        for (int i = 0; i < TRIANGLE_NUMBERS; i++)
            words[i] = htole32(words[i]);
        sink_write(self->out, words, TRIANGLE_BYTES);
    }
}

static void count_triangles(void *state, const rectangle *found)
{
    (void)found;
    *(uint32_t *)state += 2;
}

static void visit_piece(const print_bed *bed, size_t number, rectangle_visitor *visit, void *state)
{
    const bed_piece *piece = &bed->pieces[number];
    surface_visit((solid){bed->cells + piece->first, piece->count}, bed->gap > 0, visit, state);
}

static polya_status write_file(const print_bed *bed, sink *out)
{
    /* Readers take a file that starts with "solid" for text. */
    static const char header[HEADER_BYTES] = "Pieces from polya, in millimetres";
    uint32_t triangles = 0;
    for (size_t i = 0; i < bed->count; i++)
        visit_piece(bed, i, count_triangles, &triangles);
    triangles = htole32(triangles);
    sink_write(out, header, sizeof header);
    polya_status status = sink_write(out, &triangles, sizeof triangles);
    for (size_t i = 0; status == POLYA_OK && i < bed->count; i++) {
        visit_piece(bed, i, write_triangles, &(triangle_writer){bed, bed->pieces[i].place, out});
        status = out->status != POLYA_OK ? out->status : context_check_canceled(bed->ctx);
    }
    return status;
}

polya_status bed_finish(print_bed *bed, sink *out, polya_status status)
{
    if (status == POLYA_OK)
        status = lay_out(bed);
    if (status == POLYA_OK && bed->count > 0)
        status = write_file(bed, out);
    free(bed->cells);
    free(bed->pieces);
    return sink_finish(out, status);
}
