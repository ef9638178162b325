/* Uniform orbits by Dixon and Wilf's method ("The random selection of unlabeled graphs", 1983).
 * Every orbit has equally many pairs of an element and a colouring that it keeps. So this draws an
 * element in proportion to what it keeps, and then one of those colourings. Conjugate elements give
 * the same orbits, so one stands for all.
 *
 * The number of pairs is known from the count. A batch draws numbers below it, and visits the
 * classes only until it has passed the greatest. Where few colourings have symmetries, that is the
 * identity alone. */
#ifndef POLYA_ORBIT_SAMPLE_CLASS_DRAWS_H
#define POLYA_ORBIT_SAMPLE_CLASS_DRAWS_H

#include "base/meter.h"
#include "orbit/sample/kept_colorings.h"

typedef struct {
    const polya_group *group; /* On the points, and then on the colours if they are permuted. */
    mpz_srcptr pairs;
    kept_colorings *kept;
    meter *progress; /* It is only kept alive. */
    uint64_t seed;
} class_draws;

/* Writes the samples from `first` on. The batch that starts at 0 refuses a group whose classes take
 * too long to visit, whatever it has drawn. */
polya_status class_draws_fill(polya_context *ctx, uint8_t *colorings, const class_draws *from,
                              uint64_t first, size_t count);

#endif
