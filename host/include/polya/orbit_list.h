/* One colouring from each orbit that a job of <polya/orbit.h> counts. */
#ifndef POLYA_ORBIT_LIST_H
#define POLYA_ORBIT_LIST_H

#include <polya/job.h>

#ifdef __cplusplus
extern "C" {
#endif

#define POLYA_MAX_LISTED_COLORS 256

/* The lexicographically greatest colouring of each orbit, in increasing order. For a group of over
 * 10,000 elements the points are compared in an order of its own; see docs/orbits.md. */
typedef struct polya_orbit_list polya_orbit_list;

/* Lists what `job` counts: colourings of one group, by colours or by content. If the job is a
 * shard, so is the list. It uses every chosen device, and `ctx` must outlive it. */
POLYA_API polya_status polya_orbit_list_open(polya_context *ctx, polya_orbit_list **list,
                                             const polya_job *job);

/* The length of the whole list, from Burnside's lemma. Valid until the list is freed. */
POLYA_API mpz_srcptr polya_orbit_list_total(const polya_orbit_list *list);

/* Gives a colour, from 0, for each point, valid until the next call; NULL at the end.
 * A whole list that ends at another length than its total gives POLYA_ECHECK. */
POLYA_API polya_status polya_orbit_list_next(polya_context *ctx, const uint8_t **coloring,
                                             polya_orbit_list *list);

POLYA_API void polya_orbit_list_free(polya_orbit_list *list);

#ifdef __cplusplus
}
#endif

#endif
