/* The ways in which a self-test gets one number out of a kernel. Each runs on the device under
 * test, through the calls that users make. */
#ifndef POLYA_CATALOG_PROBES_H
#define POLYA_CATALOG_PROBES_H

#include "sudoku/grid.h"

#include <polya/shapes.h>
#include <polya/table.h>

/* A job in JSON, from two string literals. */
#define QUESTION(problem, fields) "{\"problem\": \"" problem "\", " fields "}"

/* Runs a job in JSON. `last` is valid until the caller frees the table. */
polya_status probe_last_cell(polya_context *ctx, polya_table **table, const char **last,
                             const char *question);

/* Opens the list of a job in JSON. */
polya_status probe_open_shapes(polya_context *ctx, polya_shapes **shapes, const char *question);

/* From a question that starts with "RxC". */
box_shape probe_box(const char *question);

typedef polya_status probe(polya_context *ctx, uint64_t *answer, const char *question);

/* 1, unless the test of device/long_loop.h fails. It has no question. */
probe probe_long_loop;

/* The question is a job, in JSON: the last cell of its table, the different shapes in its list, or
 * the length of its list of orbits. */
probe probe_count, probe_shape_list, probe_orbit_list;

/* The question is "CELLS SAMPLES": how many different shapes are among those. */
probe probe_samples;

/* The question is the samples in each of a few tasks. Every sampler must estimate the same whole
 * number of fixed shapes of the piece V, or the answer is 0. */
probe probe_estimates;

/* The question is "RxC CELLS", with the shape of a box and the first cells of a Sudoku: how many
 * solutions that has. */
probe probe_sudoku;

#endif
