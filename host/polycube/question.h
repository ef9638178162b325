/* Reads and checks what a job asks about polycubes: the size, the kind, the method, and perhaps a
 * box or the table by colours. */
#ifndef POLYA_POLYCUBE_QUESTION_H
#define POLYA_POLYCUBE_QUESTION_H

#include "polycube/frontier/frontier.h"

#include <jansson.h>
#include <polya/polycube.h>

#define POLYCUBE_PROBLEM "polycubes"

enum { POLYCUBE_KINDS = 4 };

/* By polya_polycube_kind, and then "all". */
extern const char *const polycube_kind_names[POLYCUBE_KINDS + 1];

typedef struct {
    uint32_t plan_version;
    uint32_t cells;
    bool has_kind;
    polya_polycube_kind kind; /* One-sided if there is none. */
    bool is_frontier;
    bool is_by_color;
    bool has_box;
    shape_box box; /* Without one, it holds every shape. */
} polycube_question;

polya_status polycube_question_read(fault *why, polycube_question *asked, const json_t *description,
                                    bool is_for_list);

#endif
