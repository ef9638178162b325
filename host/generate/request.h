/* What is asked of a generator: which requests are impossible, and what each attempt starts from.
 * Sites and cores are as in kernels/generate/generate_layout.h. */
#ifndef POLYA_GENERATE_REQUEST_H
#define POLYA_GENERATE_REQUEST_H

#include "sudoku/grid.h"

#include "generate/generate_layout.h"

typedef struct {
    puzzle_request shared; /* With the kernel. */
    uint32_t clues;        /* Of a core. */
    bool has_symmetry, has_pattern, allows_redundant;
    uint8_t pattern[NINE_CELLS];
} generate_request;

polya_status request_init(fault *why, generate_request *self, box_shape box, uint64_t seed);

/* On failure, these leave the request as it was. */
polya_status request_set_clues(fault *why, generate_request *self, uint32_t clues);
polya_status request_set_symmetry(fault *why, generate_request *self, const char *name);
polya_status request_set_pattern(fault *why, generate_request *self, const uint8_t *pattern);
polya_status request_allow_redundant(fault *why, generate_request *self);

/* Refuses minimal puzzles that no walk would find. Call it once all is set. */
polya_status request_check_reach(fault *why, const generate_request *self);

/* Marks the core of the attempt with that number, if it has one. */
void request_draw_core(uint8_t core[NINE_CELLS], const generate_request *self, uint64_t number);

#endif
