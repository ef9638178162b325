#include "polycube/plan1/sweep_tables.h"

#include <string.h>

/* For each slot, the set of slots in its block. */
typedef struct {
    uint8_t blocks[SWEEP_SLOTS];
} partition;

static partition joined(partition from, unsigned slots)
{
    unsigned merged = 0;
    for (unsigned slot = 0; slot < SWEEP_SLOTS; slot++)
        merged |= slots >> slot & 1 ? from.blocks[slot] : 0U;
    for (unsigned slot = 0; slot < SWEEP_SLOTS; slot++)
        if (merged >> slot & 1)
            from.blocks[slot] = (uint8_t)merged;
    return from;
}

static partition detached(partition from, unsigned slot)
{
    for (unsigned other = 0; other < SWEEP_SLOTS; other++)
        from.blocks[other] &= (uint8_t) ~(1U << slot);
    from.blocks[slot] = (uint8_t)(1U << slot);
    return from;
}

/* Searches downwards from the end, as far as `first`. Returns first - 1 if it is not there. */
static int find(const partition *all, int first, partition wanted)
{
    int index = PARTITIONS - 1;
    while (index >= first && memcmp(&all[index], &wanted, sizeof wanted) != 0)
        index--;
    return index;
}

/* A breadth-first search by joining two blocks, filling from the end: fewer blocks come first. */
static void list_partitions(partition all[PARTITIONS])
{
    int first = PARTITIONS - 1;
    for (unsigned slot = 0; slot < SWEEP_SLOTS; slot++)
        all[first].blocks[slot] = (uint8_t)(1U << slot);
    for (int index = PARTITIONS - 1; index >= first; index--) {
        for (unsigned a = 0; a < SWEEP_SLOTS; a++) {
            for (unsigned b = 0; b < a; b++) {
                const partition next = joined(all[index], 1U << a | 1U << b);
                if (first > 0 && find(all, first, next) < first)
                    all[--first] = next;
            }
        }
    }
}

void plan1_sweep_tables_fill(checkerboard_tables *tables)
{
    for (unsigned n = 0; n <= MAX_WHITES; n++) {
        tables->binomials[n][0] = 1;
        for (unsigned k = 1; n > 0 && k <= MAX_CELLS; k++)
            tables->binomials[n][k] = tables->binomials[n - 1][k - 1] + tables->binomials[n - 1][k];
    }

    partition all[PARTITIONS] = {0};
    list_partitions(all);
    for (unsigned index = 0; index < PARTITIONS; index++) {
        for (unsigned slots = 0; slots < 1U << SWEEP_SLOTS; slots++)
            tables->joined[slots][index] = (uint8_t)find(all, 0, joined(all[index], slots));
        for (unsigned slot = 0; slot < SWEEP_SLOTS; slot++) {
            tables->detached[slot][index] = (uint8_t)find(all, 0, detached(all[index], slot));
            tables->alone[slot] |= (uint64_t)(all[index].blocks[slot] == 1U << slot) << index;
        }
    }
}
