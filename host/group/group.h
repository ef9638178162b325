/* The inside of a polya_group: its generators. */
#ifndef POLYA_GROUP_GROUP_H
#define POLYA_GROUP_GROUP_H

#include "base/fault.h"

#include <polya/group.h>

struct polya_group {
    uint32_t degree;
    size_t generator_count;
    uint16_t images[]; /* Generator g sends p to images[g * degree + p]. */
};

/* A group whose generators all start as the identity. */
polya_status group_new_trivial(fault *why, polya_group **group, uint32_t degree,
                               size_t generator_count);

static inline uint16_t *group_generator(polya_group *group, size_t index)
{
    return group->images + index * group->degree;
}

#endif
