#include "packing/saved_problem.h"

#include "support/harness.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

/* Where each of BurrTools' rotations takes the point xyz. A capital is a negated coordinate. */
static const char ROTATIONS[24][4] = {"xyz", "xZy", "xYZ", "xzY", "Zyx", "YZx", "zYx", "yzx",
                                      "XyZ", "XZY", "XYz", "Xzy", "zyX", "yZX", "ZYX", "YzX",
                                      "Yxz", "zxy", "yxZ", "ZxY", "yXz", "ZXy", "YXZ", "zXY"};

typedef struct {
    saved_problem *problem;
    int sides[3];
    char text[1024]; /* Since the last opening tag. */
    size_t length;
} loader;

static const char *text_of(const char **attributes, const char *name, const char *otherwise)
{
    while (*attributes && strcmp(*attributes, name) != 0)
        attributes += 2;
    return *attributes ? attributes[1] : otherwise;
}

static int value_of(const char **attributes, const char *name)
{
    return (int)strtol(text_of(attributes, name, "-1"), NULL, 10);
}

static void on_start(void *user, const char *element, const char **attributes)
{
    loader *self = user;
    saved_problem *made = self->problem;
    self->length = 0;
    made->color_count += strcmp(element, "color") == 0;
    if (strcmp(element, "voxel") == 0) {
        REQUIRE(made->shape_count < SAVED_MAX_SHAPES && value_of(attributes, "type") == 0);
        for (int axis = 0; axis < 3; axis++)
            self->sides[axis] = value_of(attributes, (const char *[]){"x", "y", "z"}[axis]);
        snprintf(made->shapes[made->shape_count].name, sizeof made->shapes->name, "%s",
                 text_of(attributes, "name", ""));
    } else if (strcmp(element, "problem") == 0) {
        made->most_holes = value_of(attributes, "maxHoles");
        made->state = value_of(attributes, "state");
        made->stated_assemblies = value_of(attributes, "assemblies");
    } else if (strcmp(element, "shape") == 0) {
        const bool has_count = value_of(attributes, "count") >= 0;
        made->parts[made->part_count++] = (saved_part){
            value_of(attributes, "id"), value_of(attributes, has_count ? "count" : "min"),
            value_of(attributes, has_count ? "count" : "max")};
    } else if (strcmp(element, "result") == 0) {
        made->result = value_of(attributes, "id");
    } else if (strcmp(element, "pair") == 0) {
        made->pairs[value_of(attributes, "piece") + 1][value_of(attributes, "result") + 1] = true;
    }
}

static void on_text(void *user, const char *text, int length)
{
    loader *self = user;
    REQUIRE(self->length + (size_t)length < sizeof self->text);
    memcpy(self->text + self->length, text, (size_t)length);
    self->length += (size_t)length;
}

static void end_voxel(loader *self)
{
    saved_shape *shape = &self->problem->shapes[self->problem->shape_count++];
    const int *sides = self->sides;
    char *next = self->text;
    for (int i = 0; i < sides[0] * sides[1] * sides[2]; i++) {
        const char state = *next++;
        REQUIRE(state == '_' || state == '#' || state == '+');
        if (state == '_')
            continue;
        const int color = *next >= '0' && *next <= '9' ? (int)strtol(next, &next, 10) : 0;
        REQUIRE(shape->size < SAVED_MAX_CELLS && color <= self->problem->color_count);
        shape->cells[shape->size++] = (saved_cell){
            {i % sides[0], i / sides[0] % sides[1], i / sides[0] / sides[1]}, color, state == '+'};
    }
    REQUIRE(!*next);
}

static void on_end(void *user, const char *element)
{
    loader *self = user;
    saved_problem *made = self->problem;
    self->text[self->length] = '\0';
    if (strcmp(element, "voxel") == 0)
        end_voxel(self);
    if (strcmp(element, "assembly") == 0) {
        char **more = realloc(made->assemblies, ((size_t)made->assembly_count + 1) * sizeof *more);
        REQUIRE(more);
        made->assemblies = more;
        more[made->assembly_count++] = strdup(self->text);
    }
}

saved_problem *saved_problem_load(const char *path)
{
    loader self = {.problem = calloc(1, sizeof *self.problem)};
    FILE *from = fopen(path, "r");
    XML_Parser parser = XML_ParserCreate(NULL);
    REQUIRE(self.problem && from && parser);
    XML_SetUserData(parser, &self);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    char bytes[4096];
    for (size_t length = sizeof bytes; length == sizeof bytes;) {
        length = fread(bytes, 1, sizeof bytes, from);
        REQUIRE(XML_Parse(parser, bytes, (int)length, length < sizeof bytes) == XML_STATUS_OK);
    }
    XML_ParserFree(parser);
    fclose(from);
    return self.problem;
}

void saved_problem_free(saved_problem *problem)
{
    for (int i = 0; i < problem->assembly_count; i++)
        free(problem->assemblies[i]);
    free(problem->assemblies);
    free(problem);
}

int saved_problem_find_cell(const saved_problem *problem, const int at[3])
{
    const saved_shape *result = &problem->shapes[problem->result];
    int place = 0;
    while (place < result->size && memcmp(result->cells[place].at, at, 3 * sizeof *at) != 0)
        place++;
    return place;
}

/* `position` is x, y, z and the rotation. */
static void place_copy(saved_filling *fillings, const saved_problem *problem, saved_filling copy,
                       const int position[4])
{
    const saved_shape *result = &problem->shapes[problem->result];
    const saved_shape *shape = &problem->shapes[copy.shape];
    REQUIRE(position[3] >= 0 && position[3] < 24);
    for (const saved_cell *own = shape->cells; own < shape->cells + shape->size; own++) {
        int at[3];
        for (int axis = 0; axis < 3; axis++) {
            const char from = ROTATIONS[position[3]][axis];
            at[axis] = position[axis] + (from >= 'x' ? own->at[from - 'x'] : -own->at[from - 'X']);
        }
        const int place = saved_problem_find_cell(problem, at);
        REQUIRE(place < result->size && fillings[place].copy == 0);
        const int under = result->cells[place].color;
        REQUIRE(own->color == 0 || under == 0 || problem->pairs[own->color][under]);
        fillings[place] = (saved_filling){copy.copy, copy.shape, own->color};
    }
}

void saved_problem_assemble(saved_filling *fillings, const saved_problem *problem, int assembly)
{
    const saved_shape *result = &problem->shapes[problem->result];
    memset(fillings, 0, (size_t)result->size * sizeof *fillings);
    char *next = problem->assemblies[assembly];
    int copy = 0;
    for (const saved_part *part = problem->parts; part < problem->parts + problem->part_count;
         part++) {
        for (int own = 0, placed = 0; own < part->most; own++) {
            REQUIRE(copy++ == 0 || *next++ == ' ');
            if (*next == 'x') {
                REQUIRE(own >= part->least);
                next++;
                continue;
            }
            REQUIRE(placed++ == own); /* The unused copies come last. */
            int position[4];
            for (int i = 0; i < 4; i++)
                position[i] = (int)strtol(next, &next, 10);
            place_copy(fillings, problem, (saved_filling){copy, part->shape, 0}, position);
        }
    }
    REQUIRE(!*next);
    int holes = 0;
    for (int i = 0; i < result->size; i++) {
        REQUIRE(fillings[i].copy > 0 || result->cells[i].is_variable);
        holes += fillings[i].copy == 0;
    }
    REQUIRE(problem->most_holes < 0 || holes <= problem->most_holes);
}
