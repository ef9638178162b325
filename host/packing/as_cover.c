#include "packing/as_cover.h"
#include "packing/piece_names.h"
#include "packing/roots.h"

#include "io/sink.h"

/* Adds a placement to the open option. Returns false if it shares a primary item with the rest. */
static bool add_placement(cover_problem *problem, const placement_set *all, size_t number)
{
    uint16_t items[POLYA_MAX_FIGURE_CELLS + 1];
    const size_t first = cover_open_entry(problem);
    const size_t end = problem->entry_count;
    bool is_disjoint = true;
    for (uint32_t i = 0, count = placement_items(items, all, number); i < count; i++) {
        for (size_t entry = first; entry < end; entry++)
            is_disjoint &= items[i] >= all->item_count || problem->entries[entry].item != items[i];
        cover_add_entry(problem, items[i], 0);
    }
    return is_disjoint;
}

static void add_orbits(cover_problem *problem, const placement_set *all, uint32_t symmetry,
                       uint32_t case_item)
{
    for (size_t number = 0; number < all->placements.count; number++) {
        bool is_option = true;
        size_t next = number;
        do {
            is_option = next >= number && add_placement(problem, all, next);
            next = placement_image(all, symmetry, next);
        } while (is_option && next != number);
        cover_add_entry(problem, case_item, symmetry + 1);
        if (is_option)
            cover_end_option(problem, 1);
        else
            cover_drop_option(problem);
    }
}

static void add_items(cover_problem *problem, const placement_set *all)
{
    for (uint32_t item = 0; item < all->item_count; item++)
        cover_add_item(problem, ITEM_PRIMARY, 1, 1);
    for (const piece_kind *kind = all->kinds; kind <= all->kinds + all->hole; kind++)
        if (kind->item != NO_ITEM && kind->item >= all->item_count)
            cover_add_item(problem, ITEM_BOUNDED, kind->least, kind->most);
}

void placements_as_cover(cover_problem *problem, const placement_set *all)
{
    add_items(problem, all);
    for (size_t number = 0; number < all->placements.count; number++) {
        add_placement(problem, all, number);
        cover_end_option(problem, 1);
    }
}

void packing_as_cover(cover_problem *problem, const placement_set *all, uint32_t symmetries)
{
    add_items(problem, all);
    const uint32_t start_item = cover_add_item(problem, ITEM_PRIMARY, 1, 1);
    const uint32_t case_item = cover_add_item(problem, ITEM_SECONDARY, 0, 1);

    /* The identity's case starts in one way for each root, and every other in one way. */
    for (size_t start = 0; start + 1 < all->root_count + symmetries; start++) {
        const packing_root root =
            start < all->root_count ? all->roots[start] : (packing_root){.weight = 1};
        for (uint32_t i = 0; i < root.count; i++)
            add_placement(problem, all, root.placements[i]);
        cover_add_entry(problem, start_item, 0);
        cover_add_entry(problem, case_item,
                        start < all->root_count ? 1 : (uint32_t)(start - all->root_count) + 2);
        cover_end_option(problem, root.weight);
    }
    for (uint32_t symmetry = 0; symmetry < symmetries; symmetry++)
        add_orbits(problem, all, symmetry, case_item);
}

/* Knuth's programs take names of up to eight characters, so a cell has its number. */
static void write_item(FILE *to, const placement_set *all, uint32_t item, bool with_bounds)
{
    if (item < all->cell_count) {
        fprintf(to, "%u", item);
        return;
    }
    uint32_t kind = 0;
    while (all->kinds[kind].item != item)
        kind++;
    if (with_bounds && item >= all->item_count)
        fprintf(to, "%u:%u|", all->kinds[kind].least, all->kinds[kind].most);
    if (kind == all->hole)
        fputs("hole", to);
    else if (all->puzzle->shapes[kind].letter > '9' && kind < sizeof PIECE_LETTERS - 2)
        fputc(all->puzzle->shapes[kind].letter, to);
    else
        fprintf(to, "p%u", kind + 1);
}

static void write_problem(FILE *to, const placement_set *all)
{
    fputs("| All packings, with no symmetry taken out. The cells, as x,y,z:\n", to);
    for (uint32_t item = 0; item < all->cell_count; item++) {
        const cell at = all->puzzle->cells[all->item_cells[item]].at;
        fprintf(to, "| %u = %d,%d,%d\n", item, at.at[0], at.at[1], at.at[2]);
    }
    const uint32_t item_count = all->item_count + all->counter_count;
    for (uint32_t item = 0; item < item_count; item++) {
        write_item(to, all, item, true);
        fputc(item + 1 < item_count ? ' ' : '\n', to);
    }
    if (item_count == 0)
        fputs("done\ndone\n", to);
    for (size_t number = 0; number < all->placements.count; number++) {
        uint16_t items[POLYA_MAX_FIGURE_CELLS + 1];
        for (uint32_t i = 0, count = placement_items(items, all, number); i < count; i++) {
            write_item(to, all, items[i], false);
            fputc(i + 1 < count ? ' ' : '\n', to);
        }
    }
}

polya_status polya_puzzle_write_dlx(polya_context *ctx, FILE *to, const char *name,
                                    const polya_puzzle *puzzle)
{
    placement_set all;
    const polya_status status = placements_with_roots(ctx, &all, puzzle, POLYA_UP_TO_NONE);
    if (status == POLYA_OK)
        write_problem(to, &all);
    placements_clear(&all);
    return sink_finish(&(sink){.why = &ctx->why, .to = to, .name = name}, status);
}
