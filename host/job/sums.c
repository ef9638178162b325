#include "job/sums.h"

#include "base/array.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void sums_clear(sums *all)
{
    for (size_t i = 0; i < all->count; i++)
        mpz_clear(all->values[i]);
    free(all->values);
    json_decref(all->places);
    *all = (sums){0};
}

static mpz_ptr find(const sums *all, const char *key)
{
    const json_t *place = json_object_get(all->places, key);
    return place ? all->values[json_integer_value(place)] : NULL;
}

bool sums_add(sums *all, const char *key, const mpz_t amount)
{
    if (mpz_sgn(amount) == 0)
        return true;
    mpz_ptr value = find(all, key);
    if (value) {
        mpz_add(value, value, amount);
        return true;
    }
    mpz_t *values = array_reserve(all->values, &all->capacity, all->count + 1, sizeof *values);
    if (!values)
        return false;
    all->values = values;
    if (!all->places)
        all->places = json_object();
    if (json_object_set_new(all->places, key, json_integer((json_int_t)all->count)) != 0)
        return false;
    mpz_init_set(values[all->count++], amount);
    return true;
}

bool sums_add_all(sums *all, const sums *more)
{
    const char *key = NULL;
    const json_t *place = NULL;
    json_object_foreach (more->places, key, place) {
        if (!sums_add(all, key, sums_at(more, place)))
            return false;
    }
    return true;
}

void sums_get(mpz_t value, const sums *all, const char *key, ...)
{
    char name[SUM_KEY_SIZE];
    va_list arguments;
    va_start(arguments, key);
    vsnprintf(name, sizeof name, key, arguments);
    va_end(arguments);
    mpz_srcptr found = find(all, name);
    if (found)
        mpz_set(value, found);
    else
        mpz_set_ui(value, 0);
}

static int compare_keys(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

json_t *sums_to_json(const sums *all)
{
    const char **keys = calloc(all->count + 1, sizeof *keys);
    if (!keys)
        return NULL;
    size_t count = 0;
    for (void *entry = json_object_iter(all->places); entry;
         entry = json_object_iter_next(all->places, entry))
        keys[count++] = json_object_iter_key(entry);
    qsort(keys, count, sizeof *keys, compare_keys);

    json_t *object = json_object();
    for (size_t i = 0; object && i < count; i++) {
        char *digits = text_from_integer(find(all, keys[i]));
        if (json_object_set_new(object, keys[i], json_string(digits)) != 0) {
            json_decref(object);
            object = NULL;
        }
        free(digits);
    }
    free(keys);
    return object;
}

bool sums_add_json(sums *all, json_t *object)
{
    bool is_valid = json_is_object(object);
    mpz_t amount;
    mpz_init(amount);
    const char *key = NULL;
    const json_t *digits = NULL;
    json_object_foreach (object, key, digits) {
        is_valid = is_valid && json_is_string(digits) &&
                   text_to_integer(amount, json_string_value(digits)) && sums_add(all, key, amount);
    }
    mpz_clear(amount);
    return is_valid;
}
