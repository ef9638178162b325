/* One Sudoku as a formula for CaDiCaL. This is the only code that calls it. */
#ifndef POLYA_SUDOKU_SAT_FORMULA_H
#define POLYA_SUDOKU_SAT_FORMULA_H

#include "sudoku/grid.h"

#include <stdatomic.h>

typedef struct sat_formula sat_formula;

typedef enum { SAT_SOLVED, SAT_EXHAUSTED, SAT_STOPPED } sat_result;

/* Without CaDiCaL, no formula can be made. */
bool sat_is_built_in(void);

/* NULL when memory runs out. `is_stopped` must outlive it, and ends any search once it is set. */
sat_formula *sat_formula_new(box_shape box, const uint32_t *puzzle, const atomic_bool *is_stopped);
void sat_formula_free(sat_formula *self);

/* Finds another solution. It comes as the set of digits that hold in each cell, and is unchecked.
 */
sat_result sat_formula_next(sat_formula *self, uint32_t *grid);

#endif
