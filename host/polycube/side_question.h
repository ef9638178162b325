/* The other questions that the sums of a finished count answer: one about fewer cells, or about one
 * of its kinds, classes or dimensions. */
#ifndef POLYA_POLYCUBE_SIDE_QUESTION_H
#define POLYA_POLYCUBE_SIDE_QUESTION_H

#include "polycube/question.h"

/* Reads `description`, whose own question is `counted`, with the fields of `changes` in place of
 * its own. Refuses what the sums cannot hold, but for a class that was left out: only the plan
 * knows those. */
polya_status side_question_read(fault *why, polycube_question *asked,
                                const polycube_question *counted, const json_t *description,
                                json_t *changes);

#endif
