/* Tells which colourings are lexicographically greatest in their orbit, by searching a stabiliser
 * chain for an element that makes one greater.
 *
 * The deepest subgroup is searched first, and then each one around it. An element that keeps the
 * colouring ends the search of its whole coset, which repeats that of the subgroup. So does a
 * choice with the same effect as the one before. A search may outlast a launch. */
#include "colorings_layout.h"
#include "common/receipt.h"

typedef enum { UNDECIDED, IS_GREATEST, IS_BEATEN } verdict;

typedef struct {
    coloring_search at;
    uint degree;
    __global const coloring_level *levels;
    __global const ushort *images;
    __global const uchar *own;
    __global ushort *choices;
    __global uchar *frames;
    int steps;
} tester;

static __global uchar *frame_at(const tester *self, uint level)
{
    return self->frames + (size_t)level * self->degree;
}

static verdict widen(tester *self)
{
    if (self->at.top == 0)
        return IS_GREATEST;
    self->at.level = --self->at.top;
    self->at.has_sibling = false;
    self->choices[self->at.level] = 1;
    return UNDECIDED;
}

/* The colours so far equal the candidate's. Permutes the rest, and decides whether to go deeper. */
static void follow(tester *self, __global const uchar *from, __global const ushort *by, uint first)
{
    __global uchar *to = frame_at(self, self->at.level);
    uint from_own = 0;
    uint from_sibling = !self->at.has_sibling;
    for (uint point = first; point < self->degree; point++) {
        const uchar color = from[by[point]];
        from_own |= color ^ self->own[point];
        from_sibling |= color ^ to[point];
        to[point] = color;
    }
    self->steps -= (int)(self->degree - first);
    self->at.has_sibling = !from_own || !from_sibling;
    if (!from_own)
        self->at.level = self->at.top;
    else if (from_sibling)
        self->choices[++self->at.level] = 0;
}

static verdict advance(tester *self)
{
    const uint depth = self->at.level;
    const coloring_level level = self->levels[depth];
    __global const uchar *from = depth == self->at.top ? self->own : frame_at(self, depth - 1);
    for (uint choice = self->choices[depth]; choice < level.size; choice++) {
        __global const ushort *by = self->images + (size_t)(level.start + choice) * self->degree;
        uint point = level.base;
        while (point < level.end && from[by[point]] == self->own[point])
            point++;
        self->steps -= (int)(2 + point - level.base);
        if (point == level.end) {
            self->choices[depth] = (ushort)(choice + 1);
            follow(self, from, by, level.end);
            return UNDECIDED;
        }
        if (from[by[point]] > self->own[point])
            return IS_BEATEN;
    }
    self->steps--;
    if (depth == self->at.top)
        return widen(self);
    self->at.level--;
    self->at.has_sibling = true;
    return UNDECIDED;
}

__kernel void test_colorings(volatile __global coloring_batch *batch,
                             __global const coloring_level *levels, __global const ushort *images,
                             __global const uchar *candidates, __global uchar *is_greatest,
                             __global uchar *states)
{
    __global coloring_search *saved =
        (__global coloring_search *)(states + get_global_id(0) * batch->state_stride);
    const uint level_count = batch->level_count;
    tester self = {.at = *saved, .degree = batch->degree, .levels = levels, .images = images};
    self.choices = ARRAY_AFTER(ushort, saved);
    self.frames = (__global uchar *)(self.choices + level_count);
    uint finished = 0;
    for (self.steps = (int)batch->steps; self.steps > 0; self.steps--) {
        const bool is_new = !self.at.is_busy;
        if (is_new)
            self.at = (coloring_search){.candidate = atomic_inc(&batch->next), .top = level_count};
        if (self.at.candidate >= batch->count)
            break;
        self.own = candidates + (size_t)self.at.candidate * self.degree;
        const verdict found = is_new ? widen(&self) : advance(&self);
        self.at.is_busy = found == UNDECIDED;
        if (found != UNDECIDED) {
            is_greatest[self.at.candidate] = found == IS_GREATEST;
            finished++;
        }
    }
    *saved = self.at;
    atomic_add(&batch->finished, finished);
    sign_receipt(&batch->receipt);
}
