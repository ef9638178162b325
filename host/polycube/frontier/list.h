/* Lists of polycubes; see <polya/shapes.h>. */
#ifndef POLYA_POLYCUBE_FRONTIER_LIST_H
#define POLYA_POLYCUBE_FRONTIER_LIST_H

#include "device/device.h"

/* Counts by listing: the 534 fixed shapes of 5 cells, and the 166 one-sided ones of 6. */
polya_status polycube_list_probe(polya_context *ctx, uint64_t *answer, device *on);

#endif
