/* The survey of a job's groups: the part of a count by Burnside's lemma that finds their cycle
 * indices. It recognises what structure it can, and plans a visit of the remaining cosets on the
 * device. Every such count plans, reduces and checks through it. */
#ifndef POLYA_ORBIT_SURVEY_H
#define POLYA_ORBIT_SURVEY_H

#include "job/plan.h"
#include "orbit/classes.h"

extern const char *const survey_methods[];

/* Owns its groups. */
typedef struct {
    polya_group **items;
    size_t count;
} group_list;

void group_list_clear(group_list *groups);

/* `counts_only` says that the question needs each element's number of cycles, and no lengths. */
polya_status survey_make_plan(polya_context *ctx, plan *work, const group_list *groups,
                              const json_t *description, bool counts_only);

/* The groups as they were planned, with every order known. */
const group_list *survey_groups(const plan *work);

/* Makes the source of those groups' classes. Clear it even if this fails. */
polya_status survey_conclude(polya_context *ctx, class_source *source, const plan *work,
                             const sums *total);
void survey_clear_source(class_source *source);

/* A job_kind's plan_check. Another method, if there is one, reaches the first `reached` groups. */
polya_status survey_plan_check(polya_context *ctx, check_ways *ways, size_t *reached,
                               const group_list *groups, json_t *description);

#endif
