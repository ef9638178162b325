/* Cells of the cubic lattice, and its 48 orientations. */
#ifndef POLYA_SHAPE_LATTICE_H
#define POLYA_SHAPE_LATTICE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int at[3];
} cell;

/* A rotation or reflection: coordinate i of the image is signs[i] * coordinate axes[i]. */
typedef struct {
    int8_t axes[3];
    int8_t signs[3];
} orientation;

enum { ORIENTATION_COUNT = 48 };

/* The numbering is part of every plan. */
static inline orientation orientation_number(unsigned number)
{
    static const int8_t orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                        {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    orientation result;
    for (unsigned i = 0; i < 3; i++) {
        result.axes[i] = orders[number / 8][i];
        result.signs[i] = number >> i & 1 ? -1 : 1;
    }
    return result;
}

static inline bool orientation_reflects(orientation of)
{
    const int handedness = (of.axes[0] + 1) % 3 == of.axes[1] ? 1 : -1;
    return handedness * of.signs[0] * of.signs[1] * of.signs[2] < 0;
}

static inline cell cell_turned(cell from, orientation by)
{
    return (cell){{by.signs[0] * from.at[by.axes[0]], by.signs[1] * from.at[by.axes[1]],
                   by.signs[2] * from.at[by.axes[2]]}};
}

static inline cell cell_sum(cell a, cell b)
{
    return (cell){{a.at[0] + b.at[0], a.at[1] + b.at[1], a.at[2] + b.at[2]}};
}

static inline cell cell_difference(cell a, cell b)
{
    return (cell){{a.at[0] - b.at[0], a.at[1] - b.at[1], a.at[2] - b.at[2]}};
}

/* In steps across faces. */
static inline int cell_distance(cell a, cell b)
{
    return abs(a.at[0] - b.at[0]) + abs(a.at[1] - b.at[1]) + abs(a.at[2] - b.at[2]);
}

/* Lexicographic. */
static inline int cell_compare(cell a, cell b)
{
    for (int i = 0; i < 3; i++)
        if (a.at[i] != b.at[i])
            return a.at[i] < b.at[i] ? -1 : 1;
    return 0;
}

/* The same for qsort and bsearch, of cells or of structures that start with one. */
static inline int cell_sort_order(const void *left, const void *right)
{
    return cell_compare(*(const cell *)left, *(const cell *)right);
}

/* Shifts them until the least coordinate along each axis is 0. */
static inline void cells_shift_to_origin(cell *cells, size_t count)
{
    for (int axis = 0; axis < 3; axis++) {
        int least = INT32_MAX;
        for (size_t i = 0; i < count; i++)
            least = cells[i].at[axis] < least ? cells[i].at[axis] : least;
        for (size_t i = 0; i < count; i++)
            cells[i].at[axis] -= least;
    }
}

/* The sides of the box from the origin that holds the cells. */
static inline cell cells_extent(const cell *cells, size_t count)
{
    cell sides = {{1, 1, 1}};
    for (size_t i = 0; i < count; i++)
        for (int axis = 0; axis < 3; axis++)
            sides.at[axis] =
                cells[i].at[axis] < sides.at[axis] ? sides.at[axis] : cells[i].at[axis] + 1;
    return sides;
}

/* Faces 0 to 5 are +x, -x, +y, -y, +z, -z. */
static inline cell cell_across(cell from, int face)
{
    from.at[face / 2] += face % 2 ? -1 : 1;
    return from;
}

#endif
