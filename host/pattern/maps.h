/* Clue counts per box, and how grid symmetries permute them. A pattern's map is its number of clues
 * in each box, row by row. Permuting bands and stacks, and transposing, move whole boxes, so
 * equivalent patterns have maps in one orbit. */
#ifndef POLYA_PATTERN_MAPS_H
#define POLYA_PATTERN_MAPS_H

#include "pattern/question.h"

/* Each symmetry is a map of box numbers. `moves` is released by free(). */
typedef struct {
    uint32_t boxes, box_cells;
    size_t count;
    box_map *moves;
} box_group;

/* For at most MAX_BLOCKS bands and stacks. */
polya_status box_group_find(fault *why, box_group *found, grid_shape shape);

static inline box_map map_image(const box_group *group, size_t index, const box_map *map)
{
    box_map image = {{0}};
    for (uint32_t box = 0; box < group->boxes; box++)
        image.of[box] = map->of[group->moves[index].of[box]];
    return image;
}

/* Writes the distinct images in increasing order, and returns how many. */
size_t map_images(box_map *images, const box_group *group, const box_map *map);

bool map_is_least(const box_group *group, const box_map *map);

/* The maps with a sum from `least` to `most`: in increasing order, and how many they are. */
box_map map_first(const box_group *group, uint32_t least);
bool map_next(const box_group *group, box_map *map, uint32_t least, uint32_t most);
double maps_with_sums(const box_group *group, uint32_t least, uint32_t most);

#endif
