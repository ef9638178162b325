#include "rating/renaming.h"

#include <string.h>

static uint32_t candidate_at(axis along, uint32_t slot, uint32_t value)
{
    const uint32_t line = slot / SIDE;
    const uint32_t cell = along == ALONG_DIGITS    ? slot
                          : along == ALONG_COLUMNS ? SIDE * line + value
                                                   : SIDE * value + line;
    return SIDE * cell + (along == ALONG_DIGITS ? value : slot % SIDE);
}

static void to_slots(uint32_t *slots, axis along, const uint32_t *puzzle)
{
    memset(slots, 0, CELLS * sizeof *slots);
    for (uint32_t i = 0; i < CANDIDATES; i++) {
        const uint32_t candidate = candidate_at(along, i / SIDE, i % SIDE);
        slots[i / SIDE] |= (puzzle[candidate / SIDE] >> candidate % SIDE & 1) << i % SIDE;
    }
}

static void from_slots(uint32_t *puzzle, axis along, const uint32_t *slots)
{
    memset(puzzle, 0, CELLS * sizeof *puzzle);
    for (uint32_t i = 0; i < CANDIDATES; i++) {
        const uint32_t candidate = candidate_at(along, i / SIDE, i % SIDE);
        puzzle[candidate / SIDE] |= (slots[i / SIDE] >> i % SIDE & 1) << candidate % SIDE;
    }
}

bool values_are_usable(space within, uint32_t values)
{
    const int size = __builtin_popcount(values);
    return size >= 2 && size <= MOST_VALUES && values <= ALL_NINE &&
           (within == SPACE_RC || values >> __builtin_ctz(values) / 3 * 3 < 8);
}

/* Nine slots that take different values, and the values that each is known to lie among. */
typedef struct {
    axis along;
    char name[NAME_SIZE];
    uint8_t slots[SIDE];
    uint32_t among[SIDE];
} slot_unit;

static size_t add_sets(renaming *found, const slot_unit *unit, const renaming_filter *filter)
{
    size_t count = 0;
    for (uint32_t values = 1;
         values <= ALL_NINE && (!filter->unit[0] || strcmp(filter->unit, unit->name) == 0);
         values++) {
        if ((filter->values && values != filter->values) ||
            !values_are_usable(filter->within, values))
            continue;
        renaming made = {unit->along, 0, values, {0}, {unit->name[0], unit->name[1]}};
        bool has_open = filter->unit[0] && filter->values;
        for (uint32_t i = 0; i < SIDE && made.size < MOST_VALUES; i++) {
            if (unit->among[i] & ~values)
                continue;
            made.slots[made.size++] = unit->slots[i];
            has_open |= has_several(unit->among[i]);
        }
        if (has_open && made.size == (uint32_t)__builtin_popcount(values))
            found[count++] = made;
    }
    return count;
}

static size_t find_in_lines(renaming *found, const uint32_t *puzzle, const renaming_filter *filter)
{
    static const char *const names[] = {"rcb", "rn", "cn"};
    const char *kinds = names[filter->within];
    uint32_t slots[CELLS];
    to_slots(slots, (axis)filter->within, puzzle);
    size_t count = 0;
    for (uint32_t number = 0; kinds[number / SIDE]; number++) {
        const uint32_t index = number % SIDE;
        slot_unit unit = {
            (axis)filter->within, {kinds[number / SIDE], (char)('1' + index)}, {0}, {0}};
        for (uint32_t i = 0; i < SIDE; i++) {
            const uint32_t places[] = {SIDE * index + i, SIDE * i + index,
                                       index / 3 * 27 + index % 3 * 3 + i / 3 * SIDE + i % 3};
            unit.slots[i] = (uint8_t)places[number / SIDE];
            unit.among[i] = slots[unit.slots[i]];
        }
        count += add_sets(found + count, &unit, filter);
    }
    return count;
}

/* A digit that has no place in a box but on one line lies there, whatever else the line allows. */
static size_t find_in_boxes(renaming *found, axis along, const uint32_t *puzzle,
                            const renaming_filter *filter)
{
    uint32_t slots[CELLS];
    to_slots(slots, along, puzzle);
    size_t count = 0;
    for (uint32_t number = 0; number < 3 * SIDE; number++) {
        const uint32_t line = number / 3;
        const uint32_t crossed = number % 3;
        const uint32_t box =
            along == ALONG_COLUMNS ? line / 3 * 3 + crossed : crossed * 3 + line / 3;
        slot_unit unit = {along, {'b', (char)('1' + box)}, {0}, {0}};
        for (uint32_t digit = 0; digit < SIDE; digit++) {
            const uint32_t elsewhere = slots[SIDE * (line / 3 * 3 + (line + 1) % 3) + digit] |
                                       slots[SIDE * (line / 3 * 3 + (line + 2) % 3) + digit];
            unit.slots[digit] = (uint8_t)(SIDE * line + digit);
            unit.among[digit] = elsewhere & 7U << 3 * crossed
                                    ? ALL_NINE
                                    : slots[unit.slots[digit]] & 7U << 3 * crossed;
        }
        count += add_sets(found + count, &unit, filter);
    }
    return count;
}

size_t find_renamings(renaming *found, const uint32_t *puzzle, const renaming_filter *filter)
{
    if (filter->within != SPACE_BN)
        return find_in_lines(found, puzzle, filter);
    const size_t count = find_in_boxes(found, ALONG_COLUMNS, puzzle, filter);
    return count + find_in_boxes(found + count, ALONG_ROWS, puzzle, filter);
}

void renaming_apply(uint32_t *sukaku, const renaming *by, const uint32_t *puzzle)
{
    uint32_t slots[CELLS];
    to_slots(slots, by->along, puzzle);
    for (uint32_t slot = 0; slot < CELLS; slot++)
        slots[slot] |= slots[slot] & by->values ? by->values : 0;
    for (uint32_t i = 0, rest = by->values; i < by->size; i++, rest &= rest - 1)
        slots[by->slots[i]] = rest & -rest;
    from_slots(sukaku, by->along, slots);
}

void renaming_permutation(uint8_t *images, const renaming *by, uint32_t number)
{
    for (uint32_t i = 0, rest = by->values; i < by->size; i++, rest &= rest - 1) {
        const uint32_t other = number % (i + 1);
        number /= i + 1;
        images[i] = other < i ? images[other] : 0;
        images[other] = (uint8_t)__builtin_ctz(rest);
    }
}

void renaming_permute(uint32_t *moved, const renaming *by, const uint8_t *images,
                      const uint32_t *puzzle)
{
    uint32_t slots[CELLS];
    to_slots(slots, by->along, puzzle);
    for (uint32_t slot = 0; slot < CELLS; slot++) {
        uint32_t image = slots[slot] & ~by->values;
        for (uint32_t i = 0, rest = by->values; i < by->size; i++, rest &= rest - 1)
            image |= (uint32_t)((slots[slot] & rest & -rest) != 0) << images[i];
        slots[slot] = image;
    }
    from_slots(moved, by->along, slots);
}
