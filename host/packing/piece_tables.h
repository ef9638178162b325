/* The named sets of pieces. A piece is its letter, and then a space and three digits for each cell.
 */
#ifndef POLYA_PACKING_PIECE_TABLES_H
#define POLYA_PACKING_PIECE_TABLES_H

#include <stdbool.h>

typedef struct {
    const char *name;
    const char *plural;           /* Also accepted; or NULL. */
    const char *const *pieces[2]; /* One or two lists, which NULL ends. */
    bool hides_files;             /* The first release took the name for the set, in any folder. */
} piece_table;

/* Soma's is the first, and one with no name ends them. */
extern const piece_table piece_tables[];

#endif
