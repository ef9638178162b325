#include "polycube/symmetries.h"

#include "base/array.h"

enum { X = 1, Y = 2, Z = 4 };

const symmetry_class symmetry_classes[SYMMETRY_CLASS_COUNT] = {
    [FACE_HALF_TURN] = {"face-half-turn", {{0, 1, 2}, {-1, -1, 1}}, 2, 3, false, Z},
    [FACE_QUARTER_TURN] = {"face-quarter-turn", {{1, 0, 2}, {-1, 1, 1}}, 4, 6, false, Z},
    [EDGE_HALF_TURN] = {"edge-half-turn", {{1, 0, 2}, {1, 1, -1}}, 2, 6, false, X},
    [VERTEX_THIRD_TURN] = {"vertex-third-turn", {{1, 2, 0}, {1, 1, 1}}, 3, 8, false, X},
    [INVERSION] = {"inversion", {{0, 1, 2}, {-1, -1, -1}}, 2, 1, true, 0},
    [FACE_MIRROR] = {"face-mirror", {{0, 1, 2}, {1, 1, -1}}, 2, 3, true, X | Y},
    [EDGE_MIRROR] = {"edge-mirror", {{1, 0, 2}, {1, 1, 1}}, 2, 6, true, X | Z},
    [QUARTER_ROTOREFLECTION] = {"quarter-rotoreflection", {{1, 0, 2}, {-1, 1, -1}}, 4, 6, true, 0},
    [SIXTH_ROTOREFLECTION] = {"sixth-rotoreflection", {{1, 2, 0}, {-1, -1, -1}}, 6, 8, true, 0},
};

const symmetry searched_symmetries[] = {
    {FACE_HALF_TURN, {{0, 0, 0}}, 1},
    {FACE_HALF_TURN, {{1, 0, 0}}, 2},
    {FACE_HALF_TURN, {{1, 1, 0}}, 1},
    {FACE_QUARTER_TURN, {{0, 0, 0}}, 1},
    {FACE_QUARTER_TURN, {{1, 0, 0}}, 1},
    {EDGE_HALF_TURN, {{0, 0, 0}}, 1},
    {EDGE_HALF_TURN, {{0, 0, 1}}, 1},
    {VERTEX_THIRD_TURN, {{0, 0, 0}}, 1},
    {INVERSION, {{0, 0, 0}}, 1},
    {INVERSION, {{1, 0, 0}}, 3},
    {INVERSION, {{1, 1, 0}}, 3},
    {INVERSION, {{1, 1, 1}}, 1},
    {FACE_MIRROR, {{0, 0, 1}}, 1},

    {QUARTER_ROTOREFLECTION, {{0, 0, 0}}, 1},
    {QUARTER_ROTOREFLECTION, {{0, 0, 1}}, 1},
    {QUARTER_ROTOREFLECTION, {{1, 0, 0}}, 1},
    {QUARTER_ROTOREFLECTION, {{1, 0, 1}}, 1},
    {SIXTH_ROTOREFLECTION, {{0, 0, 0}}, 1},
    {SIXTH_ROTOREFLECTION, {{1, 0, 0}}, 1},
};

const size_t searched_symmetry_count = LENGTH(searched_symmetries);
