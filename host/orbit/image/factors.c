#include "orbit/image/factors.h"

#include "group/group.h"
#include "group/jordan.h"
#include "group/partition.h"

#include <stdlib.h>
#include <string.h>

/* A whole group of so few elements is searched as it is. */
enum { SMALL_ORDER = 1000 };

enum { MOST_SYSTEMS = 16 };

/* An action of the group, or of a subgroup, on fewer points. */
typedef struct {
    permutations *generators;
    mpz_t order;
} action;

static polya_status take_apart(polya_context *ctx, factor *self, const permutations *generators,
                               mpz_srcptr order);

static polya_status find_order(polya_context *ctx, action *of)
{
    polya_group *group = NULL;
    permutations *copy = NULL;
    polya_status status = permutations_copy(&ctx->why, &copy, of->generators);
    if (status == POLYA_OK)
        status = group_new_generated(&ctx->why, &group, copy, NULL);
    if (status == POLYA_OK)
        status = polya_group_order(ctx, of->order, group);
    polya_group_free(group);
    return status;
}

static void clear_action(action *self)
{
    free(self->generators);
    mpz_clear(self->order);
}

static polya_status start_product(fault *why, factor *self, factor_kind kind, size_t part_count)
{
    self->kind = kind;
    self->parts = calloc(part_count, sizeof *self->parts);
    self->part_count = self->parts ? part_count : 0;
    self->points = calloc(self->degree + 1, sizeof *self->points);
    self->scratch = calloc(self->degree + 1, 2 * sizeof *self->scratch);
    return self->parts && self->points && self->scratch ? POLYA_OK : OUT_OF_MEMORY(why);
}

/* Leaves `self` as it is unless the generators move separate points. */
static polya_status try_direct(polya_context *ctx, factor *self, const permutations *generators)
{
    partition classes;
    partition_by_support(&classes, generators);
    if (classes.count == 1)
        return POLYA_OK;
    polya_status status = start_product(&ctx->why, self, FACTOR_DIRECT, classes.count);
    for (uint32_t i = 0, start = 0; status == POLYA_OK && i < classes.count; i++) {
        const uint32_t count = partition_members(self->points + start, &classes, i);
        action part = {0};
        mpz_init(part.order);
        status = permutations_restrict(&ctx->why, &part.generators, generators,
                                       self->points + start, count);
        if (status == POLYA_OK)
            status = find_order(ctx, &part);
        if (status == POLYA_OK)
            status = take_apart(ctx, &self->parts[i], part.generators, part.order);
        clear_action(&part);
        start += count;
    }
    return status;
}

/* Blocks of one size, each with its points in order. */
typedef struct {
    uint32_t size, count;
    bool is_interleaved;
    uint16_t points[POLYA_MAX_DEGREE];
} block_layout;

/* Writes what each generator does within each block, and on the blocks. Returns false if one breaks
 * a block up. */
static bool act_on_blocks(permutations *within, permutations *on, const permutations *generators,
                          const block_layout *blocks)
{
    uint16_t numbers[POLYA_MAX_DEGREE];
    permutation_invert(numbers, blocks->points, generators->degree);
    for (size_t i = 0; i < generators->count; i++) {
        for (uint32_t j = 0; j < generators->degree; j++) {
            const uint32_t image = numbers[permutation_at(generators, i)[blocks->points[j]]];
            uint16_t *to = &permutation_at(on, i)[j / blocks->size];
            if (j % blocks->size > 0 && *to != image / blocks->size)
                return false;
            *to = (uint16_t)(image / blocks->size);
            permutation_at(within, i * blocks->count)[j] = (uint16_t)(image % blocks->size);
        }
    }
    return true;
}

/* Whether the wreath product of the two has `order`. The one on fewer points comes first, since its
 * order is cheap, and mostly leaves none for the other. */
static polya_status compare_orders(polya_context *ctx, bool *is_whole, action parts[2],
                                   const block_layout *blocks, mpz_srcptr order)
{
    const size_t first = blocks->count < blocks->size;
    polya_status status = find_order(ctx, &parts[first]);
    mpz_t wanted;
    mpz_init(wanted);
    mpz_pow_ui(wanted, parts[first].order, first == 0 ? blocks->count : 1);
    *is_whole = status == POLYA_OK && mpz_divisible_p(order, wanted);
    if (*is_whole) {
        mpz_divexact(wanted, order, wanted);
        *is_whole = (first == 0 || mpz_root(wanted, wanted, blocks->count)) &&
                    (!blocks->is_interleaved ||
                     symmetric_index(first == 0 ? wanted : parts[1].order, blocks->count) == 1);
    }
    if (*is_whole) {
        status = find_order(ctx, &parts[!first]);
        *is_whole = status == POLYA_OK && mpz_cmp(parts[!first].order, wanted) == 0;
    }
    mpz_clear(wanted);
    return status;
}

static polya_status try_blocks(polya_context *ctx, factor *self, const permutations *generators,
                               mpz_srcptr order, const block_layout *blocks)
{
    action parts[2] = {0};
    mpz_inits(parts[0].order, parts[1].order, NULL);
    permutations *within = NULL;
    polya_status status =
        permutations_new(&ctx->why, &within, blocks->size, generators->count * blocks->count);
    if (status == POLYA_OK)
        status =
            permutations_new(&ctx->why, &parts[1].generators, blocks->count, generators->count);
    bool is_whole = false;
    if (status == POLYA_OK && act_on_blocks(within, parts[1].generators, generators, blocks)) {
        uint16_t all[POLYA_MAX_DEGREE];
        permutation_set_identity(all, blocks->size);
        status = permutations_restrict(&ctx->why, &parts[0].generators, within, all, blocks->size);
        if (status == POLYA_OK)
            status = compare_orders(ctx, &is_whole, parts, blocks, order);
    }
    if (is_whole)
        status = start_product(&ctx->why, self, FACTOR_WREATH, 2);
    if (is_whole && status == POLYA_OK) {
        memcpy(self->points, blocks->points, self->degree * sizeof *self->points);
        self->is_interleaved = blocks->is_interleaved;
    }
    for (size_t i = 0; is_whole && status == POLYA_OK && i < 2; i++)
        status = take_apart(ctx, &self->parts[i], parts[i].generators, parts[i].order);
    free(within);
    clear_action(&parts[0]);
    clear_action(&parts[1]);
    return status;
}

/* The blocks are the rows or the columns of a grid of the points. The squarest grids come first,
 * since their parts are the smallest. */
static polya_status try_grids(polya_context *ctx, factor *self, const permutations *generators,
                              mpz_srcptr order)
{
    polya_status status = POLYA_OK;
    for (uint32_t side = self->degree / 2; side > 1; side--) {
        const uint32_t other = self->degree / side;
        if (side > other || side * other != self->degree)
            continue;
        for (uint32_t i = 0; status == POLYA_OK && !self->parts && i < 4; i++) {
            block_layout blocks = {i % 2 ? other : side, i % 2 ? side : other, i >= 2, {0}};
            for (uint32_t j = 0; j < self->degree; j++)
                blocks.points[j] =
                    (uint16_t)(i < 2 ? j : j % blocks.size * blocks.count + j / blocks.size);
            status = try_blocks(ctx, self, generators, order, &blocks);
        }
    }
    return status;
}

/* The blocks are the smallest that join point 0 to one that no earlier block of 0 has. */
static polya_status try_systems(polya_context *ctx, factor *self, const permutations *generators,
                                mpz_srcptr order)
{
    bool is_joined[POLYA_MAX_DEGREE] = {false};
    polya_status status = POLYA_OK;
    for (uint32_t partner = 1, tries = 0;
         status == POLYA_OK && !self->parts && partner < self->degree && tries < MOST_SYSTEMS;
         partner++) {
        if (is_joined[partner])
            continue;
        partition classes;
        partition_into_blocks(&classes, generators, partner);
        block_layout blocks = {self->degree / classes.count, classes.count, true, {0}};
        bool is_even = classes.count > 1;
        for (uint32_t i = 0; is_even && i < classes.count; i++)
            is_even = partition_members(blocks.points + (size_t)i * blocks.size, &classes, i) ==
                      blocks.size;
        for (uint32_t i = 0; is_even && i < blocks.size; i++)
            is_joined[blocks.points[i]] = true;
        tries += is_even;
        status = is_even ? try_blocks(ctx, self, generators, order, &blocks)
                         : context_check_canceled(ctx);
    }
    return status;
}

/* The chain's own generators show a direct product that the given ones may hide. */
static polya_status use_chain(polya_context *ctx, factor *self, const permutations *generators,
                              mpz_srcptr order, bool may_split)
{
    chain *stabilisers = NULL;
    permutations *reduced = NULL;
    polya_status status = chain_build(ctx, &stabilisers, generators, order);
    if (status == POLYA_OK && may_split)
        status = chain_generators(&ctx->why, &reduced, stabilisers, 0);
    if (status == POLYA_OK && may_split)
        status = try_direct(ctx, self, reduced);
    if (status == POLYA_OK && !self->parts)
        status = chain_search_new(ctx, &self->search, stabilisers);
    free(reduced);
    chain_free(stabilisers);
    return status;
}

static polya_status take_apart(polya_context *ctx, factor *self, const permutations *generators,
                               mpz_srcptr order)
{
    self->degree = generators->degree;
    const unsigned index = symmetric_index(order, self->degree);
    if (mpz_cmp_ui(order, 1) == 0)
        self->kind = FACTOR_TRIVIAL;
    else if (index == 1)
        self->kind = FACTOR_SYMMETRIC;
    else if (index == 2)
        self->kind = FACTOR_ALTERNATING;
    if (self->kind != FACTOR_SEARCHED)
        return POLYA_OK;
    polya_status status = try_direct(ctx, self, generators);
    if (status == POLYA_OK && !self->parts)
        status = try_grids(ctx, self, generators, order);
    if (status == POLYA_OK && !self->parts)
        status = try_systems(ctx, self, generators, order);
    return status != POLYA_OK || self->parts ? status
                                             : use_chain(ctx, self, generators, order, true);
}

static bool only_adds_fixed_points(const factor *self)
{
    if (self->kind != FACTOR_DIRECT || self->part_count != 2)
        return false;
    const size_t moving = self->parts[0].kind == FACTOR_TRIVIAL;
    return self->parts[moving].search && self->parts[!moving].kind == FACTOR_TRIVIAL;
}

polya_status factor_find(polya_context *ctx, factor *self, const permutations *generators,
                         mpz_srcptr order)
{
    if (mpz_cmp_ui(order, SMALL_ORDER) > 0) {
        const polya_status status = take_apart(ctx, self, generators, order);
        if (status != POLYA_OK || !only_adds_fixed_points(self))
            return status;
        factor_clear(self);
    }
    *self = (factor){.degree = generators->degree};
    return use_chain(ctx, self, generators, order, false);
}

void factor_clear(factor *self)
{
    for (size_t i = 0; i < self->part_count; i++)
        factor_clear(&self->parts[i]);
    chain_search_free(self->search);
    free(self->parts);
    free(self->points);
    free(self->scratch);
}
