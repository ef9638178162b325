#include "packing/memo/classes.h"

/* Placements whose images tell apart any two symmetries that differ at all. Each one splits a set
 * of symmetries that were alike so far, so there are fewer than symmetries. */
typedef struct {
    uint32_t placements[ORIENTATION_COUNT];
    uint32_t count;
} group_base;

static bool agree_on(const group_base *base, const placement_set *all, uint32_t one, uint32_t other)
{
    for (uint32_t i = 0; i < base->count; i++)
        if (placement_image(all, one, base->placements[i]) !=
            placement_image(all, other, base->placements[i]))
            return false;
    return true;
}

static group_base find_base(const placement_set *all)
{
    group_base base = {.count = 0};
    for (uint32_t one = 0; one < all->symmetry_count; one++) {
        for (uint32_t other = 0; other < one; other++) {
            if (!agree_on(&base, all, one, other))
                continue;
            uint32_t number = 0;
            while (number < all->placements.count &&
                   placement_image(all, one, number) == placement_image(all, other, number))
                number++;
            if (number < all->placements.count)
                base.placements[base.count++] = number;
        }
    }
    return base;
}

static bool are_conjugate(const group_base *base, const placement_set *all, uint32_t one,
                          uint32_t other)
{
    for (uint32_t by = 0; by < all->symmetry_count; by++) {
        bool commutes = true;
        for (uint32_t i = 0; commutes && i < base->count; i++) {
            const uint32_t number = base->placements[i];
            commutes = placement_image(all, by, placement_image(all, one, number)) ==
                       placement_image(all, other, placement_image(all, by, number));
        }
        if (commutes)
            return true;
    }
    return false;
}

uint32_t classes_find(symmetry_class classes[ORIENTATION_COUNT], const placement_set *all)
{
    const group_base base = find_base(all);
    uint32_t count = 0;
    for (uint32_t symmetry = 0; symmetry < all->symmetry_count; symmetry++) {
        uint32_t found = 0;
        while (found < count && !are_conjugate(&base, all, classes[found].symmetry, symmetry))
            found++;
        if (found == count)
            classes[count++] = (symmetry_class){symmetry, 0};
        classes[found].size++;
    }
    return count;
}
