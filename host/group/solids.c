/* Three mirrors generate a solid's symmetries, and their products its rotations. The vertices are
 * the images of one. An edge or a face is the set of vertices that lie furthest in some direction,
 * and the others of its kind are the images of that set. */
#include "group/solids.h"

#include <math.h>
#include <stdlib.h>

#define PHI 1.618033988749895 /* The golden ratio. */

enum { MIRRORS = 3, MAX_KINDS = 2 };

/* By their normals. */
static const solid_vector TETRAHEDRAL[MIRRORS] = {{{1, -1, 0}}, {{0, 1, -1}}, {{1, 1, 0}}};
static const solid_vector OCTAHEDRAL[MIRRORS] = {{{1, -1, 0}}, {{0, 1, -1}}, {{0, 0, 1}}};
static const solid_vector ICOSAHEDRAL[MIRRORS] = {{{1, 0, 0}}, {{0, 1, 0}}, {{1, 1 + PHI, PHI}}};

static const struct {
    const char *name;
    const solid_vector *mirrors;
    /* A vertex, and directions to an edge and to a face. A second kind may follow each. */
    solid_vector toward[SOLID_PART_COUNT][MAX_KINDS];
} SOLIDS[SOLID_COUNT] = {
    {"tetrahedron", TETRAHEDRAL, {{{{1, 1, 1}}}, {{{1, 0, 0}}}, {{{-1, -1, -1}}}}},
    {"cube", OCTAHEDRAL, {{{{1, 1, 1}}}, {{{1, 1, 0}}}, {{{1, 0, 0}}}}},
    {"octahedron", OCTAHEDRAL, {{{{1, 0, 0}}}, {{{1, 1, 0}}}, {{{1, 1, 1}}}}},
    {"dodecahedron", ICOSAHEDRAL, {{{{1, 1, 1}}}, {{{0, 0, 1}}}, {{{0, 1, PHI}}}}},
    {"icosahedron", ICOSAHEDRAL, {{{{0, 1, PHI}}}, {{{0, 0, 1}}}, {{{1, 1, 1}}}}},
    {"c60",
     ICOSAHEDRAL,
     {{{{0, 1, 3 * PHI}}}, {{{0, 0, 1}}, {{PHI, 3, 1 + 5 * PHI}}}, {{{0, 1, PHI}}, {{1, 1, 1}}}}},
};

const char *const solid_part_names[SOLID_PART_COUNT] = {"vertices", "edges", "faces"};

const char *solid_name(size_t solid)
{
    return SOLIDS[solid].name;
}

static double dot(solid_vector a, solid_vector b)
{
    return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

static int compare_vectors(const void *left, const void *right)
{
    for (size_t axis = 0; axis < 3; axis++) {
        const double excess =
            ((const solid_vector *)left)->at[axis] - ((const solid_vector *)right)->at[axis];
        if (fabs(excess) > SOLID_TOLERANCE)
            return excess > 0 ? 1 : -1;
    }
    return 0;
}

/* The number of a vertex's mirror image, which is added if it is new. */
static uint16_t reflect_vertex(solid_model *model, uint32_t vertex, solid_vector normal)
{
    solid_vector image = model->vertices[vertex];
    const double shift = 2 * dot(image, normal) / dot(normal, normal);
    for (size_t axis = 0; axis < 3; axis++)
        image.at[axis] -= shift * normal.at[axis];
    uint16_t found = 0;
    while (found < model->vertex_count && compare_vectors(&model->vertices[found], &image) != 0)
        found++;
    if (found == model->vertex_count)
        model->vertices[model->vertex_count++] = image;
    return found;
}

static void reflect_vertices(solid_model *model, const solid_vector *mirrors)
{
    for (uint32_t vertex = 0; vertex < model->vertex_count; vertex++)
        for (size_t i = 0; i < MIRRORS; i++)
            model->mirrors[i][vertex] = reflect_vertex(model, vertex, mirrors[i]);
}

/* The number of a point's mirror image, which is added if it is new. */
static uint16_t reflect_point(solid_model *model, uint32_t point, size_t mirror)
{
    uint64_t image = 0;
    for (uint32_t vertex = 0; vertex < model->vertex_count; vertex++)
        image |= (model->points[point] >> vertex & 1) << model->mirrors[mirror][vertex];
    uint16_t found = 0;
    while (found < model->point_count && model->points[found] != image)
        found++;
    if (found == model->point_count)
        model->points[model->point_count++] = image;
    return found;
}

static uint64_t furthest_vertices(const solid_model *model, solid_vector direction)
{
    double most = 0;
    for (uint32_t vertex = 0; vertex < model->vertex_count; vertex++)
        most = fmax(most, dot(model->vertices[vertex], direction));
    uint64_t set = 0;
    for (uint32_t vertex = 0; vertex < model->vertex_count; vertex++)
        set |= (uint64_t)(dot(model->vertices[vertex], direction) > most - SOLID_TOLERANCE)
               << vertex;
    return set;
}

/* The set with the least vertex that the other lacks comes first. */
static int compare_sets(const void *left, const void *right)
{
    const uint64_t set = *(const uint64_t *)left;
    const uint64_t difference = set ^ *(const uint64_t *)right;
    return set & difference & -difference ? -1 : difference != 0;
}

static void build_model(solid_model *model, size_t solid, solid_part part)
{
    *model =
        (solid_model){.vertex_count = 1, .vertices = {SOLIDS[solid].toward[SOLID_VERTICES][0]}};
    reflect_vertices(model, SOLIDS[solid].mirrors);
    qsort(model->vertices, model->vertex_count, sizeof *model->vertices, compare_vectors);
    reflect_vertices(model, SOLIDS[solid].mirrors);

    const solid_vector *toward = SOLIDS[solid].toward[part];
    for (size_t kind = 0; kind < MAX_KINDS && dot(toward[kind], toward[kind]) > 0; kind++)
        model->points[model->point_count++] = furthest_vertices(model, toward[kind]);
    for (uint32_t point = 0; point < model->point_count; point++)
        for (size_t i = 0; i < MIRRORS; i++)
            reflect_point(model, point, i);
    qsort(model->points, model->point_count, sizeof *model->points, compare_sets);
}

polya_status solid_group(fault *why, polya_group **group, size_t solid, solid_part part,
                         bool only_rotations)
{
    solid_model model;
    build_model(&model, solid, part);
    permutations *list = NULL;
    polya_status status = permutations_new(why, &list, model.point_count, MIRRORS - only_rotations);
    for (size_t i = 0; status == POLYA_OK && i < list->count; i++) {
        for (uint32_t point = 0; point < list->degree; point++) {
            const uint16_t image = reflect_point(&model, point, i);
            permutation_at(list, i)[point] =
                only_rotations ? reflect_point(&model, image, i + 1) : image;
        }
    }
    if (status == POLYA_OK)
        status = group_new_generated(why, group, list, NULL);
    if (status == POLYA_OK)
        (*group)->solid = 1 + (uint32_t)solid * SOLID_PART_COUNT + part;
    return status;
}

void solid_model_of(solid_model *model, const polya_group *group)
{
    build_model(model, (group->solid - 1) / SOLID_PART_COUNT,
                (solid_part)((group->solid - 1) % SOLID_PART_COUNT));
}
