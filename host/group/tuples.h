/* The points of an induced action are pairs, subsets or tuples, in lexicographic order. These
 * functions turn one into its number, and back. */
#ifndef POLYA_GROUP_TUPLES_H
#define POLYA_GROUP_TUPLES_H

#include "group/group.h"

/* Whether the order within a tuple matters. */
bool tuples_are_ordered(const polya_group *induced);

/* Writes group_tuple_size() points. */
void tuple_of_number(uint16_t *tuple, const polya_group *induced, uint32_t number);

/* Sorts the points of a set. */
uint32_t tuple_number(uint16_t *tuple, const polya_group *induced);

#endif
