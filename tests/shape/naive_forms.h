/* Canonical forms by their definition, sharing no code with the library. */
#ifndef POLYA_TESTS_SHAPE_NAIVE_FORMS_H
#define POLYA_TESTS_SHAPE_NAIVE_FORMS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PLAIN_MAX_CELLS = 80, PLAIN_RECORD_BYTES = 3 + 28 * 27 * 27 / 8 + 1 };

typedef struct {
    uint32_t count;
    int32_t cells[PLAIN_MAX_CELLS][3];
} plain_shape;

/* Padded with zeros. */
typedef struct {
    uint8_t bytes[PLAIN_RECORD_BYTES];
} plain_record;

plain_shape plain_shape_from(const int32_t *coordinates, uint32_t count);

/* The numbers 0..47 give all symmetries, and the even ones the rotations. */
plain_shape plain_turned(const plain_shape *shape, unsigned number);

plain_record plain_record_of(const plain_shape *shape);

/* The greatest record over the rotations, or over all symmetries. */
plain_record plain_canonical(const plain_shape *shape, bool reflects);

#endif
