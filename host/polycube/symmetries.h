/* The symmetries that a polycube can have, other than the identity.
 *
 * Burnside's lemma needs the fixed polycubes that each of the 48 orientations leaves unchanged.
 * Conjugate orientations give the same count, which leaves nine classes. A shape so unchanged is
 * mapped to itself by the orientation followed by a shift, and the shift tells where the axis,
 * plane or centre lies among the cells. */
#ifndef POLYA_POLYCUBE_SYMMETRIES_H
#define POLYA_POLYCUBE_SYMMETRIES_H

#include "shape/lattice.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    FACE_HALF_TURN,
    FACE_QUARTER_TURN,
    EDGE_HALF_TURN,
    VERTEX_THIRD_TURN,
    INVERSION,
    FACE_MIRROR,
    EDGE_MIRROR,
    QUARTER_ROTOREFLECTION,
    SIXTH_ROTOREFLECTION,
    SYMMETRY_CLASS_COUNT
} symmetry_class_id;

typedef struct {
    const char *name;
    orientation turn;
    uint8_t order;
    uint8_t members; /* Of the 48. */
    bool is_reflection;
    uint8_t sliding_axes; /* A set: sliding along the axis or plane can make these coordinates 0. */
} symmetry_class;

typedef struct {
    symmetry_class_id class_id;
    cell shift;
    uint8_t copies; /* Shifts that differ from this one only by turning the lattice. */
} symmetry;

extern const symmetry_class symmetry_classes[SYMMETRY_CLASS_COUNT];

/* All but the two mirrors through the centres of cells, which have a kernel of their own. */
extern const symmetry searched_symmetries[];
extern const size_t searched_symmetry_count;

static inline cell symmetry_apply(const symmetry *by, cell from)
{
    return cell_sum(cell_turned(from, symmetry_classes[by->class_id].turn), by->shift);
}

#endif
