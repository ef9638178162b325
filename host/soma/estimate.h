/* Estimates by sampling how many shapes the Soma pieces make, and which fraction of the polycubes
 * that is; see <polya/soma.h>. */
#ifndef POLYA_SOMA_ESTIMATE_H
#define POLYA_SOMA_ESTIMATE_H

#include "device/device.h"

/* The 12 fixed shapes of the piece V, by each sampler, rounded; 0 if they disagree. */
polya_status soma_estimate_probe(polya_context *ctx, uint64_t *answer, device *on);

#endif
