#include "grid/sampler.h"

#include "base/draw.h"
#include "grid/all_grids.h"

#include <assert.h>
#include <stdlib.h>

enum {
    MOST_BANDS = MOST_BOX_COLUMNS,
    PAIRS = SHARINGS * SHARINGS,
    MOST_FILLINGS = 576 * 576 / 24 /* Two Latin squares of order 4, up to the order of the rows. */
};

typedef struct {
    uint32_t layout;

    /* Only with three bands. A pair is a sharing of the first stack and one of the last. */
    sharings below[3];
    uint64_t pair_ends[PAIRS];
} band_class;

/* An array of `ends` holds the running totals of some choices' weights. */
struct grid_sampler {
    bool transposes; /* Grids are built with tall boxes. */
    band_layouts *all;
    class_figures figures;
    uint32_t class_count;
    band_class *classes;
    uint64_t *class_ends; /* Below 2^49. */
    uint64_t fillings[MOST_FILLINGS];
};

/* Returns the fillings of the other bands. */
static uint64_t weigh_completions(const grid_sampler *self, band_class *first)
{
    if (self->all->box.columns == 2)
        return self->figures.fillings[first->layout];
    all_grids_share_below(self->all, first->below, first->layout);
    uint64_t sum = 0;
    uint32_t weights[SHARINGS];
    for (uint32_t pair = 0; pair < PAIRS; pair++) {
        sum += all_grids_weigh_sharings(self->all, weights, &self->figures, first->below,
                                        pair / SHARINGS, pair % SHARINGS);
        first->pair_ends[pair] = sum;
    }
    return sum;
}

static bool weigh_classes(grid_sampler *self)
{
    const class_figures *figures = &self->figures;
    all_grids_find_figures(self->all, &self->figures, false);
    for (uint32_t layout = 0; layout < self->all->layout_count; layout++)
        self->class_count += figures->sizes[layout] > 0;
    assert(self->class_count > 0);
    self->classes = calloc(self->class_count, sizeof *self->classes);
    self->class_ends = calloc(self->class_count, sizeof *self->class_ends);
    if (!self->classes || !self->class_ends)
        return false;
    uint64_t sum = 0;
    for (uint32_t layout = 0, i = 0; layout < self->all->layout_count; layout++) {
        if (figures->sizes[layout] == 0)
            continue;
        self->classes[i].layout = layout;
        sum += weigh_completions(self, &self->classes[i]) * figures->sizes[layout] *
               figures->fillings[layout];
        self->class_ends[i++] = sum;
    }
    return true;
}

grid_sampler *grid_sampler_new(box_shape box)
{
    grid_sampler *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->transposes = box.rows < box.columns;
    self->all = band_layouts_new(tall_box(box));
    if (self->all && weigh_classes(self))
        return self;
    grid_sampler_free(self);
    return NULL;
}

void grid_sampler_free(grid_sampler *self)
{
    if (!self)
        return;
    free(self->all);
    free(self->classes);
    free(self->class_ends);
    free(self);
}

static uint32_t draw_by_weight(uint64_t *random, const uint64_t *ends, uint32_t count)
{
    const uint64_t drawn = draw_below(random, ends[count - 1]);
    uint32_t low = 0;
    for (uint32_t high = count - 1; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (ends[middle] <= drawn)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void draw_order(uint64_t *random, uint8_t *order, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t place = draw_below(random, i + 1);
        order[i] = order[place];
        order[place] = (uint8_t)i;
    }
}

/* The set of digits in each column of each band. */
static void draw_columns(const grid_sampler *self, uint32_t columns[MOST_BANDS][MOST_DIGITS],
                         uint64_t *random)
{
    const band_class *first =
        &self->classes[draw_by_weight(random, self->class_ends, self->class_count)];
    band_layout_columns(self->all, columns[0], first->layout);
    if (self->all->box.columns == 3) {
        const uint32_t pair = draw_by_weight(random, first->pair_ends, PAIRS);
        uint32_t chosen[3] = {pair / SHARINGS, 0, pair % SHARINGS};
        uint32_t weights[SHARINGS];
        uint64_t drawn =
            draw_below(random, all_grids_weigh_sharings(self->all, weights, &self->figures,
                                                        first->below, chosen[0], chosen[2]));
        while (drawn >= weights[chosen[1]])
            drawn -= weights[chosen[1]++];
        for (uint32_t i = 0; i < 9; i++)
            columns[2][i] = first->below[i / 3].third_columns[chosen[i / 3]][i % 3];
    }
    const uint32_t side = grid_side(self->all->box);
    for (uint32_t i = 0; i < side; i++)
        columns[1][i] = all_digits(side) ^ columns[0][i] ^ columns[2][i];
}

/* Writes digits from 0. */
static void draw_band(grid_sampler *self, uint8_t rows[][MOST_DIGITS], const uint32_t *columns,
                      uint64_t *random)
{
    const box_shape box = self->all->box;
    uint64_t ranks =
        self->fillings[draw_below(random, band_fillings_of_columns(box, self->fillings, columns))];
    uint8_t order[MOST_DIGITS] = {0};
    draw_order(random, order, box.rows);
    for (uint32_t row = 0; row < box.rows; row++)
        for (uint32_t column = 0; column < grid_side(box); column++, ranks >>= 2) {
            uint32_t digits = columns[column];
            for (uint32_t rank = ranks & 3; rank > 0; rank--)
                digits &= digits - 1;
            rows[order[row]][column] = (uint8_t)__builtin_ctz(digits);
        }
}

void grid_sampler_draw(grid_sampler *self, uint8_t *grid, uint64_t random)
{
    const box_shape box = self->all->box;
    const uint32_t side = grid_side(box);
    uint32_t columns[MOST_BANDS][MOST_DIGITS] = {{0}};
    draw_columns(self, columns, &random);
    uint8_t rows[MOST_DIGITS][MOST_DIGITS] = {{0}};
    for (size_t band = 0; band < box.columns; band++)
        draw_band(self, rows + band * box.rows, columns[band], &random);

    uint8_t names[MOST_DIGITS] = {0};
    uint8_t stacks[MOST_DIGITS] = {0};
    uint8_t within[MOST_DIGITS] = {0};
    draw_order(&random, names, side);
    draw_order(&random, stacks, box.rows);
    for (uint32_t stack = 0, column = 0; stack < box.rows; stack++) {
        draw_order(&random, within, box.columns);
        for (uint32_t i = 0; i < box.columns; i++, column++)
            for (uint32_t row = 0; row < side; row++)
                grid[self->transposes ? column * side + row : row * side + column] =
                    1 + names[rows[row][stacks[stack] * box.columns + within[i]]];
    }
}
