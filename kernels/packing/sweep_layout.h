/* What the host and sweep_frontier.cl exchange. docs/tilings.md explains the method.
 *
 * A layer is an array of states. A state is a row of 64-bit words: its key, which holds the filled
 * cells of the frontier and the counters of pieces, and then its count, low word first.
 *
 * The rules of a sweep are masks of the size of a key. They start with the guard bits and the full
 * bits of the counters. Then each step has its moves, and each move two masks: the bits that it
 * tests, and what it adds to the key. Move 0 passes a cell that is filled already, and needs its
 * bit to be set. Every other move places a piece, and needs its bits to be clear. */
#ifndef POLYA_KERNELS_PACKING_SWEEP_LAYOUT_H
#define POLYA_KERNELS_PACKING_SWEEP_LAYOUT_H

#include "common/receipt_layout.h"

/* Room for 2048 cells, and for 256 counters of 12 bits, five to a word. */
enum { SWEEP_MAX_KEY_WORDS = 88 };

enum { SWEEP_GUARD_BITS, SWEEP_FULL_BITS, SWEEP_COUNTER_MASKS };
enum { MOVE_TESTS, MOVE_ADDS, MOVE_MASKS };

enum { SWEEP_EXPAND, SWEEP_COLLECT };

/* The keys that have these values in these bits. */
typedef struct {
    uint64_t bits[SWEEP_MAX_KEY_WORDS], values[SWEEP_MAX_KEY_WORDS];
} key_filter;

typedef struct {
    launch_receipt receipt;
    uint32_t phase;
    uint32_t first, end; /* The parents to expand, or the slots to collect. */
    uint32_t run;        /* A worker takes so many of them in a row. */
    uint32_t is_alone;   /* There is one worker, which needs no atomic operations. */

    uint32_t key_words;
    uint32_t parent_words, child_words; /* Of a count. */
    uint32_t full_shift;                /* The bits of a counter below its full bit. */
    uint32_t first_rule;                /* Of the step's moves, in words. */
    uint32_t move_count, move_bits;
    uint32_t slot_count;
    uint32_t child_room; /* Children beyond it are counted, but not written. */

    /* Results, which add up over the launches of a step. */
    uint32_t child_count;
    uint32_t is_crowded; /* Some child found no slot. */
    uint32_t top_bits;   /* The union of the highest 32 bits of all the children's counts. */
    uint32_t padding;

    key_filter kept; /* Other children are dropped. */
} sweep_control;

#endif
