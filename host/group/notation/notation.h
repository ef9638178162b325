/* Generators to and from text. docs/groups.md lists the notations. */
#ifndef POLYA_GROUP_NOTATION_NOTATION_H
#define POLYA_GROUP_NOTATION_NOTATION_H

#include "base/context.h"
#include "group/permutations.h"

#include <polya/group.h>

enum { MAX_NOTATION_BYTES = 32 << 20 };

/* `name` is that of the file, or NULL. A `degree` of 0 stands for the largest point. */
polya_status notation_read(polya_context *ctx, permutations **generators, const char *text,
                           const char *name, uint32_t degree, polya_generators_format format);

/* As "(1,2,3)(4,5), (1,2)". The caller frees the text; NULL when memory runs out. */
char *notation_write(const permutations *generators);

#endif
