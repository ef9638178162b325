/* Counting and sampling Sudoku solution grids, from the rules alone. Neither opens a device. */
#ifndef POLYA_GRIDS_H
#define POLYA_GRIDS_H

#include <polya/job.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    POLYA_GRIDS_ALL,       /* Column: grids. */
    POLYA_GRIDS_ESSENTIAL, /* The same, up to the grid's symmetries and renaming the digits. */
    /* Burnside's sum for those. Columns: class, size, cycles, fixed (up to renaming), and a member
     * of the class as transposes, rows and columns. */
    POLYA_GRIDS_BY_CLASS,
} polya_grids_question;

/* For boxes of 2x2, 2x3, 2x4 and 3x3, either way round. */
POLYA_API polya_status polya_grids_job_new(polya_context *ctx, polya_job **job, uint32_t box_rows,
                                           uint32_t box_columns, polya_grids_question question);

/* Transposition is a symmetry, by default, where boxes are square. */
POLYA_API polya_status polya_grids_job_set_transpose(polya_context *ctx, polya_job *job,
                                                     bool allowed);

/* Independent, exactly uniform random grids, for the same boxes. */
typedef struct polya_grid_sampler polya_grid_sampler;

/* The grids depend only on the boxes and the seed, and a smaller `count` gives the first of them.
 */
POLYA_API polya_status polya_grid_sampler_open(polya_context *ctx, polya_grid_sampler **sampler,
                                               uint32_t box_rows, uint32_t box_columns,
                                               uint64_t count, uint64_t seed);
POLYA_API void polya_grid_sampler_free(polya_grid_sampler *sampler);

/* A byte for each cell, row by row, with digits from 1. Valid until the next call; NULL at the end.
 */
POLYA_API polya_status polya_grid_sampler_next(polya_context *ctx, const uint8_t **grid,
                                               polya_grid_sampler *sampler);

#ifdef __cplusplus
}
#endif

#endif
