#include "grid/all_grids.h"

#include <stdlib.h>
#include <string.h>

static uint32_t find_split(const band_layouts *all, const uint32_t sets[3])
{
    for (uint32_t split = 0;; split++) {
        uint32_t matches = 0;
        for (uint32_t i = 0; i < 9; i++)
            matches += all->splits[split][i / 3] == sets[i % 3];
        if (matches == 3)
            return split;
    }
}

static sharings share_below(const band_layouts *all, uint32_t split)
{
    static const uint8_t orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                         {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    sharings found = {0};
    for (uint32_t choice = 0, count = 0; choice < 6 * all->split_count; choice++) {
        uint32_t rest[3];
        uint32_t clashes = 0;
        for (uint32_t i = 0; i < 3; i++) {
            const uint32_t second = all->splits[choice / 6][orders[choice % 6][i]];
            clashes |= all->splits[split][i] & second;
            rest[i] = all_digits(9) ^ all->splits[split][i] ^ second;
        }
        if (!clashes) {
            memcpy(found.third_columns[count], rest, sizeof rest);
            found.second[count] = choice / 6;
            found.third[count++] = find_split(all, rest);
        }
    }
    return found;
}

void all_grids_share_below(const band_layouts *all, sharings below[3], uint32_t layout)
{
    uint32_t splits[MOST_BAND_BOXES] = {0};
    band_layout_splits(all, splits, layout);
    for (uint32_t stack = 0; stack < 3; stack++)
        below[stack] = share_below(all, splits[stack]);
}

uint32_t all_grids_weigh_sharings(const band_layouts *all, uint32_t weights[SHARINGS],
                                  const class_figures *figures, const sharings below[3],
                                  uint32_t first, uint32_t last)
{
    const uint16_t *second = all->renamed[below[0].second[first]];
    const uint16_t *third = all->renamed[below[0].third[first]];
    const uint32_t *second_band =
        figures->fillings + (size_t)second[below[2].second[last]] * MOST_SPLITS;
    const uint32_t *third_band =
        figures->fillings + (size_t)third[below[2].third[last]] * MOST_SPLITS;
    uint32_t sum = 0;
    for (uint32_t i = 0; i < SHARINGS; i++) {
        weights[i] = second_band[second[below[1].second[i]]] * third_band[third[below[1].third[i]]];
        sum += weights[i];
    }
    return sum;
}

/* The fillings of the other bands, up to the order of their rows. Below 56^3 * 288^2. */
static uint64_t count_completions(const band_layouts *all, const class_figures *figures,
                                  uint32_t layout)
{
    /* With two bands, the second has the same splits. */
    if (all->box.columns == 2)
        return figures->fillings[layout];
    sharings below[3];
    all_grids_share_below(all, below, layout);
    uint64_t sum = 0;
    uint32_t weights[SHARINGS];
    for (uint32_t i = 0; i < SHARINGS * SHARINGS; i++)
        sum += all_grids_weigh_sharings(all, weights, figures, below, i / SHARINGS, i % SHARINGS);
    return sum;
}

static void multiply_by_orders(mpz_t product, uint32_t items, uint32_t times)
{
    for (uint32_t i = 0; i < items * times; i++)
        mpz_mul_ui(product, product, 1 + i % items);
}

void all_grids_find_figures(const band_layouts *all, class_figures *figures, bool takes_greatest)
{
    for (uint32_t layout = 0; layout < all->layout_count; layout++)
        if (figures->sizes[all->classes[layout]]++ == 0 || takes_greatest)
            figures->members[all->classes[layout]] = layout;
    for (uint32_t layout = 0; layout < all->layout_count; layout++)
        figures->fillings[layout] = figures->sizes[layout] > 0
                                        ? band_fillings(all, NULL, figures->members[layout])
                                        : figures->fillings[all->classes[layout]];
}

static void add_classes(mpz_t grids, const band_layouts *all, const class_figures *figures)
{
    mpz_set_ui(grids, 0);
    mpz_t term;
    mpz_init(term);
    for (uint32_t layout = 0; layout < all->layout_count; layout++) {
        if (figures->sizes[layout] == 0)
            continue;
        mpz_set_ui(term, count_completions(all, figures, figures->members[layout]));
        mpz_addmul_ui(grids, term, (uint64_t)figures->sizes[layout] * figures->fillings[layout]);
    }
    mpz_clear(term);
}

polya_status all_grids_count(fault *why, mpz_t grids, box_shape box, bool takes_greatest)
{
    band_layouts *all = band_layouts_new(box);
    class_figures *figures = calloc(1, sizeof *figures);
    const bool has_room = all && figures;
    if (has_room) {
        all_grids_find_figures(all, figures, takes_greatest);
        add_classes(grids, all, figures);
        /* The first box's split, the order of each stack's columns, and that of each band's rows.
         */
        mpz_mul_ui(grids, grids, all->split_count);
        multiply_by_orders(grids, box.columns, box.rows);
        multiply_by_orders(grids, box.rows, box.columns);
    }
    free(all);
    free(figures);
    return has_room ? POLYA_OK : OUT_OF_MEMORY(why);
}
