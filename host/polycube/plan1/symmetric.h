/* Plan 1's stage that counts the fixed polycubes with each symmetry in searched_symmetries
 * (polycube/symmetries.h), with count_symmetric.cl. */
#ifndef POLYA_POLYCUBE_PLAN1_SYMMETRIC_H
#define POLYA_POLYCUBE_PLAN1_SYMMETRIC_H

#include "job/plan.h"
#include "polycube/symmetries.h"

typedef struct {
    bool rotations, reflections;
} symmetry_choice;

static inline bool symmetry_is_chosen(symmetry_choice chosen, symmetry_class_id id)
{
    return symmetry_classes[id].is_reflection ? chosen.reflections : chosen.rotations;
}

/* Returns false when memory runs out. */
bool plan1_symmetric_add_stage(plan *work, uint32_t cells, symmetry_choice chosen,
                               bool is_other_split);

/* The fixed polycubes of n cells that the stage found for one member of a class. */
void plan1_symmetric_count(mpz_t count, const sums *total, symmetry_class_id id, uint32_t n);

#endif
