/* Finds and applies the replacements of docs/ratings.md, which can make a hard Sudoku easier by
 * fixing a few values up to their names.
 *
 * The candidates form a cube, and permuting some values along one of its axes is a symmetry of
 * Sudoku: any digits, or the lines of one band or stack. A slot is the nine candidates along that
 * axis. If as many slots as values must share those values, then some such permutation puts them in
 * order. */
#ifndef POLYA_RATING_RENAMING_H
#define POLYA_RATING_RENAMING_H

#include "rating/state.h"

enum { MOST_VALUES = 4, NAME_SIZE = 3 };

typedef enum { ALONG_DIGITS, ALONG_COLUMNS, ALONG_ROWS } axis;

/* The first three are the axes. */
typedef enum { SPACE_RC, SPACE_RN, SPACE_CN, SPACE_BN } space;

typedef struct {
    axis along;
    uint32_t size, values;
    uint8_t slots[MOST_VALUES];
    char unit[NAME_SIZE];
} renaming;

typedef struct {
    space within;
    uint32_t values;      /* Or 0 for any. */
    char unit[NAME_SIZE]; /* Or empty. */
} renaming_filter;

/* The most that a puzzle has: 246 sets of digits in each of 27 units. */
enum { MOST_RENAMINGS = 27 * 246 };

/* Whether permuting these values is a symmetry. */
bool values_are_usable(space within, uint32_t values);

/* For a puzzle with a solution. Returns how many. */
size_t find_renamings(renaming *found, const uint32_t *puzzle, const renaming_filter *filter);

/* Widens and fixes. */
void renaming_apply(uint32_t *sukaku, const renaming *by, const uint32_t *puzzle);

/* Permutation `number`, below size!, takes the i-th value to the one at images[i]. */
void renaming_permutation(uint8_t *images, const renaming *by, uint32_t number);

/* Moves the candidates of each value by such a permutation. */
void renaming_permute(uint32_t *moved, const renaming *by, const uint8_t *images,
                      const uint32_t *puzzle);

#endif
