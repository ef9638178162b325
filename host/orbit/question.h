/* What a job asks about a group: its orbits of colourings, of sets or of vectors, or its cycle
 * index. Answers that from the group's classes. */
#ifndef POLYA_ORBIT_QUESTION_H
#define POLYA_ORBIT_QUESTION_H

#include "orbit/classes.h"

#include <polya/table.h>

typedef enum {
    BY_COLORS,
    BY_CONTENT,
    BY_SUM,
    BY_WEIGHT,
    FOR_INDEX,
    FOR_POLYNOMIAL,
    /* These have ranges, whose upper ends are in an orbit_request. */
    BY_CONTENT_RANGES,
    FOR_CONTENT_TABLE,
    FOR_COLOR_TABLE
} question_kind;

typedef struct {
    question_kind kind;
    uint32_t number; /* Of colours, or the sum. */
    uint16_t content[POLYA_MAX_DEGREE];
} orbit_question;

/* A question with its refinements. Those of a plain question are all zero. */
typedef struct {
    orbit_question asked;
    uint32_t most_colors;
    uint16_t most_content[POLYA_MAX_DEGREE]; /* In BY_CONTENT it equals the content. */
    bool is_aperiodic;
    const char *color_group; /* For color_group.h, or NULL. It belongs to the description. */
} orbit_request;

/* Answers a request for each group. If `first` is not NULL, the groups are members of a family,
 * numbered from that in a first column. `column` names the counts. */
polya_status request_tabulate(class_source *source, polya_table **result,
                              polya_group *const *groups, size_t group_count, const uint32_t *first,
                              const orbit_request *request, const char *column);

/* The same for one group and a plain question. */
polya_status question_tabulate(class_source *source, polya_table **result, const polya_group *group,
                               const orbit_question *asked, const char *column);

#endif
