#include "pattern/question.h"

#include "base/array.h"
#include "job/job.h"

#include <string.h>

const char *const pattern_table_names[] = {"", "clues", "map", "class"};

static polya_status read_shape(fault *why, grid_shape *shape, const json_t *description)
{
    const struct {
        const char *name;
        uint32_t *value;
    } fields[] = {{"bands", &shape->rows.blocks},
                  {"rows", &shape->rows.lines_per_block},
                  {"stacks", &shape->columns.blocks},
                  {"columns", &shape->columns.lines_per_block}};
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < LENGTH(fields); i++)
        status = description_number(why, fields[i].value, description, fields[i].name, 1,
                                    POLYA_MAX_DEGREE);
    shape->transposes = json_is_true(json_object_get(description, "transpose")) &&
                        line_structures_match(shape->rows, shape->columns);
    polya_group *group = NULL;
    if (status == POLYA_OK)
        status = family_sudoku(why, &group, shape->rows, shape->columns, shape->transposes);
    polya_group_free(group);
    return status;
}

static polya_status read_clues(fault *why, pattern_question *asked, const json_t *description)
{
    const json_t *range = json_object_get(description, "clue_range");
    const json_t *least = range ? json_array_get(range, 0) : json_object_get(description, "clues");
    const json_t *most = range ? json_array_get(range, 1) : least;
    const uint32_t cells = shape_cells(asked->shape);
    asked->has_clues = least != NULL;
    asked->least_clues = (uint32_t)json_integer_value(least);
    asked->most_clues = most ? (uint32_t)json_integer_value(most) : cells;
    if (asked->least_clues > asked->most_clues)
        return FAIL(why, POLYA_EINPUT, "the range of clues %u..%u is empty", asked->least_clues,
                    asked->most_clues);
    if (asked->most_clues > cells)
        return FAIL(why, POLYA_EINPUT, "the grid has %u cells, so it cannot have %u clues", cells,
                    asked->most_clues);
    return POLYA_OK;
}

static polya_status read_map(fault *why, pattern_question *asked, const json_t *map)
{
    const uint32_t boxes = shape_boxes(asked->shape);
    if (json_array_size(map) != boxes)
        return FAIL(why, POLYA_EINPUT, "the grid has %u boxes, but the map has %zu numbers", boxes,
                    json_array_size(map));
    if (boxes > MAX_BOXES || shape_box_cells(asked->shape) > MAX_LINES)
        return FAIL(why, POLYA_ELIMIT, "a map may have %d boxes of %d cells", MAX_BOXES, MAX_LINES);
    uint32_t sum = 0;
    for (uint32_t box = 0; box < boxes; box++) {
        const uint32_t clues = (uint32_t)json_integer_value(json_array_get(map, box));
        if (clues > shape_box_cells(asked->shape))
            return FAIL(why, POLYA_EINPUT, "a box has %u cells, but number %u of the map is %u",
                        shape_box_cells(asked->shape), box + 1, clues);
        asked->map.of[box] = (uint8_t)clues;
        sum += clues;
    }
    if (sum < asked->least_clues || sum > asked->most_clues) {
        fault_set(why, "the map has %u clues, not %u", sum, asked->least_clues);
        if (!pattern_question_fixes_clues(asked))
            fault_append(why, " to %u", asked->most_clues);
        return POLYA_EINPUT;
    }
    asked->has_map = asked->has_clues = true;
    asked->least_clues = asked->most_clues = sum;
    return POLYA_OK;
}

polya_status pattern_symmetry_read(fault *why, uint32_t *symmetry, grid_shape shape,
                                   const char *name)
{
    static const struct {
        const char *name;
        uint32_t generators;
    } known[] = {{"rotation-180", HALF_TURN},
                 {"rotation-90", QUARTER_TURN},
                 {"diagonal", DIAGONAL},
                 {"both-diagonals", DIAGONAL | HALF_TURN},
                 {"mirror", MIRROR},
                 {"both-mirrors", MIRROR | HALF_TURN},
                 {"dihedral", MIRROR | DIAGONAL}};
    *symmetry = 0;
    fault_set(why, "'%.40s' is no symmetry; they are", name);
    for (size_t i = 0; i < LENGTH(known); i++) {
        fault_append(why, "%s %s", i > 0 ? "," : "", known[i].name);
        *symmetry |= strcmp(name, known[i].name) == 0 ? known[i].generators : 0;
    }
    if (*symmetry & (QUARTER_TURN | DIAGONAL) &&
        memcmp(&shape.rows, &shape.columns, sizeof(line_structure)) != 0)
        return FAIL(why, POLYA_EINPUT, "the symmetry %s needs a square grid with square boxes",
                    name);
    return *symmetry ? POLYA_OK : POLYA_EINPUT;
}

polya_status pattern_question_read(fault *why, pattern_question *asked, const json_t *description)
{
    *asked = (pattern_question){
        .needs_validity = json_is_true(json_object_get(description, "valid")),
        .bars_full_units = json_is_true(json_object_get(description, "no_full_unit"))};
    asked->table = (polya_pattern_table)description_choice(description, "by", pattern_table_names,
                                                           POLYA_PATTERNS_BY_CLASS);
    polya_status status = read_shape(why, &asked->shape, description);
    if (status == POLYA_OK)
        status = read_clues(why, asked, description);
    if (status == POLYA_OK && json_object_get(description, "map"))
        status = read_map(why, asked, json_object_get(description, "map"));
    if (status == POLYA_OK && json_object_get(description, "symmetry"))
        status = pattern_symmetry_read(why, &asked->symmetry, asked->shape,
                                       description_text(description, "symmetry"));
    if (status == POLYA_OK && asked->needs_validity && !shape_is_band(asked->shape))
        return FAIL(why, POLYA_EINPUT,
                    "validity is defined for a band of the 9x9 grid; add " BAND_SETTING);
    return status;
}

bool pattern_question_is_detailed(const pattern_question *asked)
{
    return asked->table >= POLYA_PATTERNS_BY_MAP || asked->has_map || asked->needs_validity ||
           asked->bars_full_units || asked->symmetry;
}

polya_status shape_check_boxes(fault *why, grid_shape shape)
{
    if (shape.transposes && shape.rows.blocks != shape.columns.blocks)
        return FAIL(why, POLYA_EINPUT,
                    "transposing this grid does not keep its boxes; add " NO_TRANSPOSE_SETTING);
    return POLYA_OK;
}

bool shape_is_band(grid_shape shape)
{
    return shape.rows.blocks == 1 && shape.rows.lines_per_block == 3 && shape.columns.blocks == 3 &&
           shape.columns.lines_per_block == 3;
}
