#include "group/partition.h"

#include <string.h>

/* While it is being built, class_of is a forest in which each point leads to a lesser one. */
static void start(partition *forest, uint32_t degree)
{
    forest->degree = degree;
    permutation_set_identity(forest->class_of, degree);
}

static uint16_t root_of(partition *forest, uint32_t point)
{
    uint16_t *parents = forest->class_of;
    while (parents[point] != point)
        point = parents[point] = parents[parents[point]];
    return (uint16_t)point;
}

/* Returns the root that is one no more, or 0 if the points were already joined. */
static uint16_t join(partition *forest, uint32_t first, uint32_t second)
{
    const uint16_t one = root_of(forest, first);
    const uint16_t other = root_of(forest, second);
    if (one == other)
        return 0;
    const uint16_t greater = one > other ? one : other;
    forest->class_of[greater] = one > other ? other : one;
    return greater;
}

static void number_classes(partition *forest)
{
    uint16_t *class_of = forest->class_of;
    forest->count = 0;
    for (uint32_t point = 0; point < forest->degree; point++)
        class_of[point] =
            class_of[point] == point ? (uint16_t)forest->count++ : class_of[class_of[point]];
}

void partition_into_orbits(partition *orbits, const permutations *generators)
{
    start(orbits, generators->degree);
    for (size_t i = 0; i < generators->count; i++)
        for (uint32_t point = 0; point < generators->degree; point++)
            join(orbits, point, permutation_at(generators, i)[point]);
    number_classes(orbits);
}

void partition_by_support(partition *parts, const permutations *generators)
{
    const uint32_t degree = generators->degree;
    bool is_moved[POLYA_MAX_DEGREE] = {false};
    start(parts, degree);
    for (size_t i = 0; i <= generators->count; i++) {
        uint32_t first = degree;
        for (uint32_t point = 0; point < degree; point++) {
            if (i < generators->count ? permutation_at(generators, i)[point] == point
                                      : is_moved[point])
                continue;
            is_moved[point] = true;
            first = first < degree ? first : point;
            join(parts, first, point);
        }
    }
    number_classes(parts);
}

void partition_into_blocks(partition *blocks, const permutations *generators, uint32_t partner)
{
    uint16_t merged[POLYA_MAX_DEGREE + 1];
    start(blocks, generators->degree);
    merged[0] = join(blocks, 0, partner);
    for (size_t done = 0, count = 1; done < count; done++) {
        const uint16_t root = root_of(blocks, merged[done]);
        for (size_t i = 0; i < generators->count; i++) {
            const uint16_t *images = permutation_at(generators, i);
            merged[count] = join(blocks, images[merged[done]], images[root]);
            count += merged[count] != 0;
        }
    }
    number_classes(blocks);
}

uint32_t partition_members(uint16_t *points, const partition *whole, uint32_t number)
{
    uint32_t count = 0;
    for (uint32_t point = 0; point < whole->degree; point++)
        if (whole->class_of[point] == number)
            points[count++] = (uint16_t)point;
    return count;
}

bool partition_map(uint16_t *class_images, const partition *to, const partition *from,
                   const uint16_t *images)
{
    for (uint32_t point = 0; point < from->degree; point++)
        class_images[from->class_of[point]] = to->class_of[images[point]];
    for (uint32_t point = 0; point < from->degree; point++)
        if (class_images[from->class_of[point]] != to->class_of[images[point]])
            return false;
    return true;
}

polya_status partition_action(fault *why, permutations **action, const partition *blocks,
                              const permutations *generators)
{
    const polya_status status = permutations_new(why, action, blocks->count, generators->count);
    for (size_t i = 0; status == POLYA_OK && i < generators->count; i++)
        partition_map(permutation_at(*action, i), blocks, blocks, permutation_at(generators, i));
    return status;
}

bool partitions_form_grid(const partition *rows, const partition *columns)
{
    if (rows->count * columns->count != rows->degree)
        return false;
    bool is_taken[POLYA_MAX_DEGREE] = {false};
    for (uint32_t point = 0; point < rows->degree; point++) {
        bool *crossing =
            &is_taken[rows->class_of[point] * columns->count + columns->class_of[point]];
        if (*crossing)
            return false;
        *crossing = true;
    }
    return true;
}
