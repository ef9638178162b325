#include "generate/request.h"

#include "pattern/sites.h"
#include "sudoku/box_symmetries.h"

#include "common/random.h"

#include <stdlib.h>
#include <string.h>

/* By the side of the grid. The fewest clues are proved for 4x4, 6x6 and 9x9 grids. For 8x8 ones,
 * this is only the number of digits that a puzzle must show. The rest is tuned, and seeds depend on
 * it. */
static const struct {
    uint32_t fewest_clues, most_minimal, most_effort;
} BOUNDS[] = {
    [4] = {4, 6, 1 << 9}, [6] = {8, 14, 1 << 12}, [8] = {7, 24, 1 << 13}, [9] = {17, 32, 1 << 16}};

polya_status request_init(fault *why, generate_request *self, box_shape box, uint64_t seed)
{
    const polya_status status = box_check(why, box);
    if (status != POLYA_OK)
        return status;
    const uint32_t side = grid_side(box);
    if (side > 9)
        return FAIL(why, POLYA_ELIMIT, "puzzles are generated up to 9x9, not %ux%u", side, side);
    *self = (generate_request){.shared = {.seed = seed,
                                          .box_rows = box.rows,
                                          .box_columns = box.columns,
                                          .side = side,
                                          .cells = side * side}};
    for (uint32_t cell = 0; cell < side * side; cell++) {
        self->shared.next_in_site[cell] = (uint8_t)cell;
        self->shared.site_size[cell] = 1;
    }
    return POLYA_OK;
}

polya_status request_check_reach(fault *why, const generate_request *self)
{
    const uint32_t most = BOUNDS[self->shared.side].most_minimal;
    if (self->shared.needs_minimal && self->clues > most)
        return FAIL(why, POLYA_ELIMIT,
                    "minimal puzzles with over %u clues are too rare to find, if there are any; "
                    "for others with %u clues, use " REDUNDANT_SETTING,
                    most, self->clues);
    return POLYA_OK;
}

static box_shape box_of(const puzzle_request *shared)
{
    return (box_shape){shared->box_rows, shared->box_columns};
}

static bool is_last_of_site(const puzzle_request *shared, uint32_t cell)
{
    return shared->next_in_site[cell] <= cell;
}

static bool sites_add_up_to(const puzzle_request *shared, uint32_t clues)
{
    bool is_sum[NINE_CELLS + 1] = {true};
    for (uint32_t cell = 0; cell < shared->cells; cell++) {
        const uint32_t size = shared->site_size[cell];
        for (uint32_t sum = clues; is_last_of_site(shared, cell) && sum >= size; sum--)
            is_sum[sum] |= is_sum[sum - size];
    }
    return is_sum[clues];
}

/* Takes over a changed copy of the request, if it can be met. */
static polya_status adopt(fault *why, generate_request *self, generate_request *changed)
{
    puzzle_request *shared = &changed->shared;
    const uint32_t side = shared->side;
    if (changed->has_pattern && (changed->has_symmetry || shared->may_move_core))
        return FAIL(why, POLYA_EINPUT, PATTERN_SETTING " fixes the cells, so it excludes %s",
                    changed->has_symmetry ? SYMMETRY_SETTING : CLUES_SETTING);
    shared->has_core = changed->has_pattern || shared->may_move_core;
    if (shared->has_core && changed->clues < BOUNDS[side].fewest_clues)
        return FAIL(why, POLYA_EINPUT,
                    "no %ux%u puzzle has one solution with %u clues; it takes %u or more", side,
                    side, changed->clues, BOUNDS[side].fewest_clues);
    if (changed->clues > shared->cells)
        return FAIL(why, POLYA_EINPUT, "a grid of %u cells cannot have %u clues", shared->cells,
                    changed->clues);
    if (!sites_add_up_to(shared, changed->clues))
        return FAIL(why, POLYA_EINPUT, "no pattern with this symmetry has %u clues",
                    changed->clues);
    shared->needs_minimal =
        shared->may_move_core && !changed->has_symmetry && !changed->allows_redundant;
    /* Minimal puzzles with many clues take longer walks. */
    const bool is_high = shared->needs_minimal && changed->clues + 2 >= BOUNDS[side].most_minimal;
    shared->most_effort = BOUNDS[side].most_effort * (is_high ? 4 : 1);
    *self = *changed;
    return POLYA_OK;
}

polya_status request_set_clues(fault *why, generate_request *self, uint32_t clues)
{
    generate_request changed = *self;
    changed.clues = clues;
    changed.shared.may_move_core = true;
    return adopt(why, self, &changed);
}

polya_status request_allow_redundant(fault *why, generate_request *self)
{
    generate_request changed = *self;
    changed.allows_redundant = true;
    return adopt(why, self, &changed);
}

polya_status request_set_symmetry(fault *why, generate_request *self, const char *name)
{
    generate_request changed = *self;
    puzzle_request *shared = &changed.shared;
    const grid_shape shape = shape_of_box(box_of(shared));
    uint32_t symmetry = 0;
    const polya_status status = pattern_symmetry_read(why, &symmetry, shape, name);
    if (status != POLYA_OK)
        return status;
    const cell_images sites = sites_find(shape, symmetry);
    for (uint32_t cell = 0; cell < shared->cells; cell++) {
        shared->site_size[cell] = 0;
        for (uint32_t step = shared->cells; step > 0; step--) {
            const uint32_t other = (cell + step) % shared->cells;
            if (sites.of[other] != sites.of[cell])
                continue;
            shared->next_in_site[cell] = (uint8_t)other;
            shared->site_size[cell]++;
        }
    }
    changed.has_symmetry = true;
    return adopt(why, self, &changed);
}

static polya_status check_lines(fault *why, const generate_request *self, bool are_rows)
{
    const uint32_t lines = grid_swappable_lines(box_of(&self->shared), self->pattern, !are_rows);
    if (lines == 0)
        return POLYA_OK;
    return FAIL(why, POLYA_EINPUT,
                "the pattern has no puzzle: %s %d and %d are empty, and can be swapped",
                are_rows ? "rows" : "columns", __builtin_ctz(lines) + 1,
                __builtin_ctz(lines & (lines - 1)) + 1);
}

polya_status request_set_pattern(fault *why, generate_request *self, const uint8_t *pattern)
{
    generate_request changed = *self;
    changed.has_pattern = true;
    changed.clues = 0;
    for (uint32_t cell = 0; cell < changed.shared.cells; cell++) {
        changed.pattern[cell] = pattern[cell] != 0;
        changed.clues += changed.pattern[cell];
    }
    polya_status status = check_lines(why, &changed, true);
    if (status == POLYA_OK)
        status = check_lines(why, &changed, false);
    return status != POLYA_OK ? status : adopt(why, self, &changed);
}

/* Takes the sites in a random order, as far as they fit. Returns the clues that are still wanted.
 */
static uint32_t take_sites(uint8_t *core, const generate_request *self, uint64_t *random)
{
    const puzzle_request *shared = &self->shared;
    uint8_t sites[NINE_CELLS];
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < shared->cells; cell++)
        if (is_last_of_site(shared, cell))
            sites[count++] = (uint8_t)cell;
    memset(core, 0, NINE_CELLS);
    uint32_t wanted = self->clues;
    while (count > 0 && wanted > 0) {
        const uint32_t drawn = random_take(&(uint64_t){random_next(random)}, count);
        uint32_t cell = sites[drawn];
        sites[drawn] = sites[--count];
        if (shared->site_size[cell] > wanted)
            continue;
        for (; !core[cell]; cell = shared->next_in_site[cell], wanted--)
            core[cell] = true;
    }
    return wanted;
}

void request_draw_core(uint8_t core[NINE_CELLS], const generate_request *self, uint64_t number)
{
    memcpy(core, self->pattern, NINE_CELLS);
    uint64_t random = random_stream(self->shared.seed, ~number);
    while (self->shared.may_move_core && take_sites(core, self, &random) > 0)
        continue;
}
