#include "orbit/classes.h"

#include "base/text.h"
#include "orbit/induced_types.h"

#include <math.h>
#include <stdlib.h>

static const double MAX_VISITS = 2e8;
enum { MAX_TYPES = 1 << 22 };

const tally *index_of_leaf(const class_source *source, const polya_group *group)
{
    const leaf_index *leaf = source->leaves;
    while (leaf->group != group)
        leaf++;
    return &leaf->index;
}

double classes_estimate(const class_source *source, const polya_group *group)
{
    if (group->form == GROUP_GENERATED)
        return (double)index_of_leaf(source, group)->count;
    if (group->part_count == 0)
        return family_classes_estimate(group);
    const double first = classes_estimate(source, group->parts[0]);
    double estimate = group->form == GROUP_SQUARE ? first * first : first;
    if (group->form == GROUP_WREATH) /* Multisets of the block's classes. */
        for (uint32_t i = 1; i < group->parts[1]->degree; i++)
            estimate *= (first + i) / (i + 1);
    for (size_t i = 1; i < group->part_count; i++)
        estimate *= classes_estimate(source, group->parts[i]);
    return fmin(estimate, partitions_estimate(group->degree));
}

static polya_status check_size(const class_source *source, double size, double limit)
{
    if (size > limit)
        return FAIL(&source->ctx->why, POLYA_ELIMIT,
                    "this needs %.1e or more terms of a cycle index, and the limit is %.1e", size,
                    limit);
    return POLYA_OK;
}

polya_status cycle_index_visit(const tally *index, class_visitor visitor)
{
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < index->count; i++) {
        cycle_type type;
        cycle_type_of_entry(&type, index, i);
        status = visitor.receive(visitor.user, &type, index->entries[i].value);
    }
    return status;
}

typedef struct {
    class_source *source;
    tally *index;
} collector;

static polya_status collect(void *user, const cycle_type *type, mpz_srcptr elements)
{
    const collector *self = user;
    polya_context *ctx = self->source->ctx;
    mpz_ptr value = cycle_type_at(self->index, type);
    if (!value)
        return OUT_OF_MEMORY(&ctx->why);
    mpz_add(value, value, elements);
    if (self->index->count % 4096 == 0 && tally_bytes(self->index) > context_memory(ctx) / 2)
        return FAIL(&ctx->why, POLYA_ENOMEM,
                    "the cycle index needs more than %s; raise " MEMORY_SETTING,
                    phrase_for_bytes(context_memory(ctx)).text);
    const polya_status status = check_size(self->source, (double)self->index->count, MAX_TYPES);
    return status != POLYA_OK ? status : meter_add(&self->source->progress, 1);
}

/* The type of an element that acts as `first` on one thing and as `second` on another. */
typedef void type_product(cycle_type *product, const cycle_type *first, const cycle_type *second,
                          uint32_t scale);

/* On two sets of points, with the second's cycles `scale` times as long. */
static void side_by_side(cycle_type *product, const cycle_type *first, const cycle_type *second,
                         uint32_t scale)
{
    cycle_type_add_all(product, first);
    for (uint32_t i = 0; i < second->size; i++)
        cycle_type_add(product, scale * second->runs[i].length, second->runs[i].count);
}

static polya_status visit_products(const class_source *source, const tally *first,
                                   const tally *second, type_product *multiply, uint32_t scale,
                                   class_visitor visitor)
{
    polya_status status =
        check_size(source, (double)first->count * (double)second->count, MAX_VISITS);
    mpz_t elements;
    mpz_init(elements);
    for (size_t pair = 0; status == POLYA_OK && pair < first->count * second->count; pair++) {
        const size_t i = pair / second->count;
        const size_t j = pair % second->count;
        cycle_type a, b, product;
        cycle_type_of_entry(&a, first, i);
        cycle_type_of_entry(&b, second, j);
        product.size = 0;
        multiply(&product, &a, &b, scale);
        mpz_mul(elements, first->entries[i].value, second->entries[j].value);
        status = visitor.receive(visitor.user, &product, elements);
    }
    mpz_clear(elements);
    return status;
}

static polya_status multiply_index(class_source *source, tally *index, const tally *factor,
                                   uint32_t scale)
{
    tally product = {0};
    const polya_status status =
        visit_products(source, index, factor, side_by_side, scale,
                       (class_visitor){collect, &(collector){source, &product}});
    tally_clear(index);
    *index = product;
    return status;
}

static polya_status visit_direct(class_source *source, const polya_group *group,
                                 class_visitor visitor)
{
    tally index = {0};
    polya_status status = classes_collect(source, &index, group->parts[0]);
    for (size_t i = 1; status == POLYA_OK && i < group->part_count; i++) {
        tally factor = {0};
        status = classes_collect(source, &factor, group->parts[i]);
        if (status == POLYA_OK)
            status = multiply_index(source, &index, &factor, 1);
        tally_clear(&factor);
    }
    if (status == POLYA_OK)
        status = cycle_index_visit(&index, visitor);
    tally_clear(&index);
    return status;
}

/* What the visitor of a part's classes needs, to pass on those of the whole. */
typedef struct {
    class_source *source;
    const tally *index; /* Of the block of a wreath product. */
    mpz_srcptr order;   /* Of that block, or of a square's lines. */
    class_visitor visitor;
} relay;

/* Along a cycle of blocks, only the product of the elements in the blocks matters (Polya, 1937). */
static polya_status substitute_blocks(void *user, const cycle_type *top, mpz_srcptr elements)
{
    const relay *self = user;
    tally index = {0};
    mpz_ptr start = cycle_type_at(&index, &(cycle_type){0});
    polya_status status = start ? POLYA_OK : OUT_OF_MEMORY(&self->source->ctx->why);
    if (start) {
        mpz_pow_ui(start, self->order, cycle_type_points(top) - cycle_type_cycles(top));
        mpz_mul(start, start, elements);
    }
    for (uint32_t i = top->size; i-- > 0;)
        for (uint32_t j = 0; status == POLYA_OK && j < top->runs[i].count; j++)
            status = multiply_index(self->source, &index, self->index, top->runs[i].length);
    if (status == POLYA_OK)
        status = cycle_index_visit(&index, self->visitor);
    tally_clear(&index);
    return status;
}

/* Its two permutations of lines matter only by their product. */
static polya_status transpose(void *user, const cycle_type *type, mpz_srcptr elements)
{
    const relay *self = user;
    cycle_type cells;
    transposed_type(&cells, type);
    mpz_t size;
    mpz_init(size);
    mpz_mul(size, elements, self->order);
    const polya_status status = self->visitor.receive(self->visitor.user, &cells, size);
    mpz_clear(size);
    return status;
}

polya_status classes_visit_transposing(const tally *lines, mpz_srcptr order, class_visitor visitor)
{
    return cycle_index_visit(lines,
                             (class_visitor){transpose, &(relay){NULL, NULL, order, visitor}});
}

/* The forms that need the whole index of their first part. */
static polya_status visit_over_index(class_source *source, const polya_group *group,
                                     const tally *first, class_visitor visitor)
{
    mpz_srcptr order = group->parts[0]->order;
    if (group->form == GROUP_WREATH)
        return classes_visit(
            source, group->parts[1],
            (class_visitor){substitute_blocks, &(relay){source, first, order, visitor}});
    const bool is_square = group->form == GROUP_SQUARE;
    tally second = {0};
    polya_status status = is_square ? classes_visit_transposing(first, order, visitor)
                                    : classes_collect(source, &second, group->parts[1]);
    if (status == POLYA_OK)
        status = visit_products(source, first, is_square ? first : &second, cycle_type_add_product,
                                1, visitor);
    tally_clear(&second);
    return status;
}

static polya_status visit_induced(class_source *source, const polya_group *group,
                                  class_visitor visitor)
{
    induction *action = induction_new(group, visitor);
    const polya_status status =
        action ? classes_visit(source, group->parts[0], (class_visitor){induction_receive, action})
               : OUT_OF_MEMORY(&source->ctx->why);
    free(action);
    return status;
}

polya_status classes_visit(class_source *source, const polya_group *group, class_visitor visitor)
{
    if (group->form == GROUP_GENERATED)
        return cycle_index_visit(index_of_leaf(source, group), visitor);
    if (group->part_count == 0) {
        const polya_status status = check_size(source, family_classes_estimate(group), MAX_VISITS);
        return status != POLYA_OK ? status : family_classes_visit(group, visitor);
    }
    if (group->form == GROUP_DIRECT)
        return visit_direct(source, group, visitor);
    if (group_form_is_induced(group->form))
        return visit_induced(source, group, visitor);
    tally first = {0};
    polya_status status = classes_collect(source, &first, group->parts[0]);
    if (status == POLYA_OK)
        status = visit_over_index(source, group, &first, visitor);
    tally_clear(&first);
    return status;
}

polya_status classes_collect(class_source *source, tally *index, const polya_group *group)
{
    const polya_group *inner = group_form_is_induced(group->form) ? group->parts[0] : group;
    const double least = inner->part_count == 0 ? classes_estimate(source, inner) : 0;
    const polya_status status = check_size(source, least, MAX_TYPES);
    return status != POLYA_OK
               ? status
               : classes_visit(source, group,
                               (class_visitor){collect, &(collector){source, index}});
}
