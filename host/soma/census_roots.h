/* The roots from which count_assemblies.cl joins a set of Soma pieces: its first piece in one
 * orientation, and a second one attached. Ways to attach it that differ by a symmetry of the first
 * are listed once, with a weight. */
#ifndef POLYA_SOMA_CENSUS_ROOTS_H
#define POLYA_SOMA_CENSUS_ROOTS_H

#include "soma/pieces.h"

/* All zeros is the empty list. `items` is released by free(). */
typedef struct {
    soma_root *items;
    size_t count, capacity;
} root_list;

/* `model` has the fields that concern the whole set. Returns false when memory runs out. */
bool census_add_roots(root_list *roots, soma_root model, const char *order);

#endif
