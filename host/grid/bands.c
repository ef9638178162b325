#include "grid/bands.h"

#include "base/forest.h"

#include <stdlib.h>
#include <string.h>

static void add_splits(band_layouts *all, uint16_t *sets, uint32_t done, uint32_t left)
{
    if (left == 0)
        memcpy(all->splits[all->split_count++], sets, sizeof *all->splits);
    for (uint32_t set = 1; set <= left; set++) {
        if ((set & ~left) || !(set & left & -left) ||
            (uint32_t)__builtin_popcount(set) != all->box.rows)
            continue;
        sets[done] = (uint16_t)set;
        add_splits(all, sets, done + 1, left & ~set);
    }
}

/* Two sets fix a split, so it is found by the set of digit 0 and that of the least other digit. */
typedef struct {
    uint16_t first[1 << MOST_DIGITS]; /* The first split with that set. */
} split_index;

static uint16_t rename_split(const band_layouts *all, const split_index *index, uint32_t split,
                             const uint8_t *names)
{
    uint32_t sets[MOST_BOX_COLUMNS] = {0};
    uint32_t first = 0;
    for (uint32_t i = 0; i < all->box.columns; i++) {
        for (uint32_t rest = all->splits[split][i]; rest; rest &= rest - 1)
            sets[i] |= 1U << names[__builtin_ctz(rest)];
        first = sets[i] & 1 ? sets[i] : first;
    }
    uint16_t found = index->first[first];
    while (all->splits[found][1] != sets[0] && all->splits[found][1] != sets[1] &&
           all->splits[found][1] != sets[2])
        found++;
    return found;
}

static void fill_renamed(band_layouts *all, const split_index *index)
{
    for (uint32_t by = 0; by < all->split_count; by++) {
        uint8_t names[MOST_DIGITS] = {0};
        uint8_t named = 0;
        for (uint32_t i = 0; i < all->box.columns; i++)
            for (uint32_t rest = all->splits[by][i]; rest; rest &= rest - 1)
                names[__builtin_ctz(rest)] = named++;
        for (uint32_t split = 0; split < all->split_count; split++)
            all->renamed[by][split] = rename_split(all, index, split, names);
    }
}

uint32_t band_layout_number(const band_layouts *all, const uint32_t *splits)
{
    uint32_t layout = 0;
    for (uint32_t box = all->box.rows - 1; box > 0; box--)
        layout = layout * all->split_count + all->renamed[splits[0]][splits[box]];
    return layout;
}

void band_layout_splits(const band_layouts *all, uint32_t *splits, uint32_t layout)
{
    splits[0] = 0;
    for (uint32_t box = 1; box < all->box.rows; box++, layout /= all->split_count)
        splits[box] = layout % all->split_count;
}

/* Joins each layout with its image when the digits are renamed, and box 0 changes places with
 * `box`. */
static void join_images(band_layouts *all, const split_index *index, const uint8_t *names,
                        uint32_t box)
{
    uint16_t images[MOST_SPLITS] = {0};
    for (uint32_t split = 0; split < all->split_count; split++)
        images[split] = rename_split(all, index, split, names);
    for (uint32_t layout = 0; layout < all->layout_count; layout++) {
        uint32_t splits[MOST_BAND_BOXES] = {0};
        band_layout_splits(all, splits, layout);
        splits[0] = splits[box];
        splits[box] = 0;
        for (uint32_t i = 0; i < all->box.rows; i++)
            splits[i] = images[splits[i]];
        forest_join(all->classes, layout, band_layout_number(all, splits));
    }
}

/* The renamings that keep split 0 come from moves within its first set, and of whole sets. */
static void find_classes(band_layouts *all, const split_index *index)
{
    const uint32_t size = all->box.rows;
    uint8_t names[5][MOST_DIGITS] = {{0}};
    for (uint32_t digit = 0; digit < grid_side(all->box); digit++) {
        names[0][digit] = (uint8_t)digit;
        names[1][digit] = (uint8_t)(digit < 2 ? 1 - digit : digit);
        names[2][digit] = (uint8_t)(digit < size ? (digit + 1) % size : digit);
        names[3][digit] = (uint8_t)(digit < 2 * size ? (digit + size) % (2 * size) : digit);
        names[4][digit] = (uint8_t)((digit + size) % grid_side(all->box));
    }
    forest_start(all->classes, all->layout_count);
    for (uint32_t i = 1; i < 5; i++)
        join_images(all, index, names[i], 0);
    for (uint32_t box = 1; box < size; box++)
        join_images(all, index, names[0], box);
    for (uint32_t layout = 0; layout < all->layout_count; layout++)
        all->classes[layout] = forest_root(all->classes, layout);
}

band_layouts *band_layouts_new(box_shape box)
{
    band_layouts *all = calloc(1, sizeof *all);
    if (!all)
        return NULL;
    all->box = box;
    add_splits(all, (uint16_t[MOST_BOX_COLUMNS]){0}, 0, all_digits(grid_side(box)));
    split_index index = {{0}};
    for (uint32_t split = all->split_count; split-- > 0;)
        index.first[all->splits[split][0]] = (uint16_t)split;
    all->layout_count = 1;
    for (uint32_t i = 1; i < box.rows; i++)
        all->layout_count *= all->split_count;
    fill_renamed(all, &index);
    find_classes(all, &index);
    return all;
}

typedef struct {
    uint32_t side, cell_count;
    uint32_t columns[MOST_DIGITS], unused[MOST_DIGITS];
    uint64_t *fillings;
    uint32_t count;
} filler;

/* The first column is in increasing order. */
static void fill_from(filler *self, uint32_t cell, uint32_t in_row, uint64_t ranks)
{
    if (cell == self->cell_count) {
        if (self->fillings)
            self->fillings[self->count] = ranks;
        self->count++;
        return;
    }
    const uint32_t column = cell % self->side;
    const uint32_t unused = self->unused[column];
    in_row = column == 0 ? 0 : in_row;
    for (uint32_t rest = column == 0 ? unused & -unused : unused & ~in_row; rest;
         rest &= rest - 1) {
        const uint32_t digit = rest & -rest;
        self->unused[column] = unused ^ digit;
        fill_from(self, cell + 1, in_row | digit,
                  ranks | (uint64_t)__builtin_popcount(self->columns[column] & (digit - 1))
                              << 2 * cell);
    }
    self->unused[column] = unused;
}

uint32_t band_fillings_of_columns(box_shape box, uint64_t *fillings, const uint32_t *columns)
{
    filler self = {.side = grid_side(box), .cell_count = grid_side(box) * box.rows};
    self.fillings = fillings;
    for (uint32_t column = 0; column < self.side; column++)
        self.columns[column] = self.unused[column] = columns[column];
    fill_from(&self, 0, 0, 0);
    return self.count;
}

void band_layout_columns(const band_layouts *all, uint32_t *columns, uint32_t layout)
{
    uint32_t splits[MOST_BAND_BOXES] = {0};
    band_layout_splits(all, splits, layout);
    for (uint32_t column = 0; column < grid_side(all->box); column++)
        columns[column] = all->splits[splits[column / all->box.columns]][column % all->box.columns];
}

uint32_t band_fillings(const band_layouts *all, uint64_t *fillings, uint32_t layout)
{
    uint32_t columns[MOST_DIGITS] = {0};
    band_layout_columns(all, columns, layout);
    return band_fillings_of_columns(all->box, fillings, columns);
}

polya_status band_check_box(fault *why, box_shape box, const char *done)
{
    if (box.rows < 2 || box.columns < 2 || (uint64_t)box.rows * box.columns > MOST_DIGITS)
        return FAIL(why, POLYA_ELIMIT, "grids are %s for boxes of 2x2, 2x3, 2x4 and 3x3, not %ux%u",
                    done, box.rows, box.columns);
    return POLYA_OK;
}
