/* Runs Markov chains whose stationary distribution is uniform over the fixed polycubes of a size.
 *
 * A step takes a random cell to a random face of another. A site that touches d cells is proposed
 * d times as often, and so is accepted once in d; then each move is exactly as likely as its
 * reverse (Metropolis). A move that would disconnect the rest is rejected.
 *
 * A step's random bits follow from the seed, the chain and the step's number alone. */
#include "common/bits.h"
#include "common/lanes.h"
#include "common/random.h"
#include "common/receipt.h"
#include "sample_layout.h"

enum { FACES = 6, LANES = 16, ALL_DEGREES = 60 };

typedef struct {
    uint ALIGNED(64) cells[SAMPLE_MAX_CELLS];
    ulong neighbours[SAMPLE_MAX_CELLS];
    uint size;
} chain;

/* The cells at most one step from the site, and in `same` those at it. */
static ulong cells_near(ulong *same, const chain *of, uint site)
{
    ulong near = 0;
    *same = 0;
#ifdef HAS_VECTOR_REGISTERS
    for (uint first = 0; first < of->size; first += LANES) {
        const uint16 apart = abs(as_int16(*(const uint16 *)(of->cells + first) - site));
        const int16 is_near =
            apart <= 1 | apart == 1 << SAMPLE_AXIS_BITS | apart == 1 << 2 * SAMPLE_AXIS_BITS;
        near |= (ulong)lanes_where(convert_short16(is_near)) << first;
        *same |= (ulong)lanes_where(convert_short16(apart == 0)) << first;
    }
#else
    for (uint i = 0; i < of->size; i++) {
        const uint apart = abs(as_int(of->cells[i] - site));
        near |= (ulong)(apart <= 1 | apart == 1 << SAMPLE_AXIS_BITS |
                        apart == 1 << 2 * SAMPLE_AXIS_BITS)
                << i;
        *same |= (ulong)(apart == 0) << i;
    }
#endif
    const ulong all = first_members(of->size);
    *same &= all;
    return near & all;
}

/* Whether the cell's neighbours are joined without it. */
static bool is_removable(const chain *of, uint cell)
{
    const ulong ends = of->neighbours[cell];
    ulong expanded = 1UL << cell;
    ulong reached = expanded | (ends & -ends);
    while (ends & ~reached && reached != expanded) {
        const uint next = lowest_long(reached & ~expanded);
        expanded |= 1UL << next;
        reached |= of->neighbours[next];
    }
    return (ends & ~reached) == 0;
}

static void toggle_links(chain *of, uint cell)
{
    for (ulong rest = of->neighbours[cell]; rest; rest &= rest - 1)
        of->neighbours[lowest_long(rest)] ^= 1UL << cell;
}

static void take_step(chain *of, ulong bits)
{
    const uint cell = random_take(&bits, of->size);
    const uint anchor = random_take(&bits, of->size);
    const uint face = random_take(&bits, FACES);
    const uint step = 1U << face / 2 * SAMPLE_AXIS_BITS;
    const uint site = of->cells[anchor] + (face % 2 ? -step : step);
    ulong same = 0;
    const ulong touched = cells_near(&same, of, site) & ~(1UL << cell);
    if ((anchor == cell) | (same != 0) |
            (random_take(&bits, ALL_DEGREES) * popcount(touched) >= ALL_DEGREES) ||
        !is_removable(of, cell))
        return;
    toggle_links(of, cell);
    of->cells[cell] = site;
    of->neighbours[cell] = touched;
    toggle_links(of, cell);
}

__kernel void sample_polycubes(volatile __global sample_batch *batch, __global uint *shapes)
{
    const sample_request given = batch->given;
    chain of = {.size = given.cells};
    uint finished = 0;
    for (uint number; (number = atomic_inc(&batch->next_chain)) < given.chain_count; finished++) {
        __global uint *cells = shapes + (size_t)number * of.size;
        for (uint i = 0; i < of.size; i++)
            of.cells[i] = cells[i];
        for (uint i = 0; i < of.size; i++) {
            ulong same = 0;
            of.neighbours[i] = cells_near(&same, &of, of.cells[i]) & ~(1UL << i);
        }
        ulong state =
            random_stream(given.seed, given.first_chain + number) + given.first_step * RANDOM_STEP;
        for (uint step = given.first_step; step < given.step_end; step++)
            take_step(&of, random_next(&state));
        for (uint i = 0; i < of.size; i++)
            cells[i] = of.cells[i];
    }
    atomic_add(&batch->finished, finished);
    sign_receipt(&batch->receipt);
}
