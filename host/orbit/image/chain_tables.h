/* A stabiliser chain with all its permutations written out, as the searches for a colouring's
 * greater images read it, on the host and on devices. */
#ifndef POLYA_ORBIT_IMAGE_CHAIN_TABLES_H
#define POLYA_ORBIT_IMAGE_CHAIN_TABLES_H

#include "group/chain.h"

#include "orbit/colorings_layout.h"

typedef struct {
    uint32_t degree, level_count, element_count;
    coloring_level *levels;
    uint16_t *images; /* A level's are in the order of its base's images. */
} chain_tables;

/* `tables` starts as zeros. Clear it even after a failure. */
polya_status chain_tables_make(polya_context *ctx, chain_tables *tables, const chain *stabilisers);
void chain_tables_clear(chain_tables *tables);

static inline uint16_t *chain_tables_element(const chain_tables *tables, size_t number)
{
    return tables->images + number * coloring_stride(tables->degree);
}

static inline size_t chain_tables_bytes(const chain_tables *tables)
{
    return (size_t)tables->element_count * coloring_stride(tables->degree) * sizeof(uint16_t);
}

#endif
