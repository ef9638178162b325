#include "polycube/naive_animals.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
    int x[NAIVE_MOST_AXES];
} spot;

typedef struct {
    int from[4], sign[4];
    bool is_rotation;
} isometry;

typedef struct {
    naive_lattice lattice;
    int axes, most;
    spot bonds[2 * NAIVE_MOST_AXES];
    int bond_count;
    isometry group[384];
    int order;
    spot offered[2 * NAIVE_MOST_AXES * NAIVE_MOST_ANIMAL_CELLS + 1];
    spot shape[NAIVE_MOST_ANIMAL_CELLS];
    naive_animal_counts *counts;
} walk;

static bool is_point(const walk *self, spot at)
{
    const bool is_centered = ((at.x[0] ^ at.x[1]) & 1) == 0 && ((at.x[0] ^ at.x[2]) & 1) == 0;
    const int quarter = (at.x[0] + at.x[1] + at.x[2]) & 3;
    return self->lattice == ALL_POINTS ||
           (is_centered && (self->lattice == BODY_CENTERED_POINTS || quarter == 0 || quarter == 3));
}

static void list_bonds(walk *self, spot bond, int axis, int square)
{
    if (axis == self->axes && square == (self->lattice == ALL_POINTS ? 1 : 3))
        self->bonds[self->bond_count++] = bond;
    for (int step = -1; axis < self->axes && step <= 1; step++) {
        bond.x[axis] = step;
        list_bonds(self, bond, axis + 1, square + step * step);
    }
}

static void list_group(walk *self, isometry made, int axis)
{
    if (axis == self->axes)
        self->group[self->order++] = made;
    for (int other = axis; other < self->axes; other++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            isometry next = made;
            next.from[axis] = made.from[other];
            next.from[other] = made.from[axis];
            next.sign[axis] = sign;
            next.is_rotation ^= (other != axis) ^ (sign < 0);
            list_group(self, next, axis + 1);
        }
    }
}

static bool holds(const spot *spots, int count, spot wanted)
{
    for (int i = 0; i < count; i++)
        if (spots[i].x[0] == wanted.x[0] && memcmp(&spots[i], &wanted, sizeof wanted) == 0)
            return true;
    return false;
}

static bool keeps(const walk *self, const isometry *by, const spot *centered, int size)
{
    for (int i = 0; i < size; i++) {
        spot image = {{0}};
        for (int axis = 0; axis < self->axes; axis++)
            image.x[axis] = by->sign[axis] * centered[i].x[by->from[axis]];
        if (!holds(centered, size, image))
            return false;
    }
    return true;
}

/* For now the one-sided and achiral counts sum the rotations and reflections that keep a shape. */
static void count_shape(walk *self, int size)
{
    naive_animal_counts *counts = &self->counts[size];
    spot centered[NAIVE_MOST_ANIMAL_CELLS] = {{{0}}};
    unsigned spanned = 0;
    for (int axis = 0; axis < self->axes; axis++) {
        int sum = 0;
        for (int i = 0; i < size; i++)
            sum += self->shape[i].x[axis];
        for (int i = 0; i < size; i++) {
            centered[i].x[axis] = size * self->shape[i].x[axis] - sum;
            spanned |= (unsigned)(centered[i].x[axis] != 0) << axis;
        }
    }
    counts->kinds[0]++;
    counts->proper[__builtin_popcount(spanned)] += (spanned & (spanned + 1)) == 0;
    for (int g = 0; g < self->order; g++)
        counts->kinds[self->group[g].is_rotation ? 1 : 3] +=
            keeps(self, &self->group[g], centered, size);
}

static bool follows(spot a, spot b)
{
    int axis = 0;
    while (axis + 1 < NAIVE_MOST_AXES && a.x[axis] == b.x[axis])
        axis++;
    return a.x[axis] > b.x[axis];
}

static void extend(walk *self, int size, int next, int end)
{
    for (; next < end; next++) {
        self->shape[size] = self->offered[next];
        count_shape(self, size + 1);
        if (size + 1 == self->most)
            continue;
        int longer = end;
        for (int i = 0; i < self->bond_count; i++) {
            spot beside = self->shape[size];
            for (int axis = 0; axis < self->axes; axis++)
                beside.x[axis] += self->bonds[i].x[axis];
            if (is_point(self, beside) && follows(beside, self->offered[0]) &&
                !holds(self->offered, longer, beside))
                self->offered[longer++] = beside;
        }
        extend(self, size + 1, next + 1, longer);
    }
}

void naive_animals(naive_animal_counts *counts, naive_lattice lattice, int axes, int cells)
{
    memset(counts, 0, (size_t)(cells + 1) * sizeof *counts);
    walk self = {.lattice = lattice, .axes = axes, .most = cells, .counts = counts};
    list_bonds(&self, (spot){{0}}, 0, 0);
    if (axes <= 4)
        list_group(&self, (isometry){.from = {0, 1, 2, 3}, .is_rotation = true}, 0);
    extend(&self, 0, 0, 1);
    if (lattice == DIAMOND_POINTS) {
        self.offered[0] = (spot){{1, 1, 1}};
        extend(&self, 0, 0, 1);
    }
    /* A point stands for both kinds of cell of diamond, and half of the turns swap those. */
    const uint64_t half = (uint64_t)self.order / 2;
    for (int n = 1; half > 0 && n <= cells; n++) {
        uint64_t *kinds = counts[n].kinds;
        const uint64_t repeats = lattice == DIAMOND_POINTS && n == 1 ? 2 : 1;
        kinds[1] /= half * repeats;
        kinds[3] /= half * repeats;
        kinds[2] = (kinds[1] + kinds[3]) / 2;
    }
}
