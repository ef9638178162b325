#include "orbit/form.h"

#include "base/array.h"
#include "group/notation/recipe.h"
#include "job/job.h"
#include "orbit/count.h"

#include <polya/orbit.h>

#include <string.h>

static const char *const TABLES[] = {"weight", "cycle_type", "content", "polynomial"};

static const job_field POINTS = {.type = FIELD_NUMBER, .most = POLYA_MAX_COUNTED_DEGREE};

static const job_field BOUND = {.type = FIELD_NUMBER, .most = UINT32_MAX};

static const job_field QUESTION_FIELDS[] = {
    {.name = "colors", .type = FIELD_NUMBER, .least = 1, .most = UINT32_MAX},
    {.name = "content", .type = FIELD_LIST, .least = 1, .most = POLYA_MAX_DEGREE, .inner = &POINTS},
    {.name = "most_colors", .type = FIELD_NUMBER, .least = 1, .most = UINT32_MAX},
    {.name = "most_content",
     .type = FIELD_LIST,
     .least = 1,
     .most = POLYA_MAX_DEGREE,
     .inner = &BOUND},
    {.name = "sum", .type = FIELD_NUMBER, .most = POLYA_MAX_VECTOR_SUM},
    {.name = "by", .type = FIELD_TEXT, .choices = TABLES, .choice_count = LENGTH(TABLES)},
    {0},
};

static const job_field PART;

static const job_field RECIPE_FIELDS[] = {
    {.name = "form",
     .type = FIELD_TEXT,
     .is_required = true,
     .choices = group_form_names,
     .choice_count = GROUP_FORM_COUNT},
    {.name = "n", .type = FIELD_NUMBER, .most = POLYA_MAX_COUNTED_DEGREE},
    {.name = "generators", .type = FIELD_TEXT},
    {.name = "parts", .type = FIELD_LIST, .least = 1, .most = UINT32_MAX, .inner = &PART},
    {0},
};

static const job_field PART = {.type = FIELD_OBJECT, .inner = RECIPE_FIELDS};

static const job_field FIELDS[] = {
    {.name = "group", .type = FIELD_OBJECT, .may_be_text = true, .inner = RECIPE_FIELDS},
    {.name = "degree", .type = FIELD_NUMBER, .least = 1, .most = POLYA_MAX_DEGREE},
    {.name = "family", .type = FIELD_TEXT},
    {.name = "first", .type = FIELD_NUMBER, .most = POLYA_MAX_RANGE},
    {.name = "last", .type = FIELD_NUMBER, .most = POLYA_MAX_RANGE},
    {.name = "question",
     .type = FIELD_OBJECT,
     .fallback = "{\"colors\": 2}",
     .inner = QUESTION_FIELDS},
    {.name = "aperiodic", .type = FIELD_FLAG},
    {.name = "color_group", .type = FIELD_TEXT},
    {0},
};

static polya_status check_presence(fault *why, const json_t *recipe, const char *name,
                                   bool is_wanted)
{
    if (field_is_given(recipe, name) == is_wanted)
        return POLYA_OK;
    return FAIL(why, POLYA_EINPUT, "the form \"%s\" %s field '%s'",
                description_text(recipe, "form"), is_wanted ? "needs the" : "takes no", name);
}

/* Each form has fields of its own, and recipe_read() would pass over the others. */
static polya_status check_recipe(fault *why, const json_t *recipe)
{
    const group_form form =
        (group_form)description_choice(recipe, "form", group_form_names, GROUP_FORM_COUNT);
    const json_t *parts = json_object_get(recipe, "parts");
    polya_status status = check_presence(why, recipe, "parts", form >= GROUP_DIRECT);
    if (status == POLYA_OK)
        status = check_presence(why, recipe, "n", form < GROUP_DIRECT || group_form_has_size(form));
    if (status == POLYA_OK)
        status = check_presence(why, recipe, "generators", form == GROUP_GENERATED);
    if (status != POLYA_OK || !parts)
        return status;

    const size_t count = json_array_size(parts);
    const size_t wanted = recipe_least_parts(form);
    if (count < wanted || (count > wanted && form != GROUP_DIRECT))
        return FAIL(why, POLYA_EINPUT, "the form \"%s\" needs %zu%s in the field 'parts', not %zu",
                    group_form_names[form], wanted, form == GROUP_DIRECT ? " or more" : "", count);
    for (size_t i = 0; status == POLYA_OK && i < count; i++)
        status = check_recipe(why, json_array_get(parts, i));
    return status;
}

static polya_status read_group(polya_context *ctx, polya_group **group, const json_t *description)
{
    const json_t *given = json_object_get(description, "group");
    if (json_is_string(given))
        return polya_group_parse(ctx, group, json_string_value(given),
                                 field_number(description, "degree"));
    const polya_status status = check_recipe(&ctx->why, given);
    return status != POLYA_OK ? status : recipe_read(ctx, group, given);
}

static bool is_by(const json_t *question, const char *table)
{
    return strcmp(description_text(question, "by"), table) == 0;
}

static polya_status check_question(fault *why, const json_t *question)
{
    const bool has_colors = field_is_given(question, "colors");
    const bool has_content = field_is_given(question, "content");
    const bool is_content_table = is_by(question, "content");
    if (field_is_given(question, "most_colors") && (!has_colors || is_content_table))
        return FAIL(why, POLYA_EINPUT, "field 'question.most_colors': goes with 'colors' alone");
    if (field_is_given(question, "most_content") && !has_content)
        return FAIL(why, POLYA_EINPUT, "field 'question.most_content': needs 'content'");
    const bool has_sum = field_is_given(question, "sum");
    if (has_colors + has_content + has_sum + field_is_given(question, "by") !=
        1 + (is_content_table && !has_sum))
        return FAIL(why, POLYA_EINPUT,
                    "field 'question': must have exactly one of colors, content, sum and by, but "
                    "\"by\": \"content\" takes one of the first two as well");
    return POLYA_OK;
}

static polya_status check_combination(fault *why, const json_t *description)
{
    const json_t *group = json_object_get(description, "group");
    const json_t *question = json_object_get(description, "question");
    const int range_fields = field_is_given(description, "family") +
                             field_is_given(description, "first") +
                             field_is_given(description, "last");
    if (range_fields != (group ? 0 : 3))
        return FAIL(why, POLYA_EINPUT,
                    "give either the field 'group', or all of 'family', 'first' and 'last'");
    if (field_is_given(description, "degree") && !json_is_string(group))
        return FAIL(why, POLYA_EINPUT, "field 'degree': only a group given as a string takes it");
    if (!group && is_by(question, "cycle_type"))
        return FAIL(why, POLYA_EINPUT, "field 'question.by': needs one group, and not a range");
    return check_question(why, question);
}

static polya_status new_job(polya_context *ctx, polya_job **job, const json_t *description)
{
    if (!field_is_given(description, "group"))
        return field_blame(&ctx->why, "family, first, last",
                           polya_orbit_job_new_range(ctx, job,
                                                     description_text(description, "family"),
                                                     field_number(description, "first"),
                                                     field_number(description, "last"), 2));
    polya_group *group = NULL;
    polya_status status = read_group(ctx, &group, description);
    if (status == POLYA_OK)
        status = polya_orbit_job_new(ctx, job, group, 2);
    polya_group_free(group);
    return field_blame(&ctx->why, "group", status);
}

static polya_status construct(polya_context *ctx, polya_job **job, const json_t *description)
{
    const json_t *question = json_object_get(description, "question");
    polya_status status = check_combination(&ctx->why, description);
    if (status == POLYA_OK)
        status = new_job(ctx, job, description);
    if (status == POLYA_OK)
        status = field_blame(&ctx->why,
                             field_is_given(question, "content") ? "question.content" : "question",
                             orbit_job_ask(ctx, *job, "question", json_deep_copy(question)));
    if (status == POLYA_OK && field_flag(description, "aperiodic"))
        status =
            field_blame(&ctx->why, "aperiodic", polya_orbit_job_set_aperiodic(ctx, *job, true));
    if (status == POLYA_OK && field_is_given(description, "color_group"))
        status = field_blame(&ctx->why, "color_group",
                             polya_orbit_job_set_color_group(
                                 ctx, *job, description_text(description, "color_group")));
    return status;
}

const job_form orbit_form = {&orbit_count_kind, FIELDS, construct};
