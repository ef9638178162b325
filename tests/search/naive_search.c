#include "search/naive_search.h"

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool are_peers(const naive_grids *all, uint32_t a, uint32_t b)
{
    const uint32_t side = all->side;
    assert(side > 0);
    return a / side == b / side || a % side == b % side ||
           (a / side / all->box_rows == b / side / all->box_rows &&
            a % side / all->box_columns == b % side / all->box_columns);
}

static void fill(naive_grids *all, naive_line *grid, uint32_t cell)
{
    if (cell == all->side * all->side) {
        all->grids[all->grid_count++] = *grid;
        return;
    }
    for (uint32_t digit = 0; digit < all->side; digit++) {
        bool fits = cell >= all->side || digit == cell;
        grid->text[cell] = (char)('1' + digit);
        for (uint32_t other = 0; fits && other < cell; other++)
            fits = grid->text[other] != grid->text[cell] || !are_peers(all, cell, other);
        if (fits)
            fill(all, grid, cell + 1);
    }
}

/* Tries every map of the lines, and keeps the permutations that keep blocks together. */
static size_t list_line_orders(uint8_t orders[][6], uint32_t side, uint32_t block)
{
    size_t count = 0;
    for (uint32_t code = 0; code < 6 * 6 * 6 * 6 * 6 * 6; code++) {
        uint8_t images[6];
        bool fits = true;
        for (uint32_t i = 0, rest = code; i < 6; i++, rest /= 6) {
            images[i] = (uint8_t)(rest % 6);
            fits &= i < side || images[i] == i;
            for (uint32_t j = 0; j < i; j++)
                fits &= images[i] != images[j] &&
                        (i / block == j / block) == (images[i] / block == images[j] / block);
        }
        if (fits)
            memcpy(orders[count++], images, sizeof images);
    }
    return count;
}

void naive_list_grids(naive_grids *all, uint32_t box_rows, uint32_t box_columns)
{
    const uint32_t side = box_rows * box_columns;
    all->box_rows = box_rows;
    all->box_columns = box_columns;
    all->side = side;
    all->grid_count = all->symmetry_count = 0;
    fill(all, &(naive_line){""}, 0);
    uint8_t rows[72][6];
    uint8_t columns[72][6];
    const size_t row_orders = list_line_orders(rows, side, box_rows);
    const size_t orders = row_orders * list_line_orders(columns, side, box_columns);
    for (size_t i = 0; i < orders * (box_rows == box_columns ? 2 : 1); i++, all->symmetry_count++)
        for (uint32_t cell = 0; cell < side * side; cell++) {
            const uint32_t row = rows[i % row_orders][cell / side];
            const uint32_t column = columns[i % orders / row_orders][cell % side];
            all->symmetries[i][cell] =
                (uint8_t)(i < orders ? row * side + column : column * side + row);
        }
}

/* The pattern's cells of a symmetry's image, with the digits renamed as they appear. */
static naive_line seen_through(const naive_line *grid, const uint8_t *pattern,
                               const uint8_t *sources)
{
    naive_line seen = {""};
    char names[128] = "";
    char last = '0';
    for (size_t cell = 0; grid->text[cell]; cell++) {
        char *name = &names[(int)grid->text[sources ? sources[cell] : cell]];
        if (pattern[cell] && !*name)
            *name = ++last;
        seen.text[cell] = (char)(pattern[cell] ? *name : '.');
    }
    return seen;
}

static int compare_lines(const void *left, const void *right)
{
    return strcmp(left, right);
}

/* A filling must show all digits but one, and be that of only one grid. */
static size_t list_puzzles(naive_line *lines, const naive_grids *all, const uint8_t *pattern)
{
    for (size_t i = 0; i < all->grid_count; i++)
        lines[i] = seen_through(&all->grids[i], pattern, NULL);
    qsort(lines, all->grid_count, sizeof *lines, compare_lines);
    size_t count = 0;
    for (size_t first = 0, end = 0; first < all->grid_count; first = end) {
        while (end < all->grid_count && strcmp(lines[end].text, lines[first].text) == 0)
            end++;
        if (end == first + 1 && strchr(lines[first].text, (int)('0' + all->side - 1)))
            lines[count++] = lines[first];
    }
    return count;
}

static void mark_redundant(bool *is_redundant, const naive_line *puzzles, size_t count,
                           const naive_grids *all, const uint8_t *pattern)
{
    static naive_line lesser[NAIVE_GRIDS];
    uint8_t smaller[NAIVE_CELLS];
    for (uint32_t cell = 0; count > 0 && cell < all->side * all->side; cell++) {
        memcpy(smaller, pattern, (size_t)all->side * all->side);
        smaller[cell] = 0;
        const size_t lesser_count = pattern[cell] ? list_puzzles(lesser, all, smaller) : 0;
        for (size_t i = 0; lesser_count > 0 && i < count; i++) {
            const naive_line rest = seen_through(&puzzles[i], smaller, NULL);
            is_redundant[i] |=
                bsearch(&rest, lesser, lesser_count, sizeof rest, compare_lines) != NULL;
        }
    }
}

void naive_search(naive_puzzles *found, const naive_grids *all, const uint8_t *pattern)
{
    static naive_line puzzles[NAIVE_GRIDS];
    bool is_redundant[NAIVE_GRIDS] = {false};
    bool has_lesser_image[NAIVE_GRIDS] = {false};
    const size_t count = list_puzzles(puzzles, all, pattern);
    mark_redundant(is_redundant, puzzles, count, all, pattern);
    for (size_t i = 0; i < all->symmetry_count; i++) {
        bool keeps = true;
        for (uint32_t cell = 0; cell < all->side * all->side; cell++)
            keeps &= pattern[cell] == pattern[all->symmetries[i][cell]];
        for (size_t j = 0; keeps && j < count; j++)
            has_lesser_image[j] =
                has_lesser_image[j] ||
                strcmp(seen_through(&puzzles[j], pattern, all->symmetries[i]).text,
                       puzzles[j].text) < 0;
    }
    memset(found->counts, 0, sizeof found->counts);
    for (size_t i = 0; i < count; i++) {
        found->counts[0]++;
        found->counts[1] += !is_redundant[i];
        if (!has_lesser_image[i])
            found->classes[found->counts[2]++] = puzzles[i];
        found->counts[3] += !is_redundant[i] && !has_lesser_image[i];
    }
}
