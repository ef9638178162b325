/* Reads a binary STL file back and measures it, sharing no code with the library. */
#ifndef POLYA_TESTS_SHAPE_NAIVE_MESH_H
#define POLYA_TESTS_SHAPE_NAIVE_MESH_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    bool is_whole;    /* Its length is what its header says. */
    bool has_normals; /* Each triangle has an area, and the normal that its corners give. */
    bool is_closed;   /* Each edge is in exactly two triangles, once in each direction. */
    bool is_manifold; /* The triangles at each vertex make one fan. */
    size_t shells;
    /* Signed. Both are exact if the coordinates are small multiples of a power of two. */
    double six_volumes;
    double moments[3]; /* 24 times the integral of each coordinate. */
    float least[3], most[3];
} mesh_measures;

mesh_measures naive_mesh_measure(const char *bytes, size_t length);

/* Whether a whole file's solid has the point, which must lie under no edge. */
bool naive_mesh_contains(const char *bytes, double x, double y, double z);

#endif
