/* Groups and actions by name, such as "cyclic:12", "cube:faces" and "subsets:3". */
#ifndef POLYA_GROUP_FAMILIES_H
#define POLYA_GROUP_FAMILIES_H

#include "group/group.h"

/* Whether the text starts as a name does: with letters, a colon and no bracket after it. */
bool family_is_named(const char *text);

/* If `rotations` is not NULL, a family with reflections leaves them out, and adds 1 to it. */
polya_status family_parse(fault *why, polya_group **group, const char *text, unsigned *rotations);

/* The action of `points`, which it takes over, that a text such as "subsets:3" names. */
polya_status action_parse(fault *why, polya_group **group, polya_group *points, const char *text);

/* Rows come in bands, and columns in stacks. */
typedef struct {
    uint32_t blocks, lines_per_block;
} line_structure;

/* Whether transposition maps one structure to the other. */
bool line_structures_match(line_structure rows, line_structure columns);

/* The symmetries of a Sudoku grid's cells, at most POLYA_MAX_DEGREE. `transposes` has no effect
 * unless the lines match. */
polya_status family_sudoku(fault *why, polya_group **group, line_structure rows,
                           line_structure columns, bool transposes);

#endif
