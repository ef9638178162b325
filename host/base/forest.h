/* Union-find: disjoint sets of numbers, as an array of parents. The least member of a set is its
 * root. */
#ifndef POLYA_BASE_FOREST_H
#define POLYA_BASE_FOREST_H

#include <stdint.h>

static inline void forest_start(uint32_t *parents, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        parents[i] = i;
}

static inline uint32_t forest_root(uint32_t *parents, uint32_t member)
{
    while (parents[member] != member)
        member = parents[member] = parents[parents[member]];
    return member;
}

static inline void forest_join(uint32_t *parents, uint32_t a, uint32_t b)
{
    a = forest_root(parents, a);
    b = forest_root(parents, b);
    parents[a > b ? a : b] = a > b ? b : a;
}

#endif
