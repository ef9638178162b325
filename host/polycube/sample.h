/* Uniform fixed polycubes; see <polya/shapes.h>. */
#ifndef POLYA_POLYCUBE_SAMPLE_H
#define POLYA_POLYCUBE_SAMPLE_H

#include "device/device.h"

/* Counts the fixed polycubes of 3 cells, as the distinct ones among many samples. */
polya_status polycube_sample_probe(polya_context *ctx, uint64_t *answer, device *on);

#endif
