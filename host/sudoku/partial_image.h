/* The first rows of an image of a 9x9 puzzle, for canonical.c. A line is a row or a column of the
 * puzzle, and each row of the image comes from one. Digits have names from 1 as they appear. The
 * columns are in their least order, but those that no row has told apart are tied, as are stacks.
 */
#ifndef POLYA_SUDOKU_PARTIAL_IMAGE_H
#define POLYA_SUDOKU_PARTIAL_IMAGE_H

#include <stdint.h>
#include <string.h>

enum {
    SIDE = 9,
    LINES = 2 * SIDE, /* The rows, and then the columns. */
    ALL_ROWS = (1 << SIDE) - 1,
    BLANK_CELL = 10, /* A line's other cells are digits from 1 to 9. */
    UNNAMED = 15,    /* In place of a name, and greater than any. */
};

/* A row of the image has four bits a cell, the first highest, so rows compare as numbers. A line's
 * tally has four bits for each digit, which count it. */
#define EACH_CELL UINT64_C(0x111111111)
#define EACH_DIGIT UINT64_C(0x1111111110)

/* A rank is the number of lesser columns in the stack, or of lesser stacks, so ties have one rank.
 */
typedef struct {
    uint64_t unnamed;              /* A mask for tallies. */
    uint32_t unused, next;         /* Sets of lines; those that may give the next row. */
    uint8_t names[BLANK_CELL + 1]; /* By digit. A blank's is 0. */
    uint8_t name_count;
    uint8_t column_ranks[SIDE], stack_ranks[3];
} partial_image;

static inline partial_image empty_image(void)
{
    partial_image image = {.unnamed = EACH_DIGIT * 15, .unused = (1U << LINES) - 1};
    memset(image.names + 1, UNNAMED, SIDE);
    return image;
}

/* After a row no column is used, and the other way round. A band is finished before the next. */
static inline void use_line(partial_image *image, unsigned depth, unsigned line)
{
    image->unused &= ~(1U << line) & (uint32_t)ALL_ROWS << line / SIDE * SIDE;
    image->next = depth % 3 == 2 ? image->unused : image->unused & 7U << line / 3 * 3;
}

/* Sorts three values, and joins their low `bits` bits with the least value's highest. */
static inline uint64_t join_sorted(const uint32_t values[3], unsigned bits)
{
    const uint32_t lesser = values[0] < values[1] ? values[0] : values[1];
    const uint32_t greater = values[0] < values[1] ? values[1] : values[0];
    const uint32_t low = lesser < values[2] ? lesser : values[2];
    const uint32_t high = greater > values[2] ? greater : values[2];
    const uint32_t middle = values[0] ^ values[1] ^ values[2] ^ low ^ high;
    const uint64_t mask = (1U << bits) - 1;
    return (low & mask) << 2 * bits | (middle & mask) << bits | (high & mask);
}

static inline void rank(uint8_t ranks[3], const uint32_t values[3])
{
    ranks[0] = (uint8_t)((values[1] < values[0]) + (values[2] < values[0]));
    ranks[1] = (uint8_t)((values[0] < values[1]) + (values[2] < values[1]));
    ranks[2] = (uint8_t)((values[0] < values[2]) + (values[1] < values[2]));
}

/* What columns and stacks are sorted by: their ranks, and then their names in one more line. */
typedef struct {
    uint32_t columns[SIDE], stacks[3];
} sort_keys;

static inline sort_keys find_keys(const partial_image *image, const uint8_t *line)
{
    sort_keys keys;
#pragma GCC unroll 9
    for (size_t column = 0; column < SIDE; column++)
        keys.columns[column] = 16U * image->column_ranks[column] + image->names[line[column]];
#pragma GCC unroll 3
    for (size_t stack = 0; stack < 3; stack++)
        keys.stacks[stack] = (uint32_t)image->stack_ranks[stack] << 12 |
                             (uint32_t)join_sorted(keys.columns + 3 * stack, 4);
    return keys;
}

/* The least row that the line can add to the image, with UNNAMED for each new digit. */
static inline uint64_t sort_line(const partial_image *image, const uint8_t *line)
{
    return join_sorted(find_keys(image, line).stacks, 12);
}

static inline void split_ties(partial_image *image, const uint8_t *line)
{
    const sort_keys keys = find_keys(image, line);
#pragma GCC unroll 3
    for (size_t first = 0; first < SIDE; first += 3)
        rank(image->column_ranks + first, keys.columns + first);
    rank(image->stack_ranks, keys.stacks);
}

/* The lowest bit of each cell that is UNNAMED. */
static inline uint64_t unnamed_cells(uint64_t row)
{
    return row >> 3 & row >> 2 & EACH_CELL;
}

/* Gives the row's new digits, which must be distinct, the next names from left to right. */
static inline uint64_t name_cells(uint64_t row, unsigned name_count)
{
    const uint64_t unnamed = unnamed_cells(row);
    const uint64_t from_right = unnamed * EACH_CELL; /* Each cell counts them up to itself. */
    const uint64_t total = from_right >> 32 & 15;
    const uint64_t cells = unnamed * 15;
    return (row & ~cells) | (unnamed * (name_count + total + 1) - (from_right & cells));
}

static inline void name_digit(partial_image *image, unsigned digit)
{
    image->names[digit] = ++image->name_count;
    image->unnamed &= ~(UINT64_C(15) << 4 * digit);
}

/* Of some columns, those that are tied for the first place. */
static inline unsigned leftmost(const partial_image *image, unsigned columns)
{
    unsigned ties = 0;
    for (unsigned least = SIDE; columns; columns &= columns - 1) {
        const unsigned column = (unsigned)__builtin_ctz(columns);
        const unsigned place = 3U * image->stack_ranks[column / 3] + image->column_ranks[column];
        ties &= -(unsigned)(place >= least);
        least = place < least ? place : least;
        ties |= (unsigned)(place == least) << column;
    }
    return ties;
}

static inline void put_before_ties(uint8_t ranks[3], size_t chosen)
{
    const uint8_t own = ranks[chosen];
#pragma GCC unroll 3
    for (size_t i = 0; i < 3; i++)
        ranks[i] = (uint8_t)(ranks[i] + ((ranks[i] == own) & (i != chosen)));
}

static inline uint32_t orders_of_ties(const uint8_t ranks[3])
{
    static const uint8_t by_sum[] = {6, 2, 2, 1}; /* Of the ranks 000, 011, 002 and 012. */
    return by_sum[ranks[0] + ranks[1] + ranks[2]];
}

#endif
