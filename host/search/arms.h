/* The fillings of one arm of a cross that a puzzle's solution can have; see crosses.h. An arm is
 * the first band or the first stack. Its lines are the band's rows, or the stack's columns, and
 * there are at most three. The centre is the first box, and holds the digits in order.
 *
 * An arm can be refilled if its digits can move along the lines that cross it, beyond the centre,
 * while its clues stay. The rest of the grid does not notice. A puzzle's arm has no refilling while
 * the centre stays, and its two arms have none for the same arrangement of the centre. */
#ifndef POLYA_SEARCH_ARMS_H
#define POLYA_SEARCH_ARMS_H

#include "base/hash_map.h"
#include "search/clue_list.h"

enum { MOST_ARM_LINES = 3, MOST_ARRANGEMENTS = 64, MOST_ARM_MOVES = 72 };

/* Arrangements of the centre that keep its clues: those that move the fewest cells, with the
 * identity first. For each digit, from 0, the digit whose cell it moves to. */
typedef struct {
    uint32_t count;
    uint8_t of[MOST_ARRANGEMENTS][MOST_SIDE];
} centre_arrangements;

typedef struct {
    uint8_t digits[MOST_ARM_CELLS];
    uint64_t refillings; /* The arrangements that it can be refilled for. */
} arm_filling;

typedef struct {
    uint32_t cell_count;
    uint8_t cells[MOST_ARM_CELLS]; /* Line by line. */

    /* The orders of the crossing lines that keep the centre and the arm's clues, as permutations of
     * its cells. Of the fillings that they turn into each other, the least is listed; or, for the
     * other split, the greatest. */
    uint32_t move_count;
    uint8_t moves[MOST_ARM_MOVES][MOST_ARM_CELLS];
    bool takes_greatest;

    arm_filling *fillings;
    size_t count, capacity;
    hash_map places; /* From a filling's digits to its place. */
} arm;

/* The centre's digit in one of its cells, from 0. */
static inline uint32_t centre_digit(box_shape box, uint32_t cell)
{
    return cell / grid_side(box) * box.columns + cell % grid_side(box);
}

void centre_arrangements_find(centre_arrangements *found, box_shape box, const bool *is_clue);

/* Axis 0 is the band, and 1 the stack. `keepers` are the symmetries that keep the cross's clues.
 * Returns false when memory runs out; clear the arm either way. */
bool arm_find(arm *found, size_t axis, const line_orders *all, const bool *is_clue,
              const clue_symmetries *keepers, const centre_arrangements *arrangements,
              bool is_other_split);
void arm_clear(arm *self);

/* The place of the listed filling that some move makes of these digits; UINT32_MAX if none is. */
uint32_t arm_place_of(const arm *self, const uint8_t *digits);

#endif
