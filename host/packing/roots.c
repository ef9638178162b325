#include "packing/roots.h"

#include "base/array.h"
#include "packing/symmetry.h"

#include <string.h>

enum { MAX_ITEMS = POLYA_MAX_FIGURE_CELLS + MAX_KINDS, MOST_ROOTS = 1 << 12, MOST_WORK = 1 << 26 };

typedef struct {
    placement_set *all;
    uint32_t uses[MAX_ITEMS];
    uint32_t most_uses[MAX_ITEMS];
    uint64_t work;
} root_finder;

uint64_t root_symmetries(const placement_set *all, const packing_root *root)
{
    uint64_t kept = (UINT64_C(1) << all->symmetry_count) - 1;
    for (uint32_t symmetry = 0; symmetry < all->symmetry_count; symmetry++)
        for (uint32_t i = 0; i < root->count; i++)
            if (placement_image(all, symmetry, root->placements[i]) != root->placements[i])
                kept &= ~(UINT64_C(1) << symmetry);
    return kept;
}

/* The size of the orbit if this is its least placement, and otherwise 0. */
static uint32_t orbit_weight(const placement_set *all, uint64_t symmetries, size_t number)
{
    uint32_t keeping = 1;
    for (uint64_t rest = symmetries & (symmetries - 1); rest; rest &= rest - 1) {
        const uint32_t image = placement_image(all, (uint32_t)__builtin_ctzll(rest), number);
        if (image < number)
            return 0;
        keeping += image == number;
    }
    return (uint32_t)__builtin_popcountll(symmetries) / keeping;
}

/* Writes the placement's items, and returns how many; 0 if one of them is used up. */
static uint32_t free_items(uint16_t *items, const root_finder *self, size_t number)
{
    const uint32_t count = placement_items(items, self->all, number);
    for (uint32_t i = 0; i < count; i++)
        if (self->uses[items[i]] == self->most_uses[items[i]])
            return 0;
    return count;
}

/* Of the items that whole orbits of placements cover, not all of them single, returns the one with
 * the fewest orbits; or NO_ITEM. */
static uint32_t choose_item(root_finder *self, uint64_t symmetries)
{
    const placement_set *all = self->all;
    uint32_t placements[MAX_ITEMS] = {0};
    uint32_t orbits[MAX_ITEMS] = {0};
    bool is_moved[MAX_ITEMS] = {false};
    for (size_t number = 0; number < all->placements.count; number++) {
        uint16_t items[POLYA_MAX_FIGURE_CELLS + 1];
        const uint32_t count = free_items(items, self, number);
        for (uint32_t i = 0; i < count; i++) {
            orbits[items[i]] += orbit_weight(all, symmetries, number) > 0;
            if (placements[items[i]]++ > 0 && is_moved[items[i]])
                continue;
            for (uint64_t rest = symmetries; rest; rest &= rest - 1) {
                uint16_t images[POLYA_MAX_FIGURE_CELLS + 1];
                const uint32_t length = placement_items(
                    images, all, placement_image(all, (uint32_t)__builtin_ctzll(rest), number));
                is_moved[items[i]] |=
                    !bsearch(&items[i], images, length, sizeof *images, compare_uint16);
            }
        }
        self->work += count + 1;
    }
    uint32_t best = NO_ITEM;
    for (uint32_t item = 0; item < all->item_count; item++)
        if (!is_moved[item] && orbits[item] < placements[item] &&
            (best == NO_ITEM || orbits[item] < orbits[best]))
            best = item;
    return best;
}

static bool add_roots(root_finder *self, packing_root root)
{
    placement_set *all = self->all;
    const uint64_t symmetries = root_symmetries(all, &root);
    const bool may_go_on = symmetries > 1 && root.count < MAX_FORCED_PLACEMENTS &&
                           all->root_count < MOST_ROOTS && self->work < MOST_WORK;
    const uint32_t item = may_go_on ? choose_item(self, symmetries) : NO_ITEM;
    if (item == NO_ITEM) {
        packing_root *roots =
            array_reserve(all->roots, &all->root_capacity, all->root_count + 1, sizeof root);
        all->roots = roots ? roots : all->roots;
        if (roots)
            roots[all->root_count++] = root;
        return roots != NULL;
    }
    bool has_memory = true;
    for (uint32_t number = 0; has_memory && number < all->placements.count; number++) {
        uint16_t items[POLYA_MAX_FIGURE_CELLS + 1];
        const uint32_t count = free_items(items, self, number);
        packing_root child = root;
        child.placements[child.count++] = number;
        child.weight *= orbit_weight(all, symmetries, number);
        if (child.weight == 0 ||
            !bsearch(&(uint16_t){(uint16_t)item}, items, count, sizeof *items, compare_uint16))
            continue;
        for (uint32_t i = 0; i < count; i++)
            self->uses[items[i]]++;
        has_memory = add_roots(self, child);
        for (uint32_t i = 0; i < count; i++)
            self->uses[items[i]]--;
    }
    return has_memory;
}

polya_status placements_add_roots(fault *why, placement_set *all, polya_up_to up_to)
{
    const polya_status status = symmetries_find(why, all, up_to);
    if (status != POLYA_OK)
        return status;
    root_finder self = {.all = all};
    for (uint32_t item = 0; item < all->cell_count; item++)
        self.most_uses[item] = 1;
    for (uint32_t kind = 0; kind <= all->hole; kind++)
        if (all->kinds[kind].item != NO_ITEM)
            self.most_uses[all->kinds[kind].item] = all->kinds[kind].most;
    return add_roots(&self, (packing_root){.weight = 1}) ? POLYA_OK : OUT_OF_MEMORY(why);
}

polya_status placements_with_roots(polya_context *ctx, placement_set *all,
                                   const polya_puzzle *puzzle, polya_up_to up_to)
{
    const polya_status status = placements_find(ctx, all, puzzle);
    return status != POLYA_OK ? status : placements_add_roots(&ctx->why, all, up_to);
}
