/* A group as JSON, for a job's description: {"form", "n", "generators"} or {"form", "parts"},
 * which has "n" too for the size of subsets or tuples. */
#ifndef POLYA_GROUP_NOTATION_RECIPE_H
#define POLYA_GROUP_NOTATION_RECIPE_H

#include "group/group.h"

#include <jansson.h>

/* Only a direct product may have more. */
static inline size_t recipe_least_parts(group_form form)
{
    return form == GROUP_SQUARE || group_form_is_induced(form) ? 1 : 2;
}

polya_status recipe_write(fault *why, json_t **recipe, const polya_group *group);
polya_status recipe_read(polya_context *ctx, polya_group **group, const json_t *recipe);

#endif
