/* A group as JSON, for a job's description: {"form", "n", "generators"} or {"form", "parts"}. */
#ifndef POLYA_GROUP_NOTATION_RECIPE_H
#define POLYA_GROUP_NOTATION_RECIPE_H

#include "group/group.h"

#include <jansson.h>

polya_status recipe_write(fault *why, json_t **recipe, const polya_group *group);
polya_status recipe_read(polya_context *ctx, polya_group **group, const json_t *recipe);

#endif
