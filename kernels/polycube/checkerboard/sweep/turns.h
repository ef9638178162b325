/* The plan of a sweep (sweep.h), which finds a skeleton's series by removing its black cells one by
 * one. Each removal is a turn.
 *
 * A white cell is decided when the first of its black cells leaves. The front is the cells that
 * remain and touch one that has left, and each of them has a slot. A turn is a few fields: the slot
 * of the cell that leaves, if it has one, and for each slot the faces that its cell shares with
 * that one.
 *
 * With PAIRED_WHITES a white cell may stand for two, itself and a mirror image. With
 * KEYS_ARE_WALLS there are no tables of a lattice: see spanning/walls.h. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SWEEP_TURNS_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SWEEP_TURNS_H

#include "common/queue.h"
#include "sweep_layout.h"

#ifndef FACE_BITS
#define FACE_BITS 8
#endif
#ifndef PAIRED_WHITES
#define PAIRED_WHITES 0
#endif
#ifndef KEYS_ARE_WALLS
#define KEYS_ARE_WALLS 0
#endif

enum {
    LEAVING_FIELD = 0,
    NO_SLOT = MOST_FRONT,
    PAIRED_FIELD = 1,
    FIRST_SLOT_FIELD = 1 + PAIRED_WHITES,
    FIELDS_PER_WORD = 32 / FACE_BITS,
    TURN_WORDS = (FIRST_SLOT_FIELD + MOST_FRONT + FIELDS_PER_WORD - 1) / FIELDS_PER_WORD,
    KEY_SHIFT = 16,    /* A cell's links are the set of its neighbours, and here its key. */
    PAIRED_SHIFT = 16, /* In a count of whites, or a set of cells, what concerns pairs is here. */
};

typedef __global const sweep_tables *sweeper;

typedef struct {
    lanes words[TURN_WORDS];
} turn;

INLINE uint turn_words(uint front)
{
    return (FIRST_SLOT_FIELD + front + FIELDS_PER_WORD - 1) / FIELDS_PER_WORD;
}

INLINE void set_field(turn *of, lanes field, lanes value)
{
    const lanes shifted = value << field % FIELDS_PER_WORD * FACE_BITS;
    UNROLL (i, TURN_WORDS)
        of->words[i] |= only(field / FIELDS_PER_WORD == i, shifted);
}

INLINE lanes field_of(turn of, uint field)
{
    return of.words[field / FIELDS_PER_WORD] >> field % FIELDS_PER_WORD * FACE_BITS &
           ((1U << FACE_BITS) - 1);
}

INLINE turn take_turn(reader *from, uint front)
{
    turn next;
    UNROLL (i, TURN_WORDS)
        next.words[i] = i < turn_words(front) ? take(from) : 0;
    return next;
}

INLINE void put_turn(writer *to, turn next, uint front)
{
    UNROLL (i, TURN_WORDS)
        if (i < turn_words(front))
            put(to, next.words[i]);
}

#endif
