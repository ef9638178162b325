#include "cover/problem.h"

#include "base/array.h"

#include <stdlib.h>

void cover_clear(cover_problem *problem)
{
    free(problem->items);
    free(problem->entries);
    free(problem->options);
    *problem = (cover_problem){0};
}

/* Returns the array, with room for one more unless memory has run out. */
static void *with_room(cover_problem *problem, void *items, size_t *capacity, size_t count,
                       size_t size)
{
    void *grown =
        problem->is_out_of_memory ? NULL : array_reserve(items, capacity, count + 1, size);
    problem->is_out_of_memory = !grown;
    return grown ? grown : items;
}

uint32_t cover_add_item(cover_problem *problem, cover_item_kind kind, uint32_t least, uint32_t most)
{
    problem->items = with_room(problem, problem->items, &problem->item_capacity,
                               problem->item_count, sizeof(cover_item));
    if (problem->is_out_of_memory)
        return 0;
    problem->items[problem->item_count] = (cover_item){kind, least, most, 0};
    return (uint32_t)problem->item_count++;
}

void cover_add_entry(cover_problem *problem, uint32_t item, uint32_t color)
{
    problem->entries = with_room(problem, problem->entries, &problem->entry_capacity,
                                 problem->entry_count, sizeof(cover_entry));
    if (problem->is_out_of_memory)
        return;
    problem->entries[problem->entry_count++] = (cover_entry){item, color};
    problem->items[item].colors = (uint32_t)larger(problem->items[item].colors, color);
}

size_t cover_open_entry(const cover_problem *problem)
{
    return problem->option_count > 0 ? problem->options[problem->option_count - 1].end : 0;
}

void cover_end_option(cover_problem *problem, uint32_t weight)
{
    const cover_row row = {cover_open_entry(problem), problem->entry_count, weight};
    problem->options = with_room(problem, problem->options, &problem->option_capacity,
                                 problem->option_count, sizeof row);
    if (!problem->is_out_of_memory)
        problem->options[problem->option_count++] = row;
}

void cover_drop_option(cover_problem *problem)
{
    problem->entry_count = cover_open_entry(problem);
}

bool cover_is_loose(const cover_problem *problem, size_t option)
{
    for (size_t i = problem->options[option].first; i < problem->options[option].end; i++)
        if (problem->items[problem->entries[i].item].kind == ITEM_PRIMARY)
            return false;
    return true;
}

size_t cover_loose_options(const cover_problem *problem)
{
    size_t count = 0;
    for (size_t option = 0; option < problem->option_count; option++)
        count += cover_is_loose(problem, option);
    return count;
}
