#include "polycube/checkerboard/fixed_stage.h"

#include "base/array.h"
#include "polycube/checkerboard/additions.h"
#include "polycube/checkerboard/lattice_tables.h"
#include "polycube/checkerboard/sweep_plan.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_LARGEST = 6, /* With five, a hanging triangle may hang on another. */
    SHORT_BATCH = 32,  /* Saves memory at the levels that have little of the work. */
    BUSY_LEVELS = 4,
    EXTRA_FIELDS = 2,
};

static const char SUMS_NAME[] = "fixed";

typedef struct {
    fixed_tables tables;
    pipeline queues;
    const bipartite_lattice *lattice;
    uint32_t addition_count;
} draft;

/* No core of four cells has a hanging triangle, so that size will do too. It keeps the wider
 * kernels' shortest tests short. */
uint32_t fixed_largest(const bipartite_lattice *in, uint32_t cells)
{
    if (in->face_count > 6 && cells / 2 <= 4)
        return 4;
    return (uint32_t)larger(cells / 2, LEAST_LARGEST);
}

/* The levels that one task spans, so that it takes a CPU from 0.1 to 20 ms on average. Each level
 * multiplies the skeletons by about the number of steps. */
static uint32_t whole_levels(const bipartite_lattice *in)
{
    if (in->step_count > 18)
        return 4;
    if (in->step_count == 18)
        return 5;
    return in->step_count > 8 ? 6 : 8;
}

/* More skeletons are symmetric above three dimensions, so larger roots pay sooner there. */
fixed_split fixed_split_for(const bipartite_lattice *in, uint32_t cells, bool is_other_split)
{
    const uint32_t largest = fixed_largest(in, cells);
    const uint32_t first_with_six = in->axes > 3 ? 9 : 10;
    const uint32_t root_size = (uint32_t)smaller(largest - 2, largest < first_with_six ? 5 : 6);
    const uint32_t core_root_size = largest < 9 ? root_size + 1 : 7;
    const uint32_t split_size =
        (uint32_t)larger(root_size + whole_levels(in), largest) - whole_levels(in);
    return (fixed_split){largest, root_size - is_other_split, core_root_size - is_other_split,
                         split_size - root_size + is_other_split};
}

/* Ties divide weights by small numbers, and a weight has 32 bits. A root stands for no more
 * skeletons than there are maps of the axes. */
coloring_table fixed_colorings(const bipartite_lattice *in)
{
    uint64_t maps = 1;
    for (uint64_t axes = 1; axes <= in->axes; axes++)
        maps *= 2 * axes;
    uint32_t scale = 3 * 3 * 3 * 3 * 5 * 7 << 14;
    while (scale % 2 == 0 && scale * maps > UINT32_MAX)
        scale /= 2;
    assert(scale * maps <= UINT32_MAX);
    return (coloring_table){.shapes = "fixed shapes",
                            .name = SUMS_NAME,
                            .scale = scale,
                            .has_unlike_colors = !bipartite_is_centric(in)};
}

static void add_pick_queues(draft *self, uint32_t picks)
{
    const uint32_t row_words =
        bipartite_cell_words(self->lattice) + bipartite_site_words(self->lattice);
    const uint32_t last_variant = picks == 2 ? NONE_BOUND : SOME_BOUND;
    for (uint32_t variant = ALL_BOUND; variant <= last_variant; variant++) {
        const uint32_t rows = variant == ALL_BOUND ? picks : self->tables.largest - picks;
        const queue_request queue = {.stage = picks == 2 ? PAIR_STAGE : PICK_STAGE,
                                     .size = picks,
                                     .variant = variant,
                                     .fields = 1 + rows * row_words,
                                     .batch = picks <= BUSY_LEVELS ? TEAM_LANES : SHORT_BATCH,
                                     .inflow = TEAM_LANES,
                                     .steps = (picks == 2 ? 8U << variant : 2) * rows};
        self->tables.pick_queues[picks][variant] = picks == 2
                                                       ? pipeline_add_queue(&self->queues, queue)
                                                       : pipeline_add_twins(&self->queues, queue);
    }
}

static uint32_t batch_for(const draft *self, uint32_t size)
{
    return size + BUSY_LEVELS > self->tables.largest ? TEAM_LANES : SHORT_BATCH;
}

static uint32_t terms_for(const draft *self, uint32_t size)
{
    return 2 * self->tables.largest + 2 - size;
}

static uint32_t skeleton_fields(const draft *self, uint32_t size)
{
    return size * (bipartite_cell_words(self->lattice) + 1) + EXTRA_FIELDS;
}

static void add_codes(draft *self, search_level *level, uint32_t size)
{
    level->code_count = 1;
    for (uint32_t kind = 0; kind < self->lattice->leaf_kinds; kind++) {
        level->code_steps[kind] = level->code_count;
        level->code_count *= self->tables.largest - size + 1;
    }
    level->first_addition = self->addition_count;
    self->addition_count += level->code_count;
    level->batch = batch_for(self, size);
    level->ways = pipeline_reserve(&self->queues, (size_t)2 * level->code_count * level->batch);
}

static void add_node_queues(draft *self, uint32_t size)
{
    search_level *level = &self->tables.levels[size];
    add_codes(self, level, size);
    const uint32_t sites = level->batch * size * self->lattice->step_count;
    queue_request queue = {
        .stage = CORE_CHILD_STAGE,
        .size = size,
        .fields = 1,
        .batch = TEAM_LANES,
        .inflow = size >= self->tables.core_root_size ? sites / 2 : 0, /* Each is on two cells. */
        .steps = 6 * size,
        .is_urgent = true};
    level->core_child_queue = pipeline_add_queue(&self->queues, queue);
    queue.stage = LEAF_CHILD_STAGE;
    queue.inflow = size >= self->tables.root_size && size + 1 < self->tables.largest ? sites : 0;
    level->leaf_child_queue = pipeline_add_queue(&self->queues, queue);

    queue.stage = TALLY_STAGE;
    queue.fields = 0;
    queue.batch = queue.inflow = level->batch;
    level->tally_queue = pipeline_add_queue(&self->queues, queue);

    queue.stage = SURVEY_STAGE;
    queue.fields = skeleton_fields(self, size) + 2 * terms_for(self, size);
    queue.steps = 12 * size;
    queue.is_urgent = false;
    level->node_queue = pipeline_add_queue(&self->queues, queue);
}

/* The sets of leaves of one batch of nodes are counted before anything else goes on. */
static void add_queues(draft *self)
{
    const uint32_t largest = self->tables.largest;
    for (uint32_t picks = 2; picks < largest; picks++)
        add_pick_queues(self, picks);
    pipeline_drain(&self->queues);

    const sweep_plan sweeps = sweep_plan_start(&self->tables.sweep, &self->queues,
                                               self->lattice->face_count, largest, false);
    for (uint32_t size = largest; size > 0; size--) {
        if (size < largest)
            add_node_queues(self, size);
        const uint32_t fields = skeleton_fields(self, size);
        sweep_plan_add_level(&sweeps, (sweep_request){size, terms_for(self, size),
                                                      batch_for(self, size), TEAM_LANES, fields,
                                                      size < largest ? fields : EXTRA_FIELDS});
    }
}

static void write_roots(fixed_tables *tables, const bipartite_lattice *in, const search_root *roots,
                        size_t count)
{
    const uint32_t cell_words = bipartite_cell_words(in);
    const uint32_t scale = (uint32_t)fixed_colorings(in).scale;
    uint32_t *words = WRITABLE_TABLE_AT(uint32_t, tables, roots);
    for (size_t i = 0; i < count; i++, words += tables->root_words) {
        words[0] = roots[i].size;
        words[1] = roots[i].copies * scale;
        uint32_t *field = words + 2;
        for (uint32_t j = 0; j < roots[i].size; j++) {
            for (uint32_t word = 0; word < cell_words; word++)
                *field++ = vector_word(root_cell(&roots[i], j), word, ORIGIN_BYTE);
            *field++ = roots[i].neighbors[j];
        }
    }
}

static void write_additions(fixed_tables *tables, const bipartite_lattice *in)
{
    addition *all = WRITABLE_TABLE_AT(addition, tables, additions);
    additions_of_triangles(all, in);
    for (uint32_t size = 1; size < tables->largest; size++)
        additions_of_leaves(all + tables->levels[size].first_addition, in, &tables->levels[size],
                            size);
}

static void name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    coloring_name_row(key, SUMS_NAME, index);
}

/* The same search, built for other widths. */
static const char *kernel_for(const bipartite_lattice *in)
{
    if (in->axes > 3)
        return in->axes == 4 ? "count_fixed_4d" : "count_fixed_5d";
    return in->leaf_kinds == 3 ? "count_fixed_bcc" : "count_fixed";
}

/* Returns the stage's tables, complete but for their arrays. */
static fixed_tables *lay_out(plan *work, draft *self, size_t root_count, size_t lattice_bytes)
{
    fixed_tables *header = &self->tables;
    add_queues(self);
    pipeline_add_group(&self->queues, (uint64_t)root_count << header->digit_bits);
    pool_layout layout = {.kernel = kernel_for(self->lattice),
                          .table_bytes = sizeof *header,
                          .name_total = name_total};
    header->lattice = pool_reserve(&layout, lattice_bytes);
    header->additions = pool_reserve(&layout, self->addition_count * sizeof(addition));
    header->roots = pool_reserve(&layout, root_count * header->root_words * sizeof(uint32_t));
    fixed_tables *tables =
        pipeline_add_stage(work, "fixed", &self->queues, coloring_rows(header->largest), layout);
    if (tables) {
        header->pipeline = tables->pipeline;
        *tables = *header;
    }
    return tables;
}

bool fixed_add_stage_of_roots(plan *work, const bipartite_lattice *in, fixed_split split,
                              const search_root *roots, size_t count)
{
    size_t lattice_bytes = 0;
    lattice_tables *lattice = lattice_tables_new(&lattice_bytes, in);
    draft *self = calloc(1, sizeof *self);
    fixed_tables *tables = NULL;
    if (lattice && self) {
        self->lattice = in;
        self->addition_count = in->triangle_kinds;
        self->tables.largest = split.largest;
        self->tables.root_size = split.root_size;
        self->tables.core_root_size = split.core_root_size;
        self->tables.digit_bits = split.digits * SKELETON_DIGIT;
        self->tables.root_words = skeleton_fields(self, split.core_root_size);
        tables = lay_out(work, self, count, lattice_bytes);
    }
    if (tables) {
        memcpy(WRITABLE_TABLE_AT(char, tables, lattice), lattice, lattice_bytes);
        write_additions(tables, in);
        write_roots(tables, in, roots, count);
    }
    free(self);
    free(lattice);
    return tables != NULL;
}

bool fixed_add_stage(plan *work, const bipartite_lattice *in, fixed_split split)
{
    root_list roots = {0};
    bool has_memory = roots_list(&roots, in, split.root_size, split.core_root_size);
    size_t nodes = 0;
    for (size_t i = 0; i < roots.count; i++)
        if (roots.items[i].size + (uint32_t)__builtin_popcount(roots.items[i].leaves) <=
            split.largest)
            roots.items[nodes++] = roots.items[i];
    has_memory = has_memory && fixed_add_stage_of_roots(work, in, split, roots.items, nodes);
    free(roots.items);
    return has_memory;
}
