/* Counting polycubes: sets of cubes joined face to face, and their like on other lattices. */
#ifndef POLYA_POLYCUBE_H
#define POLYA_POLYCUBE_H

#include <polya/job.h>

#ifdef __cplusplus
extern "C" {
#endif

#define POLYA_MAX_POLYCUBE_CELLS 31
#define POLYA_MAX_BOXED_POLYCUBE_CELLS 27 /* For a count or a list within a box. */
#define POLYA_MAX_CLASS_CELLS 96          /* For a symmetry class of order 6 or more. */
#define POLYA_MAX_POLYCUBE_DIMENSION 1000000
#define POLYA_MAX_DIMENSION_OF_KINDS 4 /* Above it, only fixed shapes are counted. */

typedef enum {
    POLYA_POLYCUBE_FIXED = 0,     /* Distinct up to translation. */
    POLYA_POLYCUBE_ONE_SIDED = 1, /* Distinct up to the 24 rotations too. */
    POLYA_POLYCUBE_FREE = 2,      /* Distinct up to all 48 rotations and reflections too. */
    POLYA_POLYCUBE_ACHIRAL = 3,   /* Free, and equal to their mirror image. */
    POLYA_POLYCUBE_CHIRAL = 4     /* Free, and not so: pairs of mirror images. They have no list. */
} polya_polycube_kind;

typedef enum {
    POLYA_LATTICE_CUBIC = 0,
    POLYA_LATTICE_BCC = 1,    /* Body-centred cubic: each cell has eight neighbours. */
    POLYA_LATTICE_DIAMOND = 2 /* Four neighbours. No translation swaps its two kinds of cell. */
} polya_lattice;

/* Counts the polycubes of 1..cells cells. Columns: n, fixed, one_sided, free, achiral.
 * Methods: "checkerboard" (the default; about 4 times the work for each further cell) and
 * "frontier" (independent of it; about 8 times a cell, and at most 20 cells).
 * Plans: 2 (the default), and 1, which stops at 27 cells.
 * Some settings below have a lower limit. That is checked when the job runs, before any work, and
 * so is their combination. */
POLYA_API polya_status polya_polycube_job_new(polya_context *ctx, polya_job **job, uint32_t cells);

/* Changes the size. Its limit is checked only when the job runs, so a class can go beyond 31. */
POLYA_API polya_status polya_polycube_job_set_cells(polya_context *ctx, polya_job *job,
                                                    uint32_t cells);

/* Keeps only the columns n and `kind`, and skips the work that the others need. */
POLYA_API polya_status polya_polycube_job_set_kind(polya_context *ctx, polya_job *job,
                                                   polya_polycube_kind kind);

/* Keeps only the shapes that fit the box when turned. This chooses the frontier method, which then
 * takes up to POLYA_MAX_BOXED_POLYCUBE_CELLS. */
POLYA_API polya_status polya_polycube_job_set_box(polya_context *ctx, polya_job *job,
                                                  uint32_t length, uint32_t width, uint32_t height);

/* The settings from here on need the checkerboard method and plan 2, and so take no box. */

/* The cubic lattice of 2 or more dimensions. The limit is 31 cells in two, 25 in four, 21 in five,
 * and 19 above that. From five on, the only kind is fixed. */
POLYA_API polya_status polya_polycube_job_set_dimension(polya_context *ctx, polya_job *job,
                                                        uint32_t dimension);

/* Another lattice of three dimensions. The limit is 25 cells on bcc, and 31 on diamond. */
POLYA_API polya_status polya_polycube_job_set_lattice(polya_context *ctx, polya_job *job,
                                                      polya_lattice lattice);

/* Each of the rest gives another table than that of the kinds, and a job has one. */

/* The checkerboard colourings of fixed shapes. Columns: black, white, shapes; a row for each pair
 * that occurs, by size and then by black cells. A shape has two colourings. */
POLYA_API polya_status polya_polycube_job_set_by_color(polya_context *ctx, polya_job *job);

/* The fixed shapes of just so many cells, at most 19, that span exactly d given axes of a cubic
 * lattice. Columns: dimension, proper; a row for each d below the number of cells. */
POLYA_API polya_status polya_polycube_job_set_by_dimension(polya_context *ctx, polya_job *job);

/* The free polycubes of just so many cells in each of Lunnon's 33 symmetry classes. Columns: class,
 * order, free. `symmetric_only` leaves out class I, and with it the count of all fixed shapes. */
POLYA_API polya_status polya_polycube_job_set_by_symmetry(polya_context *ctx, polya_job *job,
                                                          bool symmetric_only);

/* Those of one class, such as "EE", for 1..cells cells. Columns: n, free. The limit is 31 cells for
 * a class of order 1 or 2, 48 for order 3 or 4, and POLYA_MAX_CLASS_CELLS above. */
POLYA_API polya_status polya_polycube_job_set_class(polya_context *ctx, polya_job *job,
                                                    const char *name);

/* The one-call form. */
POLYA_API polya_status polya_polycube_count(polya_context *ctx, mpz_t count, uint32_t cells,
                                            polya_polycube_kind kind);

#ifdef __cplusplus
}
#endif

#endif
