/* Reads a problem that BurrTools saved, with the meaning that BurrTools gives it. */
#ifndef POLYA_PACKING_BURRTOOLS_H
#define POLYA_PACKING_BURRTOOLS_H

#include "packing/burrtools_xml.h"

/* Adds one of the problems that were parsed, from 0. `name` is the file's. */
polya_status burrtools_import(polya_context *ctx, polya_puzzle *puzzle, const burrtools_file *file,
                              const char *name, size_t problem);

/* Reads the rest of a file that has been started as text. The rules for colours and the limit on
 * holes come with the figure. */
polya_status burrtools_read(polya_context *ctx, polya_puzzle *puzzle, input *from,
                            burrtools_choice choice);

#endif
