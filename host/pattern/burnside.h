/* Counts clue patterns by Burnside's lemma over the conjugacy classes of the grid's symmetries. It
 * serves the questions that a cycle index cannot answer: by clues per box, by class, without full
 * units, or valid bands only. */
#ifndef POLYA_PATTERN_BURNSIDE_H
#define POLYA_PATTERN_BURNSIDE_H

#include "pattern/question.h"

/* Refuses what it cannot answer, but for a table of maps that is too long. */
polya_status burnside_check(fault *why, const pattern_question *asked);

polya_status burnside_tabulate(polya_context *ctx, polya_table **result,
                               const pattern_question *asked);

/* The total, or the table by clues, from the counts for 0 clues and more, as far as they are asked.
 */
polya_table *table_of_counts(const pattern_question *asked, mpz_t *counts);

#endif
