#include "polycube/lattice/class_names.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

const named_class named_classes[NAMED_CLASSES] = {
    {"I", 1, ""},           {"B", 2, "B"},       {"C", 2, "C"},        {"E", 2, "E"},
    {"F", 2, "F"},          {"K", 2, "K"},       {"D", 3, "D"},        {"A", 4, "AB"},
    {"BB", 4, "B"},         {"BC", 4, "BC"},     {"BE", 4, "BEK"},     {"BF", 4, "BF"},
    {"CE", 4, "CEF"},       {"CK", 4, "CFK"},    {"EE", 4, "BE"},      {"J", 4, "BJ"},
    {"CD", 6, "CD"},        {"FF", 6, "DF"},     {"H", 6, "DHK"},      {"AB", 8, "ABC"},
    {"AE", 8, "ABEJK"},     {"BFF", 8, "BFJ"},   {"CJ", 8, "BCEJ"},    {"EEE", 8, "BEK"},
    {"EF", 8, "ABEF"},      {"EFF", 8, "BCEFK"}, {"BD", 12, "BD"},     {"CF", 12, "CDFHK"},
    {"BBC", 16, "ABCEFJK"}, {"CCC", 24, "BDFJ"}, {"DEE", 24, "BDEHK"}, {"R", 24, "ABCD"},
    {"G", 48, "ABCDEFHJK"},
};

polya_status class_find(fault *why, const named_class **found, const char *name)
{
    for (*found = named_classes; *found < named_classes + NAMED_CLASSES; ++*found)
        if (strcasecmp((*found)->name, name) == 0)
            return POLYA_OK;
    *found = NULL;
    fault_set(why, "'%.40s' is not a symmetry class; the classes are", name);
    for (size_t i = 0; i < NAMED_CLASSES; i++)
        fault_append(why, " %s", named_classes[i].name);
    return POLYA_EINPUT;
}

/* A shape of a larger group has fewer orbits to choose. */
uint32_t class_most_cells(const named_class *of)
{
    if (of->order <= 2)
        return POLYA_MAX_POLYCUBE_CELLS;
    return of->order <= 4 ? POLYA_MAX_CLASS_CELLS / 2 : POLYA_MAX_CLASS_CELLS;
}

/* By the trace of the turn, or of its opposite if it reflects. Half turns and mirrors come in two
 * kinds, as they keep the axes or swap two. */
static char letter_of(const point_group *cube, uint32_t turn)
{
    const axis_map *map = &cube->maps[turn].turn;
    const int trace = cube->reflects[turn] ? -turn_trace(map, 3) : turn_trace(map, 3);
    const char *letters = cube->reflects[turn] ? "EFHJ-K" : "BCDA-I";
    return letters[trace < 0 ? turn_permutes_axes(map, 3) : trace + 2];
}

static uint32_t letter_set(char letter)
{
    return 1U << (letter - 'A');
}

static bool is_named(const named_class *name, const point_group *cube, const subgroup *example)
{
    uint32_t wanted = 0;
    for (const char *letter = name->letters; *letter; letter++)
        wanted |= letter_set(*letter);
    uint32_t held = 0;
    for (uint32_t i = 1; i < example->order; i++)
        held |= letter_set(letter_of(cube, example->turns[i]));
    return example->order == name->order && held == wanted;
}

uint32_t class_number(const named_class *of, const point_group *cube, const class_list *all)
{
    uint32_t number = 0;
    while (number < all->count && !is_named(of, cube, &all->of[number].example))
        number++;
    assert(number < all->count);
    return number;
}
