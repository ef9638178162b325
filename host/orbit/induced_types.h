/* The cycle type of a permutation on pairs, subsets or tuples, from its type on the points. No
 * permutation is built. */
#ifndef POLYA_ORBIT_INDUCED_TYPES_H
#define POLYA_ORBIT_INDUCED_TYPES_H

#include "orbit/family_classes.h"

typedef struct induction induction;

/* Released by free(); NULL when memory runs out. */
induction *induction_new(const polya_group *induced, class_visitor visitor);

/* A class_visitor for the classes on the points, which passes on those of the action. For
 * tournaments it passes on only the classes that keep one. */
polya_status induction_receive(void *user, const cycle_type *type, mpz_srcptr elements);

/* The type of (x, y) -> (y, g x) on a square's cells, where g has the type `lines`. */
void transposed_type(cycle_type *cells, const cycle_type *lines);

#endif
