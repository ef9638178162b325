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

/* The last member of a range of groups, and the span of a range of colours. */
#define POLYA_MAX_RANGE 10000

/* Counts the colourings with `colors` colours, not all of which need appear. Column: orbits. */
POLYA_API polya_status polya_orbit_job_new(polya_context *ctx, polya_job **job,
                                           const polya_group *group, uint32_t colors);

/* The same for the members first..last of a family: a name, such as "graphs", or a group's text
 * with N for a size, such as "hypergraphs:N,3". Every table then has the column n first. */
POLYA_API polya_status polya_orbit_job_new_range(polya_context *ctx, polya_job **job,
                                                 const char *family, uint32_t first, uint32_t last,
                                                 uint32_t colors);

/* Each of the next seven replaces the job's question. */

/* Colour c is on exactly content[c] points. The numbers must sum to the degree. */
POLYA_API polya_status polya_orbit_job_set_content(polya_context *ctx, polya_job *job,
                                                   const uint32_t *content, size_t colors);

/* One count, over all the contents with least[c] to most[c] points of colour c. */
POLYA_API polya_status polya_orbit_job_set_content_ranges(polya_context *ctx, polya_job *job,
                                                          const uint32_t *least,
                                                          const uint32_t *most, size_t colors);

/* A row for each of those contents, or for every content if both ends are NULL.
 * Columns: content ("2,0,1"), orbits. */
POLYA_API polya_status polya_orbit_job_set_by_content(polya_context *ctx, polya_job *job,
                                                      const uint32_t *least, const uint32_t *most,
                                                      size_t colors);

/* A row for each number of colours. Columns: colors, orbits. */
POLYA_API polya_status polya_orbit_job_set_color_range(polya_context *ctx, polya_job *job,
                                                       uint32_t least, uint32_t most);

/* The count for k colours, as the table's answer. Column: polynomial ("(k^3+2*k)/3"). */
POLYA_API polya_status polya_orbit_job_set_polynomial(polya_context *ctx, polya_job *job);

/* Vectors of non-negative integers with this sum, in place of colourings. */
POLYA_API polya_status polya_orbit_job_set_sum(polya_context *ctx, polya_job *job, uint32_t sum);

/* Subsets of the points, by their size. Columns: weight, orbits. */
POLYA_API polya_status polya_orbit_job_set_by_weight(polya_context *ctx, polya_job *job);

/* The next two refine the question, so set that first. docs/orbits.md has their limits. */

/* Only colourings that no element of the group but the identity keeps. */
POLYA_API polya_status polya_orbit_job_set_aperiodic(polya_context *ctx, polya_job *job,
                                                     bool is_aperiodic);

/* The colours are permuted too: by "symmetric", "alternating", "dihedral" or "cyclic", or by a
 * group on the first colours, as polya_group_parse() reads it. NULL stands for none. */
POLYA_API polya_status polya_orbit_job_set_color_group(polya_context *ctx, polya_job *job,
                                                       const char *group);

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
