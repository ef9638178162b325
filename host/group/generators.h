/* Generators for a group of any form, on the points as <polya/group.h> numbers them. */
#ifndef POLYA_GROUP_GENERATORS_H
#define POLYA_GROUP_GENERATORS_H

#include "group/group.h"

/* Refuses tournaments, and a group of over POLYA_MAX_DEGREE points. */
polya_status group_generators(fault *why, permutations **generators, const polya_group *group);

#endif
