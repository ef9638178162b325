/* Permutations as arrays of images, and lists of them. */
#ifndef POLYA_GROUP_PERMUTATIONS_H
#define POLYA_GROUP_PERMUTATIONS_H

#include "base/fault.h"

#include <polya/group.h>

typedef struct {
    uint32_t degree;
    size_t count;
    uint16_t images[]; /* Permutation i sends p to images[i * degree + p]. */
} permutations;

/* A list of identities, released by free(). Refuses more than 2^24 points in all. */
polya_status permutations_new(fault *why, permutations **list, uint32_t degree, size_t count);
polya_status permutations_copy(fault *why, permutations **list, const permutations *original);

static inline uint16_t *permutation_at(const permutations *list, size_t index)
{
    return (uint16_t *)list->images + index * list->degree;
}

static inline void permutation_set_identity(uint16_t *images, uint32_t degree)
{
    for (uint32_t point = 0; point < degree; point++)
        images[point] = (uint16_t)point;
}

/* Applies `first`, then `second`. `product` may be `first`. */
static inline void permutation_compose(uint16_t *product, const uint16_t *second,
                                       const uint16_t *first, uint32_t degree)
{
    for (uint32_t point = 0; point < degree; point++)
        product[point] = second[first[point]];
}

/* Applies the inverse of `first`, then `second`. */
static inline void permutation_divide(uint16_t *restrict quotient, const uint16_t *second,
                                      const uint16_t *first, uint32_t degree)
{
    for (uint32_t point = 0; point < degree; point++)
        quotient[first[point]] = second[point];
}

static inline void permutation_invert(uint16_t *restrict inverse, const uint16_t *images,
                                      uint32_t degree)
{
    for (uint32_t point = 0; point < degree; point++)
        inverse[images[point]] = (uint16_t)point;
}

/* Writes the length of each cycle, in the order of their least points, and returns how many. */
uint32_t permutation_cycles(uint16_t *lengths, const uint16_t *images, uint32_t degree);

bool permutation_is_odd(const uint16_t *images, uint32_t degree);
bool permutations_have_odd(const permutations *list);

/* The action on some points that the list maps to themselves, renumbered in the order given.
 * Permutations that fix them all are dropped. */
polya_status permutations_restrict(fault *why, permutations **list, const permutations *original,
                                   const uint16_t *points, uint32_t point_count);

/* Point p becomes names[p]. */
void permutations_rename(permutations *list, const uint16_t *names);

/* Nearly uniform elements of the generated group, by product replacement from a fixed seed. */
typedef struct {
    permutations *slots; /* The last one accumulates. Released by free(). */
    uint64_t state;
} element_source;

polya_status element_source_open(fault *why, element_source *source,
                                 const permutations *generators);

/* Valid until the next call. */
const uint16_t *element_source_next(element_source *source);

#endif
