#include "polycube/symmetric/kept_shapes.h"

#include "polycube/checkerboard/fixed_stage.h"
#include "polycube/symmetric/halves_stage.h"
#include "polycube/symmetric/invariant_stage.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define PLACEMENT_KEY "placement %02u %02u"

enum { TRIVIAL_CLASS = 0 };

static void free_subject(void *subject)
{
    kept_shapes *self = subject;
    free(self->group);
    free(self);
}

kept_shapes *kept_shapes_new(plan *work, const cell_lattice *in, bool has_all_subgroups)
{
    kept_shapes *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    work->subject = self;
    work->free_subject = free_subject;
    self->group = point_group_new(in);
    if (!self->group)
        return NULL;
    (has_all_subgroups ? classes_of_all_subgroups : classes_of_cyclic_subgroups)(&self->classes,
                                                                                 self->group);
    return self;
}

static bool is_wanted(const kept_shapes *self, uint32_t number)
{
    return self->wanted >> number & 1;
}

/* The mirrors of the square lattice and of diamond hold only chains of cells, and so few shapes. */
static uint32_t mirror_for_halves(const point_group *in, const placement *placed)
{
    if (in->lattice.axes < 3 || in->lattice.family == POLYA_LATTICE_DIAMOND ||
        !placement_is_cell_mirror(in, placed))
        return 0;
    return turn_permutes_axes(&in->maps[placed->turns.turns[1]].turn, in->lattice.axes)
               ? OF_EDGE_MIRROR
               : OF_FACE_MIRROR;
}

/* Returns the set of the mirrors that are left to the halves. */
static uint32_t sort_placements(kept_shapes *self, placement searched[MAX_TASK_GROUPS])
{
    uint32_t count = 0;
    uint32_t mirrors = 0;
    for (uint32_t number = TRIVIAL_CLASS + 1; number < self->classes.count; number++) {
        placement found[MOST_PLACEMENTS];
        const uint32_t found_count =
            is_wanted(self, number)
                ? placements_list(found, self->group, &self->classes.of[number].example)
                : 0;
        for (uint32_t i = 0; i < found_count; i++) {
            const uint32_t mirror = mirror_for_halves(self->group, &found[i]);
            assert(count < MAX_TASK_GROUPS && !(mirror & mirrors));
            assert(!mirror || found[i].copies == 1);
            self->mirrors[number] |= mirror;
            mirrors |= mirror;
            if (!mirror)
                searched[count++] = found[i];
        }
        self->first_placement[number + 1] = count;
    }
    return mirrors;
}

static void name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    snprintf(key, SUM_KEY_SIZE, PLACEMENT_KEY, index / INVARIANT_ROWS, index % INVARIANT_ROWS);
}

bool kept_shapes_add_stages(plan *work, kept_shapes *self, uint64_t wanted, uint32_t cells,
                            bool is_other_split)
{
    placement *searched = malloc(MAX_TASK_GROUPS * sizeof *searched);
    if (!searched)
        return false;
    const bipartite_lattice in = lattice_bipartite(&self->group->lattice);
    self->fixed = fixed_colorings(&in);
    self->largest = fixed_largest(&in, cells);
    self->wanted = wanted;
    self->cells = cells;
    const uint32_t mirrors = sort_placements(self, searched);
    const invariant_request rest = {.whole = self->group,
                                    .placements = searched,
                                    .count = self->first_placement[self->classes.count],
                                    .cells = cells,
                                    .is_guided = true,
                                    .is_other_split = is_other_split,
                                    .name_total = name_total};
    const bool has_memory =
        (!is_wanted(self, TRIVIAL_CLASS) ||
         fixed_add_stage(work, &in, fixed_split_for(&in, cells, is_other_split))) &&
        (mirrors == 0 || halves_add_stage(work, &in, mirrors, cells, is_other_split)) &&
        (rest.count == 0 || invariant_add_stage(work, &rest));
    free(searched);
    return has_memory;
}

polya_status kept_shapes_check(fault *why, const kept_shapes *self, const sums *total)
{
    polya_status status = POLYA_OK;
    if (is_wanted(self, TRIVIAL_CLASS))
        status = colorings_check(why, self->fixed, total, self->largest);
    for (uint32_t number = 0; status == POLYA_OK && number < self->classes.count; number++)
        if (self->mirrors[number])
            status = colorings_check(why, halves_colorings(self->mirrors[number] == OF_EDGE_MIRROR),
                                     total, halves_largest(self->cells));
    return status;
}

void kept_shapes_count(mpz_t count, const kept_shapes *self, const sums *total, uint32_t number,
                       uint32_t n)
{
    assert(is_wanted(self, number));
    mpz_set_ui(count, 0);
    if (number == TRIVIAL_CLASS)
        colorings_count_shapes(count, self->fixed, total, n);
    if (self->mirrors[number])
        colorings_count_shapes(count, halves_colorings(self->mirrors[number] == OF_EDGE_MIRROR),
                               total, n);
    mpz_t placed;
    mpz_init(placed);
    for (uint32_t i = self->first_placement[number]; i < self->first_placement[number + 1]; i++) {
        sums_get(placed, total, PLACEMENT_KEY, i, n);
        mpz_add(count, count, placed);
    }
    mpz_clear(placed);
}

uint64_t kept_shapes_needed(const kept_shapes *self, burnside_terms needed)
{
    uint64_t wanted = (uint64_t)needed.identity << TRIVIAL_CLASS;
    for (uint32_t number = TRIVIAL_CLASS + 1; number < self->classes.count; number++) {
        const subgroup_class *of = &self->classes.of[number];
        if (of->generators > 0 && (of->has_reflection ? needed.reflections : needed.rotations))
            wanted |= UINT64_C(1) << number;
    }
    return wanted;
}

bool kept_shapes_kinds(kind_counts *counts, const kept_shapes *self, const sums *total,
                       burnside_terms needed, uint32_t n)
{
    mpz_t kept;
    mpz_init(kept);
    bool is_sound = true;
    for (uint64_t rest = kept_shapes_needed(self, needed); rest; rest &= rest - 1) {
        const uint32_t number = (uint32_t)__builtin_ctzll(rest);
        const subgroup_class *of = &self->classes.of[number];
        kept_shapes_count(kept, self, total, number, n);
        is_sound &= mpz_sgn(kept) >= (number == TRIVIAL_CLASS);
        if (number == TRIVIAL_CLASS)
            mpz_set(counts->of[POLYA_POLYCUBE_FIXED], kept);
        else
            kinds_add_term(counts, kept, of->generators, of->has_reflection);
    }
    mpz_clear(kept);
    return kinds_take_means(counts, needed, self->group->order) && is_sound;
}
