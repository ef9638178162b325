#include "packing/burrtools.h"

#include "base/array.h"
#include "io/text_file.h"
#include "io/xml.h"

#include <ctype.h>
#include <string.h>

enum { MAX_BYTES = 64 << 20, MAX_DEPTH = 64, MAX_SIDE = 1 << 20 };

/* A shape of the file. Its characters, one for each cell, are kept without their colours. */
typedef struct {
    uint32_t sides[3];
    size_t first, length;
    unsigned long line;
    char name;
} voxel;

typedef struct {
    fault *why;
    polya_status status;
    const char *name;
    XML_Parser parser;
    polya_puzzle *puzzle;
    burrtools_choice choice;
    unsigned depth;
    bool is_in_voxel, is_in_problem, has_result;
    uint32_t problems;
    voxel *voxels;
    size_t voxel_count, voxel_capacity;
    char *marks;
    size_t mark_count, mark_capacity;
    cell_list cells;
} reader;

/* Takes the cause from the fault, unless one is given. */
static void stop_at(reader *self, unsigned long line, polya_status status, const char *cause)
{
    if (self->status != POLYA_OK || status == POLYA_OK)
        return;
    if (cause)
        fault_set(self->why, "%s", cause);
    fault_locate(self->why, "%s:%lu: ", self->name, line);
    self->status = status;
    XML_StopParser(self->parser, false);
}

static void refuse(reader *self, const char *cause)
{
    stop_at(self, XML_GetCurrentLineNumber(self->parser), POLYA_EINPUT, cause);
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return NULL;
}

static uint32_t number(reader *self, const char **attributes, const char *name, size_t bound)
{
    const char *text = attribute(attributes, name);
    char *rest = NULL;
    const unsigned long value =
        text && isdigit((unsigned char)*text) ? strtoul(text, &rest, 10) : 0;
    if (rest && !*rest && value < bound)
        return (uint32_t)value;
    if (self->status == POLYA_OK)
        fault_set(self->why, "the attribute %s must be a whole number below %zu", name, bound);
    refuse(self, NULL);
    return 0;
}

static void start_voxel(reader *self, const char **attributes)
{
    voxel *voxels =
        array_reserve(self->voxels, &self->voxel_capacity, self->voxel_count + 1, sizeof *voxels);
    if (!voxels) {
        stop_at(self, 1, OUT_OF_MEMORY(self->why), NULL);
        return;
    }
    const char *name = attribute(attributes, "name");
    self->voxels = voxels;
    voxels[self->voxel_count++] =
        (voxel){{number(self, attributes, "x", MAX_SIDE), number(self, attributes, "y", MAX_SIDE),
                 number(self, attributes, "z", MAX_SIDE)},
                self->mark_count,
                0,
                XML_GetCurrentLineNumber(self->parser),
                (char)(name && strlen(name) == 1 ? *name : 0)};
    self->is_in_voxel = true;
}

static void on_text(void *user, const char *text, int length)
{
    reader *self = user;
    if (!self->is_in_voxel || self->status != POLYA_OK)
        return;
    char *marks =
        array_reserve(self->marks, &self->mark_capacity, self->mark_count + (size_t)length, 1);
    if (!marks) {
        stop_at(self, 1, OUT_OF_MEMORY(self->why), NULL);
        return;
    }
    self->marks = marks;
    for (int i = 0; i < length; i++) {
        if (strchr("_#+", text[i]))
            marks[self->mark_count++] = text[i];
        else if (!isdigit((unsigned char)text[i]) && !isspace((unsigned char)text[i]))
            refuse(self, "a voxel's cells are _, # or +");
    }
    self->voxels[self->voxel_count - 1].length =
        self->mark_count - self->voxels[self->voxel_count - 1].first;
}

/* Gathers the cells of the shape `id` that have the mark. Returns NULL after a failure. */
static const voxel *gather(reader *self, const char **attributes, char mark)
{
    const uint32_t id = number(self, attributes, "id", self->voxel_count);
    if (self->status != POLYA_OK)
        return NULL;
    const voxel *shape = &self->voxels[id];
    const uint32_t *sides = shape->sides;
    if ((uint64_t)sides[0] * sides[1] * sides[2] != shape->length)
        stop_at(self, shape->line, POLYA_EINPUT,
                "this voxel does not have x times y times z cells");
    self->cells.count = 0;
    for (size_t i = 0; self->status == POLYA_OK && i < shape->length; i++) {
        if (self->marks[shape->first + i] != mark)
            continue;
        if (self->cells.count == POLYA_MAX_FIGURE_CELLS)
            stop_at(
                self, shape->line,
                FAIL(self->why, POLYA_ELIMIT, "a shape may have %d cells", POLYA_MAX_FIGURE_CELLS),
                NULL);
        self->cells.cells[self->cells.count++] = (cell){
            {(int)(i % sides[0]), (int)(i / sides[0] % sides[1]), (int)(i / sides[0] / sides[1])}};
    }
    return self->status == POLYA_OK ? shape : NULL;
}

static void take_piece(reader *self, const char **attributes)
{
    uint32_t least = 1;
    uint32_t most = 1;
    if (attribute(attributes, "count")) {
        least = most = number(self, attributes, "count", INT32_MAX);
    } else if (attribute(attributes, "min") || attribute(attributes, "max")) {
        least = number(self, attributes, "min", INT32_MAX);
        most = number(self, attributes, "max", INT32_MAX);
    }
    const voxel *shape = gather(self, attributes, '+');
    if (shape && self->cells.count > 0)
        stop_at(self, shape->line, POLYA_EINPUT, "a piece cannot have optional cells");
    shape = gather(self, attributes, '#');
    if (shape)
        stop_at(self, shape->line,
                puzzle_add_piece(self->why, self->puzzle,
                                 &(piece_spec){(char[]){shape->name, 0}, &self->cells, NULL, least,
                                               most, false}),
                NULL);
}

static void take_figure(reader *self, const char **attributes)
{
    self->has_result = true;
    for (const char *mark = "#+"; *mark; mark++) {
        const voxel *shape = gather(self, attributes, *mark);
        for (uint32_t i = 0; shape && self->status == POLYA_OK && i < self->cells.count; i++)
            stop_at(self, shape->line,
                    puzzle_add_cell(
                        self->why, self->puzzle,
                        (figure_cell){.at = self->cells.cells[i], .is_optional = *mark == '+'}),
                    NULL);
    }
}

static void start_problem(reader *self, const char **attributes)
{
    self->is_in_problem = ++self->problems == larger(self->choice.problem, 1);
    if (self->problems > 1 && self->choice.problem == 0)
        refuse(self, "a second problem; choose one with " PROBLEM_SETTING);
    else if (self->is_in_problem && attribute(attributes, "maxHoles"))
        refuse(self, "a limit on holes (maxHoles) is not supported");
}

static void on_start(void *user, const char *element, const char **attributes)
{
    reader *self = user;
    if (self->depth++ == 0 && strcmp(element, "puzzle") != 0)
        refuse(self, "this XML is not a BurrTools puzzle");
    else if (self->depth > MAX_DEPTH)
        refuse(self, "elements may be nested 64 deep");
    else if (strcmp(element, "gridType") == 0 && number(self, attributes, "type", INT32_MAX) != 0)
        refuse(self, "only the grid of cubes, type 0, is supported");
    else if (strcmp(element, "color") == 0)
        refuse(self, "colour rules are not supported; remove the puzzle's colours");
    else if (strcmp(element, "voxel") == 0)
        start_voxel(self, attributes);
    else if (strcmp(element, "problem") == 0)
        start_problem(self, attributes);
    else if (self->is_in_problem && self->choice.takes_pieces && strcmp(element, "shape") == 0)
        take_piece(self, attributes);
    else if (self->is_in_problem && self->choice.takes_figure && strcmp(element, "result") == 0)
        take_figure(self, attributes);
}

static void on_end(void *user, const char *element)
{
    reader *self = user;
    self->depth--;
    self->is_in_voxel = false;
    self->is_in_problem &= strcmp(element, "problem") != 0;
}

/* Entities need a document type, and BurrTools writes none. */
static void on_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                       int has_subset)
{
    (void)name;
    (void)system_id;
    (void)public_id;
    (void)has_subset;
    refuse(user, "a document type or entity is not supported");
}

static polya_status parse(fault *why, polya_puzzle *puzzle, const char *text, const input *from,
                          burrtools_choice choice)
{
    reader self = {.why = why,
                   .name = input_name(from),
                   .parser = xml_parser_new(from),
                   .puzzle = puzzle,
                   .choice = choice};
    if (!self.parser)
        return OUT_OF_MEMORY(why);
    XML_SetUserData(self.parser, &self);
    XML_SetElementHandler(self.parser, on_start, on_end);
    XML_SetCharacterDataHandler(self.parser, on_text);
    XML_SetStartDoctypeDeclHandler(self.parser, on_doctype);
    if (XML_Parse(self.parser, text, (int)strlen(text), true) != XML_STATUS_OK &&
        self.status == POLYA_OK) {
        xml_describe_error(why, self.parser);
        refuse(&self, NULL);
    }
    if (self.problems < larger(choice.problem, 1))
        refuse(&self, "the file ends before that problem, or has none");
    if (choice.takes_figure && !self.has_result)
        refuse(&self, "the problem has no result shape");
    XML_ParserFree(self.parser);
    free(self.voxels);
    free(self.marks);
    return self.status;
}

polya_status burrtools_read(fault *why, polya_puzzle *puzzle, input *from, burrtools_choice choice)
{
    char *text = NULL;
    polya_status status = text_file_read_rest(why, &text, from, MAX_BYTES);
    if (status == POLYA_OK)
        status = parse(why, puzzle, text, from, choice);
    free(text);
    return status;
}
