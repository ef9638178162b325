#include "polycube/checkerboard/key_form.h"

#include "base/array.h"
#include "base/tally.h"

#include <stdlib.h>

enum { LEAST_SLOTS = 32, TRIES = 4096 };

static bool reach(tally *reached, lattice_vector next)
{
    uint16_t key[MAX_AXES];
    for (int axis = 0; axis < MAX_AXES; axis++)
        key[axis] = (uint16_t)next.at[axis];
    return tally_at(reached, key, MAX_AXES) != NULL;
}

static lattice_vector reached_at(const tally *reached, size_t entry)
{
    lattice_vector found;
    for (int axis = 0; axis < MAX_AXES; axis++)
        found.at[axis] = (int16_t)tally_key(reached, entry)[axis];
    return found;
}

/* The search goes one step beyond the length, in case the way to a vector bends outwards. */
lattice_vector *key_vectors_within(size_t *count, const lattice_vector *steps, uint32_t step_count,
                                   uint32_t length)
{
    uint64_t margin = 0;
    for (uint32_t i = 0; i < step_count; i++)
        margin = larger(margin, vector_length_along_axes(steps[i]));
    tally reached = {0};
    bool has_memory = reach(&reached, (lattice_vector){{0}});
    for (size_t entry = 0; has_memory && entry < reached.count; entry++) {
        for (uint32_t i = 0; has_memory && i < step_count; i++) {
            const lattice_vector next = vector_plus(reached_at(&reached, entry), 1, steps[i]);
            has_memory = vector_length_along_axes(next) > length + margin || reach(&reached, next);
        }
    }
    lattice_vector *vectors = has_memory ? calloc(reached.count + 1, sizeof *vectors) : NULL;
    *count = 0;
    for (size_t entry = 0; vectors && entry < reached.count; entry++)
        if (vector_length_along_axes(reached_at(&reached, entry)) <= length)
            vectors[(*count)++] = reached_at(&reached, entry);
    tally_clear(&reached);
    return vectors;
}

uint32_t key_slot(const uint32_t form[MAX_AXES], uint32_t slots, lattice_vector of)
{
    uint32_t key = 0;
    for (int axis = 0; axis < MAX_AXES; axis++)
        key += form[axis] * (uint32_t)of.at[axis];
    return key & (slots - 1);
}

/* `users` holds the last attempt that took each slot. */
static bool try_forms(uint32_t form[MAX_AXES], uint32_t *users, uint32_t slots, uint32_t kept_slots,
                      const lattice_vector *vectors, size_t count)
{
    uint64_t random = slots;
    for (uint32_t attempt = 1; attempt <= TRIES; attempt++) {
        for (int axis = 0; axis < MAX_AXES; axis++) {
            random = random * UINT64_C(6364136223846793005) + 1;
            form[axis] = (form[axis] + (uint32_t)(random >> 32) * kept_slots) & (slots - 1);
        }
        size_t placed = 0;
        while (placed < count && users[key_slot(form, slots, vectors[placed])] != attempt)
            users[key_slot(form, slots, vectors[placed++])] = attempt;
        if (placed == count)
            return true;
    }
    return false;
}

uint32_t key_form_refine(uint32_t form[MAX_AXES], uint32_t kept_slots,
                         const lattice_vector *vectors, size_t count)
{
    for (uint32_t slots = (uint32_t)larger(kept_slots, LEAST_SLOTS);; slots *= 2) {
        uint32_t *users = calloc(slots, sizeof *users);
        if (!users)
            return 0;
        const bool fits =
            slots >= count && try_forms(form, users, slots, kept_slots, vectors, count);
        free(users);
        if (fits)
            return slots;
    }
}
