#include "polycube/kinds.h"

#include "base/table.h"

burnside_terms kinds_needed_terms(const polycube_question *asked)
{
    return (burnside_terms){.identity = asked->kind != POLYA_POLYCUBE_ACHIRAL,
                            .rotations = asked->kind != POLYA_POLYCUBE_ACHIRAL &&
                                         asked->kind != POLYA_POLYCUBE_FIXED,
                            .reflections = !asked->has_kind || asked->kind >= POLYA_POLYCUBE_FREE};
}

void kinds_init(kind_counts *counts)
{
    for (size_t kind = 0; kind < POLYCUBE_KINDS; kind++)
        mpz_init(counts->of[kind]);
}

void kinds_clear(kind_counts *counts)
{
    for (size_t kind = 0; kind < POLYCUBE_KINDS; kind++)
        mpz_clear(counts->of[kind]);
}

void kinds_add_term(kind_counts *counts, const mpz_t kept, uint32_t turns, bool are_reflections)
{
    mpz_addmul_ui(counts->of[are_reflections ? POLYA_POLYCUBE_ACHIRAL : POLYA_POLYCUBE_ONE_SIDED],
                  kept, turns);
}

/* A chiral free shape is two one-sided ones. */
bool kinds_take_means(kind_counts *counts, burnside_terms needed, uint32_t order)
{
    mpz_ptr one_sided = counts->of[POLYA_POLYCUBE_ONE_SIDED];
    mpz_ptr achiral = counts->of[POLYA_POLYCUBE_ACHIRAL];
    mpz_ptr chiral = counts->of[POLYA_POLYCUBE_CHIRAL];
    mpz_add(one_sided, one_sided, counts->of[POLYA_POLYCUBE_FIXED]);
    if ((needed.rotations && mpz_fdiv_q_ui(one_sided, one_sided, order / 2) != 0) ||
        mpz_fdiv_q_ui(achiral, achiral, order / 2) != 0)
        return false;
    if (!needed.rotations || !needed.reflections)
        return true;
    mpz_sub(chiral, one_sided, achiral);
    const bool is_whole = mpz_fdiv_q_ui(chiral, chiral, 2) == 0 && mpz_sgn(chiral) >= 0;
    mpz_add(counts->of[POLYA_POLYCUBE_FREE], chiral, achiral);
    return is_whole;
}

/* The whole table has the kinds up to achiral, where they are counted. */
polya_status kinds_tabulate(fault *why, polya_table **result, const polycube_question *asked,
                            kind_finder *find, const void *source)
{
    const unsigned first = asked->has_kind ? asked->kind : POLYA_POLYCUBE_FIXED;
    const unsigned shown = asked->has_kind || asked->dimension > POLYA_MAX_DIMENSION_OF_KINDS
                               ? 1
                               : POLYA_POLYCUBE_ACHIRAL + 1;
    table_column columns[1 + POLYCUBE_KINDS] = {{"n", POLYA_COLUMN_NUMBER}};
    for (unsigned i = 0; i < shown; i++)
        columns[1 + i] = (table_column){polycube_kind_names[first + i], POLYA_COLUMN_COUNT};
    polya_table *table = table_new(columns, 1 + shown);
    if (asked->has_kind)
        table_mark_answer(table);

    polya_status status = POLYA_OK;
    for (uint32_t n = 1; status == POLYA_OK && n <= asked->cells; n++) {
        kind_counts counts;
        kinds_init(&counts);
        if (!find(&counts, source, n))
            status = FAIL(why, POLYA_ECHECK, "the sums for %u cells fail their exactness check", n);
        table_add(table, "%u", n);
        for (unsigned i = 0; i < shown; i++)
            table_add_integer(table, counts.of[first + i]);
        kinds_clear(&counts);
    }
    return table_finish(why, result, table, status);
}
