/* The form of the searches for covers and packings for GPUs, run on the CPU. */
#ifndef POLYA_TESTS_COVER_TEAM_VARIANT_H
#define POLYA_TESTS_COVER_TEAM_VARIANT_H

#include "support/harness.h"

/* Four teams, which split their work at every chance, in short launches. The sparse search keeps
 * little in local memory, and takes several steps over a few dozen items. */
#define TEAM_OPTIONS "-DGPU_VARIANT -DTURNS_BETWEEN_LOOKS=4 -DLOCAL_KEYS=4 -DSCANS_A_STEP=1"
#define TEAM_VARIANT ((launch_tuning){128, 1e-3, VARIANT(TEAM_OPTIONS)})

#endif
