/* What an estimate of minimal puzzles is asked for. */
#ifndef POLYA_ESTIMATE_REQUEST_H
#define POLYA_ESTIMATE_REQUEST_H

#include "sudoku/grid.h"

#include <polya/estimate.h>
#include <polya/pattern.h>

struct polya_sudoku_estimate {
    box_shape box;
    uint64_t seed;
    uint32_t clues; /* 0 for any number. */
    bool has_pattern;
    uint8_t pattern[POLYA_MAX_PATTERN_CELLS];
    double error;
    uint64_t samples; /* 0 to stop at the error. */
};

#endif
