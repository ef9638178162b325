#include "packing/burrtools_xml.h"

#include "base/array.h"
#include "io/text_file.h"
#include "io/xml.h"

#include <ctype.h>
#include <string.h>

/* A stored disassembly is nested as deep as it has pieces. */
enum { MAX_DEPTH = 4096, MAX_SIDE = 1 << 20, MAX_PROBLEMS = 100000 };

/* What BurrTools saves as the result of a problem that has none. */
#define NO_RESULT "4294967295"

typedef struct {
    fault *why;
    polya_status status;
    const char *name;
    XML_Parser parser;
    burrtools_file *file;
    burrtools_choice choice;
    unsigned depth;
    bool is_in_shape;
    burrtools_statement *problem; /* Within a chosen one; else NULL. */
    uint32_t problems;
} reader;

/* The fault has the cause. */
static void stop(reader *self, polya_status status)
{
    fault_locate(self->why, "%s:%lu: ", self->name, XML_GetCurrentLineNumber(self->parser));
    self->status = status;
    XML_StopParser(self->parser, false);
}

/* Only the first failure counts. */
#define REFUSE(self, ...)                                                                          \
    ((self)->status == POLYA_OK ? stop((self), FAIL((self)->why, POLYA_EINPUT, __VA_ARGS__))       \
                                : (void)0)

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
    REFUSE(self, "the attribute %s must be a whole number below %zu", name, bound);
    return 0;
}

static void check_grid(reader *self, const char **attributes)
{
    static const char *const grids[] = {"cubes", "triangular prisms", "spheres",
                                        "rhombic tetrahedra", "tetrahedra and octahedra"};
    const uint32_t type = number(self, attributes, "type", INT32_MAX);
    if (type != 0)
        REFUSE(self, "only the grid of cubes, type 0, is supported, and this is type %u, of %s",
               type, type < LENGTH(grids) ? grids[type] : "unknown cells");
}

static void start_shape(reader *self, const char **attributes)
{
    burrtools_file *file = self->file;
    burrtools_shape *shapes =
        array_reserve(file->shapes, &file->shape_capacity, file->shape_count + 1, sizeof *shapes);
    file->shapes = shapes ? shapes : file->shapes;
    const char *name = attribute(attributes, "name");
    char *own_name = shapes ? strdup(name ? name : "") : NULL;
    if (!own_name) {
        stop(self, OUT_OF_MEMORY(self->why));
        return;
    }
    burrtools_shape *added = &shapes[file->shape_count++];
    *added = (burrtools_shape){.first = file->mark_count,
                               .line = XML_GetCurrentLineNumber(self->parser),
                               .name = own_name};
    for (int axis = 0; axis < 3; axis++)
        added->sides[axis] = number(self, attributes, (char[]){"xyz"[axis], '\0'}, MAX_SIDE);
    self->is_in_shape = true;
}

/* Expat may end a piece of text anywhere, even within a colour's number. */
static void on_text(void *user, const char *text, int length)
{
    reader *self = user;
    burrtools_file *file = self->file;
    if (!self->is_in_shape || self->status != POLYA_OK)
        return;
    burrtools_mark *marks = array_reserve(file->marks, &file->mark_capacity,
                                          file->mark_count + (size_t)length, sizeof *marks);
    if (!marks) {
        stop(self, OUT_OF_MEMORY(self->why));
        return;
    }
    file->marks = marks;
    burrtools_shape *shape = &file->shapes[file->shape_count - 1];
    for (const char *next = text; next < text + length; next++) {
        if (strchr("_#+", *next)) {
            marks[file->mark_count++] = (burrtools_mark){*next, 0};
            shape->length++;
        } else if (isdigit((unsigned char)*next) && shape->length > 0) {
            uint8_t *color = &marks[file->mark_count - 1].color;
            *color = (uint8_t)smaller(*color * 10U + (unsigned)(*next - '0'), UINT8_MAX);
        } else if (!isspace((unsigned char)*next)) {
            REFUSE(self, "a voxel's cells are _, # or +, and a colour's number may follow each");
        }
    }
}

static void start_problem(reader *self, const char **attributes)
{
    burrtools_file *file = self->file;
    self->problem = NULL;
    if (++self->problems > 1 && self->choice.problem == 0)
        REFUSE(self, "a second problem; choose one with " PROBLEM_SETTING);
    if (self->problems != larger(self->choice.problem, 1) &&
        self->choice.problem != BURRTOOLS_EVERY_PROBLEM)
        return;
    if (file->problem_count == MAX_PROBLEMS) {
        REFUSE(self, "a file may have %d problems", MAX_PROBLEMS);
        return;
    }
    burrtools_statement *problems = array_reserve(file->problems, &file->problem_capacity,
                                                  file->problem_count + 1, sizeof *problems);
    if (!problems) {
        stop(self, OUT_OF_MEMORY(self->why));
        return;
    }
    file->problems = problems;
    self->problem = &problems[file->problem_count++];
    *self->problem = (burrtools_statement){.line = XML_GetCurrentLineNumber(self->parser),
                                           .first_use = file->use_count,
                                           .most_holes = POLYA_ANY_NUMBER};
    if (attribute(attributes, "maxHoles"))
        self->problem->most_holes =
            (uint32_t)smaller(number(self, attributes, "maxHoles", UINT32_MAX), POLYA_ANY_NUMBER);
}

static void add_use(reader *self, const char **attributes)
{
    burrtools_file *file = self->file;
    burrtools_use *uses =
        array_reserve(file->uses, &file->use_capacity, file->use_count + 1, sizeof *uses);
    if (!uses) {
        stop(self, OUT_OF_MEMORY(self->why));
        return;
    }
    file->uses = uses;
    burrtools_use use = {number(self, attributes, "id", file->shape_count), 1, 1};
    if (attribute(attributes, "count")) {
        use.least = use.most = number(self, attributes, "count", INT32_MAX);
    } else if (attribute(attributes, "min") || attribute(attributes, "max")) {
        use.least = number(self, attributes, "min", INT32_MAX);
        use.most = number(self, attributes, "max", INT32_MAX);
    }
    if (use.least > use.most)
        REFUSE(self, "a piece cannot be used from %u to %u times", use.least, use.most);
    uses[file->use_count++] = use;
    self->problem->use_count++;
}

static void set_result(reader *self, const char **attributes)
{
    const char *id = attribute(attributes, "id");
    if (id && strcmp(id, NO_RESULT) == 0)
        return;
    if (self->problem->has_result)
        REFUSE(self, "the problem has a second result shape");
    self->problem->result = number(self, attributes, "id", self->file->shape_count);
    self->problem->has_result = true;
}

/* A pair counts colours from 0, and a cell from 1. No cell can have one beyond MAX_COLOR. */
static void add_color_rule(reader *self, const char **attributes)
{
    const uint32_t piece_color = number(self, attributes, "piece", INT32_MAX) + 1;
    const uint32_t cell_color = number(self, attributes, "result", INT32_MAX) + 1;
    if (piece_color <= MAX_COLOR && cell_color <= MAX_COLOR)
        self->problem->color_rules[piece_color] |= UINT64_C(1) << cell_color;
}

static void start_in_problem(reader *self, const char *element, const char **attributes)
{
    if (self->choice.takes_pieces && strcmp(element, "shape") == 0)
        add_use(self, attributes);
    else if (self->choice.takes_figure && strcmp(element, "result") == 0)
        set_result(self, attributes);
    else if (strcmp(element, "pair") == 0)
        add_color_rule(self, attributes);
}

static void on_start(void *user, const char *element, const char **attributes)
{
    reader *self = user;
    if (self->depth++ == 0 && strcmp(element, "puzzle") != 0)
        REFUSE(self, "this XML is not a BurrTools puzzle");
    else if (self->depth > MAX_DEPTH)
        REFUSE(self, "elements may be nested %d deep", MAX_DEPTH);
    else if (strcmp(element, "gridType") == 0)
        check_grid(self, attributes);
    else if (strcmp(element, "color") == 0)
        self->file->palette_size++;
    else if (strcmp(element, "voxel") == 0)
        start_shape(self, attributes);
    else if (strcmp(element, "problem") == 0)
        start_problem(self, attributes);
    else if (self->problem)
        start_in_problem(self, element, attributes);
}

static void on_end(void *user, const char *element)
{
    reader *self = user;
    self->depth--;
    self->is_in_shape = false;
    if (!self->problem || strcmp(element, "problem") != 0)
        return;
    if (self->choice.takes_figure && !self->problem->has_result)
        REFUSE(self, "the problem has no result shape");
    self->problem = NULL;
}

/* Entities need a document type, and BurrTools writes none. */
static void on_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                       int has_subset)
{
    (void)name;
    (void)system_id;
    (void)public_id;
    (void)has_subset;
    reader *self = user;
    REFUSE(self, "a document type or entity is not supported");
}

static void parse_text(reader *self, const char *text)
{
    XML_SetUserData(self->parser, self);
    XML_SetElementHandler(self->parser, on_start, on_end);
    XML_SetCharacterDataHandler(self->parser, on_text);
    XML_SetStartDoctypeDeclHandler(self->parser, on_doctype);
    if (XML_Parse(self->parser, text, (int)strlen(text), true) != XML_STATUS_OK &&
        self->status == POLYA_OK) {
        xml_describe_error(self->why, self->parser);
        stop(self, POLYA_EINPUT);
    }
    if (self->file->problem_count == 0)
        REFUSE(self, "the file ends before that problem, or has none");
}

polya_status burrtools_parse(fault *why, burrtools_file *file, input *from, burrtools_choice choice)
{
    *file = (burrtools_file){0};
    reader self = {.why = why, .name = input_name(from), .file = file, .choice = choice};
    char *text = NULL;
    self.status = text_file_read_rest(why, &text, from, BURRTOOLS_MAX_BYTES);
    if (self.status == POLYA_OK && !(self.parser = xml_parser_new(from)))
        self.status = OUT_OF_MEMORY(why);
    if (self.status == POLYA_OK)
        parse_text(&self, text);
    XML_ParserFree(self.parser);
    free(text);
    return self.status;
}

void burrtools_file_clear(burrtools_file *file)
{
    for (size_t i = 0; i < file->shape_count; i++)
        free(file->shapes[i].name);
    free(file->shapes);
    free(file->marks);
    free(file->uses);
    free(file->problems);
}
