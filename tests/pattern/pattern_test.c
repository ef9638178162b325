/* Time: 1 s */
#include "group/naive_orbits.h"
#include "support/harness.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SMALL_CELLS = 16 };

static void expect_patterns(const uint32_t grid[4], bool transposes, const char *wanted)
{
    polya_job *job = NULL;
    polya_table *result = NULL;
    REQUIRE_OK(polya_pattern_job_new(ctx, &job, grid[0], grid[1], grid[2], grid[3]));
    polya_job_set_double_check(job, grid[0] * grid[1] * grid[2] * grid[3] <= 81);
    REQUIRE_OK(polya_pattern_job_set_transpose(ctx, job, transposes));
    REQUIRE_OK(polya_job_run(ctx, &result, job));
    EXPECT_TEXT(polya_table_answer(result), wanted);
    polya_table_free(result);
    polya_job_free(job);
}

/* Red Ed and Serg, on the New Sudoku Players' Forum. */
static void the_published_totals_are_reproduced(void)
{
    expect_patterns((uint32_t[]){3, 3, 3, 3}, true, "746186061249180790");
    expect_patterns((uint32_t[]){1, 3, 3, 3}, true, "51912");
    expect_patterns((uint32_t[]){3, 3, 3, 1}, true, "51912");
}

/* Exchanges two neighbouring runs of `length` lines, of which the first starts at `start`. */
static uint32_t exchanged(uint32_t line, uint32_t start, uint32_t length)
{
    if (line < start || line >= start + 2 * length)
        return line;
    return line < start + length ? line + length : line - length;
}

/* All exchanges of neighbouring lines within a block, and of neighbouring blocks. */
static size_t list_exchanges(uint16_t *images, const uint32_t grid[4])
{
    const uint32_t sides[2] = {grid[0] * grid[1], grid[2] * grid[3]};
    size_t count = 0;
    for (size_t axis = 0; axis < 2; axis++) {
        const uint32_t block = grid[2 * axis + 1];
        for (uint32_t line = 1; line < sides[axis]; line++, count++) {
            const uint32_t length = line % block == 0 ? block : 1;
            for (uint32_t cell = 0; cell < sides[0] * sides[1]; cell++) {
                uint32_t at[2] = {cell / sides[1], cell % sides[1]};
                at[axis] = exchanged(at[axis], line - length, length);
                *images++ = (uint16_t)(at[0] * sides[1] + at[1]);
            }
        }
    }
    return count;
}

static void small_grids_agree_with_brute_force(void)
{
    static const struct {
        uint32_t grid[4];
        bool is_square;
    } cases[] = {{{1, 1, 1, 1}, true},  {{2, 2, 2, 2}, true},  {{1, 3, 3, 1}, true},
                 {{1, 4, 2, 2}, false}, {{1, 2, 2, 3}, false}, {{3, 2, 2, 1}, false}};
    for (size_t i = 0; i < 2 * LENGTH(cases); i++) {
        const uint32_t *grid = cases[i / 2].grid;
        const uint32_t width = grid[2] * grid[3];
        const uint32_t cells = grid[0] * grid[1] * width;
        permutations *moves = NULL;
        REQUIRE_OK(permutations_new(&ctx->why, &moves, cells, SMALL_CELLS));
        uint16_t *images = moves->images;
        size_t count = list_exchanges(images, grid);
        if (i % 2 && cases[i / 2].is_square) {
            for (uint32_t cell = 0; cell < cells; cell++)
                images[count * cells + cell] = (uint16_t)(cell % width * width + cell / width);
            count++;
        }
        moves->count = count;
        char wanted[32];
        snprintf(wanted, sizeof wanted, "%" PRIu64, naive_orbit_count(moves, 2));
        free(moves);
        expect_patterns(grid, i % 2, wanted);
    }
}

static void impossible_grids_are_refused(void)
{
    polya_job *job = NULL;
    EXPECT_FAILURE(polya_pattern_job_new(ctx, &job, 3, 0, 3, 3), POLYA_EINPUT, "rows must be");
    EXPECT_FAILURE(polya_pattern_job_new(ctx, &job, 9, 9, 9, 9), POLYA_ELIMIT, "4096 cells");
    EXPECT_FAILURE(polya_pattern_job_new(ctx, &job, UINT32_MAX, 1, 1, 1), POLYA_ELIMIT, "bands");
    CU_ASSERT_PTR_NULL(job);
}

static void the_corpus_is_reproduced(void)
{
    enum { BOX, TRANSPOSE, PATTERNS = 4 };
    FILE *file = open_corpus("patterns/patterns_total.tsv");
    char line[LINE_SIZE];
    char *fields[MAX_FIELDS];
    size_t compared = 0;
    read_fields(file, line, fields);
    while (read_fields(file, line, fields) > PATTERNS) {
        const uint32_t rows = (uint32_t)(fields[BOX][0] - '0');
        const uint32_t columns = (uint32_t)(fields[BOX][2] - '0');
        expect_patterns((uint32_t[]){columns, rows, rows, columns}, fields[TRANSPOSE][0] == '1',
                        fields[PATTERNS]);
        compared++;
    }
    CU_ASSERT(compared > 0);
    fclose(file);
}

SUITE(TEST(the_published_totals_are_reproduced), TEST(small_grids_agree_with_brute_force),
      TEST(impossible_grids_are_refused), TEST(the_corpus_is_reproduced));
