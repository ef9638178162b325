/* The packings that one symmetry keeps, as a smaller problem of the same sort. Such a packing is
 * made of whole orbits of placements, so an option is an orbit whose placements do not overlap.
 * Cells that lie in the same options, as those of one orbit do, are one item. */
#ifndef POLYA_PACKING_MEMO_QUOTIENT_H
#define POLYA_PACKING_MEMO_QUOTIENT_H

#include "packing/placements.h"

/* No symmetry of the cubic lattice has a higher order. */
enum { LONGEST_ORBIT = 6 };

typedef struct {
    uint32_t first, end; /* Its items, among the entries. */
    uint32_t piece_count;
    uint16_t kinds[LONGEST_ORBIT]; /* Of its pieces. */
} orbit_option;

typedef struct {
    const placement_set *all;
    uint16_t cell_items[POLYA_MAX_FIGURE_CELLS];
    uint32_t item_count;
    bool has_bare_cell; /* One that no option covers. */
    orbit_option *options;
    uint16_t *entries;
    uint32_t option_count, entry_count;
} quotient;

/* Symmetry 0 is the identity, for which the set needs no images. Clear it even if this fails. */
polya_status quotient_make(fault *why, quotient *made, const placement_set *all, uint32_t symmetry);
void quotient_clear(quotient *self);

#endif
