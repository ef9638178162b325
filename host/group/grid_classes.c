/* A permutation of lines is fixed up to conjugacy by its cycles of blocks, each with the cycle type
 * that a full turn leaves within a block. A class of the grid is a pair of those; or, if it
 * transposes, the class of what its square does to the rows. */
#include "group/grid_classes.h"

#include "base/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Five blocks of five lines have 1547 classes, and five lines have seven types. */
enum { MOST_LINE_CLASSES = 1547, MOST_TYPES = 7 };

typedef struct {
    uint8_t images[MAX_LINES];
    uint64_t centralizer;
} line_class;

typedef struct {
    line_class items[MOST_LINE_CLASSES];
    uint32_t count;
} line_classes;

/* Continues `begun` from block `done` by every multiset of kinds from `first` on, where a kind is a
 * length and a type. The last kind has been used `repeats` times. */
static void add_cycles(line_classes *all, line_structure lines, const line_class *types,
                       uint32_t type_count, line_class begun, uint32_t done, uint32_t first,
                       uint32_t repeats)
{
    const uint32_t size = lines.lines_per_block;
    if (done == lines.blocks)
        all->items[all->count++] = begun;
    for (uint32_t kind = first; done + 1 + kind / type_count <= lines.blocks; kind++) {
        const uint32_t length = 1 + kind / type_count;
        const uint32_t times = kind == first ? repeats + 1 : 1;
        const line_class *type = &types[kind % type_count];
        line_class longer = begun;
        for (uint32_t i = 0; i < length * size; i++)
            longer.images[done * size + i] =
                (uint8_t)(done * size +
                          (i / size + 1 < length ? i + size : type->images[i % size]));
        longer.centralizer *= type->centralizer * length * times;
        add_cycles(all, lines, types, type_count, longer, done + length, kind, times);
    }
}

static void find_line_classes(line_classes *all, line_structure lines)
{
    line_class same = {.centralizer = 1};
    line_permutation(same.images, lines, 0);
    all->count = 0;
    add_cycles(all, (line_structure){lines.lines_per_block, 1}, &same, 1, same, 0, 0, 0);
    line_class types[MOST_TYPES];
    const uint32_t type_count = all->count;
    memcpy(types, all->items, type_count * sizeof *types);
    all->count = 0;
    add_cycles(all, lines, types, type_count, same, 0, 0, 0);
}

static void add_class(grid_classes *found, const line_class *rows, const line_class *columns,
                      bool transposes, uint64_t size)
{
    grid_class *added = &found->items[found->count++];
    *added = (grid_class){{.transposes = transposes}, size};
    memcpy(added->member.rows, rows->images, MAX_LINES);
    memcpy(added->member.columns, columns->images, MAX_LINES);
}

static void combine(grid_classes *found, grid_shape shape, const line_classes *rows,
                    const line_classes *columns)
{
    const uint64_t row_order = line_group_order(shape.rows);
    const uint64_t column_order = line_group_order(shape.columns);
    for (uint32_t i = 0; i < rows->count; i++)
        for (uint32_t j = shape.transposes ? i : 0; j < columns->count; j++)
            add_class(found, &rows->items[i], &columns->items[j], false,
                      row_order / rows->items[i].centralizer *
                              (column_order / columns->items[j].centralizer)
                          << (shape.transposes && i != j));
    for (uint32_t j = 0; shape.transposes && j < columns->count; j++)
        add_class(found, &rows->items[0], &columns->items[j], true,
                  row_order * (column_order / columns->items[j].centralizer));
}

static bool is_small(line_structure lines)
{
    return lines.blocks <= MAX_BLOCKS && lines.lines_per_block <= MAX_BLOCKS;
}

polya_status grid_classes_find(fault *why, grid_classes *found, grid_shape shape)
{
    if (!is_small(shape.rows) || !is_small(shape.columns) ||
        line_group_order(shape.rows) > UINT64_MAX / 2 / line_group_order(shape.columns))
        return FAIL(why, POLYA_ELIMIT,
                    "this needs the conjugacy classes, which are found for up to %d bands, rows a "
                    "band, stacks and "
                    "columns a stack, and for boxes up to 4x5",
                    MAX_BLOCKS);
    line_classes *lines = malloc(2 * sizeof *lines);
    if (!lines)
        return OUT_OF_MEMORY(why);
    find_line_classes(&lines[0], shape.rows);
    find_line_classes(&lines[1], shape.columns);
    *found = (grid_classes){
        calloc((size_t)(lines[0].count + 1) * (lines[1].count + 1), sizeof(grid_class)), 0};
    if (found->items)
        combine(found, shape, &lines[0], &lines[1]);
    free(lines);
    return found->items ? POLYA_OK : OUT_OF_MEMORY(why);
}

polya_table *class_table_new(void)
{
    static const table_column columns[] = {
        {"class", POLYA_COLUMN_NUMBER},      {"size", POLYA_COLUMN_COUNT},
        {"cycles", POLYA_COLUMN_NUMBER},     {"fixed", POLYA_COLUMN_COUNT},
        {"transposes", POLYA_COLUMN_NUMBER}, {"rows", POLYA_COLUMN_TEXT},
        {"columns", POLYA_COLUMN_TEXT}};
    return table_new(columns, sizeof columns / sizeof *columns);
}

static void add_images(polya_table *table, const uint8_t *images, line_structure lines)
{
    char text[MAX_LINES * sizeof ",25"] = ",";
    char *to = text;
    for (uint32_t line = 0; line < line_count(lines); line++)
        to += sprintf(to, ",%u", images[line] + 1U);
    table_add(table, "%s", text + 1);
}

void class_table_add(polya_table *table, grid_shape shape, const grid_classes *all, size_t index,
                     mpz_srcptr fixed)
{
    const grid_class *of = &all->items[index];
    table_add(table, "%zu", index + 1);
    table_add(table, "%ju", (uintmax_t)of->size);
    table_add(table, "%u", symmetry_cycles(&of->member, shape));
    table_add_integer(table, fixed);
    table_add(table, "%d", of->member.transposes);
    add_images(table, of->member.rows, shape.rows);
    add_images(table, of->member.columns, shape.columns);
}
