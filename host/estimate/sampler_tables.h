/* The tables that steer the samplers of kernels/estimate. They decide the variance, and no choice
 * of theirs would bias an estimate. */
#ifndef POLYA_ESTIMATE_SAMPLER_TABLES_H
#define POLYA_ESTIMATE_SAMPLER_TABLES_H

#include "estimate/request.h"

#include "estimate/minimal_layout.h"

/* Both return what a value of 1 stands for: so many minimal puzzles of a grid, or on the pattern.
 * The tables start as zeros. */
double fill_deletion_tables(deletion_tables *tables, const polya_sudoku_estimate *request);
double fill_filling_tables(filling_tables *tables, const polya_sudoku_estimate *request);

#endif
