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
    slice unbeaten;
    slice open; /* Unbeaten, and kept by no element of the coset that is being searched. */
} search;

static void follow(search *self, uint32_t depth, const uint8_t *from, const uint8_t *by,
                   slice equal);

/* Tries one of a level's permutations after `from`, and then all those of the deeper levels, for
 * the lanes whose images have been `equal` to them so far. */
static inline void try_choice(search *self, uint32_t depth, const uint8_t *from, uint32_t choice,
                              slice equal)
{
    const sliced_chain *stabilisers = self->stabilisers;
    const coloring_level *level = &stabilisers->levels[depth];
    const uint8_t *by = stabilisers->images + (level->start + choice) * stabilisers->slice_count;
    slice beaten = {0};
    for (uint32_t i = level->base; i < level->end; i++) {
        const slice image = self->colorings[from[by[i]]];
        const slice differing = equal & (image ^ self->colorings[i]);
        beaten |= differing & image;
        equal ^= differing;
    }
    self->unbeaten &= ~beaten;
    self->open &= ~beaten;
    if (depth + 1 == stabilisers->level_count)
        self->open &= ~equal;
    else if (!slice_is_empty(equal))
        follow(self, depth + 1, from, by, equal);
}

static void follow(search *self, uint32_t depth, const uint8_t *from, const uint8_t *by,
                   slice equal)
{
    const coloring_level *level = &self->stabilisers->levels[depth];
    uint8_t product[MOST_SLICES];
    for (uint32_t i = level->base, end = self->stabilisers->slice_count; i < end; i++)
        product[i] = from[by[i]];
    if (atomic_load_explicit(self->stop, memory_order_relaxed))
        return;
    for (uint32_t choice = 0; choice < level->size; choice++)
        try_choice(self, depth, product, choice, equal & self->open);
}

/* As in greatest_colorings.cl, the deepest subgroup comes first, and an element that keeps a
 * colouring ends the search of its coset. */
slice sliced_keep_greatest(const sliced_chain *stabilisers, const slice *colorings, slice lanes,
                           const atomic_bool *stop)
{
    search self = {stabilisers, colorings, stop, lanes, lanes};
    const uint8_t *identity = stabilisers->images;
    for (uint32_t depth = stabilisers->level_count; depth-- > 0;) {
        for (uint32_t choice = 1; choice < stabilisers->levels[depth].size; choice++) {
            self.open = self.unbeaten;
            try_choice(&self, depth, identity, choice, self.open);
        }
    }
    return self.unbeaten;
}
