/* What each point of a group stands for, so that a user can read a list or write a colouring. */
#include "base/array.h"
#include "base/table.h"
#include "group/solids.h"
#include "group/tuples.h"

#include <math.h>
#include <stdio.h>

enum { COORDINATE_DIGITS = 6 };

/* The points count from 1 in the text. */
static void add_list(polya_table *table, const uint16_t *points, uint32_t count, bool is_ordered)
{
    char text[POLYA_MAX_DEGREE * sizeof "4096"] = "";
    char *end = text;
    for (uint32_t i = 0; i < count; i++)
        end += sprintf(end, "%s%u", i > 0 ? "," : "", points[i] + 1U);
    table_add(table, is_ordered ? "(%s)" : "{%s}", text);
}

/* Its vertices, and their centre. */
static void add_solid_point(polya_table *table, const solid_model *model, uint32_t point)
{
    uint16_t vertices[MAX_SOLID_VERTICES];
    uint32_t count = 0;
    for (uint16_t vertex = 0; vertex < model->vertex_count; vertex++)
        if (model->points[point] >> vertex & 1)
            vertices[count++] = vertex;
    add_list(table, vertices, count, false);
    for (size_t axis = 0; axis < 3; axis++) {
        double sum = 0;
        for (uint32_t i = 0; i < count; i++)
            sum += model->vertices[vertices[i]].at[axis];
        table_add_real(table, fabs(sum) < SOLID_TOLERANCE ? 0 : sum / count, COORDINATE_DIGITS);
    }
}

static void add_label(polya_table *table, const polya_group *group, uint32_t point)
{
    if (group_form_is_induced(group->form)) {
        uint16_t tuple[POLYA_MAX_DEGREE];
        tuple_of_number(tuple, group, point);
        add_list(table, tuple, group_tuple_size(group), tuples_are_ordered(group));
    } else if (group->form == GROUP_DIRECT) {
        size_t factor = 0;
        while (point >= group->parts[factor]->degree)
            point -= group->parts[factor++]->degree;
        table_add(table, "factor %zu, point %u", factor + 1, point + 1);
    } else if (group->form == GROUP_WREATH) {
        const uint32_t block = group->parts[0]->degree;
        table_add(table, "block %u, point %u", point / block + 1, point % block + 1);
    } else if (group->part_count > 0) {
        const uint32_t width = group->parts[group->part_count - 1]->degree;
        table_add(table, "row %u, column %u", point / width + 1, point % width + 1);
    } else if (group->form == GROUP_HYPERCUBE) {
        char bits[sizeof "111111111111"] = "";
        for (uint32_t axis = 0; axis < group->n; axis++)
            bits[axis] = (char)('0' + (point >> (group->n - 1 - axis) & 1));
        table_add(table, "%s", bits);
    } else {
        table_add(table, "%u", point + 1);
    }
}

polya_status polya_group_point_table(polya_context *ctx, polya_table **result,
                                     const polya_group *group)
{
    static const table_column columns[] = {{"point", POLYA_COLUMN_NUMBER},
                                           {"label", POLYA_COLUMN_TEXT},
                                           {"x", POLYA_COLUMN_NUMBER},
                                           {"y", POLYA_COLUMN_NUMBER},
                                           {"z", POLYA_COLUMN_NUMBER}};
    const polya_status status = group_check_points(&ctx->why, group);
    polya_table *table = table_new(columns, group->solid ? LENGTH(columns) : 2);
    solid_model model = {0};
    if (group->solid)
        solid_model_of(&model, group);
    for (uint32_t point = 0; status == POLYA_OK && point < group->degree; point++) {
        table_add(table, "%u", point + 1);
        if (group->solid)
            add_solid_point(table, &model, point);
        else
            add_label(table, group, point);
    }
    return table_finish(&ctx->why, result, table, status);
}
