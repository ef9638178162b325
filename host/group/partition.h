/* Partitions of the points that a group acts on: its orbits, the parts on which its generators act
 * independently, and its systems of blocks. */
#ifndef POLYA_GROUP_PARTITION_H
#define POLYA_GROUP_PARTITION_H

#include "group/permutations.h"

/* Classes are numbered in the order of their least points. */
typedef struct {
    uint32_t degree, count;
    uint16_t class_of[POLYA_MAX_DEGREE];
} partition;

void partition_into_orbits(partition *orbits, const permutations *generators);

/* The finest one in which each generator moves points of one class only. The points that none
 * moves form one class. */
void partition_by_support(partition *parts, const permutations *generators);

/* The finest one that the generators respect and that joins 0 and `partner` (Atkinson, 1975). */
void partition_into_blocks(partition *blocks, const permutations *generators, uint32_t partner);

/* Writes the points of a class in order, and returns how many. */
uint32_t partition_members(uint16_t *points, const partition *whole, uint32_t number);

/* Writes the class of `to` that each class of `from` is sent into. Returns false if one is not
 * sent into a single class. */
bool partition_map(uint16_t *class_images, const partition *to, const partition *from,
                   const uint16_t *images);

/* What each generator does to the classes, which it must respect. */
polya_status partition_action(fault *why, permutations **action, const partition *blocks,
                              const permutations *generators);

/* Whether each class of one meets each class of the other in exactly one point. */
bool partitions_form_grid(const partition *rows, const partition *columns);

#endif
