/* Every constraint, by every route, against all patterns of small grids. A pattern here has its
 * first cell in its highest bit. */
/* Time: 1 s */
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 16, SYMMETRY_COUNT = 7, NONE = -1 };

static const char *const SYMMETRIES[SYMMETRY_COUNT] = {"rotation-180", "mirror",   "both-mirrors",
                                                       "rotation-90",  "diagonal", "both-diagonals",
                                                       "dihedral"};

typedef struct {
    uint32_t grid[4], height, width, cells;
    bool transposes;
    uint32_t least[1 << MOST_CELLS]; /* Of each pattern's orbit. */
} small_grid;

typedef struct {
    int clues, symmetry;
    int extra_clues; /* That a pattern may have. */
    bool has_map, bars_full_units;
    uint32_t map[MOST_CELLS];
} constraints;

static bool has_clue(const small_grid *of, uint32_t pattern, uint32_t row, uint32_t column)
{
    return pattern >> (of->cells - 1 - row * of->width - column) & 1;
}

/* Move 0 transposes; the others exchange a row or column, or its block, with the one before. */
static uint32_t moved(const small_grid *of, uint32_t pattern, uint32_t move)
{
    const size_t axis = move >= of->height;
    const uint32_t line = axis ? move - of->height : move;
    const uint32_t length = line == 0                            ? 0
                            : line % of->grid[2 * axis + 1] == 0 ? of->grid[2 * axis + 1]
                                                                 : 1;
    uint32_t image = 0;
    for (uint32_t cell = 0; cell < of->cells; cell++) {
        uint32_t at[2] = {cell / of->width, cell % of->width};
        if (at[axis] + length >= line && at[axis] < line + length)
            at[axis] = at[axis] < line ? at[axis] + length : at[axis] - length;
        const bool turns = move == 0 && of->transposes;
        image = image << 1 | has_clue(of, pattern, at[turns], at[!turns]);
    }
    return image;
}

static void find_orbits(small_grid *of)
{
    static uint32_t queue[1 << MOST_CELLS];
    memset(of->least, 0xFF, sizeof of->least);
    for (uint32_t start = 0; start < 1U << of->cells; start++) {
        size_t count = of->least[start] == UINT32_MAX;
        of->least[start] = count ? start : of->least[start];
        for (queue[0] = start; count > 0;) {
            const uint32_t pattern = queue[--count];
            for (uint32_t move = 0; move < of->height + of->width; move++) {
                const uint32_t image = moved(of, pattern, move);
                if (of->least[image] == UINT32_MAX)
                    of->least[queue[count++] = image] = start;
            }
        }
    }
}

static bool is_symmetric(const small_grid *of, uint32_t pattern, int symmetry)
{
    static const unsigned needs[SYMMETRY_COUNT] = {1, 2, 3, 4, 8, 9, 15};
    unsigned broken = 0;
    for (uint32_t cell = 0; cell < of->cells; cell++) {
        const uint32_t row = cell / of->width;
        const uint32_t column = cell % of->width;
        const bool own = has_clue(of, pattern, row, column);
        broken |=
            own != has_clue(of, pattern, of->height - 1 - row, of->width - 1 - column) ? 1U : 0;
        broken |= own != has_clue(of, pattern, row, of->width - 1 - column) ? 2U : 0;
        broken |=
            symmetry > 2 && own != has_clue(of, pattern, column, of->width - 1 - row) ? 4U : 0;
        broken |= symmetry > 2 && own != has_clue(of, pattern, cell % of->width, cell / of->width)
                      ? 8U
                      : 0;
    }
    return !(broken & needs[symmetry]);
}

/* Returns whether a unit is full. */
static bool take_map(uint32_t *map, const small_grid *of, uint32_t pattern)
{
    const uint32_t box_cells = of->grid[1] * of->grid[3];
    uint32_t rows[MOST_CELLS] = {0};
    uint32_t columns[MOST_CELLS] = {0};
    memset(map, 0, MOST_CELLS * sizeof *map);
    bool is_full = false;
    for (uint32_t cell = 0; cell < of->cells; cell++) {
        const uint32_t row = cell / of->width;
        const uint32_t column = cell % of->width;
        if (!has_clue(of, pattern, row, column))
            continue;
        is_full |= ++map[row / of->grid[1] * of->grid[2] + column / of->grid[3]] == box_cells;
        is_full |= ++rows[row] == of->width && of->width >= box_cells;
        is_full |= ++columns[column] == of->height && of->height >= box_cells;
    }
    return is_full;
}

/* Marks the pattern that a list must give for each orbit, and returns how many. */
static uint32_t choose_listed(bool *is_listed, const small_grid *of, const constraints *asked)
{
    static bool is_wanted[1 << MOST_CELLS];
    memset(is_wanted, 0, sizeof is_wanted);
    for (uint32_t pattern = 0; pattern < 1U << of->cells; pattern++) {
        uint32_t map[MOST_CELLS];
        const bool is_full = take_map(map, of, pattern);
        const int extra = __builtin_popcount(pattern) - asked->clues;
        is_wanted[of->least[pattern]] |=
            !(is_full && asked->bars_full_units) &&
            (asked->clues == NONE || (extra >= 0 && extra <= asked->extra_clues)) &&
            (!asked->has_map || memcmp(map, asked->map, sizeof map) == 0);
    }
    uint32_t count = 0;
    for (uint32_t pattern = 0; pattern < 1U << of->cells; pattern++) {
        is_listed[pattern] =
            is_wanted[of->least[pattern]] &&
            (asked->symmetry == NONE || is_symmetric(of, pattern, asked->symmetry));
        is_wanted[of->least[pattern]] &= !is_listed[pattern];
        count += is_listed[pattern];
    }
    return count;
}

static polya_job *new_job(const small_grid *of, const constraints *asked)
{
    polya_job *job = NULL;
    REQUIRE_OK(
        polya_pattern_job_new(ctx, &job, of->grid[0], of->grid[1], of->grid[2], of->grid[3]));
    REQUIRE_OK(polya_pattern_job_set_transpose(ctx, job, of->transposes));
    REQUIRE_OK(polya_pattern_job_set_no_full_unit(ctx, job, asked->bars_full_units));
    if (asked->clues != NONE)
        REQUIRE_OK(polya_pattern_job_set_clues(ctx, job, (uint32_t)asked->clues));
    if (asked->extra_clues > 0)
        REQUIRE_OK(polya_pattern_job_set_clue_range(ctx, job, (uint32_t)asked->clues,
                                                    (uint32_t)(asked->clues + asked->extra_clues)));
    if (asked->has_map)
        REQUIRE_OK(
            polya_pattern_job_set_map(ctx, job, asked->map, (size_t)of->grid[0] * of->grid[2]));
    if (asked->symmetry != NONE)
        REQUIRE_OK(polya_pattern_job_set_symmetry(ctx, job, SYMMETRIES[asked->symmetry]));
    return job;
}

static uint64_t sum_table(polya_job *job, polya_pattern_table kind, const char *method)
{
    polya_table *table = NULL;
    REQUIRE_OK(polya_pattern_job_set_table(ctx, job, kind));
    REQUIRE_OK(polya_job_set_method(ctx, job, method));
    REQUIRE_OK(polya_job_run(ctx, &table, job));
    uint64_t sum = 0;
    uint64_t order = 0;
    for (size_t row = 0; row < polya_table_rows(table); row++) {
        const uint64_t value =
            strtoull(polya_table_text(table, row, kind != POLYA_PATTERNS_TOTAL), NULL, 10);
        sum += kind == POLYA_PATTERNS_BY_CLASS
                   ? value * strtoull(polya_table_text(table, row, 3), NULL, 10)
                   : value;
        order += value;
    }
    polya_table_free(table);
    return kind == POLYA_PATTERNS_BY_CLASS && order > 0 ? sum / order : sum;
}

static uint32_t take_listed(bool *is_listed, const small_grid *of, const polya_job *job)
{
    polya_pattern_list *list = NULL;
    REQUIRE_OK(polya_pattern_list_open(ctx, &list, job));
    for (uint32_t count = 0;; count++) {
        const uint8_t *cells = NULL;
        REQUIRE_OK(polya_pattern_list_next(ctx, &cells, list));
        if (!cells) {
            polya_pattern_list_free(list);
            return count;
        }
        uint32_t pattern = 0;
        for (uint32_t cell = 0; cell < of->cells; cell++)
            pattern = pattern << 1 | cells[cell];
        REQUIRE(is_listed[pattern]);
        is_listed[pattern] = false;
    }
}

static void check_constraints(const small_grid *of, const constraints *asked)
{
    static bool is_listed[1 << MOST_CELLS];
    const uint32_t expected = choose_listed(is_listed, of, asked);
    polya_job *job = new_job(of, asked);
    uint32_t listed = 0;
    for (uint32_t shard = 0; shard < 2; shard++) {
        REQUIRE_OK(polya_job_set_shard(ctx, job, shard, 2));
        listed += take_listed(is_listed, of, job);
    }
    CU_ASSERT_EQUAL(listed, expected);
    REQUIRE_OK(polya_job_set_shard(ctx, job, 0, 1));
    REQUIRE_OK(polya_job_set_split(ctx, job, 2));
    CU_ASSERT_EQUAL(sum_table(job, POLYA_PATTERNS_BY_CLUES, "orderly"), expected);
    for (polya_pattern_table kind = 0;
         kind <= (asked->symmetry == NONE ? POLYA_PATTERNS_BY_CLASS : POLYA_PATTERNS_TOTAL); kind++)
        CU_ASSERT_EQUAL(sum_table(job, kind, "auto"), expected);
    polya_job_free(job);
}

static void check_canonical_forms(const small_grid *of)
{
    for (unsigned round = 0; round < 300; round++) {
        const uint32_t pattern = (uint32_t)random_below(1U << of->cells);
        uint8_t cells[MOST_CELLS];
        for (uint32_t cell = 0; cell < of->cells; cell++)
            cells[cell] = pattern >> (of->cells - 1 - cell) & 1;
        REQUIRE_OK(polya_pattern_canonicalize(ctx, cells, cells, of->grid, of->transposes));
        for (uint32_t cell = 0; cell < of->cells; cell++)
            REQUIRE(cells[cell] == (of->least[pattern] >> (of->cells - 1 - cell) & 1));
    }
}

static void every_constraint_agrees_with_brute_force(void)
{
    static const uint32_t shapes[][5] = {{2, 2, 2, 2, 1}, {2, 2, 2, 2, 0}, {1, 2, 2, 3, 0},
                                         {2, 2, 3, 1, 0}, {1, 4, 1, 4, 1}, {1, 2, 4, 2, 0}};
    static small_grid grid;
    for (size_t i = 0; i < LENGTH(shapes); i++) {
        memcpy(grid.grid, shapes[i], sizeof grid.grid);
        grid.height = shapes[i][0] * shapes[i][1];
        grid.width = shapes[i][2] * shapes[i][3];
        grid.cells = grid.height * grid.width;
        grid.transposes = shapes[i][4];
        find_orbits(&grid);
        check_canonical_forms(&grid);
        for (int round = 0; round < 16; round++) {
            constraints asked = {
                .symmetry = round < 9
                                ? NONE
                                : (round - 9) % (grid.height == grid.width ? SYMMETRY_COUNT : 3)};
            uint32_t model = 0;
            do
                model = (uint32_t)random_below(1U << grid.cells);
            while (asked.symmetry != NONE && !is_symmetric(&grid, model, asked.symmetry));
            take_map(asked.map, &grid, model);
            asked.has_map = round % 3 == 1;
            asked.clues = round % 3 == 2 ? __builtin_popcount(model) : NONE;
            asked.bars_full_units = round % 2;
            ctx->tuning.workers = round % 5 == 0 ? 64 : 0;
            check_constraints(&grid, &asked);
            if (round % 3 == 0)
                continue;
            const uint64_t clues = (uint64_t)__builtin_popcount(model);
            asked.clues = (int)random_below(clues + 1);
            asked.extra_clues = (int)(clues + random_below(grid.cells - clues + 1)) - asked.clues;
            check_constraints(&grid, &asked);
        }
    }
}

#define BAND_JOB(fields)                                                                           \
    "{\"problem\": \"patterns\", \"bands\": 1, \"rows\": 3, \"stacks\": 3, \"columns\": "          \
    "3, " fields "}"

static polya_job *job_of_band(const char *fields)
{
    char text[200];
    snprintf(text, sizeof text, BAND_JOB("%s"), fields);
    polya_job *job = NULL;
    REQUIRE_OK(polya_job_from_json(ctx, &job, text));
    return job;
}

static void expect_job(const polya_job *job, const char *fields)
{
    polya_job *other = job_of_band(fields);
    char *texts[2] = {NULL, NULL};
    REQUIRE_OK(polya_job_to_json(ctx, &texts[0], job));
    REQUIRE_OK(polya_job_to_json(ctx, &texts[1], other));
    EXPECT_TEXT(texts[0], texts[1]);
    CU_ASSERT_EQUAL(!strstr(texts[0], "clue_range"), !strstr(fields, "clue_range"));
    free(texts[0]);
    free(texts[1]);
    polya_job_free(other);
}

static void a_range_of_clues_has_one_description(void)
{
    polya_job *job = job_of_band("\"clue_range\": [5, 5]");
    expect_job(job, "\"clues\": 5");
    REQUIRE_OK(polya_pattern_job_set_clue_range(ctx, job, 2, 4));
    EXPECT_FAILURE(polya_pattern_job_set_clue_range(ctx, job, 4, 2), POLYA_EINPUT, "4..2 is empty");
    EXPECT_FAILURE(polya_pattern_job_set_clue_range(ctx, job, 4, 28), POLYA_EINPUT, "28 clues");
    expect_job(job, "\"clue_range\": [2, 4]");
    REQUIRE_OK(polya_pattern_job_set_clues(ctx, job, 7));
    expect_job(job, "\"clues\": 7");
    polya_job_free(job);
    EXPECT_FAILURE(polya_job_from_json(ctx, &job, BAND_JOB("\"clues\": 3, \"clue_range\": [2, 4]")),
                   POLYA_EINPUT, "not both");
}

/* Serg's lemmas: a map and its complement have equally many patterns, and no band is its own
 * complement. */
static void complements_pair_off(void)
{
    for (unsigned round = 0; round < 12; round++) {
        const uint32_t bands = round % 2 ? 1 : 3;
        const uint32_t grid[4] = {bands, 3, 3, 3};
        uint8_t cells[2][81];
        uint32_t maps[2][9] = {{0}};
        uint64_t counts[2];
        for (uint32_t cell = 0; cell < 27 * bands; cell++) {
            cells[0][cell] = random_below(3) == 0;
            cells[1][cell] = !cells[0][cell];
            maps[cells[1][cell]][cell / 27 * 3 + cell % 9 / 3]++;
        }
        for (size_t side = 0; side < 2; side++) {
            polya_job *job = NULL;
            REQUIRE_OK(polya_pattern_job_new(ctx, &job, bands, 3, 3, 3));
            REQUIRE_OK(polya_pattern_job_set_map(ctx, job, maps[side], (size_t)3 * bands));
            counts[side] = sum_table(job, POLYA_PATTERNS_TOTAL, "auto");
            polya_job_free(job);
            REQUIRE_OK(polya_pattern_canonicalize(ctx, cells[side], cells[side], grid, true));
        }
        CU_ASSERT(counts[0] == counts[1] && counts[0] > 0);
        CU_ASSERT(memcmp(cells[0], cells[1], (size_t)27 * bands) != 0);
    }
}

SUITE(TEST(every_constraint_agrees_with_brute_force), TEST(a_range_of_clues_has_one_description),
      TEST(complements_pair_off));
