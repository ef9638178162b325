/* What tasks produce: signed big integers by name. Sums add, so order does not matter. */
#ifndef POLYA_JOB_SUMS_H
#define POLYA_JOB_SUMS_H

#include <gmp.h>
#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SUM_KEY_SIZE = 64 };

/* All zeros is the empty set of sums. */
typedef struct {
    json_t *places; /* From a key to its place in `values`. */
    mpz_t *values;
    size_t count, capacity;
} sums;

void sums_clear(sums *all);

/* These return false when memory runs out. */
bool sums_add(sums *all, const char *key, const mpz_t amount);
bool sums_add_all(sums *all, const sums *more);

/* The key is a printf format. An absent sum is zero. */
__attribute__((format(printf, 3, 4))) void sums_get(mpz_t value, const sums *all, const char *key,
                                                    ...);

/* For a key from json_object_foreach() over `places`. */
static inline mpz_srcptr sums_at(const sums *all, const json_t *place)
{
    return all->values[json_integer_value(place)];
}

/* An object of decimal strings, in the order of the keys. NULL when memory runs out. */
json_t *sums_to_json(const sums *all);

/* Adds the sums of such an object. Returns false if it is malformed. */
bool sums_add_json(sums *all, json_t *object);

#endif
