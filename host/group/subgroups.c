#include "group/subgroups.h"

#include "base/array.h"
#include "group/partition.h"

#include <stdlib.h>
#include <string.h>

enum {
    SET_WORD_BITS = 16,
    SET_WORDS = POLYA_MAX_DEGREE / SET_WORD_BITS,
    GUESSING_ELEMENTS = 6,
    /* The work of finding a stabiliser, in products of permutations for each level. */
    LINK_PRODUCTS = 16,
    BUILD_PRODUCTS = 24,
    /* The memory of a chain's level and of a subgroup's record, in permutations. */
    LEVEL_PERMUTATIONS = 8,
    RECORD_PERMUTATIONS = 16,
};

typedef struct {
    uint16_t words[SET_WORDS];
} point_set;

static size_t set_words(const subgroup_store *store)
{
    return (store->degree + SET_WORD_BITS - 1) / SET_WORD_BITS;
}

static void add_moved(point_set *moved, const uint16_t *images, uint32_t degree)
{
    for (uint32_t point = 0; point < degree; point++)
        moved->words[point / SET_WORD_BITS] |=
            (uint16_t)((images[point] != point) << point % SET_WORD_BITS);
}

static void free_subgroup(subgroup *group, uint32_t degree)
{
    for (uint32_t point = 0; point < degree; point++)
        free(group->points[point].transversal);
    chain_free(group->stabilisers);
    free(group->generators);
    free(group);
}

static void describe(subgroup_store *store, subgroup *made)
{
    partition orbits;
    partition_into_orbits(&orbits, made->generators);
    uint16_t sizes[POLYA_MAX_DEGREE] = {0};
    uint16_t least[POLYA_MAX_DEGREE] = {0};
    uint64_t cosets = 0;
    for (uint32_t point = store->degree; point-- > 0;) {
        sizes[orbits.class_of[point]]++;
        least[orbits.class_of[point]] = (uint16_t)point;
        made->level_count += chain_orbit_size(made->stabilisers, point) > 1;
        cosets += chain_orbit_size(made->stabilisers, point) - 1;
    }
    for (uint32_t point = 0; point < store->degree; point++) {
        made->points[point].least = least[orbits.class_of[point]];
        made->points[point].orbit_size = sizes[orbits.class_of[point]];
    }
    const uint64_t levels = made->level_count;
    store->work += (2 * cosets + levels * (BUILD_PRODUCTS + 2 * levels)) * store->degree;
    store->stored += (cosets + levels * LEVEL_PERMUTATIONS + RECORD_PERMUTATIONS) * store->degree;
}

/* Takes over `stabilisers`, and finds or adds its subgroup. */
static polya_status enter(subgroup_store *store, subgroup **found, chain *stabilisers)
{
    fault *why = &store->ctx->why;
    subgroup *made = calloc(1, sizeof *made + store->degree * sizeof(subgroup_point));
    if (!made) {
        chain_free(stabilisers);
        return OUT_OF_MEMORY(why);
    }
    made->stabilisers = stabilisers;
    polya_status status = chain_generators(why, &made->generators, stabilisers, 0);
    point_set moved = {{0}};
    for (size_t i = 0; status == POLYA_OK && i < made->generators->count; i++)
        add_moved(&moved, permutation_at(made->generators, i), store->degree);

    made->number = tally_find(&store->supports, moved.words, set_words(store));
    if (status == POLYA_OK && made->number == store->supports.count) {
        subgroup **all =
            array_reserve(store->all, &store->capacity, made->number + 1, sizeof(subgroup *));
        store->all = all ? all : store->all;
        if (all && tally_at(&store->supports, moved.words, set_words(store))) {
            describe(store, made);
            *found = all[made->number] = made;
            return POLYA_OK;
        }
        status = OUT_OF_MEMORY(why);
    }
    if (status == POLYA_OK)
        *found = store->all[made->number];
    free_subgroup(made, store->degree);
    return status;
}

polya_status subgroups_start(polya_context *ctx, subgroup_store *store, chain *whole)
{
    *store = (subgroup_store){.ctx = ctx, .degree = chain_degree(whole)};
    subgroup *first = NULL;
    const polya_status status = enter(store, &first, whole);
    store->work = store->stored = 0;
    return status;
}

void subgroups_clear(subgroup_store *store)
{
    for (size_t i = 0; i < store->supports.count; i++)
        free_subgroup(store->all[i], store->degree);
    free(store->all);
    tally_clear(&store->supports);
}

/* Uniform elements of a stabiliser, as quotients of two elements that send the point alike. */
typedef struct {
    const chain *whole;
    uint32_t point;
    uint16_t **inverses; /* By the image of the point. */
} stabiliser_source;

static bool draw(subgroup_store *store, uint16_t *element, stabiliser_source *source)
{
    for (;;) {
        chain_random_element(source->whole, element, &store->random_state);
        uint16_t **inverse = &source->inverses[element[source->point]];
        if (*inverse) {
            permutation_compose(element, *inverse, element, store->degree);
            return true;
        }
        *inverse = malloc(store->degree * sizeof *element);
        if (!*inverse)
            return false;
        permutation_invert(*inverse, element, store->degree);
    }
}

/* A known subgroup that fixes all that a few elements fix lies within the stabiliser. If it has
 * the right order, no chain need be built. */
static polya_status find_stabiliser(subgroup_store *store, subgroup **found,
                                    stabiliser_source *source, mpz_srcptr order)
{
    uint16_t element[POLYA_MAX_DEGREE];
    point_set moved = {{0}};
    for (int i = 0; i < GUESSING_ELEMENTS && mpz_cmp_ui(order, 1) > 0; i++) {
        if (!draw(store, element, source))
            return OUT_OF_MEMORY(&store->ctx->why);
        add_moved(&moved, element, store->degree);
    }
    const size_t guess = tally_find(&store->supports, moved.words, set_words(store));
    if (guess < store->supports.count &&
        mpz_cmp(chain_order(store->all[guess]->stabilisers), order) == 0) {
        *found = store->all[guess];
        return POLYA_OK;
    }

    chain *built = NULL;
    polya_status status = chain_new(store->ctx, &built, store->degree);
    while (status == POLYA_OK && mpz_cmp(chain_order(built), order) < 0)
        status = draw(store, element, source) ? chain_absorb(built, element)
                                              : OUT_OF_MEMORY(&store->ctx->why);
    if (status == POLYA_OK)
        return enter(store, found, built);
    chain_free(built);
    return status;
}

polya_status subgroup_stabiliser(subgroup_store *store, subgroup **found, subgroup *of,
                                 uint32_t point)
{
    subgroup_point *at = &of->points[point];
    polya_status status = POLYA_OK;
    if (at->orbit_size == 1)
        at->stabiliser = of;
    if (!at->stabiliser) {
        stabiliser_source source = {of->stabilisers, point,
                                    calloc(store->degree, sizeof(uint16_t *))};
        if (!source.inverses)
            return OUT_OF_MEMORY(&store->ctx->why);
        mpz_t order;
        mpz_init(order);
        mpz_divexact_ui(order, chain_order(of->stabilisers), at->orbit_size);
        status = find_stabiliser(store, &at->stabiliser, &source, order);
        mpz_clear(order);
        for (uint32_t image = 0; image < store->degree; image++)
            free(source.inverses[image]);
        free(source.inverses);
        store->work += (uint64_t)LINK_PRODUCTS * (of->level_count + 1) * store->degree;
    }
    *found = at->stabiliser;
    return status;
}

static void fill_transversal(permutations *list, const subgroup *of, uint32_t point)
{
    uint16_t places[POLYA_MAX_DEGREE];
    for (uint32_t image = 0, count = 0; image < list->degree; image++) {
        places[image] = (uint16_t)count;
        count += of->points[image].least == of->points[point].least;
    }
    bool is_reached[POLYA_MAX_DEGREE] = {false};
    uint16_t orbit[POLYA_MAX_DEGREE] = {(uint16_t)point};
    is_reached[point] = true;
    for (size_t done = 0, count = 1; done < count; done++) {
        for (size_t i = 0; i < of->generators->count; i++) {
            const uint16_t *by = permutation_at(of->generators, i);
            const uint16_t image = by[orbit[done]];
            if (is_reached[image])
                continue;
            is_reached[image] = true;
            orbit[count++] = image;
            permutation_compose(permutation_at(list, places[image]), by,
                                permutation_at(list, places[orbit[done]]), list->degree);
        }
    }
}

polya_status subgroup_transversal(subgroup_store *store, const permutations **found, subgroup *of,
                                  uint32_t point)
{
    subgroup_point *at = &of->points[point];
    if (!at->transversal) {
        const polya_status status =
            permutations_new(&store->ctx->why, &at->transversal, store->degree, at->orbit_size);
        if (status != POLYA_OK)
            return status;
        fill_transversal(at->transversal, of, point);
        store->work += (uint64_t)at->orbit_size * store->degree;
        store->stored += (uint64_t)at->orbit_size * store->degree;
    }
    *found = at->transversal;
    return POLYA_OK;
}
