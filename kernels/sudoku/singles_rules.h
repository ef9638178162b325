/* Naked and hidden singles in a grid of any size, and the choice of a cell to guess in. A unit is a
 * row, a column or a box.
 *
 * A CPU sweeps one unit after another, until all are at rest. On a GPU a team (common/team.h)
 * shares the grid in local memory, and makes one round at a time: a work-item for each unit sums it
 * up, and then a work-item for each cell applies what its three units say. The host
 * compiles the CPU's form as C, for its short searches. */
#ifndef POLYA_KERNELS_SUDOKU_SINGLES_RULES_H
#define POLYA_KERNELS_SUDOKU_SINGLES_RULES_H

#include "common/bits.h"
#include "common/team.h"
#include "sudoku_layout.h"

#ifdef HAS_VECTOR_REGISTERS
#define TEAM_MEMORY __private
#else
#define TEAM_MEMORY __local
#endif

enum { MOST_SIDE = 25, MOST_CELLS = MOST_SIDE * MOST_SIDE, MOST_UNITS = 3 * MOST_SIDE };
enum { MOST_BLAME = 1 << 24, CELL_MASK = 1023 };

/* A grid's is the least of its units'. */
typedef enum { GRID_DEAD, GRID_CHANGED, GRID_AT_REST } sweep_result;

/* A unit is some runs of cells: a row has one, a column one of each row, and a box a few. */
typedef struct {
    ushort start;
    uchar runs, run_length;
} unit_shape;

/* Row n is unit 3n, column n is unit 3n + 1, and box n is unit 3n + 2. */
typedef struct {
    uint cells[MOST_CELLS];
    uint blame[MOST_UNITS]; /* 1, and the dead ends that were found there. */
    unit_shape shapes[MOST_UNITS];
    uchar4 units_of[MOST_CELLS];
    uint twice[MOST_UNITS], filled[MOST_UNITS]; /* Of a team's current round. */
    uint result;                                /* Set it to GRID_AT_REST before a round, */
    uint choice;                                /* and this to UINT_MAX. */
} sudoku_board;

static void lay_out_units(TEAM_MEMORY sudoku_board *board, uint box_rows, uint box_columns)
{
    const uint side = box_rows * box_columns;
    FOR_EACH_SHARED (number, side) {
        /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a box has at least two rows. */
        const uint box = number / box_rows * box_rows * side + number % box_rows * box_columns;
        TEAM_MEMORY unit_shape *shapes = board->shapes + (size_t)3 * number;
        shapes[0] = (unit_shape){(ushort)(number * side), 1, (uchar)side};
        shapes[1] = (unit_shape){(ushort)number, (uchar)side, 1};
        shapes[2] = (unit_shape){(ushort)box, (uchar)box_rows, (uchar)box_columns};
    }
    FOR_EACH_SHARED (cell, side * side) {
        const uint row = cell / side;
        const uint column = cell % side;
        const uint box = row / box_rows * box_rows + column / box_columns;
        board->units_of[cell].x = (uchar)(3 * row);
        board->units_of[cell].y = (uchar)(3 * column + 1);
        board->units_of[cell].z = (uchar)(3 * box + 2);
    }
}

/* The digits that a unit's cells have at least once, at least twice, and alone. */
typedef struct {
    uint once, twice, filled;
    uint clashes;
} unit_summary;

static void add_cell(unit_summary *unit, uint cell)
{
    const uint single = has_several(cell) ? 0 : cell;
    unit->clashes |= (unit->filled & single) | (cell == 0);
    unit->filled |= single;
    unit->twice |= unit->once & cell;
    unit->once |= cell;
}

static sweep_result judge_unit(TEAM_MEMORY sudoku_board *board, uint side, uint unit,
                               const unit_summary *has)
{
    if (has->clashes || popcount(has->once) != side) {
        board->blame[unit] = min(board->blame[unit] + 1, (uint)MOST_BLAME);
        return GRID_DEAD;
    }
    const bool is_at_rest =
        (has->twice & has->filled) == 0 && (has->once & ~has->twice) == has->filled;
    return is_at_rest ? GRID_AT_REST : GRID_CHANGED;
}

/* A cell's candidates, given the digits that have another place in each of its units, and those
 * that are filled in any. */
static uint after_singles(uint cell, uint twice, uint filled)
{
    const uint hidden = cell & ~twice;
    if (hidden)
        return has_several(hidden) ? 0 : hidden;
    return has_several(cell) ? cell & ~filled : cell;
}

#ifdef HAS_VECTOR_REGISTERS

static sweep_result sweep_unit(sudoku_board *board, uint side, uint unit)
{
    const unit_shape shape = board->shapes[unit];
    uint *first = board->cells + shape.start;
    unit_summary has = {0, 0, 0, 0};
    for (uint run = 0; run < shape.runs; run++)
        for (uint i = 0; i < shape.run_length; i++)
            add_cell(&has, first[run * side + i]);
    const sweep_result result = judge_unit(board, side, unit, &has);
    for (uint run = 0; result == GRID_CHANGED && run < shape.runs; run++)
        for (uint i = 0; i < shape.run_length; i++)
            first[run * side + i] = after_singles(first[run * side + i], has.twice, has.filled);
    return result;
}

/* Sets the board's result, and returns the steps that it took. */
static int sweep_units(sudoku_board *board, uint side)
{
    int steps = 0;
    for (uint unit = 0, quiet = 0; quiet < 3 * side; unit = unit + 1 < 3 * side ? unit + 1 : 0) {
        const sweep_result result = sweep_unit(board, side, unit);
        steps++;
        if (result == GRID_DEAD) {
            board->result = GRID_DEAD;
            break;
        }
        quiet = result == GRID_AT_REST ? quiet + 1 : 0;
    }
    return steps;
}

#else

/* One flat loop suits rows, columns and boxes, so that their work-items stay together. */
static int sweep_units(__local sudoku_board *board, uint side)
{
    FOR_EACH_SHARED (unit, 3 * side) {
        const unit_shape shape = board->shapes[unit];
        const uint to_next_run = side + 1 - shape.run_length;
        unit_summary has = {0, 0, 0, 0};
        for (uint i = 0, cell = shape.start, in_run = 0; i < side; i++) {
            add_cell(&has, board->cells[cell]);
            in_run = in_run + 1 == shape.run_length ? 0 : in_run + 1;
            cell += in_run == 0 ? to_next_run : 1;
        }
        board->twice[unit] = has.twice;
        board->filled[unit] = has.filled;
        const sweep_result result = judge_unit(board, side, unit, &has);
        if (result != GRID_AT_REST)
            atomic_min(&board->result, result);
    }
    return ROUND_STEPS;
}

#endif

/* Follows GRID_CHANGED, which only a team's round ends with. */
static void sweep_cells(TEAM_MEMORY sudoku_board *board, uint side)
{
    FOR_EACH_SHARED (cell, side * side) {
        const uchar4 of = board->units_of[cell];
        board->cells[cell] = after_singles(
            board->cells[cell], board->twice[of.x] & board->twice[of.y] & board->twice[of.z],
            board->filled[of.x] | board->filled[of.y] | board->filled[of.z]);
    }
}

/* Puts the open cell with the fewest candidates for its units' blame into the low bits of the
 * board's choice, if there is one. The products stay below 25 * 3 * MOST_BLAME, and so 2^31. */
static void choose_cell(TEAM_MEMORY sudoku_board *board, uint side)
{
    uint best = 0;
    uint best_count = 1;
    uint best_blame = 0;
    FOR_EACH_SHARED (cell, side * side) {
        if (!has_several(board->cells[cell]))
            continue;
        const uchar4 of = board->units_of[cell];
        const uint blame = side >= LEAST_LARGE_SIDE
                               ? board->blame[of.x] + board->blame[of.y] + board->blame[of.z]
                               : 1;
        const uint count = popcount(board->cells[cell]) - 1;
        if (count * best_blame < best_count * blame) {
            best = cell;
            best_count = count;
            best_blame = blame;
        }
    }
    /* Positive floats are in the order of their bits. Rounding only changes which guess is made. */
    if (best_blame > 0)
        team_minimum(&board->choice,
                     (as_uint((float)best_count / (float)best_blame) & ~(uint)CELL_MASK) | best);
}

#endif
