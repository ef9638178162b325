/* Groups by name, such as "cyclic:12" and "sudoku:3x3". */
#ifndef POLYA_GROUP_FAMILIES_H
#define POLYA_GROUP_FAMILIES_H

#include "group/group.h"

/* A family that takes one number. */
polya_status family_member(fault *why, polya_group **group, const char *family, uint32_t n);

/* Whether the text starts as a name does: with letters, a colon and no bracket after it. */
bool family_is_named(const char *text);

polya_status family_parse(fault *why, polya_group **group, const char *text);

/* Rows come in bands, and columns in stacks. */
typedef struct {
    uint32_t blocks, lines_per_block;
} line_structure;

/* Whether transposition maps one structure to the other. */
bool line_structures_match(line_structure rows, line_structure columns);

/* The symmetries of a Sudoku grid's cells. `transposes` has no effect unless the lines match. */
polya_status family_sudoku(fault *why, polya_group **group, line_structure rows,
                           line_structure columns, bool transposes);

#endif
