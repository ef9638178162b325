#include "polycube/question.h"

#include "job/job.h"

#include <string.h>

_Static_assert(POLYA_MAX_BOXED_POLYCUBE_CELLS == FRONTIER_MAX_CELLS, "the public limit is true");

/* Visiting all shapes of more cells would take decades. */
enum { MOST_VISITED_CELLS = 20 };

const char *const polycube_kind_names[POLYCUBE_KINDS + 1] = {"fixed", "one_sided", "free",
                                                             "achiral", "all"};

static polya_status read_cells(fault *why, polycube_question *asked, const json_t *description,
                               bool is_for_list)
{
    uint32_t most = POLYA_MAX_POLYCUBE_CELLS;
    if (asked->is_frontier)
        most = asked->has_box ? FRONTIER_MAX_CELLS : MOST_VISITED_CELLS;
    const polya_status status =
        description_number(why, &asked->cells, description, "cells", 1, most);
    if (status != POLYA_OK && asked->is_frontier)
        fault_append(why, ", for %s %s " WITHIN_SETTING,
                     is_for_list ? "a list" : "the frontier method",
                     asked->has_box ? "with" : "without");
    return status;
}

static polya_status check_by_color(fault *why, const polycube_question *asked, bool is_for_list)
{
    const char *reason = NULL;
    if (is_for_list)
        reason = "is a count, and has no list";
    else if (asked->kind != POLYA_POLYCUBE_FIXED)
        reason = "counts fixed shapes, and no other kind";
    else if (asked->has_box)
        reason = "comes from the checkerboard method, which does not count within a box";
    else if (asked->is_frontier)
        reason = "comes from the checkerboard method, and not from the frontier method";
    else if (asked->plan_version == 1)
        reason = "needs plan 2, since plan 1 keeps no sums by colour";
    return reason ? FAIL(why, POLYA_EINPUT, "the table by colour %s", reason) : POLYA_OK;
}

polya_status polycube_question_read(fault *why, polycube_question *asked, const json_t *description,
                                    bool is_for_list)
{
    const unsigned kind =
        (unsigned)description_choice(description, "kind", polycube_kind_names, POLYCUBE_KINDS + 1);
    if (kind > POLYCUBE_KINDS)
        return FAIL(why, POLYA_EINPUT, "there is no such kind of polycube");
    const json_t *box = json_object_get(description, "within");
    const bool is_by_color = strcmp(description_text(description, "table"), "by_color") == 0;
    if (json_object_get(description, "table") && !is_by_color)
        return FAIL(why, POLYA_EINPUT, "there is no such table of polycubes");
    *asked = (polycube_question){
        .plan_version = description_plan(description),
        .is_by_color = is_by_color,
        .has_kind = kind < POLYCUBE_KINDS,
        .kind = kind < POLYCUBE_KINDS ? (polya_polycube_kind)kind : POLYA_POLYCUBE_ONE_SIDED,
        .is_frontier =
            is_for_list || strcmp(description_text(description, "method"), "frontier") == 0,
        .has_box = box != NULL};
    for (size_t i = 0; i < 3; i++)
        asked->box.sides[i] =
            box ? (uint32_t)json_integer_value(json_array_get(box, i)) : FRONTIER_MAX_CELLS;
    if (asked->has_box && !asked->is_frontier)
        return FAIL(why, POLYA_EINPUT, "only the frontier method counts within a box");

    const polya_status status = is_by_color ? check_by_color(why, asked, is_for_list) : POLYA_OK;
    return status != POLYA_OK ? status : read_cells(why, asked, description, is_for_list);
}
