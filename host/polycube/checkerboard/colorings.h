/* The table that the checkerboard method rests on: T(b, w), the number of shapes coloured so that b
 * cells are black and w white. Each shape has two colourings, so T(b, w) = T(w, b).
 *
 * Kernels sum it for w >= b - 1. T(b, b - 1) comes from the skeletons of b cells, each of which
 * adds to it, and T(b - 1, b) from those of b - 1. So the balance of the two checks each size of
 * skeleton against the size below, down to the single cell. */
#ifndef POLYA_POLYCUBE_CHECKERBOARD_COLORINGS_H
#define POLYA_POLYCUBE_CHECKERBOARD_COLORINGS_H

#include "job/plan.h"

#define INEXACT_WEIGHTS_KEY "inexact weights" /* The name of FAULT_ROW. */

typedef struct {
    const char *shapes; /* For messages. */
    const char *name;   /* Of its sums. */
    uint64_t scale;     /* Of those. */

    /* On diamond no translation swaps the colours. The sums then hold each shape in one colouring,
     * and its inverted image stands for the other. */
    bool has_unlike_colors;
} coloring_table;

/* The rows that a kernel needs for skeletons of up to `largest` cells, and their names. */
uint32_t coloring_rows(uint32_t largest);
void coloring_name_row(char key[SUM_KEY_SIZE], const char *name, uint32_t row);

/* Adds to an entry as a kernel does, times the scale. Returns false when memory runs out. */
bool colorings_add(sums *total, coloring_table of, uint32_t black, uint32_t white,
                   const mpz_t scaled);

/* The second includes the first. */
polya_status colorings_check_weights(fault *why, const sums *total);
polya_status colorings_check(fault *why, coloring_table of, const sums *total, uint32_t largest);

/* These are for sums that have passed the check, and for up to 2 * largest + 1 cells. */
void colorings_get(mpz_t count, coloring_table of, const sums *total, uint32_t black,
                   uint32_t white);
void colorings_count_shapes(mpz_t count, coloring_table of, const sums *total, uint32_t cells);

/* Columns: black, white, shapes; a row for each pair that occurs. */
polya_status colorings_tabulate(fault *why, polya_table **result, coloring_table of,
                                const sums *total, uint32_t cells);

#endif
