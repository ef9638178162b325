/* For the inner loop of a naive reference: builds a function for each width of x86's vectors, and
 * lets the loader choose. */
#ifndef POLYA_TESTS_SUPPORT_WIDE_VECTORS_H
#define POLYA_TESTS_SUPPORT_WIDE_VECTORS_H

#include <limits.h> /* It defines __GLIBC__. */

#if defined(__x86_64__) && defined(__GLIBC__)
#define WITH_WIDE_VECTORS __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define WITH_WIDE_VECTORS
#endif

#endif
