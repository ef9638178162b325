#include "polycube/naive_polycubes.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Sorted cells with least coordinates 0, and then zeros. */
typedef struct {
    signed char cells[NAIVE_MAX_CELLS][3];
} shape;

static int compare_cells(const void *a, const void *b)
{
    return memcmp(a, b, 3);
}

static int compare_shapes(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(shape));
}

static shape normalized(shape from, size_t size)
{
    for (size_t axis = 0; axis < 3; axis++) {
        signed char least = from.cells[0][axis];
        for (size_t i = 0; i < size; i++)
            if (from.cells[i][axis] < least)
                least = from.cells[i][axis];
        for (size_t i = 0; i < size; i++)
            from.cells[i][axis] = (signed char)(from.cells[i][axis] - least);
    }
    qsort(from.cells, size, 3, compare_cells);
    return from;
}

/* Swaps two axes, or reverses one if they are the same. Either is a reflection. */
static shape reflected(shape from, size_t size, size_t a, size_t b)
{
    for (size_t i = 0; i < size; i++) {
        const signed char kept = from.cells[i][a];
        from.cells[i][a] = from.cells[i][b];
        from.cells[i][b] = (signed char)(a == b ? -kept : kept);
    }
    return from;
}

/* Each class is counted at its least member. */
static void classify(uint64_t counts[4], const shape *original, size_t size)
{
    bool is_beaten[2] = {false, false}; /* By a rotation; by a reflection. */
    bool is_achiral = false;
    shape turned = *original;
    size_t parity = 0;
    for (size_t order = 0; order < 6 && !is_beaten[0]; order++) {
        for (size_t step = 0; step < 8; step++) {
            static const size_t gray_code[8] = {0, 1, 0, 2, 0, 1, 0, 2};
            const shape image = normalized(turned, size);
            is_beaten[parity] |= compare_shapes(&image, original) < 0;
            is_achiral |= parity == 1 && compare_shapes(&image, original) == 0;
            turned = reflected(turned, size, gray_code[step], gray_code[step]);
            parity ^= 1;
        }
        turned = reflected(turned, size, order % 2, order % 2 + 1);
        parity ^= 1;
    }
    counts[0]++;
    counts[1] += !is_beaten[0];
    counts[2] += !is_beaten[0] && !is_beaten[1];
    counts[3] += !is_beaten[0] && is_achiral;
}

static size_t grow(shape *children, const shape *parents, size_t parent_count, size_t size)
{
    size_t count = 0;
    for (size_t attempt = 0; attempt < parent_count * size * 6; attempt++) {
        shape child = parents[attempt / 6 / size];
        memcpy(child.cells[size], child.cells[attempt / 6 % size], 3);
        signed char *moved = &child.cells[size][attempt % 3];
        *moved = (signed char)(attempt % 2 ? *moved + 1 : *moved - 1);
        bool is_free = true;
        for (size_t i = 0; i < size; i++)
            is_free &= compare_cells(child.cells[i], child.cells[size]) != 0;
        if (is_free)
            children[count++] = normalized(child, size + 1);
    }
    qsort(children, count, sizeof(shape), compare_shapes);
    size_t distinct = 0;
    for (size_t i = 0; i < count; i++)
        if (distinct == 0 || compare_shapes(&children[i], &children[distinct - 1]) != 0)
            children[distinct++] = children[i];
    return distinct;
}

void naive_polycube_counts(uint64_t counts[NAIVE_MAX_CELLS + 1][4])
{
    memset(counts, 0, (NAIVE_MAX_CELLS + 1) * sizeof *counts);
    shape *shapes = calloc(1, sizeof(shape));
    size_t count = 1;
    for (size_t size = 1; shapes; size++) {
        for (size_t i = 0; i < count; i++)
            classify(counts[size], &shapes[i], size);
        shape *children =
            size < NAIVE_MAX_CELLS ? calloc(count * size * 6 + 1, sizeof(shape)) : NULL;
        if (children)
            count = grow(children, shapes, count, size);
        free(shapes);
        shapes = children;
    }
}
