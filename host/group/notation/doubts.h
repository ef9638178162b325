/* Generators that are read as the manual says, but may have been meant otherwise. */
#ifndef POLYA_GROUP_NOTATION_DOUBTS_H
#define POLYA_GROUP_NOTATION_DOUBTS_H

#include "group/notation/points.h"

/* Whether each innermost list holds just the points up to its length, and one has them out of
 * order. The points must have been measured. */
bool doubts_could_be_images(const notation *text);

/* Notes the first doubt about the text as a whole. Refuses one whose only 0 is a table's header or
 * index, which would add a point. */
polya_status doubts_check(notation *text);

#endif
