/* The types and operations of simd.h for a GPU, where a work-item has one lane. The comments here
 * hold for simd_vector.h too. */
#ifndef HAS_VECTOR_REGISTERS

enum { LANES = 1 };
typedef uint lanes;
typedef ulong long_lanes;
typedef int signed_lanes;
typedef int condition;

#define LANE_INDICES 0U
#define as_signed as_int
#define widen(value) ((ulong)(value))
#define narrow(value) ((uint)(value))
#define only_long(holds, value) ((holds) ? (value) : 0UL)
#define carry_of(sum, addend) ((ulong)((sum) < (addend)))

INLINE bool any_lane(condition holds)
{
    return holds;
}

/* The value in the first lane of `among`, which is not empty. */
INLINE uint first_lane(lanes values, condition among)
{
    (void)among;
    return values;
}

/* They must add up to less than 256. */
INLINE lanes sum_bytes(lanes bytes)
{
    return bytes * 0x01010101 >> 24;
}

INLINE lanes count_bits(lanes set)
{
    return popcount(set);
}

/* The distance between each two bytes, which must be below 128. */
INLINE lanes bytes_apart(lanes a, lanes b)
{
    const lanes biased = b - a + 0x80808080;
    const lanes falls = ~biased >> 7 & 0x01010101;
    return ((biased ^ ((falls << 7) - falls)) & 0x7F7F7F7F) + falls;
}

/* The number of the only bit that is set. If there is none, some number below 32. */
INLINE lanes bit_number(lanes bit)
{
    return (31 - clz(bit)) % 32;
}

INLINE lanes load_lanes(__global const uint *from)
{
    return *from;
}

INLINE void store_lanes(__global uint *to, lanes values)
{
    *to = values;
}

/* table[index], and 0 outside `where`. */
INLINE lanes gather(__global const uint *table, lanes index, condition where)
{
    return where ? table[index] : 0;
}

/* The same for a table of 32 words, which a CPU holds in registers. Only five bits index it. */
INLINE lanes look_up_32(__global const uint *table, lanes index, condition where)
{
    return gather(table, index % 32, where);
}

/* The same for a table of LANES words. */
INLINE lanes look_up_in_vector(__global const uint *table, lanes index, condition where)
{
    return gather(table, index, where);
}

/* Adds to counters that lanes may share. Carries go to a second array of counters. */
INLINE void scatter_add(__global uint *low, __global uint *high, lanes index, lanes amount)
{
    if (amount != 0 && atomic_add(low + index, amount) > ~amount)
        atomic_inc(high + index);
}

/* How to store some lanes without gaps. */
typedef condition packing;

/* Reserves a place for each lane of `keep`, by advancing a counter. */
INLINE packing reserve_places(uint *first, __local uint *counter, condition keep)
{
    *first = keep ? atomic_inc(counter) : 0;
    return keep;
}

/* May also overwrite the LANES - 1 words that follow the last place. */
INLINE void store_packed(__global uint *to, packing kept, lanes values)
{
    if (kept)
        *to = values;
}

#endif
