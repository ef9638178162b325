#include "shape/naive_forms.h"

#include <string.h>

plain_shape plain_shape_from(const int32_t *coordinates, uint32_t count)
{
    plain_shape shape = {.count = count};
    memcpy(shape.cells, coordinates, count * sizeof *shape.cells);
    return shape;
}

/* Each step is one reflection: a Gray code of reversals, and after every seven an exchange. */
plain_shape plain_turned(const plain_shape *shape, unsigned number)
{
    static const unsigned gray_code[7] = {0, 1, 0, 2, 0, 1, 0};
    plain_shape turned = *shape;
    for (unsigned step = 0; step < number; step++) {
        const unsigned a = step % 8 < 7 ? gray_code[step % 8] : step / 8 % 2;
        const unsigned b = step % 8 < 7 ? a : a + 1;
        for (uint32_t i = 0; i < shape->count; i++) {
            const int32_t kept = turned.cells[i][a];
            turned.cells[i][a] = turned.cells[i][b];
            turned.cells[i][b] = a == b ? -kept : kept;
        }
    }
    return turned;
}

plain_record plain_record_of(const plain_shape *shape)
{
    plain_record record = {{0}};
    int32_t least[3];
    for (size_t axis = 0; axis < 3; axis++) {
        int32_t most = least[axis] = shape->cells[0][axis];
        for (uint32_t i = 0; i < shape->count; i++) {
            least[axis] = shape->cells[i][axis] < least[axis] ? shape->cells[i][axis] : least[axis];
            most = shape->cells[i][axis] > most ? shape->cells[i][axis] : most;
        }
        record.bytes[axis] = (uint8_t)(most - least[axis] + 1);
    }
    for (uint32_t i = 0; i < shape->count; i++) {
        int32_t bit = 0;
        for (size_t axis = 0; axis < 3; axis++)
            bit = bit * record.bytes[axis] + shape->cells[i][axis] - least[axis];
        record.bytes[3 + bit / 8] |= (uint8_t)(1 << bit % 8);
    }
    return record;
}

plain_record plain_canonical(const plain_shape *shape, bool reflects)
{
    plain_record best = {{0}};
    for (unsigned number = 0; number < 48; number += reflects ? 1 : 2) {
        const plain_shape turned = plain_turned(shape, number);
        const plain_record record = plain_record_of(&turned);
        best = memcmp(&record, &best, sizeof best) > 0 ? record : best;
    }
    return best;
}
