/* Builds a grid's pattern_frame: the tables with which pattern_form.h finds the least image of a
 * clue pattern under the grid's symmetries. */
#ifndef POLYA_PATTERN_FRAME_H
#define POLYA_PATTERN_FRAME_H

#include "pattern/question.h"

#include "pattern/pattern_layout.h"

/* Refuses a grid beyond the limits of pattern_layout.h. */
polya_status frame_make(fault *why, pattern_frame *frame, grid_shape shape);

/* Adds what a test for the least image needs. */
void frame_fill_least_rows(pattern_frame *frame);

grid_shape shape_of_numbers(const uint32_t grid[4], bool may_transpose);

void frame_write_cells(uint8_t *cells, const pattern_frame *frame, const uint16_t *rows);

#endif
