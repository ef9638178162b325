/* Tests the kernels of host/search on a small part of a pattern's search, since no 9x9 pattern that
 * has a puzzle can be searched in a moment. */
#ifndef POLYA_CATALOG_SEARCH_PROBE_H
#define POLYA_CATALOG_SEARCH_PROBE_H

#include "catalog/probes.h"

/* The question is "RxC PATTERN DIGITS": the shape of a box, and two lines of cells. The answer is
 * the number of the pattern's puzzles whose solution has those digits, with the minimal ones twice.
 *
 * If the digits are the first clues, the others are filled; digits must then first appear in rising
 * order. Otherwise they are completed as a cross is, and must be at most 54 and leave at most 36.
 */
probe probe_search;

#endif
