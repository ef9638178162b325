#include "group/naive_orbits.h"

#include <stdlib.h>

enum { MAX_POINTS = 32 };

uint32_t *naive_greatest(size_t *count, const permutations *generators, uint32_t colors)
{
    const uint32_t degree = generators->degree;
    uint32_t places[MAX_POINTS];
    *count = 1;
    for (uint32_t point = degree; point-- > 0; *count *= colors)
        places[point] = (uint32_t)*count;
    uint32_t *greatest = calloc(*count, sizeof *greatest);
    uint32_t *stack = calloc(*count, sizeof *stack);
    if (!greatest || !stack)
        abort();
    for (uint32_t start = (uint32_t)*count - 1; start > 0; start--) {
        size_t size = greatest[start] == 0;
        stack[0] = start;
        greatest[start] = size > 0 ? start : greatest[start];
        while (size > 0) {
            const uint32_t coloring = stack[--size];
            for (size_t g = 0; g < generators->count; g++) {
                uint32_t image = 0;
                for (uint32_t point = 0; point < degree; point++)
                    image += coloring / places[point] % colors *
                             places[generators->images[g * degree + point]];
                if (greatest[image] == 0)
                    stack[size++] = image;
                greatest[image] = start;
            }
        }
    }
    free(stack);
    return greatest;
}

uint64_t naive_orbit_count(const permutations *generators, uint32_t colors)
{
    size_t count = 0;
    uint32_t *greatest = naive_greatest(&count, generators, colors);
    uint64_t orbits = 0;
    for (size_t coloring = 0; coloring < count; coloring++)
        orbits += greatest[coloring] == coloring;
    free(greatest);
    return orbits;
}

/* Only the identity keeps a colouring whose colours all differ. */
uint64_t naive_order(const permutations *generators)
{
    size_t count = 0;
    uint32_t *greatest = naive_greatest(&count, generators, generators->degree);
    uint32_t all_different = 0;
    for (uint32_t point = 0; point < generators->degree; point++)
        all_different = all_different * generators->degree + point;
    uint64_t order = 0;
    for (size_t coloring = 0; coloring < count; coloring++)
        order += greatest[coloring] == greatest[all_different];
    free(greatest);
    return order;
}

uint8_t *naive_coloring(uint8_t *coloring, size_t number, uint32_t degree, uint32_t colors)
{
    for (uint32_t point = degree; point-- > 0; number /= colors)
        coloring[point] = (uint8_t)(number % colors);
    return coloring;
}
