/* Sets of up to 128 cells of a grid, as bits in two words. */
#ifndef POLYA_GRID_CELL_SET_H
#define POLYA_GRID_CELL_SET_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t low, high;
} cell_set;

static inline cell_set cells_only(uint32_t cell)
{
    return (cell_set){(uint64_t)(cell < 64) << cell % 64, (uint64_t)(cell >= 64) << cell % 64};
}

static inline cell_set cells_below(uint32_t cell)
{
    const cell_set next = cells_only(cell);
    return (cell_set){next.low - 1, next.high ? next.high - 1 : 0};
}

static inline cell_set cells_union(cell_set a, cell_set b)
{
    return (cell_set){a.low | b.low, a.high | b.high};
}

static inline cell_set cells_without(cell_set a, cell_set b)
{
    return (cell_set){a.low & ~b.low, a.high & ~b.high};
}

static inline bool cells_meet(cell_set a, cell_set b)
{
    return ((a.low & b.low) | (a.high & b.high)) != 0;
}

static inline bool cells_are_equal(cell_set a, cell_set b)
{
    return ((a.low ^ b.low) | (a.high ^ b.high)) == 0;
}

static inline cell_set cells_least(cell_set of)
{
    return (cell_set){of.low & -of.low, of.low ? 0 : of.high & -of.high};
}

static inline uint32_t cells_count(cell_set of)
{
    return (uint32_t)(__builtin_popcountll(of.low) + __builtin_popcountll(of.high));
}

/* The union of each member's image. */
static inline cell_set cells_image(cell_set of, const cell_set *images)
{
    cell_set image = {0, 0};
    for (; of.low; of.low &= of.low - 1)
        image = cells_union(image, images[__builtin_ctzll(of.low)]);
    for (; of.high; of.high &= of.high - 1)
        image = cells_union(image, images[64 + __builtin_ctzll(of.high)]);
    return image;
}

#endif
