#include "orbit/canon/partition_search.h"

#include "base/array.h"
#include "base/forest.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_AUTOMORPHISMS = 256 };

typedef struct {
    tree_child *ties; /* The children with the greatest key, by their vertices. */
    uint32_t *orbits; /* A forest on those. */
    uint32_t count, current;
    uint64_t applied; /* How many automorphisms `orbits` has met. */
    uint32_t best;    /* The child that leads to the best leaf, or `count`. */
} node;

struct partition_search {
    partition_tree tree;
    node *path;
    tree_child *all_ties;
    uint32_t *all_orbits;
    uint16_t *automorphisms; /* The latest ones, in a ring. */
    uint64_t automorphism_count;

    polya_context *ctx;
    uint64_t steps, most_steps;
    uint8_t greatest[POLYA_MAX_DEGREE];
    uint32_t known;        /* The depths whose keys it holds; one more once a leaf has it. */
    uint32_t resume_depth; /* The nodes below this are given up. */
    uint16_t best_leaf[MAX_VERTICES];
    uint32_t best_orbits[POLYA_MAX_DEGREE]; /* By depth: the size of the best child's orbit. */

    /* A round starts at each node and with each greater key. By twins: the round that they tied. */
    uint64_t round, rounds[MAX_VERTICES];
    uint16_t tie_numbers[MAX_VERTICES]; /* By vertex; scratch. */
};

partition_search *partition_search_new(polya_context *ctx, const matrix_layout *layout,
                                       uint64_t most_steps)
{
    partition_search *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->ctx = ctx;
    self->most_steps = most_steps;
    const bool has_tree = tree_init(&self->tree, layout);
    const size_t rows = layout->rows;
    self->path = calloc(rows, sizeof *self->path);
    self->all_ties = calloc(rows * rows, sizeof *self->all_ties);
    self->all_orbits = calloc(rows * rows, sizeof *self->all_orbits);
    self->automorphisms = calloc(self->tree.vertices, KEPT_AUTOMORPHISMS * sizeof(uint16_t));
    if (!has_tree || !self->path || !self->all_ties || !self->all_orbits || !self->automorphisms) {
        partition_search_free(self);
        return NULL;
    }
    for (size_t depth = 0; depth < rows; depth++) {
        self->path[depth].ties = self->all_ties + depth * rows;
        self->path[depth].orbits = self->all_orbits + depth * rows;
    }
    return self;
}

void partition_search_free(partition_search *self)
{
    if (!self)
        return;
    tree_clear(&self->tree);
    free(self->path);
    free(self->all_ties);
    free(self->all_orbits);
    free(self->automorphisms);
    free(self);
}

/* Twins have one key, and start in one orbit. */
static void find_ties(partition_search *self, node *at, uint32_t depth)
{
    partition_tree *tree = &self->tree;
    if (depth == self->known) {
        memset(self->greatest + tree->key_starts[depth], 0,
               (size_t)(tree->key_starts[depth + 1] - tree->key_starts[depth]));
        self->known++;
    }
    const uint64_t lost = ++self->round;
    self->round++;
    const uint32_t children = tree_list_children(tree, at->ties, depth);
    at->count = 0;
    for (uint32_t i = 0; i < children; i++) {
        uint64_t *round = &self->rounds[tree->twins[at->ties[i].vertex]];
        if (*round < lost) {
            const int sign = tree_compare(tree, self->greatest, depth, at->ties[i]);
            self->steps += tree->vertices;
            if (sign > 0) {
                self->known = depth + 1;
                self->round++;
                at->count = 0;
            }
            *round = sign < 0 ? lost : self->round;
        }
        if (*round == self->round)
            at->ties[at->count++] = at->ties[i];
    }
    if (at->count > 1) /* The vertex comes first. */
        qsort(at->ties, at->count, sizeof *at->ties, compare_uint16);
    for (uint32_t i = at->count; i-- > 0;)
        self->tie_numbers[tree->twins[at->ties[i].vertex]] = (uint16_t)i;
    for (uint32_t i = 0; i < at->count; i++)
        at->orbits[i] = self->tie_numbers[tree->twins[at->ties[i].vertex]];
    at->applied = 0;
    at->best = at->count;
}

static uint16_t *automorphism_at(const partition_search *self, uint64_t number)
{
    return self->automorphisms + number % KEPT_AUTOMORPHISMS * self->tree.vertices;
}

/* Whether the automorphisms so far send the current child to an earlier one. */
static bool repeats_sibling(partition_search *self, uint32_t depth)
{
    node *at = &self->path[depth];
    if (at->count == 1)
        return false;
    if (at->applied + KEPT_AUTOMORPHISMS < self->automorphism_count)
        at->applied = self->automorphism_count - KEPT_AUTOMORPHISMS;
    for (; at->applied < self->automorphism_count; at->applied++) {
        const uint16_t *images = automorphism_at(self, at->applied);
        self->steps++;
        if (!tree_node_is_kept(&self->tree, depth, images))
            continue;
        for (uint32_t i = 0; i < at->count; i++)
            self->tie_numbers[at->ties[i].vertex] = (uint16_t)i;
        for (uint32_t i = 0; i < at->count; i++)
            forest_join(at->orbits, i, self->tie_numbers[images[at->ties[i].vertex]]);
        self->steps += self->tree.vertices;
    }
    return forest_root(at->orbits, at->current) != at->current;
}

static void reach_leaf(partition_search *self)
{
    const partition_tree *tree = &self->tree;
    const uint16_t *leaf = tree_order(tree, tree->levels);
    if (self->known == tree->levels) {
        self->known++;
        memcpy(self->best_leaf, leaf, tree->vertices * sizeof *leaf);
        for (uint32_t depth = 0; depth < tree->levels; depth++)
            self->path[depth].best = self->path[depth].current;
        return;
    }
    permutation_divide(automorphism_at(self, self->automorphism_count++), leaf, self->best_leaf,
                       tree->vertices);
    self->resume_depth = 0;
    while (self->resume_depth < tree->levels && !repeats_sibling(self, self->resume_depth))
        self->resume_depth++;
}

static polya_status visit(partition_search *self, uint32_t depth)
{
    partition_tree *tree = &self->tree;
    if (depth == tree->levels) {
        reach_leaf(self);
        return POLYA_OK;
    }
    if (self->steps > self->most_steps)
        return FAIL(&self->ctx->why, POLYA_ELIMIT,
                    "this colouring has too many images that start alike: the search for the "
                    "greatest passed its limit of %.1e steps",
                    (double)self->most_steps);
    polya_status status = context_check_canceled(self->ctx);
    node *at = &self->path[depth];
    find_ties(self, at, depth);
    for (at->current = 0; status == POLYA_OK && at->current < at->count; at->current++) {
        if (at->current > 0 && repeats_sibling(self, depth))
            continue;
        self->steps += tree->vertices;
        self->resume_depth = tree->levels;
        if (tree_descend(tree, depth, at->ties[at->current]))
            status = visit(self, depth + 1);
        if (self->resume_depth < depth)
            return status;
    }
    /* Each child with a leaf as good as the best has been joined to the best child. */
    if (at->best < at->count) {
        self->best_orbits[depth] = 0;
        for (uint32_t i = 0; i < at->count; i++)
            self->best_orbits[depth] += forest_root(at->orbits, i) == at->best;
    }
    return status;
}

polya_status partition_search_raise(partition_search *self, uint8_t *colors)
{
    self->steps = self->automorphism_count = self->known = 0;
    tree_start(&self->tree, colors);
    const polya_status status = visit(self, 0);
    if (status == POLYA_OK)
        memcpy(colors, self->greatest, self->tree.layout.degree);
    return status;
}

void partition_search_count_symmetries(const partition_search *self, mpz_t symmetries)
{
    mpz_set_ui(symmetries, 1);
    for (uint32_t depth = 0; depth < self->tree.levels; depth++)
        mpz_mul_ui(symmetries, symmetries, self->best_orbits[depth]);
    tree_weigh_leaf(&self->tree, symmetries);
}
