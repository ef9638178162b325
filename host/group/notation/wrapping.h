/* Generators that a program has wrapped over several lines. The cycles of a printed permutation are
 * disjoint, so a line that overlaps the generator before it never continues that. */
#ifndef POLYA_GROUP_NOTATION_WRAPPING_H
#define POLYA_GROUP_NOTATION_WRAPPING_H

#include "group/notation/points.h"

/* Joins each line that continues a generator to it. The points must have been measured. */
void wrapping_join_lines(notation *text);

/* The end of the list of images that starts with this number, outside all brackets. */
const item *wrapping_end_of_numbers(const notation *text, const item *first);

#endif
