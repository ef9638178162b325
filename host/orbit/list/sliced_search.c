#include "orbit/list/sliced_search.h"

#include <stdlib.h>

sliced_chain *sliced_chain_new(const chain_tables *tables, uint32_t bits)
{
    const uint32_t count = tables->degree * bits;
    sliced_chain *self = malloc(sizeof *self + (size_t)tables->element_count * count);
    if (!self)
        return NULL;
    self->slice_count = count;
    self->level_count = tables->level_count;
    for (uint32_t i = 0; i < tables->level_count; i++) {
        self->levels[i] = tables->levels[i];
        self->levels[i].base *= bits;
        self->levels[i].end *= bits;
    }
    for (size_t i = 0; i < tables->element_count; i++) {
        const uint16_t *images = chain_tables_element(tables, i);
        for (uint32_t j = 0; j < count; j++)
            self->images[i * count + j] = (uint8_t)(images[j / bits] * bits + j % bits);
    }
    return self;
}

typedef struct {
    const sliced_chain *stabilisers;
    const slice *colorings;
    const atomic_bool *stop;
    slice beaten;
} search;

static slice follow(search *self, const coloring_level *level, const slice *from, const uint8_t *by,
                    slice equal);

/* Tries one of a level's permutations on `from`, and then all those of the deeper levels, for the
 * lanes whose images have been `equal` to them so far. Returns those that are beaten, or kept. */
static inline slice try_choice(search *self, const coloring_level *level, const slice *from,
                               const uint8_t *by, slice equal)
{
    const slice *own = self->colorings;
    slice beaten = {0};
    for (size_t i = level->base, end = level->end; i < end; i++) {
        const slice image = from[by[i]];
        const slice differing = equal & (image ^ own[i]);
        beaten |= differing & image;
        equal ^= differing;
    }
    self->beaten |= beaten;
    if (level->end == self->stabilisers->slice_count || slice_is_empty(equal))
        return beaten | equal;
    return beaten | follow(self, level + 1, from, by, equal);
}

static slice follow(search *self, const coloring_level *level, const slice *from, const uint8_t *by,
                    slice equal)
{
    const size_t count = self->stabilisers->slice_count;
    slice images[MOST_SLICES];
    for (size_t i = level->base; i < count; i++)
        images[i] = from[by[i]];
    slice settled = {0};
    if (atomic_load_explicit(self->stop, memory_order_relaxed))
        return settled;
    const uint8_t *next = self->stabilisers->images + level->start * count;
    for (uint32_t choice = 0; choice < level->size; choice++, next += count)
        settled |= try_choice(self, level, images, next, equal & ~settled);
    return settled;
}

/* As in greatest_colorings.cl, the deepest subgroup comes first, and an element that keeps a
 * colouring ends the search of its coset. */
slice sliced_keep_greatest(const sliced_chain *stabilisers, const slice *colorings, slice lanes,
                           const atomic_bool *stop)
{
    search self = {stabilisers, colorings, stop, ~lanes};
    for (uint32_t depth = stabilisers->level_count; depth-- > 0;) {
        const coloring_level *level = &stabilisers->levels[depth];
        for (size_t i = level->start + 1; i < level->start + level->size; i++)
            try_choice(&self, level, colorings, stabilisers->images + i * stabilisers->slice_count,
                       ~self.beaten);
    }
    return ~self.beaten;
}
