/* The ways to answer a question about polycubes. Each makes a plan, and reduces its sums. */
#ifndef POLYA_POLYCUBE_COUNTERS_H
#define POLYA_POLYCUBE_COUNTERS_H

#include "job/plan.h"
#include "polycube/question.h"

typedef struct {
    const polycube_question *asked;
    const polycube_question *counted; /* That of the plan; see side_question.h. */
    const void *subject;              /* Of the plan. */
    const sums *total;
} finished_count;

typedef struct {
    polya_status (*make_plan)(fault *why, plan *work, const polycube_question *asked);
    polya_status (*reduce)(fault *why, polya_table **result, const finished_count *done);
} polycube_counter;

extern const polycube_counter cubic_counter;     /* By either plan or method. */
extern const polycube_counter lattice_counter;   /* Two and four dimensions, bcc and diamond. */
extern const polycube_counter dimension_counter; /* Five and more, and the table by dimension. */
extern const polycube_counter class_counter;     /* By symmetry. */

#endif
