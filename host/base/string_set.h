/* A set of byte strings, each of which tells its own length. */
#ifndef POLYA_BASE_STRING_SET_H
#define POLYA_BASE_STRING_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is the empty set. No member may be a proper prefix of another. */
typedef struct {
    uint8_t *bytes;
    size_t byte_count, byte_capacity;
    uint64_t *slots; /* The top bits of a hash, and a member's start plus one; or 0. */
    size_t count, slot_bits;
} string_set;

void string_set_clear(string_set *set);

/* Returns false when memory runs out. */
bool string_set_add(string_set *set, bool *is_new, const uint8_t *string, size_t length);

uint64_t string_set_bytes(const string_set *set);

#endif
