#include "cover/anchors.h"

#include <stdlib.h>

typedef struct {
    uint32_t options;
    uint32_t spare; /* The item that counts those left out; 0 for none yet. */
} column;

/* Unless an item of the option needs all that it has, adds the option of leaving this one out. */
static void add_omission(cover_problem *made, column *columns, const cover_problem *problem,
                         cover_row row, uint32_t anchor)
{
    for (size_t i = row.first; i < row.end; i++) {
        const uint32_t item = problem->entries[i].item;
        const uint32_t least = problem->items[item].least;
        column *own = &columns[item];
        if (own->options <= least) {
            cover_drop_option(made);
            return;
        }
        if (least > 0 && own->spare == 0)
            own->spare = cover_add_item(made, ITEM_BOUNDED, 0, own->options - least);
        if (least > 0)
            cover_add_entry(made, own->spare, 0);
    }
    cover_add_entry(made, anchor, 0);
    cover_end_option(made, 1);
}

static cover_problem with_anchors(const cover_problem *problem)
{
    column *columns = calloc(problem->item_count + 1, sizeof *columns);
    cover_problem made = {.is_out_of_memory = !columns};
    if (!columns)
        return made;
    for (size_t i = 0; i < problem->item_count; i++)
        cover_add_item(&made, problem->items[i].kind, problem->items[i].least,
                       problem->items[i].most);
    for (size_t option = 0; option < problem->option_count; option++) {
        const cover_row row = problem->options[option];
        for (size_t i = row.first; i < row.end; i++) {
            cover_add_entry(&made, problem->entries[i].item, problem->entries[i].color);
            columns[problem->entries[i].item].options++;
        }
        if (cover_is_loose(problem, option))
            cover_add_entry(&made, cover_add_item(&made, ITEM_PRIMARY, 1, 1), 0);
        cover_end_option(&made, row.weight);
    }
    uint32_t anchor = (uint32_t)problem->item_count;
    for (size_t option = 0; option < problem->option_count; option++)
        if (cover_is_loose(problem, option))
            add_omission(&made, columns, problem, problem->options[option], anchor++);
    free(columns);
    return made;
}

bool anchored_fits_stage(const cover_problem *problem)
{
    if (cover_loose_options(problem) == 0)
        return cover_fits_stage(problem);
    cover_problem made = with_anchors(problem);
    const bool fits = !made.is_out_of_memory && cover_fits_stage(&made);
    cover_clear(&made);
    return fits;
}

polya_status anchored_add_stage(fault *why, plan *work, const cover_problem *problem,
                                search_purpose purpose)
{
    const bool needs_anchors = cover_loose_options(problem) > 0;
    cover_problem made = needs_anchors ? with_anchors(problem) : (cover_problem){0};
    const polya_status status =
        made.is_out_of_memory
            ? OUT_OF_MEMORY(why)
            : cover_add_stage(why, work, needs_anchors ? &made : problem, purpose);
    cover_clear(&made);
    if (status == POLYA_ELIMIT)
        fault_append(why, "%s. The sparse method has no such limit",
                     needs_anchors ? ", with those that this method adds for bounded items" : "");
    return status;
}
