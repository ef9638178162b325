/* The stage that counts the fixed animals that each of some placements keeps, with
 * count_invariant.cl. */
#ifndef POLYA_POLYCUBE_SYMMETRIC_INVARIANT_STAGE_H
#define POLYA_POLYCUBE_SYMMETRIC_INVARIANT_STAGE_H

#include "job/plan.h"
#include "polycube/lattice/placements.h"

#include "polycube/symmetric/invariant_layout.h"

typedef struct {
    const point_group *whole;
    const placement *placements; /* One of order 0 gets no tasks. */
    uint32_t count;              /* At most MAX_TASK_GROUPS. */
    uint32_t cells;              /* At most MOST_GROWN. */
    bool is_guided;              /* See cell_group. */
    bool is_other_split;

    /* Total INVARIANT_ROWS * p + n counts the shapes of n cells of placement p and its copies. */
    void (*name_total)(char key[SUM_KEY_SIZE], uint32_t index);
} invariant_request;

/* Returns false when memory runs out. */
bool invariant_add_stage(plan *work, const invariant_request *asked);

#endif
