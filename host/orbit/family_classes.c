#include "orbit/family_classes.h"

#include <math.h>

/* Extends `type` by longer cycles on the remaining points. `elements` is n! over the order of the
 * centraliser of the cycles so far. */
static polya_status visit_partitions(cycle_type *type, uint32_t remaining, mpz_srcptr elements,
                                     class_visitor visitor)
{
    if (remaining == 0)
        return visitor.receive(visitor.user, type, elements);
    const uint32_t shortest = type->size > 0 ? type->runs[type->size - 1].length + 1U : 1;
    cycle_run *run = &type->runs[type->size++];
    polya_status status = POLYA_OK;
    mpz_t fewer;
    mpz_init(fewer);
    for (uint32_t length = shortest; status == POLYA_OK && length <= remaining; length++) {
        length = 2 * length > remaining ? remaining : length;
        for (uint32_t count = 1; status == POLYA_OK && count * length <= remaining; count++) {
            mpz_divexact_ui(fewer, count == 1 ? elements : fewer, (unsigned long)count * length);
            *run = (cycle_run){(uint16_t)length, (uint16_t)count};
            const uint32_t rest = remaining - count * length;
            if (rest == 0 || rest > length)
                status = visit_partitions(type, rest, fewer, visitor);
        }
    }
    mpz_clear(fewer);
    type->size--;
    return status;
}

static polya_status pass_if_even(void *user, const cycle_type *type, mpz_srcptr elements)
{
    const class_visitor *visitor = user;
    if ((cycle_type_points(type) - cycle_type_cycles(type)) % 2)
        return POLYA_OK;
    return visitor->receive(visitor->user, type, elements);
}

static polya_status visit_uniform(uint32_t fixed, uint32_t length, uint32_t count,
                                  uint32_t elements, class_visitor visitor)
{
    cycle_type type = {0};
    cycle_type_add(&type, 1, fixed);
    cycle_type_add(&type, length, count);
    mpz_t size;
    mpz_init_set_ui(size, elements);
    const polya_status status = visitor.receive(visitor.user, &type, size);
    mpz_clear(size);
    return status;
}

static polya_status visit_polygon(uint32_t n, bool reflects, class_visitor visitor)
{
    polya_status status = POLYA_OK;
    for (uint32_t length = n; status == POLYA_OK && length > 0; length--)
        if (n % length == 0)
            status = visit_uniform(0, length, n / length, totient(length), visitor);
    for (uint32_t fixed = n % 2; status == POLYA_OK && reflects && fixed <= 2; fixed += 2)
        status = visit_uniform(fixed, 2, (n - fixed) / 2, n % 2 ? n : n / 2, visitor);
    return status;
}

/* A class of the hypercube's symmetries is a pair of partitions: the cycles of axes that come back
 * unchanged, and those that come back reversed. */
typedef struct {
    uint32_t n;
    const cycle_type *plain;
    class_visitor visitor;
} signed_cycles;

/* Adds cycles of axes to a type on vertices. The power p of a cycle of l axes has gcd(p, l) cycles,
 * each of which leaves one coordinate free unless it comes back reversed. */
static void add_axes(cycle_type *vertices, const cycle_type *axes, bool reverses)
{
    for (const cycle_run *run = axes->runs; run < axes->runs + axes->size; run++) {
        const uint32_t order = (uint32_t)run->length << reverses;
        cycle_type own = {0};
        for (uint32_t power = 1; power <= order; power++) {
            const uint32_t cycles = greatest_common_divisor(power, run->length);
            if (order % power == 0 && !(reverses && power / cycles % 2))
                cycle_type_add_by_fixed_points(&own, power, 1U << cycles);
        }
        for (uint32_t i = 0; i < run->count; i++)
            cycle_type_multiply(vertices, &own);
    }
}

static polya_status act_on_vertices(void *user, const cycle_type *reversed, mpz_srcptr elements)
{
    const signed_cycles *self = user;
    cycle_type type = {1, {{1, 1}}};
    add_axes(&type, self->plain, false);
    add_axes(&type, reversed, true);
    mpz_t size;
    mpz_init(size);
    mpz_mul_2exp(size, elements,
                 self->n - cycle_type_cycles(self->plain) - cycle_type_cycles(reversed));
    const polya_status status = self->visitor.receive(self->visitor.user, &type, size);
    mpz_clear(size);
    return status;
}

static polya_status choose_reversed(void *user, const cycle_type *plain, mpz_srcptr elements)
{
    signed_cycles *self = user;
    self->plain = plain;
    return visit_partitions(&(cycle_type){0}, self->n - cycle_type_points(plain), elements,
                            (class_visitor){act_on_vertices, self});
}

polya_status family_classes_visit(const polya_group *family, class_visitor visitor)
{
    const uint32_t n = family->n;
    if (family->form == GROUP_TRIVIAL)
        return visit_uniform(n, 1, 0, 1, visitor);
    if (family->form == GROUP_CYCLIC || family->form == GROUP_DIHEDRAL)
        return visit_polygon(n, family->form == GROUP_DIHEDRAL, visitor);

    signed_cycles axes = {n, NULL, visitor};
    class_visitor of_partitions = visitor;
    if (family->form == GROUP_ALTERNATING)
        of_partitions = (class_visitor){pass_if_even, &visitor};
    if (family->form == GROUP_HYPERCUBE)
        of_partitions = (class_visitor){choose_reversed, &axes};
    mpz_t factorial;
    mpz_init(factorial);
    mpz_fac_ui(factorial, n);
    polya_status status = POLYA_OK;
    for (uint32_t points = family->form == GROUP_HYPERCUBE ? 0 : n;
         status == POLYA_OK && points <= n; points++)
        status = visit_partitions(&(cycle_type){0}, points, factorial, of_partitions);
    mpz_clear(factorial);
    return status;
}

/* The first term of Rademacher's series. */
double partitions_estimate(uint32_t n)
{
    const double shifted = fmax(n, 1) - 1.0 / 24;
    const double exponent = M_PI * sqrt(2 * shifted / 3);
    return fmax(exp(exponent) * (1 - 1 / exponent) / (4 * sqrt(3) * shifted), 1);
}

double family_classes_estimate(const polya_group *family)
{
    switch (family->form) {
    case GROUP_SYMMETRIC:
        return partitions_estimate(family->n);
    case GROUP_ALTERNATING:
        return partitions_estimate(family->n) / 2;
    case GROUP_HYPERCUBE:
        return partitions_estimate(2 * family->n);
    default:
        return family->form == GROUP_TRIVIAL ? 1 : 2 + log2(family->n);
    }
}
