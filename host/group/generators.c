#include "group/generators.h"

#include "group/partition.h"
#include "group/tuples.h"

#include <stdlib.h>

/* Each of these families has a rotation of some kind, and one more generator. */
static uint32_t rotated(const polya_group *group, uint32_t point)
{
    const uint32_t n = group->n;
    if (group->form == GROUP_HYPERCUBE)
        return (point << 1 | point >> (n - 1)) & (group->degree - 1);
    if (group->form == GROUP_ALTERNATING && n % 2 == 0)
        return point == 0 ? 0 : point % (n - 1) + 1;
    return (point + 1) % n;
}

static uint32_t twisted(const polya_group *group, uint32_t point)
{
    switch (group->form) {
    case GROUP_DIHEDRAL:
        return group->n - 1 - point;
    case GROUP_SYMMETRIC:
        return point < 2 ? 1 - point : point;
    case GROUP_ALTERNATING:
        return point < 3 ? (point + 1) % 3 : point;
    default: /* The hypercube's exchanges two coordinates. */
        return group->n > 1 && (point ^ point >> 1) & 1 ? point ^ 3 : point;
    }
}

static polya_status family_generators(fault *why, permutations **list, const polya_group *group)
{
    static const uint8_t counts[GROUP_FORM_COUNT] = {[GROUP_CYCLIC] = 1,
                                                     [GROUP_DIHEDRAL] = 2,
                                                     [GROUP_SYMMETRIC] = 2,
                                                     [GROUP_ALTERNATING] = 2,
                                                     [GROUP_HYPERCUBE] = 3};
    const polya_status status = permutations_new(why, list, group->degree, counts[group->form]);
    for (size_t i = 0; status == POLYA_OK && i < counts[group->form]; i++) {
        for (uint32_t point = 0; point < group->degree; point++) {
            const uint32_t image = i == 0 ? rotated(group, point) : twisted(group, point);
            permutation_at(*list, i)[point] = (uint16_t)(i == 2 ? point ^ 1 : image);
        }
    }
    return status;
}

/* The next generators of `list` act as those of `part` on the points start + stride * p. */
static void embed(permutations *list, size_t first, const permutations *part, uint32_t start,
                  uint32_t stride)
{
    for (size_t i = 0; i < part->count; i++)
        for (uint32_t point = 0; point < part->degree; point++)
            permutation_at(list, first + i)[start + stride * point] =
                (uint16_t)(start + stride * permutation_at(part, i)[point]);
}

static polya_status direct_generators(fault *why, permutations **list, const polya_group *group,
                                      permutations *const *parts)
{
    size_t count = 0;
    for (size_t i = 0; i < group->part_count; i++)
        count += parts[i]->count;
    const polya_status status = permutations_new(why, list, group->degree, count);
    for (uint32_t i = 0, first = 0, start = 0; status == POLYA_OK && i < group->part_count; i++) {
        embed(*list, first, parts[i], start, 1);
        first += (uint32_t)parts[i]->count;
        start += parts[i]->degree;
    }
    return status;
}

/* One block from each orbit of the top group needs generators of its own. */
static polya_status wreath_generators(fault *why, permutations **list, const permutations *block,
                                      const permutations *top)
{
    partition orbits;
    partition_into_orbits(&orbits, top);
    const polya_status status = permutations_new(why, list, block->degree * top->degree,
                                                 top->count + orbits.count * block->count);
    for (uint32_t place = 0; status == POLYA_OK && place < block->degree; place++)
        embed(*list, 0, top, place, block->degree);
    for (uint32_t i = 0, orbit = 0; status == POLYA_OK && i < top->degree; i++)
        if (orbits.class_of[i] == orbit)
            embed(*list, top->count + orbit++ * block->count, block, i * block->degree, 1);
    return status;
}

static polya_status grid_generators(fault *why, permutations **list, const permutations *rows,
                                    const permutations *columns, bool transposes)
{
    const uint32_t width = columns->degree;
    const size_t count = rows->count + (transposes ? 1 : columns->count);
    const polya_status status = permutations_new(why, list, rows->degree * width, count);
    for (uint32_t column = 0; status == POLYA_OK && column < width; column++)
        embed(*list, 0, rows, column, width);
    for (uint32_t row = 0; status == POLYA_OK && row < rows->degree; row++) {
        if (!transposes)
            embed(*list, rows->count, columns, row * width, 1);
        for (uint32_t column = 0; transposes && column < width; column++)
            permutation_at(*list, rows->count)[row * width + column] =
                (uint16_t)(column * width + row);
    }
    return status;
}

static polya_status induced_generators(fault *why, permutations **list, const polya_group *group,
                                       const permutations *points)
{
    const polya_status status = permutations_new(why, list, group->degree, points->count);
    uint16_t tuple[POLYA_MAX_DEGREE];
    uint16_t image[POLYA_MAX_DEGREE];
    for (uint32_t number = 0; status == POLYA_OK && number < group->degree; number++) {
        tuple_of_number(tuple, group, number);
        for (size_t i = 0; i < points->count; i++) {
            permutation_compose(image, permutation_at(points, i), tuple, group_tuple_size(group));
            permutation_at(*list, i)[number] = (uint16_t)tuple_number(image, group);
        }
    }
    return status;
}

static polya_status combine(fault *why, permutations **list, const polya_group *group,
                            permutations *const *parts)
{
    switch (group->form) {
    case GROUP_DIRECT:
        return direct_generators(why, list, group, parts);
    case GROUP_WREATH:
        return wreath_generators(why, list, parts[0], parts[1]);
    case GROUP_GRID:
        return grid_generators(why, list, parts[0], parts[1], false);
    case GROUP_SQUARE:
        return grid_generators(why, list, parts[0], parts[0], true);
    default:
        return induced_generators(why, list, group, parts[0]);
    }
}

polya_status group_generators(fault *why, permutations **generators, const polya_group *group)
{
    if (group->form == GROUP_TOURNAMENTS)
        return FAIL(why, POLYA_EINPUT,
                    "this needs permutations of the points, and the group of tournaments also "
                    "reverses pairs as it moves them");
    if (group_check_points(why, group) != POLYA_OK)
        return POLYA_ELIMIT;
    if (group->form == GROUP_GENERATED)
        return permutations_copy(why, generators, group->generators);
    if (group->part_count == 0)
        return family_generators(why, generators, group);

    permutations **parts = calloc(group->part_count, sizeof(permutations *));
    polya_status status = parts ? POLYA_OK : OUT_OF_MEMORY(why);
    for (size_t i = 0; status == POLYA_OK && i < group->part_count; i++)
        status = group_generators(why, &parts[i], group->parts[i]);
    if (status == POLYA_OK)
        status = combine(why, generators, group, parts);
    for (size_t i = 0; parts && i < group->part_count; i++)
        free(parts[i]);
    free(parts);
    return status;
}
