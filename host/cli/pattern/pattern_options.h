/* What the commands on clue patterns share: their options, and a pattern as text. Four numbers give
 * the shape of a grid: its bands, the rows in a band, its stacks, and the columns in a stack. */
#ifndef POLYA_CLI_PATTERN_PATTERN_OPTIONS_H
#define POLYA_CLI_PATTERN_PATTERN_OPTIONS_H

#include "cli/output/stream.h"

#include <polya/pattern.h>

extern const option_spec band_option, grid_option, clues_option, map_option, valid_option,
    no_full_unit_option, symmetry_option;

#define SYMMETRY_CHOICES                                                                           \
    CHOICES("rotation-180", "rotation-90", "diagonal", "both-diagonals", "mirror", "both-mirrors", \
            "dihedral")

#define GRID_OPTIONS &box_option, &band_option, &grid_option, &no_transpose_option
#define PATTERN_OPTIONS                                                                            \
    GRID_OPTIONS, &clues_option, &map_option, &valid_option, &no_full_unit_option, &symmetry_option

#define PATTERN_HELP                                                                               \
    "A pattern is a set of cells. Two are the same if permuting bands, stacks, rows\n"             \
    "within a band or columns within a stack, or transposing, turns one into the other."

enum { BANDS, ROWS, STACKS, COLUMNS, GRID_NUMBERS };

static inline bool pattern_grid_is_whole(const uint32_t grid[GRID_NUMBERS])
{
    return grid[BANDS] == grid[COLUMNS] && grid[STACKS] == grid[ROWS];
}

exit_code pattern_read_grid(uint32_t grid[GRID_NUMBERS], const arguments *args);

/* Opens a file, - or the pattern itself, as the options of the grid and --input-format ask. The
 * caller frees the reader, even after a failure. */
exit_code pattern_open_input(polya_context *ctx, polya_pattern_reader **reader,
                             const arguments *args, const char *word);

/* The caller frees the job, even after a failure. */
exit_code pattern_read_job(polya_context *ctx, polya_job **job, uint32_t grid[GRID_NUMBERS],
                           const arguments *args);

/* As a line, or in a frame. */
exit_code pattern_write(stream *out, const uint8_t *pattern, const uint32_t grid[GRID_NUMBERS],
                        bool draws);

#endif
