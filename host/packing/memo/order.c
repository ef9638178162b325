#include "packing/memo/order.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

/* With more entries than this, trying the diagonals would take too long. */
enum { MOST_ENTRIES_FOR_DIAGONALS = 1 << 17 };

/* Of the other order. */
enum { MOST_EXTRA_COST = 4 * COST_OF_A_BIT };

static const int8_t DIAGONALS[][3] = {{0, 0, 0},  {1, 1, 0},  {1, -1, 0}, {1, 0, 1},
                                      {1, 0, -1}, {0, 1, 1},  {0, 1, -1}, {1, 1, 1},
                                      {1, 1, -1}, {1, -1, 1}, {1, -1, -1}};
static const uint8_t AXES[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* Cells go by their place along the diagonal, and then along each axis. */
typedef struct {
    const int8_t *diagonal;
    const uint8_t *axes;
    int32_t sign;
} direction;

enum { MAX_DIRECTIONS = 2 * LENGTH(DIAGONALS) * LENGTH(AXES) };

typedef struct {
    int32_t places[4];
    uint16_t item;
} ranked_cell;

static int compare_ranked(const void *left, const void *right)
{
    const int32_t *one = ((const ranked_cell *)left)->places;
    const int32_t *other = ((const ranked_cell *)right)->places;
    size_t i = 0;
    while (i < 3 && one[i] == other[i])
        i++;
    return (one[i] > other[i]) - (one[i] < other[i]);
}

static const int32_t *coordinates(const placement_set *all, uint32_t number)
{
    return all->puzzle->cells[all->item_cells[number]].at.at;
}

/* An item comes where its first cell does. */
static void rank_items(item_order *order, const quotient *problem, direction along)
{
    ranked_cell cells[POLYA_MAX_FIGURE_CELLS];
    const uint32_t count = problem->all->cell_count;
    for (uint32_t i = 0; i < count; i++) {
        const int32_t *at = coordinates(problem->all, i);
        cells[i] = (ranked_cell){.item = problem->cell_items[i]};
        for (size_t axis = 0; axis < 3; axis++) {
            cells[i].places[0] += along.sign * along.diagonal[axis] * at[axis];
            cells[i].places[axis + 1] = along.sign * at[along.axes[axis]];
        }
    }
    qsort(cells, count, sizeof *cells, compare_ranked);
    memset(order->steps, 0xFF, sizeof order->steps);
    uint16_t step = 0;
    for (uint32_t i = 0; i < count; i++)
        if (order->steps[cells[i].item] == UINT16_MAX)
            order->steps[cells[i].item] = step++;
}

uint32_t order_step_of(const item_order *order, const quotient *problem, const orbit_option *option)
{
    uint64_t first = UINT16_MAX;
    for (uint32_t entry = option->first; entry < option->end; entry++)
        first = smaller(first, order->steps[problem->entries[entry]]);
    return (uint32_t)first;
}

static void find_widths(item_order *order, const quotient *problem)
{
    for (uint32_t step = 0; step < problem->item_count; step++)
        order->reached[step] = (uint16_t)step;
    for (const orbit_option *next = problem->options;
         next < problem->options + problem->option_count; next++) {
        const uint32_t step = order_step_of(order, problem, next);
        for (uint32_t entry = next->first; entry < next->end; entry++) {
            uint16_t *reached = &order->reached[order->steps[problem->entries[entry]]];
            *reached = (uint16_t)smaller(*reached, step);
        }
    }
    uint16_t joining[POLYA_MAX_FIGURE_CELLS] = {0};
    for (uint32_t step = 0; step < problem->item_count; step++)
        joining[order->reached[step]]++;
    for (uint32_t step = 0, width = 0; step < problem->item_count; step++) {
        width += joining[step] - 1U;
        order->widths[step] = (uint16_t)width;
    }
}

/* The four bits after the sum's first stand for the fraction of its logarithm. */
static uint32_t cost_of(const uint16_t *widths, uint32_t count)
{
    enum { PRECISION = 32 };
    uint32_t widest = 0;
    for (uint32_t step = 0; step < count; step++)
        widest = (uint32_t)larger(widest, widths[step]);
    uint64_t sum = count == 0 ? UINT64_C(1) << PRECISION : 0;
    for (uint32_t step = 0; step < count; step++)
        sum += UINT64_C(1) << PRECISION >> smaller(widest - widths[step], PRECISION + 1);
    const uint32_t first_bit = 63 - (uint32_t)__builtin_clzll(sum);
    return COST_OF_A_BIT * (widest + first_bit - PRECISION) +
           (uint32_t)(sum >> (first_bit - 4) & 15);
}

static void make_order(item_order *order, const quotient *problem, direction along)
{
    rank_items(order, problem, along);
    find_widths(order, problem);
    order->cost = cost_of(order->widths, problem->item_count);
}

/* On a diagonal, large pieces leave more of the frontier's patterns possible than across an axis.
 * Measured, that is worth about two bits for each cell beyond a domino's. */
static uint32_t diagonal_handicap(const placement_set *all)
{
    uint64_t largest = 2;
    for (size_t number = 0; number < all->placements.count; number++)
        largest = larger(largest, placement_at(all, number).size);
    return (uint32_t)(largest - 2) * 2 * COST_OF_A_BIT;
}

/* Leaves out those that only repeat others, since the figure does not extend along some axis. */
static size_t list_directions(direction *directions, const quotient *problem)
{
    bool extends[3] = {false};
    for (uint32_t i = 0; i < problem->all->cell_count; i++)
        for (size_t axis = 0; axis < 3; axis++)
            extends[axis] |=
                coordinates(problem->all, i)[axis] != coordinates(problem->all, 0)[axis];
    const size_t diagonals =
        problem->entry_count > MOST_ENTRIES_FOR_DIAGONALS ? 1 : LENGTH(DIAGONALS);
    size_t count = 0;
    for (size_t i = 0; i < diagonals * LENGTH(AXES); i++) {
        const int8_t *diagonal = DIAGONALS[i / LENGTH(AXES)];
        const uint8_t *axes = AXES[i % LENGTH(AXES)];
        bool is_new = extends[axes[0]] >= extends[axes[1]] && extends[axes[1]] >= extends[axes[2]];
        for (size_t axis = 0; axis < 3; axis++)
            is_new &= extends[axis] || diagonal[axis] == 0;
        for (int32_t sign = 1; is_new && sign >= -1; sign -= 2)
            directions[count++] = (direction){diagonal, axes, sign};
    }
    return count;
}

void order_choose(item_order *chosen, const quotient *problem, bool is_other)
{
    direction directions[MAX_DIRECTIONS] = {{DIAGONALS[0], AXES[0], 1}};
    uint32_t costs[MAX_DIRECTIONS] = {0};
    const size_t count = list_directions(directions, problem);
    const uint32_t handicap = diagonal_handicap(problem->all);
    size_t best = 0;
    for (size_t i = 0; i < count; i++) {
        make_order(chosen, problem, directions[i]);
        costs[i] = chosen->cost + (directions[i].diagonal == DIAGONALS[0] ? 0 : handicap);
        best = costs[i] < costs[best] ? i : best;
    }
    direction along = directions[best];
    if (is_other) {
        along.sign = -along.sign;
        uint32_t most = costs[best] + MOST_EXTRA_COST;
        for (size_t i = 0; i < count; i++) {
            if (costs[i] > costs[best] && costs[i] < most) {
                along = directions[i];
                most = costs[i];
            }
        }
    }
    make_order(chosen, problem, along);
}
