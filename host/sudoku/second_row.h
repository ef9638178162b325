/* The least second row of a canonical form whose first row is dense, with at most one blank in each
 * stack. Up to 1,296 orders of the columns give that first row, and each names the digits
 * differently, so they are chosen for both rows at once. */
#ifndef POLYA_SUDOKU_SECOND_ROW_H
#define POLYA_SUDOKU_SECOND_ROW_H

#include <stdint.h>

/* Receives the column at each place. */
typedef void column_order_visitor(void *user, const uint8_t *columns);

/* Visits orders of the columns under which `first` is least and `second` scores at most `*least`,
 * and lowers that as it goes. It misses none with the final score. Scores compare as the second
 * rows do, if the first rows are equal. The lines are those of partial_image.h, and repeat no
 * digit. */
void second_row_search(uint64_t *least, const uint8_t *first, const uint8_t *second,
                       column_order_visitor *visit, void *user);

#endif
