/* Orbits by content, for every content within ranges. */
#ifndef POLYA_ORBIT_CONTENT_RANGES_H
#define POLYA_ORBIT_CONTENT_RANGES_H

#include "orbit/question.h"

typedef struct {
    polya_status (*receive)(void *user, const uint16_t *content, mpz_srcptr orbits);
    void *user;
} content_visitor;

/* In lexicographic order. Of the contents that a colour group maps to one another, which have the
 * same orbits, it visits only the first. It refuses too many before it starts. */
polya_status contents_visit(class_source *source, const polya_group *group,
                            const orbit_request *request, content_visitor visitor);

#endif
