/* A pattern as a list of its clues, and the symmetries of the grid that keep it. */
#ifndef POLYA_SEARCH_CLUE_LIST_H
#define POLYA_SEARCH_CLUE_LIST_H

#include "sudoku/box_symmetries.h"

#include "search/search_layout.h"

enum { MOST_LINE_ORDERS = 1296 };

typedef struct {
    uint32_t count;
    uint8_t cells[MOST_CLUES];
} clue_list;

/* Every order of a grid's rows, and of its columns. The first is the identity. */
typedef struct {
    box_shape box;
    uint32_t side;
    uint32_t counts[2];
    uint8_t of[2][MOST_LINE_ORDERS][MAX_LINES];
} line_orders;

/* A grid_symmetry, by the places of its rows and its columns in line_orders. */
typedef struct {
    uint16_t orders[2];
    bool transposes;
} numbered_symmetry;

typedef struct {
    numbered_symmetry *items;
    size_t count, capacity;
} clue_symmetries;

/* These refuse what is beyond the limits of a search. A pattern is as in <polya/search.h>. */
polya_status clue_list_check_box(fault *why, box_shape box);
polya_status clue_list_read(fault *why, clue_list *clues, const uint8_t *pattern, box_shape box);

void line_orders_fill(line_orders *all, box_shape box);

static inline uint32_t cell_image(const line_orders *all, numbered_symmetry by, uint32_t cell)
{
    assert(all->side > 0);
    const uint32_t row = all->of[0][by.orders[0]][cell / all->side];
    const uint32_t column = all->of[1][by.orders[1]][cell % all->side];
    return by.transposes ? column * all->side + row : row * all->side + column;
}

/* Those that keep the clues, and the first box too if that is asked for. The first is the identity.
 * Returns false when memory runs out; free the items either way. */
bool clue_symmetries_find(clue_symmetries *found, const line_orders *all, const clue_list *clues,
                          bool keeps_first_box);

/* Writes the least of a filling's images: with the clues in `order`, and the digits renamed as they
 * appear. `sources` has the clues' permutation for each symmetry. Returns how many give that image,
 * which is also how many keep the filling. */
uint32_t least_filling(uint8_t *least, const uint8_t *digits, const uint8_t *order,
                       uint32_t clue_count, const uint8_t *sources, uint32_t symmetry_count);

#endif
