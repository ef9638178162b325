/* Reads and checks what a job asks about polycubes: the size, the kind, the lattice, the method,
 * and perhaps a box or another table than that of the kinds. */
#ifndef POLYA_POLYCUBE_QUESTION_H
#define POLYA_POLYCUBE_QUESTION_H

#include "polycube/lattice/class_names.h"

#include <jansson.h>
#include <polya/polycube.h>

#define POLYCUBE_PROBLEM "polycubes"

enum {
    POLYCUBE_KINDS = POLYA_POLYCUBE_CHIRAL + 1,
    POLYCUBE_LATTICES = POLYA_LATTICE_DIAMOND + 1,
};

typedef enum { BY_COLOR, BY_DIMENSION, BY_SYMMETRY, BY_KIND } polycube_table;

/* By polya_polycube_kind, and then "all". */
extern const char *const polycube_kind_names[POLYCUBE_KINDS + 1];
extern const char *const polycube_lattice_names[POLYCUBE_LATTICES];
extern const char *const polycube_table_names[BY_KIND];

/* Shapes must fit it when turned. The longest side is first. */
typedef struct {
    uint32_t sides[3];
} shape_box;

typedef struct {
    uint32_t plan_version;
    uint32_t cells;
    bool has_kind;
    polya_polycube_kind kind; /* One-sided if there is none. */
    polya_lattice lattice;
    uint32_t dimension;
    polycube_table table;
    const named_class *only_class; /* By symmetry; or NULL. */
    bool is_symmetric_only;
    bool is_frontier;
    bool is_other_split;
    bool has_box;
    shape_box box; /* Without one, it holds every shape. */
} polycube_question;

polya_status polycube_question_read(fault *why, polycube_question *asked, const json_t *description,
                                    bool is_for_list);

static inline bool polycube_is_cubic(const polycube_question *asked)
{
    return asked->lattice == POLYA_LATTICE_CUBIC && asked->dimension == 3;
}

/* Whether every plan and method can answer it. */
static inline bool polycube_is_plain(const polycube_question *asked)
{
    return polycube_is_cubic(asked) && asked->table == BY_KIND;
}

#endif
