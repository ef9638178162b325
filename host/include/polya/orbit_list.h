/* One colouring from each orbit that a job of <polya/orbit.h> counts. */
#ifndef POLYA_ORBIT_LIST_H
#define POLYA_ORBIT_LIST_H

#include <polya/job.h>

#ifdef __cplusplus
extern "C" {
#endif

#define POLYA_MAX_LISTED_COLORS 256

/* The lexicographically greatest colouring of each orbit, in increasing order. For a group of over
 * 10,000 elements the points are compared in an order of its own; see docs/orbit-lists.md. */
typedef struct polya_orbit_list polya_orbit_list;

/* Lists what `job` counts, if that is one integer for one group. If the job is a shard, so is the
 * list. It may use every chosen device, and `ctx` must outlive it. */
POLYA_API polya_status polya_orbit_list_open(polya_context *ctx, polya_orbit_list **list,
                                             const polya_job *job);

/* The length of the whole list, from Burnside's lemma. Valid until the list is freed. */
POLYA_API mpz_srcptr polya_orbit_list_total(const polya_orbit_list *list);

/* Gives a colour, from 0, for each point, valid until the next call; NULL at the end.
 * A whole list that ends at another length than its total gives POLYA_ECHECK. */
POLYA_API polya_status polya_orbit_list_next(polya_context *ctx, const uint8_t **coloring,
                                             polya_orbit_list *list);

/* How many colourings the one that was last given stands for. */
POLYA_API polya_status polya_orbit_list_orbit_size(polya_context *ctx, mpz_t size,
                                                   const polya_orbit_list *list);

/* The next colouring as a line of graph6, or of digraph6 if `is_directed`, without its line end.
 * It is valid until the next call, and NULL at the end. The list must have two colours, and be of
 * an action on pairs; or for digraph6, of one on ordered pairs or tuples of two, or of tournaments.
 */
POLYA_API polya_status polya_orbit_list_next_graph(polya_context *ctx, const char **line,
                                                   polya_orbit_list *list, bool is_directed);

POLYA_API void polya_orbit_list_free(polya_orbit_list *list);

#ifdef __cplusplus
}
#endif

#endif
