#include "polycube/lattice/subgroups.h"

#include <assert.h>
#include <string.h>

static const subgroup TRIVIAL = {.order = 1, .members = {1}};

static void add_turn(subgroup *to, uint32_t turn)
{
    if (subgroup_has(to, turn))
        return;
    assert(to->order < MOST_SUBGROUP_ORDER);
    to->turns[to->order++] = (uint16_t)turn;
    to->members[turn / 64] |= UINT64_C(1) << turn % 64;
}

static subgroup joined(const point_group *in, const subgroup *smaller, uint32_t turn)
{
    subgroup closed = *smaller;
    for (uint32_t i = 0; i < closed.order; i++) {
        add_turn(&closed, in->products[closed.turns[i]][turn]);
        for (uint32_t j = 1; j < smaller->order; j++)
            add_turn(&closed, in->products[closed.turns[i]][smaller->turns[j]]);
    }
    return closed;
}

subgroup subgroup_of_powers(const point_group *in, uint32_t turn)
{
    return joined(in, &TRIVIAL, turn);
}

bool subgroup_maps_into(const point_group *in, const subgroup *inner, uint32_t by,
                        const subgroup *outer)
{
    for (uint32_t i = 1; i < inner->order; i++)
        if (!subgroup_has(outer, point_group_conjugate(in, inner->turns[i], by)))
            return false;
    return true;
}

uint32_t subgroup_mark(const point_group *in, const subgroup *inner, const subgroup *outer)
{
    uint32_t turns = 0;
    for (uint32_t by = 0; by < in->order; by++)
        turns += subgroup_maps_into(in, inner, by, outer);
    return turns / outer->order;
}

/* Each arises from a smaller one and one more turn. */
static uint32_t list_subgroups(subgroup found[MOST_SUBGROUPS], const point_group *in,
                               const subgroup *of)
{
    uint32_t count = 1;
    found[0] = TRIVIAL;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = 1; j < of->order; j++) {
            const subgroup next = joined(in, &found[i], of->turns[j]);
            uint32_t known = 0;
            while (known < count &&
                   memcmp(found[known].members, next.members, sizeof next.members) != 0)
                known++;
            assert(known < MOST_SUBGROUPS);
            if (known == count)
                found[count++] = next;
        }
    }
    return count;
}

uint32_t subgroups_maximal(subgroup found[MOST_SUBGROUPS], const point_group *in,
                           const subgroup *of)
{
    subgroup all[MOST_SUBGROUPS];
    const uint32_t all_count = list_subgroups(all, in, of);
    uint32_t count = 0;
    for (uint32_t i = 0; i < all_count; i++) {
        uint32_t holders = 0;
        for (uint32_t j = 0; j < all_count; j++)
            holders += subgroup_maps_into(in, &all[i], 0, &all[j]);
        if (holders == 2) /* Itself and the whole. */
            found[count++] = all[i];
    }
    return count;
}

static subgroup_class *class_of(class_list *list, const point_group *in, const subgroup *member)
{
    subgroup_class *place = list->of;
    for (; place < list->of + list->count && place->example.order <= member->order; place++)
        if (place->example.order == member->order && subgroup_mark(in, member, &place->example) > 0)
            return place;
    assert(list->count < MOST_SUBGROUP_CLASSES);
    memmove(place + 1, place, (size_t)(list->of + list->count++ - place) * sizeof *place);
    *place = (subgroup_class){.example = *member};
    for (uint32_t i = 0; i < member->order; i++)
        place->has_reflection |= in->reflects[member->turns[i]];
    return place;
}

void classes_of_cyclic_subgroups(class_list *found, const point_group *in)
{
    found->count = 0;
    for (uint32_t turn = 0; turn < in->order; turn++) {
        const subgroup powers = subgroup_of_powers(in, turn);
        class_of(found, in, &powers)->generators++;
    }
}

void classes_of_all_subgroups(class_list *found, const point_group *in)
{
    classes_of_cyclic_subgroups(found, in);
    subgroup whole = TRIVIAL;
    for (uint32_t turn = 0; turn < in->order; turn++)
        add_turn(&whole, turn);
    subgroup all[MOST_SUBGROUPS];
    const uint32_t count = list_subgroups(all, in, &whole);
    for (uint32_t i = 0; i < count; i++)
        class_of(found, in, &all[i]);
}
