/* The elements that send the points b1..bi to p1..pi are a coset of H, the stabiliser of the b's.
 * K, the stabiliser of the b's and p's together, maps it to itself by conjugation. So of the images
 * of the next point, one from each orbit of K is enough, with the orbit's size as its weight.
 * The next point is a p, where possible, which follows a cycle and keeps K large.
 *
 * When K = H, the coset is closed: all its elements have the same cycles outside H's support.
 * Closed cosets that agree on that support share one partial index, and are searched once.
 *
 * The search stops when it has cost more than visiting what is left would. Its effort is counted in
 * points and not in seconds, since stored runs depend on where it stops. */
#include "orbit/cosets/coset_search.h"

#include "base/array.h"
#include "group/subgroups.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A smaller coset would not fill the kernel's lanes. */
    SMALL_ORDER = CYCLE_LANES,
    /* This much costs less on the host than opening a device. */
    HOST_POINTS = 1 << 24,
    /* The host's work on a point, as a multiple of the device's. */
    HOST_SLOWNESS = 4,
    MOST_STORED = 1 << 26,
    NODE_OVERHEAD = 64,
};

static const uint64_t MOST_WORK = UINT64_C(1) << 31;

typedef struct {
    subgroup *of;         /* H */
    subgroup *conjugator; /* K */
    uint32_t index_number;
    mpz_ptr weight;
    uint16_t *element;
} coset;

typedef struct waiting waiting;
struct waiting {
    waiting *next;
    coset held;
    mpz_t weight;
    uint16_t element[];
};

typedef struct {
    waiting *first, *last;
} queue;

typedef struct {
    fault *why;
    partial_indices *partial;
    subgroup_store store;
    uint32_t degree;
    queue promising; /* With a K that is not trivial. */
    queue plain;
    tally closed;    /* From a subgroup's number and a least element to their index's number. */
    mpz_t remaining; /* Elements in both queues. */
    uint64_t work, stored;
    bool is_finishing; /* Nothing is queued any more. */
} search;

static mpz_srcptr order_of(const subgroup *group)
{
    return chain_order(group->stabilisers);
}

static polya_status enqueue(search *self, coset added)
{
    waiting *made = malloc(sizeof *made + self->degree * sizeof(uint16_t));
    if (!made)
        return OUT_OF_MEMORY(self->why);
    made->next = NULL;
    made->held =
        (coset){added.of, added.conjugator, added.index_number, made->weight, made->element};
    mpz_init_set(made->weight, added.weight);
    memcpy(made->element, added.element, self->degree * sizeof(uint16_t));
    queue *into = added.conjugator->level_count > 0 ? &self->promising : &self->plain;
    *(into->first ? &into->last->next : &into->first) = made;
    into->last = made;
    mpz_add(self->remaining, self->remaining, order_of(added.of));
    self->stored += self->degree + NODE_OVERHEAD;
    return POLYA_OK;
}

/* From the promising ones first. Returns NULL if both queues are empty. */
static waiting *dequeue(search *self)
{
    queue *from = self->promising.first ? &self->promising : &self->plain;
    waiting *taken = from->first;
    if (taken) {
        from->first = taken->next;
        mpz_sub(self->remaining, self->remaining, order_of(taken->held.of));
        self->stored -= self->degree + NODE_OVERHEAD;
    }
    return taken;
}

static void release(waiting *taken)
{
    mpz_clear(taken->weight);
    free(taken);
}

/* Overwrites the coset's element and weight. */
static polya_status close_coset(search *self, coset closed)
{
    enum { NUMBER_WORDS = 2 };
    uint16_t key[NUMBER_WORDS + POLYA_MAX_DEGREE];
    uint16_t *inside = key + NUMBER_WORDS;
    key[0] = (uint16_t)closed.of->number;
    key[1] = (uint16_t)(closed.of->number >> 16);
    for (uint32_t point = 0; point < self->degree; point++) {
        const bool is_inside = subgroup_moves(closed.of, point);
        inside[point] = is_inside ? closed.element[point] : (uint16_t)point;
        closed.element[point] = is_inside ? (uint16_t)point : closed.element[point];
    }
    chain_minimize(closed.of->stabilisers, inside, 0);
    self->work += (uint64_t)(2 + closed.of->level_count) * self->degree;
    self->stored += NODE_OVERHEAD;

    mpz_ptr entry = tally_at(&self->closed, key, NUMBER_WORDS + self->degree);
    if (!entry)
        return OUT_OF_MEMORY(self->why);
    uint32_t index_number = (uint32_t)mpz_get_ui(entry);
    const bool is_new = index_number == NO_INDEX;
    polya_status status =
        is_new ? partial_index_new(self->why, self->partial, &index_number) : POLYA_OK;
    if (status == POLYA_OK)
        status = partial_index_add(self->why, self->partial, closed.index_number, closed.weight,
                                   closed.element, self->degree, index_number);
    if (status != POLYA_OK || !is_new)
        return status;
    mpz_set_ui(entry, index_number);
    mpz_set_ui(closed.weight, 1);
    self->stored += self->degree + 2 * NODE_OVERHEAD;
    return enqueue(self, (coset){closed.of, closed.of, index_number, closed.weight, inside});
}

static polya_status split(search *self, coset whole);

static polya_status place(search *self, coset part)
{
    self->work += 2 * self->degree + NODE_OVERHEAD;
    if (part.of->level_count == 0)
        return partial_index_add(self->why, self->partial, part.index_number, part.weight,
                                 part.element, self->degree, NO_INDEX);
    if (self->is_finishing || mpz_cmp_ui(order_of(part.of), SMALL_ORDER) <= 0)
        return split(self, part);
    return part.of == part.conjugator ? close_coset(self, part) : enqueue(self, part);
}

/* A point that H moves and K fixes, if there is one, from H's smallest orbit. */
static uint32_t choose_point(const search *self, coset whole)
{
    uint32_t best = 0;
    uint32_t least = UINT32_MAX;
    for (uint32_t point = 0; point < self->degree; point++) {
        const uint32_t size = whole.of->points[point].orbit_size;
        const uint32_t rank = size + (subgroup_moves(whole.conjugator, point) ? self->degree : 0);
        if (size > 1 && rank < least) {
            best = point;
            least = rank;
        }
    }
    return best;
}

/* Recurses through place() only within cosets of at most HOST_POINTS elements. */
static polya_status split(search *self, coset whole)
{
    const uint32_t point = choose_point(self, whole);
    subgroup *fixing = NULL;
    subgroup *conjugator = NULL;
    const permutations *moves = NULL;
    polya_status status = subgroup_stabiliser(&self->store, &fixing, whole.of, point);
    if (status == POLYA_OK)
        status = subgroup_stabiliser(&self->store, &conjugator, whole.conjugator, point);
    if (status == POLYA_OK)
        status = subgroup_transversal(&self->store, &moves, whole.of, point);

    mpz_t weight;
    mpz_init(weight);
    uint16_t element[POLYA_MAX_DEGREE];
    for (size_t i = 0; status == POLYA_OK && i < moves->count; i++) {
        const uint16_t image = whole.element[permutation_at(moves, i)[point]];
        if (conjugator->points[image].least != image)
            continue;
        coset part = {fixing, NULL, whole.index_number, weight, element};
        mpz_mul_ui(weight, whole.weight, conjugator->points[image].orbit_size);
        permutation_compose(element, whole.element, permutation_at(moves, i), self->degree);
        status = subgroup_stabiliser(&self->store, &part.conjugator, conjugator, image);
        if (status == POLYA_OK)
            status = place(self, part);
    }
    mpz_clear(weight);
    return status;
}

static bool has_more_than(const search *self, uint64_t points)
{
    return mpz_cmp_ui(self->remaining, points / larger(self->degree, 1)) > 0;
}

static bool is_worth_going_on(const search *self)
{
    const uint64_t work = self->work + self->store.work;
    return self->promising.first && work < MOST_WORK &&
           self->stored + self->store.stored < MOST_STORED &&
           (work < HOST_POINTS || has_more_than(self, HOST_SLOWNESS * (work - HOST_POINTS)));
}

static polya_status list_queued_cosets(search *self, coset_list *list)
{
    uint32_t *numbers = calloc(self->store.supports.count, sizeof *numbers);
    polya_status status = numbers ? POLYA_OK : OUT_OF_MEMORY(self->why);
    for (waiting *next; status == POLYA_OK && (next = dequeue(self)); release(next))
        status = coset_list_add(self->why, list, &numbers[next->held.of->number],
                                next->held.of->stabilisers, next->element, next->held.index_number,
                                next->weight);
    free(numbers);
    return status;
}

static polya_status split_next(search *self)
{
    waiting *next = dequeue(self);
    const polya_status status = split(self, next->held);
    release(next);
    return status != POLYA_OK ? status : context_check_canceled(self->store.ctx);
}

static polya_status search_from_root(search *self, coset_list *list, uint32_t index_number)
{
    uint16_t identity[POLYA_MAX_DEGREE];
    permutation_set_identity(identity, self->degree);
    mpz_t one;
    mpz_init_set_ui(one, 1);
    subgroup *root = self->store.all[0];
    const coset whole = {root, root, index_number, one, identity};
    polya_status status = root->level_count > 0 ? enqueue(self, whole) : place(self, whole);
    mpz_clear(one);

    while (status == POLYA_OK && is_worth_going_on(self))
        status = split_next(self);
    self->is_finishing = !has_more_than(self, HOST_POINTS);
    while (status == POLYA_OK && self->is_finishing && mpz_sgn(self->remaining) > 0)
        status = split_next(self);
    return status != POLYA_OK ? status : list_queued_cosets(self, list);
}

polya_status coset_search(polya_context *ctx, partial_indices *partial, coset_list *list,
                          chain *whole, uint32_t index_number)
{
    search self = {.why = &ctx->why, .partial = partial, .degree = chain_degree(whole)};
    mpz_init(self.remaining);
    polya_status status = subgroups_start(ctx, &self.store, whole);
    if (status == POLYA_OK)
        status = search_from_root(&self, list, index_number);
    for (waiting *next; (next = dequeue(&self));)
        release(next);
    mpz_clear(self.remaining);
    tally_clear(&self.closed);
    subgroups_clear(&self.store);
    return status;
}
