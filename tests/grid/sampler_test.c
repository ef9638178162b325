/* Time: 2 s */
#include "base/hash_map.h"
#include "support/harness.h"

#include <math.h>
#include <string.h>

static polya_grid_sampler *open_sampler(uint32_t rows, uint32_t columns, uint64_t count)
{
    polya_grid_sampler *sampler = NULL;
    REQUIRE_OK(
        polya_grid_sampler_open(ctx, &sampler, rows, columns, count, random_below(UINT32_MAX)));
    return sampler;
}

/* It must obey the rules. */
static const uint8_t *next_grid(polya_grid_sampler *sampler, uint32_t rows, uint32_t columns)
{
    const uint8_t *grid = NULL;
    REQUIRE_OK(polya_grid_sampler_next(ctx, &grid, sampler));
    const uint32_t side = rows * columns;
    for (uint32_t unit = 0; grid && unit < side; unit++) {
        uint32_t seen[3] = {0};
        for (uint32_t i = 0; i < side; i++) {
            seen[0] |= 1U << grid[unit * side + i];
            seen[1] |= 1U << grid[i * side + unit];
            seen[2] |= 1U << grid[(unit / rows * rows + i / columns) * side +
                                  unit % rows * columns + i % columns];
        }
        REQUIRE((seen[0] & seen[1] & seen[2]) == (2U << side) - 2);
    }
    return grid;
}

/* Pearson's test, to five standard deviations. With `renames`, the first row is put in order. */
static void expect_uniform(uint32_t rows, uint32_t columns, bool renames, double grids,
                           uint64_t count)
{
    const uint32_t side = rows * columns;
    polya_grid_sampler *sampler = open_sampler(rows, columns, count);
    hash_map seen = {.value_size = sizeof(uint64_t)};
    double squares = 0;
    for (const uint8_t *grid = NULL; (grid = next_grid(sampler, rows, columns));) {
        uint8_t key[36] = {0};
        for (uint32_t cell = 0; cell < side * side; cell++)
            key[cell] = renames ? (uint8_t)((const uint8_t *)memchr(grid, grid[cell], side) - grid)
                                : grid[cell];
        uint64_t *times = hash_map_at(&seen, key, sizeof key);
        REQUIRE(times);
        squares += 2 * (double)(*times)++ + 1;
    }
    const double chi_square = squares * grids / (double)count - (double)count;
    CU_ASSERT(fabs(chi_square - (grids - 1)) < 5 * sqrt(2 * grids));
    hash_map_clear(&seen);
    polya_grid_sampler_free(sampler);
}

/* The numbers of grids: OEIS A107739 and A291187. */
static void small_grids_are_uniform(void)
{
    expect_uniform(2, 2, false, 288, 20000);
    expect_uniform(2, 3, true, 28200960 / 720.0, by_size(20000, 100000, 1000000));
    expect_uniform(3, 2, false, 28200960, by_size(20000, 50000, 1000000));
}

/* Four cells, on two lines of one band or stack, whose digits could change places. */
static double count_rectangles(const uint8_t *grid, size_t chute)
{
    const size_t across = chute < 3 ? 9 : 1;
    const size_t along = 10 - across;
    double count = 0;
    for (size_t line = 0; line < 3; line++) {
        const uint8_t *one = grid + (chute % 3 * 3 + line) * across;
        const uint8_t *other = grid + (chute % 3 * 3 + (line + 1) % 3) * across;
        for (size_t i = 0; i < 9 * along; i += along)
            for (size_t j = 0; j < i; j += along)
                count += one[i] == other[j] && one[j] == other[i];
    }
    return count;
}

/* The sampler makes the first band, the other bands and the stacks in three different ways. */
static void bands_and_stacks_are_alike(void)
{
    polya_grid_sampler *sampler = open_sampler(3, 3, by_size(2000, 8000, 300000));
    double sums[6] = {0};
    double squares[6] = {0};
    for (const uint8_t *grid = NULL; (grid = next_grid(sampler, 3, 3));)
        for (size_t chute = 1; chute < 6; chute++) {
            const double difference = count_rectangles(grid, chute) - count_rectangles(grid, 0);
            sums[chute] += difference;
            squares[chute] += difference * difference;
        }
    for (size_t chute = 1; chute < 6; chute++)
        CU_ASSERT(fabs(sums[chute]) < 5 * sqrt(squares[chute]));
    polya_grid_sampler_free(sampler);
}

static void other_boxes_give_grids_or_are_refused(void)
{
    for (uint32_t rows = 2; rows <= 4; rows += 2) {
        polya_grid_sampler *sampler = open_sampler(rows, 6 - rows, 20);
        size_t count = 0;
        while (next_grid(sampler, rows, 6 - rows))
            count++;
        CU_ASSERT_EQUAL(count, 20);
        polya_grid_sampler_free(sampler);
    }
    EXPECT_FAILURE(polya_grid_sampler_open(ctx, &(polya_grid_sampler *){NULL}, 3, 4, 1, 1),
                   POLYA_ELIMIT, "not 3x4");
}

SUITE(TEST(small_grids_are_uniform), TEST(bands_and_stacks_are_alike),
      TEST(other_boxes_give_grids_or_are_refused));
