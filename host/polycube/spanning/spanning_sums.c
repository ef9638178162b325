#include "polycube/spanning/spanning_sums.h"

#include "base/array.h"
#include "polycube/spanning/spanning_stage.h"

/* A sum of series, and the black cells of its skeletons. */
typedef struct {
    mpz_t terms[SPANNING_TERMS];
    uint32_t blacks;
    uint32_t dimension;
    const sums *total;
} series_sum;

/* The ways to add a last leaf that one of the kernel's counts stands for. */
typedef struct {
    uint32_t count, new_axes, shared_whites;
    uint32_t orders; /* In which its new axes could have come. */
} leaf_way;

static const leaf_way LEAF_WAYS[] = {{AXIAL_LEAVES, 0, 1, 1},
                                     {DIAGONAL_LEAVES, 0, 2, 1},
                                     {FREE_WHITES, 1, 2, 1},
                                     {BEARERS, 1, 1, 1},
                                     {BEARERS, 2, 2, 2}};

enum { SHARES = 2 * LEAF_SHARES };

coloring_table spanning_colorings(void)
{
    return (coloring_table){"fixed shapes", "fixed", (uint64_t)SPANNING_SCALE * SHARES, false};
}

/* Adds a slot's series times y^whites, where y = 1 + x, and times `factor` for each of the ways to
 * choose and direct the axes that its skeletons come to span. */
static void add_slot(series_sum *sum, uint32_t slot, uint32_t axes, uint32_t spanned,
                     uint64_t whites, long factor)
{
    mpz_t times, term, product;
    mpz_inits(times, term, product, NULL);
    mpz_set_si(times, factor);
    for (uint32_t axis = 0; axis < spanned; axis++)
        mpz_mul_ui(times, times, 2UL * (sum->dimension - axis));
    for (uint32_t i = 0; i < SPANNING_TERMS; i++) {
        spanning_term(term, sum->total, slot, axes, i);
        mpz_mul(term, term, times);
        for (uint32_t j = i; mpz_sgn(term) != 0 && j < SPANNING_TERMS; j++) {
            mpz_bin_uiui(product, whites, j - i);
            mpz_addmul(sum->terms[j], term, product);
        }
    }
    mpz_clears(times, term, product, NULL);
}

/* Each axis that a skeleton does not span gives each cell two free whites. A leaf that shares s of
 * its z whites multiplies by (y^s - 1) y^(z - 2s). */
static void add_span(series_sum *sum, uint32_t axes, bool is_largest)
{
    const uint64_t whites_of_cell = 2 * (uint64_t)(sum->dimension - axes);
    add_slot(sum, sum->blacks - 1, axes, axes, sum->blacks * whites_of_cell, SHARES);
    for (size_t i = 0; is_largest && i < LENGTH(LEAF_WAYS); i++) {
        const leaf_way way = LEAF_WAYS[i];
        if (axes + way.new_axes > sum->dimension)
            continue;
        const uint64_t whites =
            (sum->blacks - 1) * whites_of_cell + 2 * (uint64_t)(sum->dimension - way.shared_whites);
        const long factor = SHARES / LEAF_SHARES / way.orders;
        const uint32_t slot = FIRST_LEAF_SLOT + way.count;
        add_slot(sum, slot, axes, axes + way.new_axes, whites + way.shared_whites, factor);
        add_slot(sum, slot, axes, axes + way.new_axes, whites, -factor);
    }
}

static bool add_size(sums *found, const sums *total, uint32_t blacks, uint32_t largest,
                     uint32_t dimension)
{
    series_sum sum = {.blacks = blacks, .dimension = dimension, .total = total};
    for (uint32_t i = 0; i < SPANNING_TERMS; i++)
        mpz_init(sum.terms[i]);
    for (uint32_t axes = 0; axes <= dimension && axes <= MOST_WALLS; axes++)
        add_span(&sum, axes, blacks == largest);
    bool has_memory = true;
    for (uint32_t whites = blacks - 1; has_memory && blacks + whites <= 2 * largest + 1; whites++)
        has_memory = colorings_add(found, spanning_colorings(), blacks, whites, sum.terms[whites]);
    for (uint32_t i = 0; i < SPANNING_TERMS; i++)
        mpz_clear(sum.terms[i]);
    return has_memory;
}

polya_status spanning_sums_in(fault *why, sums *found, const sums *total, uint32_t cells,
                              uint32_t dimension)
{
    const uint32_t largest = spanning_largest(cells);
    for (uint32_t blacks = 1; blacks <= largest; blacks++)
        if (!add_size(found, total, blacks, largest, dimension))
            return OUT_OF_MEMORY(why);
    const polya_status status = colorings_check_weights(why, total);
    return status != POLYA_OK ? status : colorings_check(why, spanning_colorings(), found, largest);
}
