/* One count on many processes, such as MPI's ranks. The caller carries the messages.
 *
 * Every rank joins. Rank 0 then runs jobs as usual, and distributes their tasks to its own devices
 * and to the other ranks, which call polya_cluster_work(). Only rank 0 reads or writes files. */
#ifndef POLYA_CLUSTER_H
#define POLYA_CLUSTER_H

#include <polya/context.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Sends bytes to a rank, and may wait until it receives them. Returns false on failure. */
typedef bool polya_send_callback(void *user, uint32_t to, const void *bytes, size_t length);

/* Gives a message that has arrived, valid until the next call, or NULL if there is none yet. It
 * must not wait for one. Returns false on failure. */
typedef bool polya_receive_callback(void *user, uint32_t *from, const void **bytes, size_t *length);

POLYA_API polya_status polya_cluster_join(polya_context *ctx, uint32_t rank, uint32_t ranks,
                                          polya_send_callback *send,
                                          polya_receive_callback *receive, void *user);

/* This is process `index` of `count` on its machine. It then takes one GPU in turn, unless a device
 * was chosen by number, and by default its share of the cores and the memory. */
POLYA_API void polya_context_set_neighbors(polya_context *ctx, uint32_t index, uint32_t count);

/* Works until rank 0 dismisses it. A failure in a job goes to rank 0, whose run fails with it. */
POLYA_API polya_status polya_cluster_work(polya_context *ctx);

/* For rank 0, once it has no more jobs. It waits for every other rank, unless it is canceled. */
POLYA_API polya_status polya_cluster_dismiss(polya_context *ctx);

#ifdef __cplusplus
}
#endif

#endif
