/* The symmetries of the Platonic solids and of the truncated icosahedron, from their geometry. */
#ifndef POLYA_GROUP_SOLIDS_H
#define POLYA_GROUP_SOLIDS_H

#include "group/group.h"

typedef enum { SOLID_VERTICES, SOLID_EDGES, SOLID_FACES, SOLID_PART_COUNT } solid_part;

enum { SOLID_COUNT = 6, MAX_SOLID_VERTICES = 60, MAX_SOLID_POINTS = 90 };

extern const char *const solid_part_names[SOLID_PART_COUNT];
const char *solid_name(size_t solid);

polya_status solid_group(fault *why, polya_group **group, size_t solid, solid_part part,
                         bool only_rotations);

/* Far above the errors of rounding, and far below any true difference of coordinates. */
#define SOLID_TOLERANCE 1e-6

typedef struct {
    double at[3];
} solid_vector;

/* Vertices are in the lexicographic order of their coordinates. The group's points are vertices,
 * edges or faces, in the lexicographic order of their lists of vertices. */
typedef struct {
    uint32_t vertex_count, point_count;
    solid_vector vertices[MAX_SOLID_VERTICES];
    uint64_t points[MAX_SOLID_POINTS];       /* As sets of vertices. */
    uint16_t mirrors[3][MAX_SOLID_VERTICES]; /* Reflections that generate the group. */
} solid_model;

/* Of a group that solid_group() made. */
void solid_model_of(solid_model *model, const polya_group *group);

#endif
