#include "polycube/question.h"

#include "job/fields.h"

#include <stdio.h>
#include <string.h>

/* docs/polycube-method.md has the bounds that hold up to these sizes. */
enum {
    MOST_VISITED_CELLS = 20, /* Visiting all shapes of more would take decades. */
    MOST_CELLS_WITH_EIGHT_FACES = 25,
    MOST_CELLS_IN_FIVE_DIMENSIONS = 21,
    MOST_CELLS_IN_ANY_DIMENSION = 19,
};

const char *const polycube_kind_names[POLYCUBE_KINDS + 1] = {"fixed",   "one_sided", "free",
                                                             "achiral", "chiral",    "all"};
const char *const polycube_lattice_names[POLYCUBE_LATTICES] = {"cubic", "bcc", "diamond"};
const char *const polycube_table_names[BY_KIND] = {"by_color", "by_dimension", "by_symmetry"};

/* What a message calls a question that is not plain. */
typedef struct {
    char text[64];
} subject;

static subject subject_of(const polycube_question *asked)
{
    static const char *const tables[] = {"the table by colour", "the table by dimension",
                                         "the table by symmetry", "a count"};
    const char *table = tables[asked->table];
    subject named;
    if (asked->only_class)
        snprintf(named.text, sizeof named.text, "the count of class %s", asked->only_class->name);
    else if (asked->table == BY_DIMENSION || asked->table == BY_SYMMETRY ||
             polycube_is_cubic(asked))
        snprintf(named.text, sizeof named.text, "%s", table);
    else if (asked->lattice != POLYA_LATTICE_CUBIC)
        snprintf(named.text, sizeof named.text, "%s on the %s lattice", table,
                 polycube_lattice_names[asked->lattice]);
    else
        snprintf(named.text, sizeof named.text, "%s in %u dimensions", table, asked->dimension);
    return named;
}

static uint32_t most_cells_for(const polycube_question *asked)
{
    if (asked->is_frontier)
        return asked->has_box ? POLYA_MAX_BOXED_POLYCUBE_CELLS : MOST_VISITED_CELLS;
    if (asked->only_class)
        return class_most_cells(asked->only_class);
    if (asked->table == BY_DIMENSION || asked->dimension > 5)
        return MOST_CELLS_IN_ANY_DIMENSION;
    if (asked->dimension == 5)
        return MOST_CELLS_IN_FIVE_DIMENSIONS;
    if (asked->lattice == POLYA_LATTICE_BCC || asked->dimension == 4)
        return MOST_CELLS_WITH_EIGHT_FACES;
    return POLYA_MAX_POLYCUBE_CELLS;
}

static polya_status read_cells(fault *why, polycube_question *asked, const json_t *description,
                               bool is_for_list)
{
    const polya_status status =
        description_number(why, &asked->cells, description, "cells", 1, most_cells_for(asked));
    if (status != POLYA_OK && asked->is_frontier)
        fault_append(why, ", for %s %s " WITHIN_SETTING,
                     is_for_list ? "a list" : "the frontier method",
                     asked->has_box ? "with" : "without");
    else if (status != POLYA_OK && !polycube_is_plain(asked))
        fault_append(why, ", for %s", subject_of(asked).text);
    return status;
}

/* These return why a question that is not plain has no answer, or NULL. */

static const char *obstacle_in_lattice(const polycube_question *asked)
{
    if (asked->lattice != POLYA_LATTICE_CUBIC && asked->dimension != 3)
        return "has three dimensions; only the cubic lattice has any other number";
    if (asked->table == BY_DIMENSION && !polycube_is_cubic(asked))
        return "is of the cubic lattices of all dimensions, so it takes no lattice or dimension";
    if (asked->table == BY_SYMMETRY && !polycube_is_cubic(asked))
        return "is only for the cubic lattice of three dimensions";
    return NULL;
}

static const char *obstacle_in_kind(const polycube_question *asked)
{
    if (asked->only_class && asked->is_symmetric_only)
        return "is of that class alone, so there is nothing to leave out";
    if (asked->table == BY_SYMMETRY)
        return asked->kind == POLYA_POLYCUBE_FREE ? NULL : "counts free shapes, and no other kind";
    if (asked->kind == POLYA_POLYCUBE_FIXED)
        return NULL;
    if (asked->table != BY_KIND)
        return "counts fixed shapes, and no other kind";
    if (asked->has_kind && asked->dimension > POLYA_MAX_DIMENSION_OF_KINDS)
        return "has only fixed shapes; the other kinds are counted in 2, 3 and 4 dimensions";
    return NULL;
}

static const char *obstacle_in_method(const polycube_question *asked, bool is_for_list)
{
    if (is_for_list)
        return asked->table == BY_KIND ? "has no list" : "is a count, and has no list";
    if (asked->has_box)
        return "comes from the checkerboard method, which does not count within a box";
    if (asked->is_frontier)
        return "comes from the checkerboard method, and not from the frontier method";
    if (asked->plan_version > 1)
        return NULL;
    return asked->table == BY_COLOR ? "needs plan 2, since plan 1 keeps no sums by colour"
                                    : "needs plan 2, since plan 1 has no such count";
}

static polya_status check_choices(fault *why, const polycube_question *asked, bool is_for_list)
{
    if (asked->has_box && !asked->is_frontier)
        return FAIL(why, POLYA_EINPUT, "only the frontier method counts within a box");
    if (is_for_list && asked->kind == POLYA_POLYCUBE_CHIRAL)
        return FAIL(why, POLYA_EINPUT, "chiral shapes are counted, and have no list");
    if (polycube_is_plain(asked))
        return POLYA_OK;
    const char *obstacle = obstacle_in_lattice(asked);
    obstacle = obstacle ? obstacle : obstacle_in_kind(asked);
    obstacle = obstacle ? obstacle : obstacle_in_method(asked, is_for_list);
    return obstacle ? FAIL(why, POLYA_EINPUT, "%s %s", subject_of(asked).text, obstacle) : POLYA_OK;
}

/* Leaves `choice` as it is if the field is absent. */
static polya_status read_name(fault *why, size_t *choice, const json_t *description,
                              const char *field, const char *const *names, size_t count)
{
    if (!field_is_given(description, field))
        return POLYA_OK;
    *choice = description_choice(description, field, names, count);
    return *choice < count ? POLYA_OK
                           : FAIL(why, POLYA_EINPUT, "there is no such %s of polycubes", field);
}

static polya_status read_choices(fault *why, polycube_question *asked, const json_t *description)
{
    const size_t kind =
        description_choice(description, "kind", polycube_kind_names, POLYCUBE_KINDS + 1);
    if (kind > POLYCUBE_KINDS)
        return FAIL(why, POLYA_EINPUT, "there is no such kind of polycube");
    size_t table = BY_KIND;
    size_t lattice = POLYA_LATTICE_CUBIC;
    polya_status status =
        read_name(why, &table, description, "table", polycube_table_names, BY_KIND);
    if (status == POLYA_OK)
        status = read_name(why, &lattice, description, "lattice", polycube_lattice_names,
                           POLYCUBE_LATTICES);
    if (status == POLYA_OK && field_is_given(description, "dimension"))
        status = description_number(why, &asked->dimension, description, "dimension", 2,
                                    POLYA_MAX_POLYCUBE_DIMENSION);
    if (status == POLYA_OK && table == BY_SYMMETRY && field_is_given(description, "class"))
        status = class_find(why, &asked->only_class, description_text(description, "class"));
    asked->has_kind = kind < POLYCUBE_KINDS;
    asked->kind = asked->has_kind ? (polya_polycube_kind)kind : POLYA_POLYCUBE_ONE_SIDED;
    asked->table = (polycube_table)table;
    asked->lattice = (polya_lattice)lattice;
    return status;
}

polya_status polycube_question_read(fault *why, polycube_question *asked, const json_t *description,
                                    bool is_for_list)
{
    const json_t *box = json_object_get(description, "within");
    *asked = (polycube_question){
        .plan_version = description_plan(description),
        .dimension = 3,
        .is_symmetric_only = field_flag(description, "symmetric_only"),
        .is_frontier =
            is_for_list || strcmp(description_text(description, "method"), "frontier") == 0,
        .is_other_split = description_has_other_split(description),
        .has_box = box != NULL};
    for (size_t i = 0; i < 3; i++)
        asked->box.sides[i] = box ? (uint32_t)json_integer_value(json_array_get(box, i))
                                  : POLYA_MAX_BOXED_POLYCUBE_CELLS;
    polya_status status = read_choices(why, asked, description);
    if (status == POLYA_OK)
        status = check_choices(why, asked, is_for_list);
    return status != POLYA_OK ? status : read_cells(why, asked, description, is_for_list);
}
