#include "pattern/maps.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

polya_status box_group_find(fault *why, box_group *found, grid_shape shape)
{
    const line_structure bands = {shape.rows.blocks, 1};
    const line_structure stacks = {shape.columns.blocks, 1};
    const uint64_t plain = line_group_order(bands) * line_group_order(stacks);
    *found = (box_group){shape_boxes(shape), shape_box_cells(shape), plain << shape.transposes,
                         calloc(2 * plain, sizeof(box_map))};
    for (size_t i = 0; found->moves && i < found->count; i++) {
        grid_symmetry by = {.transposes = i >= plain};
        line_permutation(by.rows, bands, i);
        line_permutation(by.columns, stacks, i / line_group_order(bands));
        for (uint32_t box = 0; box < found->boxes; box++)
            found->moves[i].of[box] = (uint8_t)symmetry_image(&by, stacks.blocks, box);
    }
    return found->moves ? POLYA_OK : OUT_OF_MEMORY(why);
}

static int compare_maps(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(box_map));
}

size_t map_images(box_map *images, const box_group *group, const box_map *map)
{
    for (size_t i = 0; i < group->count; i++)
        images[i] = map_image(group, i, map);
    qsort(images, group->count, sizeof *images, compare_maps);
    size_t count = 1;
    for (size_t i = 1; i < group->count; i++)
        if (compare_maps(&images[i], &images[count - 1]) != 0)
            images[count++] = images[i];
    return count;
}

bool map_is_least(const box_group *group, const box_map *map)
{
    for (size_t i = 0; i < group->count; i++) {
        const uint8_t *from = group->moves[i].of;
        uint32_t box = 0;
        while (box + 1 < group->boxes && map->of[from[box]] == map->of[box])
            box++;
        if (map->of[from[box]] < map->of[box])
            return false;
    }
    return true;
}

static void fill_last_boxes(const box_group *group, box_map *map, uint32_t first, uint32_t clues)
{
    for (uint32_t box = group->boxes; box-- > first; clues -= map->of[box])
        map->of[box] = (uint8_t)smaller(clues, group->box_cells);
}

box_map map_first(const box_group *group, uint32_t least)
{
    box_map map = {{0}};
    fill_last_boxes(group, &map, 0, least);
    return map;
}

bool map_next(const box_group *group, box_map *map, uint32_t least, uint32_t most)
{
    uint32_t sum = 0; /* Up to the box that grows. */
    for (uint32_t box = 0; box < group->boxes; box++)
        sum += map->of[box];
    for (uint32_t box = group->boxes; box-- > 0; sum -= map->of[box]) {
        if (map->of[box] < group->box_cells && sum < most) {
            map->of[box]++;
            fill_last_boxes(group, map, box + 1, least > sum ? least - sum - 1 : 0);
            return true;
        }
    }
    return false;
}

double maps_with_sums(const box_group *group, uint32_t least, uint32_t most)
{
    double ways[MAX_BOXES * MAX_LINES + 1] = {1};
    for (uint32_t box = 0; box < group->boxes; box++)
        for (uint32_t sum = most; sum > 0; sum--)
            for (uint32_t here = 1; here <= smaller(sum, group->box_cells); here++)
                ways[sum] += ways[sum - here];
    double total = 0;
    for (uint32_t sum = least; sum <= most; sum++)
        total += ways[sum];
    return total;
}
