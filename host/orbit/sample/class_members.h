/* A group as elements with weights: each stands for so many of its conjugates, and the weights add
 * up to the order. Where the structure is known, those that move few points come early. */
#ifndef POLYA_ORBIT_SAMPLE_CLASS_MEMBERS_H
#define POLYA_ORBIT_SAMPLE_CLASS_MEMBERS_H

#include "group/group.h"

#define TOO_MANY_CLASSES                                                                           \
    "a sample would have to visit too many of this group's conjugacy classes; if it was given by " \
    "generators, name its family or its product instead"

/* Any status but POLYA_OK ends the visit, and is passed on. */
typedef struct {
    polya_status (*receive)(void *user, const uint16_t *element, mpz_srcptr weight);
    void *user;
} member_visitor;

/* The group has generators (see group/generators.h). The visit depends on the group alone. It gives
 * POLYA_ELIMIT if it would have to store too many members of a part. */
polya_status members_visit(polya_context *ctx, const polya_group *group, member_visitor visitor);

#endif
