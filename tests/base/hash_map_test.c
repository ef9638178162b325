/* The hash map and the tally, against a list that is searched from end to end. */
/* Time: 1 s */
#include "support/harness.h"

#include "base/hash_map.h"
#include "base/tally.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS = 3000, MOST_KEY_BYTES = 300, MOST_VALUE_BYTES = 24 };

typedef struct {
    size_t size;
    uint16_t words[MOST_KEY_BYTES / 2];
} key;

typedef struct {
    size_t count;
    key keys[STEPS];
    uint8_t values[STEPS][MOST_VALUE_BYTES];
} naive_map;

/* Zeros but for one byte, so that keys recur, differ in one place, and are prefixes of others.
 * The sizes lie around a word, two words, and the most that one byte tells. */
static key random_key(size_t unit)
{
    key made = {(random_below(4) ? random_below(20) : 250 + random_below(12)) / unit * unit, {0}};
    if (made.size > 0)
        ((uint8_t *)made.words)[random_below(made.size)] = (uint8_t)random_below(4);
    return made;
}

/* The key's number, or the count if it is absent. */
static size_t naive_find(const naive_map *map, const key *wanted)
{
    size_t i = 0;
    while (i < map->count && (map->keys[i].size != wanted->size ||
                              memcmp(map->keys[i].words, wanted->words, wanted->size) != 0))
        i++;
    return i;
}

static size_t naive_at(naive_map *map, const key *wanted)
{
    const size_t number = naive_find(map, wanted);
    if (number == map->count) {
        map->keys[map->count++] = *wanted;
        memset(map->values[number], 0, MOST_VALUE_BYTES);
    }
    return number;
}

/* Looks a key up in both, and then writes a new value for it to both. */
static bool agree_on(hash_map *map, naive_map *naive, const key *next)
{
    const void *found = hash_map_find(map, next->words, next->size);
    const bool is_known = naive_find(naive, next) < naive->count;
    uint8_t *expected = naive->values[naive_at(naive, next)];
    if ((found != NULL) != is_known || (found && memcmp(found, expected, map->value_size) != 0))
        return false;
    uint8_t *value = hash_map_at(map, next->words, next->size);
    if (!value || map->count != naive->count || memcmp(value, expected, map->value_size) != 0)
        return false;
    for (size_t i = 0; i < map->value_size; i++)
        value[i] = expected[i] = (uint8_t)random_below(256);
    return (map->value_size % sizeof(uint64_t) > 0 || map->value_size == 0 ||
            (uintptr_t)value % sizeof(uint64_t) == 0) &&
           memcmp(map->bytes + hash_map_key_start(map, value), next->words, next->size) == 0;
}

static void a_map_agrees_with_a_list(void)
{
    static const size_t value_sizes[] = {0, 1, 4, 8, MOST_VALUE_BYTES};
    static naive_map naive;
    for (size_t i = 0; i < LENGTH(value_sizes); i++) {
        hash_map map = {.value_size = value_sizes[i]};
        size_t faults = 0;
        for (int round = 0; round < 3; round++) {
            naive.count = 0;
            for (int step = 0; step < STEPS; step++) {
                const key next = random_key(1);
                faults += !agree_on(&map, &naive, &next);
            }
            CU_ASSERT(naive.count > STEPS / 4 && naive.count < STEPS * 3 / 4);
            (round == 0 ? hash_map_reset : hash_map_clear)(&map);
        }
        CU_ASSERT_EQUAL(faults, 0);
    }
}

/* Among 2^18 keys, about 128 pairs share the 28 bits of hash that a slot keeps. */
static void the_full_key_decides(void)
{
    enum { KEYS = 1 << 18 };
    for (size_t words = 1; words <= 3; words++) {
        for (size_t varied = 0; varied < words; varied++) {
            hash_map set = {0};
            uint64_t next[3] = {0};
            for (uint64_t i = 0; i < KEYS; i++) {
                next[varied] = random_below(UINT64_C(1) << 32) * KEYS + i;
                REQUIRE(hash_map_at(&set, next, words * sizeof *next));
            }
            CU_ASSERT_EQUAL(set.count, KEYS);
            CU_ASSERT(hash_map_bytes(&set) <= KEYS * (words * sizeof *next + 1 + 22));
            hash_map_clear(&set);
        }
    }
}

static void a_tally_numbers_its_keys_in_order(void)
{
    static naive_map naive;
    unsigned long uses[STEPS] = {0};
    tally all = {0};
    size_t faults = 0;
    for (int step = 0; step < STEPS; step++) {
        const key next = random_key(2);
        faults += tally_find(&all, next.words, next.size / 2) != naive_find(&naive, &next);
        mpz_ptr value = tally_at(&all, next.words, next.size / 2);
        REQUIRE(value);
        mpz_add_ui(value, value, 1);
        uses[naive_at(&naive, &next)]++;
    }
    REQUIRE(all.count == naive.count);
    size_t words = 0;
    for (size_t i = 0; i < all.count; i++) {
        faults += 2 * all.entries[i].length != naive.keys[i].size ||
                  memcmp(tally_key(&all, i), naive.keys[i].words, naive.keys[i].size) != 0 ||
                  mpz_cmp_ui(all.entries[i].value, uses[i]) != 0;
        words += naive.keys[i].size / 2;
    }
    CU_ASSERT_EQUAL(faults, 0);
    CU_ASSERT_EQUAL(all.word_count, words);
    tally_clear(&all);
}

SUITE(TEST(a_map_agrees_with_a_list), TEST(the_full_key_decides),
      TEST(a_tally_numbers_its_keys_in_order));
