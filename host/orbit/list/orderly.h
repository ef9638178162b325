/* The greatest colouring of each orbit, in increasing order, by orderly generation (Read, "Every
 * one a winner", 1978): it stays the greatest of its orbit if its last colour other than 0 becomes
 * 0. So the colourings form a tree, which is searched a batch at a time, in bounded memory. Points
 * are compared in the order of group/point_order.h. */
#ifndef POLYA_ORBIT_LIST_ORDERLY_H
#define POLYA_ORBIT_LIST_ORDERLY_H

#include "device/device.h"
#include "job/job.h"
#include "orbit/question.h"

typedef struct orderly orderly;

/* `asked` is by colours or by content, with at most 256 colours. */
polya_status orderly_open(polya_context *ctx, orderly **opened, device *on,
                          const polya_group *group, const orbit_question *asked, shard share);
void orderly_close(orderly *self);

/* Valid until the next call; NULL at the end. After a failure, only close it. */
polya_status orderly_next(orderly *self, const uint8_t **coloring);

#endif
