/* The self-test of the kernels that make Sudoku puzzles. */
#ifndef POLYA_CATALOG_GENERATOR_PROBE_H
#define POLYA_CATALOG_GENERATOR_PROBE_H

#include "catalog/probes.h"

/* The question is "RxC COUNT CLUES", with 0 clues for any number. The answer is the sum, over those
 * puzzles and their cells, of the digit times the cell's number from 1. */
probe probe_generator;

#endif
