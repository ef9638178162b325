/* simd.h on a CPU: the lanes of one vector register. simd_scalar.h describes each function.
 * A worker is one work-item here, so nothing needs to be atomic. */
#ifdef HAS_VECTOR_REGISTERS

/* Tests narrow the instruction set, to run every form on one machine. */
#if defined(__AVX512DQ__) && !defined(WITHOUT_AVX512) && !defined(WITHOUT_AVX2)
#define USES_AVX512
enum { LANES = 16 };
#define LANE_INDICES ((lanes)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15))
#else
#if defined(__AVX2__) && !defined(WITHOUT_AVX2)
#define USES_AVX2
#endif
enum { LANES = 8 };
#define LANE_INDICES ((lanes)(0, 1, 2, 3, 4, 5, 6, 7))
#endif

typedef uint lanes __attribute__((ext_vector_type(LANES)));
typedef ulong long_lanes __attribute__((ext_vector_type(LANES)));
typedef int signed_lanes __attribute__((ext_vector_type(LANES)));
typedef long signed_long_lanes __attribute__((ext_vector_type(LANES)));
typedef float float_lanes __attribute__((ext_vector_type(LANES)));
typedef signed_lanes condition;
typedef lanes __attribute__((aligned(4))) unaligned_lanes;
typedef int raw_lanes __attribute__((vector_size(4 * LANES))); /* As the built-ins take them. */
typedef char raw_bytes __attribute__((vector_size(4 * LANES)));
typedef short raw_shorts __attribute__((vector_size(4 * LANES)));

#define as_bytes(value) __builtin_astype(value, raw_bytes)
#define as_signed(value) __builtin_astype(value, signed_lanes)
#define as_lanes(value) __builtin_astype(value, lanes)
#define as_raw(value) __builtin_astype(value, raw_lanes)
#define widen(value) __builtin_convertvector(value, long_lanes)
#define narrow(value) __builtin_convertvector(value, lanes)
#define only_long(holds, value)                                                                    \
    (__builtin_convertvector(holds, signed_long_lanes) ? (value) : (long_lanes)0)
#define carry_of(sum, addend) ((sum) < (addend) ? (long_lanes)1 : (long_lanes)0)

INLINE uint lanes_as_set(condition holds)
{
#if defined(USES_AVX512)
    return __builtin_ia32_cvtd2mask512(as_raw(holds));
#elif defined(USES_AVX2)
    return __builtin_ia32_movmskps256(__builtin_astype(holds, float_lanes));
#else
    uint set = 0;
    UNROLL (lane, LANES)
        set |= holds[lane] & 1U << lane;
    return set;
#endif
}

INLINE bool any_lane(condition holds)
{
    return lanes_as_set(holds) != 0;
}

INLINE uint first_lane(lanes values, condition among)
{
    return values[lowest(lanes_as_set(among))];
}

INLINE lanes sum_bytes(lanes bytes)
{
#if defined(USES_AVX2)
    return as_lanes(__builtin_ia32_pmaddwd256(
        __builtin_ia32_pmaddubsw256(as_bytes(bytes), as_bytes((lanes)0x01010101)),
        __builtin_astype((lanes)0x00010001, raw_shorts)));
#else
    return bytes * 0x01010101 >> 24;
#endif
}

INLINE lanes count_bits(lanes set)
{
#if defined(USES_AVX2)
    const raw_bytes of_nibble =
        as_bytes((uint4)(0x02010100, 0x03020201, 0x03020201, 0x04030302).xyzwxyzw);
    return sum_bytes(
        as_lanes(__builtin_ia32_pshufb256(of_nibble, as_bytes(set & 0x0F0F0F0F)) +
                 __builtin_ia32_pshufb256(of_nibble, as_bytes(set >> 4 & 0x0F0F0F0F))));
#else
    set -= set >> 1 & 0x55555555;
    set = (set & 0x33333333) + (set >> 2 & 0x33333333);
    return sum_bytes((set + (set >> 4)) & 0x0F0F0F0F);
#endif
}

INLINE lanes bytes_apart(lanes a, lanes b)
{
    typedef uchar bytes __attribute__((ext_vector_type(4 * LANES)));
    const bytes one = __builtin_astype(a, bytes);
    const bytes other = __builtin_astype(b, bytes);
    return as_lanes((one > other ? one : other) - (one < other ? one : other));
}

/* It is the exponent of the bit as a float. */
INLINE lanes bit_number(lanes bit)
{
    return ((as_lanes(__builtin_convertvector(as_signed(bit), float_lanes)) >> 23) - 127) % 32;
}

INLINE lanes load_lanes(__global const uint *from)
{
    return *(__global const unaligned_lanes *)from;
}

INLINE void store_lanes(__global uint *to, lanes values)
{
    *(__global unaligned_lanes *)to = values;
}

INLINE lanes gather(__global const uint *table, lanes index, condition where)
{
    lanes found = 0;
#if defined(USES_AVX512)
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the built-in takes no address space. */
    found = as_lanes(__builtin_ia32_gathersiv16si(as_raw(found), (const void *)(size_t)table,
                                                  as_raw(index), lanes_as_set(where), 4));
#elif defined(USES_AVX2)
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): likewise. */
    found = as_lanes(__builtin_ia32_gatherd_d256(as_raw(found), (const int *)(size_t)table,
                                                 as_raw(index), as_raw(where), 4));
#else
    UNROLL (lane, LANES)
        found[lane] = where[lane] ? table[index[lane]] : 0;
#endif
    return found;
}

INLINE lanes look_up_32(__global const uint *table, lanes index, condition where)
{
#if defined(USES_AVX512)
    const lanes found = as_lanes(__builtin_ia32_vpermi2vard512(
        as_raw(load_lanes(table)), as_raw(index), as_raw(load_lanes(table + LANES))));
    return where ? found : (lanes)0;
#elif defined(USES_AVX2)
    lanes quarters[4];
    UNROLL (i, 4)
        quarters[i] = as_lanes(
            __builtin_ia32_permvarsi256(as_raw(load_lanes(table + i * LANES)), as_raw(index)));
    const condition is_odd = as_signed(index << 28);
    const lanes low = is_odd ? quarters[1] : quarters[0];
    const lanes high = is_odd ? quarters[3] : quarters[2];
    return (as_signed(index << 27) ? high : low) & as_lanes(where);
#else
    return gather(table, index % 32, where);
#endif
}

INLINE lanes look_up_in_vector(__global const uint *table, lanes index, condition where)
{
#if defined(USES_AVX512)
    return as_lanes(__builtin_ia32_permvarsi512(as_raw(load_lanes(table)), as_raw(index))) &
           as_lanes(where);
#elif defined(USES_AVX2)
    return as_lanes(__builtin_ia32_permvarsi256(as_raw(load_lanes(table)), as_raw(index))) &
           as_lanes(where);
#else
    return gather(table, index % LANES, where);
#endif
}

INLINE void scatter_add(__global uint *low, __global uint *high, lanes index, lanes amount)
{
    const union {
        lanes all[2];
        uint each[2][LANES];
    } by_lane = {{index, amount}};
    for (uint rest = lanes_as_set(amount != 0); rest; rest &= rest - 1) {
        const uint at = by_lane.each[0][lowest(rest)];
        const uint addend = by_lane.each[1][lowest(rest)];
        low[at] += addend;
        if (low[at] < addend)
            high[at]++;
    }
}

typedef lanes packing; /* The lane that each place takes. */

INLINE packing reserve_places(uint *first, __local uint *counter, condition keep)
{
    const uint set = lanes_as_set(keep);
    *first = *counter;
    *counter += popcount(set);
#if defined(USES_AVX512)
    return as_lanes(
        __builtin_ia32_compresssi512_mask(as_raw(LANE_INDICES), as_raw(LANE_INDICES), set));
#else
    uint nibbles = 0;
    UNROLL (back, LANES)
        nibbles = set >> (LANES - 1 - back) & 1 ? nibbles << 4 | (LANES - 1 - back) : nibbles;
    return (lanes)nibbles >> 4 * LANE_INDICES & 7;
#endif
}

INLINE void store_packed(__global uint *to, packing kept, lanes values)
{
#if defined(USES_AVX512)
    store_lanes(to, as_lanes(__builtin_ia32_permvarsi512(as_raw(values), as_raw(kept))));
#elif defined(USES_AVX2)
    store_lanes(to, as_lanes(__builtin_ia32_permvarsi256(as_raw(values), as_raw(kept))));
#else
    UNROLL (place, LANES)
        to[place] = values[kept[place]];
#endif
}

#endif
