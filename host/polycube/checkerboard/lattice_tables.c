#include "polycube/checkerboard/lattice_tables.h"

#include "base/array.h"
#include "polycube/checkerboard/key_form.h"

#include <assert.h>
#include <stdlib.h>

static void add_site(uint32_t *words, size_t word_stride, uint32_t step)
{
    const uint32_t direction = direction_of_step(step);
    words[direction / 32 * word_stride] |= 1U << direction % 32;
}

static void fill_steps(lattice_tables *tables, const bipartite_lattice *in)
{
    for (uint32_t i = 0; i < in->step_count; i++) {
        const lattice_vector step = in->steps[i];
        const uint32_t direction = direction_of_step(i);
        for (uint32_t word = 0; word < MAX_CELL_WORDS; word++)
            tables->steps[word][direction] = vector_word(step, word, 0);
        add_site(tables->all_sites, 1, i);
        add_site(tables->sites_of_kind[bipartite_leaf_kind(in, step)], 1, i);
        for (uint32_t j = 0; j < i; j++)
            if (bipartite_reaches(in, vector_plus(step, -1, in->steps[j])))
                add_site(
                    tables->triangles[bipartite_triangle_kind(in, step, in->steps[j])][direction],
                    1, j);

        const uint32_t slot = key_slot(tables->form, tables->touch_slots, step);
        WRITABLE_TABLE_AT(uint32_t, tables, faces)
        [slot] = bipartite_shared_faces(in, step) | bipartite_shared_faces(in, in->steps[i ^ 1])
                                                        << 16;
        add_site(WRITABLE_TABLE_AT(uint32_t, tables, fills) + slot, tables->touch_slots, i);
    }
}

static void add_sites_hit(uint32_t *words, size_t word_stride, const bipartite_lattice *in,
                          lattice_vector other)
{
    for (uint32_t i = 0; i < in->step_count; i++)
        if (bipartite_reaches(in, vector_plus(other, -1, in->steps[i])))
            add_site(words, word_stride, i);
}

static void fill_near(lattice_tables *tables, const bipartite_lattice *in, lattice_vector other)
{
    assert((bipartite_reaches(in, other)) == (bipartite_shared_faces(in, other) != 0));
    const size_t directions = (size_t)32 * bipartite_site_words(in);
    const size_t slot = key_slot(tables->form, tables->near_slots, other);
    add_sites_hit(WRITABLE_TABLE_AT(uint32_t, tables, hits) + slot, tables->near_slots, in, other);
    uint32_t *conflicts = WRITABLE_TABLE_AT(uint32_t, tables, conflicts) + slot * directions;
    for (uint32_t i = 0; i < in->step_count; i++)
        add_sites_hit(conflicts + direction_of_step(i), tables->near_slots * directions, in,
                      vector_plus(other, 1, in->steps[i]));
}

static uint32_t append_words(size_t *bytes, size_t words)
{
    *bytes += words * sizeof(uint32_t);
    return (uint32_t)(*bytes - words * sizeof(uint32_t));
}

static void lay_out(lattice_tables *header, size_t *bytes, size_t site_words)
{
    *bytes = sizeof *header;
    header->faces = append_words(bytes, header->touch_slots);
    header->fills = append_words(bytes, site_words * header->touch_slots);
    header->hits = append_words(bytes, site_words * header->near_slots);
    header->conflicts = append_words(bytes, site_words * header->near_slots * 32 * site_words);
}

lattice_tables *lattice_tables_new(size_t *bytes, const bipartite_lattice *in)
{
    lattice_tables header = {.face_count = in->face_count,
                             .touch_distance = in->touch_distance,
                             .touch_on_one_axis = in->touch_on_one_axis,
                             .near_distance = 3 * in->touch_distance,
                             .triangle_kinds = in->triangle_kinds};
    size_t count = 0;
    lattice_vector *near =
        key_vectors_within(&count, in->steps, in->step_count, header.near_distance);
    header.touch_slots = key_form_refine(header.form, 1, in->steps, in->step_count);
    if (near && header.touch_slots > 0)
        header.near_slots = key_form_refine(header.form, header.touch_slots, near, count);
    lay_out(&header, bytes, bipartite_site_words(in));

    lattice_tables *tables = near && header.near_slots > 0 ? calloc(1, *bytes) : NULL;
    if (tables) {
        *tables = header;
        fill_steps(tables, in);
        for (size_t i = 0; i < count; i++)
            fill_near(tables, in, near[i]);
    }
    free(near);
    return tables;
}
