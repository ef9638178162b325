#include "orbit/sample/class_members.h"

#include "base/array.h"
#include "base/tally.h"
#include "group/generators.h"
#include "group/subgroups.h"
#include "group/tuples.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STORED_POINTS = 1 << 25, ENTRY_POINTS = 32 };

static polya_status check_stored(fault *why, uint64_t points)
{
    return points > MOST_STORED_POINTS ? FAIL(why, POLYA_ELIMIT, TOO_MANY_CLASSES) : POLYA_OK;
}

/* A symmetric or alternating group: cycles on consecutive points. */
typedef struct {
    const polya_group *group;
    member_visitor visitor;
    uint16_t element[POLYA_MAX_DEGREE];
} partition_visit;

/* In the alternating group, a class of the symmetric one may fall into two, which a transposition
 * exchanges. So each class is given as two halves. */
static polya_status pass_partition(partition_visit *self, mpz_srcptr weight)
{
    const uint32_t degree = self->group->degree;
    const member_visitor visitor = self->visitor;
    if (self->group->form == GROUP_ALTERNATING && permutation_is_odd(self->element, degree))
        return POLYA_OK;
    if (self->group->form == GROUP_SYMMETRIC || mpz_odd_p(weight))
        return visitor.receive(visitor.user, self->element, weight);
    uint16_t twin[POLYA_MAX_DEGREE];
    for (uint32_t point = 0; point < degree; point++) {
        const uint16_t image = self->element[point < 2 ? 1 - point : point];
        twin[point] = image < 2 ? 1 - image : image;
    }
    mpz_t half;
    mpz_init(half);
    mpz_divexact_ui(half, weight, 2);
    polya_status status = visitor.receive(visitor.user, self->element, half);
    if (status == POLYA_OK)
        status = visitor.receive(visitor.user, twin, half);
    mpz_clear(half);
    return status;
}

/* Puts cycles on the points from `start` to `end`, none shorter than the last one, of whose length
 * there are `equal`. `weight` is the class's size, times the centraliser of those still to come. */
static polya_status add_cycles(partition_visit *self, uint32_t start, uint32_t end,
                               uint32_t last_length, uint32_t equal, mpz_srcptr weight)
{
    if (start == end)
        return pass_partition(self, weight);
    mpz_t fewer;
    mpz_init(fewer);
    polya_status status = POLYA_OK;
    for (uint32_t length = last_length; status == POLYA_OK && start + length <= end; length++) {
        length = start + 2 * length > end ? end - start : length;
        for (uint32_t i = 0; i < length; i++)
            self->element[start + i] = (uint16_t)(start + (i + 1) % length);
        const uint32_t count = length == last_length ? equal + 1 : 1;
        mpz_divexact_ui(fewer, weight, (unsigned long)length * count);
        status = add_cycles(self, start + length, end, length, count, fewer);
    }
    mpz_clear(fewer);
    return status;
}

static polya_status visit_partitions(const polya_group *group, member_visitor visitor)
{
    partition_visit self = {group, visitor, {0}};
    permutation_set_identity(self.element, group->degree);
    mpz_t choices; /* Of the moved points, in order. */
    mpz_init_set_ui(choices, 1);
    polya_status status = POLYA_OK;
    for (uint32_t moved = 0; status == POLYA_OK && moved <= group->degree; moved++) {
        status = add_cycles(&self, 0, moved, 2, 0, choices);
        mpz_mul_ui(choices, choices, group->degree - moved);
    }
    mpz_clear(choices);
    return status;
}

/* Any group, by the idea of orbit/cosets/coset_search.c. */
typedef struct {
    subgroup_store store;
    member_visitor visitor;
} coset_visit;

/* `element` times `of` is a coset, which `conjugator` maps to itself. Following a cycle from
 * `point` keeps that subgroup large. */
static polya_status split_coset(coset_visit *self, const uint16_t *element, subgroup *of,
                                subgroup *conjugator, uint32_t point, mpz_srcptr weight)
{
    if (of->level_count == 0)
        return self->visitor.receive(self->visitor.user, element, weight);
    const uint32_t degree = self->store.degree;
    for (uint32_t next = 0; !subgroup_moves(of, point); next++)
        point = next;
    subgroup *fixing = NULL;
    const permutations *moves = NULL;
    polya_status status = check_stored(&self->store.ctx->why, self->store.stored / 4);
    if (status == POLYA_OK)
        status = subgroup_stabiliser(&self->store, &fixing, of, point);
    if (status == POLYA_OK)
        status = subgroup_stabiliser(&self->store, &conjugator, conjugator, point);
    if (status == POLYA_OK)
        status = subgroup_transversal(&self->store, &moves, of, point);
    uint16_t *product = status == POLYA_OK ? malloc(degree * sizeof *product) : NULL;
    if (!product)
        return status != POLYA_OK ? status : OUT_OF_MEMORY(&self->store.ctx->why);
    mpz_t part_weight;
    mpz_init(part_weight);
    for (size_t i = 0; status == POLYA_OK && i < moves->count; i++) {
        const uint16_t image = element[permutation_at(moves, i)[point]];
        if (conjugator->points[image].least != image)
            continue;
        mpz_mul_ui(part_weight, weight, conjugator->points[image].orbit_size);
        permutation_compose(product, element, permutation_at(moves, i), degree);
        subgroup *keeping = NULL;
        status = subgroup_stabiliser(&self->store, &keeping, conjugator, image);
        if (status == POLYA_OK)
            status = split_coset(self, product, fixing, keeping, image, part_weight);
    }
    mpz_clear(part_weight);
    free(product);
    return status;
}

static polya_status visit_cosets(polya_context *ctx, const polya_group *group,
                                 member_visitor visitor)
{
    permutations *generators = NULL;
    chain *whole = NULL;
    mpz_t number;
    mpz_init(number);
    polya_status status = polya_group_order(ctx, number, group);
    if (status == POLYA_OK)
        status = group_generators(&ctx->why, &generators, group);
    if (status == POLYA_OK)
        status = chain_build(ctx, &whole, generators, number);
    free(generators);
    if (status == POLYA_OK) {
        coset_visit self = {.visitor = visitor};
        uint16_t identity[POLYA_MAX_DEGREE];
        permutation_set_identity(identity, group->degree);
        mpz_set_ui(number, 1);
        status = subgroups_start(ctx, &self.store, whole);
        if (status == POLYA_OK)
            status = split_coset(&self, identity, self.store.all[0], self.store.all[0], 0, number);
        subgroups_clear(&self.store);
    }
    mpz_clear(number);
    return status;
}

/* A construction takes one part's members as they come, with the stored members of the others. */
typedef struct {
    polya_context *ctx;
    const polya_group *group;
    member_visitor visitor;
    tally *stored;    /* By part: from an element to its weight. */
    size_t filled;    /* The part that is being stored. */
    uint16_t *tuples; /* The points of an induced action. */
    mpz_t block_order;
    const uint16_t *top;
    uint16_t element[POLYA_MAX_DEGREE];
} construction;

static polya_status store_member(void *user, const uint16_t *element, mpz_srcptr weight)
{
    construction *self = user;
    tally *members = &self->stored[self->filled];
    mpz_ptr sum = tally_at(members, element, self->group->parts[self->filled]->degree);
    if (!sum)
        return OUT_OF_MEMORY(&self->ctx->why);
    mpz_add(sum, sum, weight);
    mpz_add(self->block_order, self->block_order, weight);
    const polya_status status =
        check_stored(&self->ctx->why, members->word_count + ENTRY_POINTS * members->count);
    return status != POLYA_OK ? status : context_check_canceled(self->ctx);
}

static polya_status pass_on(const construction *self, mpz_srcptr weight)
{
    return self->visitor.receive(self->visitor.user, self->element, weight);
}

/* The factors from `part` on, whose points follow `start`. */
static polya_status fill_factors(construction *self, size_t part, uint32_t start, mpz_srcptr weight)
{
    if (part == self->group->part_count)
        return pass_on(self, weight);
    const uint32_t degree = self->group->parts[part]->degree;
    const tally *members = &self->stored[part];
    mpz_t product;
    mpz_init(product);
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < members->count; i++) {
        for (uint32_t point = 0; point < degree; point++)
            self->element[start + point] = (uint16_t)(start + tally_key(members, i)[point]);
        mpz_mul(product, weight, members->entries[i].value);
        status = fill_factors(self, part + 1, start + degree, product);
    }
    mpz_clear(product);
    return status;
}

static polya_status extend_direct(void *user, const uint16_t *first, mpz_srcptr weight)
{
    construction *self = user;
    const uint32_t degree = self->group->parts[0]->degree;
    memcpy(self->element, first, degree * sizeof *first);
    return fill_factors(self, 1, degree, weight);
}

/* In a square, an element that transposes is conjugate to (x, y) -> (y, g x), where g is the
 * product of its two permutations of lines. */
static polya_status extend_grid(void *user, const uint16_t *rows, mpz_srcptr weight)
{
    construction *self = user;
    const size_t last = self->group->part_count - 1;
    const uint32_t width = self->group->parts[last]->degree;
    const tally *members = &self->stored[last];
    mpz_t product;
    mpz_init(product);
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < members->count; i++) {
        const uint16_t *columns = tally_key(members, i);
        for (uint32_t cell = 0, row = 0; cell < self->group->degree; row++)
            for (uint32_t column = 0; column < width; column++)
                self->element[cell++] = (uint16_t)(rows[row] * width + columns[column]);
        mpz_mul(product, weight, members->entries[i].value);
        status = pass_on(self, product);
    }
    if (status == POLYA_OK && self->group->form == GROUP_SQUARE) {
        for (uint32_t cell = 0; cell < self->group->degree; cell++)
            self->element[cell] = (uint16_t)(cell % width * width + rows[cell / width]);
        mpz_mul(product, weight, self->block_order);
        status = pass_on(self, product);
    }
    mpz_clear(product);
    return status;
}

/* The length of the cycle of blocks, if `block` is its least; else 0. */
static uint32_t cycle_from(const construction *self, uint32_t block)
{
    uint32_t length = 1;
    for (uint32_t next = self->top[block]; next != block; next = self->top[next], length++)
        if (next < block)
            return 0;
    return length;
}

/* The cycles just before, that the top group can exchange with this one. */
typedef struct {
    uint32_t length, count;
    size_t member;  /* Of the last. */
    uint32_t equal; /* Those that have it. */
} alike_cycles;

/* Along a cycle of blocks only the product of their elements matters, so the first block gets it.
 * A symmetric top group exchanges cycles of one length, so their members are taken in order. */
static polya_status fill_blocks(construction *self, uint32_t block, alike_cycles before,
                                mpz_srcptr weight)
{
    const polya_group *top = self->group->parts[1];
    uint32_t length = 0;
    while (block < top->degree && (length = cycle_from(self, block)) == 0)
        block++;
    if (length == 0)
        return pass_on(self, weight);
    if (top->form != GROUP_SYMMETRIC || length != before.length)
        before = (alike_cycles){0};
    const uint32_t size = self->group->parts[0]->degree;
    const tally *members = &self->stored[0];
    mpz_t product;
    mpz_init(product);
    polya_status status = POLYA_OK;
    for (size_t i = before.member; status == POLYA_OK && i < members->count; i++) {
        const alike_cycles with = {length, before.count + 1, i,
                                   i == before.member ? before.equal + 1 : 1};
        for (uint32_t point = 0; point < size; point++)
            self->element[block * size + point] =
                (uint16_t)(self->top[block] * size + tally_key(members, i)[point]);
        mpz_pow_ui(product, self->block_order, length - 1);
        mpz_mul(product, product, members->entries[i].value);
        mpz_mul(product, product, weight);
        mpz_mul_ui(product, product, with.count);
        mpz_divexact_ui(product, product, with.equal);
        status = fill_blocks(self, block + 1, with, product);
    }
    mpz_clear(product);
    return status;
}

static polya_status extend_wreath(void *user, const uint16_t *top, mpz_srcptr weight)
{
    construction *self = user;
    const uint32_t size = self->group->parts[0]->degree;
    self->top = top;
    for (uint32_t point = 0; point < self->group->degree; point++)
        self->element[point] = (uint16_t)(top[point / size] * size + point % size);
    return fill_blocks(self, 0, (alike_cycles){0}, weight);
}

static polya_status induce(void *user, const uint16_t *images, mpz_srcptr weight)
{
    construction *self = user;
    const uint32_t size = group_tuple_size(self->group);
    for (size_t number = 0; number < self->group->degree; number++) {
        uint16_t tuple[POLYA_MAX_DEGREE];
        permutation_compose(tuple, images, self->tuples + number * size, size);
        self->element[number] = (uint16_t)tuple_number(tuple, self->group);
    }
    return pass_on(self, weight);
}

static polya_status visit_induced(construction *self)
{
    const size_t size = group_tuple_size(self->group);
    self->tuples = calloc(self->group->degree, size * sizeof *self->tuples);
    if (!self->tuples)
        return OUT_OF_MEMORY(&self->ctx->why);
    for (uint32_t number = 0; number < self->group->degree; number++)
        tuple_of_number(self->tuples + number * size, self->group, number);
    return members_visit(self->ctx, self->group->parts[0], (member_visitor){induce, self});
}

static polya_status visit_product(construction *self)
{
    const polya_group *group = self->group;
    const size_t streamed = group->form == GROUP_WREATH;
    self->stored = calloc(group->part_count, sizeof *self->stored);
    polya_status status = self->stored ? POLYA_OK : OUT_OF_MEMORY(&self->ctx->why);
    for (; status == POLYA_OK && self->filled < group->part_count; self->filled++)
        if (self->filled != streamed || group->form == GROUP_SQUARE)
            status = members_visit(self->ctx, group->parts[self->filled],
                                   (member_visitor){store_member, self});
    member_visitor extend = {group->form == GROUP_DIRECT ? extend_direct : extend_grid, self};
    if (group->form == GROUP_WREATH)
        extend.receive = extend_wreath;
    return status != POLYA_OK ? status : members_visit(self->ctx, group->parts[streamed], extend);
}

polya_status members_visit(polya_context *ctx, const polya_group *group, member_visitor visitor)
{
    if (group->form == GROUP_SYMMETRIC || group->form == GROUP_ALTERNATING)
        return visit_partitions(group, visitor);
    if (group->part_count == 0)
        return visit_cosets(ctx, group, visitor);
    construction *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->ctx = ctx;
    self->group = group;
    self->visitor = visitor;
    mpz_init(self->block_order);
    const polya_status status =
        group_form_is_induced(group->form) ? visit_induced(self) : visit_product(self);
    for (size_t i = 0; self->stored && i < group->part_count; i++)
        tally_clear(&self->stored[i]);
    mpz_clear(self->block_order);
    free(self->stored);
    free(self->tuples);
    free(self);
    return status;
}
