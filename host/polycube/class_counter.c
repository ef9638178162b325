/* Free polycubes by their class of symmetries.
 *
 * A subgroup keeps a fixed shape if it lies within the shape's own group. So the shapes that it
 * keeps are the sum, over the classes above it, of their free shapes times a mark. That system is
 * triangular, and a class needs only those above it. */
#include "base/array.h"
#include "base/table.h"
#include "polycube/counters.h"
#include "polycube/symmetric/kept_shapes.h"

typedef struct {
    mpz_t of[NAMED_CLASSES]; /* By their numbers. Those that are not wanted stay 0. */
} class_counts;

static uint32_t mark_of(const kept_shapes *kept, uint32_t inner, uint32_t outer)
{
    return subgroup_mark(kept->group, &kept->classes.of[inner].example,
                         &kept->classes.of[outer].example);
}

static uint32_t number_of(const kept_shapes *kept, const named_class *name)
{
    return class_number(name, kept->group, &kept->classes);
}

static polya_status make_plan(fault *why, plan *work, const polycube_question *asked)
{
    const cell_lattice cubic = lattice_of(POLYA_LATTICE_CUBIC, 3);
    kept_shapes *kept = kept_shapes_new(work, &cubic, true);
    if (!kept)
        return OUT_OF_MEMORY(why);
    const uint32_t least = asked->only_class ? number_of(kept, asked->only_class) : 0;
    uint64_t wanted = 0;
    for (uint32_t number = asked->is_symmetric_only; number < NAMED_CLASSES; number++)
        wanted |= (uint64_t)(mark_of(kept, least, number) > 0) << number;
    return kept_shapes_add_stages(work, kept, wanted, asked->cells, asked->is_other_split)
               ? POLYA_OK
               : OUT_OF_MEMORY(why);
}

/* Returns false unless every class comes out whole and not negative. */
static bool invert_marks(class_counts *counts, const finished_count *done, uint32_t n)
{
    const kept_shapes *kept = done->subject;
    for (uint32_t inner = NAMED_CLASSES; inner-- > 0;) {
        if (!(kept->wanted >> inner & 1))
            continue;
        mpz_ptr count = counts->of[inner];
        kept_shapes_count(count, kept, done->total, inner, n);
        for (uint32_t outer = inner + 1; outer < NAMED_CLASSES; outer++)
            mpz_submul_ui(count, counts->of[outer], mark_of(kept, inner, outer));
        if (mpz_fdiv_q_ui(count, count, mark_of(kept, inner, inner)) != 0 || mpz_sgn(count) < 0)
            return false;
    }
    return true;
}

/* Burnside's lemma gives the kinds from the cyclic subgroups alone, and with no marks. */
static bool add_up_to_kinds(const class_counts *counts, const finished_count *done, uint32_t n)
{
    const kept_shapes *kept = done->subject;
    kind_counts left;
    kinds_init(&left);
    bool agrees =
        kept_shapes_kinds(&left, kept, done->total, (burnside_terms){true, true, true}, n);
    for (uint32_t number = 0; number < NAMED_CLASSES; number++) {
        const subgroup_class *of = &kept->classes.of[number];
        const uint32_t times[POLYCUBE_KINDS] = {
            [POLYA_POLYCUBE_FIXED] = kept->group->order / of->example.order,
            [POLYA_POLYCUBE_ONE_SIDED] = of->has_reflection ? 1 : 2,
            [POLYA_POLYCUBE_FREE] = 1,
            [POLYA_POLYCUBE_ACHIRAL] = of->has_reflection,
            [POLYA_POLYCUBE_CHIRAL] = !of->has_reflection};
        for (size_t kind = 0; kind < POLYCUBE_KINDS; kind++)
            mpz_submul_ui(left.of[kind], counts->of[number], times[kind]);
    }
    for (size_t kind = 0; kind < POLYCUBE_KINDS; kind++)
        agrees &= mpz_sgn(left.of[kind]) == 0;
    kinds_clear(&left);
    return agrees;
}

static void add_rows(polya_table *table, const class_counts *counts, const finished_count *done,
                     uint32_t n)
{
    const polycube_question *asked = done->asked;
    if (asked->only_class) {
        table_add(table, "%u", n);
        table_add_integer(table, counts->of[number_of(done->subject, asked->only_class)]);
        return;
    }
    for (size_t i = asked->is_symmetric_only; n == asked->cells && i < NAMED_CLASSES; i++) {
        table_add(table, "%s", named_classes[i].name);
        table_add(table, "%u", named_classes[i].order);
        table_add_integer(table, counts->of[number_of(done->subject, &named_classes[i])]);
    }
}

static polya_table *new_table(const polycube_question *asked)
{
    static const table_column of_one[] = {{"n", POLYA_COLUMN_NUMBER}, {"free", POLYA_COLUMN_COUNT}};
    static const table_column of_all[] = {
        {"class", POLYA_COLUMN_TEXT}, {"order", POLYA_COLUMN_NUMBER}, {"free", POLYA_COLUMN_COUNT}};
    if (!asked->only_class)
        return table_new(of_all, LENGTH(of_all));
    polya_table *table = table_new(of_one, LENGTH(of_one));
    table_mark_answer(table);
    return table;
}

/* The smaller sizes are checked even where only the last is shown. */
static polya_status reduce(fault *why, polya_table **result, const finished_count *done)
{
    const kept_shapes *kept = done->subject;
    const named_class *only = done->asked->only_class;
    if (only && !(kept->wanted >> number_of(kept, only) & 1))
        return FAIL(why, POLYA_EINPUT, "these parts are of a count that leaves out class %s",
                    only->name);
    const bool has_all = kept->wanted & 1;
    polya_status status = kept_shapes_check(why, kept, done->total);
    polya_table *table = new_table(done->asked);
    class_counts counts;
    for (size_t i = 0; i < NAMED_CLASSES; i++)
        mpz_init(counts.of[i]);
    for (uint32_t n = 1; status == POLYA_OK && n <= done->asked->cells; n++) {
        if (!invert_marks(&counts, done, n) || (has_all && !add_up_to_kinds(&counts, done, n)))
            status = FAIL(why, POLYA_ECHECK,
                          "the symmetry classes of %u cells fail their exactness check", n);
        add_rows(table, &counts, done, n);
    }
    for (size_t i = 0; i < NAMED_CLASSES; i++)
        mpz_clear(counts.of[i]);
    return table_finish(why, result, table, status);
}

const polycube_counter class_counter = {make_plan, reduce};
