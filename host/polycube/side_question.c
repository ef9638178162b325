#include "polycube/side_question.h"

#include "job/fields.h"
#include "polycube/kinds.h"

static const job_field FIELDS[] = {
    {.name = "cells", .type = FIELD_NUMBER, .least = 1, .most = UINT32_MAX},
    {.name = "kind",
     .type = FIELD_TEXT,
     .choices = polycube_kind_names,
     .choice_count = POLYCUBE_KINDS},
    {.name = "dimension", .type = FIELD_NUMBER, .least = 2, .most = POLYA_MAX_POLYCUBE_DIMENSION},
    {.name = "class", .type = FIELD_TEXT},
    {0},
};

static bool changes_dimension(const polycube_question *counted, const json_t *changes)
{
    return field_is_given(changes, "dimension") &&
           (counted->table == BY_DIMENSION ||
            field_number(changes, "dimension") != counted->dimension);
}

static polya_status check_changes(fault *why, const polycube_question *counted, json_t *changes)
{
    const polya_status status = fields_check(why, changes, FIELDS, (const job_field[]){{0}});
    if (status != POLYA_OK)
        return status;
    if (field_number(changes, "cells") > counted->cells)
        return FAIL(why, POLYA_EINPUT, "these parts count to %u cells, and not to %u",
                    counted->cells, field_number(changes, "cells"));
    if (changes_dimension(counted, changes) && counted->table != BY_DIMENSION)
        return FAIL(why, POLYA_EINPUT,
                    "these parts count in %u dimensions; only those of the table by dimension "
                    "hold others",
                    counted->dimension);
    if (field_is_given(changes, "class") && counted->table != BY_SYMMETRY)
        return FAIL(why, POLYA_EINPUT,
                    "these parts hold no class; that takes those of a count by symmetry");
    return POLYA_OK;
}

static bool has_terms(burnside_terms held, burnside_terms needed)
{
    return (held.identity || !needed.identity) && (held.rotations || !needed.rotations) &&
           (held.reflections || !needed.reflections);
}

polya_status side_question_read(fault *why, polycube_question *asked,
                                const polycube_question *counted, const json_t *description,
                                json_t *changes)
{
    polya_status status = check_changes(why, counted, changes);
    if (status != POLYA_OK)
        return status;
    json_t *changed = json_deep_copy(description);
    if (json_object_update(changed, changes) != 0)
        status = OUT_OF_MEMORY(why);
    if (changes_dimension(counted, changes))
        json_object_del(changed, "table");
    if (field_is_given(changes, "class"))
        json_object_del(changed, "symmetric_only");
    if (status == POLYA_OK)
        status = polycube_question_read(why, asked, changed, false);
    json_decref(changed);
    if (status == POLYA_OK && !has_terms(kinds_needed_terms(counted), kinds_needed_terms(asked)))
        return FAIL(why, POLYA_EINPUT, "these parts count %s shapes, which do not give the %s ones",
                    polycube_kind_names[counted->kind], polycube_kind_names[asked->kind]);
    return status;
}
