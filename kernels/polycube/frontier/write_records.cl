/* Turns free polycubes into .pcube records: every orientation, or the bytewise greatest of the
 * rotations of each handedness.
 *
 * A record starts with its sides, so only orders of the axes that make those descend compete. The
 * eight ways to reverse the axes sit in the lanes of a vector. The cells' bits are gathered 32 at a
 * time, with the record's first byte highest, so that words compare as the bytes do. */
#include "common/bits.h"
#include "common/receipt.h"
#include "frontier_layout.h"
#include "orientations.h"

/* The box of 27 cells holds at most 10 * 10 * 9, and words are gathered in pairs. */
enum { WORD_BITS = 32, MAX_WORDS = 30, SIDE_BYTES = 3 };

#define FLIP_NUMBERS ((int8)(0, 1, 2, 3, 4, 5, 6, 7))

typedef struct {
    __global const ushort *cells;
    uint size;
    int3 sides;
    uint words;
} shape;

/* The eight records of one order of the axes. */
typedef struct {
    int3 sides;
    union {
        uint8 vector;
        uint lanes[FLIPS];
    } words[MAX_WORDS];
} records;

static shape load_shape(__global const ushort *cells, uint size)
{
    int3 most = 0;
    for (uint i = 0; i < size; i++)
        most = max(most, unpack(cells[i]));
    const int3 sides = most + 1;
    return (shape){cells, size, sides, (sides.x * sides.y * sides.z + WORD_BITS - 1) / WORD_BITS};
}

static void gather_bits(records *made, const shape *of, uint order)
{
    __constant const uchar *axes = AXES[order];
    const int3 sides = made->sides = reorder(of->sides, order);
    const int3 new_strides = (int3)(sides.y * sides.z, sides.z, 1);
    const int3 old_axes = (int3)(0, 1, 2);
    const int3 strides = old_axes == axes[0]   ? new_strides.x
                         : old_axes == axes[1] ? new_strides.y
                                               : 1;
    const int3 spans = (of->sides - 1) * strides;
    const int8 flips_x = (FLIP_NUMBERS & 1) != 0;
    const int8 flips_y = (FLIP_NUMBERS & 2) != 0;
    const int8 flips_z = (FLIP_NUMBERS & 4) != 0;
    /* A reversed term is its complement plus one, after the span. */
    const int8 start =
        (flips_x & (spans.x + 1)) + (flips_y & (spans.y + 1)) + (flips_z & (spans.z + 1));

    for (uint word = 0; word < of->words; word += 2) {
        uint8 first = 0;
        uint8 second = 0;
        for (uint i = 0; i < of->size; i++) {
            const int3 term = unpack(of->cells[i]) * strides;
            const int8 bit = start + (flips_x ^ term.x) + (flips_y ^ term.y) + (flips_z ^ term.z);
            const uint8 single = (uint8)(1) << as_uint8(bit ^ 24);
            first |= single & as_uint8(bit >> 5 == (int)word);
            second |= single & as_uint8(bit >> 5 == (int)word + 1);
        }
        made->words[word].vector = first;
        made->words[word + 1].vector = second;
    }
}

static __global uchar *write_sides(__global uchar *to, int3 sides)
{
    to[0] = (uchar)sides.x;
    to[1] = (uchar)sides.y;
    to[2] = (uchar)sides.z;
    return to + SIDE_BYTES;
}

/* Writes whole words, up to three bytes past the record's end, which it returns. */
static __global uchar *write_record(__global uchar *to, int3 sides, const uint *words, uint stride)
{
    to = write_sides(to, sides);
    const uint bytes = (sides.x * sides.y * sides.z + 7) / 8;
    for (uint i = 0; i < bytes; i += 4, words += stride)
        vstore4(convert_uchar4((uint4)(*words) >> (uint4)(24, 16, 8, 0) & 0xFF), 0, to + i);
    return to + bytes;
}

/* Keeps the greatest record of those lanes, if it is greater than `best`. */
static void compete(uint *best, const records *rivals, uint words, int8 is_in)
{
    bool has_won = false;
    for (uint word = 0; word < words; word++) {
        const uint8 eight = rivals->words[word].vector & as_uint8(is_in);
        const uint4 four = max(eight.lo, eight.hi);
        const uint2 two = max(four.lo, four.hi);
        const uint greatest = max(two.x, two.y);
        if (!has_won && greatest < best[word])
            return;
        has_won |= greatest > best[word];
        best[word] = greatest;
        is_in &= eight == greatest;
    }
}

static __global uchar *write_canonical(__global uchar *to, const shape *of, uint kind)
{
    uint best[2][MAX_WORDS]; /* Of the rotations, and of the reflections. */
    const uint words = of->words;
    best[0][0] = best[1][0] = 0;
    for (uint word = 1; word < words; word++)
        best[0][word] = best[1][word] = 0;
    const int8 is_odd = (int8)(0, -1, -1, 0, -1, 0, 0, -1);
    records rivals;
    for (uint orders = descending_orders(of->sides); orders; orders &= orders - 1) {
        const uint swaps = is_reflection(FLIPS * lowest(orders));
        gather_bits(&rivals, of, lowest(orders));
        compete(best[swaps], &rivals, words, ~is_odd);
        compete(best[!swaps], &rivals, words, is_odd);
    }
    uint word = 0;
    while (word + 1 < words && best[0][word] == best[1][word])
        word++;
    const bool is_achiral = best[0][word] == best[1][word];
    const uint greater = best[1][word] > best[0][word];
    if (kind != RECORDS_ACHIRAL || is_achiral)
        to = write_record(to, rivals.sides, best[greater], 1);
    if (kind == RECORDS_ONE_SIDED && !is_achiral)
        to = write_record(to, rivals.sides, best[!greater], 1);
    return to;
}

static bool is_same_record(__global const uchar *a, __global const uchar *b, uint length)
{
    while (length > 0 && a[length - 1] == b[length - 1])
        length--;
    return length == 0;
}

/* Returns the end of those that are left. */
static __global uchar *drop_repeats(__global uchar *start, __global const uchar *end, uint length)
{
    __global uchar *to = start;
    for (__global const uchar *from = start; from < end; from += length) {
        __global const uchar *kept = start;
        while (kept < to && !is_same_record(kept, from, length))
            kept += length;
        for (uint i = 0; kept == to && i < length; i++)
            to[i] = from[i];
        to += kept == to ? length : 0;
    }
    return to;
}

/* An orientation repeats only if the shape is symmetric, and then the first one does. */
static __global uchar *write_orientations(__global uchar *start, const shape *of)
{
    const uint length = SIDE_BYTES + (of->sides.x * of->sides.y * of->sides.z + 7) / 8;
    __global uchar *to = start;
    uint matches = 0;
    for (uint order = 0; order < AXIS_ORDERS; order++) {
        records turned;
        gather_bits(&turned, of, order);
        for (uint flip = 0; flip < FLIPS; flip++, to += length) {
            write_record(to, turned.sides, turned.words[0].lanes + flip, FLIPS);
            matches += all(turned.sides == of->sides) && is_same_record(start, to, length);
        }
    }
    return matches > 1 ? drop_repeats(start, to, length) : to;
}

__kernel void write_records(volatile __global record_batch *batch, __global const ushort *shapes,
                            __global const uint *places, __global uchar *regions,
                            __global uint *lengths)
{
    const record_request given = batch->given;
    uint finished = 0;
    for (;; finished++) {
        const uint chunk = atomic_inc(&batch->next_chunk);
        const uint first = given.first_shape + chunk * RECORD_CHUNK_SHAPES;
        if (first >= given.shape_end)
            break;
        __global uchar *region = regions + (size_t)chunk * given.region_bytes;
        __global uchar *to = region;
        for (uint i = first; i < min(first + RECORD_CHUNK_SHAPES, given.shape_end); i++) {
            const shape next = load_shape(shapes + (size_t)places[i] * given.cells, given.cells);
            to = given.kind == RECORDS_FIXED ? write_orientations(to, &next)
                                             : write_canonical(to, &next, given.kind);
        }
        lengths[chunk] = (uint)(to - region);
    }
    atomic_add(&batch->finished, finished);
    sign_receipt(&batch->receipt);
}
