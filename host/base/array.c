#include "base/array.h"

#include <stdlib.h>

void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    const size_t count = larger(larger(needed, 2 * *capacity), 8);
    if (count > SIZE_MAX / item_size)
        return NULL;
    void *grown = realloc(items, count * item_size);
    if (grown)
        *capacity = count;
    return grown;
}

int compare_uint64(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

int compare_uint32(const void *left, const void *right)
{
    return compare_uint64(&(uint64_t){*(const uint32_t *)left},
                          &(uint64_t){*(const uint32_t *)right});
}

int compare_uint16(const void *left, const void *right)
{
    return *(const uint16_t *)left - *(const uint16_t *)right;
}
