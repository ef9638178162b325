/* One step of a sweep: from a layer of parents to the layer of their children, in which equal keys
 * are merged and their counts added. It compiles as both OpenCL C and C, so that the host does
 * small sweeps with the same code.
 *
 * Expanding puts each child into a hash table. A slot holds no key, but a reference to a parent
 * and a move, from which the key follows. So one 32-bit exchange claims a slot, and only keys of
 * earlier launches are compared. Further parents of that child add their counts to the slot's sum.
 * Collecting then writes the children in the order of their slots, and leaves the table as zeros.
 *
 * The hash is linear in the key, and a move adds a constant to the key. Since a layer is in the
 * order of its hashes, the children of each move then reach the table in order too: memory is read
 * and written in a few streams, and neighbouring work-items use neighbouring slots. */
#ifndef POLYA_KERNELS_PACKING_SWEEP_STEP_H
#define POLYA_KERNELS_PACKING_SWEEP_STEP_H

#include "common/random.h"
#include "common/unrolling.h"
#include "sweep_layout.h"

enum { SWEEP_MOST_PROBES = 256, MOVES_A_BATCH = 32 };

typedef struct {
    DEVICE_MEMORY sweep_control *control;
    DEVICE_MEMORY const uint64_t *rules, *moves, *parents;
    DEVICE_MEMORY uint64_t *children;
    DEVICE_MEMORY uint32_t *slots; /* References from 1, and 0 for none. */
    DEVICE_MEMORY uint32_t *sums;  /* For each slot, a count in 32-bit digits. */
    uint32_t key_words, parent_words, child_words;
    uint32_t full_shift, move_count, move_bits, slot_count;
    bool is_alone;
} sweep_view;

/* Both return what was there before. */
INLINE uint32_t shared_add(const sweep_view *view, DEVICE_MEMORY uint32_t *to, uint32_t more)
{
#ifdef __OPENCL_C_VERSION__
    if (!view->is_alone)
        return atomic_add(to, more);
#endif
    (void)view;
    const uint32_t before = *to;
    *to = before + more;
    return before;
}

INLINE uint32_t claim_if_empty(const sweep_view *view, uint32_t slot, uint32_t reference)
{
#ifdef __OPENCL_C_VERSION__
    if (!view->is_alone)
        return atomic_cmpxchg(view->slots + slot, 0, reference);
#endif
    const uint32_t before = view->slots[slot];
    if (before == 0)
        view->slots[slot] = reference;
    return before;
}

INLINE void shared_unite(DEVICE_MEMORY uint32_t *to, uint32_t bits)
{
#ifdef __OPENCL_C_VERSION__
    atomic_or(to, bits);
#else
    *to |= bits;
#endif
}

INLINE uint32_t least_member(uint32_t set)
{
#ifdef __OPENCL_C_VERSION__
    return popcount(~set & (set - 1));
#else
    return (uint32_t)__builtin_ctz(set);
#endif
}

INLINE DEVICE_MEMORY const uint64_t *parent_at(const sweep_view *view, uint32_t parent)
{
    return view->parents + (size_t)parent * (view->key_words + view->parent_words);
}

INLINE uint64_t move_mask(const sweep_view *view, uint32_t move, uint32_t mask, uint32_t word)
{
    return view->moves[(move * MOVE_MASKS + mask) * view->key_words + word];
}

/* Of a batch of moves from `first` on, the set of those that fit a key. */
INLINE uint32_t fitting_moves(const sweep_view *view, DEVICE_MEMORY const uint64_t *key,
                              uint32_t first)
{
    uint32_t fitting = 0;
    for (uint32_t i = 0; i < MOVES_A_BATCH && first + i < view->move_count; i++) {
        uint64_t clashes = 0;
        for (uint32_t word = 0; word < view->key_words; word++)
            clashes |= key[word] & move_mask(view, first + i, MOVE_TESTS, word);
        fitting |= (uint32_t)(clashes == 0) << i;
    }
    return fitting ^ (first == 0);
}

/* A counter whose full bit is set has no need to count on, so its lower bits are cleared. */
INLINE uint64_t child_key(const sweep_view *view, uint32_t reference, uint32_t word)
{
    const uint32_t move = (reference - 1) & ((1U << view->move_bits) - 1);
    const uint64_t sum = parent_at(view, (reference - 1) >> view->move_bits)[word] +
                         move_mask(view, move, MOVE_ADDS, word);
    const uint64_t full = sum & view->rules[SWEEP_FULL_BITS * view->key_words + word];
    return sum & ~(full - (full >> view->full_shift));
}

INLINE bool are_same_child(const sweep_view *view, uint32_t one, uint32_t other)
{
    uint64_t differences = 0;
    for (uint32_t word = 0; word < view->key_words; word++)
        differences |= child_key(view, one, word) ^ child_key(view, other, word);
    return differences == 0;
}

/* Whoever makes a digit wrap carries the 1, so any order of additions gives the same sum. The host
 * leaves room for the greatest sum that a step can make, so no carry leaves the last digit. */
INLINE void add_to_slot(const sweep_view *view, uint32_t slot, uint32_t parent)
{
    DEVICE_MEMORY const uint64_t *count = parent_at(view, parent) + view->key_words;
    DEVICE_MEMORY uint32_t *sum = view->sums + (size_t)slot * 2 * view->child_words;
    uint64_t carried = 0;
    for (uint32_t digit = 0; digit < 2 * view->child_words; digit++) {
        if (digit < 2 * view->parent_words)
            carried += (uint32_t)(count[digit / 2] >> digit % 2 * 32);
        const uint32_t low = (uint32_t)carried;
        if (low != 0)
            carried = carried - low + ((uint64_t)shared_add(view, sum + digit, low) + low);
        carried >>= 32;
    }
}

/* Returns false if the table is too crowded for the child. */
INLINE bool add_child(const sweep_view *view, uint32_t parent, uint32_t move)
{
    const uint32_t reference = (parent << view->move_bits | move) + 1;
    DEVICE_MEMORY const key_filter *kept = &view->control->kept;
    uint64_t hash = 0;
    uint64_t objections = 0;
    for (uint32_t word = 0; word < view->key_words; word++) {
        const uint64_t key = child_key(view, reference, word);
        objections |= key & view->rules[SWEEP_GUARD_BITS * view->key_words + word];
        objections |= (key & kept->bits[word]) ^ kept->values[word];
        hash = ((hash + (key >> 32)) * RANDOM_STEP + (uint32_t)key) * RANDOM_STEP;
    }
    if (objections != 0)
        return true;

    uint32_t slot = (uint32_t)((hash >> 32) * view->slot_count >> 32);
    uint32_t holder = claim_if_empty(view, slot, reference);
    for (uint32_t probes = 1; holder != 0 && !are_same_child(view, holder, reference); probes++) {
        if (probes == SWEEP_MOST_PROBES)
            return false;
        slot = slot + 1 < view->slot_count ? slot + 1 : 0;
        holder = claim_if_empty(view, slot, reference);
    }
    if (holder != 0)
        add_to_slot(view, slot, parent);
    return true;
}

/* All moves are tested before any is made, so that work-items make theirs together. */
INLINE bool expand_parents(const sweep_view *view, uint32_t first, uint32_t end)
{
    bool has_room = true;
    for (uint32_t parent = first; has_room && parent < end; parent++)
        for (uint32_t batch = 0; batch < view->move_count; batch += MOVES_A_BATCH)
            for (uint32_t moves = fitting_moves(view, parent_at(view, parent), batch); moves != 0;
                 moves &= moves - 1)
                has_room &= add_child(view, parent, batch + least_member(moves));
    return has_room;
}

/* Empties a slot into a child, whose count is the slot's sum and the count of the parent that
 * claimed it. Returns the highest 32 bits of that. */
INLINE uint32_t collect_slot(const sweep_view *view, uint32_t slot, uint32_t place, bool has_room)
{
    const uint32_t reference = view->slots[slot];
    DEVICE_MEMORY const uint64_t *count =
        parent_at(view, (reference - 1) >> view->move_bits) + view->key_words;
    DEVICE_MEMORY uint32_t *sum = view->sums + (size_t)slot * 2 * view->child_words;
    const size_t row = (size_t)place * (view->key_words + view->child_words);
    view->slots[slot] = 0;
    for (uint32_t word = 0; has_room && word < view->key_words; word++)
        view->children[row + word] = child_key(view, reference, word);

    uint64_t total = 0;
    uint64_t carry = 0;
    for (uint32_t word = 0; word < view->child_words; word++, sum += 2) {
        const uint64_t others = (uint64_t)sum[1] << 32 | sum[0];
        const uint64_t both = others + (word < view->parent_words ? count[word] : 0);
        total = both + carry;
        carry = both < others || total < both;
        sum[0] = sum[1] = 0;
        if (has_room)
            view->children[row + view->key_words + word] = total;
    }
    return (uint32_t)(total >> 32);
}

/* Takes the slots 32 at a time, as a set, so that no branch depends on whether one is empty. */
INLINE uint32_t collect_slots(const sweep_view *view, uint32_t first, uint32_t end)
{
    uint32_t taken = 0;
    for (uint32_t slot = first; slot < end; slot++)
        taken += view->slots[slot] != 0;
    const uint32_t room = view->control->child_room;
    uint32_t place = shared_add(view, &view->control->child_count, taken);
    uint32_t top_bits = 0;
    for (uint32_t batch = first; batch < end; batch += 32) {
        uint32_t held = 0;
        for (uint32_t i = 0; i < 32 && batch + i < end; i++)
            held |= (uint32_t)(view->slots[batch + i] != 0) << i;
        for (; held != 0; held &= held - 1, place++)
            top_bits |= collect_slot(view, batch + least_member(held), place, place < room);
    }
    return top_bits;
}

INLINE sweep_view view_step(DEVICE_MEMORY sweep_control *control,
                            DEVICE_MEMORY const uint64_t *rules,
                            DEVICE_MEMORY const uint64_t *parents)
{
    return (sweep_view){.control = control,
                        .rules = rules,
                        .moves = rules + control->first_rule,
                        .parents = parents,
                        .key_words = control->key_words,
                        .parent_words = control->parent_words,
                        .child_words = control->child_words,
                        .full_shift = control->full_shift,
                        .move_count = control->move_count,
                        .move_bits = control->move_bits,
                        .slot_count = control->slot_count,
                        .is_alone = control->is_alone != 0};
}

/* Workers take runs in turn. All numbers of parents and slots are below 2^31. */
INLINE void work_on_runs(const sweep_view *view, uint32_t worker, uint32_t workers)
{
    DEVICE_MEMORY sweep_control *control = view->control;
    const uint32_t run = control->run;
    const uint32_t end = control->end;
    const bool expands = control->phase == SWEEP_EXPAND;
    bool has_room = true;
    uint32_t top_bits = 0;
    for (uint32_t first = control->first + worker * run; has_room && first < end;
         first += workers * run) {
        const uint32_t run_end = first + run < end ? first + run : end;
        if (expands)
            has_room = expand_parents(view, first, run_end);
        else
            top_bits |= collect_slots(view, first, run_end);
    }
    if (!has_room)
        shared_unite(&control->is_crowded, 1);
    if (top_bits != 0)
        shared_unite(&control->top_bits, top_bits);
}

/* One worker's part of a launch. */
INLINE void sweep_work(sweep_view view, DEVICE_MEMORY uint64_t *children,
                       DEVICE_MEMORY uint32_t *table, uint32_t worker, uint32_t workers)
{
    view.children = children;
    view.slots = table;
    view.sums = table + view.slot_count;
    if (view.key_words == 1) {
        sweep_view narrow = view;
        narrow.key_words = 1; /* A constant, with which the compiler drops the loops over words. */
        work_on_runs(&narrow, worker, workers);
    } else {
        work_on_runs(&view, worker, workers);
    }
}

#endif
