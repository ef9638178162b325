/* polya: exact, exhaustive counts on OpenCL devices. This header includes all the others.
 *
 * Conventions of the whole API:
 * - The context comes first, then outputs, then inputs.
 * - A call that can fail returns a polya_status. On failure its outputs are unchanged, unless it
 *   says otherwise, and polya_context_error() gives the place, the cause and the remedy.
 * - The caller frees each object that a call creates. Every _free function accepts NULL.
 * - An mpz_t output must be initialised. Strings and arrays passed in are copied. */
#ifndef POLYA_POLYA_H
#define POLYA_POLYA_H

#include <polya/bench.h>
#include <polya/burrtools.h>
#include <polya/cluster.h>
#include <polya/context.h>
#include <polya/cover.h>
#include <polya/device.h>
#include <polya/estimate.h>
#include <polya/generate.h>
#include <polya/grids.h>
#include <polya/group.h>
#include <polya/job.h>
#include <polya/orbit.h>
#include <polya/orbit_sample.h>
#include <polya/output.h>
#include <polya/packing.h>
#include <polya/pattern.h>
#include <polya/pictures.h>
#include <polya/polycube.h>
#include <polya/rating.h>
#include <polya/replacement.h>
#include <polya/search.h>
#include <polya/shapes.h>
#include <polya/soma.h>
#include <polya/stop.h>
#include <polya/sudoku.h>
#include <polya/table.h>
#include <polya/verify.h>

#endif
