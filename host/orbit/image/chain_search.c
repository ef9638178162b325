#include "orbit/image/chain_search.h"

#include "base/forest.h"
#include "orbit/image/swaps.h"

#include <stdlib.h>
#include <string.h>

/* Symmetries beyond these prune nothing. */
enum { SET_WORDS = 4, KEPT_SYMMETRIES = 64 * SET_WORDS };

typedef struct {
    uint64_t words[SET_WORDS];
} symmetry_set;

typedef struct {
    symmetry_set moving, lowering; /* The latter take a lesser point to it. */
} point_symmetries;

typedef enum { FOUND_NOTHING, FOUND_SYMMETRY, FOUND_GREATER } finding;

struct chain_search {
    chain_tables tables;
    swap_list swaps;
    const atomic_bool *stop;
    size_t *swap_ends;  /* Those of depth d lie from swap_ends[d + 1] to swap_ends[d]. */
    uint16_t *products; /* For each level, the product of the choices before it. */
    uint16_t *ties;     /* For each level, the choices that keep the colours, from its `start`. */

    /* Of one search. */
    const uint16_t *colors;
    mpz_ptr symmetries;
    uint16_t *greater; /* The image that was found. */
    uint32_t symmetry_count;
    point_symmetries *points;
    uint32_t *orbits; /* A forest, of the symmetries that were found. */
};

polya_status chain_search_new(polya_context *ctx, chain_search **made, const chain *stabilisers)
{
    chain_search *self = *made = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    const polya_status status = chain_tables_make(ctx, &self->tables, stabilisers);
    if (status != POLYA_OK)
        return status;
    const size_t points = self->tables.degree + 1;
    const size_t levels = self->tables.level_count;
    self->stop = &ctx->canceled;
    self->swap_ends = calloc(levels + 2, sizeof *self->swap_ends);
    self->products = calloc((levels + 1) * points, sizeof *self->products);
    self->ties = calloc(self->tables.element_count + 1, sizeof *self->ties);
    self->greater = calloc(points, sizeof *self->greater);
    self->points = calloc(points, sizeof *self->points);
    self->orbits = calloc(points, sizeof *self->orbits);
    if (!self->swap_ends || !self->products || !self->ties || !self->greater || !self->points ||
        !self->orbits || !swaps_find(&self->swaps, &self->tables))
        return OUT_OF_MEMORY(&ctx->why);
    for (size_t i = 0; i < self->swaps.count; i++)
        for (size_t depth = 0; depth <= self->swaps.items[i].depth; depth++)
            self->swap_ends[depth]++;
    permutation_set_identity(self->products, self->tables.degree);
    return POLYA_OK;
}

void chain_search_free(chain_search *self)
{
    if (!self)
        return;
    chain_tables_clear(&self->tables);
    swaps_clear(&self->swaps);
    free(self->swap_ends);
    free(self->products);
    free(self->ties);
    free(self->greater);
    free(self->points);
    free(self->orbits);
    free(self);
}

const chain_tables *chain_search_tables(const chain_search *self)
{
    return &self->tables;
}

static void keep_symmetry(chain_search *self, const uint16_t *images)
{
    const uint32_t degree = self->tables.degree;
    const uint32_t number = self->symmetry_count++;
    if (number == 0) {
        memset(self->points, 0, degree * sizeof *self->points);
        forest_start(self->orbits, degree);
    }
    const uint32_t word = number / 64 % SET_WORDS;
    const uint64_t bit = (uint64_t)(number < KEPT_SYMMETRIES) << number % 64;
    for (uint32_t point = 0; point < degree; point++) {
        if (images[point] == point)
            continue;
        self->points[point].moving.words[word] |= bit;
        if (images[point] > point)
            self->points[images[point]].lowering.words[word] |= bit;
        forest_join(self->orbits, point, images[point]);
    }
}

/* Whether one of the symmetries in `fixing` takes a lesser point to this one. If not, it leaves in
 * the set those that fix the point too. */
static bool is_repeat(const chain_search *self, symmetry_set *fixing, uint32_t point)
{
    uint64_t lowering = 0;
    for (size_t i = 0; self->symmetry_count > 0 && i < SET_WORDS; i++) {
        lowering |= fixing->words[i] & self->points[point].lowering.words[i];
        fixing->words[i] &= ~self->points[point].moving.words[i];
    }
    return lowering != 0;
}

static bool is_ruled_out(const chain_search *self, uint32_t depth, const uint16_t *product)
{
    for (size_t i = self->swap_ends[depth + 1]; i < self->swap_ends[depth]; i++)
        if (swap_always_raises(&self->swaps.items[i], self->colors, product))
            return true;
    return false;
}

/* Lists the level's ties. Returns false, and keeps the image, if a choice gives greater colours. */
static bool find_ties(chain_search *self, uint32_t *count, coloring_level level,
                      const uint16_t *from)
{
    const uint16_t *colors = self->colors;
    for (uint32_t choice = 0; choice < level.size; choice++) {
        const uint16_t *by = chain_tables_element(&self->tables, level.start + choice);
        uint32_t point = level.base;
        while (point < level.end && colors[from[by[point]]] == colors[point])
            point++;
        if (point == level.end) {
            self->ties[level.start + (*count)++] = (uint16_t)choice;
        } else if (colors[from[by[point]]] > colors[point]) {
            for (point = 0; point < self->tables.degree; point++)
                self->greater[point] = colors[from[by[point]]];
            return false;
        }
    }
    return true;
}

static finding search_level(chain_search *self, uint32_t depth, const uint16_t *from,
                            const symmetry_set *fixing);

/* Follows a tie. `fixing` has the symmetries that fix the images of the earlier levels' bases. */
static finding follow(chain_search *self, uint32_t depth, const uint16_t *from, uint32_t choice,
                      symmetry_set fixing)
{
    const uint32_t degree = self->tables.degree;
    const coloring_level level = self->tables.levels[depth];
    const uint16_t *by = chain_tables_element(&self->tables, level.start + choice);
    if (is_repeat(self, &fixing, from[by[level.base]]))
        return FOUND_NOTHING;
    uint16_t *product = self->products + (size_t)(depth + 1) * degree;
    permutation_compose(product, from, by, degree);
    uint32_t point = level.end;
    while (point < degree && self->colors[product[point]] == self->colors[point])
        point++;
    if (point == degree) {
        keep_symmetry(self, product);
        return FOUND_SYMMETRY;
    }
    if (is_ruled_out(self, depth + 1, product) ||
        atomic_load_explicit(self->stop, memory_order_relaxed))
        return FOUND_NOTHING;
    return search_level(self, depth + 1, product, &fixing);
}

/* A symmetry ends the search of its whole coset, which repeats that of the subgroup. */
static finding search_level(chain_search *self, uint32_t depth, const uint16_t *from,
                            const symmetry_set *fixing)
{
    const coloring_level level = self->tables.levels[depth];
    uint32_t count = 0;
    finding found = find_ties(self, &count, level, from) ? FOUND_NOTHING : FOUND_GREATER;
    for (uint32_t i = 0; found == FOUND_NOTHING && i < count; i++)
        found = follow(self, depth, from, self->ties[level.start + i], *fixing);
    return found;
}

/* The symmetries found so far generate all of the level's, so they give its base's orbit. */
static void count_orbit(chain_search *self, coloring_level level)
{
    unsigned long size = 1;
    for (uint32_t point = level.base + 1; point < self->tables.degree; point++)
        size += forest_root(self->orbits, point) == level.base;
    mpz_mul_ui(self->symmetries, self->symmetries, size);
}

/* Whether no element of the subgroup of a level makes the colouring greater. */
static bool search_subgroup(chain_search *self, uint32_t depth)
{
    if (depth == self->tables.level_count)
        return true;
    const coloring_level level = self->tables.levels[depth];
    const uint16_t *identity = self->products;
    uint32_t count = 0;
    if (!find_ties(self, &count, level, identity) || !search_subgroup(self, depth + 1))
        return false;
    const uint32_t known = self->symmetry_count;
    symmetry_set all;
    memset(&all, UINT8_MAX, sizeof all);
    for (uint32_t i = 1; i < count; i++)
        if (follow(self, depth, identity, self->ties[level.start + i], all) == FOUND_GREATER)
            return false;
    if (self->symmetries && self->symmetry_count > known)
        count_orbit(self, level);
    return true;
}

static bool search(chain_search *self, const uint16_t *colors, mpz_ptr symmetries)
{
    self->colors = colors;
    self->symmetries = symmetries;
    self->symmetry_count = 0;
    return search_subgroup(self, 0);
}

static const swap *find_raising_swap(const chain_search *self, const uint16_t *colors)
{
    for (size_t i = 0; i < self->swaps.count; i++)
        if (swap_raises(&self->swaps.items[i], colors))
            return &self->swaps.items[i];
    return NULL;
}

bool chain_search_is_greatest(chain_search *self, const uint16_t *colors, mpz_ptr symmetries)
{
    return !find_raising_swap(self, colors) && search(self, colors, symmetries);
}

/* Starting again from each greater image keeps the identity as the best element, whose symmetries
 * are the first to be found. */
void chain_search_raise(chain_search *self, uint16_t *colors)
{
    for (;;) {
        for (const swap *next = NULL; (next = find_raising_swap(self, colors));)
            swap_apply(next, colors);
        if (search(self, colors, NULL))
            return;
        memcpy(colors, self->greater, self->tables.degree * sizeof *colors);
    }
}
