#include "polycube/checkerboard/sweep_plan.h"

#include "base/array.h"

#include <assert.h>
#include <stdlib.h>

enum { MOST_PARTITIONS = 877, LABEL_BITS = 3, LABEL_MASK = (1 << LABEL_BITS) - 1 };

/* A partition is a label for each slot, the first one highest. Labels are numbered in order of
 * first use, which gives each partition one code. */
typedef struct {
    uint32_t slots;
    uint32_t codes[MOST_PARTITIONS]; /* Ascending. */
    uint32_t count;
} partition_list;

/* How much of each of the tables' arrays is in use. */
typedef struct {
    uint32_t partitions, blocks, swaps;
} table_ends;

static void list_partitions(partition_list *list, uint32_t code, uint32_t slot, uint32_t labels)
{
    if (slot == list->slots) {
        list->codes[list->count++] = code;
        return;
    }
    for (uint32_t label = 0; label <= labels; label++)
        list_partitions(list, code << LABEL_BITS | label, slot + 1, labels + (label == labels));
}

static uint32_t label_of(const partition_list *list, uint32_t state, uint32_t slot)
{
    return list->codes[state] >> LABEL_BITS * (list->slots - 1 - slot) & LABEL_MASK;
}

/* The state once slot 0 has the label `first`, and another slot, unless it is 0, has slot 0's. */
static uint16_t relabeled(const partition_list *list, uint32_t state, uint32_t first,
                          uint32_t other_slot)
{
    uint32_t renamed[LABEL_MASK + 1] = {0}; /* From 1. */
    uint32_t used = 0;
    uint32_t code = 0;
    for (uint32_t slot = 0; slot < list->slots; slot++) {
        const uint32_t label =
            slot == 0 ? first : label_of(list, state, slot == other_slot ? 0 : slot);
        if (renamed[label] == 0)
            renamed[label] = ++used;
        code = code << LABEL_BITS | (renamed[label] - 1);
    }
    const uint32_t *found = bsearch(&code, list->codes, list->count, sizeof code, compare_uint32);
    assert(found);
    return (uint16_t)(found - list->codes);
}

/* Where a slot's field starts in a turn; see turns.h. */
static uint32_t bit_of_slot(const sweep_plan *self, uint32_t slot)
{
    return (1 + self->has_pairs + slot) * self->face_bits;
}

static void select_slots(uint32_t mask[MOST_TURN_WORDS], const sweep_plan *self, uint32_t slots)
{
    for (uint32_t slot = 0; slot < MOST_FRONT; slot++)
        if (slots >> slot & 1)
            mask[bit_of_slot(self, slot) / 32] |= ((1U << self->face_bits) - 1)
                                                  << bit_of_slot(self, slot) % 32;
}

static void add_partition(const sweep_plan *self, table_ends *ends, const partition_list *list,
                          uint32_t state)
{
    uint32_t blocks[MOST_FRONT + 1] = {0};
    for (uint32_t slot = 0; slot < list->slots; slot++)
        blocks[label_of(list, state, slot)] |= 1U << slot;
    front_partition made = {.alone = relabeled(list, state, LABEL_MASK, 0),
                            .first_block = (uint16_t)ends->blocks};
    for (; blocks[made.block_count] != 0; made.block_count++) {
        partition_block *block = &self->tables->blocks[ends->blocks++];
        block->size = (uint16_t)__builtin_popcount(blocks[made.block_count]);
        block->joined = relabeled(list, state, made.block_count, 0);
        select_slots(block->outside, self, ~blocks[made.block_count]);
    }
    self->tables->partitions[ends->partitions++] = made;
}

static void add_front(const sweep_plan *self, table_ends *ends, uint32_t slots)
{
    sweep_tables *tables = self->tables;
    partition_list list = {.slots = slots};
    list_partitions(&list, 0, 0, 0);
    front_layout *front = &tables->fronts[slots];
    *front = (front_layout){ends->partitions, list.count, {ends->swaps}};
    for (uint32_t state = 0; state < list.count; state++)
        add_partition(self, ends, &list, state);
    for (uint32_t slot = 1; slot < slots; slot++) {
        for (uint32_t state = 0; state < list.count; state++) {
            const uint16_t other = relabeled(&list, state, label_of(&list, state, slot), slot);
            assert(ends->swaps < ALL_SWAPS);
            if (state < other)
                tables->swaps[ends->swaps++] = (state_pair){(uint16_t)state, other};
        }
        front->swaps_end[slot] = ends->swaps;
    }
}

static void fill_binomials(sweep_tables *tables)
{
    uint64_t row[MOST_TERMS_IN_X] = {1};
    for (uint32_t k = 0; k < MOST_TERMS_IN_X; k++)
        tables->first_long_binomial[k] = MOST_WHITES + 1;
    for (uint32_t n = 0; n <= MOST_WHITES; n++) {
        for (uint32_t k = MOST_TERMS_IN_X; k-- > 0;) {
            tables->binomials[0][k][n] = (uint32_t)row[k];
            tables->binomials[1][k][n] = (uint32_t)(row[k] >> 32);
            if (row[k] > UINT32_MAX && tables->first_long_binomial[k] > n)
                tables->first_long_binomial[k] = n;
            row[k] += k > 0 ? row[k - 1] : 0;
        }
    }
}

static uint32_t scratch_of_a_lane(const sweep_tables *tables, uint32_t front)
{
    return 2 * tables->fronts[front].partition_count * MOST_SWEPT_TERMS;
}

/* Each further slot takes four times the room, and far fewer skeletons need it. On the cubic
 * lattice, hardly any of under 12 cells need the seventh. With more faces, all cells of a
 * small skeleton can touch each other. */
static uint32_t widest_front(uint32_t face_count, uint32_t largest)
{
    if (face_count > 6)
        return (uint32_t)smaller(larger(largest - 1, LEAST_FRONT), MOST_FRONT);
    return (uint32_t)(MOST_FRONT - (largest < 12) - (largest < 8));
}

sweep_plan sweep_plan_start(sweep_tables *tables, pipeline *draft, uint32_t face_count,
                            uint32_t largest, bool has_pairs)
{
    const uint32_t widest = widest_front(face_count, largest);
    sweep_plan self = {tables, draft, face_count <= 8 ? 8 : 16, has_pairs, widest, 0};
    table_ends ends = {0};
    for (uint32_t slots = LEAST_FRONT; slots <= widest; slots++)
        add_front(&self, &ends, slots);
    select_slots(tables->all_slots, &self, UINT32_MAX);
    fill_binomials(tables);
    self.scratch_words = VECTOR_LANES * scratch_of_a_lane(tables, widest);
    tables->scratch = pipeline_reserve(draft, self.scratch_words);
    return self;
}

/* The sets of whites that one term counts are an antichain of sets smaller than `terms`. So there
 * are no more of them than of the subsets of some one such size. */
static uint32_t most_shared_whites(const sweep_tables *tables, uint32_t terms)
{
    uint64_t first_too_many = MOST_WHITES + 1;
    for (uint32_t k = 0; k < terms; k++)
        first_too_many = smaller(first_too_many, tables->first_long_binomial[k]);
    return (uint32_t)first_too_many - 1;
}

static uint32_t batch_of(const sweep_plan *self, sweep_request request, uint32_t front)
{
    if (front <= MOST_PRIVATE_FRONT)
        return request.batch;
    const uint32_t lanes = self->scratch_words / scratch_of_a_lane(self->tables, front);
    return (uint32_t)smaller(request.batch, lanes - lanes % VECTOR_LANES);
}

/* Returns the first of the queues. */
static uint32_t add_sweep_queues(const sweep_plan *self, sweep_request request, uint32_t widest,
                                 uint32_t packing)
{
    const uint32_t first = self->draft->tables.queue_count;
    for (uint32_t front = LEAST_FRONT; front <= widest; front++) {
        const uint32_t turn_words = (bit_of_slot(self, front) + 31) / 32;
        const uint32_t states = self->tables->fronts[front].partition_count;
        pipeline_add_queue(self->draft, (queue_request){.stage = SWEEP_STAGE,
                                                        .size = request.size,
                                                        .variant = front + packing,
                                                        .fields = (request.size - 1) * turn_words +
                                                                  1 + request.carried,
                                                        .batch = batch_of(self, request, front),
                                                        .inflow = request.batch,
                                                        .steps = 2 * request.size * states});
    }
    return first;
}

void sweep_plan_add_level(const sweep_plan *self, sweep_request request)
{
    enum { CONTRACTION_STEPS = 100000 };
    sweep_level *level = &self->tables->levels[request.size];
    level->terms = request.terms;
    level->most_shared = most_shared_whites(self->tables, request.terms);
    level->widest = (uint32_t)smaller(larger(request.size, LEAST_FRONT), self->widest);
    level->first_packed_queue = add_sweep_queues(
        self, request, (uint32_t)smaller(level->widest, MOST_PRIVATE_FRONT), PACKED_FRONT);
    level->first_queue = add_sweep_queues(self, request, level->widest, 0);
    pipeline_add_queue(self->draft,
                       (queue_request){.stage = SWEEP_STAGE,
                                       .size = request.size,
                                       .variant = NO_FRONT,
                                       .fields = request.size * GRAPH_FIELDS + 1 + request.carried,
                                       .batch = VECTOR_LANES,
                                       .inflow = request.batch,
                                       .steps = CONTRACTION_STEPS});
    level->order_queue =
        pipeline_add_queue(self->draft, (queue_request){.stage = ORDER_STAGE,
                                                        .size = request.size,
                                                        .fields = request.fields,
                                                        .batch = request.batch,
                                                        .inflow = request.inflow,
                                                        .steps = 8 * request.size});
}
