#include "estimate/naive_samples.h"

#include "sudoku/naive_sudoku.h"

#include "common/random.h"

#include <math.h>
#include <string.h>

enum { MOST_HALVINGS = 14, CERTAIN = 1 << MOST_HALVINGS };

static bool is_unique_without(box_shape box, const uint8_t *digits, uint32_t blank)
{
    test_puzzle puzzle = {box.rows, box.columns, {0}};
    for (uint32_t cell = 0; cell < grid_cells(box); cell++)
        puzzle.cells[cell] =
            digits[cell] && cell != blank ? 1U << (digits[cell] - 1) : all_digits(grid_side(box));
    return naive_count(&puzzle, (uint8_t[GRID_BYTES]){0}, 2) == 1;
}

static bool is_minimal(box_shape box, const uint8_t *digits)
{
    bool is_so = is_unique_without(box, digits, GRID_BYTES);
    for (uint32_t cell = 0; is_so && cell < grid_cells(box); cell++)
        is_so = !digits[cell] || !is_unique_without(box, digits, cell);
    return is_so;
}

static uint32_t draw(uint64_t *random, uint32_t bound)
{
    uint64_t bits = random_next(random);
    return random_take(&bits, bound);
}

static bool fits(box_shape box, const uint8_t *digits, uint32_t cell, uint32_t digit)
{
    const uint32_t side = grid_side(box);
    for (uint32_t other = 0; other < cell; other++)
        if (digits[other] == digit && (other / side == cell / side || other % side == cell % side ||
                                       (other / side / box.rows == cell / side / box.rows &&
                                        other % side / box.columns == cell % side / box.columns)))
            return false;
    return true;
}

static uint64_t fill(const filling_tables *tables, box_shape box, uint8_t *digits, uint32_t filled,
                     float weight, uint64_t *random)
{
    if (filled == tables->clue_count)
        return is_minimal(box, digits) ? (uint64_t)llrintf(weight) : 0;
    const uint32_t cell = tables->cells[filled];
    uint8_t choices[9];
    uint32_t count = 0;
    for (uint32_t digit = 1; digit <= grid_side(box); digit++)
        if (fits(box, digits, cell, digit))
            choices[count++] = (uint8_t)digit;
    if (filled < tables->drawn_count && count > 0) {
        choices[0] = choices[draw(random, count)];
        weight *= (float)count;
        count = 1;
    }
    uint64_t value = 0;
    for (uint32_t i = 0; i < count; i++) {
        digits[cell] = choices[i];
        value += fill(tables, box, digits, filled + 1, weight, random);
    }
    return value;
}

typedef struct {
    uint8_t digits[GRID_BYTES];
    int log_paths;
    uint8_t redundant[GRID_BYTES];
    uint32_t redundant_count;
} node;

/* Returns the value of the paths that end at its children. */
static uint64_t test_node(node *self, box_shape box, float path_value)
{
    uint64_t value = 0;
    self->redundant_count = 0;
    for (uint32_t cell = 0; cell < grid_cells(box); cell++) {
        if (!self->digits[cell] || !is_unique_without(box, self->digits, cell))
            continue;
        self->redundant[self->redundant_count++] = (uint8_t)cell;
        node child = *self;
        child.digits[cell] = 0;
        if (is_minimal(box, child.digits))
            value += (uint64_t)llrintf(ldexpf(path_value, self->log_paths));
    }
    return value;
}

/* Writes the children that are kept, unless `kept` is NULL. Returns the sum of the chances. */
static uint32_t thin(node *kept, const node *nodes, uint32_t count, const int16_t *priorities,
                     int threshold, uint32_t sum)
{
    for (const node *parent = nodes; parent < nodes + count; parent++) {
        const int priority = priorities[parent->redundant_count];
        int halvings = (threshold - priority) / PRIORITY_STEPS - parent->log_paths;
        halvings = (int)fmin(fmax(halvings, 0), MOST_HALVINGS);
        for (uint32_t i = 0; priority != NO_PRIORITY && i < parent->redundant_count; i++) {
            const uint32_t place = sum / CERTAIN;
            sum += CERTAIN >> halvings;
            if (!kept || sum / CERTAIN == place)
                continue;
            kept[place] = *parent;
            kept[place].digits[parent->redundant[i]] = 0;
            kept[place].log_paths += halvings;
        }
    }
    return sum;
}

static uint64_t delete_clues(const deletion_tables *tables, box_shape box, const uint8_t *grid,
                             uint64_t *random)
{
    node nodes[MOST_POPULATION] = {0};
    uint32_t count = tables->populations[tables->root_clues];
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t last = grid_cells(box) - tables->root_clues; last < grid_cells(box); last++) {
            const uint32_t drawn = draw(random, last + 1);
            const uint32_t cell = nodes[i].digits[drawn] ? last : drawn;
            nodes[i].digits[cell] = grid[cell];
        }
    uint64_t value = 0;
    for (uint32_t clues = tables->root_clues; count > 0; clues--) {
        for (uint32_t i = 0; i < count; i++)
            value += test_node(&nodes[i], box, tables->path_values[clues - 1]);
        const int16_t *priorities = tables->priorities[clues];
        int threshold = -200 * PRIORITY_STEPS;
        while (thin(NULL, nodes, count, priorities, threshold, 0) >
               tables->populations[clues - 1] * CERTAIN)
            threshold++;
        node kept[MOST_POPULATION];
        count = thin(kept, nodes, count, priorities, threshold,
                     (uint32_t)(random_next(random) % CERTAIN)) /
                CERTAIN;
        memcpy(nodes, kept, count * sizeof *kept);
    }
    return value;
}

uint64_t naive_sample_value(const minimal_samples *samples, uint64_t number)
{
    const minimal_tables *tables = &samples->tables;
    const box_shape box = {tables->box_rows, tables->box_columns};
    uint64_t random = random_stream(tables->seed, number);
    uint8_t digits[GRID_BYTES] = {0};
    if (!tables->has_pattern) {
        grid_sampler_draw(samples->grids, digits, random_stream(samples->grid_seed, number));
        return delete_clues(&tables->deletions, box, digits, &random);
    }
    uint64_t value = 0;
    for (uint32_t i = 0; i < tables->fillings.draws; i++)
        value += fill(&tables->fillings, box, digits, 0, tables->fillings.first_weight, &random);
    return value;
}
