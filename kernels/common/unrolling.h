/* Tells compilers what to inline and to unroll. */
#ifndef POLYA_KERNELS_COMMON_UNROLLING_H
#define POLYA_KERNELS_COMMON_UNROLLING_H

#include "portable.h"

/* Forced inlining leaves intrinsics in unoptimised code that Oclgrind lacks. */
#if defined(HAS_VECTOR_REGISTERS) || defined(__OPTIMIZE__) || !defined(__OPENCL_C_VERSION__)
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static
#endif

/* PoCL unrolls no loop unasked, and an array stays in registers only if its indices are constant.
 */
#ifdef __OPENCL_C_VERSION__
#define UNROLL(index, count) _Pragma("unroll") for (uint index = 0; (index) < (count); (index)++)

/* GPU compilers unroll unasked, which in a rare or a long loop only costs registers. */
#define ROLLED(index, count) _Pragma("nounroll") for (uint index = 0; (index) < (count); (index)++)
#else
#define UNROLL(index, count) _Pragma("GCC unroll 32") ROLLED (index, count)
#define ROLLED(index, count) for (uint index = 0; (index) < (count); (index)++)
#endif

/* UNROLL for a count that is known only at run time, or only after inlining. */
#define UNROLL_UP_TO(index, count, most)                                                           \
    UNROLL (index, most)                                                                           \
        if ((index) < (count))

#endif
