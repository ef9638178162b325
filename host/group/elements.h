/* All the elements of a small group, written out. */
#ifndef POLYA_GROUP_ELEMENTS_H
#define POLYA_GROUP_ELEMENTS_H

#include "group/group.h"

/* The order times the degree. */
enum { MAX_ELEMENT_POINTS = 1 << 24 };

/* `need` starts the refusal of a larger group: it says what needs the list. */
polya_status group_elements(polya_context *ctx, permutations **elements, const polya_group *group,
                            const char *need);

#endif
