/* The cycle type of a permutation: how many cycles it has of each length. A cycle index counts a
 * group's elements by type, and is a tally whose keys are types. */
#ifndef POLYA_ORBIT_CYCLE_TYPE_H
#define POLYA_ORBIT_CYCLE_TYPE_H

#include "base/tally.h"

/* A type of POLYA_MAX_COUNTED_DEGREE points has fewer distinct lengths than this. */
enum { MAX_RUNS = 362, CYCLE_TYPE_TEXT_SIZE = MAX_RUNS * sizeof "65535^65535" };

typedef struct {
    uint16_t length, count;
} cycle_run;

typedef struct {
    uint32_t size;
    cycle_run runs[MAX_RUNS]; /* By increasing length. */
} cycle_type;

/* Adds `count` cycles, perhaps none. */
void cycle_type_add(cycle_type *type, uint32_t length, uint32_t count);
void cycle_type_add_all(cycle_type *type, const cycle_type *more);

/* Adds the cycles on the pairs of one point from each, made `scale` times as long. */
void cycle_type_add_crossing(cycle_type *product, cycle_run a, cycle_run b, uint32_t scale);
void cycle_type_add_product(cycle_type *product, const cycle_type *first, const cycle_type *second,
                            uint32_t scale);

/* Replaces `type` by that product. */
void cycle_type_multiply(cycle_type *type, const cycle_type *factor);

/* Of a power of the permutation. */
uint32_t cycle_type_fixed_points(const cycle_type *type, uint32_t power);

/* Adds the cycles of length `length` to a type that has all its shorter ones, given how many
 * points the permutation's power `length` fixes. */
void cycle_type_add_by_fixed_points(cycle_type *type, uint32_t length, uint32_t fixed);

uint32_t cycle_type_points(const cycle_type *type);
uint32_t cycle_type_cycles(const cycle_type *type);

/* "1^3 2^6". */
void cycle_type_write(char text[CYCLE_TYPE_TEXT_SIZE], const cycle_type *type);

/* Returns false unless the text is a type of at most `most_points` points. */
bool cycle_type_read(cycle_type *type, const char *text, uint32_t most_points);

void cycle_type_of_permutation(cycle_type *type, const uint16_t *images, uint32_t degree);
void cycle_type_of_entry(cycle_type *type, const tally *index, size_t entry);

/* As tally_at(). */
mpz_ptr cycle_type_at(tally *index, const cycle_type *type);

typedef struct {
    const cycle_run *runs;
    size_t size;
    mpz_srcptr elements;
} index_term;

/* The entries with the most fixed points first, then the most 2-cycles, and so on. The list is
 * released by free(), and is NULL when memory runs out. */
index_term *cycle_index_sort(const tally *index);

uint32_t greatest_common_divisor(uint32_t a, uint32_t b);

/* Euler's function, and Moebius's. */
uint32_t totient(uint32_t n);
int moebius(uint32_t n);

#endif
