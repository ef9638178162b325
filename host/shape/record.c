#include "shape/record.h"

#include "base/array.h"

#include <string.h>

bool record_decode(cell_list *shape, const uint8_t *record)
{
    const size_t volume = record_volume(record);
    const uint64_t half = UINT64_C(1) << 32;
    /* These divide exactly below 2^24. */
    const uint64_t per_row = volume > 0 ? half / record[2] + 1 : 0;
    const uint64_t per_plane = volume > 0 ? half / record[1] + 1 : 0;
    shape->count = 0;
    for (size_t first = 0; first < volume; first += 64) {
        uint64_t bits = 0;
        for (size_t i = first; i < smaller(first + 64, volume); i += 8)
            bits |= (uint64_t)record[RECORD_SIDES + i / 8] << i % 64;
        for (; bits; bits &= bits - 1) {
            const uint64_t bit = first + (uint64_t)__builtin_ctzll(bits);
            const uint64_t row = bit * per_row / half;
            const uint64_t plane = row * per_plane / half;
            if (bit >= volume || shape->count == POLYA_MAX_SHAPE_CELLS)
                return false;
            shape->cells[shape->count++] =
                (cell){{(int)plane, (int)(row - plane * record[1]), (int)(bit - row * record[2])}};
        }
    }
    return true;
}

/* An empty record of that box; NULL when memory runs out. */
static uint8_t *start_record(record_buffer *into, cell sides)
{
    const uint8_t header[RECORD_SIDES] = {(uint8_t)sides.at[0], (uint8_t)sides.at[1],
                                          (uint8_t)sides.at[2]};
    uint8_t *bytes = array_reserve(into->bytes, &into->capacity, record_length(header), 1);
    if (!bytes)
        return NULL;
    into->bytes = memset(bytes, 0, record_length(header));
    return memcpy(bytes, header, sizeof header);
}

static size_t bit_of(const uint8_t *record, cell at)
{
    return ((size_t)at.at[0] * record[1] + (size_t)at.at[1]) * record[2] + (size_t)at.at[2];
}

/* Returns what the bit was. */
static bool assign_bit(uint8_t *record, size_t bit, bool value)
{
    uint8_t *byte = record + RECORD_SIDES + bit / 8;
    const bool old = *byte >> bit % 8 & 1;
    *byte ^= (uint8_t)((old != value) << bit % 8);
    return old;
}

/* Clears the bits of the first cell's component, and returns its size. */
static uint32_t flood(uint8_t *record, const cell_list *shape)
{
    cell reached[POLYA_MAX_SHAPE_CELLS + 1];
    reached[0] = shape->cells[0];
    assign_bit(record, bit_of(record, reached[0]), false);
    uint32_t count = 1;
    for (uint32_t done = 0; done < count && count < shape->count; done++) {
        const cell from = reached[done];
        const size_t own = bit_of(record, from);
#pragma GCC unroll 6
        for (int face = 0; face < 6; face++) {
            reached[count] = cell_across(from, face);
            const bool is_inside = (unsigned)reached[count].at[face / 2] < record[face / 2];
            count += assign_bit(record, is_inside ? bit_of(record, reached[count]) : own, false);
        }
    }
    return count;
}

polya_status record_encode(fault *why, record_buffer *into, cell_list *shape)
{
    if (shape->count == 0)
        return FAIL(why, POLYA_EINPUT, "the shape is empty");
    cell least = shape->cells[0];
    cell sides = {{0}};
    for (int axis = 0; axis < 3; axis++) {
        int most = least.at[axis];
        for (uint32_t i = 0; i < shape->count; i++) {
            const int value = shape->cells[i].at[axis];
            least.at[axis] = value < least.at[axis] ? value : least.at[axis];
            most = value > most ? value : most;
        }
        const int64_t side = (int64_t)most - least.at[axis] + 1;
        if (side > shape->count)
            return FAIL(why, POLYA_EINPUT, "the shape is not connected");
        if (side > POLYA_MAX_SHAPE_SIDE)
            return FAIL(why, POLYA_ELIMIT, "a shape may be %d cells long", POLYA_MAX_SHAPE_SIDE);
        sides.at[axis] = (int)side;
    }
    uint8_t *record = start_record(into, sides);
    if (!record)
        return OUT_OF_MEMORY(why);
    for (cell *next = shape->cells; next < shape->cells + shape->count; next++) {
        const cell given = *next;
        for (int axis = 0; axis < 3; axis++)
            next->at[axis] -= least.at[axis];
        if (assign_bit(record, bit_of(record, *next), true))
            return FAIL(why, POLYA_EINPUT, "the cell %d,%d,%d is repeated", given.at[0],
                        given.at[1], given.at[2]);
    }
    if (flood(record, shape) < shape->count)
        return FAIL(why, POLYA_EINPUT, "the shape is not connected");
    for (uint32_t i = 0; i < shape->count; i++)
        assign_bit(record, bit_of(record, shape->cells[i]), true);
    return POLYA_OK;
}

static bool write_turned(record_buffer *into, const cell_list *shape, cell sides, orientation by)
{
    uint8_t *record = start_record(into, sides);
    int strides[3] = {0};
    int start = 0;
    for (int axis = 2, stride = 1; axis >= 0; stride *= sides.at[axis--]) {
        strides[by.axes[axis]] = by.signs[axis] * stride;
        start += by.signs[axis] < 0 ? stride * (sides.at[axis] - 1) : 0;
    }
    for (const cell *next = shape->cells; record && next < shape->cells + shape->count; next++) {
        const unsigned bit = (unsigned)(start + next->at[0] * strides[0] +
                                        next->at[1] * strides[1] + next->at[2] * strides[2]);
        record[RECORD_SIDES + bit / 8] |= (uint8_t)(1 << bit % 8);
    }
    return record != NULL;
}

/* A record starts with its sides, so only orientations that make them descend compete. */
polya_status record_canonical(fault *why, record_buffer *best, record_buffer *spare,
                              const cell_list *shape, polya_polycube_kind kind)
{
    const cell own = cells_extent(shape->cells, shape->count);
    const bool is_fixed = kind == POLYA_POLYCUBE_FIXED;
    bool has_best = false;
    for (unsigned number = 0; number < (is_fixed ? 1 : ORIENTATION_COUNT); number++) {
        const orientation by = orientation_number(number);
        const cell sides = {{own.at[by.axes[0]], own.at[by.axes[1]], own.at[by.axes[2]]}};
        if (!is_fixed && (sides.at[0] < sides.at[1] || sides.at[1] < sides.at[2])) {
            number |= 7; /* Reversing axes changes no side. */
            continue;
        }
        if (kind == POLYA_POLYCUBE_ONE_SIDED && orientation_reflects(by))
            continue;
        if (!write_turned(spare, shape, sides, by))
            return OUT_OF_MEMORY(why);
        if (!has_best || memcmp(spare->bytes, best->bytes, record_length(best->bytes)) > 0) {
            const record_buffer beaten = *best;
            *best = *spare;
            *spare = beaten;
        }
        has_best = true;
    }
    return POLYA_OK;
}
