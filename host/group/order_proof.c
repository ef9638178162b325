/* First the action is made smaller, orbit by orbit, the largest first:
 * - An orbit that is an image of an earlier one adds nothing.
 * - One on which the group contains A_n is replaced by its sign, and gives a factor n!/2. The
 *   kernel of the other orbits contains A_n unless they have it as a composition factor, and by
 *   Scott's lemma that takes a copy of this orbit, or a larger orbit of another kind.
 * - One with two systems of blocks that meet in single points is replaced by both.
 *
 * If nothing changes, each orbit's tower of blocks puts the group within a product of iterated
 * wreath products, and the relations between the signs of their levels within a subgroup of that.
 * Random elements that reach its order prove that the group is all of it. */
#include "group/order_proof.h"

#include "base/array.h"
#include "group/jordan.h"

#include <stdlib.h>
#include <string.h>

enum { QUICK_WORK = 1 << 26, RANDOM_ELEMENTS = 8 };

typedef struct {
    polya_context *ctx;
    order_finder *find_order;
    const permutations *generators;
    permutations *random; /* A few elements of the group. */
    partition orbits;
    uint32_t ranking[POLYA_MAX_DEGREE]; /* Each orbit's size above its least point, rising. */

    permutations *smaller; /* The new action, on its first `used` points. */
    uint32_t used;
    bool is_changed;
    uint32_t largest_other; /* The largest orbit so far that has no sign in its place. */

    mpz_t factor; /* Of the order, or its bound. */
    /* A basis of the signs. Bit i is generator i's, and each lacks the lowest bits of those before.
     */
    mpz_t signs[POLYA_MAX_DEGREE];
    uint32_t sign_count;
} deduction;

static polya_status draw_elements(fault *why, permutations **list, const permutations *generators)
{
    element_source source;
    polya_status status = element_source_open(why, &source, generators);
    if (status == POLYA_OK)
        status = permutations_new(why, list, generators->degree, RANDOM_ELEMENTS);
    for (size_t i = 0; status == POLYA_OK && i < RANDOM_ELEMENTS; i++)
        memcpy(permutation_at(*list, i), element_source_next(&source),
               generators->degree * sizeof(uint16_t));
    free(source.slots);
    return status;
}

/* Multiplies the factor by a power of the order of a smaller group. */
static polya_status multiply_by_order(deduction *self, const permutations *generators,
                                      uint32_t degree, uint32_t power)
{
    uint16_t points[POLYA_MAX_DEGREE];
    permutation_set_identity(points, degree);
    permutations *moving = NULL;
    polya_group *group = NULL;
    polya_status status =
        permutations_restrict(&self->ctx->why, &moving, generators, points, degree);
    if (status == POLYA_OK)
        status = group_new_generated(&self->ctx->why, &group, moving, NULL);
    if (status == POLYA_OK)
        status = self->find_order(self->ctx, group->order, group);
    if (status == POLYA_OK) {
        mpz_pow_ui(group->order, group->order, power);
        mpz_mul(self->factor, self->factor, group->order);
    }
    polya_group_free(group);
    return status;
}

/* Every generator keeps its place in the list. */
static polya_status act_on_orbit(deduction *self, permutations **action, uint32_t rank)
{
    uint16_t points[POLYA_MAX_DEGREE];
    uint16_t names[POLYA_MAX_DEGREE] = {0};
    const uint32_t size = partition_members(points, &self->orbits,
                                            self->orbits.class_of[(uint16_t)self->ranking[rank]]);
    permutation_invert(names, points, size);
    const polya_status status =
        permutations_new(&self->ctx->why, action, size, self->generators->count);
    for (size_t i = 0; status == POLYA_OK && i < self->generators->count; i++) {
        uint16_t *images = permutation_at(*action, i);
        permutation_compose(images, permutation_at(self->generators, i), points, size);
        permutation_compose(images, names, images, size);
    }
    return status != POLYA_OK ? status : context_check_canceled(self->ctx);
}

/* The orbits of some elements that fix point 0. */
static polya_status find_suborbits(polya_context *ctx, partition *suborbits,
                                   const permutations *action)
{
    permutations *random = NULL;
    permutations *fixing = NULL;
    chain *partial = NULL;
    polya_status status = draw_elements(&ctx->why, &random, action);
    if (status == POLYA_OK)
        status = chain_new(ctx, &partial, action->degree);
    for (size_t i = 0; status == POLYA_OK && i < random->count; i++)
        status = chain_absorb(partial, permutation_at(random, i));
    if (status == POLYA_OK)
        status = chain_generators(&ctx->why, &fixing, partial, 1);
    if (status == POLYA_OK)
        partition_into_orbits(suborbits, fixing);
    chain_free(partial);
    free(fixing);
    free(random);
    return status;
}

static bool meet_in_points(const partition *one, const partition *other)
{
    for (uint32_t point = 1; point < one->degree; point++)
        if (one->class_of[point] == 0 && other->class_of[point] == 0)
            return false;
    return true;
}

/* Finds two systems of blocks that meet in single points, or else the finest one. A system that is
 * not found has one class. */
static polya_status find_blocks(polya_context *ctx, partition systems[2],
                                const permutations *action)
{
    systems[0] = systems[1] = (partition){action->degree, 1, {0}};
    if (action->degree < 4)
        return POLYA_OK;
    partition suborbits;
    polya_status status = find_suborbits(ctx, &suborbits, action);
    for (uint32_t point = 1, next = 1; status == POLYA_OK && point < action->degree; point++) {
        if (suborbits.class_of[point] != next)
            continue;
        next++;
        partition blocks;
        partition_into_blocks(&blocks, action, point);
        if (meet_in_points(&systems[0], &blocks)) {
            systems[1] = blocks;
            break;
        }
        if (blocks.count > systems[0].count)
            systems[0] = blocks;
        status = context_check_canceled(ctx);
    }
    return status;
}

/* Whether a map that commutes with the list sends `from` to `to`. `images` holds no point. */
static bool maps_to(uint16_t *images, const permutations *list, uint16_t from, uint16_t to)
{
    uint16_t reached[POLYA_MAX_DEGREE];
    size_t count = 1;
    reached[0] = from;
    images[from] = to;
    bool commutes = true;
    for (size_t done = 0; commutes && done < count; done++) {
        for (size_t i = 0; commutes && i < list->count; i++) {
            const uint16_t *by = permutation_at(list, i);
            const uint16_t point = by[reached[done]];
            const uint16_t image = by[images[reached[done]]];
            if (images[point] == UINT16_MAX) {
                images[point] = image;
                reached[count++] = point;
            }
            commutes = images[point] == image;
        }
    }
    while (count > 0)
        images[reached[--count]] = UINT16_MAX;
    return commutes;
}

/* The random elements rule out nearly every wrong map at its first point. */
static bool is_image_of_earlier(const deduction *self, uint32_t rank)
{
    uint16_t images[POLYA_MAX_DEGREE];
    memset(images, UINT8_MAX, sizeof images);
    uint16_t points[POLYA_MAX_DEGREE];
    const uint32_t size = partition_members(points, &self->orbits,
                                            self->orbits.class_of[(uint16_t)self->ranking[rank]]);
    for (uint32_t earlier = self->orbits.count; --earlier > rank;) {
        const uint16_t from = (uint16_t)self->ranking[earlier];
        for (uint32_t i = 0; i < size; i++)
            if (maps_to(images, self->random, from, points[i]) &&
                maps_to(images, self->generators, from, points[i]))
                return true;
    }
    return false;
}

static void append_action(deduction *self, const permutations *action)
{
    for (size_t i = 0; i < action->count; i++)
        for (uint32_t point = 0; point < action->degree; point++)
            permutation_at(self->smaller, i)[self->used + point] =
                (uint16_t)(self->used + permutation_at(action, i)[point]);
    self->used += action->degree;
}

static void append_sign(deduction *self, const permutations *action)
{
    for (size_t i = 0; i < action->count; i++) {
        const bool is_odd = permutation_is_odd(permutation_at(action, i), action->degree);
        permutation_at(self->smaller, i)[self->used] = (uint16_t)(self->used + is_odd);
        permutation_at(self->smaller, i)[self->used + 1] = (uint16_t)(self->used + !is_odd);
    }
    self->used += 2;
    for (uint32_t factor = 3; factor <= action->degree; factor++)
        mpz_mul_ui(self->factor, self->factor, factor);
    self->is_changed = true;
}

static polya_status append_smaller(deduction *self, const permutations *action)
{
    bool is_giant = false;
    polya_status status = action->degree >= self->largest_other
                              ? jordan_seek_cycle(&self->ctx->why, &is_giant, action)
                              : POLYA_OK;
    if (is_giant)
        append_sign(self, action);
    if (is_giant || status != POLYA_OK)
        return status;
    self->largest_other = (uint32_t)larger(self->largest_other, action->degree);
    partition systems[2];
    status = find_blocks(self->ctx, systems, action);
    if (systems[1].count == 1) {
        append_action(self, action);
        return status;
    }
    self->is_changed = true;
    for (size_t i = 0; status == POLYA_OK && i < LENGTH(systems); i++) {
        permutations *on_blocks = NULL;
        status = partition_action(&self->ctx->why, &on_blocks, &systems[i], action);
        if (status == POLYA_OK)
            append_action(self, on_blocks);
        free(on_blocks);
    }
    return status;
}

static polya_status shrink_action(deduction *self)
{
    polya_status status = POLYA_OK;
    for (uint32_t rank = self->orbits.count; status == POLYA_OK && rank-- > 0;) {
        if (is_image_of_earlier(self, rank)) {
            self->is_changed = true;
            continue;
        }
        permutations *action = NULL;
        status = act_on_orbit(self, &action, rank);
        if (status == POLYA_OK)
            status = append_smaller(self, action);
        free(action);
    }
    return status;
}

/* Schreier's generators for the stabiliser of a block, on that block. Each point is named after the
 * one of the first block that a fixed element sends to it. */
static polya_status act_within_block(fault *why, permutations **within, const partition *blocks,
                                     const permutations *action)
{
    const uint32_t size = blocks->degree / blocks->count;
    const polya_status status = permutations_new(why, within, size, blocks->count * action->count);
    uint16_t points[POLYA_MAX_DEGREE]; /* Block by block, as they are reached. */
    uint16_t names[POLYA_MAX_DEGREE];
    bool is_reached[POLYA_MAX_DEGREE] = {true};
    permutation_invert(names, points, partition_members(points, blocks, 0));
    for (size_t done = 0, count = 1; status == POLYA_OK && done < count; done++) {
        for (size_t i = 0; i < action->count; i++) {
            uint16_t *images = permutation_at(*within, done * action->count + i);
            permutation_compose(images, permutation_at(action, i), points + done * size, size);
            if (!is_reached[blocks->class_of[images[0]]]) {
                is_reached[blocks->class_of[images[0]]] = true;
                memcpy(points + count++ * size, images, size * sizeof *images);
                permutation_invert(names, images, size);
            }
            permutation_compose(images, names, images, size);
        }
    }
    return status;
}

/* The sign of a level is independent of all others in the product. If it is not so in the group,
 * that halves the bound. */
static void relate_sign(deduction *self, const permutations *action)
{
    mpz_ptr sign = self->signs[self->sign_count];
    mpz_init(sign);
    for (size_t i = 0; i < action->count; i++)
        if (permutation_is_odd(permutation_at(action, i), action->degree))
            mpz_setbit(sign, i);
    for (uint32_t i = 0; i < self->sign_count; i++)
        if (mpz_tstbit(sign, mpz_scan1(self->signs[i], 0)))
            mpz_xor(sign, sign, self->signs[i]);
    if (mpz_sgn(sign) != 0) {
        self->sign_count++;
    } else {
        mpz_divexact_ui(self->factor, self->factor, 2);
        mpz_clear(sign);
    }
}

/* Multiplies the bound by the order of a transitive action's iterated wreath product. A primitive
 * group is its own, and gets the bound 0. */
static polya_status bound_tower(deduction *self, const permutations *action)
{
    partition systems[2];
    polya_status status = find_blocks(self->ctx, systems, action);
    if (status != POLYA_OK ||
        (systems[0].count == 1 && action->degree == self->generators->degree)) {
        mpz_set_ui(self->factor, 0);
        return status;
    }
    permutations *within = NULL;
    permutations *above = NULL;
    status = act_within_block(&self->ctx->why, &within, &systems[0], action);
    if (status == POLYA_OK)
        status = multiply_by_order(self, within, within->degree, systems[0].count);
    if (status == POLYA_OK && permutations_have_odd(within))
        relate_sign(self, action);
    free(within);
    if (status == POLYA_OK && systems[0].count > 1)
        status = partition_action(&self->ctx->why, &above, &systems[0], action);
    if (above)
        status = bound_tower(self, above);
    free(above);
    return status;
}

static polya_status reach_bound(deduction *self)
{
    polya_status status = POLYA_OK;
    for (uint32_t rank = 0; status == POLYA_OK && rank < self->orbits.count; rank++) {
        permutations *action = NULL;
        status = act_on_orbit(self, &action, rank);
        if (status == POLYA_OK)
            status = bound_tower(self, action);
        free(action);
    }
    chain *stabilisers = NULL;
    if (status == POLYA_OK && mpz_sgn(self->factor) > 0)
        status = chain_build_to_bound(self->ctx, &stabilisers, self->generators, self->factor);
    if (!stabilisers)
        mpz_set_ui(self->factor, 0);
    chain_free(stabilisers);
    return status;
}

static void rank_orbits(deduction *self)
{
    partition_into_orbits(&self->orbits, self->generators);
    for (uint32_t point = self->orbits.degree; point-- > 0;) {
        uint32_t *entry = &self->ranking[self->orbits.class_of[point]];
        *entry = ((*entry >> 16) + 1) << 16 | point;
    }
    qsort(self->ranking, self->orbits.count, sizeof *self->ranking, compare_uint32);
}

polya_status order_deduce(polya_context *ctx, mpz_t order, const permutations *generators,
                          order_finder *find_order)
{
    deduction *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->ctx = ctx;
    self->find_order = find_order;
    self->generators = generators;
    mpz_init_set_ui(self->factor, 1);
    rank_orbits(self);
    polya_status status = draw_elements(&ctx->why, &self->random, generators);
    if (status == POLYA_OK)
        status = permutations_new(&ctx->why, &self->smaller, generators->degree, generators->count);
    if (status == POLYA_OK)
        status = shrink_action(self);
    if (status == POLYA_OK)
        status = self->is_changed ? multiply_by_order(self, self->smaller, self->used, 1)
                                  : reach_bound(self);
    if (status == POLYA_OK)
        mpz_set(order, self->factor);
    while (self->sign_count > 0)
        mpz_clear(self->signs[--self->sign_count]);
    mpz_clear(self->factor);
    free(self->smaller);
    free(self->random);
    free(self);
    return status;
}

polya_status order_prove(polya_context *ctx, mpz_t order, const permutations *generators,
                         order_finder *find_order)
{
    chain *stabilisers = NULL;
    polya_status status = chain_build_within(ctx, &stabilisers, generators, QUICK_WORK);
    if (status == POLYA_OK && !stabilisers)
        status = order_deduce(ctx, order, generators, find_order);
    if (status == POLYA_OK && !stabilisers && mpz_sgn(order) == 0)
        status = chain_build(ctx, &stabilisers, generators, NULL);
    if (stabilisers)
        mpz_set(order, chain_order(stabilisers));
    chain_free(stabilisers);
    return status;
}
