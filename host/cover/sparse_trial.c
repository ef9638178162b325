/* The estimate is Knuth's, as in tree_size.c, with each node weighed by its work. */
#include "cover/sparse_trial.h"

#include "base/array.h"

#include "common/random.h"
#include "cover/sparse_tree.h"

#include <stdlib.h>

/* Paths go on beyond the least work while they cost a small part of the search that they find. */
enum { MOST_PATHS = 256, LEAST_WORK = 1 << 20, SEARCH_PER_ESTIMATE = 200, MOST_WORK = 1 << 26 };

/* A fraction of what opening a device costs. Most estimates are too low, hence the margin. */
enum { HOST_WORK = 1 << 24, HOST_MARGIN = 4 };

/* A budget grows by so much for each entry, since reading the problem took longer. */
enum { WORK_AN_ENTRY = 16 };

/* The dense search tallies up to so many items as whole vectors. */
enum { DENSE_VECTOR_ITEMS = 256, DENSE_NODE_WORK = 30 };

static const tree_share WHOLE_TREE = {.units = 1, .parts = 1};

static uint64_t budget(const sparse_tables *tables, uint64_t base)
{
    return base +
           (uint64_t)WORK_AN_ENTRY * TABLE_AT(uint32_t, tables, starts)[tables->option_count];
}

/* Keys lie at a worker's end, and are read as whole vectors. */
static sparse_worker *worker_of(const sparse_trial *trial)
{
    char *memory = trial->memory;
    return (sparse_worker *)(memory + -(uintptr_t)memory % _Alignof(sparse_worker));
}

/* What the dense search spends on an option that it takes: it filters the options that were left
 * before, tallies the rest, and compares all items. */
static uint64_t dense_work(const sparse_tables *tables, uint64_t before, uint64_t after)
{
    const uint64_t entries = TABLE_AT(uint32_t, tables, starts)[tables->option_count];
    const uint64_t mean_length = entries / larger(tables->option_count, 1);
    const uint64_t passes = smaller(mean_length, tables->item_count / 64) / 2;
    const uint64_t tally = tables->item_count <= DENSE_VECTOR_ITEMS ? 0 : 2 * mean_length;
    return DENSE_NODE_WORK + (before + after * (1 + passes + tally) + tables->item_count / 8) / 2;
}

typedef struct {
    sparse_search search;
    uint64_t random_state;
    sparse_estimate sum;
} walker;

static void add_work(soft_float *sum, soft_float width, uint64_t work)
{
    *sum = soft_add(*sum, soft_multiply(width, (uint32_t)smaller(work, UINT32_MAX)));
}

/* Takes steps until the current node branches or ends, and adds their cost for `width` such nodes.
 * Going back will cost the sparse search about half as much again. */
static sparse_event visit_node(walker *self, soft_float width, uint64_t most_work)
{
    sparse_search *search = &self->search;
    const uint64_t start = search->work;
    uint64_t dense = 0;
    sparse_event event = SPARSE_GOES_ON;
    do {
        const uint32_t taken = search->at.top.taken;
        const uint32_t left = sparse_options_left(search);
        event = sparse_step(search);
        if (search->at.top.taken > taken)
            dense += (search->at.top.taken - taken) *
                     dense_work(search->tables, left, sparse_options_left(search));
    } while (!search->at.is_leaving && !search->at.has_failed && search->work < most_work);
    self->sum.nodes = soft_add(self->sum.nodes, width);
    add_work(&self->sum.work, width, (search->work - start) * 3 / 2);
    add_work(&self->sum.dense_work, width, dense);
    return event;
}

/* Follows random children from the root, and returns there. */
static void walk(walker *self, uint64_t most_work)
{
    sparse_search *search = &self->search;
    sparse_start(search, WHOLE_TREE);
    soft_float width = soft_from(1);
    sparse_event event = SPARSE_GOES_ON;
    while ((event = visit_node(self, width, most_work)) == SPARSE_HAS_BRANCHED &&
           search->work < most_work) {
        sparse_level *level = search->levels + search->at.depth - 1;
        level->next = (uint32_t)(random_next(&self->random_state) % level->children);
        width = soft_multiply(width, level->children);
    }
    if (event == SPARSE_HAS_SOLUTIONS) {
        width.exponent += sparse_options_left(search);
        self->sum.solutions = soft_add(self->sum.solutions, width);
    }
    while (search->at.depth > 0)
        sparse_leave_level(search);
}

/* The root's forced options are taken first, and once, as by every worker. */
static void estimate(sparse_trial *trial)
{
    walker self = {.search = sparse_open(trial->tables, worker_of(trial), false)};
    sparse_search *search = &self.search;
    while (!sparse_is_ready(search))
        sparse_prepare(search);
    while (sparse_has_urgent(search))
        sparse_force_next(search);
    search->work = 0;

    uint32_t paths = 0;
    for (uint64_t allowed = 0; paths < MOST_PATHS && search->work <= allowed;) {
        walk(&self, search->work + budget(trial->tables, LEAST_WORK));
        const uint64_t cheaper =
            smaller(soft_floor(self.sum.work), soft_floor(self.sum.dense_work));
        allowed = smaller(larger(cheaper / ++paths / SEARCH_PER_ESTIMATE, LEAST_WORK), MOST_WORK);
    }
    const soft_float divisor = soft_from(paths);
    trial->estimate = (sparse_estimate){.work = soft_divide(self.sum.work, divisor),
                                        .dense_work = soft_divide(self.sum.dense_work, divisor),
                                        .nodes = soft_divide(self.sum.nodes, divisor),
                                        .solutions = soft_divide(self.sum.solutions, divisor),
                                        .path_work = search->work / paths + 1};
    worker_of(trial)->position = search->at;
}

polya_status sparse_trial_open(fault *why, sparse_trial *trial, const cover_problem *problem,
                               sparse_bounds bounds)
{
    *trial = (sparse_trial){.tables = sparse_compile(problem, bounds)};
    if (trial->tables)
        trial->memory = calloc(1, sparse_worker_bytes(trial->tables) + _Alignof(sparse_worker));
    if (!trial->memory)
        return OUT_OF_MEMORY(why);
    estimate(trial);
    return POLYA_OK;
}

void sparse_trial_clear(sparse_trial *trial)
{
    free(trial->tables);
    free(trial->memory);
    *trial = (sparse_trial){0};
}

bool sparse_trial_finish(sparse_trial *trial, sparse_count *count)
{
    const uint64_t most_work = budget(trial->tables, HOST_WORK);
    *count = (sparse_count){0};
    if (soft_floor(trial->estimate.work) > most_work / HOST_MARGIN)
        return false;
    sparse_search search = sparse_open(trial->tables, worker_of(trial), false);
    sparse_start(&search, WHOLE_TREE);
    sparse_event event = SPARSE_GOES_ON;
    while (search.work <= most_work && (event = sparse_step(&search)) != SPARSE_IS_DONE)
        if (event == SPARSE_HAS_SOLUTIONS)
            sparse_add_power(count, sparse_options_left(&search));
    sparse_start(&search, WHOLE_TREE);
    worker_of(trial)->position = search.at;
    return event == SPARSE_IS_DONE;
}

const uint32_t *sparse_trial_next(sparse_trial *trial, size_t *length)
{
    sparse_search search = sparse_open(trial->tables, worker_of(trial), true);
    sparse_event event = SPARSE_GOES_ON;
    while (event != SPARSE_HAS_SOLUTIONS && event != SPARSE_IS_DONE)
        event = sparse_step(&search);
    worker_of(trial)->position = search.at;
    *length = event == SPARSE_IS_DONE ? 0 : search.at.top.taken;
    return event == SPARSE_IS_DONE ? NULL : search.taken;
}
