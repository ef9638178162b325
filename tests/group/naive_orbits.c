#include "group/naive_orbits.h"

#include <stdbool.h>
#include <stdlib.h>

enum { MAX_POINTS = 32 };

/* A colouring is a number in base `colors`, with a digit for each point. */
typedef struct {
    const uint32_t *images;
    size_t generators;
    uint32_t degree, colors;
    uint64_t places[MAX_POINTS + 1];
    bool *is_seen;
    uint64_t *stack;
} flood;

static flood flood_open(const uint32_t *images, size_t generators, uint32_t degree, uint32_t colors)
{
    flood self = {images, generators, degree, colors, {1}, NULL, NULL};
    for (uint32_t point = 0; point < degree; point++)
        self.places[point + 1] = self.places[point] * colors;
    self.is_seen = calloc(self.places[degree], sizeof *self.is_seen);
    self.stack = calloc(self.places[degree], sizeof *self.stack);
    if (!self.is_seen || !self.stack)
        abort();
    return self;
}

static uint64_t orbit_size(flood *self, uint64_t start)
{
    size_t size = 0;
    self->stack[size++] = start;
    self->is_seen[start] = true;
    for (size_t next = 0; next < size; next++) {
        for (size_t g = 0; g < self->generators; g++) {
            uint64_t image = 0;
            for (uint32_t point = 0; point < self->degree; point++)
                image += self->stack[next] / self->places[point] % self->colors *
                         self->places[self->images[g * self->degree + point]];
            if (!self->is_seen[image])
                self->stack[size++] = image;
            self->is_seen[image] = true;
        }
    }
    return size;
}

uint64_t naive_orbit_count(const uint32_t *images, size_t generators, uint32_t degree,
                           uint32_t colors)
{
    flood self = flood_open(images, generators, degree, colors);
    uint64_t orbits = 0;
    for (uint64_t coloring = 0; coloring < self.places[degree]; coloring++)
        orbits += !self.is_seen[coloring] && orbit_size(&self, coloring) > 0;
    free(self.is_seen);
    free(self.stack);
    return orbits;
}

/* Only the identity keeps a colouring whose colours all differ. */
uint64_t naive_order(const uint32_t *images, size_t generators, uint32_t degree)
{
    flood self = flood_open(images, generators, degree, degree);
    uint64_t all_different = 0;
    for (uint32_t point = 0; point < degree; point++)
        all_different += point * self.places[point];
    const uint64_t order = orbit_size(&self, all_different);
    free(self.is_seen);
    free(self.stack);
    return order;
}
