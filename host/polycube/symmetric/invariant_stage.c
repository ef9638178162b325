#include "polycube/symmetric/invariant_stage.h"

#include "base/array.h"
#include "polycube/symmetric/cell_groups.h"
#include "polycube/symmetric/growth_queues.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define INVARIANT_KEY "%s %02u"

typedef struct {
    pipeline queues;
    int cells;
    bool is_other_split;
    invariant_root *roots;
    size_t root_count, root_capacity;
    uint64_t unit_count;
} draft;

/* Each further orbit multiplies a root's shapes by about eight, and each step away from the axis
 * divides them. The digits follow suit, so that units cost alike. */
static uint32_t digit_bits(const draft *self, int order, int displacement)
{
    enum { WHOLE_LEVELS = 5 };
    const int digits = self->cells / order - WHOLE_LEVELS - displacement + self->is_other_split;
    return digits > 0 ? (uint32_t)digits * GROWTH_DIGIT : 0;
}

/* A root is the least cell of its orbit. A shape whose least displacement is d holds a path from a
 * cell to an image of it, and so d full orbits. It also spans the way from any cell to its image. */
static bool consider_root(draft *self, const symmetry *under, cell root)
{
    const int order = symmetry_classes[under->class_id].order;
    int displacement = INT_MAX;
    cell image = root;
    for (int power = 1; power < order; power++) {
        image = symmetry_apply(under, image);
        const int distance = cell_distance(image, root);
        if (distance >= self->cells || cell_word(image, ORIGIN_BYTE) < cell_word(root, ORIGIN_BYTE))
            return true;
        displacement = distance < displacement ? distance : displacement;
    }
    if (order * displacement > self->cells)
        return true;
    invariant_root *roots =
        array_reserve(self->roots, &self->root_capacity, self->root_count + 1, sizeof *roots);
    if (!roots)
        return false;
    self->roots = roots;
    const uint32_t bits = digit_bits(self, order, displacement);
    roots[self->root_count++] = (invariant_root){
        (uint32_t)self->unit_count, bits, cell_word(root, ORIGIN_BYTE), (uint32_t)displacement};
    self->unit_count += UINT64_C(1) << bits;
    return true;
}

static bool add_roots(draft *self, const symmetry *under)
{
    int limits[3];
    for (int axis = 0; axis < 3; axis++)
        limits[axis] =
            symmetry_classes[under->class_id].sliding_axes >> axis & 1 ? 0 : self->cells / 2 + 1;
    bool has_memory = true;
    for (int x = -limits[0]; x <= limits[0]; x++)
        for (int y = -limits[1]; y <= limits[1]; y++)
            for (int z = -limits[2]; z <= limits[2]; z++)
                has_memory = has_memory && consider_root(self, under, (cell){{x, y, z}});
    return has_memory;
}

/* Each searched symmetry is a group of tasks, which is empty if it is not needed. */
static bool add_groups(draft *self, burnside_terms needed)
{
    for (size_t i = 0; i < searched_symmetry_count; i++) {
        const symmetry *under = &searched_symmetries[i];
        const uint64_t before = self->unit_count;
        const bool is_needed =
            symmetry_classes[under->class_id].is_reflection ? needed.reflections : needed.rotations;
        if (is_needed && !add_roots(self, under))
            return false;
        pipeline_add_group(&self->queues, self->unit_count - before);
    }
    return true;
}

static void name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    snprintf(key, SUM_KEY_SIZE, INVARIANT_KEY,
             symmetry_classes[searched_symmetries[index / INVARIANT_ROWS].class_id].name,
             index % INVARIANT_ROWS);
}

static bool add_stage(plan *work, draft *self)
{
    const uint32_t cells = (uint32_t)self->cells;
    uint32_t queues[MOST_GROWN] = {0};
    for (uint32_t orbits = cells - 1; orbits > 0; orbits--)
        queues[orbits] = growth_add_queues(&self->queues, orbits, cells / 2);
    pool_layout layout = {.kernel = "count_invariant",
                          .table_bytes = sizeof(invariant_tables),
                          .name_total = name_total};
    const uint32_t groups = pool_reserve(&layout, searched_symmetry_count * sizeof(cell_group));
    const uint32_t roots = pool_reserve(&layout, self->root_count * sizeof *self->roots);
    invariant_tables *tables =
        pipeline_add_stage(work, "symmetric", &self->queues, INVARIANT_ROWS, layout);
    if (!tables || !cell_groups_prepare(tables))
        return false;
    memcpy(tables->queues, queues, sizeof queues);
    tables->most_cells = cells;
    tables->groups = groups;
    tables->roots = roots;
    tables->root_count = (uint32_t)self->root_count;
    for (size_t i = 0; i < self->root_count; i++)
        WRITABLE_TABLE_AT(invariant_root, tables, roots)[i] = self->roots[i];
    for (size_t i = 0; i < searched_symmetry_count; i++)
        cell_group_fill(WRITABLE_TABLE_AT(cell_group, tables, groups) + i, tables,
                        &searched_symmetries[i]);
    return true;
}

bool invariant_add_stage(plan *work, uint32_t cells, burnside_terms needed, bool is_other_split)
{
    draft self = {.cells = (int)cells, .is_other_split = is_other_split};
    const bool has_memory = add_groups(&self, needed) && add_stage(work, &self);
    free(self.roots);
    return has_memory;
}

void invariant_count(mpz_t count, const sums *total, symmetry_class_id id, uint32_t n)
{
    sums_get(count, total, INVARIANT_KEY, symmetry_classes[id].name, n);
}
