#include "polycube/checkerboard/colorings.h"

#include "base/array.h"
#include "base/table.h"

#include "common/pipeline_layout.h"

#include <stdio.h>

#define COLORING_KEY "%s %02u %02u"
#define DISTRUST ". A task was lost, repeated or miscounted"

uint32_t coloring_rows(uint32_t largest)
{
    return (largest + 1) * (largest + 1);
}

/* The inverse of add_colorings() in kernels/polycube/checkerboard/sweep/sweep.h. */
void coloring_name_row(char key[SUM_KEY_SIZE], const char *name, uint32_t row)
{
    uint32_t cells = 1;
    while ((cells + 1) * (cells + 1) / 4 < row)
        cells++;
    const uint32_t black = row - cells * cells / 4;
    if (row == FAULT_ROW)
        snprintf(key, SUM_KEY_SIZE, INEXACT_WEIGHTS_KEY);
    else
        snprintf(key, SUM_KEY_SIZE, COLORING_KEY, name, black, cells - black);
}

bool colorings_add(sums *total, coloring_table of, uint32_t black, uint32_t white,
                   const mpz_t scaled)
{
    char key[SUM_KEY_SIZE];
    snprintf(key, sizeof key, COLORING_KEY, of.name, black, white);
    return sums_add(total, key, scaled);
}

/* The kernels leave out the empty skeleton, whose only shape is one white cell. */
static void get_scaled(mpz_t count, coloring_table of, const sums *total, uint32_t black,
                       uint32_t white)
{
    if (black == 0)
        mpz_set_ui(count, white == 1 ? of.scale : 0);
    else
        sums_get(count, total, COLORING_KEY, of.name, black, white);
}

static bool is_balanced(coloring_table of, const sums *total, uint32_t black)
{
    mpz_t count, swapped;
    mpz_inits(count, swapped, NULL);
    get_scaled(count, of, total, black, black - 1);
    get_scaled(swapped, of, total, black - 1, black);
    const bool is_equal = mpz_cmp(count, swapped) == 0;
    mpz_clears(count, swapped, NULL);
    return is_equal;
}

/* Where the colours are equally many, both colourings of a shape count. */
static bool is_whole(coloring_table of, const sums *total, uint32_t black, uint32_t white)
{
    mpz_t count;
    mpz_init(count);
    get_scaled(count, of, total, black, white);
    const bool divides =
        mpz_sgn(count) >= 0 &&
        mpz_divisible_ui_p(count, (white == black && !of.has_unlike_colors ? 2UL : 1UL) * of.scale);
    mpz_clear(count);
    return divides;
}

polya_status colorings_check_weights(fault *why, const sums *total)
{
    mpz_t faults;
    mpz_init(faults);
    sums_get(faults, total, INEXACT_WEIGHTS_KEY);
    const bool is_exact = mpz_sgn(faults) == 0;
    mpz_clear(faults);
    if (!is_exact)
        return FAIL(why, POLYA_ECHECK,
                    "a weight did not divide among tied skeletons, which " SPLIT_SETTING
                    " 2 may avoid");
    return POLYA_OK;
}

polya_status colorings_check(fault *why, coloring_table of, const sums *total, uint32_t largest)
{
    const polya_status status = colorings_check_weights(why, total);
    if (status != POLYA_OK)
        return status;
    for (uint32_t black = 1; black <= largest; black++)
        if (!is_balanced(of, total, black))
            return FAIL(why, POLYA_ECHECK,
                        "the balance check failed: the %s with %u black and %u white cells are not "
                        "as many as those with the colors swapped" DISTRUST,
                        of.shapes, black, black - 1);
    for (uint32_t black = 1; black <= largest; black++)
        for (uint32_t white = black; black + white <= 2 * largest + 1; white++)
            if (!is_whole(of, total, black, white))
                return FAIL(why, POLYA_ECHECK,
                            "the exactness check failed: the %s with %u black and %u white cells "
                            "do not come to a whole number" DISTRUST,
                            of.shapes, black, white);
    return POLYA_OK;
}

void colorings_get(mpz_t count, coloring_table of, const sums *total, uint32_t black,
                   uint32_t white)
{
    get_scaled(count, of, total, black < white ? black : white, black < white ? white : black);
    mpz_divexact_ui(count, count, of.scale);
    mpz_mul_2exp(count, count, of.has_unlike_colors);
}

void colorings_count_shapes(mpz_t count, coloring_table of, const sums *total, uint32_t cells)
{
    mpz_t term;
    mpz_init(term);
    mpz_set_ui(count, 0);
    for (uint32_t black = 0; black <= cells; black++) {
        colorings_get(term, of, total, black, cells - black);
        mpz_add(count, count, term);
    }
    mpz_divexact_ui(count, count, 2);
    mpz_clear(term);
}

polya_status colorings_tabulate(fault *why, polya_table **result, coloring_table of,
                                const sums *total, uint32_t cells)
{
    static const table_column columns[] = {{"black", POLYA_COLUMN_NUMBER},
                                           {"white", POLYA_COLUMN_NUMBER},
                                           {"shapes", POLYA_COLUMN_COUNT}};
    polya_table *table = table_new(columns, LENGTH(columns));
    mpz_t shapes;
    mpz_init(shapes);
    for (uint32_t n = 1; n <= cells; n++) {
        for (uint32_t black = 0; black <= n; black++) {
            colorings_get(shapes, of, total, black, n - black);
            if (mpz_sgn(shapes) == 0)
                continue;
            table_add(table, "%u", black);
            table_add(table, "%u", n - black);
            table_add_integer(table, shapes);
        }
    }
    mpz_clear(shapes);
    return table_finish(why, result, table, POLYA_OK);
}
