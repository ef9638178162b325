#include "orbit/request.h"

#include "base/array.h"
#include "job/job.h"
#include "orbit/color_group.h"

#include <polya/orbit.h>

#include <string.h>

static polya_status check_content_length(fault *why, size_t colors)
{
    if (colors < 1 || colors > POLYA_MAX_DEGREE)
        return FAIL(why, POLYA_EINPUT, "a content has from 1 to %d colours", POLYA_MAX_DEGREE);
    return POLYA_OK;
}

static polya_status read_content(fault *why, orbit_request *request, const json_t *fields)
{
    const json_t *least = json_object_get(fields, "content");
    const json_t *most = json_object_get(fields, "most_content");
    request->asked.kind = most ? BY_CONTENT_RANGES : BY_CONTENT;
    request->asked.number = (uint32_t)json_array_size(least);
    most = most ? most : least;
    if (json_array_size(most) != json_array_size(least))
        return FAIL(why, POLYA_EINPUT, "the content has %zu lower ends, but %zu upper ends",
                    json_array_size(least), json_array_size(most));
    const polya_status status = check_content_length(why, json_array_size(least));
    for (size_t i = 0; status == POLYA_OK && i < request->asked.number; i++) {
        const uint32_t from = (uint32_t)json_integer_value(json_array_get(least, i));
        const uint32_t to = (uint32_t)json_integer_value(json_array_get(most, i));
        if (from > to || from > POLYA_MAX_COUNTED_DEGREE)
            return FAIL(why, POLYA_EINPUT, "number %zu of the content %s", i + 1,
                        from > to ? "is an empty range" : "passes the points of any group");
        request->asked.content[i] = (uint16_t)from;
        request->most_content[i] = (uint16_t)smaller(to, POLYA_MAX_COUNTED_DEGREE);
    }
    return status;
}

static polya_status read_colors(fault *why, orbit_request *request, const json_t *fields)
{
    uint32_t *least = &request->asked.number;
    const polya_status status = description_number(why, least, fields, "colors", 1, UINT32_MAX);
    if (status != POLYA_OK || !json_object_get(fields, "most_colors"))
        return status;
    request->asked.kind = FOR_COLOR_TABLE;
    return description_number(why, &request->most_colors, fields, "most_colors", *least,
                              (uint32_t)smaller((uint64_t)*least + POLYA_MAX_RANGE, UINT32_MAX));
}

static polya_status read_content_table(fault *why, orbit_request *request, const json_t *fields)
{
    const bool has_ranges = json_object_get(fields, "content") != NULL;
    polya_status status =
        has_ranges ? read_content(why, request, fields) : read_colors(why, request, fields);
    if (status == POLYA_OK)
        status = check_content_length(why, request->asked.number);
    for (size_t i = 0; status == POLYA_OK && !has_ranges && i < request->asked.number; i++)
        request->most_content[i] = POLYA_MAX_COUNTED_DEGREE;
    request->asked.kind = FOR_CONTENT_TABLE;
    return status;
}

polya_status request_read(fault *why, orbit_request *request, const json_t *description)
{
    *request = (orbit_request){
        .is_aperiodic = json_is_true(json_object_get(description, "aperiodic")),
        .color_group = json_string_value(json_object_get(description, "color_group"))};
    const json_t *fields = json_object_get(description, "question");
    const char *by = description_text(fields, "by");
    orbit_question *asked = &request->asked;
    if (strcmp(by, "content") == 0)
        return read_content_table(why, request, fields);
    if (json_object_get(fields, "content"))
        return read_content(why, request, fields);
    if (json_object_get(fields, "sum")) {
        asked->kind = BY_SUM;
        return description_number(why, &asked->number, fields, "sum", 0, POLYA_MAX_VECTOR_SUM);
    }
    if (strcmp(by, "weight") == 0)
        asked->kind = BY_WEIGHT;
    else if (strcmp(by, "cycle_type") == 0)
        asked->kind = FOR_INDEX;
    else if (strcmp(by, "polynomial") == 0)
        asked->kind = FOR_POLYNOMIAL;
    else
        return read_colors(why, request, fields);
    return POLYA_OK;
}

static polya_status check_content_sum(fault *why, const orbit_request *request, uint32_t degree)
{
    const orbit_question *asked = &request->asked;
    uint32_t least = 0;
    uint32_t most = 0;
    uint32_t excess = 0;
    for (uint32_t i = 0; i < asked->number; i++) {
        least += asked->content[i];
        most += request->most_content[i];
        excess = excess == 0 && least > degree ? i + 1 : excess;
    }
    if (least <= degree && degree <= most)
        return POLYA_OK;
    const char *bound = excess > 0 ? "at least " : "at most ";
    fault_set(why, "the content sums to %s%u, but the group has %u points",
              least < most ? bound : "", excess > 0 ? least : most, degree);
    if (excess > 0)
        fault_append(why, "; number %u of it passes that", excess);
    else
        fault_append(why, "; %u are missing after number %u", degree - most, asked->number);
    return POLYA_EINPUT;
}

static bool is_by_colors(question_kind kind)
{
    return kind == BY_COLORS || kind == FOR_COLOR_TABLE;
}

static bool has_content(question_kind kind)
{
    return kind == BY_CONTENT || kind == BY_CONTENT_RANGES || kind == FOR_CONTENT_TABLE;
}

static polya_status check_color_group(polya_context *ctx, const orbit_request *request,
                                      const polya_group *group)
{
    const question_kind kind = request->asked.kind;
    if (!is_by_colors(kind) && !has_content(kind))
        return FAIL(&ctx->why, POLYA_EINPUT,
                    COLOR_GROUP_SETTING " needs a number of colours or a content" ADVICE(
                        "; for a table, use " BY_CONTENT_SETTING));
    const bool is_cyclic = group->form == GROUP_CYCLIC || group->form == GROUP_TRIVIAL;
    if (request->is_aperiodic && !(is_cyclic && is_by_colors(kind)))
        return FAIL(&ctx->why, POLYA_EINPUT,
                    APERIODIC_SETTING " and " COLOR_GROUP_SETTING
                                      " are supported together only for cyclic:N, with no content");
    return color_group_check(ctx, request->color_group, request->asked.number);
}

polya_status request_check(polya_context *ctx, const orbit_request *request,
                           const polya_group *group, bool is_member)
{
    fault *why = &ctx->why;
    const question_kind kind = request->asked.kind;
    const bool is_refined = request->is_aperiodic || request->color_group;
    if (group->form == GROUP_TOURNAMENTS &&
        (kind != BY_COLORS || request->asked.number != 2 || is_refined))
        return FAIL(why, POLYA_EINPUT,
                    "tournaments take only the plain question: their two colours are the "
                    "directions of a pair");
    if (kind == FOR_INDEX && (is_refined || is_member))
        return FAIL(why, POLYA_EINPUT, "a cycle index is of one group, and has no colours");
    if (kind == BY_CONTENT && is_member)
        return FAIL(why, POLYA_EINPUT,
                    "the groups of a range differ in their points, so their content needs a "
                    "range too");
    const polya_status status =
        has_content(kind) && !is_member ? check_content_sum(why, request, group->degree) : POLYA_OK;
    return status == POLYA_OK && request->color_group ? check_color_group(ctx, request, group)
                                                      : status;
}

bool request_counts_only(const orbit_request *request)
{
    const question_kind kind = request->asked.kind;
    return !request->color_group && (is_by_colors(kind) || kind == FOR_POLYNOMIAL);
}
