#include "polycube/checkerboard/additions.h"

#include "base/array.h"

#include <assert.h>

/* Adds times * y^power * factor to the sum, where y = 1 + x. */
static void add_multiple(addition *sum, addition of, int times, int power)
{
    assert(power >= 0);
    for (int pass = 0; pass < power; pass++)
        for (int i = MOST_TERMS_IN_X - 1; i > 0; i--)
            of.factor[i] += of.factor[i - 1];
    for (int i = 0; i < MOST_TERMS_IN_X; i++)
        sum->factor[i] += (uint64_t)times * of.factor[i];
    sum->degree = (uint32_t)larger(sum->degree, of.degree + (uint32_t)power);
}

static const addition NOTHING = {.factor = {1}};

/* From all choices of the shared whites, take those that leave one of the three cells apart. The
 * whites that the bearer comes to share are in its series already, as free ones. */
void additions_of_triangles(addition *all, const bipartite_lattice *in)
{
    for (uint32_t kind = 0; kind < in->triangle_kinds; kind++) {
        const uint32_t *of_two = in->triangles[kind].of_two;
        const int of_all = (int)in->triangles[kind].of_all;
        const int of_any_two = (int)(of_two[0] + of_two[1] + of_two[2]);
        const int gained = 2 * (int)in->face_count - 2 * of_any_two - 3 * of_all;
        all[kind] = (addition){.cells = 2};
        add_multiple(&all[kind], NOTHING, 1, gained + of_any_two + of_all);
        for (int side = 0; side < 3; side++)
            add_multiple(&all[kind], NOTHING, -1, gained + (int)of_two[side]);
        add_multiple(&all[kind], NOTHING, 2, gained);
    }
}

/* A leaf that shares s of its z whites multiplies by (y^s - 1) y^(z - 2s). */
void additions_of_leaves(addition *all, const bipartite_lattice *in, const search_level *level,
                         uint32_t size)
{
    all[0] = NOTHING;
    for (uint32_t code = 1; code < level->code_count; code++) {
        uint32_t kind = in->leaf_kinds - 1;
        while (code < level->code_steps[kind])
            kind--;
        const addition before = all[code - level->code_steps[kind]];
        const int shared = (int)in->whites_of_kind[kind];
        all[code] = (addition){.cells = before.cells + 1};
        add_multiple(&all[code], before, 1, (int)in->face_count - shared);
        add_multiple(&all[code], before, -1, (int)in->face_count - 2 * shared);
    }
    /* One cell and one leaf are a pair, which counts itself. */
    for (uint32_t kind = 0; size == 1 && kind < in->leaf_kinds; kind++)
        all[level->code_steps[kind]] = (addition){.cells = 1};
}
