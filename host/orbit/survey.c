#include "orbit/survey.h"

#include "base/array.h"
#include "base/progress.h"
#include "base/text.h"
#include "group/generators.h"
#include "group/structure.h"
#include "job/job.h"
#include "orbit/cosets/coset_search.h"
#include "orbit/cosets/coset_stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const survey_methods[] = {"auto", "cosets", "elements", NULL};
typedef enum { AUTO, COSETS, ELEMENTS } survey_method;

/* About ten seconds of a CPU core. */
static const double QUICK_POINTS = 1e10;
/* Of a count's progress, if its stabiliser chains are slow enough to report any. */
static const double CHAIN_SHARE = 0.1;
/* For runs too long to sample. */
static const double POINTS_A_SECOND = 1e9;

enum { SEARCHED_ORDER_BITS = 128, SEARCHED_DEGREE = 1024, ADVICE_SIZE = 512 };

typedef struct {
    const polya_group *group;
    uint32_t index_number;
} leaf;

typedef struct {
    group_list trees;
    leaf *leaves;
    size_t leaf_count, leaf_capacity;
    partial_indices partial;
    coset_list cosets;
    char advice[ADVICE_SIZE];
} survey;

void group_list_clear(group_list *groups)
{
    for (size_t i = 0; groups->items && i < groups->count; i++)
        polya_group_free(groups->items[i]);
    free(groups->items);
    *groups = (group_list){0};
}

static void free_survey(void *subject)
{
    survey *self = subject;
    group_list_clear(&self->trees);
    free(self->leaves);
    partial_indices_clear(&self->partial);
    coset_list_clear(&self->cosets);
    free(self);
}

static survey_method method_of(const json_t *description)
{
    const char *name = description_text(description, "method");
    survey_method method = AUTO;
    while (method < ELEMENTS && strcmp(name, survey_methods[method]) != 0)
        method++;
    return method;
}

static double points_of(const polya_group *tree)
{
    long bits = 0;
    const double fraction = mpz_get_d_2exp(&bits, tree->order);
    return ldexp(fraction, (int)bits) * tree->degree;
}

/* The group as `method` sees it: by its structure, or by generators alone. */
static polya_status make_tree(polya_context *ctx, polya_group **tree, const polya_group *group,
                              survey_method method)
{
    if (method == AUTO || group->degree == 0)
        return structure_find(ctx, tree, group);
    if (group->form == GROUP_TOURNAMENTS) {
        polya_group *vertices = NULL;
        const polya_status status = make_tree(ctx, &vertices, group->parts[0], method);
        return group_induce(&ctx->why, tree, status, group->form, vertices, 0);
    }
    permutations *generators = NULL;
    mpz_t order;
    mpz_init(order);
    polya_status status = polya_group_order(ctx, order, group);
    if (status == POLYA_OK)
        status = group_generators(&ctx->why, &generators, group);
    if (status == POLYA_OK)
        status = group_new_generated(&ctx->why, tree, generators, order);
    mpz_clear(order);
    return status;
}

static bool needs_lengths(const polya_group *tree, bool is_under_product)
{
    is_under_product |=
        tree->form == GROUP_GRID || tree->form == GROUP_SQUARE || group_form_is_induced(tree->form);
    for (size_t i = 0; i < tree->part_count; i++)
        if (needs_lengths(tree->parts[i], is_under_product))
            return true;
    return is_under_product && tree->form == GROUP_GENERATED;
}

/* The even points in order, then the odd ones backwards. The group keeps its cycle index and, as a
 * rule, gets another chain. */
static void rename_points(permutations *generators)
{
    const uint32_t degree = generators->degree;
    uint16_t names[POLYA_MAX_DEGREE];
    for (uint32_t point = 0; point < degree; point++)
        names[point] = (uint16_t)(point % 2 ? degree - 1 - point / 2 : point / 2);
    permutations_rename(generators, names);
}

static polya_status plan_leaf(polya_context *ctx, survey *self, const polya_group *group,
                              survey_method method)
{
    if (method == ELEMENTS && mpz_sizeinbase(group->order, 2) > MAX_CYCLE_LEVELS) {
        self->cosets.points += points_of(group);
        self->cosets.is_too_long = true;
        return POLYA_OK;
    }
    leaf *leaves =
        array_reserve(self->leaves, &self->leaf_capacity, self->leaf_count + 1, sizeof *leaves);
    if (!leaves)
        return OUT_OF_MEMORY(&ctx->why);
    self->leaves = leaves;
    leaf *added = &leaves[self->leaf_count++];
    added->group = group;
    chain *stabilisers = NULL;
    polya_status status = partial_index_new(&ctx->why, &self->partial, &added->index_number);
    if (status == POLYA_OK)
        status = chain_build(ctx, &stabilisers, group->generators, group->order);
    if (status != POLYA_OK)
        return status;
    if (method != ELEMENTS)
        return coset_search(ctx, &self->partial, &self->cosets, stabilisers, added->index_number);

    uint16_t identity[POLYA_MAX_DEGREE];
    permutation_set_identity(identity, group->degree);
    mpz_t one;
    mpz_init_set_ui(one, 1);
    status = coset_list_add(&ctx->why, &self->cosets, &(uint32_t){0}, stabilisers, identity,
                            added->index_number, one);
    mpz_clear(one);
    chain_free(stabilisers);
    return status;
}

static polya_status plan_leaves(polya_context *ctx, survey *self, polya_group *tree,
                                const json_t *description)
{
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < tree->part_count; i++)
        status = plan_leaves(ctx, self, tree->parts[i], description);
    if (tree->form != GROUP_GENERATED)
        return status;
    if (description_has_other_split(description))
        rename_points(tree->generators);
    return plan_leaf(ctx, self, tree, method_of(description));
}

static polya_status add_stage(fault *why, plan *work, survey *self, survey_method method)
{
    snprintf(self->advice, sizeof self->advice, "the group has %s elements. %s",
             phrase_for_integer(self->trees.items[self->trees.count - 1]->order).text,
             method == AUTO ? "If it is a named family, a product or an induced action, write it "
                              "as one"
                            : "Try " METHOD_SETTING " auto, which uses its structure");
    if (self->cosets.is_too_long)
        return FAIL(why, POLYA_ELIMIT, "this would take, roughly, %s: %s",
                    phrase_for_seconds(self->cosets.points / POINTS_A_SECOND).text, self->advice);
    work->advice = self->advice;
    if (self->cosets.unit_count > 0 && !coset_add_stage(work, &self->cosets))
        return OUT_OF_MEMORY(why);
    return POLYA_OK;
}

polya_status survey_make_plan(polya_context *ctx, plan *work, const group_list *groups,
                              const json_t *description, bool counts_only)
{
    survey *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    work->subject = self;
    work->free_subject = free_survey;
    self->trees = (group_list){calloc(groups->count, sizeof(polya_group *)), groups->count};
    polya_group **trees = self->trees.items;
    const survey_method method = method_of(description);
    whole_progress progress;
    progress_open(&progress, ctx);
    progress_next_part(&progress, CHAIN_SHARE);
    polya_status status = trees ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    for (size_t i = 0; status == POLYA_OK && i < groups->count; i++) {
        status = make_tree(ctx, &trees[i], groups->items[i], method);
        counts_only &= status == POLYA_OK && !needs_lengths(trees[i], false);
    }
    self->partial.counts_only = self->cosets.counts_only = counts_only;
    for (size_t i = 0; status == POLYA_OK && i < groups->count; i++)
        status = plan_leaves(ctx, self, trees[i], description);
    progress_close(&progress, false);
    return status != POLYA_OK ? status : add_stage(&ctx->why, work, self, method);
}

const group_list *survey_groups(const plan *work)
{
    return &((const survey *)work->subject)->trees;
}

polya_status survey_conclude(polya_context *ctx, class_source *source, const plan *work,
                             const sums *total)
{
    const survey *self = work->subject;
    *source = (class_source){ctx, calloc(self->leaf_count + 1, sizeof(leaf_index)), 0,
                             meter_start(ctx, 1)};
    if (!source->leaves)
        return OUT_OF_MEMORY(&ctx->why);
    index_expansion expansion;
    polya_status status = expansion_start(ctx, &expansion, &self->partial, total);
    for (size_t i = 0; status == POLYA_OK && i < self->leaf_count; i++) {
        const leaf from = self->leaves[i];
        leaf_index *to = &source->leaves[source->leaf_count++];
        to->group = from.group;
        status = expansion_index(&expansion, &to->index, from.index_number, from.group->degree,
                                 from.group->order);
    }
    expansion_clear(&expansion);
    return status;
}

void survey_clear_source(class_source *source)
{
    for (size_t i = 0; i < source->leaf_count; i++)
        tally_clear(&source->leaves[i].index);
    free(source->leaves);
}

/* Plans the first groups by one method. `points` are those left to the device. */
static polya_status try_method(polya_context *ctx, double *points, bool *has_leaves,
                               group_list groups, json_t *description, survey_method method)
{
    plan trial = {0};
    polya_status status = description_set_method(&ctx->why, description, survey_methods[method]);
    if (status == POLYA_OK)
        status = survey_make_plan(ctx, &trial, &groups, description, true);
    const survey *planned = trial.subject;
    *points = status == POLYA_OK ? planned->cosets.points : INFINITY;
    *has_leaves = status == POLYA_OK && planned->leaf_count > 0;
    plan_clear(&trial);
    return status == POLYA_ELIMIT ? POLYA_OK : status;
}

/* How many of the groups the elements method soon visits, and whether a search is worth a try. */
static polya_status size_up(polya_context *ctx, size_t *reached, bool *may_search,
                            const group_list *groups)
{
    double points = 0;
    for (*reached = 0; *reached < groups->count; ++*reached) {
        polya_group *tree = NULL;
        const polya_status status = structure_find(ctx, &tree, groups->items[*reached]);
        if (status != POLYA_OK)
            return status;
        points += tree->degree <= POLYA_MAX_DEGREE ? points_of(tree) : INFINITY;
        *may_search = groups->count == 1 && tree->form != GROUP_GENERATED &&
                      tree->degree <= SEARCHED_DEGREE &&
                      mpz_sizeinbase(tree->order, 2) <= SEARCHED_ORDER_BITS;
        polya_group_free(tree);
        if (points > QUICK_POINTS)
            break;
    }
    return POLYA_OK;
}

polya_status survey_plan_check(polya_context *ctx, check_ways *ways, size_t *reached,
                               const group_list *groups, json_t *description)
{
    const survey_method own = method_of(description);
    bool may_search = false;
    polya_status status = size_up(ctx, reached, &may_search, groups);
    survey_method other = own == ELEMENTS ? AUTO : ELEMENTS;
    *ways = (check_ways){.by_other_split = true};
    double points = 0;
    if (status == POLYA_OK && own == AUTO && *reached < groups->count)
        status = try_method(ctx, &points, &ways->by_other_split, *groups, description, AUTO);

    if (own == ELEMENTS || (own == COSETS && *reached < groups->count && may_search)) {
        other = AUTO;
        *reached = groups->count;
    } else if (status == POLYA_OK && *reached == 0 && may_search) {
        other = COSETS;
        status = try_method(ctx, &points, &(bool){false}, *groups, description, COSETS);
        *reached = points <= QUICK_POINTS;
    }
    ways->by_other_method = *reached > 0;
    return status != POLYA_OK
               ? status
               : description_set_method(&ctx->why, description, survey_methods[other]);
}
