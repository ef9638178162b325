#include "packing/random_puzzles.h"

#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

/* The flat ones are first. Two are in parts, and two pairs are mirror images. */
enum { FLAT_SHAPES = 8 };
static const plain_shape SHAPES[] = {{1, {{0, 0, 0}}},
                                     {2, {{0, 0, 0}, {1, 0, 0}}},
                                     {2, {{0, 0, 0}, {2, 0, 0}}},
                                     {2, {{0, 0, 0}, {1, 1, 0}}},
                                     {3, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}},
                                     {3, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}},
                                     {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 1, 0}}},
                                     {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {2, 1, 0}}},
                                     {4, {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {1, 0, 1}}},
                                     {4, {{0, 0, 0}, {0, 1, 0}, {0, 1, 1}, {1, 0, 0}}},
                                     {4, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}};

/* A number below `bound` for each cell: at random, or the same for all at one distance from the
 * centre, or the same along each column. */
static void choose_pattern(uint8_t *values, const plain_shape *figure, const int32_t *box,
                           uint64_t bound)
{
    const uint64_t style = random_below(3);
    uint8_t by_class[NAIVE_MAX_FIGURE];
    for (size_t i = 0; i < NAIVE_MAX_FIGURE; i++)
        by_class[i] = (uint8_t)random_below(bound);
    for (uint32_t i = 0; i < figure->count; i++) {
        const int32_t *at = figure->cells[i];
        int32_t distance = 0;
        for (size_t axis = 0; axis < 3; axis++)
            distance += abs(2 * at[axis] + 1 - box[axis]);
        const int32_t classes[] = {(int32_t)i, distance, at[0]};
        values[i] = by_class[classes[style]];
    }
}

static void choose_figure(naive_puzzle *made, bool has_colors)
{
    static const int32_t boxes[][3] = {{3, 3, 1}, {4, 2, 1}, {5, 2, 1},
                                       {4, 3, 1}, {2, 2, 2}, {3, 2, 2}};
    const int32_t *box = boxes[random_below(made->has_no_flip ? 4 : LENGTH(boxes))];
    const bool is_whole = random_below(4) > 0;
    for (int32_t i = 0; i < box[0] * box[1] * box[2]; i++)
        if (is_whole || i == 0 || random_below(8))
            memcpy(made->figure.cells[made->figure.count++],
                   (int32_t[]){i % box[0], i / box[0] % box[1], i / box[0] / box[1]},
                   sizeof *made->figure.cells);
    uint8_t is_optional[NAIVE_MAX_FIGURE];
    choose_pattern(is_optional, &made->figure, box, random_below(2) + 1);
    for (uint32_t i = 0; i < made->figure.count; i++)
        made->optional |= (uint32_t)is_optional[i] << i;
    if (has_colors)
        choose_pattern(made->figure_colors, &made->figure, box, NAIVE_COLORS);
    for (uint32_t i = 0; i < NAIVE_COLORS * NAIVE_COLORS; i++)
        made->may_lie_on[i / NAIVE_COLORS][i % NAIVE_COLORS] = has_colors && random_below(3);
}

/* It may be the twin or the mirror image of an earlier one, with the same bounds. */
static void add_piece(naive_puzzle *made, bool has_colors)
{
    const uint32_t piece = made->piece_count++;
    if (piece > 0 && random_below(2)) {
        const uint64_t model = random_below(piece);
        made->pieces[piece] = plain_turned(&made->pieces[model], random_below(3) > 0);
        memcpy(made->piece_colors[piece], made->piece_colors[model], NAIVE_MAX_FIGURE);
        made->least[piece] = made->least[model];
        made->most[piece] = made->most[model];
        return;
    }
    made->pieces[piece] = SHAPES[random_below(made->has_no_flip ? FLAT_SHAPES : LENGTH(SHAPES))];
    for (uint32_t i = 0; has_colors && i < made->pieces[piece].count; i++)
        made->piece_colors[piece][i] = (uint8_t)(random_below(2) ? random_below(NAIVE_COLORS) : 0);
    made->least[piece] = (uint32_t)random_below(3);
    made->most[piece] = made->least[piece] + (uint32_t)random_below(3);
    if (made->pieces[piece].count > 2 && random_below(4) == 0)
        made->most[piece] = POLYA_ANY_NUMBER;
}

naive_puzzle random_ruled_puzzle(void)
{
    naive_puzzle made = {.has_no_flip = random_below(3) == 0};
    const bool has_colors = random_below(3) == 0;
    choose_figure(&made, has_colors);
    for (uint64_t count = random_below(NAIVE_MAX_PIECES) + 1; count > 0; count--)
        add_piece(&made, has_colors);
    if (!has_colors && made.most[0] > 0 && random_below(4) == 0)
        made.fixed_cells = naive_first_piece_position(&made, random_below(1000));
    made.optional &= ~made.fixed_cells;
    made.has_hole_bounds = random_below(2);
    made.least_holes = (uint32_t)random_below(3);
    made.most_holes = made.least_holes + (uint32_t)random_below(3);
    if (made.has_hole_bounds && made.optional == 0)
        made.optional = ((1U << made.figure.count) - 1) & ~made.fixed_cells;
    return made;
}

static void add_figure(polya_puzzle *puzzle, const naive_puzzle *plain)
{
    const uint32_t free_cells = ((1U << plain->figure.count) - 1) & ~plain->fixed_cells;
    /* Bounds on the holes make every cell optional if none is. */
    const uint32_t optional =
        plain->has_hole_bounds && plain->optional == free_cells ? 0 : plain->optional;
    plain_shape fixed = {0};
    for (uint32_t i = 0; i < plain->figure.count; i++) {
        const int32_t *at = plain->figure.cells[i];
        REQUIRE_OK(polya_puzzle_add_cells(ctx, puzzle, at, 1, optional >> i & 1));
        if (plain->figure_colors[i] > 0)
            REQUIRE_OK(polya_puzzle_color_cells(ctx, puzzle, at, 1, plain->figure_colors[i]));
        if (plain->fixed_cells >> i & 1)
            memcpy(fixed.cells[fixed.count++], at, sizeof *fixed.cells);
    }
    if (fixed.count > 0)
        REQUIRE_OK(polya_puzzle_place(ctx, puzzle, fixed.cells[0], fixed.count));
    if (plain->has_hole_bounds)
        REQUIRE_OK(polya_puzzle_set_holes(ctx, puzzle, plain->least_holes, plain->most_holes));
}

polya_puzzle *puzzle_from_naive(const naive_puzzle *plain)
{
    bool has_twins = false;
    for (uint32_t i = 0; i < plain->piece_count; i++)
        for (uint32_t j = 0; j < i; j++)
            has_twins |= naive_pieces_are_congruent(plain, i, j);
    polya_puzzle *puzzle = NULL;
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    REQUIRE_OK(polya_puzzle_set_flips(ctx, puzzle, !plain->has_no_flip));
    REQUIRE_OK(polya_puzzle_set_distinct(ctx, puzzle, has_twins));
    for (uint32_t i = 0; i < plain->piece_count; i++)
        REQUIRE_OK(polya_puzzle_add_named_piece(ctx, puzzle, NULL, plain->pieces[i].cells[0],
                                                plain->piece_colors[i], plain->pieces[i].count,
                                                plain->least[i], plain->most[i]));
    add_figure(puzzle, plain);
    for (uint32_t piece = 1; piece < NAIVE_COLORS; piece++)
        for (uint32_t ground = 1; ground < NAIVE_COLORS; ground++)
            if (plain->may_lie_on[piece][ground])
                REQUIRE_OK(polya_puzzle_allow_color(ctx, puzzle, piece, ground));
    return puzzle;
}
