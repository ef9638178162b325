#include "shape/naive_mesh.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* A side of a triangle, and the corner opposite. Corners count as one only if their bits agree. */
typedef struct {
    uint32_t from[3], to[3], third[3];
    bool is_in_fan, is_in_shell;
} edge;

typedef struct {
    edge *edges;
    size_t count;
} mesh;

static uint32_t word_at(const char *bytes)
{
    const uint8_t *at = (const uint8_t *)bytes;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static int compare_edges(const void *left, const void *right)
{
    return memcmp(left, right, offsetof(edge, third));
}

static edge *find_edge(mesh in, const uint32_t *from, const uint32_t *to)
{
    edge wanted = {0};
    memcpy(wanted.from, from, sizeof wanted.from);
    memcpy(wanted.to, to, sizeof wanted.to);
    return bsearch(&wanted, in.edges, in.count, sizeof wanted, compare_edges);
}

static void add_triangle(mesh_measures *sums, edge *edges, const char *bytes)
{
    uint32_t words[4][3];
    float numbers[4][3];
    for (size_t i = 0; i < 12; i++)
        words[i / 3][i % 3] = word_at(bytes + 4 * i);
    memcpy(numbers, words, sizeof numbers);
    for (int i = 0; i < 3; i++) {
        memcpy(edges[i].from, words[1 + i], sizeof edges->from);
        memcpy(edges[i].to, words[1 + (i + 1) % 3], sizeof edges->to);
        memcpy(edges[i].third, words[1 + (i + 2) % 3], sizeof edges->third);
    }
    const float *a = numbers[1], *b = numbers[2], *c = numbers[3];
    double cross[3];
    double volume = 0;
    for (int i = 0; i < 3; i++) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        cross[i] = ((double)b[j] - a[j]) * (c[k] - a[k]) - ((double)b[k] - a[k]) * (c[j] - a[j]);
        volume += cross[i] * a[i];
    }
    const double area = fabs(cross[0]) + fabs(cross[1]) + fabs(cross[2]);
    sums->six_volumes += volume;
    for (int i = 0; i < 3; i++) {
        sums->has_normals &= area > 0 && cross[i] == area * numbers[0][i];
        sums->moments[i] += volume * ((double)a[i] + b[i] + c[i]);
        sums->least[i] = fminf(sums->least[i], a[i]);
        sums->most[i] = fmaxf(sums->most[i], a[i]);
    }
}

/* Goes round each vertex from its first edge. Any edge of it that this misses is in another fan. */
static bool has_single_fans(mesh in)
{
    for (size_t i = 0; i < in.count; i++) {
        edge *first = &in.edges[i];
        if (i > 0 && !first->is_in_fan && !memcmp(first[-1].from, first->from, sizeof first->from))
            return false;
        for (edge *next = first; !next->is_in_fan; next = find_edge(in, next->from, next->third))
            next->is_in_fan = true;
    }
    return true;
}

static size_t count_shells(mesh in)
{
    size_t *waiting = calloc(2 * in.count + 1, sizeof *waiting);
    size_t shells = 0;
    for (size_t i = 0; waiting && i < in.count; i++) {
        shells += !in.edges[i].is_in_shell;
        waiting[0] = i;
        for (size_t count = 1; count > 0;) {
            edge *next = &in.edges[waiting[--count]];
            if (next->is_in_shell)
                continue;
            next->is_in_shell = true;
            waiting[count++] = (size_t)(find_edge(in, next->to, next->from) - in.edges);
            waiting[count++] = (size_t)(find_edge(in, next->to, next->third) - in.edges);
        }
    }
    free(waiting);
    return shells;
}

mesh_measures naive_mesh_measure(const char *bytes, size_t length)
{
    const size_t triangles = length >= 84 ? word_at(bytes + 80) : 0;
    if (triangles == 0 || length != 84 + 50 * triangles || memcmp(bytes, "solid", 5) == 0)
        return (mesh_measures){0};
    const mesh read = {calloc(3 * triangles, sizeof(edge)), 3 * triangles};
    if (!read.edges)
        return (mesh_measures){0};
    mesh_measures found = {.is_whole = true,
                           .has_normals = true,
                           .is_closed = true,
                           .least = {INFINITY, INFINITY, INFINITY}};
    for (size_t i = 0; i < triangles; i++)
        add_triangle(&found, read.edges + 3 * i, bytes + 84 + 50 * i);
    qsort(read.edges, read.count, sizeof(edge), compare_edges);
    for (size_t i = 0; i < read.count; i++)
        found.is_closed &= find_edge(read, read.edges[i].to, read.edges[i].from) &&
                           (i == 0 || compare_edges(&read.edges[i - 1], &read.edges[i]) != 0);
    found.is_manifold = found.is_closed && has_single_fans(read);
    found.shells = found.is_closed ? count_shells(read) : 0;
    free(read.edges);
    return found;
}

/* A ray that goes up from inside meets an odd number of level triangles. */
bool naive_mesh_contains(const char *bytes, double x, double y, double z)
{
    bool is_inside = false;
    for (size_t i = 0; i < word_at(bytes + 80); i++) {
        uint32_t words[9];
        float corners[3][3];
        for (size_t j = 0; j < 9; j++)
            words[j] = word_at(bytes + 96 + 50 * i + 4 * j);
        memcpy(corners, words, sizeof corners);
        int turns = 0;
        for (int j = 0; j < 3; j++) {
            const float *a = corners[j], *b = corners[(j + 1) % 3];
            const double side = (a[0] - x) * (b[1] - y) - (a[1] - y) * (b[0] - x);
            turns += (side > 0) - (side < 0);
        }
        is_inside ^= abs(turns) == 3 && corners[0][2] > z;
    }
    return is_inside;
}
