/* The conjugacy classes of a puzzle's symmetries. Conjugate symmetries keep equally many packings,
 * so Burnside's sum needs one sweep for each class. */
#ifndef POLYA_PACKING_MEMO_CLASSES_H
#define POLYA_PACKING_MEMO_CLASSES_H

#include "packing/placements.h"

typedef struct {
    uint32_t symmetry; /* Its first member. */
    uint32_t size;
} symmetry_class;

/* Returns how many there are; the identity's comes first. Symmetries that move all placements
 * alike, as the identity and the mirror in a flat figure's plane do, are in one class. */
uint32_t classes_find(symmetry_class classes[ORIENTATION_COUNT], const placement_set *all);

#endif
