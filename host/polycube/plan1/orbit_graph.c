#include "polycube/plan1/orbit_graph.h"

#include <assert.h>
#include <limits.h>

/* No coordinate of a symmetric polycube, or of a cell beside it, is farther from zero. */
enum { REACH = 31, SIDE = 2 * REACH + 1 };

/* What is known of the orbit that each cell represents. */
typedef struct {
    uint16_t number; /* In the graph, or 0. */
    uint8_t cost;    /* The fewest cells of a shape that holds a root and this orbit. */
} orbit_entry;

typedef struct {
    orbit_graph *graph;
    const symmetry *under;
    int order;
    int max_cells;
    orbit_entry *by_cell;
} builder;

static orbit_entry *entry_of(const builder *self, cell representative)
{
    size_t index = 0;
    for (int axis = 0; axis < 3; axis++) {
        assert(abs(representative.at[axis]) <= REACH);
        index = index * SIDE + (size_t)(representative.at[axis] + REACH);
    }
    return &self->by_cell[index];
}

/* `turns` receives the power of the symmetry that takes the representative to `member`. */
static graph_orbit orbit_of(const builder *self, int *turns, cell member)
{
    graph_orbit orbit = {member, INT_MAX, self->order, false};
    *turns = 0;
    cell image = member;
    for (int power = 1; power < self->order; power++) {
        image = symmetry_apply(self->under, image);
        const int distance = cell_distance(image, member);
        if (distance < orbit.displacement)
            orbit.displacement = distance;
        if (distance == 0 && power < orbit.size)
            orbit.size = power;
        if (cell_compare(image, orbit.representative) < 0) {
            orbit.representative = image;
            *turns = self->order - power;
        }
    }
    return orbit;
}

static void reach(builder *self, graph_orbit orbit, int cost)
{
    orbit_entry *entry = entry_of(self, orbit.representative);
    if (cost > self->max_cells || (entry->number != 0 && entry->cost <= cost))
        return;
    entry->cost = (uint8_t)cost;
    if (entry->number == 0) {
        assert(self->graph->count < MAX_ORBITS);
        entry->number = (uint16_t)self->graph->count;
        self->graph->orbits[self->graph->count++] = orbit;
    }
}

/* A shape whose least displacement is d holds a path from a cell to an image of it, and so d
 * orbits of full size. It also spans the distance from any cell to its image. */
static void consider_root(builder *self, cell candidate)
{
    const int span = cell_distance(candidate, symmetry_apply(self->under, candidate));
    if (span >= self->max_cells)
        return;
    int turns = 0;
    graph_orbit orbit = orbit_of(self, &turns, candidate);
    orbit.is_root = true;
    if (cell_compare(orbit.representative, candidate) == 0 &&
        self->order * orbit.displacement <= self->max_cells)
        reach(self, orbit, orbit.size);
}

static void find_roots(builder *self)
{
    const unsigned sliding = symmetry_classes[self->under->class_id].sliding_axes;
    int limits[3];
    for (int axis = 0; axis < 3; axis++)
        limits[axis] = sliding >> axis & 1 ? 0 : self->max_cells / 2 + 1;
    for (int x = -limits[0]; x <= limits[0]; x++)
        for (int y = -limits[1]; y <= limits[1]; y++)
            for (int z = -limits[2]; z <= limits[2]; z++)
                consider_root(self, (cell){{x, y, z}});
}

/* Dijkstra's search, with one pass for each cost. */
static void spread(builder *self)
{
    for (int cost = 1; cost < self->max_cells; cost++) {
        for (size_t i = 1; i < self->graph->count; i++) {
            const cell from = self->graph->orbits[i].representative;
            for (int face = 0; face < 6 && entry_of(self, from)->cost == cost; face++) {
                int turns = 0;
                const graph_orbit next = orbit_of(self, &turns, cell_across(from, face));
                reach(self, next, cost + next.size);
            }
        }
    }
}

static int compare_orbits(const void *left, const void *right)
{
    const graph_orbit *a = left;
    const graph_orbit *b = right;
    if (a->displacement != b->displacement)
        return a->displacement < b->displacement ? -1 : 1;
    return cell_compare(a->representative, b->representative);
}

static cell_orbit encode(const builder *self, const graph_orbit *orbit, bool reverses_faces)
{
    cell_orbit encoded = {.size = (uint8_t)orbit->size};
    const cell image = symmetry_apply(self->under, orbit->representative);
    for (int axis = 0; axis < 3; axis++) {
        encoded.positions[0][axis] = (int8_t)orbit->representative.at[axis];
        encoded.positions[1][axis] = (int8_t)image.at[axis];
    }
    for (int face = 0; face < 6; face++) {
        int turns = 0;
        const graph_orbit next = orbit_of(
            self, &turns, cell_across(orbit->representative, reverses_faces ? 5 - face : face));
        const int number = entry_of(self, next.representative)->number;
        encoded.neighbours[face] = (uint16_t)(number << TURN_BITS | turns);
        if (next.size == 1) {
            assert(encoded.singles[1] == 0);
            encoded.singles[encoded.singles[0] != 0] = (uint16_t)number;
        }
        for (int earlier = 0; number != 0 && earlier < face; earlier++)
            if (encoded.neighbours[earlier] >> TURN_BITS == number)
                encoded.twin_faces |= (uint8_t)(1 << face);
    }
    return encoded;
}

bool plan1_orbit_graph_build(orbit_graph *graph, const symmetry *under, int max_cells,
                             bool reverses_faces)
{
    builder self = {graph, under, symmetry_classes[under->class_id].order, max_cells,
                    calloc((size_t)SIDE * SIDE * SIDE, sizeof(orbit_entry))};
    if (!self.by_cell)
        return false;
    graph->count = 1;
    graph->encoded[0] = (cell_orbit){0};
    find_roots(&self);
    spread(&self);

    qsort(graph->orbits + 1, graph->count - 1, sizeof(graph_orbit), compare_orbits);
    for (size_t i = 1; i < graph->count; i++)
        entry_of(&self, graph->orbits[i].representative)->number = (uint16_t)i;
    for (size_t i = 1; i < graph->count; i++)
        graph->encoded[i] = encode(&self, &graph->orbits[i], reverses_faces);
    free(self.by_cell);
    return true;
}
