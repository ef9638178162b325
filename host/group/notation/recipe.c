#include "group/notation/recipe.h"

#include "group/notation/notation.h"
#include "job/job.h"

#include <stdlib.h>
#include <string.h>

/* NULL when memory runs out. */
static json_t *encode(size_t *text_bytes, const polya_group *group)
{
    const char *form = group_form_names[group->form];
    if (group->part_count == 0) {
        char *text = group->generators ? notation_write(group->generators) : NULL;
        json_t *recipe = group->generators && !text
                             ? NULL
                             : json_pack("{s:s, s:i, s:s*}", "form", form, "n", (int)group->n,
                                         "generators", text);
        *text_bytes += text ? strlen(text) : 0;
        free(text);
        return recipe;
    }
    json_t *parts = json_array();
    const bool has_size = group_form_has_size(group->form);
    for (size_t i = 0; i < group->part_count - has_size; i++) {
        if (json_array_append_new(parts, encode(text_bytes, group->parts[i])) != 0) {
            json_decref(parts);
            return NULL;
        }
    }
    if (has_size)
        return json_pack("{s:s, s:i, s:o}", "form", form, "n", (int)group_tuple_size(group),
                         "parts", parts);
    return json_pack("{s:s, s:o}", "form", form, "parts", parts);
}

polya_status recipe_write(fault *why, json_t **recipe, const polya_group *group)
{
    size_t text_bytes = 0;
    json_t *made = encode(&text_bytes, group);
    if (text_bytes > MAX_NOTATION_BYTES) {
        json_decref(made);
        return FAIL(why, POLYA_ELIMIT, "the generators may take %d MB as cycles; give fewer",
                    MAX_NOTATION_BYTES >> 20);
    }
    *recipe = made;
    return made ? POLYA_OK : OUT_OF_MEMORY(why);
}

static polya_status refuse(fault *why)
{
    return FAIL(why, POLYA_EINPUT, "the job's group is damaged, or needs a newer polya");
}

static polya_status read_leaf(polya_context *ctx, polya_group **group, group_form form, uint32_t n,
                              const json_t *recipe)
{
    const char *text = json_string_value(json_object_get(recipe, "generators"));
    if (form == GROUP_GENERATED && (n > POLYA_MAX_DEGREE || !text))
        return refuse(&ctx->why);
    if (form != GROUP_GENERATED)
        return group_new_family(&ctx->why, group, form, n);
    permutations *generators = NULL;
    const polya_status status =
        notation_read(ctx, &generators, text, NULL, n, POLYA_GENERATORS_CYCLES);
    return status != POLYA_OK ? status : group_new_generated(&ctx->why, group, generators, NULL);
}

/* Jansson bounds the depth. */
polya_status recipe_read(polya_context *ctx, polya_group **group, const json_t *recipe)
{
    const group_form form =
        (group_form)description_choice(recipe, "form", group_form_names, GROUP_FORM_COUNT);
    const json_int_t n = json_integer_value(json_object_get(recipe, "n"));
    if (n < 0 || n > POLYA_MAX_COUNTED_DEGREE)
        return refuse(&ctx->why);
    if (form < GROUP_DIRECT)
        return read_leaf(ctx, group, form, (uint32_t)n, recipe);

    const json_t *recipes = json_object_get(recipe, "parts");
    const size_t count = json_array_size(recipes);
    const size_t wanted = recipe_least_parts(form);
    if (form == GROUP_FORM_COUNT || count < wanted || (count > wanted && form != GROUP_DIRECT))
        return refuse(&ctx->why);
    polya_group **parts = calloc(count, sizeof(polya_group *));
    if (!parts)
        return OUT_OF_MEMORY(&ctx->why);
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < count; i++)
        status = recipe_read(ctx, &parts[i], json_array_get(recipes, i));
    status = group_form_is_induced(form)
                 ? group_induce(&ctx->why, group, status, form, parts[0], (uint32_t)n)
                 : group_construct(&ctx->why, group, status, form, parts, count);
    free(parts);
    return status;
}
