/* Writes a lattice as the tables of kernels/polycube/checkerboard/lattice_layout.h. */
#ifndef POLYA_POLYCUBE_CHECKERBOARD_LATTICE_TABLES_H
#define POLYA_POLYCUBE_CHECKERBOARD_LATTICE_TABLES_H

#include "polycube/checkerboard/bipartite.h"

/* One block of so many bytes, which may be copied anywhere. NULL when memory runs out. */
lattice_tables *lattice_tables_new(size_t *bytes, const bipartite_lattice *in);

#endif
