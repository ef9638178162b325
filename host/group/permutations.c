#include "group/permutations.h"

#include "base/array.h"

#include "common/random.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LIST_POINTS = 1 << 24, SPARE_SLOTS = 10, WARM_UP_ROUNDS = 32 };

static permutations *allocate(uint32_t degree, size_t count)
{
    permutations *made = malloc(sizeof *made + count * degree * sizeof(uint16_t));
    if (!made)
        return NULL;
    made->degree = degree;
    made->count = count;
    for (size_t i = 0; i < count; i++)
        permutation_set_identity(permutation_at(made, i), degree);
    return made;
}

polya_status permutations_new(fault *why, permutations **list, uint32_t degree, size_t count)
{
    if (degree > 0 && count > MAX_LIST_POINTS / degree)
        return FAIL(why, POLYA_ELIMIT, "a group of degree %u may have %u generators, not %zu",
                    degree, MAX_LIST_POINTS / degree, count);
    *list = allocate(degree, count);
    return *list ? POLYA_OK : OUT_OF_MEMORY(why);
}

polya_status permutations_copy(fault *why, permutations **list, const permutations *original)
{
    const polya_status status = permutations_new(why, list, original->degree, original->count);
    if (status == POLYA_OK)
        memcpy((*list)->images, original->images,
               original->count * original->degree * sizeof(uint16_t));
    return status;
}

uint32_t permutation_cycles(uint16_t *lengths, const uint16_t *images, uint32_t degree)
{
    bool is_seen[POLYA_MAX_DEGREE];
    memset(is_seen, 0, degree);
    uint32_t count = 0;
    for (uint32_t start = 0; start < degree; start++) {
        uint16_t length = 0;
        for (uint32_t point = start; !is_seen[point]; point = images[point], length++)
            is_seen[point] = true;
        if (length > 0)
            lengths[count++] = length;
    }
    return count;
}

bool permutation_is_odd(const uint16_t *images, uint32_t degree)
{
    uint16_t lengths[POLYA_MAX_DEGREE];
    return (degree - permutation_cycles(lengths, images, degree)) % 2;
}

bool permutations_have_odd(const permutations *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (permutation_is_odd(permutation_at(list, i), list->degree))
            return true;
    return false;
}

static bool moves_any(const uint16_t *images, const uint16_t *points, uint32_t point_count)
{
    for (uint32_t i = 0; i < point_count; i++)
        if (images[points[i]] != points[i])
            return true;
    return false;
}

polya_status permutations_restrict(fault *why, permutations **list, const permutations *original,
                                   const uint16_t *points, uint32_t point_count)
{
    uint16_t names[POLYA_MAX_DEGREE] = {0};
    permutation_invert(names, points, point_count);
    size_t count = 0;
    for (size_t i = 0; i < original->count; i++)
        count += moves_any(permutation_at(original, i), points, point_count);

    const polya_status status = permutations_new(why, list, point_count, count);
    for (size_t i = 0, kept = 0; status == POLYA_OK && i < original->count; i++) {
        const uint16_t *images = permutation_at(original, i);
        if (!moves_any(images, points, point_count))
            continue;
        for (uint32_t j = 0; j < point_count; j++)
            permutation_at(*list, kept)[j] = names[images[points[j]]];
        kept++;
    }
    return status;
}

void permutations_rename(permutations *list, const uint16_t *names)
{
    for (size_t i = 0; i < list->count; i++) {
        uint16_t named[POLYA_MAX_DEGREE];
        permutation_compose(named, names, permutation_at(list, i), list->degree);
        permutation_divide(permutation_at(list, i), named, names, list->degree);
    }
}

polya_status element_source_open(fault *why, element_source *source, const permutations *generators)
{
    const uint32_t degree = generators->degree;
    const size_t count = generators->count + SPARE_SLOTS;
    *source = (element_source){allocate(degree, count + 1), 0};
    if (!source->slots)
        return OUT_OF_MEMORY(why);
    memcpy(source->slots->images, generators->images,
           generators->count * degree * sizeof(uint16_t));
    for (size_t step = 0; step < WARM_UP_ROUNDS * count; step++)
        element_source_next(source);
    return POLYA_OK;
}

const uint16_t *element_source_next(element_source *source)
{
    const permutations *slots = source->slots;
    const size_t count = slots->count - 1;
    const size_t changed = random_next(&source->state) % count;
    const size_t other = (changed + 1 + random_next(&source->state) % (count - 1)) % count;
    uint16_t *slot = permutation_at(slots, changed);
    uint16_t *product = permutation_at(slots, count);
    permutation_compose(slot, permutation_at(slots, other), slot, slots->degree);
    permutation_compose(product, slot, product, slots->degree);
    return product;
}
