/* Counting polycubes: sets of cubes joined face to face. */
#ifndef POLYA_POLYCUBE_H
#define POLYA_POLYCUBE_H

#include <polya/job.h>

#ifdef __cplusplus
extern "C" {
#endif

#define POLYA_MAX_POLYCUBE_CELLS 31
#define POLYA_MAX_BOXED_POLYCUBE_CELLS 27 /* For a count or a list within a box. */

typedef enum {
    POLYA_POLYCUBE_FIXED = 0,     /* Distinct up to translation. */
    POLYA_POLYCUBE_ONE_SIDED = 1, /* Distinct up to the 24 rotations too. */
    POLYA_POLYCUBE_FREE = 2,      /* Distinct up to all 48 rotations and reflections too. */
    POLYA_POLYCUBE_ACHIRAL = 3    /* Free, and equal to their mirror image. */
} polya_polycube_kind;

/* Counts the polycubes of 1..cells cells. Columns: n, fixed, one_sided, free, achiral.
 * Methods: "checkerboard" (the default; about 4 times the work for each further cell) and
 * "frontier" (independent of it; about 8 times a cell, and at most 20 cells).
 * Plans: 2 (the default), and 1, which stops at 27 cells. */
POLYA_API polya_status polya_polycube_job_new(polya_context *ctx, polya_job **job, uint32_t cells);

/* Keeps only the columns n and `kind`, and skips the work that the others need. */
POLYA_API polya_status polya_polycube_job_set_kind(polya_context *ctx, polya_job *job,
                                                   polya_polycube_kind kind);

/* Keeps only the shapes that fit the box when turned. This chooses the frontier method, which then
 * takes up to POLYA_MAX_BOXED_POLYCUBE_CELLS. */
POLYA_API polya_status polya_polycube_job_set_box(polya_context *ctx, polya_job *job,
                                                  uint32_t length, uint32_t width, uint32_t height);

/* Gives the checkerboard colourings of fixed shapes instead. Columns: black, white, shapes; a row
 * for each pair that occurs, by size and then by black cells. A shape has two colourings. The job
 * is refused when it runs if it has another kind than fixed, the frontier method, a box or plan 1.
 */
POLYA_API polya_status polya_polycube_job_set_by_color(polya_context *ctx, polya_job *job);

/* The one-call form. */
POLYA_API polya_status polya_polycube_count(polya_context *ctx, mpz_t count, uint32_t cells,
                                            polya_polycube_kind kind);

#ifdef __cplusplus
}
#endif

#endif
