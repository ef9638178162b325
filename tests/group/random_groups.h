/* Small groups for property tests. */
#ifndef POLYA_TESTS_GROUP_RANDOM_GROUPS_H
#define POLYA_TESTS_GROUP_RANDOM_GROUPS_H

#include "group/group.h"

/* Has exactly `degree` points, at least 1: generated, named, or constructed from smaller ones. */
polya_group *random_group(uint32_t degree);

/* The same group by its generators alone, with its points renamed at random. */
polya_group *disguised(const polya_group *group);

polya_group *parsed(const char *text, uint32_t degree);

#endif
