#include "group/tuples.h"

#include "base/array.h"
#include "base/binomial.h"

#include <stdlib.h>

bool tuples_are_ordered(const polya_group *induced)
{
    return induced->form == GROUP_ORDERED_PAIRS || induced->form == GROUP_TUPLES;
}

void tuple_of_number(uint16_t *tuple, const polya_group *induced, uint32_t number)
{
    const uint32_t n = induced->parts[0]->degree;
    const uint32_t size = group_tuple_size(induced);
    if (induced->form == GROUP_ORDERED_PAIRS) {
        tuple[0] = (uint16_t)(number / (n - 1));
        tuple[1] = (uint16_t)(number % (n - 1) + (number % (n - 1) >= tuple[0]));
    } else if (induced->form == GROUP_TUPLES) {
        for (uint32_t i = size; i-- > 0; number /= n)
            tuple[i] = (uint16_t)(number % n);
    } else {
        for (uint32_t point = 0, i = 0; i < size; point++) {
            const uint32_t with_point = (uint32_t)binomial(n - 1 - point, size - 1 - i);
            if (number < with_point)
                tuple[i++] = (uint16_t)point;
            else
                number -= with_point;
        }
    }
}

uint32_t tuple_number(uint16_t *tuple, const polya_group *induced)
{
    const uint32_t n = induced->parts[0]->degree;
    const uint32_t size = group_tuple_size(induced);
    if (induced->form == GROUP_ORDERED_PAIRS)
        return tuple[0] * (n - 1) + tuple[1] - (tuple[1] > tuple[0]);
    uint32_t number = 0;
    if (induced->form == GROUP_TUPLES) {
        for (uint32_t i = 0; i < size; i++)
            number = number * n + tuple[i];
        return number;
    }
    qsort(tuple, size, sizeof *tuple, compare_uint16);
    uint32_t later = 0; /* The sets that first differ at place i, by a greater point. */
    for (uint32_t i = 0; i < size; i++)
        later += (uint32_t)binomial(n - 1 - tuple[i], size - i);
    return induced->degree - 1 - later;
}
