#include "polycube/question.h"

#include "job/job.h"

#include <string.h>

/* Visiting all shapes of more cells would take decades. */
enum { MOST_VISITED_CELLS = 20 };

const char *const polycube_kind_names[POLYCUBE_KINDS + 1] = {"fixed", "one_sided", "free",
                                                             "achiral", "all"};

polya_status polycube_question_read(fault *why, polycube_question *asked, const json_t *description,
                                    bool is_for_list)
{
    unsigned kind = 0;
    while (strcmp(polycube_kind_names[kind], description_text(description, "kind")) != 0)
        if (++kind > POLYCUBE_KINDS)
            return FAIL(why, POLYA_EINPUT, "there is no such kind of polycube");
    const json_t *box = json_object_get(description, "within");
    *asked = (polycube_question){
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

    const bool visits_all = asked->is_frontier && !asked->has_box;
    const polya_status status =
        description_number(why, &asked->cells, description, "cells", 1,
                           visits_all ? MOST_VISITED_CELLS : POLYA_MAX_POLYCUBE_CELLS);
    if (status != POLYA_OK && visits_all)
        fault_append(why, ", for %s without --within",
                     is_for_list ? "a list" : "the frontier method");
    return status;
}
