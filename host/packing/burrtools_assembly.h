/* A packing as BurrTools stores it. Each copy that a part may have is "x" if it is unused, and
 * otherwise "X Y Z R": the part's shape is turned about its origin by the rotation R, and that
 * origin is then moved to X, Y, Z in the result's box. */
#ifndef POLYA_PACKING_BURRTOOLS_ASSEMBLY_H
#define POLYA_PACKING_BURRTOOLS_ASSEMBLY_H

#include "packing/burrtools_problem.h"
#include "packing/solutions.h"

/* `corner` is the least corner of the figure's box. */
void burrtools_write_assembly(FILE *to, const burrtools_problem *problem, const packing *found,
                              cell corner);

#endif
