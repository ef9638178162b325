/* The conjugacy classes of the cyclic, dihedral, symmetric, alternating and hypercube groups, with
 * their cycle types and sizes, in closed form. */
#ifndef POLYA_ORBIT_FAMILY_CLASSES_H
#define POLYA_ORBIT_FAMILY_CLASSES_H

#include "group/group.h"
#include "orbit/cycle_type.h"

/* Receives a set of elements of one type. Several sets may have the same type. */
typedef struct {
    polya_status (*receive)(void *user, const cycle_type *type, mpz_srcptr elements);
    void *user;
} class_visitor;

polya_status family_classes_visit(const polya_group *family, class_visitor visitor);

/* About how many sets that visits. */
double family_classes_estimate(const polya_group *family);

/* About the number of partitions of n. */
double partitions_estimate(uint32_t n);

#endif
