/* SWEEP_STAGE: counts the sets of white cells that connect a skeleton, as a series in x whose term
 * x^w counts the sets of w whites.
 *
 * Colour the black cells with q colours in all ways, and give a white the factor y = 1 + x if its
 * cells have one colour. By Fortuin and Kasteleyn (1972) the sum counts the sets of whites, each
 * with the factor q for every component, so the part that is linear in q is the series. A state is
 * the sum over the colours of the cells that have left, at q = 0, given which cells of the front
 * have equal colours. The cell that leaves takes the colour of a block B of the front, or one of
 * the q - blocks others:
 *
 *     new[p] = sum over B of (y^(its whites within B) old[p, joined to B] - old[p, alone])
 *
 * So every skeleton of one width takes the same steps. All steps are linear, so terms may wrap on
 * the way, or spill into a neighbour where a word holds two: order.h sees to it that the final
 * terms fit. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SWEEP_SWEEP_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SWEEP_SWEEP_H

#include "contraction.h"

enum { MOST_PRIVATE_STATES = 15 }; /* The partitions of MOST_PRIVATE_FRONT slots. */

#define FOR_EACH_WORD(word, in) UNROLL_UP_TO (word, (in).words, MOST_SWEPT_TERMS)

/* Room for the old and the new states. Its first four members are constants wherever it is used,
 * so the words of a state stay in registers. */
typedef struct {
    uint words, most_front;
    bool is_packed; /* Then word j holds term j, and above it term j + words. */
    bool is_private;
    lanes *own;
    __global uint *scratch;
} state_space;

INLINE state_space private_space(lanes *own, uint words, bool is_packed)
{
    return (state_space){words, MOST_PRIVATE_FRONT, is_packed, true, own, 0};
}

INLINE lanes word_of(state_space in, size_t state, size_t word)
{
    return in.is_private
               ? (in.own + state * in.words)[word]
               : load_lanes(in.scratch + state * in.words * VECTOR_LANES + word * VECTOR_LANES);
}

INLINE void set_word(state_space in, size_t state, size_t word, lanes value)
{
    if (in.is_private)
        (in.own + state * in.words)[word] = value;
    else
        store_lanes(in.scratch + state * in.words * VECTOR_LANES + word * VECTOR_LANES, value);
}

INLINE lanes term_in(state_space in, uint state, uint term)
{
    if (term >= in.words)
        return in.is_packed && term < 2 * in.words ? word_of(in, state, term - in.words) >> 16 : 0;
    return word_of(in, state, term) & (in.is_packed ? 0xFFFF : UINT_MAX);
}

INLINE void move_to_slot_0(state_space in, uint old, sweeper tables, uint front, lanes leaving)
{
    __global const uint *ends = tables->fronts[front].swaps_end;
    for (uint slot = 1; slot < front; slot++) {
        const condition moves = leaving == slot;
        for (uint i = ends[slot - 1]; any_lane(moves) && i < ends[slot]; i++) {
            const state_pair pair = tables->swaps[i];
            FOR_EACH_WORD (word, in) {
                const lanes a = word_of(in, old + pair.a, word);
                const lanes b = word_of(in, old + pair.b, word);
                set_word(in, old + pair.a, word, choose(moves, b, a));
                set_word(in, old + pair.b, word, choose(moves, a, b));
            }
        }
    }
}

/* Multiplies by 1 + x^power where there is a face, and returns the other faces. */
INLINE lanes allow_white(state_space in, lanes *series, lanes faces, uint power)
{
    const lanes carried[2] = {series[in.words - power] << 16, series[in.words - 1] << 16};
    UNROLL (back, MOST_SWEPT_TERMS) {
        const uint word = MOST_SWEPT_TERMS - 1 - back;
        if (word < in.words && (word >= power || in.is_packed))
            series[word] += only(as_signed(faces) > 0,
                                 word >= power ? series[word - power] : carried[word % 2]);
    }
    return faces & (faces - 1);
}

/* Some lane of a vector nearly always has a few faces. A CPU cannot foresee how many, and is faster
 * if it does not ask. */
INLINE void allow_whites(state_space in, lanes *series, lanes faces, uint power, uint foreseen)
{
    for (uint pass = 0; LANES > 1 && pass < foreseen; pass++)
        faces = allow_white(in, series, faces, power);
    while (any_lane(faces != 0))
        faces = allow_white(in, series, faces, power);
}

/* The faces in the fields of a turn that a mask selects. */
INLINE lanes faces_in(state_space in, turn now, __global const uint *mask)
{
    lanes faces = 0;
    UNROLL_UP_TO (word, turn_words(in.most_front), TURN_WORDS)
        faces |= now.words[word] & mask[word];
    UNROLL (fold, FIELDS_PER_WORD / 2)
        faces |= faces >> (16 >> fold);
    return faces % (1U << FACE_BITS);
}

/* No state depends on the colour of a cell that has no slot. A GPU's lane can read any state, and
 * a CPU's vector must read both. */
INLINE void take_state(lanes *series, state_space in, uint state, uint if_no_slot, turn now)
{
    const condition has_no_slot = field_of(now, LEAVING_FIELD) == NO_SLOT;
    if (LANES == 1 && any_lane(has_no_slot))
        state = if_no_slot;
    FOR_EACH_WORD (word, in)
        series[word] = word_of(in, state, word);
    if (LANES > 1 && any_lane(has_no_slot))
        FOR_EACH_WORD (word, in)
            series[word] = choose(has_no_slot, word_of(in, if_no_slot, word), series[word]);
}

INLINE void find_state(state_space in, uint found, uint old, uint state, sweeper tables,
                       front_partition of, turn now, lanes shared)
{
    const lanes paired = PAIRED_WHITES ? field_of(now, PAIRED_FIELD) : 0;
    lanes sum[MOST_SWEPT_TERMS];
    take_state(sum, in, old + of.alone, old + state, now);
    FOR_EACH_WORD (word, in)
        sum[word] *= -(uint)of.block_count;
    for (uint i = 0; i < of.block_count; i++) {
        __global const partition_block *block = &tables->blocks[of.first_block + i];
        const lanes faces = shared & ~faces_in(in, now, block->outside);
        lanes part[MOST_SWEPT_TERMS];
        take_state(part, in, old + block->joined, old + state, now);
        allow_whites(in, part, faces & ~paired, 1, block->size > 1 ? 4 : 2);
        allow_whites(in, part, faces & paired, 2, PAIRED_WHITES);
        FOR_EACH_WORD (word, in)
            sum[word] += part[word];
    }
    FOR_EACH_WORD (word, in)
        set_word(in, found, word, sum[word]);
}

INLINE void sweep_in(state_space in, long_lanes *series, sweeper tables, reader *from, batch work)
{
    const uint front = work.variant % PACKED_FRONT;
    const uint states = tables->fronts[front].partition_count;
    __global const front_partition *partitions =
        tables->partitions + tables->fronts[front].first_partition;
    for (uint state = 0; state < states; state++)
        FOR_EACH_WORD (word, in)
            set_word(in, state, word, word == 0);
    uint old = 0;
    for (uint i = 0; i + 1 < work.size; i++, old = states - old) {
        const turn now = take_turn(from, front);
        move_to_slot_0(in, old, tables, front, field_of(now, LEAVING_FIELD));
        const lanes shared = faces_in(in, now, tables->all_slots);
        const uint needed = i + 2 < work.size ? states : 1; /* One cell has one partition. */
        for (uint state = 0; state < needed; state++)
            find_state(in, states - old + state, old, state, tables, partitions[state], now,
                       shared);
    }
    for (uint term = 0; term < tables->levels[work.size].terms; term++)
        series[term] = widen(term_in(in, old, term));
}

static void sweep_narrow(long_lanes *series, sweeper tables, reader *from, batch work)
{
    lanes own[2 * MOST_PRIVATE_STATES * MOST_SWEPT_TERMS];
    const uint terms = tables->levels[work.size].terms;
    if (work.variant < PACKED_FRONT && terms <= 16)
        sweep_in(private_space(own, 16, false), series, tables, from, work);
    else if (work.variant < PACKED_FRONT)
        sweep_in(private_space(own, MOST_SWEPT_TERMS, false), series, tables, from, work);
    else if (terms <= 12)
        sweep_in(private_space(own, 6, true), series, tables, from, work);
    else if (terms <= 16)
        sweep_in(private_space(own, 8, true), series, tables, from, work);
    else
        sweep_in(private_space(own, MOST_SWEPT_TERMS / 2, true), series, tables, from, work);
}

/* The lanes of a batch interleave in the scratch memory, VECTOR_LANES to a stretch. */
static void sweep_wide(long_lanes *series, const team *self, sweeper tables, reader *from)
{
    const uint words = 2 * tables->fronts[self->work.variant].partition_count * MOST_SWEPT_TERMS;
    const uint lane = team_rank() % VECTOR_LANES;
    __global uint *scratch =
        team_memory(self, tables->scratch + (team_rank() - lane) * words + lane);
    sweep_in((state_space){MOST_SWEPT_TERMS, MOST_FRONT, false, false, 0, scratch}, series, tables,
             from, self->work);
}

/* Multiplies the terms from `first` on by (1 + x^power)^whites. */
static void allow_unshared(long_lanes *series, uint first, uint terms, sweeper tables, lanes whites,
                           uint power)
{
    long_lanes binomials[MOST_TERMS_IN_X];
    for (uint k = 1; k * power < terms; k++) {
        binomials[k] = widen(gather(tables->binomials[0][k], whites, whites >= k));
        const condition is_long = whites >= tables->first_long_binomial[k];
        if (any_lane(is_long))
            binomials[k] |= widen(gather(tables->binomials[1][k], whites, is_long)) << 32;
    }
    for (uint term = terms; term-- > first;) {
        long_lanes sum = series[term];
        for (uint k = 1; k * power <= term; k++)
            sum += binomials[k] * series[term - k * power];
        series[term] = sum;
    }
}

/* Takes what queue_for_sweep() wrote, up to the carried fields. Terms before `first` are void. */
static void evaluate(long_lanes *series, uint first, const team *self, sweeper tables, lattice in,
                     reader *from, uint item)
{
    const batch work = self->work;
    const uint terms = tables->levels[work.size].terms;
    if (work.variant == NO_FRONT)
        contract(series, tables, in, from, work.size, min(work.count - item, (uint)LANES));
    else if (work.variant % PACKED_FRONT <= MOST_PRIVATE_FRONT)
        sweep_narrow(series, tables, from, work);
    else
        sweep_wide(series, self, tables, from);

    const lanes unshared = take(from);
    if (PAIRED_WHITES)
        allow_unshared(series, 0, terms, tables, unshared >> PAIRED_SHIFT, 2);
    allow_unshared(series, first, terms, tables, unshared % (1U << PAIRED_SHIFT), 1);
}

/* Adds (low + 2^64 high) * term to the row of the colourings with so many blacks and whites, where
 * whites >= blacks - 1. Rows run through the sizes, and in each through the numbers of blacks. */
INLINE void add_colorings(const team *self, uint blacks, uint whites, long_lanes low,
                          long_lanes high, long_lanes term)
{
    const uint cells = blacks + whites;
    add_to_row(self, cells * cells / 4 + blacks, low * term, high_product(low, term) + high * term);
}

#endif
