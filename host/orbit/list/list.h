/* The public list of orbits; see <polya/orbit.h>. */
#ifndef POLYA_ORBIT_LIST_LIST_H
#define POLYA_ORBIT_LIST_LIST_H

#include "device/device.h"

/* Counts the bracelets of ten beads in two colours by listing them. */
polya_status orbit_list_probe(polya_context *ctx, uint64_t *answer, device *on);

#endif
