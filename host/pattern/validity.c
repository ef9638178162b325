/* The other bands fix only which digits each column holds: the band's layout (grid/bands.h). So a
 * pattern is valid if some layout has a filling that differs, within the pattern, from all its
 * other fillings. More clues never hurt, so the invalid patterns are found by adding clues to the
 * empty one. */
#include "pattern/validity.h"

#include "base/array.h"
#include "base/hash_map.h"
#include "grid/bands.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 9,
    CELLS = 27,
    ROW_ORDERS = 6,
    COLUMN_ORDERS = 1296,
    SYMMETRIES = ROW_ORDERS * COLUMN_ORDERS,
    MOST_CLASSES = 64,
    MOST_FILLINGS = 1728
};
enum { FIRST_BOX = 0700700700, FIRST_ROW = 0777000000 };

typedef struct {
    uint8_t rows[ROW_ORDERS][MAX_LINES], columns[COLUMN_ORDERS][MAX_LINES];
    uint32_t class_count, counts[MOST_CLASSES];
    uint64_t fillings[MOST_CLASSES][MOST_FILLINGS];
    uint32_t images[SYMMETRIES];
    hash_map times; /* From a filling within the pattern to how many fillings share it. */
    bool is_out_of_memory;
} examiner;

static void add_class(examiner *self, const band_layouts *layouts, uint32_t layout)
{
    uint64_t *fillings = self->fillings[self->class_count];
    const uint32_t count = band_fillings(layouts, fillings, layout);
    for (uint32_t i = count; i < ROW_ORDERS * count; i++)
        for (uint32_t row = 0; row < 3; row++)
            fillings[i] |= (fillings[i % count] >> 2 * WIDTH * row & ((1U << 2 * WIDTH) - 1))
                           << 2 * WIDTH * self->rows[i / count][row];
    self->counts[self->class_count++] = ROW_ORDERS * count;
}

static examiner *examiner_new(void)
{
    examiner *self = calloc(1, sizeof *self);
    band_layouts *layouts = self ? band_layouts_new((box_shape){3, 3}) : NULL;
    if (!layouts) {
        free(self);
        return NULL;
    }
    self->times.value_size = sizeof(uint32_t);
    for (uint32_t i = 0; i < COLUMN_ORDERS; i++) {
        line_permutation(self->rows[i % ROW_ORDERS], (line_structure){1, 3}, i);
        line_permutation(self->columns[i], (line_structure){3, 3}, i);
    }
    for (uint32_t layout = 0; layout < layouts->layout_count; layout++)
        if (layouts->classes[layout] == layout)
            add_class(self, layouts, layout);
    free(layouts);
    return self;
}

static uint32_t image_of(uint32_t pattern, const uint8_t *rows, const uint8_t *columns)
{
    uint32_t image = 0;
    for (uint32_t rest = pattern; rest; rest &= rest - 1) {
        const int bit = __builtin_ctz(rest);
        image |= 1U << (WIDTH * rows[bit / WIDTH] + columns[bit % WIDTH]);
    }
    return image;
}

/* Lists the distinct images in increasing order, under all orders of the columns and the first
 * `row_orders` of the rows. */
static size_t list_images(examiner *self, uint32_t pattern, uint32_t row_orders)
{
    const size_t total = (size_t)row_orders * COLUMN_ORDERS;
    for (size_t i = 0; i < total; i++)
        self->images[i] =
            image_of(pattern, self->rows[i % row_orders], self->columns[i / row_orders]);
    qsort(self->images, total, sizeof *self->images, compare_uint32);
    size_t count = 1;
    for (size_t i = 1; i < total; i++)
        if (self->images[i] != self->images[count - 1])
            self->images[count++] = self->images[i];
    return count;
}

static bool has_lone_filling(examiner *self, uint32_t class, uint64_t mask)
{
    hash_map_reset(&self->times);
    uint32_t lone = 0;
    for (uint32_t i = 0; i < self->counts[class]; i++) {
        const uint64_t seen = self->fillings[class][i] & mask;
        uint32_t *times = hash_map_at(&self->times, &seen, sizeof seen);
        if (!times) {
            self->is_out_of_memory = true;
            return false;
        }
        ++*times;
        lone = lone + (*times == 1) - (*times == 2);
    }
    return lone > 0;
}

/* A class holds its fillings in every order of the rows, so one order of the pattern's will do. */
static bool is_valid(examiner *self, uint32_t pattern)
{
    const size_t image_count = list_images(self, pattern, 1);
    for (size_t i = 0; i < image_count; i++) {
        uint64_t mask = 0;
        for (uint32_t rest = self->images[i]; rest; rest &= rest - 1)
            mask |= UINT64_C(3) << 2 * __builtin_ctz(rest);
        for (uint32_t class = 0; class < self->class_count; class ++)
            if (has_lone_filling(self, class, mask))
                return true;
    }
    return false;
}

static bool has_full_unit(uint32_t pattern)
{
    bool is_full = false;
    for (uint32_t i = 0; i < 3; i++)
        is_full |= !(~pattern & (uint32_t)FIRST_BOX >> 3 * i) ||
                   !(~pattern & (uint32_t)FIRST_ROW >> WIDTH * i);
    return is_full;
}

/* Adds the pattern's orbit if it is new and invalid. Returns false when memory runs out. */
static bool examine(invalid_bands *found, examiner *self, uint32_t pattern)
{
    if (found->count > 0 &&
        bsearch(&pattern, found->all, found->count, sizeof pattern, compare_uint32))
        return true;
    if (is_valid(self, pattern) || self->is_out_of_memory)
        return !self->is_out_of_memory;
    const size_t count = list_images(self, pattern, ROW_ORDERS);
    uint32_t *all = array_reserve(found->all, &found->capacity, found->count + count, sizeof *all);
    found->all = all ? all : found->all;
    uint32_t *least =
        array_reserve(found->least, &found->orbit_capacity, found->orbit_count + 1, sizeof *least);
    found->least = least ? least : found->least;
    if (!all || !least)
        return false;
    least[found->orbit_count++] = self->images[0];
    memcpy(all + found->count, self->images, count * sizeof *all);
    qsort(all, found->count += count, sizeof *all, compare_uint32);
    return true;
}

polya_status invalid_bands_find(fault *why, invalid_bands *found, bool bars_full_units)
{
    *found = (invalid_bands){0};
    examiner *self = examiner_new();
    bool has_room = self && examine(found, self, 0);
    for (size_t i = 0; has_room && i < found->orbit_count * CELLS; i++) {
        const uint32_t larger_pattern = found->least[i / CELLS] | 1U << i % CELLS;
        has_room = (bars_full_units && has_full_unit(larger_pattern)) ||
                   examine(found, self, larger_pattern);
    }
    if (self)
        hash_map_clear(&self->times);
    free(self);
    return has_room ? POLYA_OK : OUT_OF_MEMORY(why);
}

void invalid_bands_clear(invalid_bands *found)
{
    free(found->all);
    free(found->least);
    *found = (invalid_bands){0};
}

/* Equal for maps that differ only in their order. */
static uint32_t map_signature(uint32_t first, uint32_t second, uint32_t third)
{
    return (1U << 2 * first) + (1U << 2 * second) + (1U << 2 * third);
}

uint32_t invalid_bands_count(const invalid_bands *found, uint32_t clues, const box_map *map)
{
    uint32_t count = 0;
    for (size_t i = 0; i < found->orbit_count; i++) {
        uint32_t own[3];
        for (uint32_t box = 0; box < 3; box++)
            own[box] =
                (uint32_t)__builtin_popcount(found->least[i] & (uint32_t)FIRST_BOX >> 3 * box);
        count += own[0] + own[1] + own[2] == clues &&
                 (!map || map_signature(own[0], own[1], own[2]) ==
                              map_signature(map->of[0], map->of[1], map->of[2]));
    }
    return count;
}
