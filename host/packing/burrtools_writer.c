/* Writes a puzzle and its packings as BurrTools' XML. The problem's tag has the number of packings,
 * so they wait in memory until the last is found. */
#include "base/array.h"
#include "base/text.h"
#include "io/sink.h"
#include "packing/burrtools.h"
#include "packing/burrtools_assembly.h"
#include "shape/picture/palette.h"

#include <inttypes.h>
#include <polya/burrtools.h>
#include <string.h>

/* BurrTools' states of a problem. */
enum { STATE_SOLVED = 2, STATE_PARTIAL = 3 };

/* Bounds on the text around the cells: of a part, with its name; and of the colours, their rules
 * and the rest. */
enum { PART_BYTES = 2048, FRAME_BYTES = 256 << 10 };

enum { MAX_REMARKS = 4 };

typedef struct {
    polya_context *ctx;
    FILE *to;
    burrtools_problem problem;
    cell corner, sides; /* Of the figure's box. */

    char *solutions;
    size_t solution_bytes;
    uint64_t count;
    bool is_complete;

    const char *remarks[MAX_REMARKS];
    uint32_t remark_count;

    /* The cells of the shape at hand: its place in the box, the state and the colour of each. */
    uint64_t marks[2 * POLYA_MAX_SHAPE_CELLS];
    size_t mark_count;
} writer;

static void measure_figure(writer *self)
{
    const polya_puzzle *puzzle = self->problem.puzzle;
    cell most = self->corner = puzzle->cells[0].at;
    for (uint32_t i = 0; i < puzzle->cell_count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            const int at = puzzle->cells[i].at.at[axis];
            self->corner.at[axis] = at < self->corner.at[axis] ? at : self->corner.at[axis];
            most.at[axis] = at > most.at[axis] ? at : most.at[axis];
        }
    }
    self->sides = cell_sum(cell_difference(most, self->corner), (cell){{1, 1, 1}});
}

/* The box that holds the lids too. */
static cell written_sides(const writer *self, cell sides)
{
    sides.at[2] += self->problem.has_lids;
    return sides;
}

/* A colour adds up to two digits to a cell, and as many to its lid. */
static double shape_bytes(const writer *self, cell sides, uint32_t cell_count)
{
    const cell box = written_sides(self, sides);
    return (double)box.at[0] * box.at[1] * box.at[2] + 4.0 * cell_count + PART_BYTES;
}

static double room_for_solutions(const writer *self)
{
    const burrtools_problem *problem = &self->problem;
    double room = BURRTOOLS_MAX_BYTES - FRAME_BYTES -
                  shape_bytes(self, self->sides, problem->puzzle->cell_count);
    for (uint32_t i = 0; i < problem->part_count; i++)
        room -= shape_bytes(self, piece_form_sides(problem->parts[i].form),
                            problem->parts[i].form.size);
    return room;
}

static polya_status gather_solutions(writer *self, polya_packings *packings, uint64_t most)
{
    fault *why = &self->ctx->why;
    const double room = room_for_solutions(self);
    if (room < 0)
        return FAIL(why, POLYA_ELIMIT,
                    "the boxes of this puzzle's shapes are too large for a "
                    "BurrTools file, which may take 64 MB");
    FILE *memory = open_memstream(&self->solutions, &self->solution_bytes);
    if (!memory)
        return OUT_OF_MEMORY(why);
    polya_status status = POLYA_OK;
    for (const packing *found = NULL;
         status == POLYA_OK && self->count < most && !ferror(memory) &&
         (status = packings_next(packings, &found)) == POLYA_OK && found;
         self->count++) {
        fprintf(memory, "    <solution asmNum=\"%" PRIu64 "\"><assembly>", self->count);
        burrtools_write_assembly(memory, &self->problem, found, self->corner);
        fputs("</assembly></solution>\n", memory);
        if ((double)ftell(memory) > room)
            status = FAIL(why, POLYA_ELIMIT,
                          "a BurrTools file may take 64 MB, which holds only %" PRIu64
                          " of these solutions" ADVICE("; take the first with " LIMIT_SETTING),
                          self->count);
    }
    self->is_complete = self->count == packings_total(packings);
    const bool has_memory = !ferror(memory);
    return (fclose(memory) != 0 || !has_memory) && status == POLYA_OK ? OUT_OF_MEMORY(why) : status;
}

/* BurrTools takes the bytes of a name as they are, and only an ASCII character by its number. */
static void write_escaped(FILE *to, const char *text)
{
    enum { REPLACEMENT = 0xFFFD };
    for (uint32_t code = 0; *text;) {
        text += text_character(&code, text);
        if (code < 0x80 && strchr("<>&\"\t\n\r", (int)code))
            fprintf(to, "&#%u;", code);
        else if (code < ' ' || code == 0xFFFE || code == 0xFFFF) /* XML cannot hold them. */
            fputs(text_of_character(REPLACEMENT).text, to);
        else
            fputs(text_of_character(code).text, to);
    }
}

/* Congruent pieces are one part, lest BurrTools tell them apart. It has all their names that fit.
 */
static void write_names(FILE *to, const polya_puzzle *puzzle, uint32_t shape)
{
    static const char MORE[] = ", ...";
    size_t length = 0;
    for (size_t i = 0; i < puzzle->listed_count; i++) {
        const listed_piece *piece = &puzzle->listed[i];
        if (piece->shape != shape)
            continue;
        const char *separator = length > 0 ? ", " : "";
        const size_t longer = length + strlen(separator) + strlen(piece->name);
        if (length > 0 && longer + strlen(MORE) > MAX_NAME_BYTES) {
            fputs(length + strlen(MORE) <= MAX_NAME_BYTES ? MORE : "", to);
            return;
        }
        fputs(separator, to);
        write_escaped(to, piece->name);
        length = longer;
    }
}

static void add_mark(writer *self, cell sides, cell at, char state, uint32_t color)
{
    const uint64_t layer = (uint64_t)sides.at[0] * (uint64_t)sides.at[1];
    const uint64_t place =
        (uint64_t)at.at[2] * layer + (uint64_t)(at.at[1] * sides.at[0] + at.at[0]);
    self->marks[self->mark_count++] = place << 16 | (uint64_t)state << 8 | color;
    if (self->problem.has_lids)
        self->marks[self->mark_count++] =
            (place + layer) << 16 | (uint64_t)state << 8 | burrtools_lid_color(&self->problem);
}

/* Follows the name, and uses up the marks. */
static void end_shape(writer *self, cell sides)
{
    const cell box = written_sides(self, sides);
    fprintf(self->to, "\" x=\"%d\" y=\"%d\" z=\"%d\" type=\"0\">", box.at[0], box.at[1], box.at[2]);
    qsort(self->marks, self->mark_count, sizeof *self->marks, compare_uint64);
    const uint64_t *next = self->marks;
    for (int place = 0; place < box.at[0] * box.at[1] * box.at[2]; place++) {
        const bool is_cell =
            next < self->marks + self->mark_count && *next >> 16 == (uint64_t)place;
        const uint64_t mark = is_cell ? *next++ : '_' << 8;
        fputc((int)(mark >> 8 & 0xFF), self->to);
        if (mark & 0xFF)
            fprintf(self->to, "%" PRIu64, mark & 0xFF);
    }
    fputs("</voxel>\n", self->to);
    self->mark_count = 0;
}

/* A part's shape has the part's number, and the figure is the last. */
static void write_shapes(writer *self)
{
    const burrtools_problem *problem = &self->problem;
    const polya_puzzle *puzzle = problem->puzzle;
    fputs(" <shapes>\n", self->to);
    for (uint32_t number = 0; number < problem->part_count; number++) {
        const burrtools_part *part = &problem->parts[number];
        const cell sides = piece_form_sides(part->form);
        fprintf(self->to, "  <voxel name=\"%s", part->role.is_hole ? "Hole" : "");
        write_names(self->to, puzzle, part->shape);
        for (uint32_t i = 0; i < part->form.size; i++)
            add_mark(self, sides, part->form.cells[i].at, '#',
                     burrtools_part_color(problem, part, part->form.cells[i]));
        end_shape(self, sides);
    }
    fputs("  <voxel name=\"Result", self->to);
    for (const figure_cell *next = puzzle->cells; next < puzzle->cells + puzzle->cell_count; next++)
        add_mark(self, self->sides, cell_difference(next->at, self->corner),
                 next->is_optional && !problem->has_filler ? '+' : '#',
                 burrtools_figure_color(problem, *next));
    end_shape(self, self->sides);
    fputs(" </shapes>\n", self->to);
}

/* BurrTools would place a part of no copies once, so that stays among the shapes only. */
static void write_parts(FILE *to, const burrtools_problem *problem)
{
    fputs("   <shapes>\n", to);
    for (uint32_t number = 0; number < problem->part_count; number++) {
        const burrtools_part *part = &problem->parts[number];
        if (part->least < part->most)
            fprintf(to, "    <shape id=\"%u\" min=\"%u\" max=\"%u\"/>\n", number, part->least,
                    part->most);
        else if (part->most > 0)
            fprintf(to, "    <shape id=\"%u\" count=\"%u\"/>\n", number, part->most);
    }
    fprintf(to, "   </shapes>\n   <result id=\"%u\"/>\n", problem->part_count);
}

/* BurrTools' "solutions" are the assemblies that it has taken apart. */
static void write_problem(const writer *self)
{
    const burrtools_problem *problem = &self->problem;
    FILE *to = self->to;
    fprintf(to, " <problems>\n  <problem state=\"%d\" assemblies=\"%" PRIu64 "\" solutions=\"0\"",
            self->is_complete ? STATE_SOLVED : STATE_PARTIAL, self->count);
    if (problem->limits_holes)
        fprintf(to, " maxHoles=\"%u\"", problem->puzzle->most_holes * (problem->has_lids ? 2 : 1));
    fputs(">\n", to);
    write_parts(to, problem);
    fputs("   <bitmap>\n", to);
    for (uint32_t piece = 1; piece <= problem->palette_size; piece++)
        for (uint32_t under = 1; under <= problem->palette_size; under++)
            if (burrtools_color_fits(problem, piece, under))
                fprintf(to, "    <pair piece=\"%u\" result=\"%u\"/>\n", piece - 1, under - 1);
    fputs("   </bitmap>\n   <solutions>\n", to);
    fwrite(self->solutions, 1, self->solution_bytes, to);
    fputs("   </solutions>\n  </problem>\n </problems>\n", to);
}

static void write_file(writer *self)
{
    FILE *to = self->to;
    fputs("<?xml version=\"1.0\"?>\n<puzzle version=\"2\">\n <gridType type=\"0\"/>\n <colors>\n",
          to);
    for (uint32_t i = 0; i < self->problem.palette_size; i++) {
        const uint32_t color = palette_color(i);
        fprintf(to, "  <color red=\"%u\" green=\"%u\" blue=\"%u\"/>\n", color >> 16,
                color >> 8 & 0xFF, color & 0xFF);
    }
    fputs(" </colors>\n", to);
    write_shapes(self);
    write_problem(self);
    fputs(" <comment>Packed by polya, which does not test whether an assembly comes apart.", to);
    for (uint32_t i = 0; i < self->remark_count; i++)
        fprintf(to, "\n%s.", self->remarks[i]);
    fputs("</comment>\n</puzzle>\n", to);
}

/* Whether two pre-placed pieces that a symmetry might exchange have different pins. */
static bool pins_may_break_symmetry(const burrtools_problem *problem)
{
    const burrtools_part *end = problem->parts + problem->part_count;
    for (const burrtools_part *part = problem->parts; part < end; part++)
        for (const burrtools_part *other = problem->parts; other < part; other++)
            if (other->form.size == part->form.size && other->role.pin > 0 && part->role.pin > 0 &&
                other->role.pin != part->role.pin)
                return true;
    return false;
}

/* They go both to the user and into the file. */
static void choose_remarks(writer *self)
{
    const burrtools_problem *problem = &self->problem;
    if (problem->has_lids)
        self->remarks[self->remark_count++] =
            "BurrTools flips pieces, so each cell has a coloured lid that keeps it upright";
    if (problem->has_filler)
        self->remarks[self->remark_count++] =
            "BurrTools lacks this rule for holes, so copies of the piece Hole stand for them";
    if (problem->puzzle->fixed_count > 0)
        self->remarks[self->remark_count++] =
            "BurrTools has no pre-placed pieces, so colours hold them in place";
    if (pins_may_break_symmetry(problem))
        self->remarks[self->remark_count++] =
            "Pre-placed pieces of different colours cannot change places, so a count up to "
            "symmetry may be higher than for the original";
}

static void notify(const writer *self, const char *name)
{
    const polya_puzzle *puzzle = self->problem.puzzle;
    for (uint32_t i = 0; i < self->remark_count; i++)
        context_notify(self->ctx, POLYA_NOTICE_WARNING, "%s: %s", name, self->remarks[i]);
    if (self->problem.has_lids && 2 * puzzle->cell_count > POLYA_MAX_FIGURE_CELLS)
        context_notify(self->ctx, POLYA_NOTICE_WARNING,
                       "%s: with its lids the figure has over %d cells, too many to read back",
                       name, POLYA_MAX_FIGURE_CELLS);
}

polya_status polya_packings_write_burrtools(polya_context *ctx, uint64_t *count, FILE *to,
                                            const char *name, polya_packings *packings,
                                            uint64_t most)
{
    writer *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->ctx = ctx;
    self->to = to;
    polya_status status =
        burrtools_problem_make(&ctx->why, &self->problem, packings_puzzle(packings));
    if (status == POLYA_OK) {
        measure_figure(self);
        status = gather_solutions(self, packings, most);
    }
    if (status == POLYA_OK) {
        choose_remarks(self);
        write_file(self);
    }
    status = sink_finish(&(sink){.why = &ctx->why, .to = to, .name = name}, status);
    if (status == POLYA_OK) {
        notify(self, name);
        *count = self->count;
    }
    free(self->solutions);
    free(self);
    return status;
}
