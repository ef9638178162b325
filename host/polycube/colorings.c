#include "polycube/colorings.h"

#include "common/pipeline_layout.h"

#include <stdio.h>

#define COLORING_KEY "%s %02u %02u"
#define FAULT_KEY "inexact weights"
#define DISTRUST                                                                                   \
    ". A task was lost, repeated or miscounted, or a stored sum was changed, so there is no "     \
    "result; run `polya devices --test`, and count again"

uint32_t coloring_rows(uint32_t largest)
{
    return (largest + 1) * (largest + 1) + 1;
}

/* The inverse of add_colorings() in kernels/polycube/sweep/sweep.h. */
void coloring_name_row(char key[SUM_KEY_SIZE], const char *name, uint32_t row)
{
    uint32_t cells = 1;
    while ((cells + 1) * (cells + 1) / 4 < row)
        cells++;
    const uint32_t black = row - cells * cells / 4;
    if (row == FAULT_ROW)
        snprintf(key, SUM_KEY_SIZE, FAULT_KEY);
    else
        snprintf(key, SUM_KEY_SIZE, COLORING_KEY, name, black, cells - black);
}

/* The kernels leave out the empty skeleton, whose only shape is one white cell. */
static void get_scaled(mpz_t count, coloring_table of, const sums *total, uint32_t black,
                       uint32_t white)
{
    if (black == 0) {
        mpz_set_ui(count, white == 1 ? of.scale : 0);
        return;
    }
    sums_get(count, total, COLORING_KEY, of.name, black, white);
    if (of.excess) {
        mpz_t excess;
        mpz_init(excess);
        sums_get(excess, total, COLORING_KEY, of.excess, black, white);
        mpz_sub(count, count, excess);
        mpz_clear(excess);
    }
}

static polya_status check_blacks(fault *why, coloring_table of, const sums *total, uint32_t black,
                                 uint32_t most_cells)
{
    polya_status status = POLYA_OK;
    mpz_t count, swapped;
    mpz_inits(count, swapped, NULL);
    get_scaled(count, of, total, black, black - 1);
    get_scaled(swapped, of, total, black - 1, black);
    if (mpz_cmp(count, swapped) != 0)
        status = FAIL(why, POLYA_ECHECK,
                      "the balance check failed: the %s with %u black and %u white cells are not "
                      "as many as those with the colors swapped" DISTRUST,
                      of.shapes, black, black - 1);
    for (uint32_t white = black; status == POLYA_OK && black + white <= most_cells; white++) {
        get_scaled(count, of, total, black, white);
        const unsigned long unit = (white == black ? 2UL : 1UL) * of.scale;
        if (mpz_sgn(count) < 0 || !mpz_divisible_ui_p(count, unit))
            status = FAIL(why, POLYA_ECHECK,
                          "the exactness check failed: the %s with %u black and %u white cells do "
                          "not come to a whole number" DISTRUST,
                          of.shapes, black, white);
    }
    mpz_clears(count, swapped, NULL);
    return status;
}

polya_status colorings_check(fault *why, coloring_table of, const sums *total, uint32_t largest)
{
    mpz_t faults;
    mpz_init(faults);
    sums_get(faults, total, FAULT_KEY);
    const bool is_exact = mpz_sgn(faults) == 0;
    mpz_clear(faults);
    if (!is_exact)
        return FAIL(why, POLYA_ECHECK,
                    "a weight did not divide among tied skeletons, so there is no result; run "
                    "`polya devices --test`, and count again with --split 2");
    polya_status status = POLYA_OK;
    for (uint32_t black = 1; status == POLYA_OK && black <= largest; black++)
        status = check_blacks(why, of, total, black, 2 * largest + 1);
    return status;
}

void colorings_get(mpz_t count, coloring_table of, const sums *total, uint32_t black,
                   uint32_t white)
{
    get_scaled(count, of, total, black < white ? black : white, black < white ? white : black);
    mpz_divexact_ui(count, count, of.scale);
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
