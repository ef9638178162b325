/* What a job asks about a group: its orbits of colourings, of sets or of vectors, or its cycle
 * index. Reads that from the description, and answers it from the group's classes. */
#ifndef POLYA_ORBIT_QUESTION_H
#define POLYA_ORBIT_QUESTION_H

#include "orbit/classes.h"

#include <jansson.h>
#include <polya/table.h>

typedef enum { BY_COLORS, BY_CONTENT, BY_SUM, BY_WEIGHT, FOR_INDEX } question_kind;

typedef struct {
    question_kind kind;
    uint32_t number; /* Of colours, or the sum. */
    uint16_t content[POLYA_MAX_DEGREE];
} orbit_question;

/* As {"colors": 2}, {"content": [3, 5]}, {"sum": 20}, {"by": "weight"} or {"by": "cycle_type"}. */
polya_status question_read(fault *why, orbit_question *asked, const json_t *fields,
                           const polya_group *group);

/* For the kinds whose answer is one integer. */
polya_status question_count(class_source *source, mpz_t orbits, const polya_group *group,
                            const orbit_question *asked);

/* For any kind. `column` names the counts. */
polya_status question_tabulate(class_source *source, polya_table **result, const polya_group *group,
                               const orbit_question *asked, const char *column);

#endif
