/* What a puzzle adds to a job's sums, and the results that those give.
 *
 * A puzzle that the kernel finds has a weight. By fillings, the least of each class weighs as much
 * as the class has members, and the others nothing. By crosses it has its root's weight, and every
 * sum is later divided by the number of placements. Classes are counted by Burnside's lemma. A list
 * has a sum for each class, named after its least member. */
#ifndef POLYA_SEARCH_PUZZLE_SUMS_H
#define POLYA_SEARCH_PUZZLE_SUMS_H

#include "job/plan.h"
#include "search/clue_list.h"

enum { ALL_PUZZLES, MINIMAL_PUZZLES, ALL_CLASSES, MINIMAL_CLASSES, PUZZLE_COUNTS };

/* Whether a kernel can have written it. */
bool puzzle_record_is_sound(const search_tables *tables, const puzzle_record *record);

/* Returns false when memory runs out. */
bool puzzle_sums_add(sums *total, const search_tables *tables, const puzzle_record *record,
                     bool is_listed);

polya_status puzzle_sums_count(fault *why, mpz_t counts[PUZZLE_COUNTS], const sums *total,
                               const pattern_tables *pattern);

/* Adds a row for each class, and checks each one's sum. */
polya_status puzzle_sums_list(fault *why, polya_table *table, const sums *total,
                              const search_tables *tables);

#endif
