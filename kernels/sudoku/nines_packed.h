/* The grid of solve_nines.cl on a GPU: 27 registers of three cells each, so that a round touches no
 * memory, and each instruction works on three bands. The twin of this file is nines_vector.h.
 * The host compiles it as C, for its short searches.
 *
 * Word 9 * line + 3 * turn + column has, in field f, the cell at that line and column of the box in
 * band f and stack (f + turn) % 3. So its cells lie in different bands, and in different stacks
 * too. Rotating each word by its `turn` puts stack f into field f. */
#ifndef POLYA_KERNELS_SUDOKU_NINES_PACKED_H
#define POLYA_KERNELS_SUDOKU_NINES_PACKED_H

#include "nines_rules.h"
#include "sudoku_layout.h"

#ifndef HAS_VECTOR_REGISTERS

enum {
    SEARCHES = 1,
    GRID_WORDS = 27,
    CANDIDATE_COUNT = GRID_WORDS, /* The spare word has their number after the last round. */
    FIELD_MASK = (1 << FIELD_BITS) - 1
};

typedef packed_nines_worker nines_worker;

/* Every index into `words` must be constant once the loops are unrolled. */
typedef struct {
    __global nines_worker *worker;
    digit_sets words[PACKED_WORDS];
} grids;

INLINE uint turn_of(uint word)
{
    return word / 3 % 3;
}

INLINE uint cell_at(uint word, uint field)
{
    return 9 * (3 * field + word / 9) + 3 * ((field + turn_of(word)) % 3) + word % 3;
}

INLINE uint word_of(uint cell)
{
    return cell / 9 % 3 * 9 + (cell / 3 % 3 + 3 - cell / 27) % 3 * 3 + cell % 3;
}

INLINE uint field_of(uint fields, uint field)
{
    return fields >> FIELD_BITS * field & FIELD_MASK;
}

/* Moves field f to field (f + turn) % 3. */
INLINE uint rotate_fields(uint fields, uint turn)
{
    const uint shift = turn % 3 * FIELD_BITS;
    const uint rotated = fields << shift | fields >> (3 * FIELD_BITS - shift);
    return shift == 0 ? fields : rotated & FIELD_MASK * EACH_FIELD;
}

INLINE void load_words(grids *self, __global const uint *from)
{
    UNROLL (i, PACKED_WORDS / 4) {
        const uint4 four = ((__global const uint4 *)from)[i];
        uint *to = self->words + (size_t)4 * i;
        to[0] = four.s0;
        to[1] = four.s1;
        to[2] = four.s2;
        to[3] = four.s3;
    }
}

INLINE void store_words(__global uint *to, const grids *self)
{
    UNROLL (i, PACKED_WORDS / 4) {
        const uint *from = self->words + (size_t)4 * i;
        uint4 four;
        four.s0 = from[0];
        four.s1 = from[1];
        four.s2 = from[2];
        four.s3 = from[3];
        ((__global uint4 *)to)[i] = four;
    }
}

INLINE void open_grids(grids *self, __global nines_worker *worker)
{
    self->worker = worker;
    load_words(self, worker->words);
}

INLINE void close_grids(const grids *self)
{
    store_words(self->worker->words, self);
}

INLINE void load_position(grids *self, uint lane, __global const uint *position)
{
    (void)lane;
    UNROLL (word, GRID_WORDS)
        self->words[word] = position[cell_at(word, 0)] | position[cell_at(word, 1)] << FIELD_BITS |
                            position[cell_at(word, 2)] << 2 * FIELD_BITS;
    self->words[CANDIDATE_COUNT] = 0;
}

/* A branch has fewer candidates than its count says, so it does not seem to be at rest. */
INLINE void load_branch(grids *self, uint lane, uint depth)
{
    (void)lane;
    load_words(self, self->worker->stack[depth]);
}

INLINE void load_clues(grids *self, uint lane, __global const uchar *digits)
{
    (void)lane;
    UNROLL (word, GRID_WORDS) {
        self->words[word] = 0;
        UNROLL (field, 3)
            self->words[word] |= candidates_of_clue(digits[cell_at(word, field)], 9)
                                 << FIELD_BITS * field;
    }
    self->words[CANDIDATE_COUNT] = 0;
}

INLINE uint candidates_at(const grids *self, uint lane, uint cell)
{
    (void)lane;
    const uint chosen = word_of(cell);
    uint fields = 0;
    UNROLL (word, GRID_WORDS)
        fields |= word == chosen ? self->words[word] : 0;
    return field_of(fields, cell / 27);
}

INLINE void keep_candidates(grids *self, uint lane, uint cell, uint kept)
{
    (void)lane;
    const uint chosen = word_of(cell);
    const uint dropped = (~kept & FIELD_MASK) << FIELD_BITS * (cell / 27);
    UNROLL (word, GRID_WORDS)
        self->words[word] &= word == chosen ? ~dropped : UINT_MAX;
}

INLINE void save_branch(const grids *self, uint lane, uint depth)
{
    (void)lane;
    store_words(self->worker->stack[depth], self);
}

INLINE uint saved_candidates(const grids *self, uint lane, uint depth, uint cell)
{
    (void)lane;
    return field_of(self->worker->stack[depth][word_of(cell)], cell / 27);
}

INLINE uint one_if_open(digit_sets cells)
{
    return one_unless_empty(without_least(cells));
}

/* A field's part of a key is at most 2 * 9 + FILLED. */
INLINE uint choose_cell(const grids *self)
{
    enum { MANY_CANDIDATES = 32, FILLED = 64 };
    uint open_in_rows[3] = {0, 0, 0};    /* By line, with a field for each band. */
    uint open_in_columns[3] = {0, 0, 0}; /* By column of a box, with a field for each stack. */
    UNROLL (i, 9) {
        uint open_in_triads = 0;
        UNROLL (line, 3) {
            const uint open = one_if_open(self->words[9 * line + i]);
            open_in_rows[line] += open;
            open_in_triads += open;
        }
        open_in_columns[i % 3] += rotate_fields(open_in_triads, turn_of(i));
    }
    uint least_key = UINT_MAX;
    UNROLL (word, GRID_WORDS) {
        const digit_sets cells = self->words[word];
        const uint ranks = (2 * 9 + FILLED) * EACH_FIELD - open_in_rows[word / 9] -
                           rotate_fields(open_in_columns[word % 3], 3 - turn_of(word)) -
                           FILLED * one_if_open(cells) +
                           MANY_CANDIDATES * one_if_open(without_least(cells));
        UNROLL (field, 3)
            least_key = min(least_key, field_of(ranks, field) << CELL_BITS | cell_at(word, field));
    }
    return least_key % (1 << CELL_BITS);
}

/* Tries a cell's least candidate, and leaves the others as a branch on the stack. */
INLINE void guess(grids *self, uint lane, uint depth)
{
    const uint cell = choose_cell(self);
    const uint chosen = word_of(cell);
    save_branch(self, lane, depth);
    __global uint *saved = self->worker->stack[depth];
    const uint candidates = saved[chosen] & (uint)FIELD_MASK << FIELD_BITS * (cell / 27);
    const uint tried = candidates & -candidates;
    saved[chosen] ^= tried;
    UNROLL (word, GRID_WORDS)
        self->words[word] ^= word == chosen ? candidates ^ tried : 0;
}

INLINE void write_branch(__global uint *position, const grids *self, uint lane, uint depth)
{
    (void)lane;
    ROLLED (word, GRID_WORDS)
        UNROLL (field, 3)
            position[cell_at(word, field)] = field_of(self->worker->stack[depth][word], field);
}

INLINE void write_digits(__global uchar *digits, const grids *self, uint lane)
{
    (void)lane;
    UNROLL (word, GRID_WORDS)
        UNROLL (field, 3)
            digits[cell_at(word, field)] = (uchar)(32 - clz(field_of(self->words[word], field)));
}

INLINE round_result eliminate(grids *self)
{
    digit_sets *words = self->words;
    digit_sets placed = sweep_band(words, 9, 3, 1);
    UNROLL (word, GRID_WORDS)
        words[word] = rotate_fields(words[word], turn_of(word));
    placed &= sweep_band(words, 1, 3, 9);

    uint candidates = 0;
    uint carries = UINT_MAX; /* A field's tenth bit stays only if none of its cells is empty. */
    UNROLL (word, GRID_WORDS) {
        words[word] = rotate_fields(words[word], 3 - turn_of(word));
        candidates += popcount(words[word]);
        carries &= words[word] + ALL_DIGITS;
    }
    const round_result result = {placed != ALL_DIGITS || (carries >> 9 & EACH_FIELD) != EACH_FIELD,
                                 candidates == words[CANDIDATE_COUNT], candidates == NINE_CELLS};
    words[CANDIDATE_COUNT] = candidates;
    return result;
}

#endif
#endif
