/* The kinds of shape by Burnside's lemma, and their table. One-sided shapes are the mean, over the
 * rotations, of the fixed shapes that each keeps; achiral ones are that mean over the reflections.
 */
#ifndef POLYA_POLYCUBE_KINDS_H
#define POLYA_POLYCUBE_KINDS_H

#include "polycube/question.h"

#include <polya/table.h>

/* The terms that a count needs. */
typedef struct {
    bool identity, rotations, reflections;
} burnside_terms;

typedef struct {
    mpz_t of[POLYCUBE_KINDS]; /* By polya_polycube_kind. */
} kind_counts;

/* Fills counts that are zeros. Returns false if the sums cannot be right. */
typedef bool kind_finder(kind_counts *counts, const void *source, uint32_t n);

burnside_terms kinds_needed_terms(const polycube_question *asked);

void kinds_init(kind_counts *counts);
void kinds_clear(kind_counts *counts);

/* For `turns` that are not the identity, whose term is the fixed count. */
void kinds_add_term(kind_counts *counts, const mpz_t kept, uint32_t turns, bool are_reflections);

/* Once all terms are added, for a group of this order. Returns false unless the kinds that the
 * terms give are whole numbers. */
bool kinds_take_means(kind_counts *counts, burnside_terms needed, uint32_t order);

polya_status kinds_tabulate(fault *why, polya_table **result, const polycube_question *asked,
                            kind_finder *find, const void *source);

#endif
