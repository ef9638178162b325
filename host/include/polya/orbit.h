/* Colourings of a group's points, up to the group. A job keeps its own copy of the group.
 *
 * Methods: "auto" (the default) uses closed forms for all the structure that it can prove, and
 * "cosets" for the rest; "cosets" skips conjugate cosets; "elements" visits every element. */
#ifndef POLYA_ORBIT_H
#define POLYA_ORBIT_H

#include <polya/group.h>
#include <polya/job.h>
#include <polya/orbit_list.h>

#ifdef __cplusplus
extern "C" {
#endif

#define POLYA_MAX_VECTOR_SUM 1000000

/* Counts the colourings with `colors` colours, not all of which need appear. Column: orbits. */
POLYA_API polya_status polya_orbit_job_new(polya_context *ctx, polya_job **job,
                                           const polya_group *group, uint32_t colors);

/* The same for the members first..last of a family: a name, such as "graphs", or a group's text
 * with N for a size, such as "hypergraphs:N,3". Every table then has the column n first. */
POLYA_API polya_status polya_orbit_job_new_range(polya_context *ctx, polya_job **job,
                                                 const char *family, uint32_t first, uint32_t last,
                                                 uint32_t colors);

/* Each of the next three replaces the job's question. */

/* Colour c is on exactly content[c] points. The numbers must sum to the degree. */
POLYA_API polya_status polya_orbit_job_set_content(polya_context *ctx, polya_job *job,
                                                   const uint32_t *content, size_t colors);

/* Vectors of non-negative integers with this sum, in place of colourings. */
POLYA_API polya_status polya_orbit_job_set_sum(polya_context *ctx, polya_job *job, uint32_t sum);

/* Subsets of the points, by their size. Columns: weight, orbits. */
POLYA_API polya_status polya_orbit_job_set_by_weight(polya_context *ctx, polya_job *job);

/* The cycle index, with the identity first. Columns: cycle_type ("1^3 2^6"), elements. */
POLYA_API polya_status polya_cycle_index_job_new(polya_context *ctx, polya_job **job,
                                                 const polya_group *group);

/* The one-call form. */
POLYA_API polya_status polya_orbit_count(polya_context *ctx, mpz_t count, const polya_group *group,
                                         uint32_t colors);

#ifdef __cplusplus
}
#endif

#endif
