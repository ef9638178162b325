/* The shapes that Soma pieces make: connected sets of cells that each piece of a set tiles once.
 * A set is "soma", or distinct letters of VLTZABP. A free shape counts if either of its
 * handednesses can be built. */
#ifndef POLYA_SOMA_H
#define POLYA_SOMA_H

#include <polya/job.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Exactly. Columns: pieces, cells, fixed, one_sided, free. */
POLYA_API polya_status polya_soma_census_job_new(polya_context *ctx, polya_job **job,
                                                 const char *pieces);

/* The same for every set of `size` pieces, and then a row for their union. */
POLYA_API polya_status polya_soma_census_job_new_all(polya_context *ctx, polya_job **job,
                                                     uint32_t size);

/* By two independent samplers: "assemblies", to the relative standard error `error`, and
 * "polycubes", to ten times that. The table depends only on the arguments. Columns: quantity,
 * method, value, standard_error, samples. Quantities: fraction (of all polycubes of that size),
 * shapes_fixed, shapes_free and polycubes_fixed. */
POLYA_API polya_status polya_soma_estimate(polya_context *ctx, polya_table **result,
                                           const char *pieces, double error, uint64_t seed);

#ifdef __cplusplus
}
#endif

#endif
