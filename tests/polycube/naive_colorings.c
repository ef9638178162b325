#include "polycube/naive_colorings.h"

#include <string.h>

typedef struct {
    const bipartite_lattice *lattice;
    uint32_t most;
    struct {
        lattice_vector at;
        bool is_black;
    } offered[NAIVE_MOST_COLORED * MAX_FACES + 1];
    naive_table rooted; /* The animals that hold the black origin. */
} walk;

static uint32_t offer_neighbors(walk *self, uint32_t of, uint32_t end)
{
    for (uint32_t face = 0; face < self->lattice->face_count; face++) {
        const lattice_vector next = vector_plus(
            self->offered[of].at, self->offered[of].is_black ? 1 : -1, self->lattice->faces[face]);
        uint32_t known = 0;
        while (known < end && memcmp(&self->offered[known].at, &next, sizeof next) != 0)
            known++;
        if (known == end) {
            self->offered[end].at = next;
            self->offered[end++].is_black = !self->offered[of].is_black;
        }
    }
    return end;
}

static void extend(walk *self, uint32_t next, uint32_t end, uint32_t blacks, uint32_t whites)
{
    for (; next < end; next++) {
        const bool is_black = self->offered[next].is_black;
        self->rooted.of[blacks + is_black][whites + !is_black]++;
        if (blacks + whites + 1 < self->most)
            extend(self, next + 1, offer_neighbors(self, next, end), blacks + is_black,
                   whites + !is_black);
    }
}

naive_table naive_colorings(const bipartite_lattice *in, uint32_t cells)
{
    walk self = {.lattice = in, .most = cells, .offered = {{.is_black = true}}};
    extend(&self, 0, 1, 0, 0);
    for (uint32_t blacks = 1; blacks <= cells; blacks++)
        for (uint32_t whites = 0; whites <= cells; whites++)
            self.rooted.of[blacks][whites] /= blacks;
    return self.rooted;
}
